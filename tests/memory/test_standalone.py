"""`memory` in a new project, in a process that cannot import `travel`."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import psycopg
import pytest
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from tests.standin import call, say

ROOT = Path(__file__).parents[2]
TRAVEL_WORDS = re.compile(
    r"hotel|flight|\btrips?\b|travel|booking|\bairline|airport|agency|отел[ьяеи]|рейс|поездк|"
    r"брон[ьи]|агентств",
    re.IGNORECASE,
)
USER_MODEL = """
import uuid
from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.db import models

class Reader(AbstractBaseUser, PermissionsMixin):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    address = models.EmailField(unique=True)
    is_staff = models.BooleanField(default=False)
    USERNAME_FIELD = "address"
    objects = BaseUserManager()
"""
STAFF_VISIT = """
from django.test import Client
from django.utils import translation
from memory import Memory
from readers.models import Reader

reader, browser = Reader.objects.get(), Client(raise_request_exception=True)
browser.force_login(Reader.objects.create(address="s@b.example", is_staff=True, is_superuser=True))
page = f"/admin/memory/profile/{reader.pk}/"
browser.post(f"{page}facts/add/name/", {"value": "Ishmael", "subject": "self"})
assert "Ishmael" in browser.get(f"{page}change/").text
for path in ["profile/?q=paper", "conversation/?q=reader", f"modelcall/?client={reader.pk}",
             "document/try/?q=torn", "procedurefile/", "entity/"]:
    assert browser.get(f"/admin/memory/{path}").status_code == 200, path
assert [each.value for each in Memory(reader).facts().filter(key="name")] == ["Ishmael"]
reader.delete()
with translation.override("ru"):
    print(translation.gettext("Why did it say that?"))
"""


@pytest.fixture
def database():
    server = os.environ["DATABASE_URL"]
    with psycopg.connect(server, autocommit=True) as connection:
        connection.execute("CREATE DATABASE bookshop")
        yield make_conninfo(server, dbname="bookshop")
        connection.execute("DROP DATABASE bookshop WITH (FORCE)")


@pytest.fixture
def python(tmp_path, database):
    shutil.copytree(ROOT / "memory", tmp_path / "memory")
    environment = os.environ | {"DATABASE_URL": database, "PYTHONPATH": str(tmp_path)}
    environment.pop("DJANGO_SETTINGS_MODULE", None)

    def run(*arguments, **variables):
        command = [sys.executable, *arguments]
        done = subprocess.run(
            command, cwd=tmp_path, env=environment | variables, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr[-2000:]
        return done.stdout

    return run


def test_the_quick_start_runs_with_a_custom_user_model(python, database, tmp_path, settings):
    manual = (ROOT / "docs" / "library.md").read_text("utf-8")
    commands = re.search(r"```sh\n(.+?)```", manual, re.DOTALL)[1].splitlines()
    quick_start = re.search(r"```python\n(.+?)```", manual, re.DOTALL)[1]
    where = conninfo_to_dict(database)
    python("-m", "django", "startproject", "shop", ".")
    (tmp_path / "readers").mkdir()
    (tmp_path / "readers" / "models.py").write_text(USER_MODEL)
    (tmp_path / "readers" / "__init__.py").touch()
    with (tmp_path / "shop" / "settings.py").open("a") as file:
        print('INSTALLED_APPS += ["readers", "memory"]', file=file)
        print('AUTH_USER_MODEL, ALLOWED_HOSTS = "readers.Reader", ["testserver"]', file=file)
        print(f"MEMORY = {{'CACHE': Path({str(settings.MEMORY['CACHE'])!r})}}", file=file)
        default = {"ENGINE": "django.db.backends.postgresql", "NAME": where.pop("dbname")}
        print(f"DATABASES = {{'default': {default | {'OPTIONS': where}}}}", file=file)
    python("manage.py", "makemigrations", "readers")
    script = "\n".join(line for line in commands if not line.startswith("pip "))
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    python("-c", f"import os; os.environ['PATH'] = {path!r}; assert not os.system({script!r})")

    printed = python("manage.py", "shell", "-c", quick_start)
    assert all(text in printed for text in ["paper books", "I loved Moby-Dick", "within 30 days"])
    assert "Почему" in python("manage.py", "shell", "-c", STAFF_VISIT)


def test_the_one_file_example_cites_a_document_without_our_urls(python, model):
    model.agent += [call("recall", query="torn"), say("Yes, you can.")]
    standin = {"ANTHROPIC_API_KEY": model.key, "ANTHROPIC_BASE_URL": model.url}
    printed = python(ROOT / "docs" / "bookshop.py", **standin)

    assert "I loved Moby-Dick" in model.sent()[-1].results[0]["content"]
    assert printed.endswith("Yes, you can.\n")
    assert all(text in printed for text in ["format: paper", "I loved Moby-Dick", "[Returns]"])


def test_it_holds_no_travel_words():
    texts = [path for path in (ROOT / "memory").rglob("*.*") if path.suffix not in {".mo", ".pyc"}]
    found = {path.name: TRAVEL_WORDS.findall(path.read_text("utf-8")) for path in texts}
    assert len(found) > 100
    assert {name: words for name, words in found.items() if words} == {}
