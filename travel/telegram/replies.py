"""A reply of the chat as Telegram messages: its text, and then a short one for each card.

A button that needs travellers' details or consent to pay is a link to our own page. Any other
carries a few ids, which `presses` checks against the stored reply.
"""

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import escape
from django.utils.translation import gettext as _

from memory.models import Message
from travel.chat import cards
from travel.handoff import services as handoff
from travel.telegram import markup

OFFERS_OF_A_SEARCH = 3

Button = dict[str, str]


class Part(NamedTuple):
    html: str
    buttons: tuple[Button, ...] = ()

    @property
    def parameters(self) -> dict[str, Any]:
        # With a preview, Telegram would fetch whatever address the model had written.
        message = {
            "text": self.html,
            "parse_mode": "HTML",
            "link_preview_options": {"is_disabled": True},
        }
        rows = [[button] for button in self.buttons]
        return message | ({"reply_markup": {"inline_keyboard": rows}} if rows else {})


def plain(text: str) -> list[Part]:
    return [Part(escape(piece)) for piece in markup.pieces(text)]


def parts(reply: Message) -> list[Part]:
    found = [Part(markup.html(piece)) for piece in markup.pieces(reply.text)]
    if reply.speaker and found:
        found[0] = Part(f"<b>{escape(reply.speaker)}</b>\n{found[0].html}")
    turn = getattr(reply, "turn", None)
    if turn and turn.message.redacted:
        found += plain(_("Telegram still has your message as you sent it. Please delete it there."))
    if turn and reply.mode == handoff.MODE and found:
        found[-1] = Part(f"{found[-1].html} /new")
    shown = list(_shown(reply.cards))
    found += [of_card(reply, card) for card in shown]

    last = [
        _press(text, "say", reply, n) for n, text in enumerate(turn.suggestions if turn else [])
    ]
    has_more = len(shown) < len(reply.cards) or any(card.get("more_url") for card in shown)
    if has_more or (turn and turn.empty_searches):
        page = reverse("chat:conversation", args=[reply.conversation_id])
        last.append(_link(_("All the offers"), f"{page}#message-{reply.pk}"))
    if turn and turn.can_retry:
        last.append(_press(_("Retry"), "retry", reply))
    if last and (shown or not found):
        return [*found, Part(escape(_("What next")) + "?", tuple(last))]
    return [*found[:-1], Part(found[-1].html, tuple(last))] if last else found


def of_card(reply: Message, card: dict[str, Any]) -> Part:
    total = next((each["trip_total"] for each in reply.cards if "trip_total" in each), None)
    is_last_pick = [card] == [each for each in reply.cards if each.get("recommended")][-1:]
    context = {"card": card, "total": total if is_last_pick else None}
    lines = render_to_string("telegram/card.html", context).splitlines()
    text = "\n".join(filter(None, (" ".join(line.split()) for line in lines)))
    return Part(text, tuple(_buttons(reply, card)))


def _shown(listed: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    counts: Counter[str] = Counter()
    for card in listed:
        counts[search := card.get("search_id", "")] += 1
        if not search or counts[search] <= OFFERS_OF_A_SEARCH or card.get("recommended"):
            yield card


def _buttons(reply: Message, card: dict[str, Any]) -> Iterator[Button]:
    action = card.get("action")
    if own := cards.id_of(card):
        is_open = "quote_id" in card or card.get("status") == "draft"
        label = (
            _("Book") if "offer_id" in card else _("Check and confirm") if is_open else _("Details")
        )
        yield _link(label, reverse("chat:card", args=[reply.pk, own]))
    elif card["type"] == "destination":
        yield _press(_("See the offers"), "go", reply, reply.cards.index(card))
    elif action in {"saved", "retracted"}:
        yield _press(_("Undo"), "undo", reply, card["statement_id"])
    elif action == "consent":
        yield _press(_("Allow"), "allow", reply)
    elif action == "ask_forget":
        yield _press(_("Forget"), "answer", reply, card["id"], "forget")
        yield _press(_("Keep it"), "answer", reply, card["id"], "keep")
    elif action == "ask_which":
        for option in card["options"]:
            yield _press(option["text"], "answer", reply, card["id"], option["fact_id"])
        yield _press(_("Both"), "answer", reply, card["id"], "both")


def _link(label: str, path: str) -> Button:
    return {"text": label, "url": markup.absolute(path)}


def _press(label: str, action: str, reply: Message, *ids: object) -> Button:
    return {"text": label[:100], "callback_data": " ".join(map(str, [action, reply.pk, *ids]))}
