"""Invitations, consent, verified addresses, passwords and the second factor."""

import re
import time

import pytest
from allauth.mfa.totp.internal import auth as totp
from django.contrib.auth.models import User
from django.core.management import call_command
from django.test import Client

from tests.bookings.shop import later
from tests.staff.pages import links, of, soup, text
from travel.accounts import contacts
from travel.agency.models import Agency, Consent

PASSWORDS = {"password1": "a long password", "password2": "a long password"}
SIGN_UP = {"username": "vera", "email": "vera@example.com", **PASSWORDS}
DETAILS = "/admin/agency/agency/1/change/"


@pytest.fixture
def imported(transactional_db):
    return contacts.create(by=None, first_name="Мария", email="maria@example.com")


def invite(browser, client):
    return soup(browser.post(f"{of(client)}/invite/")).select_one("#invitation")["value"]


def test_an_invitation_opens_an_account_once(imported, agent, client, mailoutbox):
    link = invite(agent, imported)
    assert client.post(link, PASSWORDS).url == "/"
    assert client.get("/").context["user"] == imported
    assert Client().post(link, PASSWORDS).status_code == 410
    assert Client().login(email="maria@example.com", password="a long password")
    assert mailoutbox == []


def test_a_client_with_no_email_signs_in_by_phone_however_they_type_it(agent):
    Client().post(invite(agent, contacts.create(by=None, phone="+79160000002")), PASSWORDS)
    typed = {"login": "8 (916) 000-00-02", "password": "a long password"}
    assert Client().post("/accounts/login/", typed).url == "/"


def test_an_invitation_ends_with_time_a_newer_one_or_a_corrected_address(imported, agent, client):
    first, second = invite(agent, imported), invite(agent, imported)
    assert [client.get(each).status_code for each in (first, second)] == [410, 200]
    with later(days=15):
        assert client.get(second).status_code == 410
    agent.post(f"{of(imported)}/contact/", {"email": "masha@example.com"})
    assert client.get(second).status_code == 410


def test_without_a_mail_server_no_reset_opens_an_imported_account(imported, client, mailoutbox):
    client.post("/accounts/password/reset/", {"email": imported.email})
    client.post("/accounts/signup/", SIGN_UP | {"email": imported.email})
    assert mailoutbox == []
    assert User.objects.get() == imported


def test_with_a_mail_server_invitations_are_mailed_in_the_clients_language(
    imported, anna, agent, client, settings, mailoutbox
):
    settings.EMAIL_HOST = "127.0.0.1"
    chosen = {"action": "invite_all", "_selected_action": [imported.pk, anna.pk]}
    agent.post("/admin/memory/profile/", chosen)
    client.post("/accounts/password/reset/", {"email": imported.email})

    assert [(m.to, m.subject) for m in mailoutbox] == 2 * [
        ([imported.email], "Waymark: задайте пароль")
    ]
    assert client.get(re.search(r"http\S+", mailoutbox[-1].body)[0]).status_code == 200


def test_without_one_the_links_come_as_a_spreadsheet(imported, agent, client):
    chosen = {"action": "invite_all", "_selected_action": [imported.pk]}
    sheet = agent.post("/admin/memory/profile/", chosen).text
    assert client.get(re.search(r'http[^"]+', sheet)[0]).status_code == 200


@pytest.mark.parametrize("host", ["", "127.0.0.1"])
def test_a_new_client_verifies_their_address_if_mail_can_be_sent(
    transactional_db, client, settings, mailoutbox, host
):
    settings.EMAIL_HOST = host
    assert client.post("/accounts/signup/", SIGN_UP).url == "/"
    assert len(mailoutbox) == bool(host)
    for mail in mailoutbox:
        client.post(re.search(r"/accounts/confirm-email/\S+", mail.body)[0])
    assert contacts.holders(["vera@example.com"])["vera@example.com"].is_proven == bool(host)


def test_sign_up_and_an_invitation_record_consent_to_the_words_as_they_stood(
    imported, owner, client
):
    owner.post(DETAILS, {"terms_en": "Pay **first**.", "privacy_ru": "Храним год. <script>"})
    assert "<strong>first</strong>" in client.get("/terms/").text
    assert "Храним год. &lt;script&gt;" in client.get("/privacy/").text

    assert "Please accept" in client.post("/accounts/signup/", SIGN_UP).text
    stale = client.post("/accounts/signup/", SIGN_UP | {"consent": "on", "version": "0"})
    assert "just changed" in stale.text
    client.post("/accounts/signup/", SIGN_UP | {"consent": "on"})
    link = invite(owner, imported)
    assert "Please accept" in Client().post(link, PASSWORDS).text
    Client().post(link, PASSWORDS | {"consent": "on"})
    owner.post(DETAILS, {"terms_en": "Pay later."})

    agreed = Consent.objects.filter(policy="terms").values_list("client__username", "text")
    assert list(agreed) == [("vera", "Pay **first**."), ("maria", "Pay **first**.")]
    assert len(client.get("/memory/download.json").json()["account"]["consents"]) == 2


def test_the_agencys_name_and_contact_are_edited_in_admin(me, model, owner, settings):
    owner.post(DETAILS, {"own_name": "Sunny Tours", "own_contact": "+44 20 7946 0000"})
    me.say("Hello")
    assert "travel agent of Sunny Tours" in model.sent()[0].text
    settings.ANTHROPIC_API_KEY = ""
    assert "+44 20 7946 0000" in me.say("I want to talk to a person")["text"]


def test_a_password_is_reset_by_a_mail_from_the_agency_and_the_last_page_leads_to_signing_in(
    transactional_db, anna, client, mailoutbox
):
    Agency.objects.create(pk=1, own_name="Sunny Tours")
    client.post("/accounts/password/reset/", {"email": anna.email})
    [mail] = mailoutbox
    assert mail.subject.startswith("Sunny Tours: ")
    assert "Thank you for using Sunny Tours!" in mail.body

    form = client.get(re.search(r"/accounts/password/reset/key/\S+", mail.body)[0]).url
    done = client.post(form, dict.fromkeys(PASSWORDS, "another long one"), follow=True)
    assert links(done, "main a")["Sign in"] == "/accounts/login/"
    assert client.login(username="anna", password="another long one")


def test_a_client_changes_their_password_from_the_menu(transactional_db, anna, client):
    client.force_login(anna)
    new = {
        "oldpassword": "a long password",
        "password1": "a longer one",
        "password2": "a longer one",
    }
    client.post(links(client.get("/"), "#menu a")["Password"], new)
    assert Client().login(username="anna", password="a longer one")


def test_the_owner_can_require_a_second_factor(owner, admin_user, client):
    def code(secret, steps_ahead=0):
        return totp.format_hotp_value(totp.hotp_value(secret, int(time.time()) // 30 + steps_ahead))

    def sign_in():
        client.logout()
        return client.post("/accounts/login/", {"login": "admin", "password": "password"}).url

    owner.post(DETAILS, {"needs_second_factor": "on"})
    assert not Agency.current().needs_second_factor
    totp.TOTP.activate(owner.user, totp.generate_totp_secret())
    owner.post(DETAILS, {"needs_second_factor": "on"})
    assert sign_in() == "/"
    for page in ["/admin/", "/admin/memory/profile/export/", f"{of(admin_user)}/export/"]:
        assert client.get(page).url == "/accounts/2fa/totp/activate/"
    client.post("/accounts/reauthenticate/", {"password": "password"})
    secret = client.get("/accounts/2fa/totp/activate/").context["form"].secret
    client.post("/accounts/2fa/totp/activate/", {"code": code(secret)})
    assert "Today" in text(client.get("/admin/"))

    challenge = sign_in()
    client.post("/admin/login/", {"username": "admin", "password": "password"})
    assert client.get("/admin/").url.startswith("/admin/login/")
    assert sign_in() == challenge
    client.post(challenge, {"code": code(secret, 1)})
    assert "Today" in text(client.get("/admin/"))

    call_command("remove_second_factor", "admin")
    assert sign_in() == "/"
