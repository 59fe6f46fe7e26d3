import json

from tests.local.installation import Installation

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


def test_a_backup_restored_into_an_empty_home_gives_the_same_exports(waymark, tmp_path):
    backup, empty = tmp_path / "backup.zip", Installation(tmp_path / "empty", waymark.cleanup)
    before = shell(waymark, FILL + EXPORT)
    assert "X1234567" in before and json.loads(before)[1] == ["Тихий отель"]
    assert waymark.run("backup", backup)[0] == 0
    assert backup.stat().st_mode & 0o077 == 0

    assert empty.run("restore", backup)[0] == 0
    assert shell(empty, EXPORT) == before
