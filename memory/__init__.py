"""Long-term memory for an agent, as a reusable Django app. Start with `Memory`."""

from typing import TYPE_CHECKING, Any

from memory import released

if TYPE_CHECKING:
    from memory.api import Line, Memory, Prompt, Source

__all__ = ["Line", "Memory", "Prompt", "Source"]

released.serve(released.MOVES)

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        """Django imports this package before models may be, so these load on first use."""
        if name not in __all__:
            raise AttributeError(f"module 'memory' has no attribute {name!r}")
        from memory import api

        return getattr(api, name)
