"""All that needs the kernels. Importing this loads them, and compiles them if need be."""

from codebreaker.engine.lookahead import promising_guess, reachable_total
from codebreaker.engine.one_move import choose_among
from codebreaker.engine.perfect import (
    Goal,
    best_choice,
    best_choices,
    forget,
    sure_guess,
    total_with,
)
from codebreaker.engine.trees import (
    WholeStrategy,
    lookahead_strategy,
    one_move_strategy,
    perfect_strategy,
)

__all__ = [
    "Goal",
    "WholeStrategy",
    "best_choice",
    "best_choices",
    "choose_among",
    "forget",
    "lookahead_strategy",
    "one_move_strategy",
    "perfect_strategy",
    "promising_guess",
    "reachable_total",
    "sure_guess",
    "total_with",
]
