import pytest

from tests.suppliers.fakes.duffel import FakeDuffel
from tests.suppliers.fakes.liteapi import FakeLiteApi


@pytest.fixture
def duffel(settings):
    with FakeDuffel() as fake:
        settings.DUFFEL_URL, settings.DUFFEL_TOKEN = fake.url, "duffel_test_fake"
        yield fake


@pytest.fixture
def liteapi(settings):
    with FakeLiteApi() as fake:
        settings.LITEAPI_URL = settings.LITEAPI_BOOK_URL = fake.url
        settings.LITEAPI_KEY = "sand_fake"
        yield fake
