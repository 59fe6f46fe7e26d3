"""Says what is known of the client, and finds the facts that a text speaks of."""

from collections.abc import Iterable

from django.utils.formats import date_format

from memory import Memory, language
from memory.language import roots, subjects
from memory.models import Fact, Message
from memory.vocabulary import Prose
from travel.agent.basic import words
from travel.agent.basic.clauses import is_question
from travel.agent.basic.words import has, say, verbatim
from travel.agent.draft import Draft
from travel.agent.tools.base import Caller
from travel.reference import places

SHARE_OF_WORDS = 0.6  # A memory is about a topic if it has this share of the topic's words.


def tell_all(caller: Caller, draft: Draft) -> None:
    if not Memory(caller.client).profile.enabled:
        return draft.paragraph(say("memory_off"))
    facts = list(Memory(caller.client).facts())
    told = Memory(caller.client).episodes().exclude(text__in=[fact.shown for fact in facts])
    lines = [*_lines(facts), *(f"- {verbatim(each.text)}{_by(each.kind)}" for each in told[:3])]
    return draft.paragraph(say("known", lines="\n".join(lines)) if lines else say("nothing_known"))


def answer(caller: Caller, draft: Draft) -> None:
    """A question about the client themselves: from their facts, or from what they once said."""
    text, profile = caller.message.text, Memory(caller.client).profile
    if not profile.enabled:
        return draft.paragraph(say("memory_off"))
    if facts := facts_about(text, caller, by_value=False):
        return draft.paragraph(say("known", lines="\n".join(_lines(facts))))
    asked = " ".join(map(words.as_meant, language.words(text)))
    if set(roots(asked)) <= set(roots(words.table("patterns")["about_me"])):
        return tell_all(caller, draft)
    for hit in Memory(caller.client).recall(caller.message):
        if hit.role != Message.Role.ASSISTANT and _speaks_to(hit.text, text):
            day = date_format(profile.local(hit.at), "j E Y")
            reply = {"staff": "noted_by_staff", "system": "on_record"}.get(hit.source, "recalled")
            return draft.paragraph(say(reply, day=day, text=verbatim(hit.text)))
    return draft.paragraph(say("not_recalled"))


def incident(caller: Caller) -> str:
    """Why the hotels are quiet ones, in the client's own history."""
    if not Memory(caller.client).profile.enabled:
        return ""
    earlier = Memory(caller.client).facts().exclude(source__message=caller.message)
    noisy = [fact for fact in earlier.order_by("-confirmed_at") if has("noise", fact.text)]
    if not earlier.filter(key="quiet", value=True).exists():
        return ""
    if hotel := next((fact for fact in noisy if fact.key == "avoid_hotel"), None):
        return say("noisy_hotel", hotel=verbatim(hotel.value))
    told = (fact for fact in noisy if fact.key == "last_problem" and fact.source.kind != "staff")
    if problem := next(told, None):
        return say("noisy_stay", text=verbatim(problem.value))
    return say("needs_quiet")


def facts_about(
    topic: str, caller: Caller, by_value: bool = True, by_key: bool = True
) -> list[Fact]:
    """The facts that a text names: by their value, else by their key, else by their companion."""
    person = next(iter(subjects.named_in(topic)), None)
    ever = Memory(caller.client).facts(history=True).filter(subject=person or subjects.SELF)
    known = [fact for fact in ever if fact.is_live]
    keys = [*words.which("topic", topic), *(["diet"] if words.which("diet", topic) else [])]
    return (
        [fact for fact in known if by_value and names_value(fact, topic)]
        or [fact for fact in ever if by_value and names_value(fact, topic)]
        or [fact for fact in known if by_key and fact.key in keys]
        or (known if person and len(roots(topic)) <= 4 and not keys else [])
    )


def names_value(fact: Fact, topic: str) -> bool:
    kind = fact.definition.kind
    if fact.key == "diet" and fact.value in words.which("diet", topic):
        return True
    return (
        covers(fact.value, topic) if isinstance(kind, Prose) else kind.mentioned(fact.value, topic)
    )


def covers(text: str, topic: str) -> bool:
    wanted = set(roots(topic))
    return bool(wanted) and len(wanted & set(roots(text))) >= SHARE_OF_WORDS * len(wanted)


def _lines(facts: Iterable[Fact]) -> list[str]:
    return [f"- {verbatim(f'{fact.label}: {fact.shown}')}{_by(fact.source.kind)}" for fact in facts]


def _by(kind: str) -> str:
    return f" ({say('by_staff')})" if kind == "staff" else ""


def _speaks_to(said: str, question: str) -> bool:
    """Recall ranks, and cannot say no. So an answer must share a word, and every place named."""
    asked, named = ({m.place.code for m in places.mentions(each)} for each in (question, said))
    shared = set(roots(said)) & set(roots(question))
    is_telling = not (is_question(said) or has("forget", said))
    return is_telling and asked <= named and bool(asked or shared)
