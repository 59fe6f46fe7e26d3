"""What `restore` refuses. tests/local/test_commands.py has the round trip."""

from zipfile import ZipFile

import pytest

from travel.operations import backups


@pytest.fixture
def backup(db, tmp_path, settings):
    settings.WAYMARK_HOME = tmp_path
    with ZipFile(path := tmp_path / "backup.zip", "w") as archive:
        archive.writestr(backups.DATABASE, "SELECT 'the data';")
        archive.writestr(backups.FINGERPRINT, "of another key")
    return path


def test_accounts_are_not_overwritten_unasked(backup, anna):
    with pytest.raises(backups.BackupError, match="--replace"):
        backups.restore(backup)


def test_a_backup_needs_its_own_secret_key(backup):
    with pytest.raises(backups.BackupError, match="SECRET_KEY_FALLBACKS"):
        backups.restore(backup)


@pytest.mark.parametrize(
    "spoil", [lambda data: data[:-40], lambda data: data.replace(b"the", b"THE")]
)
def test_a_damaged_backup_is_refused(backup, spoil):
    backup.write_bytes(spoil(backup.read_bytes()))
    with pytest.raises(backups.BackupError, match="damaged"):
        backups.restore(backup)
