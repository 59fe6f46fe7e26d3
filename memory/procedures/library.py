"""The procedures as they stand: the project's files, and over them the edits of staff.

Both are read on every turn, so an edit applies at once, on every machine.
"""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from memory.conf import options
from memory.files import BadFile, decode, front_matter
from memory.language.text import stems, storable
from memory.models import ProcedureVersion


@dataclass(frozen=True)
class Procedure:
    name: str
    title: str
    body: str
    when: str = ""  # One line for the index. A file without it is not offered to the agent.
    triggers: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()  # Procedures that it gives way to.
    error: str = ""

    def triggered_by(self, text: str) -> bool:
        said = f" {' '.join(stems(text))} "
        return any(phrase in said for phrase in self._phrases)

    @cached_property
    def _phrases(self) -> list[str]:
        return [f" {' '.join(stems(trigger))} " for trigger in self.triggers]


def read_all() -> dict[str, Procedure]:
    found = {name: _read(path) for name, path in files().items()}
    found |= {name: parse(name, text) for name, text in edits().items()}
    return dict(sorted(found.items()))


def offered() -> dict[str, Procedure]:
    return {name: procedure for name, procedure in read_all().items() if procedure.when}


def source(name: str) -> str:
    """A procedure's whole text, with its header. It is empty if there is none."""
    return edits().get(name) or shipped(name)


def shipped(name: str) -> str:
    """The text of the file. Raises `BadFile` or `OSError` if it cannot be read."""
    path = files().get(name)
    return _text(path.read_bytes()) if path else ""


def read_file(name: str) -> Procedure | None:
    path = files().get(name)
    return _read(path) if path else None


def files() -> dict[str, Path]:
    paths = (path for folder in options().PROCEDURES for path in folder.glob("*.md"))
    return {path.stem: path for path in paths if not path.name.startswith(".")}


def edits() -> dict[str, str]:
    latest = ProcedureVersion.objects.order_by("name", "-id").distinct("name")
    return {name: text for name, text in latest.values_list("name", "text") if text}


@lru_cache(maxsize=256)
def parse(name: str, text: str) -> Procedure:
    try:
        header, body = front_matter(text)
    except BadFile as error:
        return Procedure(name, name, text, error=str(error))
    return Procedure(
        name=name,
        title=str(header.get("title") or name).strip(),
        body=body,
        when=" ".join(str(header.get("when") or "").split()),
        triggers=_listed(header.get("triggers")),
        unless=_listed(header.get("unless")),
    )


def _read(path: Path) -> Procedure:
    try:
        return parse(path.stem, _text(path.read_bytes()))
    except OSError as error:
        return Procedure(path.stem, path.stem, "", error=f"Cannot be read: {error.strerror}.")
    except BadFile as error:
        return Procedure(path.stem, path.stem, "", error=str(error))


@lru_cache(maxsize=256)
def _text(content: bytes) -> str:
    return storable(decode(content))


def _listed(value: Any) -> tuple[str, ...]:
    items = value if isinstance(value, list) else re.split(r"[,;]", str(value or ""))
    return tuple(str(item).strip() for item in items if stems(str(item)))
