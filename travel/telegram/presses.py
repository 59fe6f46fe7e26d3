"""A linked client's press on a button. It does what the page's own would."""

from typing import Any

from django.core.exceptions import ObjectDoesNotExist, ValidationError
from django.utils.translation import gettext as _

from memory import Memory
from memory.models import Message, Statement
from travel.chat import cards, turns
from travel.telegram import outgoing
from travel.telegram.messages import write
from travel.telegram.models import Link


def obey(link: Link, data: str) -> None:
    """The data comes from the client's own app, so nothing in it is trusted."""
    try:
        action, pk, *ids = data.split()
        own = Message.objects.filter(client=link.pk, role=Message.Role.ASSISTANT)
        _obey(link, own.get(pk=int(pk)), action, ids, key=f"telegram {data}")
    except (ValueError, LookupError, ObjectDoesNotExist):
        raise ValidationError(_("That button no longer works.")) from None


def _obey(link: Link, reply: Message, action: str, ids: list[str], key: str) -> None:
    match action:
        case "say":
            write(link, reply.conversation, reply.turn.suggestions[int(ids[0])], key)
        case "go":
            place = reply.cards[int(ids[0])]
            write(link, reply.conversation, f"{place['title']}, {place['dates']}", key)
        case "retry":
            turns.retry(reply.turn)
        case _:
            before = reply.cards
            _settle_card(link, reply, action, ids)
            _tell_outcome(link, reply, before)


def _settle_card(link: Link, reply: Message, action: str, ids: list[str]) -> None:
    match action:
        case "undo":
            said = Statement.objects.filter(client=link.pk, kind=Statement.Kind.SAID)
            cards.undo(reply, said.get(pk=int(ids[0])))
        case "allow":
            cards.allow_health(reply, reply.turn.message)
        case "answer":
            Memory(link.user).answer(reply, ids[0], ids[1])


def _tell_outcome(link: Link, reply: Message, before: list[dict[str, Any]]) -> None:
    """The card that the press left. It is found by counting, since two "undone" cards are equal."""
    reply.refresh_from_db()
    after = reply.cards
    new = [c for c in after if c["type"] == "memory" and after.count(c) > before.count(c)]
    if new:
        outgoing.show(link, reply, card=after.index(new[-1]))
    else:
        outgoing.say(link.chat_id or 0, _("That has been settled since."))
