"""Released functions that the project itself no longer calls."""

from memory import files
from memory.language.lexemes import morphology


def is_russian_word(word: str) -> bool:
    return morphology().word_is_known(word)


def decode(raw: bytes) -> str:
    return files.decode(raw)
