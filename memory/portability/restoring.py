"""Takes an export into an account, through the checks that everything else passes.

Facts are replayed from the export's statements, so their history comes with them. Whatever is
already there is known by its time, so a second import adds nothing.
"""

from collections import Counter
from datetime import UTC, date, datetime, timedelta
from typing import Annotated, Any, Literal

import pydantic
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from pydantic import AfterValidator, AwareDatetime, BaseModel, Field

from memory import episodes, facts, recall, transcripts, vocabulary
from memory.extraction import schedule
from memory.language import subjects
from memory.language.text import storable
from memory.models import Conversation, Episode, Fact, Message, Profile, Statement
from memory.privacy.blanking import BLANK
from memory.privacy.gate import Refused, admit, clean_wording, locked
from memory.privacy.redaction import redact
from memory.privacy.tombstones import Forgotten
from memory.sources import Source

MOST_MEMORIES, MOST_MESSAGES = 5000, 50_000
EARLIEST, LATEST = datetime(1900, 1, 1, tzinfo=UTC), datetime(3000, 1, 1, tzinfo=UTC)
PRECISION = timedelta(milliseconds=1)  # Of an export's times.


def _past(moment: datetime) -> datetime:
    if not EARLIEST < moment < timezone.now() + timedelta(minutes=5):
        raise ValueError("It must be between 1900 and now.")
    return moment


Past = Annotated[AwareDatetime, AfterValidator(_past)]
Text = Annotated[str, Field(max_length=70_000), AfterValidator(storable)]
Label = Annotated[str, Field(max_length=100), AfterValidator(storable)]
Importance = Annotated[int, Field(ge=1, le=10)]


class SavedMessage(BaseModel):
    id: int
    role: Literal["user", "assistant"]
    text: Text
    said_at: Past
    speaker: Label = ""
    ref: Label = ""
    pending: bool = False
    private: bool = False
    undone: list[Text] = Field([], max_length=100)


class SavedConversation(BaseModel):
    started_at: Past
    language: Literal["en", "ru"] = "en"
    summary: Text = ""
    messages: list[SavedMessage]


class SavedStatement(BaseModel):
    id: int
    subject: Label
    key: Label
    value: Any
    said_at: Past
    retracts: bool = False
    text: Text = ""
    quote: Text = ""
    importance: Importance = 5
    expires_at: Annotated[AwareDatetime, Field(gt=EARLIEST, lt=LATEST)] | None = None
    message_id: int | None = None
    replaced_by_id: int | None = None


class SavedVersion(BaseModel):
    episode_id: int
    text: Text
    replaced_at: Past
    importance: Importance = 5
    happened_on: date | None = None


class SavedEpisode(BaseModel):
    id: int
    text: Text
    said_at: Past
    quote: Text = ""
    kind: str = Statement.Kind.SAID
    importance: Importance = 5
    happened_on: date | None = None
    merged_into_id: int | None = None
    unmergeable: bool = False


class Export(BaseModel):
    """What is read of one. The switches are not: consent is given by a press, and not by a file."""

    statements: list[SavedStatement] = Field(max_length=MOST_MEMORIES)
    episodes: list[SavedEpisode] = Field(max_length=MOST_MEMORIES)
    episode_versions: list[SavedVersion] = Field([], max_length=MOST_MEMORIES)
    conversations: list[SavedConversation] = Field([], max_length=MOST_MEMORIES)


def restore(client_id: int, export: Any) -> Counter[str]:
    """Returns why anything was left out, with how many times."""
    try:
        saved = Export.model_validate(export)
    except pydantic.ValidationError as error:
        first = error.errors()[0]
        cause = f"{'.'.join(map(str, first['loc']))}: {first['msg']}".lstrip(": ")
        raise ValidationError(_("This is not an export of a memory (%s).") % cause) from None
    if sum(len(each.messages) for each in saved.conversations) > MOST_MESSAGES:
        raise ValidationError(_("An export may have at most %d messages.") % MOST_MESSAGES)
    admit(Profile.objects.of(client_id), None)
    restoring = _Restoring(client_id)
    restoring.conversations(saved.conversations)
    with recall.afterwards():
        restoring.statements(saved.statements)
        restoring.episodes(saved.episodes, saved.episode_versions)
    return restoring.left_out


class _Restoring:
    def __init__(self, client_id: int) -> None:
        self.client_id = client_id
        self.messages: dict[int | None, Message] = {}  # By their ids in the export.
        self.left_out: Counter[str] = Counter()

    def conversations(self, saved: list[SavedConversation]) -> None:
        """They are indexed in the background, and not extracted again."""
        taken: list[int] = []
        for each in saved:
            if not (said := [message for message in each.messages if not message.pending]):
                continue
            with locked(self.client_id, each.summary) as profile:
                conversation = self._conversation(each, said[0], taken, profile)
                taken.append(conversation.pk)
                rows = list(conversation.messages.filter(pending=False))
                if new := said[len(rows) :]:
                    rows += self._add_messages(conversation, new, profile)
                self.messages |= {m.id: row for m, row in zip(said, rows, strict=False)}

    def statements(self, saved: list[SavedStatement]) -> None:
        stored: dict[int | None, Statement] = {}
        for each in sorted(saved, key=lambda statement: (statement.said_at, statement.id)):
            try:
                with locked(self.client_id, each.quote, each.text):
                    stored[each.id] = self._statement(each)
            except ValidationError as error:
                self.left_out[error.messages[0]] += 1
        self._count_outdone(list(stored.values()))
        for each in saved:
            if each.id in stored and (later := stored.get(each.replaced_by_id)):
                Statement.objects.filter(pk=stored[each.id].pk).update(replaced_by=later)

    def _count_outdone(self, stored: list[Statement]) -> None:
        """A value of the file's that is in the history at once, since the account has a newer."""
        latest = {(each.subject, each.key): each for each in stored if not each.definition.many}
        for fact in Fact.objects.filter(client=self.client_id).live().exclude(source__in=stored):
            last = latest.get((fact.subject, fact.key))
            if last and not last.retracts and last.value != fact.value:
                self.left_out[_("%s: the value here is newer, so it stays.") % fact.label] += 1

    def episodes(self, saved: list[SavedEpisode], versions: list[SavedVersion]) -> None:
        stored: dict[int | None, Episode] = {}
        new = []
        for each in saved:
            earlier = [version for version in versions if version.episode_id == each.id]
            try:
                with locked(self.client_id, each.text) as profile:
                    known = self._known_episode(each, earlier)
                    stored[each.id] = known or self._add_episode(each, earlier, profile)
                new += [] if known else [each]
            except ValidationError as error:
                self.left_out[error.messages[0]] += 1
        for each in new:
            best = stored.get(each.merged_into_id)
            if best and best != stored[each.id] and not best.merged_into_id:
                episodes.merge(stored[each.id], into=best)
                stored[each.id].merged_into = best

    def _conversation(
        self, saved: SavedConversation, first: SavedMessage, taken: list[int], profile: Profile
    ) -> Conversation:
        alike = _at(Conversation.objects.filter(client=profile.pk), "started_at", saved.started_at)
        for each in alike.exclude(pk__in=taken).order_by("pk"):
            opening = each.messages.first()
            if opening and (opening.text == redact(first.text).text or BLANK in opening.text):
                return each
        forgotten = Forgotten(profile.pk, saved.started_at)
        return Conversation.objects.create(
            client_id=profile.pk,
            imported=True,
            status=Conversation.Status.REMEMBERED,
            started_at=saved.started_at,
            language=saved.language,
            summary=clean_wording(profile, forgotten.blank_echoes(saved.summary)),
        )

    def _add_messages(
        self, conversation: Conversation, saved: list[SavedMessage], profile: Profile
    ) -> list[Message]:
        forgotten = Forgotten(profile.pk, conversation.started_at)
        rows: list[Message] = []
        for each in saved:
            fields = each.model_dump(include={"role", "said_at", "speaker", "ref", "private"})
            row = Message(conversation=conversation, client_id=profile.pk, **fields)
            if rows and row.said_at <= rows[-1].said_at < row.said_at + PRECISION:
                row.said_at = rows[-1].said_at + timedelta(microseconds=1)  # Later words win.
            transcripts.set_text(row, each.text, profile, question=rows[-1].text if rows else "")
            row.text = forgotten.blank_names(row.text)
            row.undone = [quote for quote in each.undone if quote in row.text]
            rows.append(row)
        Message.objects.bulk_create(rows)
        Conversation.objects.filter(pk=conversation.pk).update(
            extracted_to=rows[-1].pk, active_at=rows[-1].said_at
        )
        schedule.request_screening(conversation)
        return rows

    def _source(self, at: datetime, message: Message | None, quote: str) -> Source:
        """A file cannot speak for staff. What has no message is on its bringer's word."""
        if message and message.role == Message.Role.USER:
            at = message.said_at if at <= message.said_at < at + PRECISION else at
            return Source(Statement.Kind.SAID, at, message, quote)
        return Source(Statement.Kind.CLIENT, at, author_id=self.client_id)

    def _statement(self, saved: SavedStatement) -> Statement:
        kind, subject = vocabulary.require(saved.key).kind, subjects.canonical(saved.subject)
        value = saved.value if saved.value is None else kind.clean(saved.value)
        slot = {"client": self.client_id, "subject": subject, "key": saved.key}
        for each in _at(
            Statement.objects.filter(**slot, retracts=saved.retracts), "said_at", saved.said_at
        ):
            kept = redact(value).text if isinstance(value, str) else value
            if each.value == kept:
                return each
        return facts.state(
            self.client_id,
            saved.key,
            value,
            source=self._source(saved.said_at, self.messages.get(saved.message_id), saved.quote),
            subject=subject,
            **saved.model_dump(include={"text", "importance", "expires_at", "retracts"}),
        )

    def _known_episode(self, saved: SavedEpisode, earlier: list[SavedVersion]) -> Episode | None:
        """Either side may have corrected it since."""
        texts = {redact(text).text for text in [saved.text, *(each.text for each in earlier)]}
        for each in _at(Episode.objects.filter(client=self.client_id), "said_at", saved.said_at):
            own = [each.text, *each.versions.values_list("text", flat=True)]
            if texts & set(own) or BLANK in each.text:
                return each
        return None

    def _add_episode(
        self, saved: SavedEpisode, earlier: list[SavedVersion], profile: Profile
    ) -> Episode:
        quoted = (
            message
            for message in self.messages.values()
            if abs(message.said_at - saved.said_at) < PRECISION and saved.quote in message.text
        )
        source = self._source(
            saved.said_at, next(quoted, None) if saved.quote else None, saved.quote
        )
        forgotten = Forgotten(profile.pk, saved.said_at)
        details = saved.model_dump(include={"importance", "happened_on"})
        is_forgotten = forgotten.blank_echoes(admit(profile, saved.text)) != redact(saved.text).text
        if is_forgotten or not (
            episode := episodes.add(profile.pk, saved.text, source=source, **details)
        ):
            raise Refused(_("This has since been forgotten or undone."))
        for version in earlier:
            episode.versions.create(
                text=clean_wording(profile, forgotten.blank_echoes(version.text)),
                kind=source.kind,
                **version.model_dump(include={"importance", "happened_on", "replaced_at"}),
            )
        is_corrected = earlier and saved.kind != Statement.Kind.SAID
        episode.kind = Statement.Kind.CLIENT if is_corrected else source.kind
        episode.unmergeable = saved.unmergeable
        episode.save(update_fields=["kind", "unmergeable"])
        return episode


def _at(rows: QuerySet[Any], field: str, moment: datetime) -> QuerySet[Any]:
    return rows.filter(**{f"{field}__gte": moment, f"{field}__lt": moment + PRECISION})
