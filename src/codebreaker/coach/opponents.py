"""The computer's side of a game in which the player gives the marks.

Each opponent gives the same guess whenever it sees the same rows. Where no code fits them, it says
which marks may be wrong.
"""

from collections.abc import Iterator
from dataclasses import replace

from codebreaker.coach.answers import Conflict, Correction, Run
from codebreaker.core.colours import Code
from codebreaker.core.errors import ConflictError
from codebreaker.core.marks import NO_MARKS, UNKNOWN, Marks, Row, mark, possible_marks, would_earn
from codebreaker.core.position import Position, Status
from codebreaker.core.setup import OPPONENT_MEANS, Opponent, Strategy, stable_hash
from codebreaker.engine.advice import best_guess
from codebreaker.engine.candidates import Candidates
from codebreaker.engine.conflicts import checked_candidates, smallest_conflict
from codebreaker.engine.runner import Deadline

# The club player thinks of this many codes that fit.
_CODES_IN_MIND = 4

SAMPLE = 300
_SECONDS = 1.0


def fresh_secret(position: Position, seed: int) -> Code:
    return checked_candidates(position).draw(1, seed)[0]


def opponent_guess(position: Position, opponent: Opponent) -> Code:
    """Raises ConflictError if no code fits the rows."""
    if opponent == Opponent.BEGINNER:
        return _beginner_guess(position)
    if opponent == Opponent.CLUB:
        return club_guess(position, _whim(position))
    return best_guess(position, Strategy(opponent)).guess


def race(start: Position, secret: Code) -> tuple[Run, ...]:
    runs = []
    for opponent in OPPONENT_MEANS:
        position = start
        while not position.is_over:
            guess = opponent_guess(position, opponent)
            position = position.with_row(Row(guess, mark(secret, guess)))
        rows = position.rows[len(start.rows) :]
        runs.append(Run(opponent, rows, position.status is Status.WON))
    return tuple(runs)


def club_guess(position: Position, seed: int) -> Code:
    """Always a code that fits: of the few that come to mind, the one with the most colours."""
    rules = position.rules
    if not position.rows:
        return "".join(sorted((rules.palette * rules.pegs)[: rules.pegs], key=rules.palette.index))
    in_mind = checked_candidates(position).draw(_CODES_IN_MIND, seed)
    return max(in_mind, key=lambda code: (len(set(code)), stable_hash(seed, code)))


def forgetful_guess(position: Position, seed: int) -> Code:
    """A code that fits the last row, any with no marks, and about half of the others.

    It is never one that was played.
    """
    rows = position.rows
    in_mind = tuple(
        row
        for age, row in enumerate(reversed(rows))
        if not age or row.marks == NO_MARKS or stable_hash(seed, age) % 2
    )
    guess = fresh_secret(replace(position, rows=in_mind), seed)
    return fresh_secret(position, seed) if any(guess == row.guess for row in rows) else guess


def next_pair(position: Position) -> Code | None:
    """Two colours that were never played, such as 3344, while there are any."""
    rules, played = position.rules, "".join(row.guess for row in position.rows)
    pair = [colour for colour in rules.palette if colour not in played][:2]
    if not (pair and rules.repeats):
        return None
    return "".join(pair[hole * len(pair) // rules.pegs] for hole in range(rules.pegs))


def _beginner_guess(position: Position) -> Code:
    """Hunts for the colours two at a time, and then for their holes, with lapses."""
    checked_candidates(position)  # Even a beginner says so if the marks conflict.
    if position.rows and position.needs_candidate:
        return fresh_secret(position, _whim(position))
    found = sum(sum(row.marks) for row in position.rows)
    pair = next_pair(position) if found < position.rules.pegs else None
    return pair or forgetful_guess(position, _whim(position))


def _whim(position: Position) -> int:
    return stable_hash("opponent", *map(str, position.rows))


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
    fitting = Candidates(rules, others)
    seen = {would_earn(code, row) for code in fitting.draw(SAMPLE)}
    blacks_alone = [Marks(black, UNKNOWN) for black in range(rules.pegs + 1)]
    for marks in blacks_alone if row.marks.white == UNKNOWN else possible_marks(rules.pegs):
        may_be_rare = fitting.count > SAMPLE and not deadline.has_passed
        if marks in seen or (
            may_be_rare and Candidates(rules, (*others, Row(row.guess, marks))).count
        ):
            yield marks
