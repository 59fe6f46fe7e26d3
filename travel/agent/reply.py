"""Answers one message: builds the prompt, then lets Claude or basic mode write the reply."""

from concurrent.futures import ThreadPoolExecutor

from django.conf import settings
from django.utils import timezone
from django.utils.translation import gettext as _

from memory import Memory, Prompt, conf, llm, privacy, procedures
from memory.privacy import health
from travel.agency.models import Agency
from travel.agent import loop, tools, trip
from travel.agent.basic import planner
from travel.agent.basic.request import Request
from travel.agent.basic.understanding import booking_codes, understand
from travel.agent.draft import Draft
from travel.agent.suggestions import next_steps
from travel.agent.tools.base import Caller
from travel.bookings import paying
from travel.bookings.search.trips import Plan
from travel.bookings.selectors import describe_bookings
from travel.handoff import services as handoff


def warm() -> None:
    """Load what the first turn would wait for. The classifiers are fitted once, in a minute."""
    with ThreadPoolExecutor(1) as meanwhile:
        loading = meanwhile.submit(health.mentioned, "Load the encoder and the classifier.")
        llm.warm()
        procedures.warm()
        understand("Hello", today=timezone.localdate(), trip={})
        loading.result()


def prepare(caller: Caller) -> tuple[Request, Prompt]:
    """Basic mode builds the prompt too, so that staff see what Claude would have been given."""
    conversation, text = caller.conversation, caller.message.text
    request = Request(said=text) if llm.available() else _read(caller)
    if codes := booking_codes(text):  # Kept word for word, as no summary would.
        trip.update(conversation, {"booking_codes": codes})
    persona = procedures.read_all()["persona"].body.replace("{agency}", Agency.current().name)
    return request, Memory(caller.client).prompt(
        caller.message,
        model=settings.WAYMARK_MODEL,
        persona=persona,
        tools=tools.fitting(conf.options().BUDGET.total),
        state=_state(caller),
    )


def write(request: Request, prompt: Prompt, caller: Caller, draft: Draft) -> None:
    if removed := [str(privacy.LABELS[kind]) for kind in caller.message.redacted]:
        notice = _("For your safety I removed this from your message, and kept none of it: %s.")
        draft.write(notice % ", ".join(removed))

    if handoff.with_staff(caller.conversation):
        draft.mode = handoff.MODE
        draft.paragraph(
            _(
                "Our staff have your message, and will answer here."
                " For anything else, start a new conversation."
            )
        )
    elif llm.available():
        _try_claude(prompt, caller, draft)
    if draft.mode == "basic":
        planner.answer(_read(caller) if draft.fallback else request, caller, draft)

    for note in dict.fromkeys(draft.footnotes):
        if note not in draft.text:
            draft.paragraph(note)
    if draft.mode != handoff.MODE or caller.message.withheld:
        questions = Memory(caller.client).questions(caller.message)
        draft.cards += [card for card in questions if card not in draft.cards]
    draft.suggestions = draft.suggestions or next_steps(caller, draft)


def _read(caller: Caller) -> Request:
    return understand(caller.message.text, today=caller.now.date(), trip=caller.conversation.state)


def _try_claude(prompt: Prompt, caller: Caller, draft: Draft) -> None:
    opening, draft.mode = draft.text, "claude"
    try:
        loop.run(prompt, caller, draft)
    except llm.ModelError as error:
        draft.mode, draft.fallback = "basic", error.kind
        draft.rewind(opening)
        # Basic mode will search again. What was remembered or drafted did happen, so it stays.
        draft.cards = [
            c for c in draft.cards if c["type"] not in {"hotel", "flight", "visa", "destination"}
        ]
        draft.digest, draft.empty_searches, draft.footnotes = [], [], []
        draft.unmet = {}
        draft.paragraph(_("*The language model is unavailable, so basic mode is answering.*"))


def _state(caller: Caller) -> list[str]:
    client, conversation, lines = caller.client, caller.conversation, []
    if (plan := Plan.of(conversation)) != Plan():
        lines.append(f"trip: {llm.compact_json(trip.told(client, plan))}")
    if codes := conversation.state.get("booking_codes"):
        lines.append(f"booking codes given: {', '.join(codes)}")
    if not plan.destination and (earlier := trip.last_open(client, before=conversation)):
        lines.append(f"left open last time: {llm.compact_json(trip.told(client, earlier))}")
    if debt := paying.debt_of(client):
        lines.append(
            f"owes: {debt.amount}. We take no cards in the chat. How to pay, which is also in"
            f" [My trips](/trips/#balance): {' '.join(debt.instructions.split())}"
        )
    return lines + [f"booking: {llm.compact_json(b)}" for b in describe_bookings(caller.client)]
