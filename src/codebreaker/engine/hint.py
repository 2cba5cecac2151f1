"""What advice looks like. This module is light, so the window may import it."""

from dataclasses import dataclass

from codebreaker.core.colours import Code


@dataclass(frozen=True, slots=True)
class Hint:
    """A guess, and how the game stands with it."""

    # How many codes fit every row so far.
    codes_left: int
    guess: Code
    # The mean number of guesses still needed, this one included, with perfect play after it.
    expected: float
    # False when `expected` is an estimate.
    exact: bool
