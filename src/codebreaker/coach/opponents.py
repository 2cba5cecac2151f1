"""The computer's ways of guessing. Each gives the same guess whenever it sees the same rows."""

from dataclasses import replace

from codebreaker.coach.answers import Run
from codebreaker.coach.possible import fitting_codes, fresh_secret
from codebreaker.core.colours import Code
from codebreaker.core.marks import NO_MARKS, Row, mark
from codebreaker.core.position import Position, Status
from codebreaker.core.setup import OPPONENT_MEANS, Opponent, Strategy, stable_hash
from codebreaker.engine.advice import best_guess
from codebreaker.engine.candidates import to_code
from codebreaker.engine.fitting import sample

# The club player thinks of this many codes that fit.
_CODES_IN_MIND = 4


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
    in_mind = list(map(to_code, sample(fitting_codes(position), _CODES_IN_MIND, seed)))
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
    fitting_codes(position)  # Even a beginner says so if the marks conflict.
    if position.rows and position.needs_candidate:
        return fresh_secret(position, _whim(position))
    found = sum(sum(row.marks) for row in position.rows)
    pair = next_pair(position) if found < position.rules.pegs else None
    return pair or forgetful_guess(position, _whim(position))


def _whim(position: Position) -> int:
    return stable_hash("opponent", *map(str, position.rows))
