import re

import pytest

from memory.language import alternatives
from travel.agent.basic.words import as_meant


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("breakfest", "breakfast"),
        ("pasport", "passport"),
        ("brekfest", "brekfest"),  # Two slips.
        ("nonstpo", "nonstop"),
        ("знаеш", "знаешь"),
        ("завтрок", "завтрак"),
        ("гостинница", "гостиница"),
        ("басейном", "бассейном"),
    ],
)
def test_one_common_slip_is_mended(typed, meant):
    assert as_meant(typed) == meant


@pytest.mark.parametrize("word", ["vegas", "widow", "quite", "dessert", "проезд", "кампания"])
def test_a_real_word_stays_as_it_is(word):
    assert as_meant(word) == word


@pytest.mark.parametrize("typed", ["allergic", "alergic", "аллергия", "алергия"])
def test_a_doubled_letter_of_a_listed_word_may_be_typed_once(typed):
    assert re.fullmatch(alternatives("allerg*, аллерг*"), typed)
