"""The computer's side of a game in which the player gives the marks."""

from collections.abc import Iterator

from codebreaker.coach.answers import Conflict, Correction
from codebreaker.coach.opponents import opponent_guess
from codebreaker.core.colours import Code
from codebreaker.core.errors import ConflictError
from codebreaker.core.marks import UNKNOWN, Marks, Row, possible_marks, would_earn
from codebreaker.core.position import Position
from codebreaker.core.setup import Opponent
from codebreaker.engine.candidates import to_code
from codebreaker.engine.conflicts import smallest_conflict
from codebreaker.engine.deadline import Deadline
from codebreaker.engine.fitting import FittingCodes, sample

SAMPLE = 300
_SECONDS = 1.0


def computer_guess(position: Position, opponent: Opponent) -> Code | Conflict:
    try:
        return opponent_guess(position, opponent)
    except ConflictError as error:
        return _with_corrections(position, error.rows)


def find_conflict(position: Position) -> Conflict | None:
    rows = smallest_conflict(position.rules, position.rows)
    return _with_corrections(position, rows) if rows else None


def _with_corrections(position: Position, conflict: tuple[int, ...]) -> Conflict:
    deadline = Deadline(_SECONDS)
    # A change to any other row would leave this conflict standing.
    corrections = [
        Correction(number, marks)
        for number in conflict
        for marks in _mending_marks(position, number, deadline)
        # A win in an earlier row would leave rows after the end of the game.
        if marks.black < position.rules.pegs or number == len(position.rows)
    ]

    def slip(correction: Correction) -> int:
        given, true = position.rows[correction.row - 1].marks, correction.marks
        return abs(given.black - true.black) + abs(sum(given) - sum(true))

    return Conflict(conflict, tuple(sorted(corrections, key=slip)))


def _mending_marks(position: Position, number: int, deadline: Deadline) -> Iterator[Marks]:
    """What this row's guess can earn against the codes that fit all the other rows.

    A sample shows the common marks. Rare ones are then sought singly, while there is time.
    """
    rules, row = position.rules, position.rows[number - 1]
    others = position.rows[: number - 1] + position.rows[number:]
    fitting = FittingCodes(rules, others)
    seen = {would_earn(to_code(code), row) for code in sample(fitting, SAMPLE)}
    blacks_alone = [Marks(black, UNKNOWN) for black in range(rules.pegs + 1)]
    for marks in blacks_alone if row.marks.white == UNKNOWN else possible_marks(rules.pegs):
        may_be_rare = fitting.count > SAMPLE and not deadline.has_passed
        if marks in seen or (
            may_be_rare and FittingCodes(rules, (*others, Row(row.guess, marks))).count
        ):
            yield marks
