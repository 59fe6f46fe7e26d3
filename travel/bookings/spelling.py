"""Travellers' names: which an airline takes, and how a passport would spell the others."""

import re
import unicodedata

# Duffel's rule: Latin-1 and Latin Extended-A, less the ligatures and Icelandic's two letters.
ACCEPTED = re.compile(r"^(?!.*[ÆæĲĳŒœÞþÐð])(?=[^ '\-])[A-Za-zÀ-ÖØ-öø-ž '\-]+\Z")

# As in a passport's machine-readable lines (ICAO Doc 9303). Other letters only lose their accents.
_SPELT = (
    "æ:ae œ:oe ø:oe ß:ss þ:th ð:d đ:d ħ:h ı:i ł:l ŋ:n ŧ:t ə:a "
    "а:a б:b в:v г:g ґ:g д:d е:e є:ie ж:zh з:z и:i і:i к:k л:l м:m н:n о:o п:p р:r с:s т:t у:u "
    "ф:f х:kh ц:ts ч:ch ш:sh щ:shch ъ:ie ы:y ь: э:e ю:iu я:ia"
)
_LETTERS = dict(pair.split(":") for pair in _SPELT.split())
_MARKS = str.maketrans(".,‐‑–—`´ʻʼ", "  ----''''")


def as_in_passport(name: str) -> str | None:
    """Only a proposal: countries differ, and the passport itself decides."""
    words = unicodedata.normalize("NFKD", name.translate(_MARKS)).split()
    spelt = " ".join(map(_in_latin, words))
    return spelt if ACCEPTED.match(spelt) else None


def _in_latin(word: str) -> str:
    def spell(letter: str) -> str:
        latin = _LETTERS.get(letter.lower(), letter)
        return latin.capitalize() if letter.isupper() else latin

    spelt = "".join(spell(letter) for letter in word if not unicodedata.combining(letter))
    return spelt.upper() if word.isupper() else spelt
