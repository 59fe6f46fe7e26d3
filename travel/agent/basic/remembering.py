"""Basic mode's part in memory: saving, forgetting, and saying what is known."""

from collections.abc import Iterable
from typing import Any

from django.utils.formats import date_format

from memory import Memory, vocabulary
from memory.language import roots, subjects
from memory.models import Fact, Message
from memory.vocabulary import Prose
from travel.agent import trip
from travel.agent.basic import extractor, intents, notes, statements, words
from travel.agent.basic.clauses import is_question
from travel.agent.basic.words import has, say, verbatim
from travel.agent.draft import Draft
from travel.agent.tools import running
from travel.agent.tools.base import Caller
from travel.reference import places

SHARE_OF_WORDS = 0.6  # A memory is about a topic if it has this share of the topic's words.


def save(caller: Caller, draft: Draft, *, plans: bool = False) -> bool:
    """Remembers what is plainly stated, and asks about the rest. Returns whether there was any."""
    plain, doubtful = (
        [each.model_dump(include={"key", "value", "quote", "subject", "action"}) for each in found]
        for found in (
            extractor.facts_in(caller.message),
            extractor.facts_in(caller.message, doubtful=True),
        )
    )
    if plans:  # What is in doubt holds for this trip, and the reply shows it there.
        doubtful = []
    if plain and caller.message.private:
        for call in plain:
            trip.hold(caller, call)
        draft.paragraph(say("not_saved"))
    elif plain:
        if any(call["key"] == "last_problem" for call in plain):
            draft.paragraph(say("sorry"))
        confirm(
            running.run([running.Call("remember", call) for call in plain], caller, draft), draft
        )
        if not (plans or doubtful):
            notes.ask_if_overturned(caller, draft)
    if doubtful and not caller.message.private:
        keys = [(vocabulary.require(call["key"]), call) for call in doubtful]
        facts = "; ".join(
            f"{k.label_for(c['subject'])}: {k.kind.show(k.kind.clean(c['value']))}" for k, c in keys
        )
        ask_yes_or_no(
            say("remember_it", facts=verbatim(facts)),
            [("remember", call) for call in doubtful],
            caller,
            draft,
        )
    if not plans and any(has("feature.step_free", each) for each in caller.message.withheld):
        running.run_one(
            "update_trip", caller, draft, needs=["step_free"]
        )  # The wish, not its reason.
        draft.paragraph(say("step_free"))
        return True
    return bool(plain or doubtful)


def confirm(outcomes: list[running.Outcome], draft: Draft) -> None:
    cards = [card for each in outcomes for card in each.result.cards]
    for action in ("saved", "retracted"):
        if facts := [card["text"] for card in cards if card["action"] == action]:
            draft.paragraph(say(action, facts=verbatim("; ".join(facts)).rstrip(".")))
    if not cards:
        draft.paragraph(
            say("not_kept" if all(each.failed for each in outcomes) else "already_known")
        )


def ask_yes_or_no(question: str, calls: list[Any], caller: Caller, draft: Draft) -> None:
    trip.update(caller.conversation, {"choices": {say("yes"): calls}})
    draft.suggestions = [say("yes"), say("no_thanks")]
    draft.paragraph(question)


def forget(caller: Caller, draft: Draft, *, plans: bool = False) -> bool:
    """Forget what the message names. Returns whether the message was about that."""
    text, explicit = caller.message.text, has("forget_that", caller.message.text) and not plans
    if not has("forget", text) or has("remember", text):
        return False
    explicit = explicit or intents.rank(text)[0][0] == "forget"
    topic = words.regex("@please").sub("", words.after_command(text) or text).strip(" ,")
    planning = "destination" in caller.conversation.state
    # In the middle of planning, "forget the breakfast" is a change of mind.
    facts = _facts_about(topic, caller, by_key=explicit or not planning)
    if not facts and explicit and subjects.named_in(text):  # The verb may come last.
        facts = _facts_about(subjects.named_in(text)[0], caller)
    if not facts and explicit and has("that", text):  # What was saved a moment ago.
        facts = list(
            Memory(caller.client).facts().filter(source__message=caller.latest_messages(2)[0])
        )
    if not (facts or explicit):
        return False
    told = (
        []
        if facts
        else [each for each in Memory(caller.client).episodes() if _covers(each.text, topic)]
    )
    # "Forget that I am vegan", from a vegetarian, names the key but not what is stored under it.
    states_a_value = statements.read(topic) or words.which("diet", topic) or places.mentions(topic)
    is_another_value = bool(states_a_value) and not all(_names_value(f, topic) for f in facts)
    outcome = running.run_one(
        "forget",
        caller,
        draft,
        fact_ids=[fact.pk for fact in facts],
        episode_ids=[episode.pk for episode in told],
        words="" if facts or told or not roots(topic) else topic[:200],
        ask=len({(f.subject, f.key, f.item) for f in facts}) + len(told) > 1 or is_another_value,
    )
    if outcome.code == "not_asked":
        return False
    is_done = any(card["action"] == "forgotten" for card in outcome.result.cards)
    reply = "forgotten" if is_done else "forget_what" if outcome.failed else "forget_ask"
    draft.paragraph(say(reply))
    return True


def tell_all(caller: Caller, draft: Draft) -> None:
    if not Memory(caller.client).profile.enabled:
        return draft.paragraph(say("memory_off"))
    lines = _lines(Memory(caller.client).facts())
    lines += [f"- {each.text}{_by(each.kind)}" for each in Memory(caller.client).episodes()[:3]]
    return draft.paragraph(say("known", lines="\n".join(lines)) if lines else say("nothing_known"))


def answer(caller: Caller, draft: Draft) -> None:
    """A question about the client themselves: from their facts, or from what they once said."""
    text, profile = caller.message.text, Memory(caller.client).profile
    if not profile.enabled:
        return draft.paragraph(say("memory_off"))
    if facts := _facts_about(text, caller, by_value=False):
        return draft.paragraph(say("known", lines="\n".join(_lines(facts))))
    if not set(roots(text)) - set(roots(words.table("patterns")["about_me"])):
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


def _lines(facts: Iterable[Fact]) -> list[str]:
    return [f"- {verbatim(f'{fact.label}: {fact.shown}')}{_by(fact.source.kind)}" for fact in facts]


def _by(kind: str) -> str:
    return f" ({say('by_staff')})" if kind == "staff" else ""


def _facts_about(
    topic: str, caller: Caller, by_value: bool = True, by_key: bool = True
) -> list[Fact]:
    """The facts that a text names: by their value, else by their key, else by their companion."""
    person = next(iter(subjects.named_in(topic)), None)
    ever = Memory(caller.client).facts(history=True).filter(subject=person or subjects.SELF)
    known = [fact for fact in ever if fact.is_live]
    keys = [*words.which("topic", topic), *(["diet"] if words.which("diet", topic) else [])]
    return (
        [fact for fact in known if by_value and _names_value(fact, topic)]
        or [fact for fact in ever if by_value and _names_value(fact, topic)]
        or [fact for fact in known if by_key and fact.key in keys]
        or (known if person and len(roots(topic)) <= 4 and not keys else [])
    )


def _names_value(fact: Fact, topic: str) -> bool:
    kind = fact.definition.kind
    if fact.key == "diet" and fact.value in words.which("diet", topic):
        return True
    return (
        _covers(fact.value, topic) if isinstance(kind, Prose) else kind.mentioned(fact.value, topic)
    )


def _covers(text: str, topic: str) -> bool:
    wanted = set(roots(topic))
    return bool(wanted) and len(wanted & set(roots(text))) >= SHARE_OF_WORDS * len(wanted)


def _speaks_to(said: str, question: str) -> bool:
    """Recall ranks, and cannot say no. So an answer must share a word, and every place named."""
    asked, named = ({m.place.code for m in places.mentions(each)} for each in (question, said))
    shared = set(roots(said)) & set(roots(question))
    is_telling = not (is_question(said) or has("forget", said))
    return is_telling and asked <= named and bool(asked or shared)
