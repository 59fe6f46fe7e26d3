"""Stores an export as dated conversations. What an earlier export brought is left out."""

from collections import Counter
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from typing import Any

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from memory import Memory, audit
from memory.language import words
from memory.models import Change, Message
from memory.privacy import locked
from travel.imports.chats import exports
from travel.imports.chats.said import Said
from travel.imports.steps import Step

SILENCE = timedelta(hours=12)  # That ends a conversation.
LONGEST = 500  # Messages in one.
SALT = "travel.imports.chats.applying"  # Stored refs depend on it, wherever this code moves.

Talk = list[dict[str, Any]]  # As `Memory.add` takes it.


def conversations(said: list[Said], *, sender: str, order: str = "") -> list[Talk]:
    """`sender` is the client's name in the export. Nobody else's words are taken for theirs."""
    sender, order = _sender(said, sender), _order(said, order)
    chats = {each.chat for each in said if each.sender == sender}
    if len(chats) > 1:
        raise ValidationError(_("“%s” writes in several chats. Export the one chat.") % sender)
    timed = [(exports.moment(e, order), e) for e in said if e.text and e.chat in chats]
    if max(at for at, _each in timed) > timezone.now() + timedelta(days=1):
        raise ValidationError(
            _("Some of its dates are in the future. Check the order of day and month.")
        )
    talks: list[Talk] = []
    repeats: Counter[str] = Counter()
    for at, each in timed:
        if not talks or abs(at - talks[-1][-1]["at"]) > SILENCE or len(talks[-1]) == LONGEST:
            talks.append([])
        talks[-1].append(_message(each, sender) | {"at": at, "ref": _ref(each, at, repeats)})
    return talks


def check(client: User) -> None:
    if not Memory(client).profile.enabled:
        raise ValidationError(_("This client has turned personalisation off."))


def apply(client: User, talks: list[Talk], *, by: User | None) -> Iterator[Step]:
    is_recorded = False
    for talk in talks:
        with locked(client.pk):
            check(client)
            known = Message.objects.filter(client=client, ref__in=[each["ref"] for each in talk])
            refs = set(known.values_list("ref", flat=True))
            if new := [each for each in talk if each["ref"] not in refs]:
                Memory(client).add(new)
            if new and not is_recorded:
                what, is_recorded = gettext_noop("A chat from a messenger"), True
                audit.record(client.pk, by, what, action=Change.Action.ADDED)
        yield Step("messages", amount=len(new))


def _message(said: Said, sender: str) -> dict[str, Any]:
    """What the client forwards is someone else's words."""
    author = said.forwarded_from or said.sender
    if author == said.sender == sender:
        return {"role": "user", "text": said.text, "speaker": ""}
    return {"role": "assistant", "text": said.text, "speaker": author[:100]}


def _ref(said: Said, at: datetime, repeats: Counter[str]) -> str:
    """The same in every export of the chat. It goes by the minute, which is all Android writes."""
    mark = f"{at.astimezone(UTC):%Y-%m-%d %H:%M} {' '.join(said.text.split())}"
    repeats[mark] += 1
    return salted_hmac(SALT, f"{mark} {repeats[mark]}").hexdigest()[:20]


def _sender(said: list[Said], name: str) -> str:
    """However it is cased, or a phone number is spaced."""
    senders = exports.senders(said)
    if name in senders:
        return name
    alike = [each for each in senders if "".join(words(each)) == "".join(words(name))]
    if len(alike) == 1:
        return alike[0]
    listed = ", ".join(f"“{each}”" for each, _count in senders.most_common(10))
    raise ValidationError(
        _("“%(name)s” wrote nothing here. These did: %(all)s.") % {"name": name, "all": listed}
    )


def _order(said: list[Said], chosen: str) -> str:
    possible = exports.orders(said)
    if len(possible) == 1:
        return possible[0]
    if chosen not in possible:
        text = _("The date %s is ambiguous. Say whether the day or the month is first.")
        raise ValidationError(text % exports.ambiguous_date(said), code="order")
    return chosen
