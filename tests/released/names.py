"""The names that a release offers to other programs, and whether this checkout still has them.

A record has one line for each name: its kind, the name, and the parameters if it takes any. To
record a release, run this at its commit, with the Python that `./run test` sets up:

    python -m tests.released.names RELEASE
"""

import inspect
import io
import os
import re
import subprocess
import sys
from contextlib import redirect_stdout, suppress
from functools import cache, cached_property
from importlib import import_module
from inspect import Parameter, Signature
from pathlib import Path

import django
from celery import Task
from django.conf import settings
from django.core.management import BaseCommand, get_commands, load_command_class
from django.urls import URLResolver, get_resolver
from django.utils import functional

HERE = Path(__file__).parent
ROOT = HERE.parent.parent
PACKAGES = ("memory", "travel")
OWN_SETTINGS = ("ANTHROPIC_", "DUFFEL_", "LITEAPI_", "MEMORY", "WAYMARK_")
PROPERTIES = (property, cached_property, functional.cached_property)
POSITIONAL = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
NAMED = (Parameter.POSITIONAL_OR_KEYWORD, Parameter.KEYWORD_ONLY)
VARIADIC = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)
WATCH_THE_ENVIRONMENT = f"""
import os, sys
get = os.environ.get
def watched(name, default=None):
    if sys._getframe(1).f_globals["__name__"].startswith({PACKAGES}):
        print(name)
    return get(name, default)
os.environ.get = watched
import travel.settings
"""


# Checking a record


def broken(lines):
    """The lines that no longer hold, each with the reason."""
    return [f"{line}: {reason}" for line in lines if (reason := why_broken(line))]


def why_broken(line):
    kind, name = line.split(" ", 1)
    parameters = ""
    if kind != "route":  # Only a route's name can hold a bracket.
        name, parameters = re.fullmatch(r"([^(]+)(.*)", name).groups()
    try:
        if kind in LISTED:
            now = LISTED[kind]()[name]
        elif kind == "property":
            return "" if has_attribute(*name.rsplit(".", 1)) else "is gone"
        else:
            found = find(name)
            if kind != "module" and not (inspect.isclass if kind == "class" else callable)(found):
                return f"is no longer a {kind}"
            now = parameters and signature_of(name)
    except (AttributeError, ImportError, KeyError) as error:
        return f"is gone ({error})"
    return parameters and why_refused(parse(parameters), now)


def why_refused(old, new):
    """Why some call that fits the old signature fails, or means something else, under the new."""
    places = [each for each in new.parameters.values() if each.kind in POSITIONAL]
    names = {each.name: each for each in new.parameters.values() if each.kind in NAMED}
    kinds = {each.kind for each in new.parameters.values()}
    always_given = set()
    for index, was in enumerate(old.parameters.values()):
        if was.kind in VARIADIC and was.kind not in kinds:
            return f"no longer takes {was}"
        if was.kind in NAMED and was.name not in names and Parameter.VAR_KEYWORD not in kinds:
            return f"no longer takes {was.name}"
        heir = names.get(was.name)
        if was.kind in POSITIONAL:
            heir = places[index] if index < len(places) else None
            if heir is None and Parameter.VAR_POSITIONAL not in kinds:
                return f"no longer takes {was.name} by position"
            if was.kind in NAMED and heir is not names.get(was.name):
                return f"has moved {was.name}"
        if heir and was.default is Parameter.empty:
            always_given.add(heir.name)
    for each in new.parameters.values():
        required = each.default is Parameter.empty and each.kind not in VARIADIC
        if required and each.name not in always_given:
            return f"now requires {each.name}"
    return ""


def find(name):
    module, _, path = name.partition(":")
    found = import_module(module)
    for part in filter(None, path.split(".")):
        found = getattr(found, part)
    return found


def has_attribute(owner, name):
    """A property may become a field, which a class declares without holding it."""
    bases = find(owner).__mro__
    return any(name in vars(base) or name in inspect.get_annotations(base) for base in bases)


def signature_of(name):
    """As a caller sees it, so a method's is without `self`."""
    found = find(name)
    signature = inspect.signature(found.run if isinstance(found, Task) else found)
    parameters = list(signature.parameters.values())
    if "." in name.partition(":")[2] and not inspect.isclass(found):
        owner, method = name.rsplit(".", 1)
        static = isinstance(inspect.getattr_static(find(owner), method, None), staticmethod)
        if not (static or inspect.ismethod(found)) and parameters[0].kind in POSITIONAL:
            del parameters[0]
    return Signature(parameters)


def parse(parameters):
    return inspect.signature(eval(f"lambda {parameters[1:-1]}: None"))


def show(signature):
    bare = [
        Parameter(each.name, each.kind, default=each.empty if each.default is each.empty else ...)
        for each in signature.parameters.values()
    ]
    return str(Signature(bare)).replace("=Ellipsis", "=...")


def keywords(names, required):
    return Signature(
        Parameter(
            name, Parameter.KEYWORD_ONLY, default=Parameter.empty if name in required else ...
        )
        for name in names
    )


# What this checkout offers


def is_ours(thing):
    return (getattr(thing, "__module__", None) or "").split(".")[0] in PACKAGES


def python_lines():
    files = [file.relative_to(ROOT) for name in PACKAGES for file in (ROOT / name).rglob("*.py")]
    paths = [file.with_suffix("").parts for file in files if "migrations" not in file.parts]
    for name in sorted(".".join(parts).removesuffix(".__init__") for parts in paths):
        yield f"module {name}"
        module = import_module(name)
        for public in sorted({*vars(module), *getattr(module, "__all__", ())}):
            thing = getattr(module, public)
            code = thing.run if isinstance(thing, Task) else thing
            if public.startswith("_") or not (inspect.isclass(code) or inspect.isroutine(code)):
                continue
            defined_here = getattr(code, "__module__", None) == name
            exported = hasattr(module, "__path__") or public in getattr(module, "__all__", ())
            path = f"{name}:{public}"
            if not (defined_here or (exported and is_ours(code))):
                continue
            if inspect.isclass(thing):
                yield from class_lines(path, with_members=defined_here)
            else:
                yield f"function {path}{show(signature_of(path))}"


def class_lines(path, with_members):
    """What a class inherits from a library is that library's promise, and is left out."""
    cls = find(path)
    own = {name for base in cls.__mro__ if is_ours(base) for name in vars(base)}
    has_fields = hasattr(cls, "_fields") or hasattr(cls, "model_fields")
    constructs = (has_fields or "__init__" in own) and not getattr(cls, "_is_protocol", False)
    yield f"class {path}{show(signature_of(path)) if constructs else ''}"
    for name in sorted(own) if with_members else ():
        if name.startswith("_"):
            continue
        member = inspect.getattr_static(cls, name)
        if isinstance(member, PROPERTIES):
            yield f"property {path}.{name}"
        elif inspect.isroutine(member) and is_ours(member):
            yield f"method {path}.{name}{show(signature_of(f'{path}.{name}'))}"


@cache
def routes():
    def walk(resolver, prefix, namespace):
        for each in resolver.url_patterns:
            pattern = f"{prefix}{each.pattern}"
            if isinstance(each, URLResolver):
                inner = f"{namespace}{each.namespace}:" if each.namespace else namespace
                yield from walk(each, pattern, inner)
            elif labels := re.search(r"\(\?P<app_label>(.+?)\)", pattern):  # In no set order.
                for label in labels[1].split("|"):
                    yield f"{pattern.replace(labels[0], label)} {namespace}{each.name}"
            else:
                yield f"{pattern} {namespace}{each.name}" if each.name else pattern

    return dict.fromkeys(walk(get_resolver(), "/", ""))


@cache
def operations():
    """Each with the parameters of its query and the fields of its body."""
    schema = find("travel.api:api").get_openapi_schema()
    found = {}
    for path, methods in schema["paths"].items():
        for method, operation in methods.items():
            query = [each for each in operation["parameters"] if each["in"] == "query"]
            body = {}
            if "requestBody" in operation:
                body = operation["requestBody"]["content"]["application/json"]["schema"]
            if "$ref" in body:
                body = schema["components"]["schemas"][body["$ref"].rpartition("/")[2]]
            found[f"{method.upper()} {path}"] = keywords(
                [*(each["name"] for each in query), *body.get("properties", ())],
                [*(each["name"] for each in query if each["required"]), *body.get("required", ())],
            )
    return found


def command_arguments():
    common = {action.dest for action in BaseCommand().create_parser("", "")._actions}
    for name, app in get_commands().items():
        if app.split(".")[0] in PACKAGES:
            actions = load_command_class(app, name).create_parser("", name)._actions
            yield name, [each for each in actions if each.dest not in common]


@cache
def commands():
    """Django's kind with the arguments of `call_command`, and the launcher's by name."""
    found = dict.fromkeys(line.split()[0] for line in find("travel.cli:USAGE").splitlines())
    for name, actions in command_arguments():
        found[name] = Signature(
            Parameter(
                each.dest,
                Parameter.KEYWORD_ONLY if each.option_strings else Parameter.POSITIONAL_ONLY,
                default=Parameter.empty if each.required else ...,
            )
            for each in sorted(actions, key=lambda each: bool(each.option_strings))
        )
    return found


@cache
def flags():
    found = [
        f"{name} {flag}"
        for name, actions in command_arguments()
        for each in actions
        for flag in each.option_strings
    ]
    for launcher in ("travel.local.stack:up", "travel.operations.processes:serve"):
        with redirect_stdout(io.StringIO()) as text, suppress(SystemExit):
            find(launcher)(["--help"])
        options = re.findall(r"--[\w-]+", text.getvalue())
        roles = ",".join(re.findall(r"{(.+?)}", text.getvalue())).split(",")
        found += [f"{launcher.partition(':')[2]} {each}" for each in [*options, *roles] if each]
    return dict.fromkeys(found)


@cache
def environment():
    """The variables that the settings really read, in production mode, where they read most."""
    command = [sys.executable, "-c", WATCH_THE_ENVIRONMENT]
    read = subprocess.check_output(command, cwd=ROOT, env=os.environ | {"WAYMARK_LOCAL": "0"})
    return dict.fromkeys(read.decode().split())


def own_settings():
    return dict.fromkeys(name for name in dir(settings) if name.startswith(OWN_SETTINGS))


@cache
def tasks():
    app = find("travel.celery:app")
    app.loader.import_default_modules()
    ours = {name: task for name, task in app.tasks.items() if name.startswith(PACKAGES)}
    return {name: inspect.signature(task.run) for name, task in ours.items()}


def tools():
    schemas = {
        tool.name: tool.definition["input_schema"] for tool in find("travel.agent.tools:TOOLS")
    }
    return {
        name: keywords(schema["properties"], schema.get("required", ()))
        for name, schema in schemas.items()
    }


LISTED = {
    "route": routes,
    "api": operations,
    "command": commands,
    "flag": flags,
    "environment": environment,
    "setting": own_settings,
    "task": tasks,
    "tool": tools,
}


def record():
    listed = [
        f"{kind} {name}{'' if signature is None else show(signature)}"
        for kind, listing in LISTED.items()
        for name, signature in sorted(listing().items())
    ]
    return [*listed, *python_lines()]


if __name__ == "__main__":
    [release] = sys.argv[1:]
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    (HERE / release).mkdir(exist_ok=True)
    (HERE / release / "names.txt").write_text("\n".join(record()) + "\n", "utf-8")
