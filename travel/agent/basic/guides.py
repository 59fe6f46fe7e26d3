"""Answers from the agency's guides. One is quoted only if it answers, about the place in hand."""

from memory import knowledge
from memory.language import roots
from travel.agency.models import Agency
from travel.agent.basic.request import Request
from travel.agent.basic.words import say
from travel.agent.draft import Draft
from travel.agent.tools.base import Caller
from travel.bookings.wording import plain
from travel.reference import places

TOPICS = {"refund_rules", "baggage_rules", "payment", "contact"}
ONE_ANSWER = {"payment", "contact"}
NEAR_EQUAL = 0.85  # With no model to pick among near equals, both are shown.


def answer(request: Request, caller: Caller, draft: Draft) -> None:
    found = [each for each in _candidates(request, caller) if _answers(each, request, caller)]
    best = [each for each in found[:2] if each.score >= NEAR_EQUAL * found[0].score]
    for each in sorted(best, key=lambda fragment: fragment.id):
        quoted = f"**{plain(each.heading)}.** {each.text}" if each.heading else each.text
        draft.paragraph(say("quote", text=quoted, source=plain(each.source), url=each.url))
    if request.intent == "contact" and (contact := Agency.current().contact):
        draft.paragraph(say("reach_us", contact=contact))
    elif not best:
        draft.suggestions = [say("guess_human")]
        draft.paragraph(say("unknown"))


def _candidates(request: Request, caller: Caller) -> list[knowledge.Fragment]:
    """For a known topic, only from the guide that its plainest question finds."""
    found = knowledge.search(request.text, language=caller.message.language)
    if request.intent not in TOPICS:
        return found
    usual = knowledge.search(
        say(f"guess_{request.intent}"), limit=1, language=caller.message.language
    )
    nearer = [each for each in found if usual and each.source == usual[0].source]
    return usual if request.intent in ONE_ANSWER or not nearer else nearer


def _answers(fragment: knowledge.Fragment, request: Request, caller: Caller) -> bool:
    title, asked = f"{fragment.source}, {fragment.heading}", set(roots(request.text))
    in_hand = _places(request.text) or _places(caller.conversation.state.get("destination", ""))
    if _places(title) and not _places(title) & in_hand:
        return False
    shared = asked & set(roots(f"{title} {fragment.text}"))
    is_on_topic = request.intent in TOPICS and (request.is_sure or len(shared) > 1)
    is_about_it = len(shared) > 2 or bool(asked & set(roots(title)))
    return is_on_topic or (fragment.confident and is_about_it and len(shared) > len(asked) / 2)


def _places(text: str) -> set[str]:
    return {mention.place.name for mention in places.mentions(text)}
