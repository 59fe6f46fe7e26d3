"""Turns what staff wrote of a client back into the client's own words, which the rules can read."""

import re
from collections.abc import Iterator

from memory.language import morphology, sentences, subjects

_POSSESSIVES = r"\b(?:(?:the )?(?:client|customer)['’]s|her|his)\b(?= \w)"
_CLIENT = r"\b(?:(?:the )?(?:client|customer)|клиент(?:ка)?|турист(?:ка)?)\b"
_PRONOUNS = r"\b(?:s?he|она?)\b"
_IRREGULAR = {"is": "am", "isn't": "am not", "has": "have", "does": "do", "doesn't": "don't"}
_IRREGULAR |= {"flies": "fly", "ей": "мне", "ему": "мне", "неё": "меня", "него": "меня"}
_VERBS = r"(?:live|like|love|hate|prefer|need|want|eat|travel|avoid|sit|take|hold)s"
_RUSSIAN_VERBS = {
    "жить",
    "любить",
    "предпочитать",
    "хотеть",
    "летать",
    "есть",
    "ездить",
    "переносить",
}


def as_said(text: str) -> Iterator[tuple[str, str]]:
    """Each sentence, with its first-person form. Once someone else is named, "he" may be them."""
    is_alone = True
    for sentence in sentences(text):
        said = re.sub(_POSSESSIVES, "my", sentence, flags=re.IGNORECASE)
        is_alone = is_alone and not subjects.named_in(said)
        if not subjects.named_in(said) and (is_alone or not re.search(f"(?i){_PRONOUNS}", said)):
            said = re.sub(r"(?i)\b(?:s?he|client)['’]s\b", "I am", said)
            said = re.sub(f"(?i){_CLIENT}|{_PRONOUNS}", _myself, said)
            said = re.sub(r"[\w']+", _first_person, said)
            said = re.sub(rf"^(?={_VERBS[:-1]}\b|am\b|don't|have\b|fly\b)", "I ", said)
            if len(said.split()) == 1:  # "Vegan."
                said = f"{'I am' if said.isascii() else 'я'} {said.lower()}"
        yield sentence, said


def _myself(match: re.Match[str]) -> str:
    return "I" if match[0].isascii() else "я"


def _first_person(match: re.Match[str]) -> str:
    word = match[0].lower()
    if word in _IRREGULAR or re.fullmatch(_VERBS, word):
        return _IRREGULAR.get(word, word[:-1])
    form = morphology().parse(word)[0]
    # Only what a person does: in «мешает шум» the verb is the noise's.
    is_theirs = form.normal_form in _RUSSIAN_VERBS and {"3per", "sing"} in form.tag
    return form.inflect({"1per"}).word if is_theirs else match[0]
