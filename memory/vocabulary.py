"""The keys that a fact may have. A project lists its own in `MEMORY["VOCABULARY"]`."""

import json
import math
from dataclasses import dataclass, field
from typing import Any

from django import forms
from django.core import checks
from django.core.exceptions import ValidationError
from django.utils import translation
from django.utils.module_loading import import_string
from django.utils.text import capfirst
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from memory.conf import options
from memory.language import subjects
from memory.language.text import roots, storable, words


def translations(label: StrOrPromise) -> list[str]:
    """A label in English and in Russian."""
    found = []
    for language in ("en", "ru"):
        with translation.override(language):
            found.append(str(label))
    return found


class Kind:
    """A type of value: how it is checked, shown, typed into a form and put into words."""

    hint = ""  # Tells the model how to write a value that is not plain text.
    literal = True  # Whoever states the value says its very words, as with a name or a number.

    @property
    def example(self) -> str:
        """Tells a person what `from_text` takes."""
        return self.hint.replace("|", " | ")

    def clean(self, raw: Any) -> Any:
        raise NotImplementedError

    def show(self, value: Any) -> str:
        return str(value)

    def to_text(self, value: Any) -> str:
        """On one line, for a person to edit. It is the same in every language."""
        return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)

    def from_text(self, text: str) -> Any:
        return self.clean(text)

    def identity(self, value: Any) -> str:
        """Equal for two spellings of one value."""
        text = json.dumps(value, sort_keys=True, ensure_ascii=False)
        return " ".join(words(text)) or text

    def phrases(self, value: Any) -> list[str]:
        """The words by which a text would give the value away."""
        return [str(value)]

    def names(self, value: Any) -> list[str]:
        """The names that are distinctive enough to be forgotten wherever they are mentioned.

        One word with a capital is matched only with it, and a code in capitals only in capitals.
        """
        return []

    def mentioned(self, value: Any, text: str) -> bool:
        said = set(roots(text))
        wanted = (set(roots(phrase)) for phrase in self.phrases(value))
        share = 1 / 3 if self.literal else 1  # A long name gets shortened; "first class" does not.
        return any(each and len(each & said) >= math.ceil(share * len(each)) for each in wanted)

    def fields(self) -> dict[str, forms.Field]:
        raise NotImplementedError

    def to_form(self, value: Any) -> dict[str, Any]:
        return {"value": value}

    def from_form(self, data: dict[str, Any]) -> Any:
        return data["value"]


@dataclass(frozen=True)
class Text(Kind):
    limit: int = 120

    def clean(self, raw: Any) -> str:
        text = " ".join(storable(raw).split()) if isinstance(raw, str) else ""
        if not text:
            raise ValidationError(gettext("The value must be some text."))
        if len(text) > self.limit:
            raise ValidationError(gettext("The value is longer than %d characters.") % self.limit)
        return text

    def names(self, value: str) -> list[str]:
        is_number = len(value) > 5 and any(map(str.isdigit, value))
        return [value] if is_number or value != value.lower() else []

    def fields(self) -> dict[str, forms.Field]:
        return {"value": forms.CharField(label=_("Value"), max_length=self.limit)}


@dataclass(frozen=True)
class Prose(Text):
    """Free text, stored as it is given."""

    limit: int = 500

    def names(self, value: str) -> list[str]:
        return []


@dataclass(frozen=True)
class Choice(Kind):
    labels: dict[str, StrOrPromise]
    wordings: dict[str, str] = field(default_factory=dict)  # Comma-separated, for each choice.
    literal = False

    @property
    def hint(self) -> str:  # type: ignore[override]
        return "|".join(self.labels)

    def clean(self, raw: Any) -> str:
        choice = str(raw).strip().casefold().replace(" ", "_").replace("-", "_")
        if not isinstance(raw, str) or choice not in self.labels:
            raise ValidationError(gettext("The value must be one of: %s.") % ", ".join(self.labels))
        return choice

    def from_text(self, text: str) -> str:
        named = (
            value
            for value, label in self.labels.items()
            if words(text) in map(words, [*translations(label), *self.phrases(value)])
        )
        return self.clean(text if text in self.labels else next(named, text))

    def show(self, value: str) -> str:
        return str(self.labels.get(value, value))

    def phrases(self, value: str) -> list[str]:
        return self.wordings.get(value, value).split(",")

    def fields(self) -> dict[str, forms.Field]:
        return {"value": forms.ChoiceField(label=_("Value"), choices=list(self.labels.items()))}


@dataclass(frozen=True)
class Flag(Kind):
    yes: StrOrPromise
    no: StrOrPromise
    wordings: str  # Comma-separated words for the subject, whichever way it is decided.
    hint = "true|false"
    literal = False

    def clean(self, raw: Any) -> bool:
        answer = str(raw).strip().casefold()
        if answer not in {"true", "false"}:
            raise ValidationError(gettext("The value must be true or false."))
        return answer == "true"

    def from_text(self, text: str) -> bool:
        answers = {"yes": True, "да": True, "no": False, "нет": False}
        return self.clean(answers.get(text.casefold(), text))

    def show(self, value: bool) -> str:
        return str(self.yes if value else self.no)

    def phrases(self, value: bool) -> list[str]:
        return self.wordings.split(",")

    def fields(self) -> dict[str, forms.Field]:
        choices = [("True", self.yes), ("False", self.no)]
        return {"value": forms.ChoiceField(label=_("Value"), choices=choices)}


@dataclass(frozen=True)
class Key:
    name: str
    label: StrOrPromise
    kind: Kind
    about: str = ""  # Tells the model when the key applies, if its name does not.
    importance: int = 5
    many: bool = False  # A list, where the others hold one value at a time.
    sensitive: bool = False  # Kept only with the client's consent to health details.
    opposite: str = ""  # A list that the same item cannot also be on.
    rolling: bool = False  # "The latest …": a new value does not make the old one untrue.
    # The client may judge it without naming it, if it was named before: "How was X?" "Awful."
    by_reference: bool = False

    def label_for(self, subject: str) -> str:
        if subject == subjects.SELF:
            return str(self.label)
        return f"{self.label} ({subjects.LABELS.get(subject) or capfirst(subject)})"


NOTE = Key("note", _("Note"), Prose(), "any other lasting wish or plan", many=True)
HEALTH = Key("health", _("Health"), Prose(), importance=9, many=True, sensitive=True)
MINIMAL = [Key("name", _("Name"), Text(), importance=8), NOTE, HEALTH]


def check(**kwargs: Any) -> list[checks.Error]:
    """For `manage.py check`: the settings name things that exist, of the right sort."""
    try:
        keys = known()
        if options().EXTRACTOR:
            import_string(options().EXTRACTOR)
    except (ImportError, TypeError) as error:
        return [checks.Error(f"The MEMORY setting is wrong: {error}", id="memory.E001")]
    if not all(isinstance(key, Key) and isinstance(key.kind, Kind) for key in keys):
        problem = 'The vocabulary must be a list like [Key("city", "City", Text())].'
    elif len({key.name for key in keys}) < len(keys):
        problem = "Two keys of the vocabulary have the same name."
    else:
        return []
    return [checks.Error(problem, id="memory.E002")]


def known() -> list[Key]:
    return import_string(options().VOCABULARY)


def lookup(name: str) -> Key:
    """For reading: a stored fact still opens after its key has left the vocabulary."""
    return next((key for key in known() if key.name == name), None) or Key(name, name, Prose())


def require(name: str) -> Key:
    keys = {key.name: key for key in known()}
    if name not in keys:
        raise ValidationError(gettext("Unknown key. The keys are: %s.") % ", ".join(keys))
    return keys[name]


def called(name: str) -> Key | None:
    """The key that a person means, by its label in either language or by its name."""
    name = name.casefold()
    labelled = (key for key in known() if name in map(str.casefold, translations(key.label)))
    named = (key for key in known() if key.name == name.replace(" ", "_"))
    return next(labelled, None) or next(named, None)


def guide() -> str:
    """The vocabulary, as the model is told it."""
    return "\n".join(
        f"{key.name}{'[]' if key.many else ''}{key.kind.hint and ': '}{key.kind.hint}"
        + (f" ({key.about})" if key.about else "")
        for key in known()
    )
