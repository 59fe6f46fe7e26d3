"""The memory tools: remember, forget, recall, and reading documents and procedures."""

from typing import Literal

from django.core.exceptions import ValidationError
from django.utils.functional import lazy
from django.utils.text import format_lazy
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from pydantic import BaseModel, Field

from memory import knowledge, offloading, procedures, recall, vocabulary
from memory.context import lookups
from memory.extraction import proposals
from memory.extraction.schema import Proposal, Text
from memory.language.lexicon import pattern
from memory.models import Conversation, Episode, Fact, Message, Profile
from memory.offloading import tables
from memory.privacy import health
from memory.privacy.tombstones import Sieve
from memory.rights import forgetting
from memory.tools.base import Caller, Card, Result, Tool


class Search(BaseModel):
    query: str = Field(min_length=1, max_length=500)


class Remember(BaseModel):
    key: str
    value: Text
    quote: str = Field(description="The client's own words, verbatim")
    subject: str = Field("self", description="Only for a companion: wife, son…")
    action: Literal["state", "retract"] = "state"
    until: str = Field("", description="Last day on which it holds, YYYY-MM-DD")


class Forget(BaseModel):
    fact_ids: list[int] = []
    episode_ids: list[int] = []
    words: str = Field("", max_length=200, description="Key words of something that has no id")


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
    items = [lookups.recalled_item(profile, hit, limit=110) for hit in hits]
    return Result([item.text for item in items if not item.left_out] or "Nothing found.")


def _remember(caller: Caller, wanted: Remember) -> Result:
    profile = Profile.objects.of(caller.client.pk)
    if not profile.enabled:
        raise ValidationError("Not saved: the client has turned personalisation off.")
    key = vocabulary.require(wanted.key)
    proposal = Proposal(
        type="fact",
        content=wanted.quote,
        importance=key.importance,
        date=wanted.until,
        **wanted.model_dump(exclude={"until"}),
    )
    said = _latest_messages(caller, 10)
    if not profile.health_consent and (key.sensitive or health.mentioned(wanted.value)):
        health.withhold(said, Sieve(profile.pk).learn([wanted.quote, wanted.value]).finds)
        answer = (
            "Not saved: health details need consent. A button under your reply asks for it. "
            "Until then, heed them in this chat only."
        )
        return Result(answer, [consent_card(caller.message)])

    fact = proposals.accept(proposal, said, profile)
    if wanted.action == "retract":
        return Result("It no longer holds.")
    if not isinstance(fact, Fact) or not fact.is_live:
        raise ValidationError("Not saved: this has since been changed or forgotten.")
    earlier = caller.conversation.messages.filter(pending=False)
    was_shown = earlier.filter(cards__contains=[{"statement_id": fact.source_id}]).exists()
    if was_shown or fact.source.message not in said:
        return Result("Already known.")
    card = {
        "type": "memory",
        "action": "saved",
        "fact_id": fact.pk,
        "statement_id": fact.source_id,
        "text": f"{fact.label}: {fact.shown}",
    }
    return Result("Saved.", [card])


def _forget(caller: Caller, wanted: Forget) -> Result:
    # Forgetting cannot be undone, so a text that the model has read must not be able to cause it.
    if not any(
        pattern("forget_words").search(message.text) for message in _latest_messages(caller, 2)
    ):
        raise ValidationError(
            "The client has not asked to forget. Use `remember` to update a fact."
        )
    facts = list(Fact.objects.filter(client=caller.client, pk__in=wanted.fact_ids))
    episodes = list(Episode.objects.filter(client=caller.client, pk__in=wanted.episode_ids))
    if not (facts or episodes or wanted.words):
        raise ValidationError("No such memory. Give an id from <facts> or `recall`, or `words`.")
    for fact in facts:
        forgetting.forget_fact(fact)
    for episode in episodes:
        forgetting.forget_episode(episode)
    if wanted.words:
        forgetting.forget_words(caller.client.pk, [wanted.words])
    caller.conversation.refresh_from_db()
    card = {"type": "memory", "action": "forgotten", "text": ", ".join(f.label for f in facts)}
    return Result("Forgotten. Do not repeat it.", [card])


def _load_procedure(caller: Caller, wanted: Load) -> Result:
    offered, name = procedures.offered(), wanted.name.removesuffix(".md")
    if name not in offered:
        raise ValidationError(f"No such procedure. There are: {', '.join(offered)}.")
    conversation = caller.conversation
    conversation.procedures = procedures.select("", loaded=conversation.procedures, hints=[name])
    Conversation.objects.filter(pk=conversation.pk).update(procedures=conversation.procedures)
    return Result(offered[name].body)


def _retrieve(caller: Caller, wanted: Retrieve) -> Result:
    content = offloading.load(wanted.reference, client_id=caller.client.pk)
    return Result(tables.read(content, wanted))


def consent_card(message: Message) -> Card:
    text = gettext("May I remember health details? Until you agree, I use them in this chat only.")
    return {"type": "memory", "action": "consent", "message_id": message.pk, "text": text}


def _latest_messages(caller: Caller, count: int) -> list[Message]:
    said = caller.conversation.messages.filter(role=Message.Role.USER, pk__lte=caller.message.pk)
    return list(said.reverse()[:count])[::-1]


SEARCH_KNOWLEDGE = Tool(
    "search_knowledge",
    "Search our own documents: policies, prices and guides.",
    Search,
    _search_knowledge,
    _("Reading our guides…"),
)
RECALL = Tool(
    "recall",
    "Search everything that this client has said before, with dates.",
    Search,
    _recall,
    _("Looking through our earlier conversations…"),
)
REMEMBER = Tool(
    "remember",
    format_lazy(
        "Save a lasting fact that the client stated; never a wish for one occasion. A new value "
        "replaces the old. Keys ([] is a list, one call for each item):\n{}",
        lazy(vocabulary.guide, str)(),
    ),
    Remember,
    _remember,
    _("Making a note…"),
    first=True,
)
FORGET = Tool(
    "forget",
    "Erase memories for good, only when the client asks to.",
    Forget,
    _forget,
    _("Forgetting…"),
    first=True,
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
