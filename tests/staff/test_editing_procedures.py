import pytest

from memory import procedures
from memory.models import ProcedureVersion
from memory.procedures import editing, library
from tests.staff.pages import text
from tests.standin import Fault, data
from travel.bookings import heartbeat

LIST = "/admin/memory/procedurefile/"
PETS = "---\nwhen: The client wants to travel with a pet.\n---\n1. Ask what it weighs."


def save(browser, name, words, **more):
    form = {"text": words.replace("\n", "\r\n"), "after": editing.latest(name), **more}
    return browser.post(f"{LIST}{name}.md/", form)


def test_an_edit_reaches_the_next_request_and_there_is_a_way_back(me, model, owner):
    shipped = library.shipped("refund")
    save(owner, "refund", f"{shipped}9. Offer a voucher first.")
    me.say("I want a refund")
    save(owner, "refund", shipped, reset="")
    me.say("So, about that refund")
    save(owner, "refund", shipped, restore=ProcedureVersion.objects.last().pk)
    me.say("And the refund?")

    assert ["voucher" in request.text for request in model.sent()] == [True, False, True]
    page = owner.get(f"{LIST}refund.md/")
    assert text(page, "ins") == "9. Offer a voucher first. 9. Offer a voucher first."
    assert "Olga (owner) went back to the shipped file" in text(page)


def test_the_persona_and_the_follow_ups_are_edited_too(me, model, owner):
    save(owner, "persona", library.shipped("persona") + "Sign off with “Bon voyage”.")
    save(owner, "heartbeat", library.shipped("heartbeat").replace("days: 60", "days: 45"))
    me.say("Hello")
    assert "Bon voyage" in model.sent()[0].text
    assert heartbeat.rules()["apply-for-visa"].days == 45


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("refund", "аннулировать]", "аннулировать", "cannot be read"),
        ("refund", "when:", "wen:", "The header has “wen”"),
        ("refund", "---", "", "add “when:”"),
        ("refund", "title:", "unless: [visas]\ntitle:", "names visas"),
        ("refund", "1. ", "A step. " * 1500, "too long"),
        ("persona", "title:", "when: always\ntitle:", "always in force"),
        ("heartbeat", "event: visa", "event: viza", "apply-for-visa → event"),
        ("heartbeat", "$place (", "$city (", "There is no $city"),
        ("heartbeat", "follow_ups:", "followups:", "must have “follow_ups:”"),
    ],
)
def test_a_bad_edit_is_refused_with_its_cause_and_not_lost(owner, name, old, new, cause):
    page = save(owner, name, typed := library.shipped(name).replace(old, new))
    assert cause in text(page, ".errorlist")
    assert text(page, "textarea") == " ".join(typed.split())
    assert not ProcedureVersion.objects.exists()


def test_an_edit_does_not_silently_overwrite_a_colleagues(owner):
    shipped = library.shipped("visa")
    save(owner, "visa", f"{shipped}8. Theirs.")
    assert "Someone else has saved it" in save(owner, "visa", f"{shipped}8. Mine.", after=0).text
    assert "Theirs" in procedures.source("visa")


@pytest.mark.parametrize("name", ["refund", "../persona", "Pets", "none"])
def test_a_new_procedure_needs_a_plain_new_name(owner, name):
    assert owner.post(f"{LIST}add/", {"name": name, "text": PETS}).context["form"].errors["name"]


def test_a_new_procedure_loads_by_the_meaning_of_its_when(me, model, owner):
    model.structured.append(Fault(529, "overloaded_error"))
    owner.post(f"{LIST}add/", {"name": "pets", "text": PETS})
    me.say("Можно взять с собой в поездку собаку?")
    assert "Ask what it weighs" in model.sent()[0].text
    assert text(owner.get(LIST, {"q": "can my dog come along"}), "#loading") == (
        "pets.md: by its meaning"
    )
    assert text(owner.get(LIST, {"q": "Верните деньги"}), "#loading") == (
        "refund.md: by a trigger word"
    )


def test_the_model_writes_examples_once_and_they_widen_what_loads_it(model, owner):
    breeds = ["corgi", "spaniel", "poodle", "dachshund", "шпиц", "такса"]
    ways = ["{} in the cabin?", "carrier size for a {}", "our {} weighs 9 kg, cabin or hold"]
    asked = "my beagle weighs 12 kg, cabin or hold?"
    model.structured.append(data({"messages": [w.format(b) for w in ways for b in breeds]}))
    owner.post(f"{LIST}add/", {"name": "pets", "text": PETS})
    save(owner, "pets", f"{PETS}\n2. Ask its breed.")

    [request] = model.sent("structured")
    assert request.section("when") == "The client wants to travel with a pet."
    assert procedures.select(asked, loaded=[], hints=[]) == ["pets"]
    save(owner, "pets", PETS, reset="")
    assert "pets" not in procedures.read_all()
