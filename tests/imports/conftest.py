from io import StringIO

import pytest
from django.core.management import call_command

from tests.staff.conftest import agent, staff_as  # noqa: F401


@pytest.fixture
def command(transactional_db, tmp_path):
    """Runs a command with a file of this content in place of `...`, and gives what it printed."""

    def run(name, content, *arguments):
        (path := tmp_path / name).write_bytes(content)
        given = [str(path) if each is ... else each for each in arguments]
        call_command(*given, stdout=(printed := StringIO()))
        return printed.getvalue()

    return run
