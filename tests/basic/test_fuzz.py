import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from memory.privacy.redaction import MOST_JUDGED, redact
from tests.fuzzing import PARSERS, PIECES


@pytest.mark.django_db
@settings(max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_no_text_crashes_a_parser_and_redaction_adds_only_its_mark(text):
    for parse in PARSERS.values():
        parse(text)
    assert all(piece in text for piece in redact(text).text.split("[•••]"))


def test_a_secret_is_removed_however_many_come_before_it():
    for name, secret in [("CVV", "737"), ("password:", "hunter22"), ("passport", "533380006")]:
        assert secret not in redact(f"{name} {secret}.\n" * (2 * MOST_JUDGED)).text


def test_a_long_price_list_is_kept():
    text = "Bring your passport." + " Nothing else." * 50 + " Suite 123450, twin 950." * 500
    assert redact(text).text == text
