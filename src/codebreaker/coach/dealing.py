"""Finds positions to practise on, in which the row that comes naturally is a poor one."""

from collections.abc import Callable, Iterator
from itertools import count, islice
from typing import TypeAlias

from codebreaker.coach.grading import judge_guess
from codebreaker.coach.habits import Habit
from codebreaker.coach.opponents import club_guess, forgetful_guess, fresh_secret, next_pair
from codebreaker.coach.review import FEW_CANDIDATES, JudgedGuess
from codebreaker.core.colours import Code
from codebreaker.core.errors import NoAnswerError
from codebreaker.core.marks import Row, mark
from codebreaker.core.message import Message
from codebreaker.core.position import Position
from codebreaker.core.rules import Rules
from codebreaker.core.setup import stable_hash
from codebreaker.engine.conflicts import checked_candidates

# A person cannot weigh more codes than this, and with fewer there is little to choose.
_CODES = range(3, 260)
_FEW_CODES = range(1, FEW_CANDIDATES + 1)
_MOST_POSITIONS = 400

# The row that someone with a habit would play, given a seed.
_Temptation: TypeAlias = Callable[[Position, int], Code]


def deal_position(rules: Rules, seed: int, habit: Habit | None) -> tuple[Position, Code]:
    """A position, and the row that someone with the habit would be tempted to play in it.

    With no habit, that is the row of a club player, who always plays a code that fits. Then a
    second such row must fail too.
    """
    # Both ask for a row that tells the last codes apart, and a poor test is rarely tempting.
    habit = Habit.GUESSING if habit is Habit.UNEVEN_SPLIT else habit
    tempt = _TEMPTATIONS[habit] if habit else club_guess
    sizes = _FEW_CODES if habit is Habit.MISSED_WIN else _CODES
    for number, position in enumerate(islice(_positions(rules, seed), _MOST_POSITIONS)):
        if checked_candidates(position).count not in sizes or not position.rows:
            continue
        judged = judge_guess(position, tempt(position, stable_hash(seed, number)))
        if _is_fault(judged, habit) and (
            habit or not judge_guess(position, tempt(position, stable_hash(number))).is_good
        ):
            return position, judged.guess
    raise NoAnswerError(Message("This board has too little of that to practise. Try another."))


def _is_fault(judged: JudgedGuess, habit: Habit | None) -> bool:
    return judged.fault is not None and not judged.is_good and habit in (None, judged.fault.habit)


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
