"""Every role on every staff page, and the ways in which one might reach for more."""

import re
from urllib.parse import urljoin

import pytest
from allauth.account.models import EmailAddress
from allauth.mfa.models import Authenticator
from django.contrib import admin
from django.contrib.auth.models import Group, Permission, User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.urls import URLResolver, reverse
from lxml.html import fromstring

from memory import staff_notes
from memory.knowledge import documents, schedule
from memory.models import (
    Conversation,
    Entity,
    Episode,
    Fact,
    Message,
    ModelCall,
    Profile,
    Relation,
    StaffNote,
    Statement,
)
from tests.staff.pages import of
from travel.agency.models import Agency
from travel.bookings.models import Account, LedgerEntry
from travel.chat.models import Turn
from travel.handoff import services
from travel.imports import running
from travel.outbox.models import Item
from travel.reference.models import ExchangeRate, VisaRule
from travel.staff import roles

ROLES = ["Viewer", "Agent", "Owner"]
# The least role that each route opens for, by the first pattern that fits its name.
LEAST = [
    (r"memory_(profile|conversation|modelcall)_delete|memory_(conversation|modelcall)_add", None),
    (r"(chat_turn|outbox_item|bookings_booking(toattend)?|agency_agency)_(add|delete)", None),
    (r"(bookings_ledgerentry|imports_import)_delete", None),
    (r"(handoff_handoff|staff_secondfactor)_add", None),
    (r"(auth|account|staff_secondfactor|memory_modelcall)_.*|memory_erase", "Owner"),
    (r"memory_document_(replace|samples)", "Owner"),
    (r"(memory_profile|bookings_ledgerentry|imports_import)_add|imports_chat", "Agent"),
    (r"staff_(contact|invite)|memory_markdown", "Agent"),
    (r"memory_(\w+_(fact|episode|note)|undo|note_call|retry_extraction|export_client)", "Agent"),
    (r".*_(add|delete)", "Owner"),
    (r".*", "Viewer"),
]  # fmt: skip


@pytest.fixture
def agency(me, shop, admin_user):
    """One row of everything that has a staff page."""
    me.tell("I am vegan. I once visited Rome.")
    shop.book().flag("Look at it.")
    staff_notes.add(me.user.pk, "Haggles", by=admin_user)
    services.ask_staff(Conversation.objects.last(), "Stuck", pause_agent=True)
    Account.objects.of(me.user)
    LedgerEntry.objects.create(client=me.user, kind="charge", amount=5, author=admin_user)
    Turn.objects.update(status="failed")
    ModelCall.objects.create(client=me.user)
    Item.objects.create(kind="email", content={}, title="A letter", due_at=None)
    schedule.queue(documents.receive("a.md", SimpleUploadedFile("a.md", b"# A\n\nText.")).pk)
    hotel = Entity.objects.create(name="Hotel", kind="hotel")
    Relation.objects.create(subject=hotel, predicate="has", note="Works", status="proposed")
    VisaRule.objects.create(passport="GB", destination="TR", requirement="e-visa")
    ExchangeRate.objects.get_or_create(currency="USD", defaults={"per_euro": 1})
    EmailAddress.objects.create(user=me.user, email=me.user.email)
    Authenticator.objects.create(user=me.user, type="totp", data={"secret": "HUSHHUSH"})
    Agency.current().save()
    Group.objects.create(name="Interns")
    running.receive(SimpleUploadedFile("a.csv", b"Name,Email\nA,a@example.com"), by=admin_user)


def routes(client):
    """Each named route of each model's admin, with the ids of real rows."""
    rows = {
        "facts": Fact, "statements": Statement, "episodes": Episode, "notes": StaffNote,
        "conversations": Conversation,
    }  # fmt: skip
    for model, model_admin in admin.site._registry.items():
        own = {User: {"pk": client.pk}, Profile: {"pk": client.pk}, Group: {"role": None}}
        row = model._meta.managed and model._default_manager.filter(**own.get(model, {})).first()
        for route in model_admin.urls:
            assert not isinstance(route, URLResolver)
            of_client = next((m for n, m in rows.items() if f">/{n}/" in str(route.pattern)), None)
            pk = of_client.objects.first().pk if of_client else row and row.pk
            if route.name == "memory_explanation":
                pk = Message.objects.filter(role="assistant").first().pk
            known = {"client_id": client.pk, "id": client.pk, "key": "diet", "name": "refund"}
            kwargs = {name: known.get(name, pk) for name in route.pattern.converters}
            if route.name:
                yield route.name, reverse(f"admin:{route.name}", kwargs=kwargs)


def test_each_role_opens_its_own_pages_and_no_others(agency, me, staff_as):
    browsers = {role: staff_as(role) for role in ROLES}
    (outsider := Client()).force_login(me.user)
    listed, wrong = list(routes(me.user)), []
    assert len(listed) > 100
    for name, address in listed:
        least = next(role for pattern, role in LEAST if re.fullmatch(pattern, name))
        assert outsider.get(address).url.startswith("/admin/login/"), name
        for role, browser in browsers.items():
            is_allowed = least is not None and ROLES.index(role) >= ROLES.index(least)
            status = browser.get(address).status_code
            if status == 405 and not is_allowed:
                status = browser.post(address).status_code
            if status not in ((200, 302, 405) if is_allowed else (403,)):
                wrong.append((role, name, status))
    assert wrong == []


def test_a_viewer_changes_nothing_by_any_post(agency, me, staff_as, everything, caplog):
    viewer, sent = staff_as("Viewer"), {"post": "yes", "text": "---\nwhen: a\n---\nb", "apply": ""}
    listed = list(routes(me.user))
    before = everything()
    for _name, address in listed:
        assert viewer.post(address, sent).status_code in (200, 302, 403, 404)
    caplog.clear()
    assert sorted(everything().splitlines()) == sorted(before.splitlines())


@pytest.mark.parametrize("role", ROLES)
def test_every_link_that_a_role_is_shown_opens(agency, staff_as, role):
    browser, waiting, seen, broken = staff_as(role), [("", "/admin/")], set(), []
    while waiting:
        origin, address = waiting.pop()
        path, _, query = re.sub(r"[\da-f-]{36}|\d+|=[^&]*", "", address).partition("?")
        kinds = {(path, name) for name in query.split("&")}  # Each filter once, not each mix.
        if kinds <= seen:
            continue
        seen |= kinds
        response = browser.get(address, follow=True)
        if response.status_code != 200:
            broken.append((origin, address, response.status_code))
        elif address.startswith("/admin/") and "html" in response["Content-Type"]:
            assert "HUSHHUSH" not in response.text
            here = response.request["PATH_INFO"]
            found = (to.partition("#")[0] for to in fromstring(response.text).xpath("//a/@href"))
            waiting += [
                (address, urljoin(here, each)) for each in found if each and ":" not in each
            ]
    assert broken == []
    assert len(seen) > 40


def edit_account(browser, user, **changes):
    form = {"username": user.username, "is_active": "on", "is_staff": "on"}
    inline = {"api_tokens-TOTAL_FORMS": 0, "api_tokens-INITIAL_FORMS": 0}
    response = browser.post(f"/admin/auth/user/{user.pk}/change/", form | inline | changes)
    return response.status_code, User.objects.get(pk=user.pk)


def test_nobody_grants_what_they_lack(staff_as, anna):
    clerk = staff_as("change_user", "change_group", "view_profile")
    held = list(clerk.user.user_permissions.values_list("pk", flat=True))
    lacked, owners = (
        Permission.objects.get(codename="erase_profile"),
        Group.objects.get(role="Owner"),
    )

    status, saved = edit_account(clerk, clerk.user, is_superuser="on", user_permissions=held)
    assert (status, saved.is_superuser) == (302, False)
    assert edit_account(clerk, clerk.user, groups=[owners.pk])[0] == 200
    assert edit_account(clerk, anna, user_permissions=[lacked.pk])[0] == 200
    interns = Group.objects.create(name="Interns")
    clerk.post(f"/admin/auth/group/{interns.pk}/change/", {"name": "I", "permissions": lacked.pk})
    assert not interns.permissions.exists()
    assert not roles.held_by(clerk.user).contains(lacked)
    assert edit_account(clerk, anna, user_permissions=held)[1].has_perm("memory.view_profile")


@pytest.mark.parametrize("is_active", [True, False])
def test_nobody_takes_over_an_account_that_has_more(staff_as, owner, admin_user, is_active):
    User.objects.filter(pk=owner.user.pk).update(is_active=is_active)
    clerk = staff_as(
        "change_user", "delete_user", "erase_profile", "change_profile", "add_emailaddress"
    )
    for boss in (owner.user, admin_user):
        assert edit_account(clerk, boss, email="me@example.com")[0] == 403
        assert clerk.get(f"/admin/auth/user/{boss.pk}/password/").status_code == 403
        bulk = {"action": "delete_selected", "_selected_action": boss.pk, "post": "yes"}
        assert clerk.post("/admin/auth/user/", bulk).status_code == 403
        clerk.post(f"{of(boss)}/contact/", {"email": "me@example.com"})
        clerk.post("/admin/account/emailaddress/add/", {"user": boss.pk, "email": "me@example.com"})
        assert clerk.post(f"{of(boss)}/invite/").status_code == 302
    assert not User.objects.filter(email="me@example.com").exists()
    assert not EmailAddress.objects.exists()


def test_an_owner_takes_on_staff_by_ticking_a_role(owner, anna):
    _status, hired = edit_account(
        owner, anna, groups=[Group.objects.get(role="Agent").pk], is_staff=""
    )
    assert hired.is_staff
    assert hired.has_perm("memory.change_profile")
    assert not hired.has_perm("memory.erase_profile")


def test_erasure_has_a_permission_of_its_own(me, staff_as):
    me.set("diet", "vegan")
    assert staff_as("change_profile").post(f"{of(me)}/erase/").status_code == 403
    assert staff_as("delete_user").get(f"/admin/auth/user/{me.user.pk}/delete/").status_code == 403
    assert me.facts
    staff_as("change_profile", "erase_profile").post(f"{of(me)}/erase/")
    assert not me.facts


def test_an_agencys_own_group_of_the_same_name_is_left_alone(db):
    Group.objects.filter(role="Agent").delete()
    theirs = Group.objects.create(name="agent")
    roles.refresh("default")
    assert not theirs.permissions.exists()
    assert Group.objects.get(role="Agent").permissions.count() == len(roles.GRANTS["Agent"])
