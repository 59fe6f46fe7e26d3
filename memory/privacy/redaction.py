"""Takes secrets out of a text before anything stores it or sends it on.

A number is judged by what it is called: by a word nearby, or by the question that was just asked.
A card that is called nothing is known by its check digit, and a passport's machine-readable lines
by their shape.
"""

import re
from collections.abc import Iterator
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

Span = tuple[int, int]


class Redacted(NamedTuple):
    text: str
    kinds: list[str]


def redact(text: str, question: str = "") -> Redacted:
    """`question` is what the other side said last: "123" may answer "what is your CVV?"."""
    asked = " ".join(each for each in sentences(question) if _asks(each))
    kinds = []
    for kind, find in _FINDERS.items():
        spans = sorted(set(find(text, asked)), reverse=True)
        limit = len(text)
        for start, end in spans:
            if end <= limit:
                text, limit = text[:start] + REMOVED + text[end:], start
        if spans:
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


def _asks(sentence: str) -> bool:
    return bool(_REQUEST.search(sentence)) and not _WARNING.search(sentence)


def _is_money(text: str, match: re.Match[str]) -> bool:
    before = text[: match.start()].rstrip()
    is_round = re.fullmatch(r"\d{1,3}0{4,}", match[0])
    return bool(is_round or _MONEY_AFTER.match(text, match.end())) or before.endswith(tuple("€$£₽"))


# Cards

_DIGIT_RUN = re.compile(r"(?<![\d+])\d+(?:[\s\u200b.,_/\-‐‑–—]{1,3}\d+)*")
_LABEL_ONLY = re.compile(
    r"(?:\W*(?:number|num|no|is|номер|под|номером|это)\b){0,3}\W*", re.IGNORECASE
)
_ISSUED = re.compile(r"4\d{12}|3[0689]\d{12}|3[47]\d{13}|[2-6]\d{15,18}|(?:8[16]|9[0-8])\d{14}")


def _cards(text: str, asked: str) -> Iterator[Span]:
    named = pattern("card_words").search(f"{text} {asked}")
    for run in _DIGIT_RUN.finditer(text):
        groups = list(re.finditer(r"\d+", run[0]))
        called = _called(text[max(run.start() - 60, 0) : run.start()], asked)
        first = 0
        while first < len(groups):
            for last in range(first, min(first + 19, len(groups))):
                parts = [group[0] for group in groups[first : last + 1]]
                whole = len(parts) == len(groups)
                # Dates and phone numbers in a row have short, uneven groups.
                even = whole and len({len(part) for part in parts}) == 1
                grouped = all(len(part) >= 4 for part in parts[:-1]) or even or (whole and named)
                prices = len(parts) > 1 and all(part.endswith(("00", "50")) for part in parts)
                if grouped and not prices and _is_card(parts, whole, called):
                    yield run.start() + groups[first].start(), run.start() + groups[last].end()
                    first = last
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
    number, sizes = "".join(parts), [len(part) for part in parts]
    if not 13 <= len(number) <= 19:
        return False
    is_printed_so = sizes in ([4, 4, 4, 4], [4, 6, 5])
    if called == "card" and (is_printed_so or (whole and min(sizes[:-1], default=4) >= 4)):
        return True
    if called == "other" and whole and len(number) < 15:  # Longer is a card that pays for it.
        return False
    digits = [int(digit) for digit in number]
    total = sum(digits[-1::-2]) + sum(sum(divmod(2 * digit, 10)) for digit in digits[-2::-2])
    return total % 10 == 0 and bool(_ISSUED.fullmatch("".join(map(str, digits))))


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
    for match in _SHORT_CODE.finditer(text):
        before, after = _around(text, match)
        after_card = len(match[0]) <= 4 and _AFTER_CARD.search(text[: match.start()][-80:])
        answers = _CODE_WORD.search(asked) and len(words(text)) <= 6
        if _is_money(text, match):
            continue
        if after_card or _named(_CODE_WORD, before[-40:], after, bool(answers)):
            yield match.span()


# Passwords

_ORDINARY = word_set("not_passwords")
_LINK = re.compile(r"\s*(?:[:=]|\s[—–-]\s|\b(?:is|was|это|такой|будет)\b:?)\s*", re.IGNORECASE)
_QUOTED = re.compile(r"\"[^\"\n]+\"|«[^»\n]+»|“[^”\n]+”|'[^'\n]+'")
_TOKEN = re.compile(r"[^\s,;]*[^\s,;.?]")
_PHRASE = re.compile(r"[^\n,;.?]+?(?=\s+(?:and|but|и|а|но)\s|[\n,;.?]|$)")


def _passwords(text: str, asked: str) -> Iterator[Span]:
    for word in pattern("password_words").finditer(text):
        if span := _password_after(text, word) or _password_before(text, word):
            yield span
    tokens = list(_TOKEN.finditer(text))
    if pattern("password_words").search(asked) and len(tokens) <= 4:
        lone = len(tokens) == 1 and not _is_ordinary(text)
        yield from (token.span() for token in tokens if lone or _looks_secret(token[0]))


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
    tokens = list(_TOKEN.finditer(text, start, end))[:6]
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
    before = text[: word.start()][-80:]
    match = re.search(r"(\S+)\s+(?:is|[—–-]|это)(?:\s+(?:это|my|the|мой))*\s+$", before, re.I)
    if match and _looks_secret(match[1]):
        offset = word.start() - len(before)
        return offset + match.start(1), offset + match.end(1)
    return None


def _looks_secret(token: str) -> bool:
    is_other = re.fullmatch(r"\S+@\S+\.\w+|\d{1,4}[./-]\d\d?[./-]\d{2,4}|\+\d+|20[23]\d", token)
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
    for match in _PASSPORT.finditer(text):
        before, after = _around(text, match)
        in_phone = re.search(r"(?:\+\d{1,3}|\b8)[\s(-]*(?:\d+[\s)-]*)?$", before)
        # "Which passport do you hold?" may get a number, and may get a budget.
        unmistakable = _ASKS_NUMBER.search(asked) or sum(map(str.isalnum, match[0])) >= 9
        answers = bool(pattern("passport_words").search(asked) and unmistakable)
        if not (in_phone or _is_money(text, match)) and (
            _named(pattern("passport_words"), before, after, answers)
            or _in_pasted_block(text[max(match.start() - 600, 0) : match.start()])
        ):
            yield match.span()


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
