"""The tools that read: the client's past, documents, procedures and offloaded results."""

from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _
from pydantic import BaseModel, Field

from memory import knowledge, offloading, procedures, recall
from memory.context import lookups
from memory.models import Conversation, Profile
from memory.offloading import tables
from memory.tools.base import Caller, Result, Tool


class Search(BaseModel):
    query: str = Field(min_length=1, max_length=500)


class Load(BaseModel):
    name: str


class Retrieve(tables.Query):
    reference: str


def _search_knowledge(caller: Caller, search: Search) -> Result:
    found = knowledge.search(search.query, limit=4, language=caller.conversation.language)
    lines = [lookups.fragment_item(fragment).text for fragment in found]
    return Result(lines or "Nothing found. Say that you do not know.")


def _recall(caller: Caller, search: Search) -> Result:
    profile = Profile.objects.of(caller.client.pk)
    hits = recall.search(
        profile.pk, search.query, limit=6, now=caller.now, exclude_messages=[caller.message.pk]
    )
    items = [
        lookups.recalled_item(profile, hit, limit=110)
        for hit in lookups.without_corrected_words(hits)
    ]
    return Result([item.text for item in items if not item.left_out] or "Nothing found.")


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
    Search,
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
