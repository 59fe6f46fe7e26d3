"""What each kind of memory offers to a prompt, best first."""

from dataclasses import replace
from datetime import datetime

from memory import procedures, recall
from memory.conf import options
from memory.context.sections import Item, Section
from memory.embedding import Reading
from memory.knowledge import Fragment, everything, graph, search
from memory.language.subjects import SELF
from memory.language.text import is_small_talk
from memory.llm import tokens
from memory.models import Fact, Message, Profile
from memory.privacy.blanking import BLANK
from memory.privacy.tombstones import Sieve

RECALLED = 4
RECALLED_TOKENS = 100
FRAGMENTS = 5


def facts(profile: Profile) -> Section:
    if not profile.enabled:
        return Section("facts", [Item("Personalisation is off: nothing is recalled or saved.")])
    live = Fact.objects.filter(client_id=profile.pk).live()
    ranked = sorted(live, key=lambda fact: (fact.definition.many, -fact.importance, -fact.pk))
    items = [Item(fact_line(f), fact_id=f.pk, essential=not f.definition.many) for f in ranked]
    return Section("facts", items)


def fact_line(fact: Fact) -> str:
    value = fact.value if isinstance(fact.value, str) else tokens.compact_json(fact.value)
    line = f"#{fact.pk} {'' if fact.subject == SELF else f'{fact.subject}.'}{fact.key}: {value}"
    # On a list, the wording says why: "avoid_author: Melville (too long-winded)".
    if fact.item and fact.text != value and not fact.text.endswith(f": {fact.shown}"):
        line += f" ({tokens.truncate(fact.text, 60)})"
    return line


def recalled(
    profile: Profile, message: Message, window: list[Message], now: datetime, reading: Reading
) -> Section:
    if not profile.enabled or is_small_talk(message.text):
        return Section("recalled")
    hits = recall.search(
        profile.pk,
        message.text,
        limit=4 * RECALLED,
        kinds=["episode", "message"],
        now=now,
        reading=reading,
        exclude_messages=[each.pk for each in [message, *window] if each.pk],
        strict=True,
    )
    # What the agent once said is no evidence about the client. The `recall` tool still finds it.
    hits = [hit for hit in hits if hit.role != Message.Role.ASSISTANT or hit.speaker]
    # An episode is a digest of several messages, so the best two go ahead of them.
    episodes = [hit for hit in hits if hit.kind == "episode"][:2]
    hits = [*episodes, *(hit for hit in hits if hit not in episodes)][: 2 * RECALLED]
    section = Section(
        "recalled", [recalled_item(profile, hit) for hit in still_true(profile, hits)]
    )
    for item in section.included[RECALLED:]:
        item.left_out = "ranked lower"
    return section


def recalled_item(profile: Profile, hit: recall.Hit, limit: int = RECALLED_TOKENS) -> Item:
    who = f"{hit.kind} #{hit.id}"
    if hit.kind == "message":
        who = hit.speaker or ("client" if hit.role == Message.Role.USER else "you")
    item = Item(
        f"{profile.local(hit.at):%Y-%m-%d} {who}: {tokens.truncate(hit.text, limit)}",
        score=round(hit.score, 3),
        left_out="" if hit.text.replace(BLANK, "").strip(" .,!") else "no longer true",
    )
    setattr(item, f"{hit.kind}_id", hit.id)
    return item


def still_true(profile: Profile, hits: list[recall.Hit]) -> list[recall.Hit]:
    """Blank what a later statement has superseded: "I live in Kazan", once they have moved."""
    if not hits:
        return []
    history = list(Fact.objects.filter(client_id=profile.pk).select_related("source"))
    live = {(fact.key, fact.source.identity) for fact in history if fact.is_live}
    outdated = [
        fact
        for fact in history
        if not fact.definition.rolling and (fact.key, fact.source.identity) not in live
    ]
    sieves = [
        (
            fact.ends_at,
            Sieve(profile.pk).learn([*fact.definition.kind.phrases(fact.value), fact.source.quote]),
        )
        for fact in outdated
    ]
    current = []
    for hit in hits:
        text = hit.text
        for ended_at, sieve in sieves:
            if ended_at and hit.at <= ended_at:
                text = sieve.blank(text)
        current.append(replace(hit, text=text))
    return current


def knowledge(message: Message, now: datetime, reading: Reading, *, fragments: bool) -> Section:
    if is_small_talk(message.text):
        return Section("knowledge", personal=False)
    language = message.conversation.language
    lines = graph.walk(message.text, on=now.date(), language=language)
    found = (
        search(message.text, limit=FRAGMENTS, reading=reading, language=language)
        if fragments
        else []
    )
    items = [*map(fragment_item, found), *map(Item, lines)]
    return Section("knowledge", items, personal=False)


def whole_knowledge() -> Section:
    """Every fragment, if the project wants that and there are few enough."""
    limit = options().WHOLE_KNOWLEDGE_TOKENS
    items = [Item(fragment_item(each).text) for each in everything()] if limit else []
    section = Section("library", items, personal=False)
    return section if section.size <= limit else Section("library", personal=False)


def fragment_item(fragment: Fragment) -> Item:
    link = f"[{fragment.source}]" + (fragment.url and f"({fragment.url})")
    return Item(f"{link} {fragment.heading}: {fragment.text}", score=round(fragment.score, 3))


def loaded_procedures(names: list[str]) -> Section:
    known = procedures.offered()
    items = [Item(f"## {name}.md\n{known[name].body}\n") for name in names if name in known]
    return Section("procedures", items, personal=False)


def procedure_index() -> str:
    lines = [f"- {name}: {each.when}" for name, each in procedures.offered().items()]
    return "\n".join(["Procedures (call load_procedure for one that is not below):", *lines])
