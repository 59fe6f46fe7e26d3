"""A background process that any later command can find and stop.

The process inherits a lock on its pid file. While the lock is held it is alive and the pid is
its own, whichever command started it and however that command ended.
"""

import fcntl
import os
import signal
import subprocess
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from travel.local import LaunchError
from travel.operations.home import Home, locked, try_lock

GRACE_SECONDS = 8
LOG_BYTES = 20 * 2**20


def wait_for(condition: Callable[[], bool], seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.05)
    return True


@dataclass
class Daemon:
    home: Home
    name: str
    stop_signal: int = signal.SIGTERM
    _child: subprocess.Popen | None = None

    @property
    def log(self) -> Path:
        return self.home.file("logs", f"{self.name}.log")

    @property
    def _pid_file(self) -> Path:
        return self.home.file("run", f"{self.name}.pid")

    def running(self) -> bool:
        if self._child:
            self._child.poll()  # Reaps it, if it has ended.
        with self._pid_file.open() as file:
            return not try_lock(file, fcntl.LOCK_SH)

    def start(self, command: Sequence[str | Path], **options: Any) -> None:
        if self.log.stat().st_size > LOG_BYTES:
            self.log.replace(self.log.with_suffix(".log.1"))
        with locked(self._pid_file) as pid_file, self.log.open("a") as log:
            pid_file.truncate(0)
            # The shell notes the pid before it becomes the program, so no moment is left uncovered.
            self._child = subprocess.Popen(
                ["/bin/sh", "-c", 'echo $$ >&0; exec "$@" 9<&0 </dev/null', "sh", *command],
                stdin=pid_file,
                stdout=log,
                stderr=log,
                start_new_session=True,
                **options,
            )

    def failure(self, what: str) -> LaunchError:
        tail = "\n".join(self.log.read_text(errors="replace").splitlines()[-15:])
        return LaunchError(f"{self.name} {what}. The end of {self.log}:\n{tail}")

    def send(self, kill: Callable[[int, int], None], number: int) -> None:
        if self.running() and wait_for(lambda: self._pid_file.stat().st_size > 0, 1):
            with suppress(ProcessLookupError):
                kill(int(self._pid_file.read_text()), number)


def stop(*daemons: Daemon) -> None:
    """Ask them all to stop, and kill those that do not. A second Ctrl-C only cuts the wait."""

    def all_gone() -> bool:
        return not any(daemon.running() for daemon in daemons)

    with suppress(KeyboardInterrupt):
        for daemon in daemons:
            daemon.send(os.kill, daemon.stop_signal)
        wait_for(all_gone, GRACE_SECONDS)
    for daemon in daemons:
        daemon.send(os.killpg, signal.SIGKILL)
    wait_for(all_gone, GRACE_SECONDS)
