"""Procedural memory: markdown files that say how to do things, loaded when the situation fits.

The files are read on every turn, so an edit applies at once.
"""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from memory.conf import options
from memory.files import BadFile, decode, front_matter
from memory.language.text import stems, storable

AT_ONCE = 3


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
    paths = {path.stem: path for folder in options().PROCEDURES for path in folder.glob("*.md")}
    return {name: _read(paths[name]) for name in sorted(paths) if not name.startswith(".")}


def offered() -> dict[str, Procedure]:
    return {name: procedure for name, procedure in read_all().items() if procedure.when}


def select(text: str, *, loaded: list[str], hints: list[str]) -> list[str]:
    """The procedures for a message. Those already loaded stay, unless they have to give way.

    `hints` names procedures that the project knows to fit, beyond their trigger words.
    """
    known = offered()
    fitting = [name for name, each in known.items() if name in hints or each.triggered_by(text)]
    fitting = [name for name in fitting if not set(known[name].unless) & set(fitting)]
    staying = [
        name
        for name in loaded
        if name in known and name not in fitting and not set(known[name].unless) & set(fitting)
    ]
    return [*staying, *fitting][-AT_ONCE:]


def _read(path: Path) -> Procedure:
    try:
        return _parse(path.stem, path.read_bytes())
    except OSError as error:
        return Procedure(path.stem, path.stem, "", error=f"Cannot be read: {error.strerror}.")


@lru_cache(maxsize=256)
def _parse(name: str, content: bytes) -> Procedure:
    text = ""
    try:
        header, body = front_matter(text := storable(decode(content)))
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


def _listed(value: Any) -> tuple[str, ...]:
    items = value if isinstance(value, list) else re.split(r"[,;]", str(value or ""))
    return tuple(str(item).strip() for item in items if stems(str(item)))
