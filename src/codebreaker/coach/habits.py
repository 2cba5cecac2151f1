"""The habits that cost guesses, and what a game teaches. Statistics store these names."""

from dataclasses import dataclass
from enum import StrEnum

from codebreaker.core.colours import Code


class Habit(StrEnum):
    """Each comment says what the fields of its `Fault` hold."""

    # The row's `colours`. If it has one, and that was ruled out: the `rows` that did so.
    FEW_COLOURS = "few-colours"
    # The `colours` in these `holes`, which `rows` had ruled out.
    RULED_OUT_COLOUR = "ruled-out-colour"
    # A colour, in a hole that `rows` had barred it from.
    WRONG_HOLE = "wrong-hole"
    # It repeats a row, in all `holes`. With no holes, it has that row's pegs in another order.
    RETESTING = "retesting"
    # It differs from a row only in these `holes`.
    SMALL_CHANGE = "small-change"
    # Few codes or one attempt were left, and `rows` showed that it could not win.
    MISSED_WIN = "missed-win"
    # Many codes were left, and it does not fit `rows`. A row that fits would have been better.
    IGNORED_MARKS = "ignored-marks"
    # It tried one of a few codes, where a row that could not win would have told far more.
    GUESSING = "guessing"
    # It could not win, and gives two `codes` the same marks that the best row tells apart.
    UNEVEN_SPLIT = "uneven-split"


@dataclass(frozen=True, slots=True)
class Fault:
    """What one row wasted. `holes` are its own, and `rows` are earlier ones."""

    habit: Habit
    colours: str = ""
    holes: tuple[int, ...] = ()
    rows: tuple[int, ...] = ()
    codes: tuple[Code, ...] = ()
    # If it and all before it tried only new colours: how many marks the first of `rows` got.
    surveyed_past: int = 0


class Strength(StrEnum):
    """What a game with no fault did well."""

    # A row that could not win was the best, for what it told.
    GOOD_TEST = "good-test"
    # Every row could have been the secret.
    USED_MARKS = "used-marks"
    # A well chosen row left few of the codes.
    NARROWED = "narrowed"
    # One code fitted, and it was played.
    WORKED_IT_OUT = "worked-it-out"
    # The player chose no row.
    FOLLOWED_HINTS = "followed-hints"


@dataclass(frozen=True, slots=True)
class Lesson:
    kind: Habit | Strength
    rows: tuple[int, ...]
    # The guesses that the habit cost in those rows.
    loss: float = 0.0
    # Whether each of those rows was part of a plan to try every colour.
    is_survey: bool = False
