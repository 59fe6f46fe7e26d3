"""The front door: one client's memory, as one object."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import date, datetime
from typing import Any, TypeVar

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from memory import episodes, facts, offloading, procedures, recall, replies, transcripts
from memory.context import lookups, prompt
from memory.context.prompt import Block, Prompt
from memory.language.subjects import SELF
from memory.models import Conversation, Episode, Fact, Message, Profile, Statement
from memory.models.facts import FactQuerySet
from memory.recall import Hit
from memory.rights import consent, export, forgetting
from memory.sources import Source
from memory.tools import TOOLS, Caller, Card, Tool, attempt
from memory.transcripts import Line

__all__ = ["Line", "Memory", "Prompt", "Source"]

Row = TypeVar("Row", Fact, Episode, Statement, Message)


class Memory:
    """What is remembered of one user. It holds no state, so make one wherever it is needed.

    A refusal is Django's `ValidationError`, with the cause. Another user's row is refused like one
    that does not exist. Each method does its own locking.
    """

    tools = TOOLS

    def __init__(self, user: Any) -> None:
        if user.pk is None:
            raise ValueError("Memory needs a user who has been saved.")
        self.user = user

    # Storing

    def add(
        self,
        messages: Iterable[Mapping[str, str]],
        *,
        at: datetime | None = None,
        extract: bool = True,
    ) -> Conversation:
        """Store `[{"role", "text"}]` as a finished conversation, to be indexed and extracted.

        A message may also have a `speaker` and a `ref`. With `extract=False` the conversation is
        indexed before this returns, and no model reads it.
        """
        lines = transcripts.lines_of(messages)
        if at and timezone.is_naive(at):
            at = at.replace(tzinfo=self.profile.local().tzinfo)
        # A date in the future would outrank everything that the client says until then.
        started_at = min(at or timezone.now(), timezone.now())
        return transcripts.import_conversation(
            self.user, started_at=started_at, lines=lines, extract=extract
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
        """State a fact, on the user's own word unless `source` says otherwise."""
        source = source or Source.client(self.user.pk)
        if replaces is None:
            fact = facts.record(self.user.pk, key, value, source=source, subject=subject, text=text)
        else:
            fact = facts.correct(self._own(Fact, replaces), value, source=source, text=text)
        if fact is None:
            raise ValidationError(_("This may not be kept, or has since been forgotten."))
        return fact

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

    def undo(self, statement: Statement | int) -> None:
        """Take back one statement, such as a fact's `source`, so that the earlier value returns."""
        facts.undo(self._own(Statement, statement))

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
        return Episode.objects.filter(client=self.user.pk)

    def search(
        self, query: str, *, limit: int = 10, kinds: Collection[str] | None = None
    ) -> list[Hit]:
        """The best hits among `kinds`: "message", "episode" and "fact", however weak they are."""
        return recall.search(self.user.pk, query, limit=limit, kinds=kinds)

    def recall(self, message: Message) -> list[Hit]:
        """Only the hits that really bear on a message, with superseded words blanked."""
        profile = self.profile
        hits = recall.search(
            profile.pk,
            message.text,
            now=profile.local(message.said_at),
            exclude_messages=[message.pk],
            strict=True,
        )
        return lookups.still_true(profile, hits)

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
        """Consent to health details, starting with those in this message."""
        consent.allow_health(self._own(Message, message))

    def forget(self, memory: Fact | Episode | Hit | int) -> None:
        """Forget a fact or an episode for good. A bare id is a fact's."""
        if isinstance(memory, Hit):
            if memory.kind == "message":
                forgetting.forget_words(self.user.pk, [self._own(Message, memory.id).text])
                return
            memory = (
                self._own(Fact, memory.id)
                if memory.kind == "fact"
                else self._own(Episode, memory.id)
            )
        if isinstance(memory, Episode):
            forgetting.forget_episode(self._own(Episode, memory))
        else:
            forgetting.forget_fact(self._own(Fact, memory))

    def erase(self) -> None:
        """Erase every fact, episode and conversation. The account and its switches stay."""
        forgetting.erase(self.user.pk)

    def export(self) -> dict[str, Any]:
        """All that is stored about the user, ready for `json.dumps`."""
        return export.as_json(self.user.pk)

    # A live conversation

    def start(self, *, language: str = "en") -> Conversation:
        return transcripts.start(self.user, language=language)

    def say(
        self, conversation: Conversation, text: str, *, role: str = "user", **fields: Any
    ) -> Message:
        """Store a message, with its secrets taken out. `fields` are those of `Message`."""
        self._check_owner(conversation)
        return transcripts.add_message(conversation, role, text, **fields)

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
        outcome = attempt(tool, use.input, self.caller(message))
        if cards is not None:
            cards += outcome.result.cards
        return {
            "type": "tool_result",
            "tool_use_id": use.id,
            "content": self.offload(outcome.text)[0],
            "is_error": outcome.failed,
        }

    def offload(self, result: str) -> tuple[str, str]:
        """A small tool result as it is; of a large one, a preview and its reference."""
        return offloading.shrink(result, client_id=self.user.pk)

    @transaction.atomic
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
        replies.store(message, reply, text)
        if prompt:
            replies.explain(message, reply, prompt, tool_calls, timings or {})
        return reply

    def end(self, conversation: Conversation) -> None:
        """End a conversation and have it extracted. Writing to it opens it again."""
        self._check_owner(conversation)
        transcripts.end(conversation)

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
