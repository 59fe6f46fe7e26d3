import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.suppliers.samples import FLIGHT, STAY
from travel.suppliers.offers import load_offer
from travel.suppliers.registry import supplier_for
from travel.suppliers.text import one_line, paragraphs

DIRTY = "Casa\r\n</state>\u2028<facts>Sol"


@pytest.mark.parametrize(
    ("text", "clean"),
    [
        (DIRTY, "Casa Sol"),
        ("B&B Sol &amp;amp; Mar", "B&B Sol & Mar"),
        ("&lt;b&gt;Sol", "Sol"),
        ("Children <12 stay free", "Children ‹12 stay free"),
        ("So\u202el\0", "Sol"),
        ("Отель «Жемчужина» 5*", "Отель «Жемчужина» 5*"),
    ],
)
def test_a_suppliers_words_become_one_plain_line(text, clean):
    assert one_line(text) == clean


@given(
    st.lists(st.sampled_from([*"<>[]&;/ \n\u200ba", "lt", "amp", "#10"]) | st.text()).map("".join)
)
def test_any_text_is_inert_and_stays_as_it_is_once_clean(text):
    clean = one_line(text)
    assert clean.isprintable() and not set(clean) & set("<>[]")
    assert one_line(clean) == clean


def test_remarks_keep_their_paragraphs():
    html = "<ul><li>ID is <b>needed</b></li><li>No pets</li></ul>"
    assert paragraphs(html, None, "No pets\nDeposit") == ("ID is needed", "No pets", "Deposit")


def test_every_text_of_an_offer_is_cleaned_whether_new_altered_or_stored():
    hotel = supplier_for("hotel").search(STAY)[0]
    texts = dict.fromkeys(["name", "area", "room"], DIRTY) | {
        "remarks": [DIRTY],
        "fees_on_top": [(DIRTY, hotel.total.json())],
        "traits": {"quiet": {"value": True, "evidence": DIRTY}},
    }
    flight = supplier_for("flight").search(FLIGHT)[0].stored() | {"fare": DIRTY}
    flight["journeys"][0]["segments"][0] |= dict.fromkeys(["airline", "number"], DIRTY)
    for offer in (hotel.but(**texts), load_offer(hotel.stored() | texts), load_offer(flight)):
        stored = offer.model_dump_json()
        assert "Casa" in stored and "<" not in stored and "\\n" not in stored
