"""Code Breaker as a library. Names that are not in `__all__` are private."""

from typing import TYPE_CHECKING

from codebreaker.core.errors import BadInputError, ConflictError, NoAnswerError
from codebreaker.core.game import Game, score
from codebreaker.core.marks import Marks, Row
from codebreaker.core.position import Status
from codebreaker.core.rules import Rules

if TYPE_CHECKING:
    from codebreaker.library import hint, review

__all__ = [
    "BadInputError",
    "ConflictError",
    "Game",
    "Marks",
    "NoAnswerError",
    "Row",
    "Rules",
    "Status",
    "hint",
    "review",
    "score",
]

if not TYPE_CHECKING:
    # The window starts through this module too, and should not wait for what it never uses.
    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from codebreaker import library

        return getattr(library, name)

    def __dir__():
        return sorted({*globals(), *__all__})
