"""Code Breaker as a library. Names that are not in `__all__` are private."""

from importlib import import_module
from typing import TYPE_CHECKING

from codebreaker.core.errors import BadInputError, ConflictError, NoAnswerError
from codebreaker.core.marks import Marks, Row
from codebreaker.core.position import Status
from codebreaker.core.rules import Rules

if TYPE_CHECKING:
    from codebreaker.library import (
        Game,
        best_guesses,
        hint,
        read_rows,
        review,
        score,
        solve,
        try_guess,
    )
else:

    def __getattr__(name: str) -> object:
        """The game itself starts without the library."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module("codebreaker.library"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


__all__ = [
    "BadInputError",
    "ConflictError",
    "Game",
    "Marks",
    "NoAnswerError",
    "Row",
    "Rules",
    "Status",
    "best_guesses",
    "hint",
    "read_rows",
    "review",
    "score",
    "solve",
    "try_guess",
]
