"""The front door: one client's memory, as one object."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import date, datetime
from typing import Any, TypeVar

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from memory import (
    cards,
    embedding,
    episodes,
    facts,
    offloading,
    procedures,
    recall,
    replies,
    transcripts,
)
from memory.context import lookups, prompt
from memory.context.prompt import Block, Prompt
from memory.language.subjects import SELF
from memory.models import Conversation, Doubt, Episode, Fact, Message, Profile, Statement
from memory.models.facts import FactQuerySet
from memory.portability import markdown, restoring
from memory.portability.markdown import Edit
from memory.privacy import health
from memory.privacy.blanking import BLANK
from memory.recall import Hit
from memory.rights import consent, export, forgetting
from memory.rights.reach import Reach
from memory.sources import Source
from memory.tools import TOOLS, Caller, Card, Tool, attempt
from memory.transcripts import Line

__all__ = ["Line", "Memory", "Prompt", "Source"]

Row = TypeVar("Row", Fact, Episode, Statement, Message, Doubt)
Target = Fact | Episode | Message | Hit | int


class Memory:
    """What is remembered of one user. It holds no state, so make one wherever it is needed.

    A refusal is Django's `ValidationError`, with the cause. Another user's row is refused like one
    that does not exist. Each method does its own locking.
    """

    tools = TOOLS

    def __init__(self, user: Any) -> None:
        if user.pk is None or user._state.adding:
            raise ValueError("Memory needs a user who has been saved.")
        self.user = user

    # Storing

    def add(
        self,
        messages: Iterable[Mapping[str, Any]],
        *,
        at: datetime | None = None,
        extract: bool = True,
    ) -> Conversation:
        """Store `[{"role", "text"}]` as a finished conversation, to be indexed and extracted.

        A message may also have a `speaker`, a `ref` and its own time, `at`. With `extract=False`
        the conversation is indexed before this returns, and no model reads it.
        """
        messages = list(messages)
        lines = transcripts.lines_of(messages)
        times = [self._moment(each.get("at")) for each in messages]
        started_at = self._moment(at) or times[0] or timezone.now()
        return transcripts.import_conversation(
            self.user, started_at=started_at, lines=lines, extract=extract, times=times
        )

    def remember(
        self,
        key: str,
        value: Any,
        *,
        subject: str = SELF,
        replaces: Fact | int | None = None,
        source: Source | None = None,
        text: str = "",
    ) -> Fact:
        """State a fact, on the user's own word unless `source` says otherwise.

        `replaces` ends that fact. Unless another `subject` is named, this one is about its person.
        """
        old = None if replaces is None else self._own(Fact, replaces)
        if old and not old.is_live:
            raise ValidationError(_("That fact has already ended."))
        statement = facts.state(
            self.user.pk,
            key,
            value,
            source=source or Source.client(self.user.pk),
            subject=old.subject if old and subject == SELF else subject or SELF,
            text=text,
            replaces=old,
        )
        return Fact.objects.get(statements=statement)

    def retract(self, fact: Fact | int, *, source: Source | None = None) -> Statement:
        """End a fact with nothing in its place. It stays as history."""
        old = self._own(Fact, fact)
        if not old.is_live:
            raise ValidationError(_("That fact has already ended."))
        return facts.retract(old, source=source or Source.client(self.user.pk))

    def remember_episode(
        self,
        text: str,
        *,
        happened_on: date | None = None,
        importance: int = 5,
        source: Source | None = None,
    ) -> Episode:
        """Keep something that happened. Unlike a fact, it is recalled only when it is relevant."""
        source = source or Source.client(self.user.pk)
        episode = episodes.add(
            self.user.pk, text, source=source, importance=importance, happened_on=happened_on
        )
        if episode is None:
            raise ValidationError(_("This may not be kept, or has since been forgotten."))
        return episode

    def undo(self, change: Statement | Fact | Episode) -> None:
        """Take back a statement, or the last thing that happened to a fact or an episode.

        For a live fact that is its latest statement. For a past one it is whatever ended it.
        """
        if isinstance(change, Episode):
            return episodes.undo(self._own(Episode, change))
        if isinstance(change, Fact):
            fact = self._own(Fact, change)
            last = facts.ending(fact) if fact.valid_to else fact.statements.last()
            if last is None:
                raise ValidationError(_("There is nothing to undo."))
            change = last
        return facts.undo(self._own(Statement, change))

    def settle(self, doubt: Doubt | int, choice: str) -> None:
        """Answer one of `doubts()` with the id of the fact that holds, or with "both"."""
        cards.settle(self._own(Doubt, doubt), choice)

    # Reading

    @property
    def profile(self) -> Profile:
        """The user's switches and time zone, as they are now."""
        return Profile.objects.of(self.user.pk)

    def facts(self, *, history: bool = False) -> FactQuerySet:
        """The live facts, most important first. `history` adds those that have ended."""
        known = Fact.objects.filter(client=self.user.pk)
        return known if history else known.live()

    def episodes(self) -> QuerySet[Episode]:
        """Newest first."""
        return Episode.objects.filter(client=self.user.pk, merged_into=None)

    def doubts(self) -> QuerySet[Doubt]:
        """Pairs of facts that reflection could not settle by itself."""
        return Doubt.objects.open().filter(client=self.user.pk).select_related("older", "newer")

    def search(
        self, query: str, *, limit: int = 10, kinds: Collection[str] | None = None
    ) -> list[Hit]:
        """The best hits among `kinds`: "message", "episode" and "fact", however weak they are."""
        if limit < 0 or not set(kinds or ()) <= set(recall.KINDS):
            raise ValidationError(f"`limit` is a count, and `kinds` a list out of {recall.KINDS}.")
        return recall.search(self.user.pk, query, limit=limit, kinds=kinds)

    def recall(self, message: Message) -> list[Hit]:
        """Only the hits that really bear on a message, with superseded words blanked."""
        self._check_owner(message)
        profile = self.profile
        hits = recall.search(
            profile.pk,
            message.text,
            now=profile.local(message.said_at),
            exclude_messages=[message.pk],
            strict=True,
        )
        current = lookups.still_true(profile, hits)
        return [replace(hit, text=hit.text.replace(lookups.OUTDATED, BLANK)) for hit in current]

    def context(self, query: str) -> str:
        """The facts, recall and knowledge for a message, as fenced text for any model."""
        return prompt.context(self.profile, query)

    # The user's rights

    def choose(
        self,
        *,
        enabled: bool | None = None,
        health_consent: bool | None = None,
        time_zone: str | None = None,
    ) -> Profile:
        """Set the switches that are given. Withdrawing consent forgets the health details."""
        return consent.choose(
            self.user.pk, enabled=enabled, health_consent=health_consent, time_zone=time_zone
        )

    def allow_health(self, message: Message) -> None:
        """Consent to health details, starting with those in this message's conversation."""
        consent.allow_health(self._own(Message, message))

    def preview(self, *memories: Target) -> Reach:
        """What `forget` would take: its `facts` and `episodes`, and the others `mentioning` it."""
        return Reach(self.user.pk, [self._target(each) for each in memories])

    def forget(self, memory: Target, *more: Target) -> None:
        """Forget facts, episodes or messages for good. A bare id is a fact's."""
        forgetting.forget(self.user.pk, [self._target(each) for each in (memory, *more)])

    def erase(self) -> None:
        """Erase every fact, episode and conversation. The account and its switches stay."""
        forgetting.erase(self.user.pk)

    def export(self) -> dict[str, Any]:
        """All that is stored about the user, ready for `json.dumps`."""
        return export.as_json(self.user.pk)

    def restore(self, export: Any) -> dict[str, int]:
        """Take in an `export()`, made here or elsewhere. Returns why any of it was left out."""
        return restoring.restore(self.user.pk, export)

    def markdown(self) -> str:
        """The live facts, one to a line, to be edited and given to `apply_markdown`."""
        return markdown.write(self.user.pk)

    def preview_markdown(self, text: str) -> list[Edit]:
        return markdown.edits_in(text, self.profile)

    def apply_markdown(self, text: str, *, source: Source | None = None) -> list[Edit]:
        """A changed line corrects, an added one states, and a removed one ends its fact."""
        return markdown.apply(self.user.pk, text, source=source or Source.client(self.user.pk))

    # A live conversation

    def start(self, *, language: str = "en") -> Conversation:
        return transcripts.start(self.user, language=language)

    def say(
        self, conversation: Conversation, text: str, *, role: str = "user", **fields: Any
    ) -> Message:
        """Store a message, with its secrets taken out. `fields` are those of `Message`."""
        self._check_owner(conversation)
        return transcripts.add_message(conversation, role, text, **fields)

    @embedding.once()
    def prompt(
        self,
        message: Message,
        *,
        model: str,
        persona: str,
        tools: Sequence[Tool] | None = None,
        state: Sequence[str] = (),
        hints: Sequence[str] = (),
    ) -> Prompt:
        """The Messages API request that answers a message, within the token budget.

        `tools` defaults to the memory tools. `state` is the project's own view of the task at
        hand. `hints` names procedures that the project knows to fit.
        """
        self._check_owner(message)
        if isinstance(state, str) or isinstance(hints, str):
            raise ValidationError("`state` and `hints` are lists of strings.")
        health.screen([message])
        conversation = message.conversation
        fitting = procedures.select(message.text, loaded=conversation.procedures, hints=[*hints])
        if fitting != conversation.procedures:
            conversation.procedures = fitting
            Conversation.objects.filter(pk=conversation.pk).update(procedures=fitting)
        definitions = [tool.definition for tool in (self.tools if tools is None else tools)]
        return prompt.build(
            message, model=model, persona=persona, tools=definitions, state=[*state]
        )

    def caller(self, message: Message) -> Caller:
        """What a tool is told of the turn that it works for."""
        self._check_owner(message)
        return Caller(self.user, message.conversation, message, self.profile.local(message.said_at))

    def use_tool(
        self,
        message: Message,
        use: Any,
        *,
        tools: Sequence[Tool] | None = None,
        cards: list[Card] | None = None,
    ) -> Block:
        """Run one of the SDK's `tool_use` blocks, and give its `tool_result` block.

        What the tool has to show the user, such as a saved fact, is added to `cards`.
        """
        tool = next((each for each in tools or self.tools if each.name == use.name), None)
        outcome = attempt(tool, use.input, replace(self.caller(message), began=message.said_at))
        if cards is not None:
            cards += outcome.result.cards
        return {
            "type": "tool_result",
            "tool_use_id": use.id,
            "content": outcome.text if outcome.result.whole else self.offload(outcome.text)[0],
            "is_error": outcome.failed,
        }

    def questions(self, message: Message) -> list[Card]:
        """Cards for a message's reply: consent if it tells of health, or else one open doubt."""
        self._check_owner(message)
        if message.private:
            return []
        if message.withheld:
            return [cards.consent(message)]
        if not Doubt.objects.filter(client=self.user.pk, asked=False, settled=False).exists():
            return []  # Nearly always, and far cheaper to learn than which are still open.
        doubt = self.doubts().filter(asked=False).first()
        is_ours = doubt and Doubt.objects.filter(pk=doubt.pk, asked=False).update(asked=True)
        return [cards.which_holds(doubt)] if doubt and is_ours else []

    def answer(self, reply: Message, card_id: str, choice: str) -> None:
        """The user's press on a card that asks whether to forget, or which fact holds."""
        self._check_owner(reply)
        cards.answer(reply, card_id, choice)

    def offload(self, result: str, *, over: int = offloading.THRESHOLD) -> tuple[str, str]:
        """A tool result as it is; of one `over` that many tokens, a preview and its reference."""
        return offloading.shrink(result, client_id=self.user.pk, over=over)

    def reply(
        self,
        message: Message,
        text: str,
        *,
        into: Message | None = None,
        pending: bool = False,
        prompt: Prompt | None = None,
        tool_calls: Sequence[dict[str, Any]] = (),
        timings: dict[str, int] | None = None,
        **fields: Any,
    ) -> Message:
        """Store the reply to a message, then index both and summarise what leaves the window.

        To write it in steps, pass `pending=True` until the last, and the first one's row as `into`.
        With `prompt`, an explanation is kept for staff. `fields` are those of `Message`.
        """
        self._check_owner(message)
        reply = into or Message(
            conversation=message.conversation, client_id=self.user.pk, role=Message.Role.ASSISTANT
        )
        self._check_owner(reply)
        for name, value in {**fields, "pending": pending}.items():
            setattr(reply, name, value)
        with transaction.atomic(savepoint=False):
            replies.store(message, reply, text, is_screened=prompt is not None)
            if prompt:
                replies.explain(message, reply, prompt, tool_calls, timings or {})
        return reply

    def end(self, conversation: Conversation) -> None:
        """End a conversation and have it extracted. Writing to it opens it again."""
        self._check_owner(conversation)
        transcripts.end(conversation)

    def _moment(self, at: Any) -> datetime | None:
        if at is None:
            return None
        if not isinstance(at, datetime):
            raise ValidationError("`at` must be a datetime.")
        if timezone.is_naive(at):
            at = at.replace(tzinfo=self.profile.local().tzinfo)
        # A date in the future would outrank everything that the client says until then.
        return min(at, timezone.now())

    def _target(self, given: Target) -> Fact | Episode | Message:
        kind = given.kind if isinstance(given, Hit) else type(given).__name__.lower()
        pk: Any = getattr(given, "id", given)
        if kind == "message":
            return self._own(Message, pk)
        return self._own(Episode, pk) if kind == "episode" else self._own(Fact, pk)

    def _own(self, model: type[Row], given: Row | int) -> Row:
        """The row as it is now."""
        pk = given.pk if isinstance(given, model) else given
        row = (
            isinstance(pk, int)
            and model._default_manager.filter(client=self.user.pk, pk=pk).first()
        )
        if not row:
            raise ValidationError(_("There is no such memory."))
        return row

    def _check_owner(self, row: Conversation | Message) -> None:
        if row.client_id != self.user.pk:
            raise ValidationError(_("There is no such conversation."))
