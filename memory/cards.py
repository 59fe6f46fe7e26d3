"""What the client is shown under a reply, and what their press on a card's question does.

A card is JSON on the reply. One that cites a `fact_id` or an `episode_id` goes when that does.
"""

import secrets
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from memory import recall
from memory.extraction import reflection
from memory.language import subjects
from memory.models import Doubt, Episode, Fact, Message, Statement
from memory.rights import forgetting
from memory.rights.locking import lock_to_delete
from memory.rights.reach import Reach

Card = dict[str, Any]


def saved(statement: Statement, fact: Fact, replaced: list[Fact]) -> Card:
    return _card(
        "saved", **_about(fact), statement_id=statement.pk, replaced=[*map(_about, replaced)]
    )


def retracted(statement: Statement, fact: Fact) -> Card:
    return _card("retracted", **_about(fact), statement_id=statement.pk)


def forgotten(reach: Reach) -> Card:
    """It names the kinds of fact, and whose, unless that would repeat a forgotten name."""
    labels = dict.fromkeys(
        fact.label if fact.subject in subjects.LABELS else str(fact.definition.label)
        for fact in reach.facts
    )
    return _card("forgotten", text=", ".join(labels))


def consent(message: Message) -> Card:
    text = _("May I remember health details? Until you agree, I use them in this chat only.")
    return _card("consent", message_id=message.pk, text=text)


def whether_to_forget(target: Fact | Episode | str, request: Message) -> Card:
    about = {"words": target, "text": target} if isinstance(target, str) else _about(target)
    return _card("ask_forget", id=secrets.token_hex(4), request_id=request.pk, **about)


def which_holds(doubt: Doubt) -> Card:
    options = [*map(_about, doubt.facts)]
    question = _("Which of these is true now?")
    return _card(
        "ask_which", id=secrets.token_hex(4), doubt_id=doubt.pk, text=question, options=options
    )


@recall.afterwards()
@transaction.atomic
def answer(reply: Message, card_id: str, choice: str) -> None:
    """`choice` is "forget" or "keep"; or for two facts, the id of one or "both"."""
    lock_to_delete(reply.client_id)
    reply.refresh_from_db()
    card = next((each for each in reply.cards if each.get("id") == card_id), None)
    if card is None:  # It was pressed twice, or in another tab.
        return
    outcome = (_forget if card["action"] == "ask_forget" else _choose)(reply, card, choice)
    reply.refresh_from_db()
    reply.cards = [*(each for each in reply.cards if each.get("id") != card_id), outcome]
    reply.save(update_fields=["cards"])


def _forget(reply: Message, card: Card, choice: str) -> Card:
    if choice not in {"forget", "keep"}:
        raise ValidationError(_("Choose one of the card's buttons."))
    if choice == "keep":
        return _card("kept", text="")
    targets: list[Fact | Episode] = [
        *Fact.objects.filter(client=reply.client_id, pk=card.get("fact_id", 0)),
        *Episode.objects.filter(client=reply.client_id, pk=card.get("episode_id", 0)),
    ]
    request = Message.objects.filter(client=reply.client_id, pk=card["request_id"]).first()
    phrases = [card["words"]] if "words" in card else []
    return forgotten(forgetting.forget(reply.client_id, targets, phrases=phrases, request=request))


def _choose(reply: Message, card: Card, choice: str) -> Card:
    doubt = Doubt.objects.open().filter(client=reply.client_id, pk=card["doubt_id"]).first()
    if doubt is None:
        return _card("outdated", text="")
    keep = settle(doubt, choice)
    return _card("chosen", **_about(keep)) if keep else _card("kept", text="")


def settle(doubt: Doubt, choice: str) -> Fact | None:
    keep = next((fact for fact in doubt.facts if str(fact.pk) == choice), None)
    if keep is None and choice != "both":
        raise ValidationError(_("Choose one of the card's buttons."))
    reflection.settle(doubt, keep)
    return keep


def _card(action: str, **fields: Any) -> Card:
    return {"type": "memory", "action": action, **fields}


def _about(memory: Fact | Episode) -> Card:
    if isinstance(memory, Episode):
        return {"episode_id": memory.pk, "text": memory.text}
    return {"fact_id": memory.pk, "text": f"{memory.label}: {memory.shown}"}
