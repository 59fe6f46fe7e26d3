"""`test`, `bench` and `lint`, for a checkout."""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from travel.local import LaunchError, say
from travel.local.services import services
from travel.operations.home import ROOT, Home

REAL_SETTINGS = ("DATABASE_URL", "REDIS_URL", "SECRET_KEY", "DJANGO_", "CELERY_", "WAYMARK_")
KEPT_SETTINGS = ("WAYMARK_CACHE", "WAYMARK_CHROMIUM")
BROWSERS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
LINTERS = ("ruff check", "ruff format --check", "mypy", "lint-imports")


def test(arguments: list[str]) -> int:
    """Run pytest on servers of its own. tests/settings.py drops the keys of outside services."""
    _need_checkout()
    for name in list(os.environ):
        if name.startswith(REAL_SETTINGS) and name not in KEPT_SETTINGS:
            del os.environ[name]
    if browser := _chromium():
        os.environ["WAYMARK_CHROMIUM"] = browser
    with (
        tempfile.TemporaryDirectory(prefix="waymark-test-") as folder,
        services(Home(Path(folder))),
    ):
        os.environ |= {"WAYMARK_HOME": folder, "PGOPTIONS": "-c synchronous_commit=off"}
        options = ["-rfEs", *(arguments or ["--numprocesses=2"])]
        return subprocess.call([sys.executable, "-m", "pytest", *options], cwd=ROOT)


def bench(arguments: list[str]) -> NoReturn:
    """Become the benchmark, so that a signal reaches the process that has servers to stop."""
    _need_checkout()
    if not arguments or not list((ROOT / "benchmarks").glob(f"{arguments[0]}*")):
        raise LaunchError("Name a benchmark. docs/benchmarks.md lists them.")
    module = [sys.executable, "-m", f"benchmarks.{arguments[0]}", *arguments[1:]]
    os.execve(sys.executable, module, os.environ | {"PYTHONPATH": str(ROOT)})


def lint() -> int:
    _need_checkout()
    failed = False
    for linter in LINTERS:
        say(f"$ {linter}")
        program, *options = linter.split()
        if subprocess.call([Path(sys.executable).with_name(program), *options], cwd=ROOT):
            failed = True
    return failed


def _need_checkout() -> None:
    if not (ROOT / "tests" / "conftest.py").exists():
        raise LaunchError("The tests come with the source. Use ./run in a checkout.")


def _chromium() -> str | None:
    """The named browser, an installed one, or else Playwright's own."""
    if named := os.environ.get("WAYMARK_CHROMIUM"):
        if not _works(named):
            raise LaunchError(f"WAYMARK_CHROMIUM names {named}, which does not run.")
        return shutil.which(named)
    if installed := next(filter(_works, BROWSERS), None):
        return shutil.which(installed)

    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        own = playwright.chromium.executable_path
    if not _works(own):
        say("Downloading Chromium for the browser tests")
        download = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
        with suppress(subprocess.TimeoutExpired):
            subprocess.run(download, capture_output=True, timeout=300)
    if _works(own):
        return own
    say("No Chromium, so the browser tests will be skipped. Install it, or set WAYMARK_CHROMIUM.")
    return None


def _works(browser: str) -> bool:
    try:
        return subprocess.run([browser, "--version"], capture_output=True).returncode == 0
    except OSError:
        return False
