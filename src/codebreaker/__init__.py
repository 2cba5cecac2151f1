"""Code Breaker as a library. Names that are not in `__all__` are private."""

from codebreaker.core.errors import BadInputError, NoAnswerError
from codebreaker.core.game import Game, score
from codebreaker.core.marks import Marks, Row
from codebreaker.core.position import Status
from codebreaker.core.rules import Rules

__all__ = ["BadInputError", "Game", "Marks", "NoAnswerError", "Row", "Rules", "Status", "score"]
