"""Shares a home's embedded servers: the first command in starts them, the last out stops them."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager

from travel import env
from travel.local.daemons import stop
from travel.local.programs import programs
from travel.local.servers import Postgres, Redis, Server
from travel.operations.home import Home, locked, try_lock


@contextmanager
def services(home: Home) -> Iterator[list[Server]]:
    """Run whichever servers the environment does not name, and export their URLs."""
    kinds: list[type[Server]] = [Postgres, Redis]
    missing = [kind for kind in kinds if not env.text(kind.setting)]
    if not missing:
        yield []
        return

    with home.file("run", "users.lock").open() as users:
        try:
            with starting(home):
                fcntl.flock(users, fcntl.LOCK_SH)
                servers = [kind(home) for kind in missing]
                for server in servers:
                    server.ensure_running()
                    os.environ[server.setting] = server.url
            if Postgres in missing:  # For psql and pg_dump, which must match the server.
                os.environ["PATH"] = f"{programs()}{os.pathsep}{os.environ.get('PATH', os.defpath)}"
            yield servers
        finally:
            with starting(home):
                if try_lock(users):
                    stop(*(kind(home).daemon for kind in kinds))
                fcntl.flock(users, fcntl.LOCK_UN)


@contextmanager
def starting(home: Home) -> Iterator[None]:
    """One command at a time starts, stops or migrates."""
    with locked(home.file("run", "start.lock")):
        yield
