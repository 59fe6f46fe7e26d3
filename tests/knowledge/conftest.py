import pytest
from django.db import transaction

from travel.reference import starter


@pytest.fixture(scope="module")
def starter_base(django_db_setup, django_db_blocker):
    """The starter knowledge, embedded once for a whole module and then rolled back."""
    with django_db_blocker.unblock(), transaction.atomic():
        starter.load()
        yield
        transaction.set_rollback(True)
