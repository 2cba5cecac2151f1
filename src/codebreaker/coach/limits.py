"""The boards on which each mode can run."""

from codebreaker.core.errors import BoardTooLargeError, BoardTooSmallError
from codebreaker.core.setup import Level, Mode, Setup

# These modes keep track of every code. The others run on any board.
MOST_CODES = {Mode.PUZZLE: 300_000, Mode.ADVERSARY: 1_000_000}
_JOBS = {Mode.PUZZLE: "A puzzle", Mode.ADVERSARY: "The adversary"}

# Smaller boards have too little to reason about: (pegs, colours) at the least.
SMALLEST_PUZZLE = {Level.EASY: (2, 3), Level.MEDIUM: (3, 4), Level.HARD: (3, 5)}


def check_board(setup: Setup) -> None:
    """Raise BoardTooLargeError or BoardTooSmallError unless the mode can run on this board."""
    rules = setup.rules
    if (most := MOST_CODES.get(setup.mode)) and rules.code_count > most:
        raise BoardTooLargeError(_JOBS[setup.mode], rules.code_count, most)
    if setup.level:
        pegs, colours = SMALLEST_PUZZLE[setup.level]
        if rules.pegs < pegs or rules.colours < colours:
            raise BoardTooSmallError(setup.level, pegs, colours)
