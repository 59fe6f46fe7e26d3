from django.contrib.auth.models import Permission

from memory.models import Conversation, Fact, ModelCall, Statement
from tests.standin import call
from tests.talk import cards

BUDGET = {"min": "", "max": "700", "currency": "EUR", "per": "trip"}


def page_of(talker):
    return f"/admin/memory/profile/{talker.user.pk}"


def test_a_budget_changed_by_staff_rules_the_very_next_reply(me, admin_client):
    me.say("My budget is 1500 EUR")
    before = cards(me.say("Hotels in Barcelona 1-8 May"), "hotel")
    admin_client.post(f"{page_of(me)}/facts/{Fact.objects.get().pk}/", BUDGET)
    after = cards(me.say("Hotels in Barcelona 1-8 May"), "hotel")

    assert max(float(card["total"]["amount"]) for card in before) > 700
    assert max(float(card["total"]["amount"]) for card in after) <= 700


def test_an_edit_names_its_author_and_can_be_undone(me, admin_client):
    me.told("2025-01-01T10:00Z", "I prefer the aisle")
    admin_client.post(f"{page_of(me)}/facts/{Fact.objects.get().pk}/", {"value": "window"})
    assert "typed by staff: admin" in admin_client.get(f"{page_of(me)}/change/").text
    then = admin_client.get(f"{page_of(me)}/change/?on=2025-06-01").context["facts"]
    assert [fact.value for fact, _ in then] == ["aisle"]

    admin_client.post(f"{page_of(me)}/statements/{Statement.objects.last().pk}/undo/")
    assert me.facts == {"seat": "aisle"}


def test_a_refused_edit_says_why_and_keeps_what_was_typed(me, admin_client):
    refused = admin_client.post(
        f"{page_of(me)}/facts/add/budget/", BUDGET | {"min": "900", "subject": "self"}
    )
    assert "minimum is above" in refused.text
    assert 'value="900"' in refused.text


def test_viewing_and_editing_are_separate_permissions(me, outsider, client):
    me.tell("I am vegan")
    outsider.is_staff = True
    outsider.save()
    client.force_login(outsider)
    transcript = f"/admin/memory/conversation/{Conversation.objects.get().pk}/change/"
    forget = f"{page_of(me)}/facts/{Fact.objects.get().pk}/forget/"
    assert {
        client.get(f"{page_of(me)}/change/").status_code,
        client.get(transcript).status_code,
    } == {403}

    outsider.user_permissions.add(Permission.objects.get(codename="view_profile"))
    assert "I am vegan" in client.get(transcript).text
    assert forget not in client.get(f"{page_of(me)}/change/").text
    assert client.post(forget).status_code == 403

    outsider.user_permissions.add(Permission.objects.get(codename="change_profile"))
    client.post(forget)
    assert me.facts == {}


def test_a_reply_is_explained_to_staff_and_its_memories_shown_to_the_client(
    me, model, admin_client, client
):
    me.set("diet", "vegan")
    model.agent.append(call("check_visa", destination="Japan", passport="GB"))
    reply = me.say("A trip to Tokyo")["id"]

    why = admin_client.get(f"/admin/memory/conversation/why/{reply}/").text
    assert all(
        part in why for part in ["diet: vegan", "booking.md", "check_visa", "first_token", "sonnet"]
    )
    client.force_login(me.user)
    assert "Diet: vegan" in client.get(f"/replies/{reply}/memories/").text


def test_basic_mode_shows_the_prompt_that_claude_would_get(me, admin_client):
    why = admin_client.get(f"/admin/memory/conversation/why/{me.say('Hello')['id']}/").text
    assert "would have been given" in why
    assert "You are the travel agent of Waymark" in why


def test_the_dashboard_adds_up_by_day_and_client(me, other, admin_client):
    me.set("citizenship", "GB")
    me.say("London to Rome 10-17 June")
    ModelCall.objects.create(client=me.user, cost=2, error="timeout")
    ModelCall.objects.create(client=other.user, cost=3)

    def peaks(**query):
        charts = admin_client.get("/admin/memory/modelcall/", query).context["charts"]
        return {str(chart.title): chart.peak for chart in charts}

    assert peaks()["Cost, USD"] == 5
    mine = peaks(client=me.user.pk)
    assert [mine[name] for name in ["Cost, USD", "Model errors", "Replies", "Tool calls"]] == [
        2,
        1,
        1,
        3,
    ]


def test_the_timeline_shows_only_what_was_said(me, admin_client):
    me.set("avoid_hotel", "Hotel Arts")
    timeline = admin_client.get(f"{page_of(me)}/change/").context["timeline"]
    assert [event.statement.key for event in timeline] == ["avoid_hotel"]
