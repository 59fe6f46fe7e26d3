"""The entry point behind `./run`, `manage.py` and `waymark`."""

import os
import secrets
import signal
import sys
from types import FrameType

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

from travel.local import LaunchError, checks, setup, stack
from travel.local.services import services
from travel.operations import processes
from travel.operations.home import Home, load_dotenv

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
NEED_NO_SERVICES = {
    "help", "version", "--version", "check", "collectstatic", "compilemessages", "makemessages",
}  # fmt: skip
MANAGE_THE_SCHEMA = {"makemigrations", "migrate", "restore", "showmigrations", "sqlmigrate"}
USAGE = """\
up [--port 8000]   start everything; this is the default
prepare            ready a deployment: the tables, the encoder and the geography
serve ROLE         run one process of a deployment: web, worker or scheduler
test [ARGS]        run the tests, on data of their own
bench NAME [ARGS]  run a benchmark; docs/benchmarks.md lists them
lint               check formatting, types and imports
"""


def main() -> None:
    command, *arguments = sys.argv[1:] or ["up"]
    if command.startswith("--port"):
        command, arguments = "up", [command, *arguments]
    for number in STOP_SIGNALS:
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # nohup
            signal.signal(number, _unwind)
    try:
        if command == "test":
            sys.exit(checks.test(arguments))
        if command == "bench":
            checks.bench(arguments)
        if command == "lint":
            sys.exit(checks.lint())
        load_dotenv()
        os.environ.setdefault("DJANGO_SETTINGS_MODULE", "travel.settings")
        if command == "up":
            stack.up(arguments)
        elif command == "serve":
            processes.serve(arguments)
        else:
            _manage(command, arguments)
    except (LaunchError, ImproperlyConfigured) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        print("\nStopped.", file=sys.stderr)
        sys.exit(130)


def _unwind(number: int, frame: FrameType | None) -> None:
    """Every stop signal acts as Ctrl-C does, so that each `finally` stops what it started."""
    raise KeyboardInterrupt


def _manage(command: str, arguments: list[str]) -> None:
    argv = [sys.argv[0], command, *arguments]
    if command in NEED_NO_SERVICES or {"-h", "--help"} & set(argv):
        if "--deploy" not in arguments:
            os.environ.setdefault("SECRET_KEY", secrets.token_urlsafe(50))  # It signs nothing.
        if argv[1:] in (["help"], ["-h"], ["--help"]) or command == "prepare":
            print(USAGE)
            argv[1:] = ["help"]
        execute_from_command_line(argv)
        return

    home = Home.from_environment()
    embedded = not os.environ.get("DATABASE_URL")
    # An installation with servers of its own must bring its own secret, unless `up` has run it.
    if embedded or home.secret_file.exists():
        home.export_local_settings()
    elif not os.environ.get("SECRET_KEY"):
        raise LaunchError("With a DATABASE_URL of your own, set SECRET_KEY to a long random value.")
    with services(home):
        if command == "prepare":
            setup.prepare()
            return
        if command != "doctor":  # It reports such things itself.
            setup.check_database()
        if embedded and command not in MANAGE_THE_SCHEMA:
            setup.migrate(home)
        execute_from_command_line(argv)
