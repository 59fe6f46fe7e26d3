"""What is easy to forget to regenerate or declare."""

import ast
import gettext
import re
import sys
import tomllib
from functools import cache
from importlib.metadata import distributions
from pathlib import Path

import pytest
from babel.messages.pofile import read_po
from django.core.management import call_command

ROOT = Path(__file__).parents[1]
# These are imported by name: from the settings, or as a process.
NAMED_IN_STRINGS = {"django-storages", "whitenoise", "uvicorn"}


def test_no_migration_is_missing(db):
    call_command("makemigrations", "--check", "--dry-run")


@pytest.mark.parametrize("package", ["memory", "travel"])
def test_every_russian_string_is_translated_and_compiled(package):
    folder = ROOT / package / "locale"
    compiled = gettext.translation("django", folder, ["ru"])
    with (folder / "ru/LC_MESSAGES/django.po").open("rb") as source:
        messages = [message for message in read_po(source) if message.id]

    assert [message.id for message in messages if message.fuzzy or not message.string] == []
    for message in messages:
        if not message.pluralizable and not message.context:
            assert compiled.gettext(message.id) == message.string


@pytest.mark.parametrize(
    ("project", "packages"), [("memory", ["memory"]), (".", ["memory", "travel"])]
)
def test_exactly_the_imported_packages_are_declared(project, packages):
    listed = tomllib.loads((ROOT / project / "pyproject.toml").read_text())["project"]
    declared = {re.match(r"[\w.-]+", each)[0] for each in listed["dependencies"]}
    imported = {owner(module) for package in packages for module in imports(package)}

    # `./run test` borrows Playwright's Chromium, and has the development tools by then.
    assert declared - NAMED_IN_STRINGS == imported - {"playwright", None}


def imports(package):
    for path in (ROOT / package).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from (f"{node.module}.{alias.name}" for alias in node.names)


def owner(module):
    """The distribution that has the module, or else the nearest package above it."""
    if module.partition(".")[0] in {"memory", "travel", *sys.stdlib_module_names}:
        return None
    return owners().get(module) or owner(module[: module.rindex(".")])


@cache
def owners():
    return {
        re.sub(r"/__init__\..*|\..*", "", str(file)).replace("/", "."): name
        for each in distributions()
        for name in [each.name.lower().replace("_", "-")]
        for file in each.files
        if file.suffix in {".py", ".so"}
    }
