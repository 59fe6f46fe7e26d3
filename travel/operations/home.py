"""An installation's folder, and the settings that come from it and from `.env`."""

import fcntl
import io
import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Self

from dotenv.parser import parse_stream

from memory.files import BadFile, decode
from travel import env
from travel.operations import LaunchError

# The checkout, or the folder that the package is installed in.
ROOT = Path(__file__).resolve().parents[2]


def load_dotenv() -> None:
    """Read the checkout's `.env`, or else the current folder's. The environment wins over it."""
    path = next((path for path in (ROOT / ".env", Path(".env")) if path.is_file()), None)
    for name, value in (read_dotenv(path) if path else {}).items():
        os.environ.setdefault(name, value)


def read_dotenv(path: Path) -> dict[str, str]:
    try:
        text = decode(path.read_bytes())
    except BadFile as error:
        raise LaunchError(f"{path}: {error}") from error
    values = {}
    for line in parse_stream(io.StringIO(text)):
        if line.error or (line.key and line.value is None):
            blank_lines = line.original.string.removesuffix(line.original.string.lstrip())
            number = line.original.line + blank_lines.count("\n")
            raise LaunchError(f"{path}, line {number}: expected NAME=value.")
        if line.key and line.value:
            values[line.key] = line.value.strip("“”«»‘’")  # A word processor's quotation marks.
    return values


def write_privately(path: Path, text: str) -> None:
    draft = path.with_name(f"{path.name}.new")
    draft.touch(mode=0o600)
    draft.write_text(text)
    draft.replace(path)


def try_lock(file: IO, mode: int = fcntl.LOCK_EX) -> bool:
    try:
        fcntl.flock(file, mode | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


@contextmanager
def locked(path: Path, mode: int = fcntl.LOCK_EX) -> Iterator[IO[str]]:
    """The system frees a file lock when its holder dies, so none is ever stale."""
    with path.open("a+") as file:
        fcntl.flock(file, mode)
        yield file


@dataclass(frozen=True)
class Home:
    path: Path

    @classmethod
    def from_environment(cls) -> Self:
        return cls(Path(env.text("WAYMARK_HOME", "~/.local/share/waymark")).expanduser().resolve())

    @property
    def secret_file(self) -> Path:
        return self.path / "secret_key"

    def file(self, folder: str, name: str) -> Path:
        try:
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
            (self.path / folder).mkdir(mode=0o700, exist_ok=True)
            (path := self.path / folder / name).touch(mode=0o600)
        except OSError as error:
            raise LaunchError(
                f"Cannot write to {self.path}: {error.strerror}. Choose another WAYMARK_HOME."
            ) from error
        return path

    def export_local_settings(self) -> None:
        """Tell the settings that this is a local run, and give them a secret that lasts."""
        os.environ["WAYMARK_HOME"] = str(self.path)
        os.environ.setdefault("WAYMARK_LOCAL", "1")
        if not env.text("SECRET_KEY"):
            with locked(self.file("run", "secret.lock")):
                if not self.secret_file.exists():
                    write_privately(self.secret_file, secrets.token_urlsafe(50))
            os.environ["SECRET_KEY"] = self.secret_file.read_text().strip()
