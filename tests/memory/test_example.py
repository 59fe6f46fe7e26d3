import os
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

from django.db import connection

ROOT = Path(__file__).parents[2]


def test_the_example_remembers_without_travel(transactional_db):
    url = urlsplit(os.environ["DATABASE_URL"])
    own = url.geturl().replace(
        f"{url.netloc}{url.path}", f"{url.netloc}/{connection.settings_dict['NAME']}"
    )
    environment = os.environ | {"DATABASE_URL": own, "PYTHONPATH": str(ROOT)}
    environment.pop("DJANGO_SETTINGS_MODULE", None)
    command = [sys.executable, "-X", "importtime", ROOT / "docs" / "bookshop.py"]
    run = subprocess.run(command, env=environment, capture_output=True, text=True)

    assert run.returncode == 0, run.stderr[-2000:]
    assert "format: paper" in run.stdout
    assert "client: I loved Moby-Dick" in run.stdout
    assert " travel" not in run.stderr
