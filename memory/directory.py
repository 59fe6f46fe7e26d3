"""Staff's search across all clients: by name, and by the words of whatever is remembered.

It reads the recall index, so what is forgotten, private or withheld cannot be found.
"""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from django.db.models import F, Q, QuerySet
from django.utils.translation import gettext as _

from memory import vocabulary
from memory.language import keywords
from memory.language.lexemes import content_words, root
from memory.language.subjects import SELF
from memory.language.text import words
from memory.models import Entry, Fact, Profile, StaffNote, name_of

MOST_WORDS = 8
AROUND = 6  # Words of an excerpt on each side of the match.


@dataclass
class Term:
    """One thing that a client must match: any of these spellings, or be among those ids."""

    spellings: list[str]
    ids: list[QuerySet[Any, Any]] = field(default_factory=list)
    facts: Q | None = None  # The facts that it names, however their text is worded.

    @cached_property
    def keys(self) -> list[list[frozenset[int]]]:
        """For each word of each spelling."""
        phrases = (content_words(each) or words(each) for each in self.spellings)
        return [[keywords.sought(word) for word in phrase] for phrase in phrases if phrase]

    @property
    def in_keywords(self) -> Q:
        phrases = [Q(*(Q(keywords__overlap=sorted(k)) for k in phrase)) for phrase in self.keys]
        return Q(*phrases, _connector=Q.OR) if phrases else Q(pk__in=[])

    def marks(self, word: str) -> bool:
        own = {key for each in words(word) for key in keywords.of_word(each)}
        return any(own & keys for phrase in self.keys for keys in phrase)


class Excerpt(NamedTuple):
    where: str
    pieces: list[tuple[str, bool]]  # Its text, each piece with whether it matches.
    message: Any = None


def index_name(user: Any) -> None:
    email = getattr(user, user.get_email_field_name(), "") or ""
    text = f"{name_of(user)} {user.get_username()} {email}"
    Profile.objects.filter(pk=user.pk).update(keywords=keywords.stored(text))


def terms_in(query: str, *, or_any_word: bool = True) -> list[Term]:
    """A term for each word, with the vocabulary's other words for it: «веган» is "vegan".

    Words such as "from" are passed over, unless there are no others and `or_any_word` is set.
    """
    said = (content_words(query) or words(query if or_any_word else ""))[:MOST_WORDS]
    terms = {root(word): Term([word]) for word in said}
    for key, value, wordings in _wordings():
        for named in {root(each[0]) for each in map(words, wordings) if len(each) == 1}:
            if term := terms.get(named):
                term.spellings += wordings
                if isinstance(key.kind, vocabulary.Choice):
                    term.facts = (term.facts or Q()) | Q(key=key.name, value=value)
    return list(terms.values())


def matching(terms: Iterable[Term]) -> Q:
    """Of profiles: those that match every term, each in any place."""
    return Q(*(Q(pk__in=_clients(term)) for term in terms))


def holding(key: vocabulary.Key, value: Any) -> QuerySet[Any, Any]:
    """The ids of the clients of whom this is true, however each spelled it."""
    own = Fact.objects.live().filter(key=key.name, subject=SELF).order_by()
    wanted = key.kind.identity(key.kind.clean(value))
    spellings = own.values_list("value", flat=True).distinct()
    same = [Q(value=each) for each in spellings if key.kind.identity(each) == wanted]
    return (own.filter(Q(*same, _connector=Q.OR)) if same else own.none()).values("client")


def excerpts(client_ids: Collection[Any], terms: list[Term]) -> dict[Any, list[Excerpt]]:
    """For each client, one place where each term was found."""
    found: dict[Any, list[Excerpt]] = {pk: [] for pk in client_ids}
    for term in terms:
        shown = {pk for pk in found if any(_shows(each, term) for each in found[pk])}
        for pk, where, text, message in _places(term, set(found) - shown):
            if pk not in shown:
                shown.add(pk)
                found[pk].append(Excerpt(where, _marked(text, term, terms), message))
    return found


def _wordings() -> Iterator[tuple[vocabulary.Key, Any, list[str]]]:
    for key in vocabulary.known():
        if isinstance(key.kind, vocabulary.Flag):
            yield key, True, key.kind.phrases(True)
        for value, label in (
            key.kind.labels.items() if isinstance(key.kind, vocabulary.Choice) else ()
        ):
            labels = vocabulary.translations(label)
            yield key, value, list(dict.fromkeys([*key.kind.phrases(value), *labels]))


def _clients(term: Term) -> QuerySet[Any, Any]:
    places: list[QuerySet[Any]] = [Entry.objects.all(), StaffNote.objects.all()]
    ids = [each.filter(term.in_keywords).values("client") for each in places] + term.ids
    if term.facts:
        ids.append(Fact.objects.live().filter(term.facts).values("client"))
    named = Profile.objects.filter(term.in_keywords).values("client")
    return named.union(*(each.order_by() for each in ids), all=True)


def _places(term: Term, clients: set[Any]) -> Iterator[tuple[Any, str, str, Any]]:
    """The best first: a client's id, what the place is called, its text, and its message."""
    for own in Fact.objects.live().filter(term.facts, client__in=clients) if term.facts else ():
        yield own.client_id, own.label, own.shown, None
    entries = Entry.objects.filter(term.in_keywords, client__in=clients).only(
        "client", "fact", "episode", "message"
    )
    best = entries.order_by("client", F("phrases").desc(), "fact", "episode", "-message")
    for entry in best.distinct("client").prefetch_related("fact", "episode", "message"):
        if fact := entry.fact:
            text = fact.shown if any(map(term.marks, words(fact.shown))) else fact.recall_text
            yield entry.client_id, fact.label, text.removeprefix(f"{fact.label}: "), None
        elif entry.episode:
            yield entry.client_id, _("Episode"), entry.episode.text, None
        elif entry.message:
            yield entry.client_id, _("Said"), entry.message.recall_text, entry.message
    for note in StaffNote.objects.filter(term.in_keywords, client__in=clients):
        yield note.client_id, _("Staff-only note"), note.text, None


def _shows(excerpt: Excerpt, term: Term) -> bool:
    return any(is_match and term.marks(piece) for piece, is_match in excerpt.pieces)


def _marked(text: str, term: Term, terms: list[Term]) -> list[tuple[str, bool]]:
    pieces = re.split(r"([^\W_]+)", text)  # Every second one is a word.
    first = next((at for at in range(1, len(pieces), 2) if term.marks(pieces[at])), 1)
    start, end = max(first - 2 * AROUND, 0), first + 2 * AROUND + 2
    shown = [(piece, any(each.marks(piece) for each in terms)) for piece in pieces[start:end]]
    return [("…", False)] * bool(start) + shown + [("…", False)] * (end < len(pieces))
