import pytest
from django.contrib.auth.models import Group, Permission, User
from django.test import Client

from tests.bookings.conftest import desk, shop  # noqa: F401


@pytest.fixture
def staff_as(transactional_db):
    """`staff_as("Agent")`, or `staff_as("view_profile")`, is a browser signed in with just that."""

    def sign_in(*grants):
        name = "-".join(grants).lower() or "nobody"
        user = User.objects.create_user(name, first_name="Olga", is_staff=True)
        user.groups.set(Group.objects.filter(role__in=grants))
        user.user_permissions.set(Permission.objects.filter(codename__in=grants))
        browser = Client()
        browser.force_login(user)
        browser.user = user
        return browser

    return sign_in


@pytest.fixture
def agent(staff_as):
    return staff_as("Agent")


@pytest.fixture
def owner(staff_as):
    return staff_as("Owner")
