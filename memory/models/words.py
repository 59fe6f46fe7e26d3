"""An index of the words in a row, so that forgetting finds a name without reading every row."""

from collections.abc import Iterable

from django.contrib.postgres.search import SearchQuery, SearchVectorField
from django.db.models import F, Func, JSONField, TextField
from django.db.models.functions import Cast

_LONGEST = 30  # Letters of a word that are looked up.
# These are part of the indexes' definitions: a change needs a migration.
_ACCENTED, _PLAIN = "ёЁáàâäãéèêëíïóòôöúüçñ", "еЕaaaaaeeeeiioooouucn"
_JOINERS = "./-_@:<>&+~«»“”„’—–…\u00a0"  # PostgreSQL would read "Perm/Sochi" as one word.


class Words(Func):
    """The `tsvector` of some columns, unstemmed."""

    arg_joiner = " || ' ' || "
    template = (
        r"to_tsvector('simple', translate(replace(left(%(expressions)s, 200000), '\n', ' '), "
        f"'{_ACCENTED}{_JOINERS}', '{_PLAIN}{' ' * len(_JOINERS)}'))"
    )
    output_field = SearchVectorField()


class JsonPath(Func):
    """All that a JSON path finds in a column, as an array."""

    template = "jsonb_path_query_array(%(expressions)s, '%(path)s')"
    output_field = JSONField()


MESSAGE_WORDS = Words(F("text"), F("digest"), Cast("cards", TextField()))
CITED_FACTS = JsonPath("cards", path="$.**.fact_id")
CITED_EPISODES = JsonPath("cards", path="$.**.episode_id")
USED_FACTS = JsonPath("tool_calls", path="$.**.fact_id")
EXPLANATION_WORDS = Words(
    Cast(JsonPath("sections", path="$[*] ? (@.personal == true).items[*].text"), TextField()),
    Cast("tool_calls", TextField()),
)


def any_of(groups: Iterable[Iterable[str]]) -> SearchQuery:
    """Matches a row that has every word of some group, in any ending."""
    either = " | ".join(f"({' & '.join(map(_any_form, group))})" for group in groups)
    return SearchQuery(either, config="simple", search_type="raw")


def beginnings(word: str) -> set[str]:
    """How a word starts in every inflection. A database in the C locale folds no Cyrillic case."""
    start = (word if word.isascii() else word[: max(3, len(word) - 3)])[:_LONGEST]
    return {start.lower(), start.capitalize(), start.upper()}


def _any_form(word: str) -> str:
    ending = "" if word.isascii() and len(word) <= _LONGEST else ":*"
    plain = word.lower().translate(str.maketrans(_ACCENTED, _PLAIN))
    return f"({' | '.join(f'{start}{ending}' for start in sorted(beginnings(plain)))})"
