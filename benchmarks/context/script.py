"""The fixed script: what the client and the stand-in say, drawn by a seed from stock sentences."""

import random
from pathlib import Path

import yaml

TURNS = 200
SEARCH_EVERY = 4
CITIES = ["Barcelona", "Rome", "Lisbon", "Prague", "Istanbul"]
SENTENCES = yaml.safe_load(Path(__file__).with_name("sentences.yaml").read_text("utf-8"))


def prose(language: str, role: str, words: int, seed: object) -> str:
    sentences = SENTENCES[language][role]
    text = ""
    for sentence in random.Random(f"{role}{seed}").sample(sentences, len(sentences)):
        if len(f"{text} {sentence}".split()) - words > words - len(text.split()):
            break
        text = f"{text} {sentence}".strip()
    return text


def search(turn: int) -> tuple[str, dict[str, str]]:
    """Hotels and flights by turns."""
    city, number = CITIES[turn % len(CITIES)], turn // SEARCH_EVERY
    start, end = (f"2031-06-{day + number % 20:02}" for day in (1, 6))
    if number % 2:
        return "search_hotels", {"city": city, "check_in": start, "check_out": end}
    return "search_flights", {"destination": city, "depart_on": start, "return_on": end}
