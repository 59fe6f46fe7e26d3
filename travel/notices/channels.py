"""Which way to reach a client, from their `contact_channel`, which is in their own words."""

import re
from typing import NamedTuple

from django.contrib.auth.models import User

from memory.models import Fact
from travel.notices.models import Channel

_NAMES = {
    Channel.EMAIL: r"mail|почт|мейл|мэйл|мыл[оеу]|письм",
    Channel.TELEGRAM: r"telegram|\btg\b|телег|\bтг\b",
}
_OTHERS = r"whatsapp|viber|phone|call|sms|ватсап|вотсап|вайбер|телефон|звон|смс"
_NEGATION = r"\b(?:no|not|never|don'?t|don’t|не|нет|без|никак\w+|никогда)\b"
# What follows "instead of" is refused as well.
_BREAK = r"[,.;()]|\b(?:but|а|но)\b|(?=\b(?:instead|rather|вместо)\b)|(?<=\w) (?=(?:not|no|never) )"
_ONLY_HERE = r"(?:only|just|только)(?! (?:by|via|по|через)) .*(?:chat|here|чат|здесь)|chat only"


class Wish(NamedTuple):
    wanted: list[str]  # The first is preferred. One that we do not have is "other".
    refused: set[str]


def wish_of(client: User) -> Wish:
    fact = Fact.objects.live().filter(client=client, key="contact_channel", subject="self").first()
    return read(fact.value if fact else "")


def read(text: str) -> Wish:
    wish = Wish([], set())
    for clause in re.split(_BREAK, text.lower()):
        found = {
            name: re.search(words, clause) for name, words in [*_NAMES.items(), ("other", _OTHERS)]
        }
        named = [name for _at, name in sorted((m.start(), n) for n, m in found.items() if m)]
        if re.search(f"{_NEGATION}|instead|rather|вместо", clause):
            wish.refused.update(named)
        else:
            wish.wanted.extend(named)
    if re.search(_ONLY_HERE, text.lower()) and not wish.wanted:
        wish.refused.update(_NAMES)
    return wish
