"""Waymark's commands, as real processes in a home of their own."""

import os
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager

import httpx
import pytest

from travel.local.daemons import Daemon, stop
from travel.operations.home import ROOT, Home

PARTS = ["web", "worker", "scheduler", "postgres", "redis"]
INHERITED = ("DATABASE_URL", "REDIS_URL", "SECRET_KEY", "DJANGO_SETTINGS_MODULE")


@contextmanager
def installed(folder):
    """Whatever it starts is stopped afterwards."""
    with ExitStack() as cleanup:
        installation = Installation(folder, cleanup)
        cleanup.callback(lambda: stop(*(Daemon(installation.home, name) for name in PARTS)))
        yield installation


class Installation:
    def __init__(self, folder, cleanup):
        self.home, self.cleanup = Home(folder), cleanup
        self.env = {name: value for name, value in os.environ.items() if name not in INHERITED}
        # The empty key also keeps a real one in the checkout's `.env` from being read.
        self.env |= dict.fromkeys(
            ["ANTHROPIC_API_KEY", "TELEGRAM_TOKEN", "DATABASE_URL", "REDIS_URL"], ""
        )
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
