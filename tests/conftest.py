import gc
import logging
import os
import shutil
import socket
import threading
import time
from functools import lru_cache
from types import SimpleNamespace

import pytest
import uvicorn
from celery.contrib.testing.worker import start_worker
from celery.worker import state as worker_state
from django.core.cache import cache
from django.db import connection, connections
from django.test import Client, TransactionTestCase
from django.utils import translation
from hypothesis import settings as hypothesis_settings
from playwright.sync_api import expect, sync_playwright

from memory.embedding.encoder import Encoder
from memory.privacy import health
from tests.database import keep_as_migrated
from tests.standin import StandIn
from tests.talk import Talker
from travel.agent import reply
from travel.asgi import application
from travel.celery import app
from travel.chat import streams
from travel.chat.models import ApiToken

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")
expect.set_options(timeout=30_000)  # It only keeps a broken test from hanging.


@pytest.fixture(autouse=True, scope="session")
def fitted():
    """On a new machine the encoder is fetched and the classifiers fitted before any test waits."""
    health.mentioned("The first sentence takes a minute.")
    reply.warm()
    gc.freeze()  # What is loaded by now stays, so no collection need walk it.


@pytest.fixture(autouse=True, scope="session")
def each_batch_encoded_once():
    """Tests repeat their sentences, and the encoder always reads the same batch the same way."""
    read = lru_cache(4000)(Encoder.read)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Encoder, "read", lambda self, texts, **how: read(self, tuple(texts), **how))
        yield


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock():
        put_back = keep_as_migrated()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(TransactionTestCase, "_fixture_teardown", lambda case: put_back())
        yield


@pytest.fixture(autouse=True)
def isolated(settings, tmp_path):
    """An empty Redis and file store. Tasks run in place unless a test asks for the `worker`."""
    settings.MEDIA_ROOT = tmp_path / "files"
    cache.clear()
    app.conf.update(CELERY_TASK_ALWAYS_EAGER=True, CELERY_TASK_EAGER_PROPAGATES=True)
    with translation.override("en"):
        yield


@pytest.fixture
def worker(transactional_db, isolated):
    """A real Celery worker, fed through Redis."""
    app.conf.update(CELERY_TASK_ALWAYS_EAGER=False)
    options = {"pool": "threads", "concurrency": 4, "queues": ["turns", "background"]}
    with start_worker(app, perform_ping_check=False, **options) as running:
        running.timer.call_repeatedly(0.1, lambda: None)  # It sees that it must stop on waking.
        yield
        while worker_state.active_requests:
            time.sleep(0.05)


@pytest.fixture
def model(settings, monkeypatch, tmp_path):
    """Puts the app on its Claude path, against the stand-in. An invalid request fails the test."""
    # Each new SDK client would load every trusted certificate, which plain HTTP has no use for.
    monkeypatch.delenv("SSL_CERT_FILE", raising=False)
    monkeypatch.setenv("SSL_CERT_DIR", str(tmp_path))
    with StandIn() as standin:
        settings.ANTHROPIC_API_KEY, settings.ANTHROPIC_BASE_URL = standin.key, standin.url
        yield standin
    assert not standin.rejected


@pytest.fixture
def anna(django_user_model):
    return django_user_model.objects.create_user("anna", "anna@example.com", "a long password")


@pytest.fixture
def outsider(django_user_model):
    return django_user_model.objects.create_user("boris", "boris@example.com", "a long password")


@pytest.fixture
def api_as():
    """`api_as(anna).post("/api/v1/…", {…}, "application/json")` calls the API as that client."""
    return lambda user: Client(headers={"Authorization": f"Bearer {ApiToken.objects.issue(user)}"})


@pytest.fixture
def me(transactional_db, anna, api_as):
    return Talker(anna, api_as(anna))


@pytest.fixture
def other(transactional_db, outsider, api_as):
    return Talker(outsider, api_as(outsider))


@pytest.fixture
def site(transactional_db):
    """Uvicorn in a thread. Django's own test server is WSGI, which would buffer the streams."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        config = uvicorn.Config(
            application, lifespan="off", log_config=None, timeout_graceful_shutdown=3
        )
        server = uvicorn.Server(config)
        thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
        thread.start()
        yield SimpleNamespace(url=f"http://127.0.0.1:{listener.getsockname()[1]}")
        server.should_exit = True
        thread.join()


@pytest.fixture
def page(worker, site, monkeypatch):
    """A Chromium page on the live server. A script error or CSP violation fails the test."""
    chromium = os.environ.get("WAYMARK_CHROMIUM") or shutil.which("chromium")
    if not chromium:
        pytest.skip("No Chromium: install it, or name one in WAYMARK_CHROMIUM.")
    # Playwright keeps an event loop in this thread, which Django takes for async code.
    monkeypatch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
    problems = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_context(base_url=site.url).new_page()
        page.on("pageerror", lambda error: problems.append(str(error)))
        page.on("console", lambda m: "Content Security" in m.text and problems.append(m.text))
        yield page
        connections.close_all()  # Inside that loop, this thread has a connection of its own.
        browser.close()
    assert not problems


@pytest.fixture
def everything(settings, caplog):
    """All that is stored anywhere: every table, Redis, the file store and the log."""
    caplog.set_level(logging.INFO)

    def dump():
        parts = [caplog.text]
        with connection.cursor() as cursor:
            for table in connection.introspection.table_names():
                cursor.execute(f'SELECT each::text FROM "{table}" each')
                parts += [row for (row,) in cursor]
        redis = streams.client()
        parts += [str(redis.xrange(key)) for key in redis.scan_iter(_type="stream")]
        parts += [str(redis.lrange(key, 0, -1)) for key in redis.scan_iter(_type="list")]
        parts += [path.read_text() for path in settings.MEDIA_ROOT.rglob("*") if path.is_file()]
        return "\n".join(parts).casefold()

    return dump
