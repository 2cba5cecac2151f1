"""The boards on which each mode can run."""

from codebreaker.core.errors import BoardTooLargeError, BoardTooSmallError
from codebreaker.core.message import Message
from codebreaker.core.setup import Level, Mode, Setup

# These modes keep track of every code. The others run on any board.
MOST_CODES = {Mode.PUZZLE: 300_000, Mode.ADVERSARY: 1_000_000}
_JOBS = {Mode.PUZZLE: Message("A puzzle"), Mode.ADVERSARY: Message("The adversary")}

# Smaller boards have too little to reason about.
FEWEST_CODES = {Level.EASY: 9, Level.MEDIUM: 50, Level.HARD: 500}


def check_board(setup: Setup) -> None:
    """Raise BoardTooLargeError or BoardTooSmallError unless the mode can run on this board."""
    codes = setup.rules.code_count
    if setup.mode in MOST_CODES and codes > MOST_CODES[setup.mode]:
        raise BoardTooLargeError(_JOBS[setup.mode], codes, MOST_CODES[setup.mode])
    if setup.level and codes < FEWEST_CODES[setup.level]:
        raise BoardTooSmallError(setup.level, codes, FEWEST_CODES[setup.level])
