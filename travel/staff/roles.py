"""The ready-made roles, and the rule that nobody hands out more than they have."""

from typing import Any

from django.contrib.auth.models import Group, Permission, User
from django.db.models import Q, QuerySet
from django.utils.translation import gettext_lazy as _

from travel.staff.models import Role

_VIEWED = """
    profile handoff booking bookingtoattend account ledgerentry document entity relation visarule
    exchangerate turn item import agency
"""
_VIEWER = [f"view_{model}" for model in _VIEWED.split()]
_AGENT = """
    add_profile change_profile change_handoff change_booking change_bookingtoattend add_ledgerentry
    change_relation change_item add_import
"""
# The codenames of each role's permissions. An owner has all that there are.
GRANTS = {"Viewer": _VIEWER, "Agent": _VIEWER + _AGENT.split(), "Owner": None}
LABELS = {
    "Viewer": _("Viewer: reads about clients, bookings and documents, and changes nothing"),
    "Agent": _("Agent: also answers clients, edits memories, handles bookings and payments"),
    "Owner": _("Owner: also erases, and manages documents, procedures, credit and staff"),
}


def refresh(using: str, apps: Any = None, **kwargs: Any) -> None:
    """After every migration, so that the roles gain what a release has added."""
    if apps and "staff" not in apps.app_configs:  # Migrated back to before there were any.
        return
    for name, codenames in GRANTS.items():
        if not (group := Group.objects.using(using).filter(role=name).first()):
            groups = Group.objects.using(using)
            is_taken = groups.filter(name__iexact=name).exists()
            group = groups.create(name=f"{name} (ready-made)" if is_taken else name)
            Role.objects.using(using).create(name=name, group=group)
        granted = Permission.objects.using(using).all()
        group.permissions.set(granted.filter(codename__in=codenames) if codenames else granted)


def held_by(user: User) -> QuerySet[Permission]:
    """Whether or not the account is active, since it may be made so."""
    if user.is_superuser:
        return Permission.objects.all()
    return Permission.objects.filter(
        Q(pk__in=user.user_permissions.values("pk"))
        | Q(pk__in=Permission.objects.filter(group__user=user).values("pk"))
    )


def grantable_groups(by: User) -> QuerySet[Group]:
    return Group.objects.exclude(permissions__in=_lacked_by(by))


def within_reach(of: User) -> QuerySet[User]:
    """The accounts that have nothing that this one lacks. To edit any other is to take it over."""
    if of.is_superuser:
        return User.objects.all()
    lacked = _lacked_by(of)
    ordinary = User.objects.filter(is_superuser=False)
    return ordinary.exclude(user_permissions__in=lacked).exclude(groups__permissions__in=lacked)


def reaches(actor: Any, account: User | None) -> bool:
    return account is None or within_reach(actor).filter(pk=account.pk).exists()


def _lacked_by(user: User) -> list[int]:
    return list(Permission.objects.exclude(pk__in=held_by(user)).values_list("pk", flat=True))
