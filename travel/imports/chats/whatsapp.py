"""WhatsApp's "Export chat", from Android or iOS, in English or Russian."""

import re
from collections.abc import Iterator

from travel.imports.chats.said import Said, plain

_DATE = r"\d{1,4}[./-]\d{1,2}[./-]\d{1,4}"
_TIME = r"(\d{1,2})[:.](\d\d)(?:[:.](\d\d))?(?: ?([ap]\.? ?m\.?|[дп]п))?"
# Android: "3/14/24, 9:05 PM - ". iOS: "[14.03.2024, 21:05:33] ".
_START = re.compile(rf"(?i)\[?({_DATE})(?: г\.)?,? {_TIME}(?:\] | [-–] )(.*)")
# What stands in place of a picture, a call or a deleted message.
_PLACEHOLDER = re.compile(
    r"(?i)<(?:media omitted|без медиафайлов|файл пропущен|медиафайл\w* \w+|view once [^>]*)>"
    r"|<(?:attached|прикреплено): [^>]+>|.+\.\w{2,5} \((?:file attached|файл добавлен)\)"
    r"|(?:.* )?(?:image|video|audio|sticker|gif|document|contact card) omitted"
    r"|(?:.* )?(?:изображение|видео|аудиофайл|стикер|gif|документ|карточка контакта)"
    r" (?:отсутствует|не добавлен[ао]?)"
    r"|(?:this message was deleted|you deleted this message|данное сообщение удалено"
    r"|сообщение удалено|вы удалили (?:данное|это) сообщение)\.?"
    r"|missed (?:voice|video) call.*|пропущенный (?:аудио|видео)звонок.*|null"
    r"|.*(?:messages and calls are end-to-end encrypted|защищены сквозным шифрованием).*"
)
_EDITED = re.compile(r"(?i)\s*<(?:this message was edited|сообщение изменено)>$")
_QUOTING = re.compile(r'(?:\S+ ){3,}["“«][^"”»]*$')
_MARK = "\u200e"  # iOS begins every notice of its own with it.


def read(text: str) -> Iterator[Said]:
    for start, lines, is_notice in _entries(text):
        date, hour, minute, second, half, rest = start.groups()
        sender, colon, first = f"{rest} ".partition(": ")
        # A notice of Android's has no sender, though it may quote a name that has a colon.
        if not colon or _QUOTING.search(sender):
            continue
        kept = [line for line in ["" if is_notice else first, *lines] if not _is_placeholder(line)]
        hours = int(hour) % 12 + 12 * (half[0] in "pPпП") if half else int(hour)
        words = _EDITED.sub("", "\n".join(line.rstrip() for line in kept).strip())
        yield Said(date, f"{hours:02}:{minute}:{second or '00'}", sender.strip("~ "), words)


def _is_placeholder(line: str) -> bool:
    return len(line) < 400 and bool(_PLACEHOLDER.fullmatch(line.strip()))


def _entries(text: str) -> list[tuple[re.Match[str], list[str], bool]]:
    """A message goes on until the next line that starts as the first one does."""
    found: list[tuple[re.Match[str], list[str], bool]] = []
    for raw in text.split("\n"):
        start = _START.fullmatch(line := plain(raw))
        if start and (not found or line.startswith("[") == found[0][0][0].startswith("[")):
            found.append((start, [], raw.partition(": ")[2].startswith(_MARK)))
        elif found:
            found[-1][1].append(line)
    return found
