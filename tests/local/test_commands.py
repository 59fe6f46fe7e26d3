"""Commands on a home that is not running."""

import json

import pytest

from tests.local.installation import installed

FILL = """
from django.core.files.base import ContentFile
from travel.chat import demo
demo.seed()
client = User.objects.filter(is_staff=False).first()
Traveller.objects.create(client=client, details={"passport_number": "X1234567"})
Offload.objects.create(client=client, reference="a", file=ContentFile("Тихий отель", "a.txt"))
"""
EXPORT = """
import json
from travel.chat import accounts
exports = [accounts.download(client) for client in User.objects.order_by("pk")]
files = [each.file.read().decode() for each in Offload.objects.all()]
print(json.dumps([exports, files], default=str))
"""


def shell(installation, code):
    status, output = installation.run("shell", "--verbosity=0", "--command", code)
    assert status == 0, output
    return output.splitlines()[-1]


@pytest.fixture(scope="module")
def used(tmp_path_factory):
    """A home that two commands began at once, and what they printed. To make one takes seconds."""
    with installed(tmp_path_factory.mktemp("used") / "мой дом") as installation:
        both = [installation.start("token", name) for name in ("first", "second")]
        yield installation, [each.communicate()[0] for each in both]


def test_commands_share_the_servers_of_a_new_home_and_the_last_one_stops_them(used):
    installation, printed = used
    assert [each.splitlines()[-1][:3] for each in printed] == ["wm_", "wm_"]
    assert installation.running() == []


def test_a_backup_restored_into_an_empty_home_gives_the_same_exports(used, waymark, tmp_path):
    (original, _printed), backup = used, tmp_path / "backup.zip"
    before = shell(original, FILL + EXPORT)
    assert "X1234567" in before and json.loads(before)[1] == ["Тихий отель"]
    assert original.run("backup", backup)[0] == 0
    assert backup.stat().st_mode & 0o077 == 0

    assert waymark.run("restore", backup)[0] == 0
    assert shell(waymark, EXPORT) == before
