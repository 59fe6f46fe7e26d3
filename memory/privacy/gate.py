"""What every memory passes through on its way in, whoever proposes it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from memory import embedding, recall
from memory.language.text import storable
from memory.models import Profile
from memory.privacy import health
from memory.privacy.blanking import blank
from memory.privacy.redaction import redact


class Refused(ValidationError):
    """The client's own choices forbid keeping this."""


class Barred(Refused):
    """It was said before the client had it forgotten, or has been undone."""


@contextmanager
def locked(
    client_id: int, *texts: str, rehearsal: Callable[[Profile], object] | None = None
) -> Iterator[Profile]:
    """A transaction under the client's lock, with the slow part, embedding, kept outside it.

    The texts that it will judge, and whatever `rehearsal` reads, are embedded before it. What it
    indexes is embedded after it.
    """
    with recall.afterwards(), embedding.once():
        if rehearsal or any(texts):
            profile = Profile.objects.of(client_id)
            for text in texts:
                clean_wording(profile, text)
            if rehearsal:
                rehearsal(profile)
        with transaction.atomic():
            yield Profile.objects.lock(client_id)


def admit(profile: Profile, value: Any, *, sensitive: bool = False, prose: bool = True) -> Any:
    """`prose` is false for a name or a choice, which has too little meaning to be judged by."""
    if not profile.enabled:
        raise Refused(_("Personalisation is off, so nothing is remembered."))
    is_text = isinstance(value, str)
    is_suspect = is_text and (prose or health.listed(value))
    if not profile.health_consent and (sensitive or (is_suspect and health.mentioned(value))):
        raise Refused(_("Health details are kept only with the client's consent."))
    return redact(value).text if is_text else value


def clean_wording(profile: Profile, text: str) -> str:
    """The words around a memory lose what may not be kept, and the memory itself stays."""
    text = redact(storable(text)).text[:1000]
    return text if profile.health_consent else blank(text, health.mentioned)
