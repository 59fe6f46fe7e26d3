"""The launcher, as real processes in a home of their own."""

import os
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack

import httpx
import pytest

from travel.local import LaunchError, programs
from travel.local.daemons import Daemon, stop, wait_for
from travel.local.home import ROOT, Home

PARTS = ["web", "worker", "scheduler", "postgres", "redis"]
INHERITED = ("DATABASE_URL", "REDIS_URL", "SECRET_KEY", "DJANGO_SETTINGS_MODULE")


class Installation:
    def __init__(self, folder, cleanup):
        self.home, self.cleanup = Home(folder), cleanup
        self.env = {name: value for name, value in os.environ.items() if name not in INHERITED}
        # The empty key also keeps a real one in the checkout's `.env` from being read.
        self.env |= dict.fromkeys(["ANTHROPIC_API_KEY", "DATABASE_URL", "REDIS_URL"], "")
        self.env |= {"WAYMARK_HOME": str(folder), "WAYMARK_DEMO": "0"}
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = str(probe.getsockname()[1])

    def start(self, *arguments, **env):
        command = [sys.executable, ROOT / "manage.py", *arguments]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        process = subprocess.Popen(command, env=self.env | env, text=True, **pipes)
        self.cleanup.enter_context(process)
        self.cleanup.callback(process.terminate)
        return process

    def run(self, *arguments, **env):
        process = self.start(*arguments, **env)
        output = process.communicate()[0]
        assert "Traceback" not in output
        return process.returncode, output.strip()

    def up(self, until="Waymark is running at"):
        process, seen = self.start("up", "--port", self.port), []
        for line in process.stdout:
            if until in line:
                return process
            seen.append(line)
        pytest.fail("".join(seen))

    def status(self, path, token=""):
        url, headers = f"http://127.0.0.1:{self.port}{path}", {"Authorization": f"Bearer {token}"}
        try:
            return httpx.get(url, headers=headers if token else {}, trust_env=False).status_code
        except httpx.TransportError:
            return None

    def running(self):
        return [name for name in PARTS if Daemon(self.home, name).running()]


@pytest.fixture
def waymark(tmp_path):
    with ExitStack() as cleanup:
        installation = Installation(tmp_path / "мой дом", cleanup)
        cleanup.callback(lambda: stop(*(Daemon(installation.home, name) for name in PARTS)))
        yield installation


def test_it_survives_interruption_crashes_and_restarts_with_its_data(waymark):
    first = waymark.up(until="Creating the database")
    first.send_signal(signal.SIGINT)
    assert "Stopped" in first.communicate()[0]
    assert waymark.running() == []

    killed = waymark.up()
    code, token = waymark.run("token", "anna")
    assert (code, waymark.running()) == (0, PARTS)
    assert "already running" in waymark.run("up", "--port", "1")[1]
    killed.kill()
    killed.wait()

    last = waymark.up()
    assert waymark.status("/api/v1/memory", token.splitlines()[-1]) == 200
    for name in ("web", "postgres", "redis"):
        Daemon(waymark.home, name).send(os.killpg, signal.SIGKILL)
    assert wait_for(lambda: waymark.status("/healthz") == 200, 90)
    last.terminate()
    assert (last.wait(), waymark.running()) == (0, [])
    assert not list(waymark.home.path.rglob("*.rdb"))


def test_commands_share_the_servers_of_a_new_home_and_the_last_one_stops_them(waymark):
    both = [waymark.start("token", name) for name in ("anna", "boris")]
    assert [each.communicate()[0].splitlines()[-1][:3] for each in both] == ["wm_", "wm_"]
    assert waymark.running() == []


def test_a_busy_port_is_named(waymark):
    with socket.create_server(("127.0.0.1", int(waymark.port))):
        code, output = waymark.run("up", "--port", waymark.port)
    assert code == 1
    assert f"Port {waymark.port} is in use" in output


def test_help_needs_no_home(waymark):
    assert "load_knowledge" in waymark.run("--help")[1]
    assert not waymark.home.path.exists()


@pytest.mark.parametrize(
    ("secret", "cause"), [("", "SECRET_KEY"), ("a secret", "Cannot connect to the database")]
)
def test_with_servers_of_its_own_it_makes_up_nothing(waymark, secret, cause):
    servers = {
        "DATABASE_URL": f"postgres://127.0.0.1:{waymark.port}/none",
        "REDIS_URL": f"redis://127.0.0.1:{waymark.port}",
    }
    code, output = waymark.run("token", "anna", SECRET_KEY=secret, **servers)
    assert code == 1
    assert cause in output


def test_a_failed_download_is_explained_and_the_next_one_starts_afresh(tmp_path, monkeypatch):
    attempts = []

    async def install(prefix, downloads):
        prefix.mkdir()  # This fails if the earlier attempt was left lying.
        attempts.append(prefix)
        if len(attempts) == 1:
            raise ConnectionError("connection reset")

    monkeypatch.setattr(programs, "_install", install)
    monkeypatch.setattr(programs, "ROOTS_CACHE", tmp_path)
    monkeypatch.setenv("WAYMARK_CACHE", str(tmp_path))
    with pytest.raises(LaunchError, match="connection reset"):
        programs.programs()
    assert programs.programs() == programs.programs() == attempts[1] / "bin"
    assert len(attempts) == 2
