"""Facts as markdown, one to a line, which a person edits and hands back.

A comment at the foot lists each fact's id with a digest of its line. So the file itself says which
lines were changed, added or removed, and an old file cannot undo what has happened since.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from django.core.exceptions import ValidationError
from django.utils import timezone
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from memory import facts, vocabulary
from memory.language import subjects
from memory.language.text import storable
from memory.models import Fact, Profile
from memory.privacy.clues import keyed_hash
from memory.privacy.gate import admit, locked
from memory.privacy.redaction import redact
from memory.sources import Source

LONGEST = 1_000_000  # Characters.
MOST_EDITS = 500
_BULLET = r"(?:[-*+•–—]|\d{1,3}[.)])"
_FACT = re.compile(rf"{_BULLET} ?(?:(?P<subject>[^:]+)\.)?(?P<key>[^.:]+?) ?: ?(?P<value>.*)")
_FOOT = re.compile(r"<!--\s*memory\s+(\w+)\s+(\d{1,20})((?:\s+\d{1,18}:\w+)*)\s*-->")


@dataclass
class Edit:
    """With both `old` and `value` it is a correction. With only `old`, that fact ends."""

    key: vocabulary.Key
    subject: str
    old: Fact | None = None
    value: Any = None
    line: int = 0
    is_outdated: bool = False  # The fact is newer than the file, so it is left alone.

    @property
    def label(self) -> str:
        return self.key.label_for(self.subject)

    @property
    def shown(self) -> str:
        return "" if self.value is None else self.key.kind.show(self.value)


class _Line(NamedTuple):
    number: int
    text: str


@dataclass
class _Foot:
    """What the file held when it was written. Another account's foot says nothing of this one."""

    is_ours: bool = False
    at: float = 0
    digests: dict[int, str] = field(default_factory=dict)

    def is_older_than(self, fact: Fact) -> bool:
        is_newer = fact.pk not in self.digests or fact.confirmed_at.timestamp() > self.at
        return self.is_ours and is_newer


def write(client_id: int) -> str:
    now = int(timezone.now().timestamp() * 10**6) + 1
    live = Fact.objects.filter(client=client_id).live()
    ordered = sorted(live, key=lambda each: (each.subject != subjects.SELF, each.subject))
    lines = {fact.pk: _written(fact) for fact in ordered}
    digests = "".join(f" {pk}:{_digest(client_id, line)}" for pk, line in lines.items())
    title, advice = _("Facts"), _("Keep the next line as it is: it tells what you have changed.")
    return "\n".join(
        [
            f"# {title}\n",
            *lines.values(),
            f"\n<!-- {advice} -->",
            f"<!-- memory {_digest(client_id, '')} {now}{digests} -->\n",
        ]
    )


def edits_in(text: str, profile: Profile) -> list[Edit]:
    """What applying it would do. The error has a message for each bad line."""
    if len(text) > LONGEST:
        raise ValidationError(_("The value is longer than %d characters.") % LONGEST)
    foot, lines = _foot(text, profile.pk), list(_lines(text))
    live = list(Fact.objects.filter(client=profile.pk).live())
    in_file = {_digest(profile.pk, line.text) for line in lines}
    as_they_were = set(foot.digests.values())
    if not foot.is_ours:
        as_they_were = {_digest(profile.pk, _written(fact)) for fact in live}
    new = [line for line in lines if _digest(profile.pk, line.text) not in as_they_were]
    if len(new) > MOST_EDITS:
        raise ValidationError(_("At most %d lines can be changed at once.") % MOST_EDITS)
    removed = [f for f in live if f.pk in foot.digests and foot.digests[f.pk] not in in_file]

    edits = []
    for edit in _stated(new, profile):
        held = [f for f in live if (f.subject, f.key) == (edit.subject, edit.key.name)]
        if same := [fact for fact in held if _is_same(edit, fact.value)]:
            removed = [fact for fact in removed if fact not in same]  # Only respelled.
        else:
            edits.append(edit)
            edit.old = None if edit.key.many else next(iter(held), None)
    for edit in edits:
        # On a list, one line out and one in is a correction. More would be a guess.
        gone = [f for f in removed if (f.subject, f.key) == (edit.subject, edit.key.name)]
        come = [e for e in edits if (e.subject, e.key) == (edit.subject, edit.key)]
        edit.old = gone[0] if len(gone) == len(come) == 1 else edit.old
    corrected = [edit.old for edit in edits]
    edits += [Edit(f.definition, f.subject, f) for f in removed if f not in corrected]
    for edit in edits:
        edit.is_outdated = bool(edit.old and foot.is_older_than(edit.old))
    return edits


def apply(client_id: int, text: str, *, source: Source) -> list[Edit]:
    """All of it, or none."""
    with locked(client_id, rehearsal=lambda profile: edits_in(text, profile)) as profile:
        edits = edits_in(text, profile)
        for edit in (each for each in edits if not each.is_outdated):
            if edit.old and edit.value is None:
                facts.retract(edit.old, source=source)
            elif edit.old:
                facts.correct(edit.old, edit.value, source=source)
            else:
                facts.state(
                    client_id, edit.key.name, edit.value, subject=edit.subject, source=source
                )
    return edits


def has_foot(text: str) -> bool:
    return bool(_FOOT.search(text))


def _written(fact: Fact) -> str:
    name = fact.key if fact.subject == subjects.SELF else f"{fact.subject}.{fact.key}"
    text = " ".join(f"{name}: {fact.definition.kind.to_text(fact.value)}".split())
    return "- " + re.sub(r"[<\[\\]", r"\\\g<0>", text)  # So that no viewer makes a link of it.


def _digest(client_id: int, line: str) -> str:
    """An editor may change the bullet, the spaces and the way in which «й» is encoded."""
    said = re.sub(rf"^{_BULLET}\s*", "", unicodedata.normalize("NFC", line))
    return keyed_hash(client_id, " ".join(said.split()))[:10]


def _foot(text: str, client_id: int) -> _Foot:
    feet = [each for each in _FOOT.finditer(text) if each[1] == _digest(client_id, "")]
    if not feet:
        return _Foot()
    _mark, at, listed = feet[-1].groups()
    pairs = (each.split(":") for each in listed.split())
    return _Foot(True, int(at) / 10**6, {int(pk): digest for pk, digest in pairs})


def _lines(text: str) -> Iterator[_Line]:
    """The items of lists, with the lines that each is wrapped onto, and what is meant as one."""
    item, is_comment = None, False
    for number, raw in enumerate(re.split(r"\r\n?|\n", storable(text).lstrip("\ufeff")), 1):
        line = " ".join(raw.split())
        is_comment = is_comment or line.startswith("<!--")
        is_prose = bool(line) and not (is_comment or re.match(r"#|```|[-*_=]{3,}$|\x1a", line))
        is_comment = is_comment and "-->" not in line
        starts = is_prose and bool(re.match(_BULLET, line) or _names_a_key(line))
        if item and is_prose and not starts and raw[0].isspace():
            item = item._replace(text=f"{item.text} {line}")
            continue
        if item:
            yield item
        item = _Line(number, line) if starts or (item and is_prose) else None
    if item:
        yield item


def _names_a_key(line: str) -> bool:
    """A line that has lost its bullet is an error, and not a fact that was removed."""
    name, colon, _value = line.partition(":")
    return bool(colon) and name.rpartition(".")[2] in {key.name for key in vocabulary.known()}


def _stated(lines: list[_Line], profile: Profile) -> list[Edit]:
    found: dict[tuple[str, str, str], Edit] = {}
    errors = []
    for line in lines:
        try:
            edit = _parsed(line, profile)
            slot = edit.subject, edit.key.name, facts.item_of(edit.key.name, edit.value)
            if not _is_same(earlier := found.setdefault(slot, edit), edit.value):
                raise ValidationError(_("It contradicts line %d.") % earlier.line)
        except ValidationError as error:
            start = Truncator(redact(line.text[:200]).text).chars(40)
            values = {"number": line.number, "start": start, "cause": error.messages[0]}
            errors.append(_("Line %(number)d, “%(start)s”: %(cause)s") % values)
    if errors:
        raise ValidationError(errors)
    return list(found.values())


def _parsed(line: _Line, profile: Profile) -> Edit:
    if not (match := _FACT.fullmatch(re.sub(r"\\([<\[\]\\_*])", r"\1", line.text))):
        raise ValidationError(_("A fact is written as “- key: value”."))
    if not (key := vocabulary.called(match["key"].strip("*` "))):
        raise ValidationError(_("There is no such key. For anything else, use “note”."))
    subject = subjects.canonical(match["subject"] or "")
    if len(subject) > 60:
        raise ValidationError(_("The subject is longer than 60 characters."))
    is_prose = isinstance(key.kind, vocabulary.Prose)
    value = admit(
        profile, key.kind.from_text(match["value"]), sensitive=key.sensitive, prose=is_prose
    )
    return Edit(key, admit(profile, subject, prose=False), value=value, line=line.number)


def _is_same(edit: Edit, value: Any) -> bool:
    return edit.key.kind.identity(edit.value) == edit.key.kind.identity(value)
