import os
import re
import subprocess
import sys

import pytest
from django.contrib.auth.models import Group
from django.core.exceptions import ImproperlyConfigured

from travel import env
from travel.chat import demo
from travel.operations import processes
from travel.operations.home import ROOT

PUBLIC = {"WAYMARK_URL": "https://trips.example.com", "SECRET_KEY": "0123456789abcdef" * 4}


def django_check(**settings):
    command = [sys.executable, "-m", "django", "check", "--deploy", "--fail-level=WARNING"]
    environment = os.environ | {"DJANGO_SETTINGS_MODULE": "travel.settings"} | PUBLIC | settings
    return subprocess.run(command, env=environment, cwd=ROOT, capture_output=True, text=True)


def test_a_public_address_gets_production_settings_even_under_up():
    checked = django_check(WAYMARK_LOCAL="1")
    assert checked.returncode == 0, checked.stderr


def test_the_settings_do_not_load_without_a_secret():
    assert "Set SECRET_KEY" in django_check(SECRET_KEY="").stderr


def test_serve_refuses_a_short_secret(monkeypatch):
    monkeypatch.setattr(os, "execve", lambda *_: pytest.fail("It started."))
    with pytest.raises(ImproperlyConfigured, match="50 or more"):
        processes.serve(["web"])


@pytest.mark.parametrize(
    ("read", "value"), [(env.address, "trips.example.com"), (env.time_zone, "Moscow")]
)
def test_a_bad_setting_is_refused_by_name(monkeypatch, read, value):
    monkeypatch.setenv("SOME_SETTING", value)
    with pytest.raises(ImproperlyConfigured, match="SOME_SETTING"):
        read("SOME_SETTING", "")


def test_the_manual_lists_every_setting():
    read = re.findall(r'env\.\w+\(\s*"(\w+)"', (ROOT / "travel/settings.py").read_text())
    manual = (ROOT / "docs/deployment.md").read_text()
    assert read and [name for name in read if f"`{name}`" not in manual] == []


def test_the_fictional_staff_member_is_locked_out_of_production(admin_user, client, settings):
    admin_user.groups.add(Group.objects.create(name=demo.GROUP))
    client.post("/demo/admin/")
    assert client.get("/admin/").status_code == 200

    settings.WAYMARK_LOCAL = False
    assert client.get("/admin/").status_code == 302
    assert client.post("/demo/admin/").status_code == 404
    client.post("/accounts/login/", {"login": "admin", "password": "password"})
    assert client.get("/admin/").status_code == 302


@pytest.mark.parametrize(
    ("local", "host", "says"),
    [
        (True, "", "logs/worker.log"),
        (False, "", "ask the agency"),
        (False, "mail", "sent you an email"),
    ],
)
def test_a_password_reset_says_where_its_mail_went(anna, client, settings, local, host, says):
    settings.WAYMARK_LOCAL, settings.EMAIL_HOST = local, host
    page = client.post("/accounts/password/reset/", {"email": anna.email}, follow=True)
    assert says in page.text


def test_the_api_docs_work_under_the_content_security_policy(page, site):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto("/api/v1/docs")
    page.get_by_text("List Conversations").click()
    page.get_by_text("Try it out").wait_for()
    assert [url for url in asked if not url.startswith((site.url, "data:"))] == []
