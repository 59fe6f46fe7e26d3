"""What basic mode has itself written of a fact goes when that fact is forgotten."""

import pytest

from memory.models import Conversation, Fact, Message
from memory.privacy.clues import Clues
from memory.rights.forgetting import forget
from memory.vocabulary import translations
from travel.agent.vocabulary import DIET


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


@pytest.mark.parametrize("diet", DIET.labels)
def test_each_diet_is_known_by_its_label_in_both_languages(diet):
    clues = Clues(1)
    clues.add_value(DIET, diet)
    assert [each for each in translations(DIET.labels[diet]) if not clues.echoed_in(each)] == []
