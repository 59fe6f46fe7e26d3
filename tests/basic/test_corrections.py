"""A client puts something right in the middle of planning, and nothing else moves."""

import pytest

from memory import Memory
from memory.models import Message

FAMILY = "lisbon 10-17 april from Manchester, 2 adults + 2 kids (4 and 9), 3 grand tops"


def test_a_child_who_is_only_spoken_of_stays_in_the_party(me):
    me.say(FAMILY)
    me.say("sorry its my son Max who's veggie, not Ella")
    assert me.trip["children_ages"] == [4, 9]


def test_one_new_age_does_not_drop_the_other_child(me):
    me.say(FAMILY)
    assert "How old" in me.say("search again, my daughter is 10")["text"]
    assert "How old" in me.say("she's 10")["text"]
    me.say("4 and 10")
    assert me.trip["children_ages"] == [4, 10]


@pytest.mark.parametrize(
    ("said", "currency"),
    [
        ("no, POUNDS not euros", "GBP"),
        ("actually make that 5 nights not 7, and budget's in pounds btw", "GBP"),
        ("бюджет в долларах, а не в евро", "USD"),
        ("can I pay in pounds?", "EUR"),
        ("I get paid in dollars", "EUR"),
    ],
)
def test_a_budgets_currency_is_corrected_in_words(me, said, currency):
    me.say(FAMILY), me.say(said)
    assert (me.trip["budget"]["max"], me.trip["budget"]["currency"]) == (3000, currency)


@pytest.mark.parametrize(
    ("said", "asks"),
    [
        ("Rome 3-8 June, same lot as before", "How many adults"),
        ("Рим 3-8 июня, тем же составом", "Сколько едет"),
    ],
)
def test_the_same_party_as_before_is_asked_for(me, said, asks):
    assert asks in me.say(said)["text"]


def test_saying_where_they_fly_from_does_not_drop_the_hotel(me):
    me.say("we're 2 adults + 2 kids (4 and 9), flying from Manchester")
    shown = me.say("thinking lisbon 10-17 april, pool wd be nice")["cards"]
    assert {"hotel", "flight"} <= {card["type"] for card in shown}


@pytest.mark.parametrize("said", ["я снова ем мясо", "и мясо я теперь снова ем))"])
def test_a_diet_ends_when_they_eat_meat_again(me, said):
    me.set("diet", "pescatarian"), me.say(said)
    assert me.facts == {"diet": "none"}


def test_please_is_no_part_of_what_is_to_be_forgotten(me, everything):
    me.say("у меня алергия на орехи кстати")
    reply = me.say("забудь про орехи пож")
    [card] = reply["cards"]
    assert card["words"] == "орехи"
    Memory(me.user).answer(Message.objects.get(pk=reply["id"]), card["id"], "forget")
    assert "орехи" not in everything()


def test_a_request_to_forget_is_never_given_as_an_answer(me):
    me.tell("и где я живу тоже сотри")
    assert "сотри" not in me.say("где я живу?")["text"]
    me.set("seat", "window")
    assert "у окна" in me.say("ну что ты про меня помниш?")["text"]


@pytest.mark.parametrize(
    ("said", "diet"),
    [
        ("I'm back to eating meat", "none"),
        ("мясо опять ем, надоело", "none"),
        ("мяса я больше не ем", "vegetarian"),
        ("I don't eat red meat", "keto"),
        ("почти не ем мяса", "keto"),
        ("I'm vegitarian", "vegetarian"),
        ("я вигетарианка", "vegetarian"),
    ],
)
def test_a_diet_is_read_in_any_order_of_words_and_despite_a_slip(me, said, diet):
    me.set("diet", "keto"), me.say(said)
    assert me.facts == {"diet": diet}


@pytest.mark.parametrize(
    ("first", "second", "wrong"),
    [
        ("my daughter Ella is vegetarian", "sorry its my son who is veggie, not Ella", "daughter"),
        ("дочка у нас вегетарианка", "ой, сын вегетарианец, а не дочка", "daughter"),
        ("I am vegetarian", "my son is vegetarian, not me", "self"),
    ],
)
def test_a_fact_moves_to_another_person_on_a_press(me, first, second, wrong):
    me.say(first)
    yes, _no = me.say(second)["suggestions"]
    assert {each["subject"] for each in me.memory["facts"]} == {wrong, "son"}
    me.say(yes)
    assert me.facts == {"son.diet": "vegetarian"}


def test_another_seat_holds_for_the_trip_and_for_good_only_on_a_press(me):
    me.set("seat", "window"), me.say("из Москвы в Стамбул 1-8 мая")
    reply = me.say("передумала, лучше у прохода")
    assert "место: у прохода" in reply["text"]
    assert "Это для нынешней поездки" in reply["text"]
    assert me.facts == {"seat": "window"}
    me.say(reply["suggestions"][0])
    assert me.facts == {"seat": "aisle"}


def test_a_seat_for_this_once_is_not_asked_about(me):
    me.set("seat", "window"), me.say("London to Rome 1-8 May")
    assert "future" not in me.say("aisle seat this time please")["text"]


DOUBTFUL = "I get wheezy around cats"


@pytest.mark.parametrize("said", [DOUBTFUL, "чет со спиной последнее время не очень, сидеть тяжко"])
def test_a_doubtful_health_detail_is_saved_once_they_allow_it_there(me, said):
    me.say(said)
    assert me.facts == {}
    Memory(me.user).allow_health(Message.objects.get(text=said))
    assert me.facts == {"health": said}


def test_with_consent_a_doubtful_health_detail_is_asked_about(me):
    Memory(me.user).choose(health_consent=True)
    yes, _no = me.say(DOUBTFUL)["suggestions"]
    assert me.facts == {}
    me.say(yes)
    assert me.facts == {"health": DOUBTFUL}


@pytest.mark.parametrize(
    "said",
    [
        "i dont eat meat except chicken",
        "I don't eat meat, apart from chicken",
        "i dont eat meat thats undercooked",
        "не ем мясо с кровью",
        "i dont eat meat for breakfast",
        "на завтрак мясо не ем",
    ],
)
def test_a_qualified_remark_about_meat_changes_nothing(me, said):
    me.set("breakfast", True), me.say(said)
    assert me.facts == {"breakfast": True}


@pytest.mark.parametrize(
    ("first", "second", "facts"),
    [
        ("im vegan", "sorry no thats my daughter not me", {"daughter.diet": "vegan"}),
        ("im vegan", "not me, my wife", {"wife.diet": "vegan"}),
        ("my wife is gluten free", "oops i meant my son", {"son.diet": "gluten_free"}),
        ("жена веган", "тьфу не жена а сестра", {"sister.diet": "vegan"}),
        ("у мужа немецкий паспорт", "ой не у мужа а у меня", {"citizenship": "DE"}),
        (
            "i have a british passport",
            "sorry its my wife who has the british passport, mines an irish passport",
            {"wife.citizenship": "GB", "citizenship": "IE"},
        ),
    ],
)
def test_whom_the_last_message_was_about_is_corrected_on_a_press(me, first, second, facts):
    me.say(first)
    me.say(me.say(second)["suggestions"][0])
    assert me.facts == facts
    me.end()
    assert me.facts == facts


def test_the_question_names_every_fact_that_yes_would_move(me):
    me.say("im vegan and i have an irish passport")
    asked = me.say("not me, my wife")["text"]
    assert (asked.count("vegan"), asked.count("Ireland")) == (2, 2)
    me.say("yes")
    assert me.facts == {"wife.diet": "vegan", "wife.citizenship": "IE"}


def test_a_fact_that_is_moved_gives_back_what_it_had_replaced(me):
    me.set("diet", "keto")
    me.say("im vegan"), me.say("not me, my wife"), me.say("yes")
    assert me.facts == {"diet": "keto", "wife.diet": "vegan"}


def test_a_companion_who_joins_corrects_nothing(me):
    me.say("im vegan")
    assert "meant" not in me.say("actually my wife is coming too")["text"]


@pytest.mark.parametrize(
    ("said", "applied"),
    [("actually make it aisle for me", "seat: aisle"), ("не давай лучше у прохода", "у прохода")],
)
def test_a_seat_is_changed_after_a_search(me, said, applied):
    me.say("flights London to Rome 1-8 May")
    assert applied in me.say(said)["text"].split("\n")[0]


@pytest.mark.parametrize(
    ("told", "asked"),
    [
        ("я вегетарианка кстати", "сотри то что я про еду говорила"),
        ("remember im scared of night flights", "forget my fear of flying in the dark"),
        ("пишите мне в телеграм", "удали про мессенджер"),
    ],
)
def test_a_fact_that_other_words_may_mean_is_offered_for_forgetting(me, told, asked):
    me.set("name", "Anna"), me.tell(told)
    [meant] = [each["id"] for each in me.memory["facts"] if each["key"] != "name"]
    offered = [(card["action"], card["fact_id"]) for card in me.say(asked)["cards"]]
    assert ("ask_forget", meant) in offered
    assert len(me.facts) == 2
