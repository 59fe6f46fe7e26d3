import random
from datetime import timedelta

import pytest
from django.core.exceptions import ValidationError

from memory.models import Fact
from tests.bookings.desk import MAY_1, MAY_8, Desk
from travel.suppliers import features
from travel.suppliers.demo import hotels as demo
from travel.suppliers.features import FEATURES
from travel.suppliers.offers import HotelQuery


def chips(card):
    kinds = ("reasons", "unconfirmed", "conflicts")
    return {finding["text"]: kind for kind in kinds for finding in card[kind]}


@pytest.mark.parametrize("seed", range(4))
def test_no_shown_offer_breaks_a_wish(anna, seed):
    chance, shown = random.Random(seed), 0
    for _trip in range(20):
        Fact.objects.all().delete()
        desk, wanted = Desk(anna), {}
        adults, ages = chance.randint(1, 4), chance.choice([[], [], [1], [4, 12]])
        going = chance.sample(["masha", "sister"], chance.randint(0, 1)) if adults > 1 else []
        asked = {"needs": [], "avoids": [], "waive": [], "companions": going}
        for name in chance.sample(sorted(FEATURES), chance.randint(1, 4)):
            key, who = chance.choice(["needs", "avoids"]), chance.choice(["self", "masha", None])
            if who is None:
                asked[key].append(name)
            else:
                desk.knows(who, **{key: name})
            is_waived = who and chance.random() < 0.2
            asked["waive"] += [name] if is_waived else []
            is_moot = who and key == "needs" and FEATURES[name].with_children == (not ages)
            if who in [None, "self", *going] and not (is_waived or is_moot):
                wanted[name] = key == "needs"
        stars, limit = chance.choice([1, 3, 4]), chance.choice([1500, 4000, 20000])
        desk.knows(stars=stars)
        place = chance.choice([each for each in demo.destinations() if each.code != "IST"]).name
        start = MAY_1 + timedelta(days=chance.randrange(200))
        trip = place, start, start + timedelta(days=chance.randint(1, 9))

        asked |= {"adults": adults, "children_ages": ages, "budget": {"max": limit}}
        offered = desk.flights(*trip, origin="Istanbul", **asked).cards + desk.hotels(*trip).cards
        for card in offered:
            assert card["guests"] == {"adults": adults, "children_ages": ages}
            assert float(card["total"]["amount"]) <= limit
            assert card.get("stars", 5) >= stars
            assert not (ages and card["has"].get("adults_only"))
            for name in wanted.keys() & card["has"].keys():
                assert card["has"][name] in (wanted[name], None), (name, card)
                assert any(
                    text.startswith(FEATURES[name].label(card["has"][name])) for text in chips(card)
                )
        shown += len(offered)
    assert shown > 40


PAIRS = [
    ("pool", "kids_club"),
    ("pool", "spa"),
    ("pets", "parking"),
    ("kitchen", "cot"),
    ("lift", "step_free"),
    ("adults_only", "spa"),
    ("pool", "half_board"),
    ("central", "quiet"),
    ("central", "pool"),
    ("quiet", "gluten_free"),
]


def test_sample_hotels_have_each_feature_and_the_common_pairs_where_that_is_plausible():
    for place in demo.destinations():
        stock = demo.DemoHotels().search(HotelQuery(destination=place.code, start=MAY_1, end=MAY_8))
        wishes = [(name,) for name in features.REPORTED] + PAIRS + [("beach", "all_inclusive")]
        missing = {w for w in wishes if not any(all(map(each.has, w)) for each in stock)}
        implausible = {"casino"} if place.country in demo.NO_CASINOS else set()
        implausible |= {"central"} if place.code == "MLE" else set()
        implausible |= set() if place.code in {"AYT", "HRG", "HKT"} else {"beach", "all_inclusive"}
        assert all(implausible & set(wish) for wish in missing), (place.name, missing)


@pytest.mark.parametrize("name", features.names("flight"))
@pytest.mark.parametrize("key", ["needs", "avoids"])
def test_sample_flights_come_with_and_without_each_feature(desk, key, name):
    shown = desk.flights("Istanbul", origin="London", **{key: [name]}).cards
    assert {card["has"][name] for card in shown} == {key == "needs"}


def test_what_a_supplier_does_not_say_stays_unknown(desk):
    desk.knows(needs="pool")
    [card] = desk.hotels(name="Corner Hotel").cards
    assert (card["has"]["pool"], chips(card)) == (None, {"Pool: unknown": "unconfirmed"})


def test_a_companions_diet_is_on_every_card_when_they_go(desk):
    desk.knows("daughter", diet="gluten_free")
    assert not any(map(chips, desk.hotels().cards))
    shown = desk.hotels(children_ages=[9], show_hidden=True).cards
    said = {
        text: kind for card in shown for text, kind in chips(card).items() if "daughter" in text
    }
    assert said == {
        "Gluten-free food (daughter)": "reasons",
        "No gluten-free food (daughter)": "conflicts",
    }
    assert all(any("daughter" in text for text in chips(card)) for card in shown)
    assert chips(desk.hotels(name="Corner Hotel").cards[0])["Gluten-free food: unknown (daughter)"]
    assert not any("daughter" in str(card) for card in desk.hotels(companions=["сын"]).cards)


def test_the_reasons_for_hiding_add_up_and_name_the_feature_to_relax(desk):
    data = desk.hotels("Prague", needs=["beach", "pool"], name="Garden House").data
    assert sum(data["hidden"].values()) == data["hidden_total"] == 1
    assert "Relax this wish (by the beach, pool)" in data["note"]


def test_an_area_is_found_in_either_spelling_or_the_known_ones_are_named(desk):
    assert {card["location"] for card in desk.hotels("Rome", area="трастевере").cards} == {
        "Trastevere, Rome"
    }
    with pytest.raises(ValidationError, match="Aventino; Monti"):
        desk.hotels("Rome", area="Parioli")
