"""Takes secrets out of a text before anything stores it or sends it on.

A number is judged by what it is called: by a word nearby, or by the question that was just asked.
A card that is called nothing is known by its check digit, and a passport's machine-readable lines
by their shape.
"""

import re
from bisect import bisect
from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from memory.language.lexicon import pattern, word_set
from memory.language.text import sentences, words

LABELS = {
    "card": _("card number"),
    "security_code": _("security code"),
    "password": _("password"),
    "passport": _("passport number"),
}
REMOVED = "[•••]"

MOST_JUDGED = 100  # Suspects of one kind in one text. Any more are removed without a look.

Span = tuple[int, int]


class Redacted(NamedTuple):
    text: str
    kinds: list[str]


def redact(text: str, question: str = "") -> Redacted:
    """`question` is what the other side said last: "123" may answer "what is your CVV?"."""
    asked = " ".join(each for each in sentences(question) if _asks(each))
    kinds = []
    for kind, find in _FINDERS.items():
        kept, limit = [], len(text)
        for start, end in sorted(set(find(text, asked)), reverse=True):
            if end <= limit:
                kept.append(text[end:limit])
                limit = start
        if kept:
            text = REMOVED.join([text[:limit], *reversed(kept)])
            kinds.append(kind)
    return Redacted(text, kinds)


_REQUEST = re.compile(
    r"\?|\b(?:send|enter|give|tell|type|provide|share|need|пришлите|введите|укажите|назовите"
    r"|напишите|сообщите|продиктуйте|нужен|нужны)\b",
    re.IGNORECASE,
)
_WARNING = re.compile(r"\b(?:never|do not|don.t|никогда|не \w+йте)\b", re.IGNORECASE)
_MONEY_AFTER = re.compile(
    r"\s?(?:[€$£₽]|eur|usd|ro?ub|gbp|kzt|dollar|pound|евро|руб|долл|тенге|р\b)", re.I
)


def _suspects(
    shape: re.Pattern[str], text: str, names: list[re.Pattern[str]], reach: int
) -> Iterator[re.Match[str]]:
    """The matches that have one of the names just after them, or within `reach` before."""
    places = sorted(word.start() for name in names for word in name.finditer(text))
    for match in shape.finditer(text) if places else []:
        if bisect(places, match.start() - reach - 1) < bisect(places, match.end() + 40):
            yield match


def _judged(
    suspects: Iterator[re.Match[str]], is_secret: Callable[[re.Match[str]], object]
) -> Iterator[Span]:
    yield from (match.span() for match in islice(suspects, MOST_JUDGED) if is_secret(match))
    yield from (match.span() for match in suspects)


def _asks(sentence: str) -> bool:
    return bool(_REQUEST.search(sentence)) and not _WARNING.search(sentence)


def _is_money(text: str, match: re.Match[str]) -> bool:
    before = text[max(match.start() - 10, 0) : match.start()].rstrip()
    is_round = re.fullmatch(r"\d{1,3}0{4,}", match[0])
    return bool(is_round or _MONEY_AFTER.match(text, match.end())) or before.endswith(tuple("€$£₽"))


# Cards

_DIGIT_RUN = re.compile(r"(?<![\d+])\d+(?:[\s\u200b.,_/\-‐‑–—]{1,3}\d+)*")
_LABEL_ONLY = re.compile(
    r"(?:\W*(?:number|num|no|is|номер|под|номером|это)\b){0,3}\W*", re.IGNORECASE
)
SHORTEST_CARD = 13
_DOUBLED = str.maketrans("0123456789", "0246813579")  # With the digits of the result added up.
_ISSUED = re.compile(r"4\d{12}|3[0689]\d{12}|3[47]\d{13}|[2-6]\d{15,18}|(?:8[16]|9[0-8])\d{14}")


def _cards(text: str, asked: str) -> Iterator[Span]:
    named = pattern("card_words").search(f"{text} {asked}")
    for run in _DIGIT_RUN.finditer(text):
        if len(run[0]) < SHORTEST_CARD:
            continue
        groups = list(re.finditer(r"\d+", run[0]))
        parts = [group[0] for group in groups]
        called = _called(text[max(run.start() - 60, 0) : run.start()], asked)
        # Dates and phone numbers in a row have short, uneven groups.
        any_groups = named or len(set(map(len, parts))) == 1
        if any_groups and _is_card(parts, True, called):
            yield run.span()
            continue
        first = 0
        while first < len(parts):
            for last in range(first, min(first + 5, len(parts))):
                if _is_card(parts[first : last + 1], last - first + 1 == len(parts), called):
                    yield run.start() + groups[first].start(), run.start() + groups[last].end()
                    first = last
                    break
                if len(parts[last]) < 4:
                    break
            first += 1


def _called(before: str, asked: str) -> str:
    """What a number is called: "card", "other" for a ticket or the like, or nothing."""
    for label in pattern("not_card_words").finditer(before):
        if _LABEL_ONLY.fullmatch(before, label.end()):
            return "other"
    ends = [label.end() for label in pattern("card_words").finditer(before)]
    since = before[max(ends, default=0) :]
    is_renamed = pattern("other_number_words").search(since) or REMOVED in since
    return "card" if (ends or pattern("card_words").search(asked)) and not is_renamed else ""


def _is_card(parts: list[str], whole: bool, called: str) -> bool:
    number = "".join(parts)
    if not SHORTEST_CARD <= len(number) <= 19:
        return False
    if parts[1:] and all(part.endswith(("00", "50")) for part in parts):  # A row of prices.
        return False
    if called == "card":
        sizes = list(map(len, parts))
        if sizes in ([4, 4, 4, 4], [4, 6, 5]) or (whole and min(sizes[:-1], default=4) >= 4):
            return True
    if called == "other" and whole and len(number) < 15:  # Longer is a card that pays for it.
        return False
    if not number.isascii():
        number = "".join(str(int(digit)) for digit in number)
    luhn = number[-1::-2] + number[-2::-2].translate(_DOUBLED)
    return bool(_ISSUED.fullmatch(number)) and sum(map(int, luhn)) % 10 == 0


# Security codes

_CODE_WORD = re.compile(
    pattern("security_code_words").pattern.removesuffix(r"(?!\w)") + r"(?![^\W\d])", re.I
)
_SHORT_CODE = re.compile(r"(?<![\d/+])(?<!\d[.,:-])(?:\d{3,6}|\d[ -]\d[ -]\d)(?![\w/]|[.,:-]\d)")
_EXPIRY = r"\d\d ?[/.-] ?\d\d(?:\d\d)?"
_AFTER_EXPIRY = rf"\D{{0,30}}{_EXPIRY}[^\d.!?]{{1,30}}"
_RIGHT_AFTER = r"[\s,;/|]+(?:\d{4} )?(?:(?:code|код):? ?)?"
_AFTER_CARD = re.compile(rf"{re.escape(REMOVED)}(?:{_AFTER_EXPIRY}|{_RIGHT_AFTER})$", re.IGNORECASE)


def _security_codes(text: str, asked: str) -> Iterator[Span]:
    answers = bool(_CODE_WORD.search(asked)) and len(words(text)) <= 6

    def is_code(match: re.Match[str]) -> object:
        before, after = _around(text, match)
        after_card = len(match[0]) <= 4 and _AFTER_CARD.search(before[-80:])
        is_named = after_card or _named(_CODE_WORD, before[-40:], after, answers)
        return is_named and not _is_money(text, match)

    names = [_CODE_WORD, re.compile(re.escape(REMOVED))]
    suspects = _SHORT_CODE.finditer(text) if answers else _suspects(_SHORT_CODE, text, names, 80)
    return _judged(suspects, is_code)


# Passwords

_ORDINARY = word_set("not_passwords")
_LINK = re.compile(r"\s*(?:[:=]|\s[—–-]\s|\b(?:is|was|это|такой|будет)\b:?)\s*", re.IGNORECASE)
_QUOTED = re.compile(r"\"[^\"\n]+\"|«[^»\n]+»|“[^”\n]+”|'[^'\n]+'")
_TOKEN = re.compile(r"[^\s,;]*[^\s,;.?]")
_PHRASE = re.compile(r"[^\n,;.?]{1,300}?(?=\s{1,9}(?:and|but|и|а|но)\s|[\n,;.?]|$)|[^\n,;.?]{300}")
_NEXT_WORDS = re.compile(r".{1,60}")


def _passwords(text: str, asked: str) -> Iterator[Span]:
    named = pattern("password_words").finditer(text)
    for word in islice(named, MOST_JUDGED):
        if span := _password_after(text, word) or _password_before(text, word):
            yield span
    yield from (rest.span() for word in named if (rest := _NEXT_WORDS.match(text, word.end())))
    tokens = list(islice(_tokens(text, 0, len(text)), 5))
    if pattern("password_words").search(asked) and len(tokens) <= 4:
        lone = len(tokens) == 1 and not _is_ordinary(text)
        yield from (token.span() for token in tokens if lone or _looks_secret(token[0]))


def _tokens(text: str, start: int, end: int) -> Iterator[re.Match[str]]:
    runs = re.compile(r"[^\s,;]+").finditer(text, start, end)
    return filter(None, (_TOKEN.match(text, *run.span()) for run in runs))


def _password_after(text: str, word: re.Match[str]) -> Span | None:
    sentence = re.compile(r"(?:[:\s]*\n)?.{0,160}?(?=[.?]\s|\n|$)|.{0,160}").match(text, word.end())
    start, end = word.end(), sentence.end() if sentence else word.end()
    link = _LINK.search(text, start, end)
    if (
        link
        and len(words(text[start : link.start()])) <= 5
        and "," not in text[start : link.start()]
    ):
        if quoted := _QUOTED.match(text, link.end()):
            return quoted.span()
        token, phrase = _TOKEN.match(text, link.end()), _PHRASE.match(text, link.end())
        if token and _looks_secret(token[0]):
            return token.span()
        if phrase and REMOVED not in phrase[0] and not _is_ordinary(phrase[0]):
            return phrase.span()
    if quoted := _QUOTED.search(text, start, min(end, start + 60)):
        return quoted.span()
    tokens = list(islice(_tokens(text, start, end), 6))
    for token in tokens:
        if pattern("other_number_words").fullmatch(token[0]):
            break
        if _looks_secret(token[0]) and not _is_money(text, token):
            return token.span()
    phrase = _PHRASE.match(text, start)
    if phrase and len(phrase[0].split()) == 1 and tokens and not _is_ordinary(phrase[0]):
        return tokens[0].span()
    return None


def _password_before(text: str, word: re.Match[str]) -> Span | None:
    before = text[max(word.start() - 80, 0) : word.start()]
    match = re.search(r"(\S+)\s+(?:is|[—–-]|это)(?:\s+(?:это|my|the|мой))*\s+$", before, re.I)
    if match and _looks_secret(match[1]):
        offset = word.start() - len(before)
        return offset + match.start(1), offset + match.end(1)
    return None


def _looks_secret(token: str) -> bool:
    token = token[:100]
    is_other = re.fullmatch(r"[^@]+@[^@]+\.\w+|\d{1,4}[./-]\d\d?[./-]\d{2,4}|\+\d+|20[23]\d", token)
    is_odd = re.search(r"\d|\w[_@#$%^&*!]+\w|[a-zа-я][A-ZА-Я]", token)
    return len(token) >= 4 and bool(is_odd) and not is_other and "wifi" not in token.lower()


def _is_ordinary(phrase: str) -> bool:
    found = words(phrase)
    return not found or (found[0] in _ORDINARY and (len(found) < 4 or found[1] in _ORDINARY))


# Passports

_NUMBER_SIGN = r"[\s,-]*(?:(?i:№|номер|no\.?|number|n|\#)\s*:?\s*)?"
_ASKS_NUMBER = re.compile(r"number|details|data|\bno\b|номер|данны|сери|№", re.IGNORECASE)
_PASSPORT = re.compile(
    rf"""(?<![\w+])(?<!\d[./-])(?:
        \d\d[ -]?\d\d{_NUMBER_SIGN}\d{{3}}[ ]?\d{{3}}      # Russian, internal
      | \d\d{_NUMBER_SIGN}\d{{3}}[ -]?\d\d[ -]?\d\d        # Russian, international
      | \d{{3}}[ -]\d{{3}}[ -]\d{{3}}
      | (?:[A-ZА-Я]{{1,2}}[ -]?|[a-zа-я]{{1,2}})?\d{{6,10}}[A-Z]?
      | (?=(?:[A-Za-z]*\d){{3}})[A-Za-z\d]{{8,9}}          # German, French and others
    )(?!\w|[./-]\d)""",
    re.VERBOSE,
)


# ICAO 9303: a line of capitals and digits that is padded with "<", or the second one of a passport.
_MACHINE_READABLE = re.compile(
    r"(?<![A-Z\d<])(?:(?=[A-Z\d<]{0,44}<<)(?=<*[A-Z\d])[A-Z\d<]{24,90}"
    r"|[A-Z\d<]{9}\d[A-Z<]{3}\d{7}[MFX<]\d{7}[A-Z\d<]{0,16})(?![A-Z\d<])",
    re.IGNORECASE,
)
_NUMBER_FIELD = re.compile(
    r"(?:^|[\n,;|/]|  )\W*(?:no|nr|n|number|num|номер|№|\#)?\W*$|\b(?:no\.|№)\W*$", re.IGNORECASE
)


def _in_pasted_block(before: str) -> bool:
    """On a copied data page the heading is far from the bare "No." of the number."""
    fields = {match.lower() for match in pattern("passport_fields").findall(before)}
    is_block = len(fields) + bool(pattern("passport_words").search(before)) >= 2
    label = before[-30:]
    is_other = pattern("other_number_words").search(re.split(r"[\n,;|]", label)[-1])
    return is_block and bool(_NUMBER_FIELD.search(label)) and not is_other


def _passports(text: str, asked: str) -> Iterator[Span]:
    yield from (match.span() for match in _MACHINE_READABLE.finditer(text))
    is_asked = bool(pattern("passport_words").search(asked))

    def is_passport(match: re.Match[str]) -> object:
        before, after = _around(text, match)
        in_phone = re.search(r"(?:\+\d{1,3}|\b8)[\s(-]*(?:\d+[\s)-]*)?$", before)
        # "Which passport do you hold?" may get a number, and may get a budget.
        unmistakable = _ASKS_NUMBER.search(asked) or sum(map(str.isalnum, match[0])) >= 9
        return not (in_phone or _is_money(text, match)) and (
            _named(pattern("passport_words"), before, after, is_asked and bool(unmistakable))
            or _in_pasted_block(text[max(match.start() - 600, 0) : match.start()])
        )

    names = [pattern("passport_words"), pattern("passport_fields")]
    suspects = _PASSPORT.finditer(text) if is_asked else _suspects(_PASSPORT, text, names, 600)
    yield from _judged(suspects, is_passport)


def _around(text: str, match: re.Match[str]) -> tuple[str, str]:
    return text[max(match.start() - 90, 0) : match.start()], text[match.end() : match.end() + 40]


def _named(word: re.Pattern[str], before: str, after: str, answers: bool) -> bool:
    """Whether the nearest word that names a number is this one, and not "phone" or "order"."""
    ours = max((match.end() for match in word.finditer(before)), default=-1)
    others = [match.end() for match in pattern("other_number_words").finditer(before)]
    if others and others[-1] > ours:
        # "Passport for the order: …" still names a passport.
        purpose = re.search(r"\b(?:for|для)\b[^,.\d]*$", before[max(ours, 0) :], re.IGNORECASE)
        return ours >= 0 and bool(purpose)
    follows = word.search(re.split(r"[,.;\n\d]", after)[0])
    return ours >= 0 or bool(follows) or answers


_FINDERS = {
    "card": _cards,
    "password": _passwords,
    "passport": _passports,
    "security_code": _security_codes,
}
