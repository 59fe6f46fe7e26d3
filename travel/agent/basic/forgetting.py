"""A request to forget. It is done at once only if one memory is named beyond doubt."""

from memory import Memory
from memory.embedding import embed
from memory.language import roots, subjects
from memory.models import Fact
from travel.agent.basic import intents, statements, words
from travel.agent.basic.recalling import covers, facts_about, names_value
from travel.agent.basic.words import has, say
from travel.agent.draft import Draft
from travel.agent.tools import running
from travel.agent.tools.base import Caller
from travel.reference import places

COMPARED, OFFERED = 100, 2
ALIKE = 0.3  # A cosine.


def forget(caller: Caller, draft: Draft, *, plans: bool = False) -> bool:
    """Forget what the message names. Returns whether the message was about that."""
    text = caller.message.text
    if not has("forget", text) or has("remember", text):
        return False
    is_explicit = (has("forget_that", text) and not plans) or intents.rank(text)[0][0] == "forget"
    topic = words.regex("@please").sub("", words.after_command(text) or text).strip(" ,")
    facts = _facts_meant(topic, caller, is_explicit=is_explicit)
    if not (facts or is_explicit):
        return False
    episodes = [] if facts else Memory(caller.client).episodes()
    told = [each for each in episodes if covers(each.text, topic)]
    # "Forget that I am vegan", from a vegetarian, names the key but not what is stored under it.
    states_a_value = statements.read(topic) or words.which("diet", topic) or places.mentions(topic)
    is_another_value = bool(states_a_value) and not all(names_value(f, topic) for f in facts)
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
    if outcome.failed and (nearest := _nearest(topic, caller)):
        outcome = running.run_one("forget", caller, draft, fact_ids=nearest, ask=True)
    is_done = any(card["action"] == "forgotten" for card in outcome.result.cards)
    reply = "forgotten" if is_done else "forget_what" if outcome.failed else "forget_ask"
    draft.paragraph(say(reply))
    return True


def _nearest(topic: str, caller: Caller) -> list[int]:
    """The facts that other words may mean. They are only offered."""
    facts = list(Memory(caller.client).facts().select_related("source").order_by("-pk")[:COMPARED])
    if not (facts and roots(topic)):
        return []
    asked, *told = embed([topic, *(f"{f.label}: {f.shown}. {f.source.quote}" for f in facts)])
    ranked = sorted(((asked @ vector, f.pk) for vector, f in zip(told, facts, strict=True)))
    return [pk for likeness, pk in ranked[::-1][:OFFERED] if likeness >= ALIKE]


def _facts_meant(topic: str, caller: Caller, *, is_explicit: bool) -> list[Fact]:
    # In the middle of planning, "forget the breakfast" is a change of mind.
    text, is_planning = caller.message.text, "destination" in caller.conversation.state
    facts = facts_about(topic, caller, by_key=is_explicit or not is_planning)
    if facts or not is_explicit:
        return facts
    if people := subjects.named_in(text):  # The verb may come last.
        facts = facts_about(people[0], caller)
    if not facts and has("that", text):  # What was saved a moment ago.
        before = caller.latest_messages(2)[0]
        facts = list(Memory(caller.client).facts().filter(source__message=before))
    return facts
