"""The trip while the model answers: who may change it, what the model sees, and its one total."""

import json
from decimal import Decimal

import pytest

from memory.models import Conversation, Entity, Relation
from tests.bookings.desk import NEXT_YEAR
from tests.standin import Reply, call, say
from tests.talk import cards


def may(day):
    return f"{NEXT_YEAR}-05-{day:02}"


def stay(city="Rome", start=1, end=8, **more):
    return "search_hotels", {"city": city, "check_in": may(start), "check_out": may(end), **more}


def flight(to="Rome", start=1, end=8, **more):
    back = {"return_on": may(end)} if end else {}
    return "search_flights", {"destination": to, "depart_on": may(start), **back, **more}


@pytest.fixture
def turn(me, model):
    """Has the model make each list of calls as one step. The last step's results are `told`."""

    def play(*steps, text="Go on"):
        model.agent += [Reply(calls=list(step)) for step in steps] + [say("Here you are.")]
        reply = me.say(text)
        results = model.sent()[-1].body["messages"][-1]["content"] if steps else []
        reply["raw"] = [each["content"] for each in results]
        reply["told"] = [json.loads(raw) if raw.startswith("{") else raw for raw in reply["raw"]]
        return reply

    return play


def offers(reply):
    return [card for card in reply["cards"] if "offer_id" in card]


def picks(reply):
    return [card for card in offers(reply) if card["recommended"]]


def total(reply):
    [found] = [card["trip_total"] for card in reply["cards"] if "trip_total" in card]
    return found


def price(*shown):
    sums = [each["total"] for card in shown for each in (card, *card["fees_on_top"])]
    return sum(Decimal(each["amount"]) for each in sums)


def book(me, card):
    person = {"given_name": "Anna", "family_name": "Lee", "born_on": "1990-01-01"}
    details = {"travellers": [person], "email": "anna@example.com", "phone": "+442079460000"}
    draft = me.request("post", "/bookings", details | {"offer_id": card["offer_id"]})
    return me.request("post", f"/bookings/{draft['id']}/confirm", {"total": draft["total"]})


@pytest.mark.parametrize(
    "aside",
    [
        "Ring me on Thursday",
        "My brother is in Berlin",
        "Коллега говорит, билеты около 200 евро",
        "We were 4 adults last year",
    ],
)
def test_words_alone_move_nothing(me, turn, aside):
    turn([stay()])
    before = me.trip
    turn(text=aside)
    assert me.trip == before
    assert (before["destination"], before["start"], before["budget"]) == ("Rome", may(1), None)


def test_a_standing_budget_is_lifted_for_one_trip(me, turn):
    me.set("budget", {"max": 200, "currency": "EUR", "per": "trip"})
    reply = turn([stay(waive=["budget"])])
    assert reply["told"][0]["applied"]["budget"] == "none"
    assert offers(reply)
    assert "budget" not in json.dumps(reply["cards"])
    me.end()
    assert not offers(turn([stay()]))


def test_several_cities_share_one_party_one_budget_and_one_total(me, turn):
    me.set("home_city", "London")
    first = turn([flight(end=None, adults=2, budget={"max": 2000}), stay(end=4)])
    second = turn([flight("London", 7, None, origin="Milan"), stay("Milan", 4, 7)])

    assert {card["guests"]["adults"] for card in offers(first) + offers(second)} == {2}
    assert [each["applied"]["budget"] for each in second["told"]] == ["2000.00 EUR per trip"] * 2
    assert [leg["kind"] for leg in total(second)["legs"]] == ["flight", "hotel", "hotel", "flight"]
    assert Decimal(total(second)["total"]["amount"]) == price(*picks(first), *picks(second)) <= 2000

    autumn = {"destination": "Lisbon", "depart_on": f"{NEXT_YEAR}-10-01"}
    third = turn([("search_flights", autumn)])
    assert third["told"][0]["applied"]["origin"] == "London"
    assert (len(total(third)["legs"]), me.trip["adults"], me.trip["budget"]["max"]) == (1, 2, 2000)


def test_the_way_home_asked_first_does_not_become_the_origin(me, turn):
    turn([flight("Vienna", 7, None, origin="Milan"), flight(end=None, origin="Vienna")])
    assert (me.trip["origin"], me.trip["destination"], len(me.trip["legs"])) == (
        "Vienna",
        "Rome",
        2,
    )


def test_another_city_on_the_same_days_takes_the_place_of_the_first(me, turn):
    turn([flight(origin="London"), stay()])
    reply = turn([stay("Lisbon")])
    assert Decimal(total(reply)["total"]["amount"]) == price(*picks(reply))


def test_an_offer_that_a_later_wish_rules_out_is_not_counted(me, turn):
    has_bag = picks(turn([flight(origin="London"), stay()]))[0]["has"]["checked_bag"]
    me.change_trip(**{"avoids" if has_bag else "needs": ["checked_bag"]})
    assert [leg["total"] is None for leg in total(turn([stay()]))["legs"]] == [True, False]


def test_an_alternative_is_called_within_the_budget_only_if_the_trip_with_it_is(turn):
    reply = turn([flight(origin="Moscow", budget={"max": 1100}), stay()])
    hotel, plain = picks(reply)[1], set()
    for card in cards(reply, "flight"):
        plain.add(is_plain := card["reasons"][0]["text"] == "Within your €1,100 budget")
        assert is_plain == (price(card, hotel) <= 1100)
    assert True in plain


def test_a_price_for_another_party_is_not_counted(turn):
    turn([flight(origin="London"), stay()])
    reply = turn([stay(adults=3, rooms=3)])
    assert [leg["total"] is None for leg in total(reply)["legs"]] == [True, False]
    assert (total(reply)["complete"], picks(reply)[0]["rooms"]) == (False, 3)


@pytest.mark.parametrize("limit", [900, 1000, 1100, 1300, 3000])
def test_the_one_total_is_of_what_is_recommended_and_within_the_budget(turn, limit):
    reply = turn([flight(origin="Moscow", budget={"max": limit}), stay()])
    assert [card["type"] for card in picks(reply)] == ["flight", "hotel"]
    assert picks(reply) == [cards(reply, "flight")[0], cards(reply, "hotel")[0]]
    assert Decimal(total(reply)["total"]["amount"]) == price(*picks(reply)) <= limit
    assert reply["told"][-1]["trip"]["total_with_local_taxes"] == f"{price(*picks(reply))} EUR"
    assert "counting" not in json.dumps(reply["cards"])


def test_searches_side_by_side_answer_in_the_clients_language(turn):
    reply = turn([flight(origin="London"), stay()], text="Хочу в Рим на майские")
    assert {card["dates"] for card in offers(reply)} == {f"1–8 мая {NEXT_YEAR}"}


def test_nothing_fits_is_said_once_and_only_while_it_is_so(turn):
    hopeless = stay(budget={"max": 50})
    assert turn([hopeless], [hopeless])["text"].count("Nothing fits") == 1
    assert "Nothing fits" not in turn([hopeless], [stay(budget={"max": 2000})])["text"]
    onward = turn([stay("Milan", 8, 10, needs=["beach"])], [stay(avoids=["beach"])])
    assert "Nothing fits" in onward["text"]


def test_a_hotel_that_staff_warn_of_is_ranked_last_and_the_reply_says_so(me, turn):
    best = offers(turn([stay()]))[0]["name"]
    hotel = Entity.objects.create(name=best, kind="hotel")
    Relation.objects.create(subject=hotel, predicate="pests", warning=True, note="Bed bugs")
    reply = turn([stay()])
    assert best not in [card["name"] for card in offers(reply)]
    assert f"Our staff warn about {best}: Bed bugs." in reply["text"]
    assert me.user.searches.latest("created_at").listings.last().offer.name == best


def test_the_model_sees_all_that_the_card_does(turn):
    found = turn([stay()])
    card, brief = offers(found)[0], found["told"][0]["offers"][0]
    assert (brief["stars"], brief["plus_on_the_spot"]) == (card["stars"], ["City tax 42.00 EUR"])
    assert brief["area"] in card["location"]

    reply = turn([("get_offer", {"offer_id": card["offer_id"]})])
    [full] = reply["told"]
    same = [
        "location",
        "stars",
        "rating",
        "fees_on_top",
        "refund_terms",
        "change_terms",
        "evidence",
    ]
    assert [full[key] for key in same] == [card[key] for key in same]
    assert set(full["has"].split()) == {name for name, has in card["has"].items() if has}
    assert not reply["cards"]


def test_the_model_knows_when_they_leave_and_what_they_owe(me, model, turn):
    card = offers(turn([flight(origin="London")]))[0]
    booking = book(me, card)
    [told] = turn([("get_booking", {"booking_id": booking["id"]})])["told"]
    assert told["balance"] == [card["total"]]
    assert told["details"]["journeys"] == card["journeys"]
    assert card["journeys"][0]["departs"] in model.sent()[-1].section("state")


@pytest.mark.parametrize(
    ("asked", "out", "back"),
    [
        ({"departs": "morning"}, range(6, 12), range(6, 12)),
        ({"departs": "morning", "returns": "evening"}, range(6, 12), range(18, 24)),
        ({"departs": "13:00-16:59", "returns": "any"}, range(13, 17), range(24)),
    ],
)
def test_flights_leave_at_the_time_of_day_asked_for_and_can_be_booked(me, turn, asked, out, back):
    shown = offers(turn([flight(origin="London", **asked)]))
    hours = [[int(way["departs"][:2]) for way in card["journeys"]] for card in shown]
    assert all(first in out and second in back for first, second in hours)
    booking = book(me, shown[0])
    assert me.request("get", f"/bookings/{booking['id']}")["status"] == "confirmed"


def test_offers_keep_their_ids_through_summaries(me, model, turn, client):
    reply = turn([flight(origin="London"), stay()])
    client.force_login(me.user)
    client.get(cards(reply, "hotel")[-1]["more_url"])
    for number in range(8):
        turn(text=f"Question number {number}")
    assert Conversation.objects.get().summarised_to > reply["id"]

    request = model.sent()[-1]
    assert picks(reply)[1]["offer_id"] in request.section("state")
    lines = [line for line in request.text.splitlines() if line.startswith(("hotel ", "flight "))]
    assert len(lines) == len(offers(reply)) + cards(reply, "hotel")[-1]["more"]
    assert all("Rome" in line and "1–8 May" in line for line in lines)
    from_the_rest = lines[-1].split()[1].rstrip(":")
    assert from_the_rest in turn([("list_offers", {})])["raw"][0]
    assert cards(turn([("draft_booking", {"offer_id": from_the_rest})]), "booking")


def test_the_model_searches_unseen_and_then_chooses(me, turn):
    unseen = turn([stay(show=False)])
    ids = [each["offer_id"] for each in unseen["told"][0]["offers"]]
    assert (unseen["cards"], len(ids)) == ([], 8)
    assert not turn([("draft_booking", {"offer_id": ids[5]})])["cards"]

    reply = turn([("show_offers", {"offer_ids": [ids[5], ids[2]]})])
    assert [card["offer_id"] for card in offers(reply)] == [ids[5], ids[2]]
    assert Decimal(total(reply)["total"]["amount"]) == price(offers(reply)[0])


def test_choosing_replaces_the_cards_of_the_same_reply(me, model):
    def choose(request):
        second = json.loads(request.results[0]["content"])["offers"][1]["offer_id"]
        return call("show_offers", offer_ids=[second])

    model.agent += [Reply(calls=[stay()]), choose, say("This one.")]
    [card] = offers(me.say("Rome"))
    assert (card["recommended"], card["more"]) == (True, 11)


def test_an_offer_that_breaks_a_wish_is_shown_only_when_asked_for(me, other, turn):
    me.set("needs", "pool")
    found = turn([stay(show=False, show_hidden=True)])["told"][0]["offers"]
    dry = {"offer_ids": [next(each["offer_id"] for each in found if "breaks" in each)]}
    assert "No pool" in turn([("show_offers", dry)])["raw"][0]
    assert offers(turn([("show_offers", dry | {"show_hidden": True})]))[0]["conflicts"]


def test_no_tool_opens_another_clients_offer_or_booking(me, other, model, turn):
    card = offers(turn([stay()]))[0]
    booking = {"booking_id": book(me, card)["id"]}
    calls = [
        ("get_offer", {"offer_id": card["offer_id"]}),
        ("show_offers", {"offer_ids": [card["offer_id"]]}),
        ("get_booking", booking),
        ("hand_off", booking | {"reason": "A bag"}),
    ]
    model.agent.append(Reply(calls=calls))
    assert not other.say("Show me")["cards"]
    assert all(each["is_error"] for each in model.sent()[-1].body["messages"][-1]["content"])


def test_with_personalisation_off_what_is_said_still_holds_for_the_trip(me, turn):
    me.request("patch", "/memory", {"enabled": False})
    said = [("diet", "vegan"), ("home_city", "Vienna")]
    facts = [("remember", {"key": key, "value": value, "quote": value}) for key, value in said]
    reply = turn([*facts, flight(), stay()], text="I'm vegan and live in Vienna")
    assert {card["vegan"] for card in cards(reply, "hotel")} == {True}
    assert cards(reply, "flight")[0]["segments"][0]["origin"] == "VIE"
    me.end()
    assert me.facts == {}
    assert "origin" not in turn([stay()])["told"][0]["applied"]


def test_a_booked_stay_is_marked_and_the_page_asks_before_a_second(me, turn, client):
    first = book(me, offers(turn([stay()]))[0])
    again = offers(turn([stay(start=2, end=6)]))
    assert [card["already_booked"] for card in again] == [True, False, False, False]

    client.force_login(me.user)
    press = f"/trips/offers/{again[0]['offer_id']}/book/"
    assert "You have already booked this" in client.post(press).text
    assert me.user.bookings.count() == 1
    assert (
        "already booked" in turn([("draft_booking", {"offer_id": again[0]["offer_id"]})])["raw"][0]
    )
    client.post(press, {"again": "1"})
    assert me.user.bookings.count() == 2
    assert book(me, again[0])["id"] != first["id"]


@pytest.mark.parametrize("standing", [False, True])
def test_a_booked_trip_keeps_its_own_budget(me, turn, client, standing):
    def within(limit):
        if standing:
            me.set("budget", {"max": limit, "currency": "EUR", "per": "trip"})
        return {} if standing else {"budget": {"max": limit}}

    book(me, card := offers(turn([stay(**within(2000))]))[0])
    turn([stay("Rome", 20, 22, **within(400))])
    client.force_login(me.user)
    assert f"€{2000 - price(card):,.0f} left of your €2,000" in client.get("/trips/").text
    if standing:
        me.forget("budget")
        assert "€2,000" not in client.get("/trips/").text


def test_a_trip_left_open_resumes_with_its_party_and_its_choice(me, model, turn):
    found = turn([flight(origin="London", adults=2, needs=["direct"]), stay(budget={"max": 2500})])
    liked = cards(found, "hotel")[2]["offer_id"]
    turn([("show_offers", {"offer_ids": [liked], "client_chose": True})])
    held = me.trip
    me.end()

    turn(text="Hello again")
    assert f"chosen {liked}" in model.sent()[-1].section("state")
    assert me.trip["adults"] is None
    turn([("update_trip", {"resume": True})])
    assert me.trip == held
    assert cards(turn([("draft_booking", {"offer_id": liked})]), "booking")


def test_the_api_changes_only_what_it_is_given_and_null_clears(me, model, turn):
    asked = {"destination": "Рим", "adults": 2, "needs": ["pool"], "budget": {"max": 150}}
    assert me.change_trip(**asked)["destination"] == "Rome"
    assert not offers(turn([stay()]))
    trip = me.change_trip(budget=None, needs=["gym"], avoids=["chain"])
    assert (trip["budget"], trip["adults"], trip["needs"]) == (None, 2, ["gym"])
    shown = offers(turn([stay()]))
    assert {(card["has"]["gym"], card["has"]["chain"]) for card in shown} == {(True, False)}
    assert me.change_trip(destination="Lisbon")["legs"] == []
    assert me.change_trip(needs=["chain"], avoids=None)["needs"] == ["chain"]


@pytest.mark.parametrize(
    "bad",
    [
        {"needs": ["helipad"]},
        {"needs": ["pool"], "avoids": ["pool"]},
        {"adults": 0},
        {"adults": 10},
        {"rooms": 2},
        {"start": may(8), "end": may(1)},
        {"start": "2001-01-01"},
        {"destination": "Xyzzyville"},
        {"budget": {"max": -1}},
        {"adult": 2},
    ],
)
def test_a_bad_change_is_refused_whole(me, bad):
    before = me.change_trip(stars=3)
    assert me.change_trip(expect=422, stars=5, **bad)["detail"]
    assert me.trip == before


def test_update_trip_goes_ahead_of_the_search_beside_it_and_can_drop_a_leg(me, turn):
    reply = turn([stay(), flight(origin="London"), ("update_trip", {"children_ages": [6]})])
    assert {tuple(card["guests"]["children_ages"]) for card in offers(reply)} == {(6,)}
    turn([("update_trip", {"drop_legs": [1], "clear": ["children_ages"]})])
    assert ([leg["kind"] for leg in me.trip["legs"]], me.trip["children_ages"]) == (["hotel"], [])


def test_nearby_dates_are_priced_as_a_search_would_price_them(turn):
    [told] = turn([flight(origin="London", needs=["checked_bag"], flexible_days=2)])["told"]
    days = told["cheapest_that_fits_by_date"]
    later = offers(turn([flight(start=3, end=10, sort="price")]))[0]
    assert (len(days), days[-1]) == (5, f"{may(3)}..{may(10)} {later['total']['amount']} EUR")


def test_destinations_are_in_season_within_the_budget_and_open_to_the_passport(me, turn):
    me.set("home_city", "Moscow")
    me.set("citizenship", "RU")
    winter = {"start": f"{NEXT_YEAR}-12-10", "end": f"{NEXT_YEAR}-12-17", "kind": "beach"}
    asked = winter | {"visa_free": True, "adults": 2, "budget": {"max": 2200}, "needs": ["pool"]}
    shown = cards(turn([("suggest_destinations", asked)]), "destination")
    assert len(shown) > 1
    assert {card["country"] for card in shown} <= {"Egypt", "United Arab Emirates", "Thailand"}
    assert all(Decimal(card["from_total"]["amount"]) <= 2200 for card in shown)

    place, days = shown[0]["place"], (winter["start"], winter["end"])
    fly = {"destination": place, "depart_on": days[0], "return_on": days[1], "sort": "price"}
    sleep = {"city": place, "check_in": days[0], "check_out": days[1], "sort": "price"}
    reply = turn([("search_flights", fly), ("search_hotels", sleep)])
    assert total(reply)["total"] == shown[0]["from_total"]


def test_one_leg_of_a_booking_moves_to_the_flight_that_is_picked(me, turn):
    card = offers(turn([flight(origin="London")]))[0]
    change = {"booking_id": book(me, card)["id"], "start": may(1), "end": may(10)}
    [told] = turn([("draft_change", change)])["told"]
    wanted = told["other_flights"][1]
    numbers = wanted["flights"][1].partition(":")[0].split()

    [quote] = turn([("draft_change", change | {"flights": numbers})])["cards"]
    out, back = quote["offer"]["journeys"]
    assert (out, back["numbers"]) == (card["journeys"][0], ", ".join(numbers))
    assert quote["due"]["amount"] == wanted["due"]
    assert (
        len(
            turn([("draft_change", change)], [("draft_change", change | {"flights": numbers})])[
                "cards"
            ]
        )
        == 1
    )
    assert "not on offer" in turn([("draft_change", change | {"flights": ["XX1"]})])["raw"][0]


def test_a_bag_goes_to_staff_with_the_bookings_details(me, turn):
    card = offers(turn([flight(origin="London")]))[0]
    booking = me.request("get", f"/bookings/{book(me, card)['id']}")
    asked = {"reason": "Add one 23 kg bag", "booking_id": booking["id"], "keep_helping": True}
    turn([("hand_off", asked)])
    reason = Conversation.objects.get().handoffs.get().reason
    assert all(
        each in reason for each in ["23 kg", booking["reference"], card["segments"][0]["number"]]
    )


def test_a_reply_suggests_what_is_still_to_do(turn):
    assert "Find flights too" in turn([stay()])["suggestions"]
    assert "Find flights too" not in turn([flight(origin="London")])["suggestions"]
    assert turn(text="Thanks")["suggestions"] == []


def test_a_message_sent_again_with_its_key_is_stored_once(me, other):
    def send(who, text, key="k1"):
        address = f"/api/v1/conversations/{who.conversation}/messages"
        return who.http.post(
            address, {"text": text}, "application/json", headers={"Idempotency-Key": key}
        )

    me.say("Hello"), other.say("Hello")
    first = send(me, "I am vegan").json()
    assert send(me, "I am vegan").json() == first
    assert send(me, "I am not").status_code == 422
    assert send(other, "I am vegan").json()["id"] != first["id"]
    assert send(me, "I am vegan", "k2").json()["id"] != first["id"]
    assert len(me.request("get", f"/conversations/{me.conversation}")["messages"]) == 6
