"""Builds the prompt for one turn.

It runs from stable to volatile, so that the API can cache its prefix:

    tools, persona, procedure index | facts | procedures, new facts, summary, window | this turn

Each `|` is a cache breakpoint. The facts are the largest part, so whatever changes during a
conversation comes after them. Only the persona goes in `system`. The rest is fenced in user
messages, and all of it but the procedures is escaped as data. Finished turns are replayed as plain
text, without thinking or tool calls. So no edge of the window can part a call from its result,
and no thinking block is ever bound to a prefix that has since changed.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.core.exceptions import ImproperlyConfigured

from memory.conf import options
from memory.context import lookups
from memory.context.sections import FRAMING, Item, Section, shorten
from memory.embedding import read_query
from memory.language.lexemes import QUERY_CHARACTERS
from memory.language.text import language_of
from memory.llm import tokens, usage
from memory.llm.prompts import escape, fence
from memory.models import Conversation, Message, Profile

Block = dict[str, Any]

CACHED = {"cache_control": {"type": "ephemeral"}}
TOOL_LOOP_SHARE = 0.25  # Of the ceiling, kept free for this turn's tool calls and results.
ENVELOPE = 260  # Tokens for the request's own JSON.
LONGEST_WINDOW = 20  # Messages, reached only while summaries fail.
STABLE = ["tools", "persona", "library", "facts", "procedures", "summary", "shown", "window"]
VOLATILE = ["now", "state", "more_facts", "recalled", "knowledge"]


@dataclass(frozen=True)
class Prompt:
    system: list[Block]
    tools: list[Block]
    messages: list[Block]
    sections: list[Section]
    ceiling: int  # In estimated tokens, corrected by what the API has been reporting.

    def request(self, steps: Sequence[Block] = ()) -> dict[str, Any]:
        """The frozen prompt, then this turn's tool loop so far, cached up to its end."""
        *earlier, last = [*self.messages, *steps]
        if last["role"] == "user":
            last = last | {"content": [*last["content"][:-1], last["content"][-1] | CACHED]}
        return {"system": self.system, "tools": self.tools, "messages": [*earlier, last]}

    def has_room_for(self, steps: list[Block]) -> bool:
        return tokens.estimate(self.request(steps)) <= self.ceiling


def build(
    message: Message, *, model: str, persona: str, tools: list[Block], state: list[str]
) -> Prompt:
    """`state` is the project's own view of the task at hand, which no summary may lose."""
    conversation, budget = message.conversation, options().BUDGET
    profile = Profile.objects.of(message.client_id)
    now = profile.local(message.said_at)
    scale = tokens.correction(model)
    ceiling = int(min(budget.total, usage.spec(model).window // 2) / scale)

    today = f"{now:%A %Y-%m-%d %H:%M}, {profile.time_zone}. Language: {conversation.language}."
    if not profile.health_consent:
        today += " Health details may not be saved yet: the client has not consented."
    fixed = {
        "tools": tokens.compact_json(tools),
        "persona": f"{persona}\n\n{lookups.procedure_index()}".strip() or "Help the client.",
        "now": today,
    }
    parts = {name: Section(name, [Item(text)], personal=False) for name, text in fixed.items()}
    room = ceiling * (1 - TOOL_LOOP_SHARE) - ENVELOPE - sum(part.size for part in parts.values())
    if room < 4 * FRAMING:
        raise ImproperlyConfigured(
            "The prompt's token budget is too small for its persona and tools."
        )

    earlier = _earlier_messages(message)
    reading = read_query(message.text)
    library = lookups.whole_knowledge()
    # The facts are fitted first, and without `scale`, so that the same ones get in every turn.
    parts["facts"] = known = lookups.facts(profile)
    known.fit(budget.facts, room - min(budget.message / scale + FRAMING, room / 2))
    room -= known.size
    said = shorten(message.text, min(budget.message / scale, room - FRAMING)) or "…"
    summary = shorten(conversation.running_summary, budget.summary / scale - FRAMING)
    # In order of priority: when room runs short, the later sections give way.
    for section, limit in [
        (Section("message", [Item(said, message_id=message.pk, essential=True)]), budget.message),
        (Section("state", [Item(line) for line in state]), budget.state),
        (lookups.loaded_procedures(conversation.procedures), budget.procedures),
        (lookups.more_facts(profile, known, message.text, reading), budget.more_facts),
        (_window(earlier), budget.window),
        (Section("summary", [Item(summary)] if summary else []), budget.summary),
        (_shown_before(conversation), budget.shown),
        (library, options().WHOLE_KNOWLEDGE_TOKENS),
        (lookups.recalled(profile, message, earlier, now, reading), budget.recall),
    ]:
        section.fit(limit / scale, room)
        room -= section.size
        parts[section.name] = section
    has_everything = library.items and library.items == library.included
    parts["knowledge"] = lookups.knowledge(message, now, reading, fragments=not has_everything)
    parts["knowledge"].fit(budget.knowledge / scale, room)

    return Prompt(
        system=[_text(parts["persona"].text) | CACHED],
        tools=tools,
        messages=_messages(parts, earlier, conversation.started_at),
        sections=[parts[name] for name in [*STABLE, *VOLATILE, "message"]],
        ceiling=ceiling,
    )


def context(profile: Profile, query: str) -> str:
    """The sections that need no conversation, for a project that builds its own prompt."""
    budget, now, text = options().BUDGET, profile.local(), query[:QUERY_CHARACTERS]
    message = Message(text=text, conversation=Conversation(language=language_of(text)))
    reading = read_query(text)
    known = lookups.facts(profile)
    known.fit(budget.facts, budget.total)
    sections = [
        (known, budget.facts),
        (lookups.more_facts(profile, known, text, reading), budget.more_facts),
        (lookups.recalled(profile, message, [], now, reading), budget.recall),
        (lookups.knowledge(message, now, reading, fragments=True), budget.knowledge),
    ]
    for section, limit in sections:
        section.fit(limit, budget.total)
    return "\n".join(section.fenced for section, _limit in sections if section.text)


def _earlier_messages(message: Message) -> list[Message]:
    """Newest first."""
    unsummarised = message.conversation.messages.filter(
        pk__gt=message.conversation.summarised_to, pk__lt=message.pk, pending=False
    )
    return [each for each in unsummarised.reverse()[:LONGEST_WINDOW] if each.text or each.digest]


def _shown_before(conversation: Conversation) -> Section:
    """The digests of summarised replies, newest first. A summary would lose the ids in them."""
    summarised = conversation.messages.filter(pk__lte=conversation.summarised_to).exclude(digest="")
    replies = summarised.reverse().only("digest", "conversation")[:LONGEST_WINDOW]
    lines = [(line, each.pk) for each in replies for line in each.digest.splitlines()[::-1]]
    return Section("shown", [Item(line, message_id=pk) for line, pk in lines], unbroken=True)


def _window(earlier: list[Message]) -> Section:
    items = [Item(f"{m.role}: {m.text}\n{m.digest}".strip(), message_id=m.pk) for m in earlier]
    return Section("window", items, overhead=2 * FRAMING, unbroken=True)


def _messages(
    parts: dict[str, Section], earlier: list[Message], started_at: datetime
) -> list[Block]:
    messages: list[Block] = []

    def add(role: str, text: str) -> None:
        if text.strip():
            if not messages or messages[-1]["role"] != role:
                messages.append({"role": role, "content": []})
            messages[-1]["content"].append(_text(text))

    def cache_so_far() -> None:
        messages[-1]["content"][-1] |= CACHED

    add("user", parts["library"].fenced)
    by_id = sorted(parts["facts"].included, key=lambda item: item.fact_id or 0)
    new = [item.text for item in by_id if item.at and item.at > started_at]
    old = [item.text for item in by_id if not (item.at and item.at > started_at)]
    add("user", fence("facts", "\n".join(old) or "None from earlier conversations."))
    cache_so_far()

    # In name order, so that loading the same procedures again gives the same cached prefix.
    if loaded := "\n".join(sorted(item.text for item in parts["procedures"].included)):
        add("user", f"<procedures>\n{loaded}\n</procedures>")
    add("user", fence("facts", "\n".join(new)))
    add("user", parts["summary"].fenced)
    add("user", fence("shown", "\n".join(item.text for item in parts["shown"].included[::-1])))
    in_window = {item.message_id for item in parts["window"].included}
    for each in reversed(earlier):
        if each.pk in in_window:
            add(each.role, escape(each.text))
            add("user", fence("shown", each.digest))
    cache_so_far()

    add("user", "\n".join(filter(None, (parts[name].fenced for name in VOLATILE))))
    add("user", escape(parts["message"].text))
    return messages


def _text(text: str) -> Block:
    return {"type": "text", "text": text}
