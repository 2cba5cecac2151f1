from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from codebreaker import Game
from codebreaker.coach import opponents
from codebreaker.coach.answers import Conflict, Correction
from codebreaker.coach.questions import ComputerGuess, FindConflict
from codebreaker.core.marks import Marks, Row, possible_marks
from codebreaker.core.position import Position, Status
from codebreaker.core.rules import Rules
from codebreaker.core.setup import Strategy
from tests.coach.plain import SMALL_BOARDS, fitting, played, position, rows_numbered
from tests.examples import codes as codes_of


def remarked(rows, number, marks):
    return (*rows[: number - 1], Row(rows[number - 1].guess, marks), *rows[number:])


@st.composite
def carelessly_marked(draw):
    rules = draw(st.sampled_from(SMALL_BOARDS))
    row = st.builds(Row, codes_of(rules), st.sampled_from(possible_marks(rules.pegs)[:-1]))
    return Position(rules, rows=tuple(draw(st.lists(row, min_size=1, max_size=4))))


@pytest.mark.parametrize("strategy", Strategy)
def test_the_computer_finds_the_secret(strategy):
    game = Game(secret="8815")
    while not game.is_over:
        game = game.play(ComputerGuess(game, strategy).answer())
    assert game.status is Status.WON
    assert len(game.rows) <= 7


def test_rows_that_conflict_are_named_with_the_smallest_slips_first():
    conflict = ComputerGuess(position("1234=0b4w 5566=0b0w 4321=1b0w")).answer()
    assert conflict.rows == (1, 3)
    assert conflict.corrections[0] == Correction(1, Marks(0, 1))
    assert conflict.corrections[-1] == Correction(3, Marks(4, 0))


@settings(max_examples=80)
@given(carelessly_marked(), st.sampled_from([1, 300]))
def test_the_corrections_are_exactly_the_single_changes_that_mend(seen, sample):
    rules, rows = seen.rules, seen.rows
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(opponents, "SAMPLE", sample)
        conflict = FindConflict(seen).answer()
    assert (conflict is None) == bool(fitting(rules, rows))
    if conflict:
        assert not fitting(rules, rows_numbered(seen, conflict.rows))
        assert set(conflict.corrections) == {
            (number, marks)
            for number in range(1, len(rows) + 1)
            for marks in possible_marks(rules.pegs)
            if marks.black < rules.pegs or number == len(rows)
            if fitting(rules, remarked(rows, number, marks))
        }


def test_two_separate_slips_have_no_single_correction():
    seen = position("1111=1b0w 1111=2b0w 2222=1b0w 2222=2b0w")
    assert FindConflict(seen).answer().corrections == ()


def test_a_win_that_does_not_fit_is_a_conflict():
    conflict = FindConflict(position("1234=0b0w 1555=4b0w")).answer()
    assert conflict.rows == (1, 2)
    assert Correction(2, Marks(3, 0)) in conflict.corrections


def test_on_the_largest_board_the_true_marks_are_among_the_corrections():
    game = played("1234567890", "1111122222 1234567809 3333344444", Rules(10, 10))
    seen = replace(game.before_row(4), rows=remarked(game.rows, 1, Marks(5, 2)))
    conflict = ComputerGuess(seen).answer()
    assert isinstance(conflict, Conflict)
    assert Correction(1, game.rows[0].marks) in conflict.corrections
