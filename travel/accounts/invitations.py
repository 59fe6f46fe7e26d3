"""A link that lets a client set the first password of an account that staff made for them."""

from datetime import timedelta

from django.conf import settings
from django.contrib.auth.models import User
from django.core import signing
from django.core.exceptions import ValidationError
from django.core.mail import EmailMessage
from django.db import transaction
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from memory import Memory, audit
from memory.language import language_of
from travel.accounts.models import Contact
from travel.agency.models import Agency
from travel.outbox import mail

DAYS = 14


def can_be_invited(client: User) -> bool:
    """A staff account is never opened by a link that other staff can make."""
    if client.has_usable_password() or client.is_staff or client.is_superuser:
        return False
    return client.is_active


@transaction.atomic
def invite(client: User, *, by: User | None) -> str:
    """Gives the link, and mails it if it can. Any earlier link stops working."""
    if not can_be_invited(client):
        raise ValidationError(_("Only a client who has no password yet can be invited."))
    contact = Contact.of(client)
    contact.invited_at = timezone.now()
    contact.save()
    token = signing.dumps(_seal(client), salt=__name__)
    link = settings.WAYMARK_URL + reverse("accounts:invitation", args=[token])
    if by:
        audit.record(client.pk, by, gettext_noop("Invitation to set a password"))
    if is_mailed(client):
        _mail(client, link)
    return link


def is_mailed(client: User) -> bool:
    return bool(settings.EMAIL_HOST and client.email)


def invited(token: str) -> User | None:
    """Whose link it is, if it still holds. The account is locked until the transaction ends."""
    try:
        seal = signing.loads(token, salt=__name__, max_age=timedelta(days=DAYS))
    except signing.BadSignature:
        return None
    client = User.objects.select_for_update(no_key=True).filter(pk=seal[0]).first()
    return client if client and can_be_invited(client) and _seal(client) == seal else None


def _seal(client: User) -> list[object]:
    """It changes with the address, so that a link sent to a mistyped one dies with the mistake."""
    state = f"{client.email} {(at := Contact.of(client).invited_at) and at.timestamp()}"
    return [client.pk, signing.Signer(salt=__name__).signature(state)[:12]]


def _mail(client: User, link: str) -> None:
    preferred = Memory(client).facts().filter(key="language", subject="self").first()
    agency = Agency.current()
    with translation.override(
        preferred.value if preferred else language_of(client.get_full_name())
    ):
        subject = _("%s: set your password") % agency
        context = {"client": client, "link": link, "agency": agency, "days": DAYS}
        body = render_to_string("accounts/invitation.txt", context)
    mail.post(EmailMessage(subject, body, to=[client.email]), client=client)
