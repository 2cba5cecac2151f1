"""Code Breaker as a library. Names that are not in `__all__` are private."""

from codebreaker.core.errors import BadInputError, ConflictError, NoAnswerError
from codebreaker.core.marks import Marks, Row
from codebreaker.core.position import Status
from codebreaker.core.rules import Rules
from codebreaker.library import Game, best_guesses, hint, read_rows, review, score, solve, try_guess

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
