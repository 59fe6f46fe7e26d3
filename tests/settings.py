"""The real settings, cut off from every real key and service."""

import os
import tempfile
from pathlib import Path

for name in list(os.environ):
    if name.startswith(("ANTHROPIC_", "DUFFEL_", "LITEAPI_", "OTEL_", "EMAIL_", "TELEGRAM_")):
        del os.environ[name]
os.environ |= {
    "SECRET_KEY": "for-tests-only",
    "OPENBLAS_NUM_THREADS": "1",  # As when serving. Its idle threads spin, and take the other core.
    "WAYMARK_DEMO": "1",
    "WAYMARK_LOCAL": "1",
    "ANTHROPIC_BASE_URL": "http://127.0.0.1:9",
    "TELEGRAM_URL": "http://127.0.0.1:9",
    "DUFFEL_URL": "http://127.0.0.1:9",
    "LITEAPI_URL": "http://127.0.0.1:9",
    "LITEAPI_BOOK_URL": "http://127.0.0.1:9",
}
if worker := os.environ.get("PYTEST_XDIST_WORKER"):  # Each has a Redis database of its own.
    server = os.environ["REDIS_URL"].rpartition("/")[0]
    os.environ["REDIS_URL"] = f"{server}/{worker.removeprefix('gw')}"

from travel.settings import *  # noqa: E402, F403

MEDIA_ROOT = Path(tempfile.gettempdir(), "waymark-tests")  # Each test has a folder of its own.
# A stopping worker waits this out.
CELERY_BROKER_TRANSPORT_OPTIONS |= {"polling_interval": 0.1}  # noqa: F405
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
