import json
from datetime import UTC, date, datetime
from decimal import Decimal

import pytest
import time_machine
from django.core.exceptions import ValidationError
from django.utils import translation

from memory.models import Entity, Profile, Relation
from tests.bookings.desk import BUDGET, MAY_1, MAY_8, MAY_10, NEXT_YEAR, Desk, names
from travel.bookings.models import Listing
from travel.bookings.search.brands import same_airline, same_hotel
from travel.reference import places
from travel.reference.models import ExchangeRate
from travel.suppliers import demo
from travel.suppliers.offers import FlightQuery, HotelQuery

FUSSY = {"quiet": True, "diet": "vegan", "breakfast": True, "budget": BUDGET}


def total(card):
    return Decimal(card["total"]["amount"])


@pytest.mark.parametrize("check_out", [MAY_8, MAY_10])
@pytest.mark.parametrize("facts", [FUSSY, FUSSY | {"home_city": "Moscow"}, {"quiet": True}])
def test_a_client_who_hates_noise_gets_quiet_hotels(desk, facts, check_out):
    ids = desk.knows(**facts)
    result = desk.hotels("в Барселону", check_out=check_out)
    assert names(result)[0] == "Praktik Bakery"
    assert "Hilton" not in json.dumps([result.cards, result.data])
    assert all(card["quiet"] and card["sample"] for card in result.cards)
    assert {"text": "Quiet", "fact_id": ids["quiet"]} in result.cards[0]["reasons"]
    assert total(result.cards[0]) == 108 * (check_out - MAY_1).days
    assert "noisy (3)" in result.cards[-1]["note"]


def test_every_destination_has_something_for_a_fussy_client(anna):
    Desk(anna).knows(**FUSSY, home_city="Moscow")
    assert len(demo.destinations()) >= 25
    for place in demo.destinations():
        assert Desk(anna).hotels(place.name).cards, place.name


@pytest.mark.parametrize(
    ("facts", "adults"),
    [
        ({"quiet": True}, 1),
        ({"diet": "vegan", "breakfast": True}, 2),
        ({"quiet": True, "budget": {"max": 90, "currency": "EUR", "per": "night"}}, 1),
        ({"breakfast": True, "budget": {"max": 100_000, "currency": "RUB", "per": "trip"}}, 3),
        ({"diet": "none", "quiet": False, "avoid_hotel": "Garden House"}, 1),
    ],
)
def test_hotels_are_hidden_exactly_when_they_break_a_standing_fact(anna, facts, adults):
    Desk(anna).knows(**facts)
    ExchangeRate.objects.filter(currency="RUB").update(per_euro=100)
    budget = facts.get("budget", {"max": 10**6, "currency": "EUR", "per": "trip"})
    limit = budget["max"] / (100 if budget["currency"] == "RUB" else 1)
    limit *= 7 if budget["per"] == "night" else 1
    taxes = budget["per"] == "trip"
    wanted = [trait for trait in ("quiet", "breakfast") if facts.get(trait)]
    wanted += ["vegan"] if facts.get("diet") == "vegan" else []

    for place in demo.destinations():
        query = HotelQuery(destination=place.code, start=MAY_1, end=MAY_8, party={"adults": adults})
        stock = demo.DemoHotels().search(query)
        fitting = {
            hotel.name
            for hotel in stock
            if hotel.total.amount + taxes * sum(fee.amount for _, fee in hotel.fees_on_top) <= limit
            and all(hotel.has(trait) is not False for trait in wanted)
            and facts.get("avoid_hotel", "no name") not in hotel.name
        }
        result = Desk(anna).hotels(place.name, adults=adults)
        assert set(names(result)) <= fitting
        assert bool(result.cards) == bool(fitting)
        assert result.data["hidden_total"] == len(stock) - len(fitting)


def test_flights_are_hidden_exactly_when_they_break_a_standing_fact(anna):
    budget = BUDGET | {"max": 1300}
    Desk(anna).knows(
        home_city="Kazan", seat="aisle", cabin="business", avoid_airline="Турецкие авиалинии"
    )
    Desk(anna).knows(budget=budget)
    for place in demo.destinations():
        if place.name == "Kazan":
            continue
        query = FlightQuery(
            origin="KZN", destination=place.iata, start=MAY_1, end=MAY_8, cabin="business"
        )
        stock = demo.DemoFlights().search(query)
        fitting = [
            offer.total.amount
            for offer in stock
            if offer.total.amount <= 1300
            and "aisle" in offer.seats
            and "Turkish Airlines" not in offer.airlines
        ]
        result = Desk(anna).flights(place.name)
        assert all(total(card) in fitting and card["cabin"] == "business" for card in result.cards)
        assert result.data["hidden_total"] == len(stock) - len(fitting)


def test_a_trip_budget_covers_the_flights_too(desk):
    desk.knows(budget=BUDGET | {"max": 1000}, home_city="Moscow")
    fare = min(map(total, desk.flights(sort="price").cards))
    hotels = desk.hotels()
    assert "Praktik Bakery" not in names(hotels)  # 756 on its own.
    assert max(map(total, hotels.cards)) + fare <= 1000


def test_what_is_asked_now_outranks_memory_for_this_trip_only(desk):
    desk.knows(quiet=True, budget=BUDGET | {"max": 500})
    assert "Hotel Arts" in names(desk.hotels(budget={"max": 3000}))
    assert "Hotel Arts" in names(desk.hotels(check_out=MAY_10))
    assert desk.hotels(quiet=False).data["hidden"] == {}
    autumn = desk.hotels("Rome", date(NEXT_YEAR, 9, 1), date(NEXT_YEAR, 9, 8))
    assert autumn.data["hidden"].keys() == {"quiet"}
    assert autumn.data["applied"]["budget"] == "3000.00 EUR per trip"
    assert "budget" in Desk(desk.client).hotels().data["hidden"]


def test_the_party_carries_over_to_the_next_search(desk):
    desk.flights(origin="Шереметьево", adults=2, children_ages=[5])
    assert desk.hotels().cards[0]["party"] == "2 adults, 1 child"
    assert desk.flights().cards[0]["segments"][0]["origin"] == "SVO"


def test_a_partners_diet_counts_only_when_two_travel(desk):
    desk.knows("wife", diet="vegan")
    assert desk.hotels().data["hidden"] == {}
    assert desk.hotels(adults=2).data["hidden"] == {"vegan": 2}


def test_nothing_is_applied_with_personalisation_off(desk):
    desk.knows(**FUSSY)
    Profile.objects.update_or_create(client=desk.client, defaults={"enabled": False})
    result = desk.hotels()
    assert result.data["hidden"] == {}
    assert not any(card["reasons"] for card in result.cards)


def test_another_clients_facts_do_not_apply(desk, outsider):
    desk.knows(**FUSSY)
    assert Desk(outsider).hotels().data["hidden"] == {}


def test_a_liked_hotel_comes_first(desk):
    desk.knows(liked_hotel="Born Corner Hotel")
    assert names(desk.hotels())[0] == "Born Corner Hotel"


def test_unknown_is_shown_as_unknown(desk):
    desk.knows(diet="kosher")
    card = desk.hotels().cards[0]
    assert (card["reasons"], card["unconfirmed"][0]["text"]) == ([], "Kosher food: unknown")


def test_when_nothing_fits_it_says_what_to_relax(desk):
    desk.knows(**FUSSY | {"budget": BUDGET | {"min": None, "max": 100}})
    result = desk.hotels()
    assert (result.cards, result.data["relax"]) == ([], ["budget"])
    assert "the budget" in result.data["note"]


def test_hidden_offers_can_be_seen_and_are_marked(desk, client, outsider):
    desk.knows(quiet=True)
    url = desk.hotels().cards[-1]["more_url"]
    client.force_login(desk.client)
    page = client.get(url).text
    assert "Hilton Diagonal Mar" in page
    assert page.count("Does not fit your wishes") == 3
    assert [card["fits"] for card in desk.hotels(show_hidden=True).cards].count(False) == 3
    client.force_login(outsider)
    assert client.get(url).status_code == 404


def test_the_agencys_noise_warning_outranks_the_supplier(desk):
    desk.knows(quiet=True)
    hotel = Entity.objects.create(name="Praktik Bakery", kind="hotel")
    Relation.objects.create(subject=hotel, predicate="noise", warning=True, note="Roadworks")
    assert "Praktik Bakery" not in names(desk.hotels())
    card = desk.hotels(name="Praktik").cards[0]
    assert (card["quiet"], card["fits"], card["warnings"]) == (False, False, ["Roadworks"])


@pytest.mark.parametrize(
    ("said", "same"),
    [
        ("hilton", True),
        ("Хилтон Диагональ Мар", True),
        ("the Hilton Diagonal Mar hotel in Barcelona", True),
        ("Hilton Barcelona", True),
        ("Hilton Garden Inn", False),
        ("Hotel", False),
    ],
)
def test_a_hotel_is_recognised_as_the_client_spells_it(said, same):
    assert same_hotel(said, "Hilton Diagonal Mar", places.resolve("BCN")) is same


def test_an_airline_is_recognised_as_the_client_spells_it():
    assert same_airline("Победой", "Pobeda")
    assert same_airline("wizzair", "Wizz Air")
    assert not same_airline("Air France", "Air Serbia")


@time_machine.travel(datetime(2027, 3, 20, 1, 12, tzinfo=UTC))
def test_tonight_is_tonight_where_the_flight_leaves(desk):
    assert desk.flights("New York", date(2027, 3, 19), None, origin="LAX").cards
    with pytest.raises(ValidationError, match="in the past"):
        desk.flights("New York", date(2027, 3, 19), None, origin="London")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"check_in": date(2020, 8, 16)}, "in the past"),
        ({"check_out": MAY_1}, "after check-in"),
        ({"check_in": date.max, "check_out": date.max}, "too far ahead"),
        ({"check_out": date(NEXT_YEAR, 12, 1)}, "90 nights"),
        ({"adults": 10**9}, "more than nine"),
        ({"city": "Spain"}, "Which city"),
    ],
)
def test_a_bad_search_names_its_cause(desk, arguments, cause):
    with pytest.raises(ValidationError, match=cause):
        desk.hotels(**arguments)


def test_a_place_outside_the_demo_suggests_the_nearest(desk):
    with pytest.raises(ValidationError, match="Try: Antalya"):
        desk.hotels("Kemer")


def test_a_forgotten_citizenship_leaves_the_stored_offers(me):
    me.set("citizenship", "KZ")
    Desk(me.user).hotels()
    me.forget("citizenship")
    assert {listing.offer.query.nationality for listing in Listing.objects.all()} == {""}


def test_a_flight_search_asks_where_from(desk):
    with pytest.raises(ValidationError, match="fly from"):
        desk.flights()


def test_sample_inventory_is_not_offered_outside_demo_mode(desk, settings):
    settings.WAYMARK_DEMO = False
    with pytest.raises(ValidationError, match="staff"):
        desk.hotels()


def test_results_speak_the_clients_language(desk):
    desk.knows(quiet=True)
    with translation.override("ru"):
        card = desk.hotels().cards[-1]
    assert card["reasons"][0]["text"] == "Тихо"
    assert card["note"] == "Скрыто 3 варианта: шумно (3)."
