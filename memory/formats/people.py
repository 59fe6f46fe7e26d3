"""Spots a client list that has been taken for a document."""

import re

from django.utils.translation import gettext_noop as _

from memory.formats.outline import Block
from memory.formats.remarks import Remark

FEWEST = 3
_CONTACT = re.compile(r"\w@[\w-]+\.\w|(?<![\w+])(?:\+\d|[078])[ (-]{0,2}\d(?:[ ()-]{0,2}\d){8,11}")
_NAME = re.compile(r"\b[A-ZА-ЯЁ][a-zа-яё]{1,20}[ ,|]{1,3}[A-ZА-ЯЁ](?:[a-zа-яё]|\.)")
_PERSONAL_LABEL = re.compile(
    r"(?i)\b(?:фио|ф\.и\.о|фамилия|имя|клиент|дата рождения|surname|(?:last|first|full) name|client"
    r"|customer|date of birth|birthday|dob|passport (?:no|number)|номер паспорта)\.?:"
)


def warning() -> Remark:
    return Remark(_("This looks like a list of people. Every client can read this document."))


def are_listed_in(blocks: list[Block]) -> bool:
    """Most rows, or several in one paragraph, have a person's details."""
    listed = sum(
        max(
            bool(block.alone and _PERSONAL_LABEL.search(block.text)),
            min(len(_CONTACT.findall(block.text)), len(_NAME.findall(block.text))),
        )
        for block in blocks
    )
    return listed >= FEWEST and (listed > len(blocks) / 3 or listed >= 10 * FEWEST)
