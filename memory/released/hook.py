"""An import hook that serves a released name from wherever it lives now."""

import importlib
import sys
from collections.abc import Sequence
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from pkgutil import resolve_name
from types import ModuleType
from typing import Any


def serve(moves: dict[str, str]) -> None:
    """`moves` maps "old.module" to "new.module", and "module:old_name" to "module:name"."""
    sys.meta_path.insert(0, _Finder(moves))


class _Finder(MetaPathFinder):
    def __init__(self, moves: dict[str, str]) -> None:
        self.moves = moves
        self.with_moved_names = {old.partition(":")[0] for old in moves if ":" in old}

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name in self.moves:
            return ModuleSpec(name, _Alias(self.moves[name]))
        if name not in self.with_moved_names:
            return None
        # Only the module's loading is ours. A module that is gone has nothing but its moved names.
        spec = PathFinder.find_spec(name, path) or ModuleSpec(name, None)
        spec.loader = _WithMovedNames(spec.loader, self.moves)
        return spec


class _Alias(Loader):
    """The old path gives the very same module, so patching one patches both."""

    def __init__(self, new: str) -> None:
        self.new = new

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = importlib.import_module(self.new)


class _WithMovedNames(Loader):
    def __init__(self, loader: Loader | None, moves: dict[str, str]) -> None:
        self.loader, self.moves = loader, moves

    def exec_module(self, module: ModuleType) -> None:
        def moved(name: str) -> Any:
            if new := self.moves.get(f"{module.__name__}:{name}"):
                return resolve_name(new)
            raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")

        vars(module)["__getattr__"] = moved
        if self.loader:
            self.loader.exec_module(module)
