"""The launcher, as real processes in a home of their own."""

import os
import signal
import socket

import pytest

from tests.local.installation import PARTS
from travel.local import LaunchError, programs
from travel.local.daemons import Daemon, wait_for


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
