"""Which way to reach a client, from their `contact_channel`, which is in their own words."""

import re
from typing import NamedTuple

from django.contrib.auth.models import User

from memory.language import alternatives
from memory.models import Fact
from travel.notices.models import Channel

# The ways of reaching someone, as they are stored, with the words for each.
WAYS = {
    "email": "email, emails, *mail, почта, почту, почте, почты, почтой, имейл*, емейл*, мейл*,"
    " мэйл*, на мыло, письмо, письма, письмом, письмами",
    "Telegram": "telegram, tg, телеграм*, телега, телегу, телеге, тг",
    "WhatsApp": "whatsapp, ватсап*, вотсап*, вацап*",
    "Viber": "viber, вайбер*",
    "SMS": "sms, text message*, смс*",
    "phone": "phone, telephone, call, calls, телефон*, звонит*, позвонит*, звонок, звонк*",
}
_NAMED = {way: re.compile(alternatives(words)) for way, words in WAYS.items()}
_OURS = {"email": Channel.EMAIL, "Telegram": Channel.TELEGRAM}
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


def ways_in(text: str) -> list[str]:
    """In the order in which they are named."""
    found = ((way, named.search(text.lower())) for way, named in _NAMED.items())
    return [way for _at, way in sorted((match.start(), way) for way, match in found if match)]


def read(text: str) -> Wish:
    wish = Wish([], set())
    for clause in re.split(_BREAK, text.lower()):
        named = list(dict.fromkeys(_OURS.get(way, "other") for way in ways_in(clause)))
        if re.search(f"{_NEGATION}|instead|rather|вместо", clause):
            wish.refused.update(named)
        else:
            wish.wanted.extend(named)
    if re.search(_ONLY_HERE, text.lower()) and not wish.wanted:
        wish.refused.update(_OURS.values())
    return wish
