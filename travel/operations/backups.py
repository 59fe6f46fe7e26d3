"""A backup is one ZIP file: `pg_dump`'s SQL, the stored files, and what the secret key was.

Travellers' documents are encrypted under the secret key, so a backup is of no use without it. A
key that Waymark made for a home travels in the backup. One from SECRET_KEY does not: the backup
holds only a fingerprint, by which a wrong key is refused before anything is changed.
"""

import os
import subprocess
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from django.conf import settings
from django.contrib.auth.models import User
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db import connection
from django.utils.crypto import salted_hmac
from psycopg.conninfo import make_conninfo

from travel.operations.home import Home, write_privately

DATABASE, FILES, KEY, FINGERPRINT = "database.sql", "files/", "secret_key", "key_fingerprint"


class BackupError(Exception):
    pass


def key_is_the_homes() -> bool:
    file = Home(settings.WAYMARK_HOME).secret_file
    return file.exists() and file.read_text().strip() == settings.SECRET_KEY


def save(target: Path) -> None:
    """Safe while Waymark runs. The file is private, and appears whole or not at all."""
    with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        dump, draft = Path(scratch, DATABASE), Path(scratch, "backup.zip")
        _run("pg_dump", "--no-owner", "--no-privileges", "--no-comments", f"--file={dump}")
        draft.touch(mode=0o600)
        with ZipFile(draft, "w", ZIP_DEFLATED) as archive:
            archive.write(dump, DATABASE)
            archive.writestr(FINGERPRINT, _fingerprint(settings.SECRET_KEY))
            if key_is_the_homes():
                archive.writestr(KEY, settings.SECRET_KEY)
            for name in _stored_files():
                with suppress(FileNotFoundError), default_storage.open(name) as file:
                    archive.writestr(FILES + name, file.read())
        draft.replace(target)


def restore(source: Path, *, replace: bool = False) -> None:
    """The database changes in one transaction, so a failed restore leaves it as it was."""
    tables = connection.introspection.table_names()
    if not replace and User._meta.db_table in tables and User.objects.exists():
        raise BackupError("This installation has accounts. Add --replace to overwrite them.")

    with _opened(source) as archive, tempfile.TemporaryDirectory() as scratch:
        adopts_key = KEY in archive.namelist() and key_is_the_homes()
        if not adopts_key:
            _check_key(archive)
        clear = "".join(f"DROP TABLE {connection.ops.quote_name(t)} CASCADE;" for t in tables)
        script = [f"--command={clear}", f"--file={archive.extract(DATABASE, scratch)}"]
        _run("psql", "--no-psqlrc", "--single-transaction", "--set=ON_ERROR_STOP=1", *script)
        if adopts_key:
            write_privately(Home(settings.WAYMARK_HOME).secret_file, archive.read(KEY).decode())
        for name in list(_stored_files()):
            default_storage.delete(name)
        for name in archive.namelist():
            if name.startswith(FILES):
                default_storage.save(name.removeprefix(FILES), ContentFile(archive.read(name)))


def _opened(source: Path) -> ZipFile:
    with suppress(BadZipFile, zlib.error):
        archive = ZipFile(source)
        if {DATABASE, FINGERPRINT} <= set(archive.namelist()) and not archive.testzip():
            return archive
    raise BackupError(f"{source} is not a Waymark backup, or it is damaged.")


def _check_key(archive: ZipFile) -> None:
    known = map(_fingerprint, [settings.SECRET_KEY, *settings.SECRET_KEY_FALLBACKS])
    if archive.read(FINGERPRINT).decode() not in known:
        where = f" It is the file {KEY} in the backup." if KEY in archive.namelist() else ""
        raise BackupError(
            "The backup was made under another secret key. "
            f"Set SECRET_KEY to that key, or add it to SECRET_KEY_FALLBACKS.{where}"
        )


def _fingerprint(secret: str) -> str:
    return salted_hmac("backup", "", secret, algorithm="sha256").hexdigest()


def _stored_files(folder: str = "") -> Iterator[str]:
    with suppress(FileNotFoundError):  # Nothing has been stored yet.
        folders, files = default_storage.listdir(folder)
        yield from (folder + name for name in files)
        for name in folders:
            yield from _stored_files(f"{folder}{name}/")


def _run(program: str, *options: str) -> None:
    database = connection.settings_dict
    address = make_conninfo(
        "",
        dbname=database["NAME"],
        **{part.lower(): database[part] or None for part in ("HOST", "PORT", "USER")},
        **{name: value for name, value in database["OPTIONS"].items() if name != "pool"},
    )
    environment = os.environ | {"PGPASSWORD": database["PASSWORD"]}  # Arguments are public.
    command = [program, "--no-password", f"--dbname={address}", *options]
    try:
        done = subprocess.run(command, env=environment, capture_output=True, text=True)
    except FileNotFoundError:
        raise BackupError(f"Install PostgreSQL's client programs: {program} is missing.") from None
    if done.returncode:
        raise BackupError(f"{program} failed:\n{done.stderr.strip()[-2000:]}")
