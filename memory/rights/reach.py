"""Works out what a forgetting reaches, by provenance. It changes nothing, so it is the preview too.

1. The targets, with the history behind a live fact.
2. What was made from them: episodes and "latest …" facts that cite the same words.
3. Their words in the transcript, the request to forget, and the clues to their echoes.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property

from django.db.models import Q
from django.utils import translation

from memory.episodes import WORDING
from memory.language import is_small_talk, sentences, subjects
from memory.language.lexicon import pattern
from memory.models import Episode, Fact, Message, Statement
from memory.privacy.blanking import clause_spans, span_of
from memory.privacy.clues import SHARE_OF_WORDS, Clues
from memory.privacy.scrubbing import Scrub
from memory.vocabulary import Prose

Row = Fact | Episode
Citation = Statement | Episode  # A row that quotes a message.


class Reach:
    def __init__(
        self,
        client_id: int,
        targets: Iterable[Row | Message] = (),
        *,
        phrases: Sequence[str] = (),
        request: Message | None = None,
    ) -> None:
        """A message among `targets` goes whole. `phrases` are blanked wherever they stand."""
        self.client_id, self.phrases, self.request = client_id, phrases, request
        self.facts: list[Fact] = []
        self.episodes: list[Episode] = []
        self.statements: list[Statement] = []
        self.emptied_slots: list[dict] = []  # Those of live facts, whose whole past goes.
        targets = list(targets)
        self._whole_messages = [each for each in targets if isinstance(each, Message)]
        for target in targets:
            if isinstance(target, Fact):
                self._add_fact(target, with_history=target.is_live)
            elif isinstance(target, Episode):
                self._add_episode(target)
        self._add_derived()

    @cached_property
    def clues(self) -> Clues:
        clues, held = Clues(self.client_id), self._names_still_held()
        told: list[str] = []
        for each in self.statements:
            kind = each.definition.kind
            if each.value is None:
                continue
            quotes = [each.quote] if self._is_only_mine(each) else []
            if held.isdisjoint((each.subject, name) for name in kind.names(each.value)):
                clues.add_value(kind, each.value, *quotes)
            for quote in quotes:
                clues.add_echo(quote, SHARE_OF_WORDS)
            told += [each.value, *quotes] if isinstance(kind, Prose) else []
        for fact in self.facts:  # As a reply lists it: "Diet: vegan".
            for language in ("en", "ru"):
                with translation.override(language):
                    clues.add_name(f"{fact.label}: {fact.shown}")
        for episode in self.episodes:
            texts = [episode.text, *(version.text for version in episode.versions.all())]
            texts += [episode.quote] if self._is_only_mine(episode) else []
            clues.add_value(WORDING, *texts)
            told += texts
        for text in [*self.phrases, *(each.text for each in self._whole_messages)]:
            clues.add_value(WORDING, text)
        for phrase in self.phrases:
            clues.add_name(phrase.lower())
        for name in {name for text in told for name in subjects.given_names(text)}:
            person = Clues(self.client_id)
            person.add_name(name)
            if not any(person.named_in(_wording(each)) for each in self._others):
                clues.add_name(name)
        return clues

    @cached_property
    def scrub(self) -> Scrub:
        cuts = {message.pk: self._cut(message) for message in self._spans}
        cuts |= {message.pk: set(range(len(message.text))) for message in self._whole_messages}
        if request := self.request and Message.objects.filter(pk=self.request.pk).first():
            cuts[request.pk] = cuts.get(request.pk, set()) | self._cut_of_request(request.text)
        return Scrub(
            self.clues,
            cuts,
            facts={fact.pk: fact.key for fact in self.facts},
            episodes={episode.pk for episode in self.episodes},
            spares_sources=not self.phrases,
            unspared_statements={each.pk for each in [*self.statements, *self.successors]},
        )

    @cached_property
    def neighbours(self) -> list[tuple[Citation, Message]]:
        """The memories that stay, though they quote a message that a forgotten one does."""
        messages = {each.pk: each for each in [*self._spans, *self._whole_messages]}
        said = Statement.objects.filter(message__in=messages).select_related("replaced_by")
        told = Episode.sources.through.objects.filter(message__in=messages)
        return [
            *(
                (each, messages[each.message_id or 0])
                for each in said
                if each not in self.statements
            ),
            *(
                (link.episode, messages[link.message_id])
                for link in told.select_related("episode")
                if link.episode not in self.episodes
            ),
        ]

    @cached_property
    def successors(self) -> list[Statement]:
        """What ended a forgotten value may name it: "I have moved from Perm to Sochi"."""
        found: list[Statement | None] = [each.replaced_by for each in self.statements]
        for fact in self.facts:
            if fact.valid_to:
                found += Statement.objects.filter(**fact.slot, said_at=fact.valid_to)
        return [
            each
            for each in found
            if each and each not in self.statements and not self.clues.named_in(each.shown)
        ]

    @cached_property
    def mentioning(self) -> list[Row]:
        """Other memories that have its words. They stay, unless a person picks them."""
        return [each for each in self._others if self.clues.given_away_by(_wording(each))]

    @property
    def naming(self) -> list[Row]:
        """Those of them that have its very name, and not just a word or a number in common."""
        return [each for each in self._others if self.clues.named_in(_wording(each))]

    def _add_fact(self, fact: Fact, *, with_history: bool) -> None:
        if fact in self.facts:
            return
        said = list(Statement.objects.filter(**fact.slot).select_related("message", "replaced_by"))
        periods = Fact.objects.filter(**fact.slot, valid_from__lte=fact.valid_from)
        identity = fact.definition.kind.identity
        gone = [
            each for each in periods if with_history or identity(each.value) == identity(fact.value)
        ]
        self.facts += [each for each in gone if each not in self.facts]
        if fact.is_live:
            self.emptied_slots.append(fact.slot)

        ids = {each.pk for each in gone}
        for each in said:
            in_time = each.said_at <= (fact.valid_to or each.said_at)
            takes_it_back = (
                each.retracts
                and in_time
                and (with_history or fact.item or each.identity == identity(fact.value))
            )
            if (each.fact_id in ids or takes_it_back) and each not in self.statements:
                self.statements.append(each)
        for retraction in Statement.objects.filter(replaced_by__fact__in=gone):
            ended = Fact.objects.filter(**retraction.slot, valid_to=retraction.said_at).first()
            if ended and with_history:
                self._add_fact(ended, with_history=True)
            elif not ended and retraction not in self.statements:
                self.statements.append(retraction)

    def _add_episode(self, episode: Episode) -> None:
        for each in [episode, *episode.repeats.all()]:
            if each not in self.episodes:
                self.episodes.append(each)

    def _add_derived(self) -> None:
        """Two episodes from one sentence are siblings. One beside a fact retells that fact."""
        of_facts = _spans_of(self.statements)
        for message, span in _spans_of([*self.statements, *self.episodes]).items():
            for episode in message.episodes.all():
                if span_of(episode.quote, message.text) & of_facts.get(message, set()):
                    self._add_episode(episode)
            for each in message.statements.exclude(fact=None):
                if (
                    each.fact
                    and each.definition.rolling
                    and span_of(each.quote, message.text) & span
                ):
                    self._add_fact(each.fact, with_history=False)

    @cached_property
    def _spans(self) -> dict[Message, set[int]]:
        return _spans_of([*self.statements, *self.episodes])

    @cached_property
    def _kept(self) -> dict[int, set[int]]:
        """In each source message, the positions that the neighbours quote."""
        kept: dict[int, set[int]] = defaultdict(set)
        for row, message in self.neighbours:
            if not (isinstance(row, Statement) and row.is_implied):
                kept[message.pk] |= span_of(row.quote, message.text)
        return kept

    def _is_only_mine(self, row: Citation) -> bool:
        return not any(span & self._kept[each.pk] for each, span in _spans_of([row]).items())

    def _cut(self, message: Message) -> set[int]:
        """Words that another memory also quotes go only if they give the value away."""
        span, kept = self._spans[message], self._kept[message.pk]
        cut = span - kept
        for _clause, positions in clause_spans(message.text):
            shared = sorted(positions & span & kept)
            if shared and self.clues.given_away_by(message.text[shared[0] : shared[-1] + 1]):
                cut.update(shared)
        return cut if any(message.text[at].isalnum() for at in cut) else span

    def _cut_of_request(self, text: str) -> set[int]:
        """What it asks to forget, in whatever words, and any clause that gives the value away.

        The asking itself stays, so that the transcript still reads: "Please forget […]".
        """
        asking = pattern("forget_words").search(text) or pattern("removal_words").search(text)
        verb = set(range(*asking.span())) if asking else set()
        cut = _object_of(verb, text) if verb else set()
        for _clause, positions in clause_spans(text):
            if self.clues.given_away_by(_at(positions - cut, text)):
                cut |= positions - verb
        return cut

    def _names_still_held(self) -> set[tuple[str, str]]:
        """A name is not hunted for while another fact of the same person's is that name."""
        live = Fact.objects.filter(client=self.client_id).live()
        others = live.exclude(pk__in=[fact.pk for fact in self.facts])
        return {(f.subject, name) for f in others for name in f.definition.kind.names(f.value)}

    @cached_property
    def _others(self) -> list[Row]:
        own = Q(client=self.client_id)
        facts = Fact.objects.filter(own).exclude(pk__in=[each.pk for each in self.facts])
        told = Episode.objects.filter(own).exclude(pk__in=[each.pk for each in self.episodes])
        return [*facts, *told]


def _spans_of(rows: Iterable[Citation]) -> dict[Message, set[int]]:
    spans: dict[Message, set[int]] = defaultdict(set)
    for row in rows:
        if isinstance(row, Episode):
            sources = list(row.sources.all())
        else:
            sources = [row.message] if row.message and not row.is_implied else []
        for message in sources:
            spans[message] |= span_of(row.quote, message.text)
    return spans


def _object_of(verb: set[int], text: str) -> set[int]:
    """What follows the verb in its clause, or else precedes it, and «…, что я не ем мяса»."""
    clauses = [positions for _clause, positions in clause_spans(text)]
    index = max(n for n, positions in enumerate(clauses) if positions & verb)
    after = {at for at in clauses[index] if at > max(verb)}
    sides = [after, clauses[index] - verb - after]
    found = next((side for side in sides if not is_small_talk(_at(side, text))), set())
    for beside in clauses[index + 1 : index + 2] + clauses[:index][-1:] * (not found):
        both = beside | clauses[index]
        is_one_sentence = len(sentences(text[min(both) : max(both) + 1])) == 1
        if is_one_sentence and pattern("object_openers").match(_at(beside, text)):
            return found | beside
    return found


def _at(positions: set[int], text: str) -> str:
    return "".join(text[at] for at in sorted(positions))


def _wording(row: Row) -> str:
    if isinstance(row, Episode):
        return row.text
    return f"{row.label}: {row.shown}" if row.subject != subjects.SELF else row.shown
