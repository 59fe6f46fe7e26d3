import pytest

from tests.local.installation import installed
from tests.telegram.conftest import telegram  # noqa: F401


@pytest.fixture
def waymark(tmp_path):
    with installed(tmp_path / "мой дом") as installation:
        yield installation
