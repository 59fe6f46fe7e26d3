"""Markdown as the few HTML tags that Telegram takes, in pieces that fit its limit."""

import re
from collections.abc import Iterator
from html import escape, unescape

from django.conf import settings
from django.utils.html import strip_tags
from markdown_it import MarkdownIt
from markdown_it.token import Token

# Telegram counts up to 4,096 units of UTF-16, and a character may be two.
LONGEST = 2000
_MARKDOWN = MarkdownIt("js-default").disable(["image", "table"])
_TAGS = {"strong": "b", "em": "i", "s": "s"}


def pieces(text: str) -> Iterator[str]:
    """Cut between paragraphs if it can be, or else between lines or words."""
    while text := text.strip():
        cut = len(text)
        if cut > LONGEST:
            breaks = (text.rfind(gap, LONGEST // 2, LONGEST) for gap in ("\n\n", "\n", " "))
            cut = next((at for at in breaks if at > 0), LONGEST)
        yield text[:cut]
        text = text[cut:]


def html(markdown: str) -> str:
    parts = []
    for token in _MARKDOWN.parse(markdown):
        if token.type == "inline":
            parts.append(_inline(token.children or []))
        elif token.type in {"fence", "code_block"}:
            parts.append(f"<pre>{escape(token.content)}</pre>\n")
        elif token.type == "list_item_open":
            parts.append(f"{token.info}. " if token.info else "• ")
        elif token.nesting < 0 and token.type != "list_item_close":
            parts.append("\n" if token.hidden else "\n\n")
    return re.sub(r"\n{3,}", "\n\n", "".join(parts)).strip() or escape(markdown)


def visible(markdown: str) -> str:
    """What the reader sees of it."""
    return unescape(strip_tags(html(markdown)))


def absolute(path: str) -> str:
    """Telegram refuses a button whose host has no dot."""
    return settings.WAYMARK_URL.replace("//localhost", "//127.0.0.1") + path


def _inline(tokens: list[Token]) -> str:
    parts, closing = [], ""
    for token in tokens:
        if token.type == "link_open":
            address = str(token.attrs["href"])
            address = absolute(address) if re.match(r"/(?!/)", address) else address
            is_web = re.match(r"https?://", address)  # Of any other link only the text is kept.
            opening, closing = (f'<a href="{escape(address)}">', "</a>") if is_web else ("", "")
            parts.append(opening)
        elif token.type == "link_close":
            parts.append(closing)
        elif token.tag in _TAGS:
            tag = _TAGS[token.tag]
            parts.append(f"</{tag}>" if token.nesting < 0 else f"<{tag}>")
        else:
            parts.append("\n" if token.tag == "br" else escape(token.content, quote=False))
    return "".join(parts)
