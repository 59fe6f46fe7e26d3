"""All of Waymark's email goes through the outbox."""

from contextlib import suppress
from email.utils import make_msgid
from smtplib import SMTPDataError, SMTPRecipientsRefused
from typing import Any

from django.conf import settings
from django.core.mail import EmailMessage, get_connection

from memory.jobs import release_connection
from travel.outbox import delivery
from travel.outbox.models import Item

PERMANENT = 500  # SMTP's codes from here on mean that the answer will stay the same.


def post(message: EmailMessage, **whose: Any) -> None:
    """Plain text, with text attachments. `whose` are further fields of its `Item`."""
    post_packed(pack(message), **whose)


def post_packed(content: dict[str, Any], **whose: Any) -> None:
    delivery.post("email", f"{', '.join(content['to'])}: {content['subject']}", content, **whose)


def pack(message: EmailMessage) -> dict[str, Any]:
    return {
        "subject": " ".join(str(message.subject).split()),
        "body": message.body,
        "to": message.to,
        "attachments": [
            [name, text.decode() if isinstance(text, bytes) else text, media_type]
            for name, text, media_type in message.attachments
        ],
        # The same on every try, so that a mail program can tell a repeat.
        "headers": {"Message-ID": make_msgid(domain=settings.HOST)},
    }


@delivery.courier("email")
def _send(item: Item) -> None:
    release_connection()
    server = get_connection()
    try:
        server.open()
        EmailMessage(**item.content, connection=server).send()
    except SMTPRecipientsRefused as error:
        if all(code >= PERMANENT for code, _text in error.recipients.values()):
            raise delivery.Undeliverable(f"The address was refused: {error}") from error
        raise
    except SMTPDataError as error:
        if error.smtp_code >= PERMANENT:
            raise delivery.Undeliverable(f"The message was refused: {error}") from error
        raise
    finally:
        with suppress(OSError):  # A goodbye that fails does not unsend it.
            server.close()
