"""A throwaway Waymark for a benchmark to run in, cut off from real keys and data."""

import os
import signal
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from travel.local import setup
from travel.local.services import services
from travel.operations.home import Home

REAL = (
    "DATABASE_URL",
    "REDIS_URL",
    "ANTHROPIC_",
    "DUFFEL_",
    "LITEAPI_",
    "OTEL_",
    "EMAIL_",
    "TELEGRAM_",
)


@contextmanager
def installation(**settings: str) -> Iterator[Home]:
    """Starts the services and sets Django up, so import models only inside the block."""
    for name in [name for name in os.environ if name.startswith(REAL)]:
        del os.environ[name]
    os.environ |= {"DJANGO_SETTINGS_MODULE": "travel.settings", **settings}
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Unwinds, as Ctrl-C does.
    with tempfile.TemporaryDirectory(prefix="waymark-benchmark-") as folder:
        home = Home(Path(folder))
        home.export_local_settings()
        with services(home):
            setup.migrate(home)
            yield home
