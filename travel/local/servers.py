"""The embedded PostgreSQL and Redis: each on a loopback port, behind a generated password."""

import json
import os
import pwd
import random
import secrets
import shutil
import signal
import socket
import subprocess
from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any

import psycopg
import redis

from travel.local import LaunchError, say
from travel.local.daemons import Daemon, wait_for
from travel.local.programs import programs
from travel.operations.home import Home, write_privately

# Below the ports that the system hands to outgoing connections.
PORTS = range(20000, 32000)


def port_is_free(port: int) -> bool:
    try:
        socket.create_server(("127.0.0.1", port)).close()
    except OSError:
        return False
    return True


class Server(ABC):
    name: str
    setting: str  # The variable that carries its URL.
    stop_signal = signal.SIGTERM

    def __init__(self, home: Home) -> None:
        self.home = home
        self.daemon = Daemon(home, self.name, self.stop_signal)
        self._address_file = home.file("run", f"{self.name}.json")
        saved = json.loads(self._address_file.read_text() or "{}")
        self.port: int = saved.get("port", random.choice(PORTS))
        self.password: str = saved.get("password", secrets.token_hex(24))

    def ensure_running(self) -> None:
        """Join the running server or start one. The caller holds the home's start-up lock."""
        # One that is alive and silent is either coming up or going down.
        wait_for(lambda: not self.daemon.running() or self._answers(), 60)
        if not self.daemon.running():
            while not port_is_free(self.port):
                self.port = random.choice(PORTS)
            address = {"port": self.port, "password": self.password}
            write_privately(self._address_file, json.dumps(address))
            self._start()
            wait_for(lambda: not self.daemon.running() or self._answers(), 120)
        if not self._answers():
            raise self.daemon.failure("did not start")

    @property
    @abstractmethod
    def url(self) -> str: ...

    @abstractmethod
    def _start(self) -> None: ...

    @abstractmethod
    def _answers(self) -> bool: ...


class Redis(Server):
    name = "redis"
    setting = "REDIS_URL"

    @property
    def url(self) -> str:
        return f"redis://:{self.password}@127.0.0.1:{self.port}/0"

    def _start(self) -> None:
        # Nothing is saved: PostgreSQL knows what is due, and a forgotten word must not linger.
        config = self.home.file("run", "redis.conf")
        config.write_text(
            f'bind 127.0.0.1\nport {self.port}\nrequirepass {self.password}\nsave ""\n'
        )
        environment = os.environ | {"LC_ALL": "C"}  # Redis quits if the locale is not installed.
        self.daemon.start([programs() / "redis-server", config], cwd=config.parent, env=environment)

    def _answers(self) -> bool:
        try:
            with redis.Redis.from_url(self.url, retry=None) as client:
                return bool(client.ping())
        except redis.RedisError:
            return False


class Postgres(Server):
    name = "postgres"
    setting = "DATABASE_URL"
    stop_signal = signal.SIGINT  # A fast shutdown, which does not wait for clients.

    @property
    def url(self) -> str:
        return f"postgres://waymark:{self.password}@127.0.0.1:{self.port}/waymark"

    def _start(self) -> None:
        data = self.home.path / "postgres"
        if not data.exists():
            self._create(data)
        # Our own lock says that no server is alive, and after a reboot this may name a stranger.
        (data / "postmaster.pid").unlink(missing_ok=True)
        # The password is set on each start, so a copied home works without its `run` folder.
        self._execute(data, f"ALTER ROLE waymark PASSWORD '{self.password}'")
        settings = {
            "listen_addresses": "127.0.0.1",
            "port": self.port,
            "unix_socket_directories": "",
            "jit": "off",
            "log_min_error_statement": "panic",  # A failed statement may quote a client.
            "log_error_verbosity": "terse",
        }
        options = [f"--{name}={value}" for name, value in settings.items()]
        self.daemon.start([programs() / "postgres", *options], **_as_owner_of(data))

    def _create(self, data: Path) -> None:
        """Build the cluster aside, so that an interrupted start leaves no half of one."""
        initdb = programs() / "initdb"
        say(f"Creating the database in {self.home.path}")
        draft = data.with_name("postgres.new")
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir(mode=0o700)
        options = (
            "--username=waymark --auth-host=scram-sha-256 --auth-local=reject --encoding=UTF8 "
            "--no-locale --locale-provider=builtin --builtin-locale=C.UTF-8"
        )
        _run([initdb, *options.split()], draft)
        self._execute(draft, "CREATE DATABASE waymark")
        draft.rename(data)

    def _execute(self, data: Path, sql: str) -> None:
        _run([programs() / "postgres", "--single", "--exit_on_error=on", "postgres"], data, sql)

    def _answers(self) -> bool:
        try:
            psycopg.connect(self.url, connect_timeout=5).close()
        except psycopg.OperationalError:
            return False
        return True


def _run(command: list[str | Path], data: Path, text: str = "") -> None:
    done = subprocess.run(command, input=text, capture_output=True, text=True, **_as_owner_of(data))
    if done.returncode:
        raise LaunchError(f"PostgreSQL could not prepare {data}:\n{done.stderr.strip()}")


def _as_owner_of(data: Path) -> dict[str, Any]:
    """How to run a PostgreSQL program on a data folder.

    PostgreSQL refuses root, so for root it runs as nobody, who may be barred from the folders
    above the data. It is therefore started inside the folder, and told to look no further.
    """
    environment = {"PATH": os.defpath, "LC_ALL": "C", "PGDATA": str(data)}
    if os.geteuid() != 0:
        data.chmod(0o700)
        return {"cwd": data, "env": environment}
    nobody = pwd.getpwnam("nobody")
    if data.stat().st_uid != nobody.pw_uid:
        for path in [*data.rglob("*"), data]:
            os.chown(path, nobody.pw_uid, nobody.pw_gid, follow_symlinks=False)
    data.chmod(0o700)
    if Path("/proc/self/cwd").exists():
        environment["PGDATA"] = "/proc/self/cwd"
    user = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
    return {"cwd": data, "env": environment, **user}
