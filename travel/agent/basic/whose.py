"""A fact filed under the wrong person. The words suggest the right one, and a press moves it."""

from typing import Any

from django.core.exceptions import ValidationError

from memory import Memory, Source
from memory.language import roots, subjects
from memory.models import Fact
from travel.agent import trip
from travel.agent.basic.clauses import denied
from travel.agent.basic.words import regex, say, says, verbatim
from travel.agent.draft import Draft
from travel.agent.tools.base import Caller


def misplaced(stated: dict[str, Any], caller: Caller) -> list[Fact]:
    """Who else has a fact that was just stated with "…, not Ella", or with "sorry, it's my son"."""
    text = caller.message.text
    name = set(roots(denied(text))) - set(roots(stated["quote"]))
    just_said = _just_said(caller) if says("@correction", text) else []
    same = Memory(caller.client).facts().filter(key=stated["key"], value=stated["value"])
    return [
        fact
        for fact in same.exclude(subject=stated["subject"]).exclude(source__message=caller.message)
        if _people(text).get(fact.subject) is False
        or name & set(roots(fact.source.quote))
        or fact in just_said
    ]


def ask(caller: Caller, draft: Draft) -> bool:
    """Returns whether the message only corrects whom the last one was about: "not me, my wife"."""
    text, people = caller.message.text, _people(caller.message.text)
    facts = _just_said(caller) if people else []
    if len({fact.subject for fact in facts}) != 1:
        return False
    holder = facts[0].subject
    meant = [person for person, is_meant in people.items() if is_meant and person != holder]
    told = {
        root for word in regex("@correction|@denial|@apology").split(text) for root in roots(word)
    }
    quotes = [fact.source.quote for fact in facts]
    said_before = roots(" ".join([*quotes, *(m[0] for _, m in subjects.mentions(text))]))
    says_no_more = says("@correction", text) and told <= set(said_before)
    if len(meant) != 1 or not (people.get(holder) is False or says_no_more):
        return False
    choice = {"fact_ids": [fact.pk for fact in facts], "subject": meant[0]}
    trip.update(caller.conversation, {"choices": {say("yes"): choice}})
    draft.suggestions = [say("yes"), say("no_thanks")]
    draft.paragraph(say("whose", old=_listed(facts, holder), new=_listed(facts, meant[0])))
    return True


def move(caller: Caller, draft: Draft, *, fact_ids: list[int], subject: str) -> None:
    """It was never true of the first person, so it is undone, and what it had ended returns."""
    memory, moved = Memory(caller.client), []
    for fact in memory.facts().filter(pk__in=fact_ids):
        assert fact.source.message  # `ask` chose them by it.
        source = Source.said(fact.source.message, fact.source.quote)
        try:
            moved.append(memory.remember(fact.key, fact.value, subject=subject, source=source))
        except ValidationError:
            continue
        memory.undo(fact)
    draft.paragraph(say("moved", facts=_listed(moved, subject)) if moved else say("not_kept"))


def _listed(facts: list[Fact], subject: str) -> str:
    return verbatim("; ".join(f"{f.definition.label_for(subject)}: {f.shown}" for f in facts))


def _just_said(caller: Caller) -> list[Fact]:
    before = caller.latest_messages(2)[:-1]
    return list(Memory(caller.client).facts().filter(source__message__in=before))


def _people(text: str) -> dict[str, bool]:
    """Each person that the text names, with False for one who is named after a "not"."""
    named = [(subjects.SELF, each) for each in regex("@myself").finditer(text)]
    return {
        person: not says(r"@denial\s+(?:@own\s+|(?:for|у|для|про)\s+){0,2}$", text[: match.start()])
        for person, match in [*named, *subjects.mentions(text)]
    }
