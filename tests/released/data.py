"""Fills a scratch installation through its pages and API, and keeps its backup for test_data.py.

Everyone in it is fictional. It runs in basic mode, on the demo inventory and on fixed days. To
record a release, run this at its commit, with the Python that `./run test` sets up:

    python -m tests.released.data RELEASE

It writes `backup.zip`, `stored.json` with the ways in, and `answers.json.gz` with what the API said
of the data at the time. The same tests open every release's data, so `fill` may only grow.
"""

import gzip
import json
import os
import sys
import tempfile
from pathlib import Path

import django
import time_machine
from django.contrib.auth import get_user_model
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.test import Client
from django.test.utils import setup_test_environment
from django.utils import timezone
from travel.local.home import Home

from tests.talk import Talker, cards
from travel.local.services import services

SECRET_KEY = "for-tests-only"
PASSWORD = "a fictional password"
TRAVELLER = {
    "given_name": "Vera",
    "family_name": "Fictional",
    "born_on": "1990-04-12",
    "passport_number": "X1234567",
    "passport_country": "GB",
    "passport_expires_on": "2035-01-01",
}
DOCUMENTS = {
    "pets.md": "# Pets\n\n## In the cabin\n\nA cat may fly in the cabin for a fee of 45 EUR.\n",
    "skis.md": "# Лыжи\n\n## Перевозка\n\nЧехол с лыжами зимой перевозится бесплатно.\n",
}
ANSWERS = ["/memory", "/memory/facts?history=true", "/conversations", "/bookings", "/memory/export"]


def submit(browser, path, **form):
    response = browser.post(path, form)
    assert response.status_code == 302, response.text


def signed_in(username):
    submit(browser := Client(), "/accounts/login/", login=username, password=PASSWORD)
    return browser


def new_client(username):
    from travel.chat.models import ApiToken

    user = get_user_model().objects.create_user(
        username, f"{username}@example.com", PASSWORD, last_name="Fictional"
    )
    token = ApiToken.objects.issue(user)
    return Talker(user, Client(headers={"Authorization": f"Bearer {token}"})), token


def id_of(rows, word):
    [row] = [row for row in rows if word in row["text"]]
    return row["id"]


def undo_address(reply):
    [card] = cards(reply, "memory")
    return f"/replies/{reply['id']}/undo/{card['statement_id']}/"


def fill(clock):
    get_user_model().objects.create_superuser("staff", "", PASSWORD, last_name="Fictional")
    (vera, token), (_, other_token) = new_client("vera"), new_client("gleb")
    vera.tell("I live in Kazan", "My wife prefers the window", "I prefer the aisle")
    vera.tell("The airline lost my suitcase.", "We loved Praktik Bakery.", "We took the train.")
    vera.tell("Нас встретил Мурат.", "Нас встретил Марат.", "Дочка боится больших собак.")

    clock.move_to("2026-03-02T10:00Z")
    browser, staff = signed_in("vera"), signed_in("staff")
    page = f"/admin/memory/profile/{vera.user.pk}"
    vera.tell("I moved to Sochi", "Remember that our kayak is called Petrel")
    vera.tell("We visited Lisbon with friends.")
    vera.set("note", "Collects fridge magnets")
    outdated = vera.set("note", "Wants a paper map")
    submit(browser, f"/memory/facts/{outdated['id']}/", value="Wants offline navigation")
    submit(staff, f"{page}/facts/add/note/", value="Call only after noon", subject="self")
    told = {"text": "Praised the transfer driver.", "happened_on": "2026-02-14", "importance": 6}
    submit(staff, f"{page}/episodes/add/", **told)
    assert browser.post(undo_address(vera.say("I always fly business class"))).status_code == 200
    vera.end()
    files = [SimpleUploadedFile(name, text.encode()) for name, text in DOCUMENTS.items()]
    submit(staff, "/admin/memory/document/add/", files=files)

    vera.set("diet", "vegan")
    vera.forget("diet")
    vera.tell("We fly to Tbilisi on 20 September for a wedding.")
    vera.request("delete", f"/memory/facts/{id_of(vera.memory['facts'], 'Tbilisi')}")
    vera.tell("We spent our honeymoon in Venice.")
    submit(browser, f"/memory/episodes/{id_of(vera.memory['episodes'], 'Venice')}/forget/")

    clock.move_to("2026-03-03T10:00Z")
    offers = cards(vera.say("A hotel in Prague, 1-8 May"), "hotel")
    order = {"offer_id": offers[0]["offer_id"], "travellers": [TRAVELLER]}
    contact = {"email": "vera@example.com", "phone": "+44 20 7946 0123"}
    booking = vera.request("post", "/bookings", order | contact)
    vera.request("post", f"/bookings/{booking['id']}/confirm")
    vera.end()

    vera.say("A hotel in Barcelona, 10-17 June, two adults")
    undo = undo_address(vera.say("I prefer the window"))
    return {
        "at": timezone.now().isoformat(),
        "secret_key": SECRET_KEY,
        "password": PASSWORD,
        "client_id": vera.user.pk,
        "token": token,
        "other_token": other_token,
        "cookies": {"sessionid": browser.cookies["sessionid"].value},
        "staff_cookies": {"sessionid": staff.cookies["sessionid"].value},
        "open_conversation": vera.conversation,
        "undo": undo,
        "answers": {path: vera.request("get", path) for path in ANSWERS},
    }


def main(release):
    folder = Path(__file__).with_name(release)
    folder.mkdir(exist_ok=True)
    for name in set(os.environ) - {"PATH", "HOME", "WAYMARK_CACHE"}:
        del os.environ[name]
    with tempfile.TemporaryDirectory() as home, services(Home(Path(home))):
        os.environ |= {
            "DJANGO_SETTINGS_MODULE": "travel.settings",
            "SECRET_KEY": SECRET_KEY,
            "WAYMARK_HOME": home,
            "WAYMARK_DEMO": "1",
            "WAYMARK_LOCAL": "1",
        }
        django.setup()
        setup_test_environment()
        from travel.celery import app

        app.conf.update(CELERY_TASK_ALWAYS_EAGER=True, CELERY_TASK_EAGER_PROPAGATES=True)
        with time_machine.travel("2026-01-12T10:00Z") as clock:
            call_command("migrate", verbosity=0)
            stored = fill(clock)
            call_command("backup", folder / "backup.zip")
    answers = json.dumps(stored.pop("answers"), ensure_ascii=False, indent=1)
    (folder / "answers.json.gz").write_bytes(gzip.compress(answers.encode(), mtime=0))
    (folder / "stored.json").write_text(json.dumps(stored, indent=2) + "\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
