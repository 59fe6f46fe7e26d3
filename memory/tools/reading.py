"""The tools that read: the client's past, documents, procedures and offloaded results."""

from typing import Annotated

from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _
from pydantic import BaseModel, Field

from memory import knowledge, offloading, procedures, recall
from memory.context import lookups
from memory.models import Conversation, Episode, Fact, Profile, Statement
from memory.offloading import tables
from memory.recall import Hit
from memory.tools.base import Caller, Result, Tool

HITS = 20
HIT_TOKENS = 110


class Search(BaseModel):
    query: str = Field(min_length=1, max_length=500)


class Recall(Search):
    also: list[Annotated[str, Field(min_length=1, max_length=500)]] = Field(
        default=[], max_length=4, description="Up to 4 other phrasings, in either language."
    )


class Load(BaseModel):
    name: str


class Retrieve(tables.Query):
    reference: str


def _search_knowledge(caller: Caller, search: Search) -> Result:
    found = knowledge.search(search.query, limit=4, language=caller.conversation.language)
    lines = [lookups.fragment_item(fragment).text for fragment in found]
    return Result(lines or "Nothing found. Say that you do not know.")


def _recall(caller: Caller, search: Recall) -> Result:
    profile = Profile.objects.of(caller.client.pk)
    queries = list(dict.fromkeys([search.query, *search.also]))
    hits = recall.search_any(
        profile.pk, queries, limit=2 * HITS, now=caller.now, exclude_messages=[caller.message.pk]
    )
    lines = []
    for hit, memories in _under_their_messages(lookups.without_corrected_words(hits))[:HITS]:
        item = lookups.recalled_item(profile, hit, HIT_TOKENS, " ".join(queries))
        ids = ", ".join(f"{each.kind} #{each.id}" for each in memories)
        if not item.left_out:
            lines.append(f"{item.text} ({ids})" if ids else item.text)
    return Result(lines or "Nothing found.", whole=True)


def _under_their_messages(hits: list[Hit]) -> list[tuple[Hit, list[Hit]]]:
    """A message and the memories that were taken from it say one thing, and share one place."""
    messages = {hit.id: hit for hit in hits if hit.kind == "message"}
    episodes = Episode.objects.filter(sources__in=messages, kind=Statement.Kind.SAID)
    facts = Fact.objects.filter(source__message__in=messages)
    source_of = {
        **{("episode", pk): messages[at] for pk, at in episodes.values_list("pk", "sources")},
        **{("fact", pk): messages[at] for pk, at in facts.values_list("pk", "source__message")},
    }
    places: dict[Hit, list[Hit]] = {}
    for hit in hits:
        source = source_of.get((hit.kind, hit.id), hit)
        places.setdefault(source, []).extend([hit] if source is not hit else [])
    return list(places.items())


def _load_procedure(caller: Caller, wanted: Load) -> Result:
    offered, name = procedures.offered(), wanted.name.removesuffix(".md")
    if name not in offered:
        raise ValidationError(f"No such procedure. There are: {', '.join(offered) or 'none'}.")
    conversation = caller.conversation
    conversation.procedures = procedures.select("", loaded=conversation.procedures, hints=[name])
    Conversation.objects.filter(pk=conversation.pk).update(procedures=conversation.procedures)
    return Result(offered[name].body)


def _retrieve(caller: Caller, wanted: Retrieve) -> Result:
    content = offloading.load(wanted.reference, client_id=caller.client.pk)
    return Result(tables.read(content, wanted))


SEARCH_KNOWLEDGE = Tool(
    "search_knowledge",
    "Search our own documents: policies, prices and guides.",
    Search,
    _search_knowledge,
    _("Reading our guides…"),
)
RECALL = Tool(
    "recall",
    "Search everything that this client has said before, and their memories, with dates and ids.",
    Recall,
    _recall,
    _("Looking through our earlier conversations…"),
)
LOAD_PROCEDURE = Tool(
    "load_procedure",
    "Read one of our procedures, and follow it.",
    Load,
    _load_procedure,
    _("Checking our procedure…"),
    first=True,
)
RETRIEVE = Tool(
    "retrieve_offloaded_content",
    "Read part of an offloaded tool result.",
    Retrieve,
    _retrieve,
    _("Going through the results…"),
)
