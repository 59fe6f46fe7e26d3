import gzip
import io
import json
import shutil
from contextlib import contextmanager
from datetime import datetime, timedelta
from pathlib import Path
from types import SimpleNamespace
from uuid import uuid4

import psycopg
import pytest
import time_machine
from django.conf import global_settings
from django.contrib.contenttypes.models import ContentType
from django.core.management import call_command
from django.db import connection
from django.test import override_settings

RELEASES = sorted(backup.parent for backup in Path(__file__).parent.glob("*/backup.zip"))


@contextmanager
def scratch_database(template="template0"):
    """Django uses a new database meanwhile, and the other tests' own is left as it is."""
    usual, name = connection.settings_dict["NAME"], f"test_released_{uuid4().hex}"
    server = connection.get_connection_params() | {"dbname": "postgres", "autocommit": True}
    with psycopg.connect(**server) as admin:
        _switch_to(name)
        try:
            admin.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
            yield name
        finally:
            _switch_to(usual)
            admin.execute(f"DROP DATABASE IF EXISTS {name} WITH (FORCE)")


def _switch_to(name):
    connection.close()
    connection.close_pool()
    connection.settings_dict["NAME"] = name
    ContentType.objects.clear_cache()


@pytest.fixture(scope="module", params=RELEASES, ids=lambda folder: folder.name)
def upgraded(request, django_db_blocker, tmp_path_factory):
    """A release's backup, restored and migrated as its owner would do it."""
    folder, home = request.param, tmp_path_factory.mktemp("home")
    stored = SimpleNamespace(**json.loads((folder / "stored.json").read_text()))
    stored.answers = json.loads(gzip.decompress((folder / "answers.json.gz").read_bytes()))
    stored.now = datetime.fromisoformat(stored.at) + timedelta(minutes=10)
    stored.files = home / "files"
    stored.files.mkdir()
    installation = override_settings(
        SECRET_KEY=stored.secret_key,
        PASSWORD_HASHERS=global_settings.PASSWORD_HASHERS,
        WAYMARK_HOME=home,
        MEDIA_ROOT=stored.files,  # `restore` empties this folder.
    )
    with installation, django_db_blocker.unblock(), scratch_database() as stored.database:
        with time_machine.travel(stored.now):
            call_command("restore", folder / "backup.zip", stdout=io.StringIO())
        yield stored


@pytest.fixture
def stored(upgraded, isolated, settings):
    """A copy of it for one test, a few minutes after the backup was made."""
    shutil.copytree(upgraded.files, settings.MEDIA_ROOT)
    with scratch_database(upgraded.database), time_machine.travel(upgraded.now):
        yield upgraded
