import pytest

from tests.bookings.desk import Desk
from tests.bookings.shop import Shop
from tests.suppliers.fixtures import duffel, liteapi  # noqa: F401


@pytest.fixture
def desk(anna):
    return Desk(anna)


@pytest.fixture
def shop(transactional_db, desk, api_as):
    """Orders run after a commit, so these tests commit for real."""
    return Shop(desk, api_as(desk.client))
