"""`up`: the web server, the worker and the scheduler, kept running until a signal comes."""

import argparse
import ctypes
import os
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import httpx

from travel.local import LaunchError, say
from travel.local.daemons import Daemon, stop, wait_for
from travel.local.servers import Server, port_is_free
from travel.local.services import services, starting
from travel.operations.home import ROOT, Home, try_lock
from travel.operations.processes import ROLES, command, environment

START_SECONDS = 300
PR_SET_PDEATHSIG = 1


def up(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="up", description="Start Waymark on this machine.")
    parser.add_argument("--port", type=int, default=8000)
    port = parser.parse_args(arguments).port
    if not 0 < port < 2**16:
        parser.error("the port must be from 1 to 65535")
    address = f"http://127.0.0.1:{port}"
    home = Home.from_environment()
    processes = {role: Daemon(home, role) for role in ROLES}

    with _only_copy(home, address):
        stop(*processes.values())  # Whatever a killed `up` left behind.
        if not port_is_free(port):
            raise LaunchError(f"Port {port} is in use or not allowed. Try: up --port {port + 1}")
        home.export_local_settings()
        os.environ.setdefault("WAYMARK_DEMO", "1")
        os.environ.setdefault("WAYMARK_URL", address)
        with services(home) as servers:
            try:
                with _setting_up(home):
                    say("Starting the web server, the worker and the scheduler")
                    for process in processes.values():
                        _start(process, port)
                _wait_until_healthy(address, processes)
                print(f"\nWaymark is running at {address}", flush=True)
                say(f"Ctrl-C stops it. Its data and logs are in {home.path}")
                with suppress(KeyboardInterrupt):
                    _supervise(home, servers, processes, port)
                say("\nStopping")
            finally:
                stop(*processes.values())


@contextmanager
def _only_copy(home: Home, address: str) -> Iterator[None]:
    path = home.file("run", "up.lock")
    with path.open() as lock:
        if not try_lock(lock):
            raise LaunchError(
                f"Waymark is already running from {home.path}, at {path.read_text()}. "
                "For a second copy, set another WAYMARK_HOME and --port."
            )
        path.write_text(address)
        yield


def _die_with_parent() -> None:
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)


@contextmanager
def _setting_up(home: Home) -> Iterator[None]:
    """If the tables need no change, the block runs beside the set-up; otherwise after it."""
    migrations = [*ROOT.glob("memory/migrations/*.py"), *ROOT.glob("travel/*/migrations/*.py")]
    schema = " ".join(sorted(path.stem for path in migrations))
    last_time = home.file("run", "schema")
    setup = [sys.executable, "-P", "-m", "travel.local.setup"]
    options = {"env": environment(), "start_new_session": True, "preexec_fn": _die_with_parent}
    with subprocess.Popen(setup, **options) as process:  # type: ignore[call-overload]
        try:
            if last_time.read_text() == schema or not process.wait():
                yield
            if process.wait():
                raise LaunchError("Waymark did not start.")
        finally:
            process.kill()
    last_time.write_text(schema)


def _start(process: Daemon, port: int) -> None:
    process.start(command(process.name, port=port), env=environment(), preexec_fn=_die_with_parent)


def _wait_until_healthy(address: str, processes: dict[str, Daemon]) -> None:
    def healthy() -> bool:
        for process in processes.values():
            if not process.running():
                raise process.failure("stopped while starting")
        time.sleep(0.2)
        try:
            return client.get(f"{address}/healthz").status_code == 200
        except httpx.TransportError:
            return False

    with httpx.Client(trust_env=False, timeout=10) as client:
        if not wait_for(healthy, START_SECONDS):
            raise processes["web"].failure(f"was not healthy after {START_SECONDS} seconds")


def _supervise(home: Home, servers: list[Server], processes: dict[str, Daemon], port: int) -> None:
    while True:
        time.sleep(1)
        for server in servers:
            if not server.daemon.running():
                say(f"{server.name} stopped, and is being restarted. See {server.daemon.log}")
                with starting(home):
                    server.ensure_running()
        for name, process in processes.items():
            if not process.running():
                say(f"{name} stopped, and is being restarted. See {process.log}")
                _start(process, port)
