"""The boards on which each mode can run."""

from codebreaker.core.errors import BoardTooLargeError, BoardTooSmallError
from codebreaker.core.message import Message
from codebreaker.core.rules import Rules
from codebreaker.core.setup import Level, Mode, Setup
from codebreaker.engine.code_sets import MOST_IN_SETS

# These modes keep track of every code. The others run on any board.
MOST_CODES = {Mode.PUZZLE: MOST_IN_SETS, Mode.ADVERSARY: 1_000_000}
_JOBS = {Mode.PUZZLE: Message("A puzzle"), Mode.ADVERSARY: Message("The adversary")}

# Smaller boards have too little to reason about.
FEWEST_CODES = {Level.EASY: 9, Level.MEDIUM: 50, Level.HARD: 500}

# Dealing a position takes many proofs, which are quick up to the size of bulls and cows.
_MOST_PRACTICE_CODES = 5040


def check_practice_board(rules: Rules) -> None:
    if rules.code_count > _MOST_PRACTICE_CODES:
        raise BoardTooLargeError(Message("Practice"), rules.code_count, _MOST_PRACTICE_CODES)


def check_board(setup: Setup) -> None:
    """Raise BoardTooLargeError or BoardTooSmallError unless the mode can run on this board."""
    codes = setup.rules.code_count
    if setup.mode in MOST_CODES and codes > MOST_CODES[setup.mode]:
        raise BoardTooLargeError(_JOBS[setup.mode], codes, MOST_CODES[setup.mode])
    if setup.level and codes < FEWEST_CODES[setup.level]:
        raise BoardTooSmallError(setup.level, codes, FEWEST_CODES[setup.level])
