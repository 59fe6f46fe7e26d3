import pytest

from tests.bookings.desk import Desk


@pytest.fixture
def desk(anna):
    return Desk(anna)
