"""The JSON that Telegram Desktop exports, of one chat or of a whole account."""

from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any

from travel.imports.chats.said import Said, plain


def read(export: Any) -> Iterator[Said]:
    """Raises a `LookupError`, `TypeError` or `ValueError` for JSON of another shape."""
    chats = [export] if "messages" in export else export["chats"]["list"]
    for number, chat in enumerate(chats):
        for message in chat["messages"]:
            if message["type"] != "message":
                continue
            at = datetime.fromisoformat(message["date"])  # On the clock of whoever exported it.
            if "date_unixtime" in message:
                at = datetime.fromtimestamp(int(message["date_unixtime"]), UTC)
            # A deleted account has an id, and no name.
            sender = plain(message.get("from") or str(message.get("from_id", "?"))).strip()
            origin = message.get("forwarded_from", "")
            text = plain(_text(message.get("text", ""))).strip()
            day, time = at.date().isoformat(), at.timetz().isoformat()
            yield Said(day, time, sender, text, number, "?" if origin is None else plain(origin))


def _text(text: Any) -> str:
    """One with a link or any formatting comes in pieces."""
    if isinstance(text, list):
        return "".join(piece if isinstance(piece, str) else piece["text"] for piece in text)
    return text
