import pytest
from django.contrib.auth.models import Permission

from tests.standin import call, say
from travel.handoff.models import Handoff

QUEUE = "/admin/handoff/handoff/"


def desk():
    return f"{QUEUE}{Handoff.objects.get().pk}/change/"


def last_message(me):
    return me.request("get", f"/conversations/{me.conversation}")["messages"][-1]


def test_staff_answer_in_the_same_chat_and_hand_back(me, admin_client):
    me.set("diet", "vegan")
    me.say("I want to talk to a human")
    assert "talk to a human" in admin_client.get(QUEUE).text
    waiting = me.say("Barcelona for the May holidays")
    assert (waiting["mode"], waiting["cards"]) == ("staff", [])

    page = admin_client.get(desk()).text
    assert "Barcelona for the May holidays" in page and "vegan" in page
    admin_client.post(desk(), {"text": "Hello, how can I help?"})
    assert last_message(me)["text"] == "Hello, how can I help?"

    admin_client.post(desk(), {"hand_back": "yes"})
    assert not Handoff.objects.open().exists()
    assert me.say("Barcelona for the May holidays")["cards"]


def test_the_model_is_not_called_while_staff_have_the_chat(me, other, model):
    model.agent += [call("hand_off", reason="Card 4111 1111 1111 1111 was charged"), say("Done.")]
    me.say("I was charged twice")
    me.say("Hello?")
    assert len(model.sent()) == 2
    assert "4111" not in Handoff.objects.get().reason
    assert other.say("Hello?")["mode"] == "claude"


def test_a_search_with_no_supplier_goes_to_staff_and_the_agent_stays(me, settings):
    settings.WAYMARK_DEMO = False
    assert me.say("A hotel in Rome for the May holidays")["cards"] == []
    assert "Find a hotel: Rome" in Handoff.objects.get().reason
    assert me.say("Thanks")["mode"] == "basic"


def test_forgetting_clears_the_summary(me):
    me.set("diet", "vegan")
    me.say("I am vegan and I want to talk to a human")
    me.forget("diet")
    assert Handoff.objects.get().reason == ""


@pytest.mark.parametrize(("permissions", "viewing"), [([], 403), (["view_handoff"], 200)])
def test_answering_takes_its_own_permission(me, outsider, client, permissions, viewing):
    me.say("I want to talk to a human")
    outsider.is_staff = True
    outsider.save()
    outsider.user_permissions.set(Permission.objects.filter(codename__in=permissions))
    client.force_login(outsider)
    assert client.get(desk()).status_code == viewing
    assert client.post(desk(), {"text": "Hi"}).status_code == 403
