"""Notes on a client that only staff see. They reach no prompt, reply or page of the client's."""

from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from memory import audit
from memory.language import keywords
from memory.language.text import storable
from memory.models import Change, StaffNote
from memory.privacy import health
from memory.privacy.redaction import redact

LONGEST = 2000
LABEL = gettext_noop("Staff-only note")


def add(client_id: int, text: str, *, by: Any) -> StaffNote:
    """The same words twice are one note."""
    text = clean(text)
    known = StaffNote.objects.filter(client=client_id, text=text).first()
    return known or _write(StaffNote(client_id=client_id), text, by)


def correct(note: StaffNote, text: str, *, by: Any) -> None:
    if (text := clean(text)) != note.text:
        _write(note, text, by)


@transaction.atomic
def delete(note: StaffNote, *, by: Any) -> None:
    audit.blank(note.client_id, row=f"note {note.pk}")
    audit.record(note.client_id, by, LABEL, action=Change.Action.DELETED)
    note.delete()


def clean(text: str) -> str:
    """Health details stay where the client can see them, and withdraw their consent to them."""
    text = storable(text).strip()
    if not 0 < len(text) <= LONGEST:
        raise ValidationError(_("A note takes 1 to %d characters.") % LONGEST)
    if health.mentioned(text := redact(text).text):
        raise ValidationError(
            _("This reads as a health detail. Those go under Health, with the client's consent.")
        )
    return text


@transaction.atomic
def _write(note: StaffNote, text: str, author: Any) -> StaffNote:
    before = note.text or None
    note.text, note.keywords, note.author = text, keywords.stored(text), audit.signature(author)
    note.save()
    audit.record(note.client_id, author, LABEL, row=f"note {note.pk}", before=before, after=text)
    return note
