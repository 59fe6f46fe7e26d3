"""What basic mode has itself written of a fact goes when that fact is forgotten."""

import pytest

from memory.models import Conversation, Fact, Message
from memory.privacy.clues import Clues
from memory.rights.forgetting import forget
from memory.vocabulary import translations
from tests.talk import cards
from travel.agent.vocabulary import DIET
from travel.bookings import wording


def test_a_summary_loses_the_request_to_forget(me):
    me.tell("Что там про море")
    me.set("note", "люблю море")
    request = Message.objects.first()
    Message.objects.filter(pk=request.pk).update(text="забудь про море")
    Conversation.objects.update(summary="Хочет в Рим. забудь про море")
    forget(me.user.pk, Fact.objects.all(), request=request)
    assert Conversation.objects.get().summary == "Хочет в Рим. забудь […]"


def test_a_reply_that_applied_a_fact_loses_it(me):
    me.set("diet", "vegan")
    assert "веганское меню" in me.say("хочу в Стамбул с 1 по 8 мая")["text"]
    me.say("забудь что я веган")
    assert "веган" not in " ".join(Message.objects.values_list("text", flat=True))


def test_a_reply_with_no_cards_loses_a_fact_that_its_search_applied(me):
    me.set("diet", "vegan")
    reply = me.say("hotel in Rome 1-8 May up to 100 EUR")
    assert "vegan" in reply["text"]
    assert not cards(reply, "hotel")
    me.forget("diet")
    assert "vegan" not in Message.objects.get(pk=reply["id"]).text


@pytest.mark.parametrize(
    ("said", "left"),
    [
        ("Please forget I don't eat animals. Find me Rome", "Please forget […]. Find me Rome"),
        ("забудь, что я не ем животных, и найди отель", "забудь, […], и найди отель"),
        ("про животных забудь, найди отель", "[…] забудь, найди отель"),
        ("что я не ем животных, забудь", "[…], забудь"),
        ("Forget it, book the second", "Forget it, book the second"),
        ("Забудь это. Что там с Римом?", "Забудь это. Что там с Римом?"),
    ],
)
def test_a_request_to_forget_goes_even_if_it_shares_no_word_with_the_fact(me, said, left):
    me.set("diet", "vegan"), me.say("Hello")
    Message.objects.filter(role="user").update(text=said)
    forget(me.user.pk, Fact.objects.all(), request=Message.objects.get(role="user"))
    assert Message.objects.get(role="user").text == left


@pytest.mark.parametrize("diet", DIET.labels)
def test_each_diet_is_known_by_its_labels_in_both_languages(diet):
    clues = Clues(1)
    clues.add_value(DIET, diet)
    labels = [DIET.labels[diet], *wording.TRAITS.get(diet, [])[: diet != "pescatarian"]]
    said = [each for label in labels for each in translations(label)]
    assert [each for each in said if not clues.echoed_in(each)] == []
