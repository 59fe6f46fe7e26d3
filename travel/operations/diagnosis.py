"""What `doctor` looks at. A check returns what it found, or raises with how to mend it."""

import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from typing import Literal, NamedTuple

import psycopg
from django.conf import settings
from django.contrib.auth.models import User
from django.core import mail
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from memory import llm, reindexing
from memory.conf import options
from memory.embedding import EncoderError, embed_query, encoder_name
from travel.celery import scheduler_runs
from travel.chat import demo, turns
from travel.operations import health
from travel.outbox.models import Item
from travel.suppliers.base import SupplierError
from travel.suppliers.registry import supplier_for
from travel.telegram import bot, connecting

SOUND_PGVECTOR = (0, 8, 4)
MODEL_REMEDIES = {
    "authentication_error": "The key is wrong or revoked. Correct ANTHROPIC_API_KEY.",
    "permission_error": "The key may not use this model. Check its workspace.",
    "not_found_error": "There is no such model. Correct {setting}, or ANTHROPIC_BASE_URL.",
    "spending_cap": "Today's spending is at WAYMARK_SITE_DAILY_USD. Raise it, or wait.",
    **dict.fromkeys(llm.BILLING, "Check the Anthropic account's credit and spend limits."),
    "invalid_request_error": "Check the account's credit, and {setting}.",
}
SUPPLIER_SETTINGS = {"flight": "DUFFEL_TOKEN", "hotel": "LITEAPI_KEY"}


class Broken(Exception):
    """Waymark cannot do its work until this is mended."""


class Doubtful(Exception):
    """Waymark works, but this deserves a look."""


class Finding(NamedTuple):
    verdict: Literal["ok", "warning", "failed"]
    subject: str
    text: str


def examine() -> Iterator[Finding]:
    yield (database := _finding("Database", _database))
    checks: dict[str, Callable[[], str]] = {
        "Redis": _redis,
        "Worker": _worker,
        "Scheduler": _scheduler,
        "Files": _files,
    }
    if database.verdict == "ok":  # These read it, or record their call in it.
        checks |= {
            "Waiting turns": _waiting,
            "Outbox": _outbox,
            "pgvector": _pgvector,
            "Encoder": _encoder,
            "Agent's model": partial(_model, settings.WAYMARK_MODEL, "WAYMARK_MODEL"),
            "Memory's model": partial(_model, options().MODEL, "WAYMARK_MEMORY_MODEL"),
            "Staff": _staff,
        }
    checks |= {
        "Flights": partial(_supplier, "flight"),
        "Hotels": partial(_supplier, "hotel"),
        "Mail": _mail,
        "Telegram": _telegram,
        "Address": _address,
    }
    yield from (_finding(subject, check) for subject, check in checks.items())


def _finding(subject: str, check: Callable[[], str]) -> Finding:
    try:
        return Finding("ok", subject, check())
    except Doubtful as doubt:
        return Finding("warning", subject, str(doubt))
    except Broken as fault:
        return Finding("failed", subject, str(fault))


def _database() -> str:
    try:  # Not through the pool, which would wait, and then not say why.
        with psycopg.connect(**connection.get_connection_params(), connect_timeout=10) as direct:
            version = direct.info.server_version // 10_000
    except psycopg.Error as error:
        cause = str(error).splitlines()[0]
        raise Broken(f"Start PostgreSQL, or correct DATABASE_URL ({cause}).") from None
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        raise Broken("Its tables are missing or out of date. Run `prepare`.")
    return f"PostgreSQL {version}"


def _pgvector() -> str:
    with connection.cursor() as cursor:
        cursor.execute("SELECT extversion FROM pg_extension WHERE extname = 'vector'")
        [version] = cursor.fetchone()
    if tuple(map(int, version.split("."))) < SOUND_PGVECTOR:
        raise Doubtful(
            f"{version} lacks fixes to HNSW indexes that came by 0.8.4. Where a newer one is on "
            "offer, install it and run ALTER EXTENSION vector UPDATE."
        )
    return version


def _redis() -> str:
    if not health.redis_answers():
        raise Broken("It does not answer. Start Redis, or correct REDIS_URL.")
    return "It answers."


def _worker() -> str:
    if not health.worker_answers():
        raise Doubtful("None answers, so no message will get a reply. Run `up` or `serve worker`.")
    return "It answers."


def _scheduler() -> str:
    if not scheduler_runs():
        raise Doubtful(
            "It is silent, so nothing is retried, reminded or ended when idle. "
            "Run `up` or `serve scheduler`."
        )
    return "It runs."


def _waiting() -> str:
    wait = turns.longest_wait()
    text = f"The oldest has waited {int(wait.total_seconds())} s." if wait else "There are none."
    if wait > turns.LONG_WAIT:
        raise Doubtful(f"{text} Check the worker's log, or start another worker.")
    return text


def _outbox() -> str:
    if failing := Item.objects.exclude(error=""):
        raise Doubtful(f"Undelivered: {len(failing)}. The first cause: {failing[0].error}")
    return "Nothing has failed."


def _files() -> str:
    try:
        settings.WAYMARK_HOME.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=settings.WAYMARK_HOME).close()
    except OSError as error:
        raise Broken(f"{error}. Point WAYMARK_HOME at a folder that may be written.") from None
    return str(settings.WAYMARK_HOME)


def _encoder() -> str:
    try:
        embed_query("a quiet hotel")
    except (EncoderError, OSError, RuntimeError) as error:
        raise Broken(f"{error} Check the network, WAYMARK_ENCODER and WAYMARK_CACHE.") from None
    if outdated := reindexing.outdated():
        raise Doubtful(f"{outdated} vectors were made by another encoder. Run `reindex`.")
    return encoder_name()


def _model(name: str, setting: str) -> str:
    if not llm.available():
        raise Doubtful("There is no key, so basic mode stands in. Set ANTHROPIC_API_KEY.")
    try:
        llm.complete(system="Say OK.", user="Ready?", purpose="doctor", model=name, max_tokens=16)
    except llm.BadReply:
        pass  # So few tokens may all go on thinking. It did answer.
    except llm.Unavailable as error:
        remedy = MODEL_REMEDIES.get(error.kind, "Check ANTHROPIC_BASE_URL, or try again later.")
        raise Broken(f"{name}: {error.kind}. {remedy.format(setting=setting)}") from None
    if not llm.has_price(name):
        raise Doubtful(f"{name} answers, but has no known price, so its cost is overestimated.")
    return f"{name} answers."


def _staff() -> str:
    if not User.objects.filter(is_staff=True, is_active=True).exclude(groups__name=demo.GROUP):
        raise Doubtful("There is no real staff account. Run `createsuperuser`.")
    return "There is an account."


def _supplier(kind: str) -> str:
    setting, supplier = SUPPLIER_SETTINGS[kind], supplier_for(kind)
    if supplier is None or supplier.name == "demo":
        instead = "show sample inventory" if supplier else "go to staff"
        raise Doubtful(f"Searches {instead}. Set {setting} for real offers.")
    try:
        supplier.ping()
    except SupplierError as error:
        raise Broken(f"{error} Check {setting} and the network.") from None
    return f"{supplier.name} answers, in {'live' if supplier.live else 'test'} mode."


def _mail() -> str:
    if not settings.EMAIL_HOST:
        raise Doubtful("Mail goes to the log, password resets too. Set EMAIL_HOST.")
    try:
        with mail.get_connection():
            return f"{settings.EMAIL_HOST} accepts a connection. Nothing was sent."
    except OSError as error:
        raise Broken(f"{error}. Check EMAIL_HOST, EMAIL_PORT, the user and the password.") from None


def _telegram() -> str:
    if not bot.is_on():
        return "It is off. Set TELEGRAM_TOKEN to turn it on."
    try:
        name, hook = bot.call("getMe")["username"], bot.call("getWebhookInfo")
    except bot.BotError as error:
        remedy = "Correct TELEGRAM_TOKEN." if error.status in {401, 404} else "Check the network."
        raise Broken(f"{error} {remedy}") from None
    if hook.get("url", "") != ("" if settings.WAYMARK_LOCAL else connecting.webhook_address()):
        goes = f"go to {hook['url']}" if hook.get("url") else "have no webhook"
        raise Doubtful(f"The updates of @{name} {goes}. Start the worker here, or restart it.")
    if hook.get("pending_update_count") and hook.get("last_error_message"):
        raise Doubtful(f"Telegram cannot reach the webhook: {hook['last_error_message']}")
    return f"@{name} answers, by {'polling' if settings.WAYMARK_LOCAL else 'webhook'}."


def _address() -> str:
    if settings.WAYMARK_LOCAL:
        return "This machine only."
    if not settings.WAYMARK_URL.startswith("https://"):
        raise Broken("A deployment is served over HTTPS. Set WAYMARK_URL to its https:// address.")
    if settings.WAYMARK_DEMO:
        raise Doubtful("Clients will see sample data. Set WAYMARK_DEMO=0, and run `remove_demo`.")
    return settings.WAYMARK_URL
