"""Russian and English: words, sentences, word lists and the people whom a text speaks of."""

from memory.language import subjects
from memory.language.lexemes import (
    is_given_name,
    lemma,
    morphology,
    name_key,
    root,
    sound,
    transliterated,
)
from memory.language.lexicon import alternatives
from memory.language.text import (
    clauses,
    is_small_talk,
    language_of,
    roots,
    sentences,
    storable,
    words,
)

__all__ = [
    "alternatives", "clauses", "is_given_name", "is_small_talk", "language_of", "lemma",
    "morphology", "name_key", "root", "roots", "sentences", "sound", "storable", "subjects",
    "transliterated", "words",
]  # fmt: skip
