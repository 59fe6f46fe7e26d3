from contextlib import ExitStack

import pytest

from tests.local.installation import PARTS, Installation
from travel.local.daemons import Daemon, stop


@pytest.fixture
def waymark(tmp_path):
    with ExitStack() as cleanup:
        installation = Installation(tmp_path / "мой дом", cleanup)
        cleanup.callback(lambda: stop(*(Daemon(installation.home, name) for name in PARTS)))
        yield installation
