"""Readies a local installation. `up` runs this as a process, so that its own memory stays small."""

import sys

import django
import psycopg
import redis
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from travel import env
from travel.local import LaunchError, say
from travel.local.services import starting
from travel.operations.home import Home


def migrate(home: Home) -> bool:
    """Returns whether there was anything to do."""
    django.setup()
    with starting(home):
        executor = MigrationExecutor(connection)
        if plan := executor.migration_plan(executor.loader.graph.leaf_nodes()):
            say("Updating the database")
            call_command("migrate", verbosity=0, skip_checks=True)
    return bool(plan)


def prepare() -> None:
    from memory.embedding import EncoderError, fetch_encoder

    check_database()
    _check_redis()
    is_new = migrate(Home.from_environment())
    try:
        fetch_encoder(announce=lambda name: say(f"Downloading {name} (once, about 480 MB)"))
    except EncoderError as error:
        raise LaunchError(f"{error}\nCheck the network and run this again.") from error
    if is_new:  # A worker would do it too, but in silence.
        from travel.agent import reply

        say("Fitting the classifiers (a minute, the first time)")
        reply.warm()
    call_command("load_geography", verbosity=0)
    if settings.WAYMARK_DEMO:
        say("Loading the sample data")
        call_command("seed_demo", verbosity=0)


def check_database() -> None:
    """Say at once what is wrong. Django's pool would wait half a minute, and then not say why."""
    django.setup()
    try:
        psycopg.connect(env.text("DATABASE_URL"), connect_timeout=10).close()
    except psycopg.Error as error:
        raise LaunchError(f"Cannot connect to the database in DATABASE_URL: {error}") from error


def _check_redis() -> None:
    try:
        redis.Redis.from_url(env.text("REDIS_URL")).ping()
    except (redis.RedisError, ValueError) as error:
        raise LaunchError(f"Cannot connect to the Redis in REDIS_URL: {error}") from error


if __name__ == "__main__":
    try:
        prepare()
    except (LaunchError, ImproperlyConfigured) as error:
        sys.exit(str(error))
