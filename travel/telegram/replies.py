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
UNDOABLE = {"saved", "retracted"}  # The actions of the cards that tell of a fact.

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
    """The buttons that belong to no card go under the text, or after the cards if there are any."""
    shown = list(_shown(reply.cards))
    found = _text_parts(reply) + [of_card(reply, card) for card in shown]
    buttons = tuple(_closing_buttons(reply, shown))
    if not buttons:
        return found
    if shown or not found:
        return [*found, Part(escape(_("What next")) + "?", buttons)]
    return [*found[:-1], Part(found[-1].html, buttons)]


def of_card(reply: Message, card: dict[str, Any]) -> Part:
    total = next((each["trip_total"] for each in reply.cards if "trip_total" in each), None)
    picks = [each for each in reply.cards if each.get("recommended")]
    context = {"card": card, "total": total if picks and card == picks[-1] else None}
    lines = render_to_string("telegram/card.html", context).splitlines()
    text = "\n".join(filter(None, (" ".join(line.split()) for line in lines)))
    return Part(text, tuple(_card_buttons(reply, card)))


def _text_parts(reply: Message) -> list[Part]:
    found = [Part(markup.html(piece)) for piece in markup.pieces(_without_echoes(reply))]
    if reply.speaker and found:
        found[0] = Part(f"<b>{escape(reply.speaker)}</b>\n{found[0].html}")
    turn = getattr(reply, "turn", None)
    if turn and turn.message.redacted:
        found += plain(_("Telegram still has your message as you sent it. Please delete it there."))
    if turn and reply.mode == handoff.MODE and found:
        found[-1] = Part(f"{found[-1].html} /new")
    return found


def _without_echoes(reply: Message) -> str:
    """Basic mode confirms facts in a paragraph of their own, which their cards would repeat.

    A model's paragraph may say more than that, so its text is left whole.
    """
    if reply.mode != "basic":
        return reply.text
    facts = [card["text"] for card in reply.cards if card.get("action") in UNDOABLE]
    endings = tuple(f"{fact.rstrip('.')}." for fact in facts)
    paragraphs = reply.text.split("\n\n")
    return "\n\n".join(each for each in paragraphs if not markup.visible(each).endswith(endings))


def _closing_buttons(reply: Message, shown: list[dict[str, Any]]) -> Iterator[Button]:
    turn = getattr(reply, "turn", None)
    for number, suggestion in enumerate(turn.suggestions if turn else []):
        yield _press(suggestion, "say", reply, number)
    has_more = len(shown) < len(reply.cards) or any(card.get("more_url") for card in shown)
    if has_more or (turn and turn.empty_searches):
        page = reverse("chat:conversation", args=[reply.conversation_id])
        yield _link(_("All the offers"), f"{page}#message-{reply.pk}")
    if turn and turn.can_retry:
        yield _press(_("Retry"), "retry", reply)


def _shown(listed: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    counts: Counter[str] = Counter()
    for card in listed:
        counts[search := card.get("search_id", "")] += 1
        if not search or counts[search] <= OFFERS_OF_A_SEARCH or card.get("recommended"):
            yield card


def _card_buttons(reply: Message, card: dict[str, Any]) -> Iterator[Button]:
    action = card.get("action")
    if own := cards.id_of(card):
        yield _link(_page_label(card), reverse("chat:card", args=[reply.pk, own]))
    elif card["type"] == "destination":
        yield _press(_("See the offers"), "go", reply, reply.cards.index(card))
    elif action in UNDOABLE:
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


def _page_label(card: dict[str, Any]) -> str:
    if "offer_id" in card:
        return _("Open the offer")
    if "quote_id" in card or card.get("status") == "draft":
        return _("Check and confirm")
    return _("Details")


def _link(label: str, path: str) -> Button:
    return {"text": label, "url": markup.absolute(path)}


def _press(label: str, action: str, reply: Message, *ids: object) -> Button:
    return {"text": label[:100], "callback_data": " ".join(map(str, [action, reply.pk, *ids]))}
