"""Ordinary wording, through the whole of a turn."""

from datetime import date

import pytest
import time_machine

from memory.models import Conversation, Message
from tests.chat.test_trip import book
from tests.talk import cards
from travel.agent.basic import intents
from travel.agent.basic.planner import HANDLERS
from travel.agent.basic.understanding import PLANNING
from travel.bookings import wording
from travel.bookings.models import Booking, FollowUp
from travel.reference import starter

ROME = "hotel in Rome 1-8 May"


@pytest.fixture(autouse=True)
def december():
    with time_machine.travel("2026-12-23T12:00Z"):
        yield


def visas(reply):
    return [f"{card['passport']}-{card['destination']}" for card in cards(reply, "visa")]


def test_every_intent_with_examples_has_a_handler():
    assert {name for name, _line in intents.examples()} == HANDLERS.keys() | PLANNING


def test_visas_are_for_the_clients_own_passport_and_each_country_named(me):
    me.set("citizenship", "RU")
    answers = {
        "Do I need an American visa for New York?": ["RU-US"],
        "Do I need a visa for Spain, my husband is German?": ["RU-ES"],
        "Visa for Spain with a connection in Turkey?": ["RU-ES"],
        "Do I need a visa for Italy from Armenia?": ["RU-IT"],
        "Do I need visas for Japan, the UK and Thailand?": ["RU-JP", "RU-GB", "RU-TH"],
        "And for Japan?": ["RU-JP"],
        "do i need visas for peru, chile, brazil, cuba, mexico, india and egypt?": [
            f"RU-{code}" for code in ["PE", "CL", "BR", "CU", "MX", "IN", "EG"]
        ],
    }
    assert {question: visas(me.say(question)) for question in answers} == answers
    assert "Türkiye is a connection" in me.say("visa for spain via istanbul?")["text"]
    assert me.facts["citizenship"] == "RU"


def test_a_passport_is_asked_for_and_saved_as_its_holders(me):
    assert "which country's passport" in me.say("do i need a visa for spain")["text"]
    assert visas(me.say("Russian")) == ["RU-ES"]
    assert "your wife" in me.say("does my wife need a visa for spain?")["text"]
    assert visas(me.say("german")) == ["DE-ES"]
    assert me.facts == {"citizenship": "RU", "wife.citizenship": "DE"}


def test_the_reply_names_what_it_saved(me):
    reply = me.say("я аня живу в казани я вегетарианка")
    assert all(each in reply["text"] for each in ["Аня", "Казань", "вегетариан"])
    assert "Хилтон" in me.say("в отеле хилтон было шумно")["text"]
    assert (me.facts["avoid_hotel"], me.facts["quiet"]) == ("Хилтон", True)


@pytest.mark.parametrize(
    ("answer", "kept"), [("Yes, please", True), ("yeah", True), ("No, thanks", False)]
)
def test_what_fits_no_key_is_kept_as_a_note_only_on_a_yes(me, answer, kept):
    text = "I like high floors but my wife does not like high floors"
    assert (me.say(text)["suggestions"], me.facts) == (["Yes, please", "No, thanks"], {})
    me.say(answer)
    me.end()
    assert me.facts == ({"note": text} if kept else {})


@pytest.mark.parametrize(
    ("text", "question", "answer"),
    [
        (f"{ROME}, budget 50000", "in which currency", "50,000 RUB"),
        (f"{ROME} for the whole family", "How many adults", "2 adults"),
        (f"{ROME}, at least 200 a night", "the most", "300 a night"),
    ],
)
def test_a_doubtful_sum_or_party_is_asked_about_and_the_rest_is_kept(me, text, question, answer):
    reply = me.say(text)
    assert (question in reply["text"], reply["cards"], me.trip["budget"]) == (True, [], None)
    assert cards(me.say(answer), "hotel")[0]["check_in"] == "2027-05-01"


def test_a_family_keeps_its_party_budget_and_needs_in_another_city(me):
    me.say("Rome 1-8 May, me, my wife and two kids, with a pool, up to 4000 eur, just a hotel")
    me.say("5 and 9")
    [card, *_rest] = cards(me.say("Actually Madrid, 1-8 July"), "hotel")
    assert (card["city"], card["has"]["pool"]) == ("Madrid", True)
    assert card["guests"] == {"adults": 2, "children_ages": [5, 9]}
    assert (me.trip["budget"]["max"], me.facts) == (4000, {})


def test_it_claims_quiet_only_when_that_is_applied(me):
    me.set("quiet", True, "son")
    assert "quiet" not in me.say(ROME)["text"]


def test_it_answers_compares_and_drafts_from_the_cards(me):
    first, second, third, _ = cards(me.say(ROME), "hotel")
    said = me.say("does the second one include breakfast")["text"]
    assert said == f"**{second['name']}**: {wording.trait('breakfast', second['breakfast'])}."
    assert me.say("how far is it from the beach")["text"].startswith(
        f"**{second['name']}**: Not by the beach"
    )
    compared = me.say("чем второй от третьего отличается")["text"]
    assert [card["name"] in compared for card in (first, second, third)] == [False, True, True]
    assert cards(me.say("давайте первый"), "booking")[0]["offer"]["name"] == first["name"]


def test_the_beach_is_asked_of_the_cards_and_not_of_another_citys_guide(me):
    starter.load()
    first = cards(me.say("hotel in Barcelona 1-8 May"), "hotel")[0]
    said = me.say("how far is it from the beach")["text"]
    assert first["name"] in said and "beach" in said
    assert "Nice" not in said and "Nha Trang" not in said


def test_it_filters_by_features_and_the_time_of_day(me):
    me.say("билеты из москвы в анталью 1-8 июня")
    shown = cards(me.say("без пересадок и с багажом"), "flight")
    assert {(card["has"]["direct"], card["has"]["checked_bag"]) for card in shown} == {(True, True)}
    shown = cards(me.say("any direct ones in the morning?"), "flight")
    assert {"06" <= card["journeys"][0]["departs"] < "12" for card in shown} == {True}
    shown = cards(me.say("всё включено, первая линия"), "hotel")
    assert {(card["has"]["all_inclusive"], card["has"]["beach"]) for card in shown} == {
        (True, True)
    }


def test_another_place_while_the_origin_is_asked_is_the_destination(me):
    assert "leave from" in me.say("Rome 1-8 May")["text"]
    me.say("Paris instead")
    assert (me.trip["origin"], me.trip["destination"]) == (None, "Paris")
    assert cards(me.say("manchester"), "flight")[0]["segments"][0]["origin"] == "MAN"


def test_a_country_gets_its_resorts_and_all_the_rest_is_kept(me):
    reply = me.say(
        "family of 4 (kids 3 and 7), all inclusive in Turkey first 2 weeks of August, "
        "max £5k, from Manchester"
    )
    assert [card["place"] for card in cards(reply, "destination")] == ["Antalya"]
    hotel = cards(me.say("the first one"), "hotel")[0]
    assert (hotel["check_in"], hotel["nights"], hotel["has"]["all_inclusive"]) == (
        "2027-08-01",
        14,
        True,
    )
    assert (me.trip["children_ages"], me.trip["budget"]["currency"]) == ([3, 7], "GBP")


def test_a_tight_budget_the_origin_and_the_parents_are_kept_too(me):
    reply = me.say(
        "family of 4 (kids 3 and 7), all inclusive in Turkey first 2 weeks of August, "
        "max £3k, from Manchester"
    )
    assert [card["place"] for card in cards(reply, "destination")] == ["Antalya"]
    assert (me.trip["adults"], me.trip["budget"]["max"]) == (2, 3000)
    assert (me.trip["origin"], me.trip["needs"]) == ("Manchester", ["all_inclusive"])


@pytest.mark.parametrize("wish", ["somewhere warm in feb", "куда можно без визы"])
def test_a_vague_wish_gets_priced_places(me, wish):
    me.set("citizenship", "RU")
    assert len(cards(me.say(wish), "destination")) == 4


@pytest.mark.parametrize(
    ("text", "called"),
    [
        ("my flight got cancelled im stuck at the airport help!!", True),
        ("I need a person please", True),
        ("I am a manager and need a hotel", False),
        ("holiday emergency lol, hotel in Rome 15-20 may", False),
    ],
)
def test_staff_are_called_for_an_emergency_or_on_request(me, settings, text, called):
    settings.WAYMARK_CONTACT = "+44 20 7946 0000"
    assert (settings.WAYMARK_CONTACT in me.say(text)["text"]) is called
    assert Conversation.objects.get().handoffs.filter(agent_paused=True).exists() is called


def test_a_guide_is_quoted_only_if_it_answers(me):
    starter.load()
    for question in ["opening hours?", "I'm pregnant, can I fly?"]:
        assert "I don't know" in me.say(question)["text"]
    assert "bank transfer" in me.say("how do i pay")["text"]
    assert "[Refund policy" in me.say("Can I cancel my hotel for free?")["text"]


def test_a_booking_is_quoted_for_a_refund_or_a_change_and_never_forgotten(me):
    book(me, card := cards(me.say(ROME), "hotel")[0])
    me.end()
    assert cards(me.say("What would I get back?"), "refund")[0]["refund"] == card["total"]
    assert cards(me.say("Please delete my booking"), "refund")
    assert (
        cards(me.say("move my booking two days later"), "booking")[0]["offer"]["check_in"]
        == "2027-05-03"
    )
    assert "/memory/" in me.say("delete my account")["text"]
    assert (
        cards(me.say("Erase Rome, I'd rather go to Lisbon 1-8 June"), "hotel")[0]["city"]
        == "Lisbon"
    )
    assert not Message.objects.filter(text__contains="[…]").exists()


def test_each_part_of_a_trip_is_quoted_for_cancelling(me):
    found = me.say("London to Rome 1-8 May")
    book(me, cards(found, "hotel")[0]), book(me, cards(found, "flight")[0])

    def quoted(text):
        return sorted(card["offer"]["type"] for card in cards(me.say(text), "refund"))

    assert quoted("cancel the flights") == ["flight"]
    assert quoted("and the hotel too") == ["hotel"]
    assert quoted("ugh sorry cant go, cancel both") == ["flight", "hotel"]


def test_two_trips_to_one_city_are_not_quoted_together(me):
    for days in ("1-8 May", "3-9 October"):
        book(me, cards(me.say(f"hotel in Rome {days}"), "hotel")[0])
    reply = me.say("cancel my rome hotel")
    assert (len(cards(reply, "refund")), len(cards(reply, "booking"))) == (0, 2)


def test_a_reply_says_which_search_hid_offers(me):
    me.set("quiet", True)
    both = me.say("flight and hotel from Moscow to Barcelona 1-8 May")["text"]
    assert "*Hotels.* 3 offers are hidden: noisy (3)." in both
    assert "*Flights.*" not in both
    assert "*Hotels.*" not in me.say("only a hotel, 2-9 May")["text"]


def follow_up(me, event, text):
    book(me, cards(me.say("hotel in Barcelona 1-8 May"), "hotel")[0])
    me.end()
    conversation, booking = Conversation.objects.create(client=me.user), Booking.objects.get()
    Message.objects.create(conversation=conversation, client=me.user, role="assistant", text=text)
    FollowUp.objects.create(
        booking=booking, conversation=conversation, name=event, event=event, about=date(2027, 5, 1)
    )
    me.conversation = conversation.pk


def test_yes_to_a_reminder_shows_the_rules(me):
    me.set("citizenship", "RU")
    follow_up(me, "visa", "Shall I show you the rules?")
    assert visas(me.say("Yes")) == ["RU-ES"]
    assert "Пишите" in me.say("спс, я подумаю")["text"]


def test_a_review_is_tied_to_the_hotel_that_was_asked_about(me):
    follow_up(me, "return", "How was Praktik Bakery?")
    me.tell("Привет!", "Понравился, но ночью было очень шумно")
    assert (me.facts["liked_hotel"], me.facts["noisy_hotel"]) == ("Praktik Bakery",) * 2


def test_forget_about_a_hotel_on_screen_asks_which_is_meant(me):
    me.set("liked_hotel", "Hotel Arts")
    me.say("hotel in Barcelona 1-8 May")
    assert [card["action"] for card in me.say("Forget about Hotel Arts")["cards"]] == ["ask_forget"]
    assert me.facts == {"liked_hotel": "Hotel Arts"}


def test_when_it_abstains_a_pressed_guess_is_applied_to_the_message_before(me, monkeypatch):
    me.set("citizenship", "RU")
    with monkeypatch.context() as doubtful:
        doubtful.setattr("travel.agent.basic.understanding.LIKELY", 5)
        reply = me.say("visa japan?")
    assert (reply["cards"], len(reply["suggestions"])) == ([], 3)
    assert visas(me.say("Check a visa")) == ["RU-JP"]


def test_dont_book_it_opens_no_form(me):
    me.say(ROME)
    assert not me.say("wait no dont book it")["cards"]


def test_a_lost_passport_is_an_emergency_whatever_place_and_day_it_names(me):
    me.say("помогите я в риме потеряла паспорт а вылет завтра утром")
    assert Conversation.objects.get().handoffs.get().reason.startswith("Urgent")


def test_one_childs_age_never_drops_another_child(me):
    me.say(f"{ROME}, 2 adults 2 kids (4 and 11)")
    assert "How old" in me.say("actually my son will be 12 by then, change that")["text"]


def test_a_party_that_is_refused_loses_nothing_else(me):
    assert "more than nine" in me.say(f"{ROME} for 12 adults, up to 9000 eur")["text"]
    assert (me.trip["destination"], me.trip["budget"]["max"]) == ("Rome", 9000)


def test_someone_elses_nationality_is_not_the_clients(me):
    me.say("do we need visas for thailand? im british shes indian")
    assert [fact["value"] for fact in me.memory["facts"]] == ["GB"]


def test_the_offers_of_a_place_that_was_left_are_not_on_screen(me):
    me.say(ROME)
    me.say("actually somewhere warm in feb")
    assert "Garden House" not in me.say("does the first one have a pool")["text"]


def test_what_the_client_says_of_themselves_is_not_filed_under_a_relative_beside_it(me):
    me.say("у меня гражданство рф у мужа армянское гражданство")
    assert me.facts == {"citizenship": "RU", "husband.citizenship": "AM"}


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("Мой бюджет 700 евро.", "budget"),
        ("Budget 1000-1500 EUR", "budget"),
        ("I need an aisle seat", "seat"),
    ],
)
def test_a_wish_with_no_trip_in_sight_is_a_fact(me, text, key):
    me.say(text)
    assert list(me.facts) == [key]


def test_more_offers_break_no_wish_unless_those_are_asked_for(me):
    me.set("needs", "lift")
    first = {card["name"] for card in cards(me.say(ROME), "hotel")}
    more = cards(me.say("got any more options?"), "hotel")
    assert len({card["name"] for card in more} - first) == 4
    assert all(card["fits"] for card in more)
    assert not all(card["fits"] for card in cards(me.say("Show the ones that don't fit"), "hotel"))


def test_a_question_about_the_rules_states_no_fact(me):
    me.tell("скок кг обычно можно в багаж сдавать")
    assert me.facts == {}


@pytest.mark.parametrize(
    ("said", "adults", "rooms"),
    [
        ("отель в Берлине 1-4 марта, я и двое коллег, каждому свой номер", 3, 3),
        ("me and 3 colleagues, a room each, hotel in Rome 1-8 May", 4, 4),
        ("me and my wife, hotel in Rome 1-8 May. the kids are staying with grandma", 2, 1),
    ],
)
def test_the_party_is_those_who_go(me, said, adults, rooms):
    me.say(said)
    assert (me.trip["adults"], me.trip.get("rooms") or 1) == (adults, rooms)


def test_a_window_of_time_is_no_seat_and_a_denied_emergency_calls_nobody(me):
    me.say("I always have a narrow window to plan things")
    me.say("not an emergency but I badly need a break")
    assert not me.facts
    assert not Conversation.objects.get().handoffs.exists()


def test_we_is_everyone_whose_passport_was_just_given(me):
    me.say("I am British and my wife is Russian")
    assert visas(me.say("do we need visas for Spain?")) == ["GB-ES", "RU-ES"]


@pytest.mark.parametrize(
    ("said", "expected"),
    [
        ("hotel in Rome 1-8 May, 2 adults no wait 3, Sam is coming", {"adults": 3}),
        ("отель в Риме с 1 по 8 мая, ой, июня", {"start": "2027-06-01", "end": "2027-06-08"}),
        ("отель в Риме 1-8 мая, я с пятилеткой", {"children_ages": [5]}),
        ("Рим 1-8 мая с женой, дети (5 и 9) остаются у бабушки", {"children_ages": []}),
        ("везу папу в Рим 1-8 мая, нужен отель", {"adults": 2}),
        ("hotel in Rome, arriving on 1 May and leaving on the 6th", {"end": "2027-05-06"}),
        ("куда съездить в мае? Рим не предлагайте", {"destination": None}),
    ],
)
def test_second_thoughts_and_asides_are_read_as_meant(me, said, expected):
    with time_machine.travel("2027-01-12"):
        me.say(said)
    assert {name: me.trip[name] for name in expected} == expected


def test_a_currency_in_brackets_counts(me):
    me.say("Rome 1-8 May, we have 3 grand (pounds)")
    assert me.trip["budget"]["currency"] == "GBP"


def test_a_dream_is_no_fact_and_a_fact_may_come_before_its_request(me):
    me.say("вот бы мне французский паспорт")
    me.say("муж у меня веган имейте в виду на будущее")
    assert me.facts == {"husband.diet": "vegan"}


def test_someone_elses_diet_is_not_the_clients_though_the_apostrophe_is_missing(me):
    me.say("hes vegan btw")
    assert "diet" not in me.facts


@pytest.mark.parametrize("said", ["с 3го на 12 ночей", "я же сказала 12 ночей"])
def test_a_length_that_is_given_again_is_applied(me, said):
    with time_machine.travel("2027-01-12"):
        me.say("отель в Риме 3-8 мая")
        me.say(said)
    assert (me.trip["start"], me.trip["end"]) == ("2027-05-03", "2027-05-15")


def test_the_question_about_a_passport_outlasts_an_aside(me):
    me.say("отель в Риме 3-8 мая")
    me.say("я вегетарианка кстати")
    me.say("рф")
    assert (me.facts["citizenship"], me.trip["destination"]) == ("RU", "Rome")


@pytest.mark.parametrize("said", ["еще одна с нами едет", "one more is coming"])
def test_one_more_joins_the_party(me, said):
    me.say("hotel in Rome 1-8 May, 3 adults")
    me.say(said)
    assert me.trip["adults"] == 4


def test_no_fact_is_turned_round_or_made_of_a_passing_remark(me):
    me.say("hotel in Rome 1-8 May")
    me.say("and we'd fly out of Dublin")
    me.say("меня зовут кататься на лыжах")
    me.say("казино никогда не предлагайте")
    assert not {"home_city", "name", "needs"} & me.facts.keys()
