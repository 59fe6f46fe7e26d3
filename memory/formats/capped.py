"""Reads a file in a process of its own, so that no file can exhaust a worker."""

import json
import os
import resource
import signal
import subprocess
import sys
from contextlib import suppress

from django.conf import settings
from django.utils.translation import gettext_noop as _

from memory import formats
from memory.formats import Block, Outline, Remark, Unreadable
from memory.formats.remarks import refusal

MEGABYTES = 1024
SECONDS = 180  # Of processor time, so that a busy machine refuses nothing.


def read(name: str, data: bytes) -> Outline:
    formats.check(name, data)
    child = subprocess.run(
        [sys.executable, "-m", __name__, name, str(MEGABYTES), str(SECONDS)],
        input=data,
        capture_output=True,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
    )
    if child.returncode == -signal.SIGXCPU:
        raise refusal(_("The file takes over %s seconds to read. Split it."), SECONDS)
    # Python reports a failed allocation. Compiled code aborts.
    if child.returncode == -signal.SIGABRT or b"MemoryError" in child.stderr:
        raise refusal(_("The file takes over %s MB of memory to read. Split it."), MEGABYTES)
    child.check_returncode()  # Stopped from outside, so it is worth another try.
    answer = json.loads(child.stdout)
    if "refusal" in answer:
        raise refusal(*answer["refusal"])
    outline = Outline(answer["title"], [Block(*each) for each in answer["blocks"]])
    outline.warnings = [Remark(*each) for each in answer["warnings"]]
    return outline


def _main(name: str, megabytes: str, seconds: str) -> None:
    os.nice(10)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_CPU, (int(seconds), int(seconds) + 5))
    with suppress(ValueError):  # macOS has no such limit.
        resource.setrlimit(resource.RLIMIT_AS, (int(megabytes) * 2**20,) * 2)
    settings.configure(USE_I18N=False)
    try:
        outline = formats.read(name, sys.stdin.buffer.read())
    except Unreadable as error:
        print(json.dumps({"refusal": error.remark}))
    else:
        print(json.dumps({key: getattr(outline, key) for key in ("title", "blocks", "warnings")}))


if __name__ == "__main__":
    _main(*sys.argv[1:])
