"""Finds positions to practise on, and secrets to race on."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, islice
from typing import TypeAlias

from codebreaker.coach.grading import judge_guess
from codebreaker.coach.habits import Habit
from codebreaker.coach.opponents import (
    club_guess,
    forgetful_guess,
    fresh_secret,
    next_pair,
    opponent_guess,
)
from codebreaker.coach.review import FEW_CANDIDATES, JudgedGuess
from codebreaker.coach.shuffling import Disguise
from codebreaker.core.colours import Code
from codebreaker.core.errors import NoAnswerError
from codebreaker.core.marks import Row, mark
from codebreaker.core.message import Message
from codebreaker.core.position import Position, Status
from codebreaker.core.rules import Rules
from codebreaker.core.setup import Opponent, stable_hash
from codebreaker.engine.conflicts import checked_candidates

# A person cannot weigh more codes than this, and with fewer there is little to choose.
_CODES = range(3, 260)
_FEW_CODES = range(1, FEW_CANDIDATES + 1)
_CODES_TO_FIT = range(3, FEW_CANDIDATES + 1)
_MOST_POSITIONS = 400
# A race is dealt only if so many players of the method would all win it.
_PUPILS = 10

# The row that someone with a habit would play, given a seed.
_Temptation: TypeAlias = Callable[[Position, int], Code]


def deal_position(rules: Rules, seed: int, habit: Habit | None) -> tuple[Position, Code]:
    """A position, and the row that someone with the habit would be tempted to play in it.

    With no habit, that row forgets some marks, and every row that fits is a good one.
    """
    # Both ask for a row that tells the last codes apart, and a poor test is rarely tempting.
    habit = Habit.GUESSING if habit is Habit.UNEVEN_SPLIT else habit
    tempt = _TEMPTATIONS[habit] if habit else _last_row_only
    sizes = {None: _CODES_TO_FIT, Habit.MISSED_WIN: _FEW_CODES}.get(habit, _CODES)
    for number, position in enumerate(islice(_positions(rules, seed), _MOST_POSITIONS)):
        if checked_candidates(position).count not in sizes or not position.rows:
            continue
        judged = judge_guess(position, tempt(position, stable_hash(seed, number)))
        if _is_fault(judged, habit) and (habit or _is_enough_to_fit(position)):
            return position, judged.guess
    raise NoAnswerError(Message("This board has too little of that to practise. Try another."))


def _is_fault(judged: JudgedGuess, habit: Habit | None) -> bool:
    return judged.fault is not None and not judged.is_good and habit in (None, judged.fault.habit)


def _is_enough_to_fit(position: Position) -> bool:
    codes = checked_candidates(position).first(FEW_CANDIDATES)
    return all(judge_guess(position, code).is_good for code in codes)


def _positions(rules: Rules, seed: int) -> Iterator[Position]:
    """From one plausible game after another."""
    for game in count():
        position = Position(rules)
        secret = fresh_secret(position, stable_hash("secret", seed, game))
        play = (club_guess, forgetful_guess)[game % 2]
        while not position.is_over:
            yield position
            guess = play(position, stable_hash(seed, game, len(position.rows)))
            position = position.with_row(Row(guess, mark(secret, guess)))


def deal_race(rules: Rules, opponent: Opponent, seed: int) -> tuple[Code, int]:
    for game in count():
        secret = fresh_secret(Position(rules), stable_hash("race", seed, game))
        to_beat = _rows_taken(rules, secret, partial(opponent_guess, opponent=opponent))
        pupils = (partial(_pupil, stable_hash(seed, game, each)) for each in range(_PUPILS))
        is_won = to_beat <= rules.attempts
        if is_won and all(_rows_taken(rules, secret, pupil) < to_beat for pupil in pupils):
            break
    return secret, to_beat


def _pupil(seed: int, position: Position) -> Code:
    """Opens with different colours, and then plays any row that fits."""
    if position.rows:
        return fresh_secret(position, stable_hash(seed, len(position.rows)))
    return Disguise(position.rules, seed).code(club_guess(position, seed))


def _rows_taken(rules: Rules, secret: Code, play: Callable[[Position], Code]) -> int:
    """One more than the board has, if the game is lost."""
    position = Position(rules)
    while not position.is_over:
        guess = play(position)
        position = position.with_row(Row(guess, mark(secret, guess)))
    return len(position.rows) + (position.status is Status.LOST)


def _few_colours(position: Position, seed: int) -> Code:
    return next_pair(position) or club_guess(position, seed)


def _last_row_only(position: Position, seed: int) -> Code:
    return fresh_secret(Position(position.rules, rows=position.rows[-1:]), seed)


def _first_row_forgotten(position: Position, seed: int) -> Code:
    return fresh_secret(Position(position.rules, rows=position.rows[1:]), seed)


def _one_peg_changed(position: Position, seed: int) -> Code:
    rules, last = position.rules, position.rows[-1].guess
    hole = seed % len(last)
    others = [c for c in rules.palette if c != last[hole] and (rules.repeats or c not in last)]
    if not others:
        return club_guess(position, seed)
    return last[:hole] + others[seed // len(last) % len(others)] + last[hole + 1 :]


_TEMPTATIONS: dict[Habit, _Temptation] = {
    Habit.FEW_COLOURS: _few_colours,
    Habit.RULED_OUT_COLOUR: _last_row_only,
    Habit.WRONG_HOLE: _first_row_forgotten,
    Habit.RETESTING: lambda position, _seed: position.rows[-1].guess[::-1],
    Habit.SMALL_CHANGE: _one_peg_changed,
    Habit.MISSED_WIN: _first_row_forgotten,
    Habit.IGNORED_MARKS: _first_row_forgotten,
    Habit.GUESSING: club_guess,
}
