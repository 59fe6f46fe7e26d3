"""Staff make a client's account, and mend its details. Each change is put on record."""

import itertools
import re
from collections.abc import Iterable
from typing import NamedTuple

from allauth.account.models import EmailAddress
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models.functions import Lower
from django.utils.translation import gettext_noop as _

from memory import audit
from travel.accounts.models import Contact

LABELS = {
    "first_name": _("First name"),
    "last_name": _("Surname"),
    "email": _("Email"),
    "phone": _("Phone"),
}


class Holder(NamedTuple):
    """An account that has an address."""

    user: User
    is_proven: bool  # Anyone may sign up with anyone's address.


def details(client: User) -> dict[str, str]:
    own = {name: getattr(client, name) for name in ("first_name", "last_name", "email")}
    return own | {"phone": Contact.of(client).phone}


@transaction.atomic
def create(*, by: User | None, **given: str) -> User:
    """It has no password, so only an invitation opens it."""
    login = given.get("email", "").partition("@")[0] or given.get("phone", "")
    client = User.objects.create_user(_free_username(login))
    update(client, by=by, **given)
    return client


@transaction.atomic
def update(client: User, *, by: User | None, **given: str) -> None:
    before, contact = details(client), Contact.of(client)
    changed = {name: value for name, value in given.items() if value != before[name]}
    for name, value in changed.items():
        setattr(contact if name == "phone" else client, name, value)
        audit.record(client.pk, by, LABELS[name], before=before[name] or None, after=value or None)
    if "email" in changed:
        contact.vouched_email = client.email
        EmailAddress.objects.filter(user=client, email__iexact=before["email"]).delete()
    client.save(update_fields=changed.keys() - {"phone"})
    contact.save()


def holders(addresses: Iterable[str]) -> dict[str, Holder]:
    """By the address, in lower case. Of several accounts that have it, a proven one counts."""
    wanted = set(addresses)
    listed = EmailAddress.objects.filter(email__in=wanted, verified=True).select_related("user")
    users = User.objects.alias(address=Lower("email")).filter(address__in=wanted)
    found: dict[str, Holder] = {}
    for user in users.select_related("contact").order_by("-pk"):
        address = user.email.lower()
        is_proven = Contact.of(user).vouched_email == address or not user.has_usable_password()
        if is_proven or address not in found:
            found[address] = Holder(user, is_proven)
    return found | {each.email: Holder(each.user, True) for each in listed}


def _free_username(name: str) -> str:
    stem = re.sub(r"[^a-z\d.+_-]", "", name.lower())[:40] or "client"
    similar = User.objects.filter(username__istartswith=stem)
    taken = set(similar.values_list(Lower("username"), flat=True))
    numbered = (f"{stem}-{number}" for number in itertools.count(2))
    return next(each for each in itertools.chain([stem], numbered) if each not in taken)
