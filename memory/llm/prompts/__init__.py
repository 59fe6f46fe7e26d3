"""The prompts that `memory` itself sends, and the fence around untrusted text."""

from pathlib import Path


def read(name: str) -> str:
    return (Path(__file__).parent / f"{name}.md").read_text("utf-8").strip()


def escape(text: str) -> str:
    """Without a `<` of its own, no text can open or close a fence."""
    return text.replace("<", "&lt;")


def fence(name: str, text: str) -> str:
    return f"<{name}>\n{escape(text)}\n</{name}>" if text else ""
