"""Rows with an empty hole, and rows whose whites are unknown, against plain counting."""

from itertools import combinations, product
from random import Random
from statistics import fmean

import pytest

from codebreaker.core.errors import ConflictError
from codebreaker.core.marks import UNKNOWN, Marks, Row, mark
from codebreaker.core.position import Position
from codebreaker.core.rules import Rules
from codebreaker.core.setup import Strategy
from codebreaker.engine.advice import best_guess
from codebreaker.engine.candidates import Candidates
from codebreaker.engine.code_arrays import to_code
from codebreaker.engine.conflicts import smallest_conflict
from codebreaker.engine.halves import PairedHalves


def told(secret, guess, with_whites):
    blacks = sum(a == b for a, b in zip(secret, guess, strict=True))
    shared = sum(min(secret.count(colour), guess.count(colour)) for colour in set(secret))
    return Marks(blacks, shared - blacks if with_whites else UNKNOWN)


def fitting(rules, rows):
    codes = map("".join, product(rules.palette, repeat=rules.pegs))
    return [
        code
        for code in codes
        if (rules.repeats or len(set(code)) == rules.pegs)
        and all(told(code, guess, marks.white != UNKNOWN) == marks for guess, marks in rows)
    ]


@pytest.mark.parametrize("seed", range(40))
def test_candidates_and_conflicts(seed):
    dice = Random(seed)
    rules = Rules(dice.randint(2, 4), dice.randint(4, 5), repeats=dice.random() < 0.7)
    secrets = dice.sample(fitting(rules, ()), 1 + seed % 2)
    guesses = ["".join(dice.choices(rules.palette + ".", k=rules.pegs)) for _ in range(4)]
    rows = [Row(each, told(dice.choice(secrets), each, dice.random() < 0.5)) for each in guesses]
    right, halves = fitting(rules, rows), PairedHalves(rules, rows)
    assert list(map(to_code, Candidates(rules, rows).listed)) == right
    assert list(map(to_code, halves.at(range(halves.count)))) == right
    sizes = (n for n in range(1, 5) if not all(fitting(rules, s) for s in combinations(rows, n)))
    assert len(smallest_conflict(rules, rows)) == next(sizes, 0)


def test_an_empty_hole_gets_a_guess_that_is_called_an_estimate():
    hint = best_guess(Position(rows=(Row("11..", Marks(1, 0)), Row(".7.3", Marks(1, 1)))))
    assert (hint.codes_left, hint.exact, "." in hint.guess) == (25, False, False)
    with pytest.raises(ConflictError):
        best_guess(Position(rows=(Row("1...", Marks(1, 1)),)))


@pytest.mark.parametrize("rules", [Rules(3, 6, 30), Rules(4, 6, 30)])
def test_hints_from_blacks_alone_win_in_about_the_guesses_that_they_estimate(rules):
    needed = []
    for secret in Random(1).sample(fitting(rules, ()), 25):
        position = Position(rules)
        while not position.is_over:
            guess = best_guess(position, Strategy.PERFECT, with_whites=False).guess
            row = Row(guess, Marks(mark(secret, guess).black, UNKNOWN))
            position = Position(rules, rows=(*position.rows, row))
        needed.append(len(position.rows))
    opening = best_guess(Position(rules), with_whites=False)
    assert not opening.exact
    assert opening.expected == pytest.approx(fmean(needed), abs=0.7)
