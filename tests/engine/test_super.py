"""The coach on 5x8, where a book and the lookahead stand in for proof."""

from functools import partial
from itertools import islice
from math import fsum

import pytest

from benchmarks.players import positions
from codebreaker import Game, review
from codebreaker.core.marks import Row, contradicted_rows
from codebreaker.core.position import Position
from codebreaker.core.rules import NAMED_RULES, Rules
from codebreaker.engine import advice, solver
from codebreaker.engine.advice import best_guess, evaluate, without_proof
from codebreaker.engine.book import SUPER_BOOK, look_up_choice
from codebreaker.engine.candidates import Candidates
from codebreaker.engine.code_arrays import all_codes, split
from codebreaker.engine.lookahead import reachable_total
from tests.engine.test_record import TOTAL
from tests.examples import rows_of
from tools.opening_book import read_record, super_choice

SUPER = NAMED_RULES["super"]


def after(opening, strict=False):
    rows = (Row(opening, marks) for marks in split(all_codes(SUPER), opening) if marks.black < 5)
    return [Position(SUPER, rows=(row,), strict=strict) for row in rows]


def test_par_is_the_mean_of_the_record_and_is_called_an_estimate():
    hint = best_guess(Position(SUPER))
    assert (hint.guess, hint.expected, hint.exact) == (read_record()["guess"], TOTAL / 8**5, False)


def test_following_the_hints_comes_close_to_the_record():
    totals = [
        reachable_total(
            position, Candidates(SUPER, position.rows).listed, without_proof(position).guess
        )
        for position in after(read_record()["guess"])
    ]
    assert TOTAL <= 8**5 + sum(totals) <= 178_600


def test_the_book_is_what_its_tool_writes():
    choose, record = partial(super_choice, read_record()), read_record()["guess"]
    # The last few replies to an opening are the quickest to search.
    for position in [*after(record), *after("12345")[-3:], *after("11123", strict=True)[-3:]]:
        codes = Candidates(SUPER, position.rows).listed
        assert look_up_choice(position, SUPER_BOOK) == choose(position, codes)


@pytest.mark.parametrize("strict", [False, True])
def test_the_book_serves_an_opening_in_any_colours_and_order(strict):
    game = Game(SUPER, "31415", strict=strict).play("57175")
    guess, total = look_up_choice(game, SUPER_BOOK)
    game.check(guess)
    searched = reachable_total(game, Candidates(SUPER, game.rows).listed, guess)
    assert total == pytest.approx(searched, rel=0.005)


def test_an_estimate_is_never_below_the_proved_figure_and_is_close_to_it():
    sized = ((each, len(Candidates(SUPER, each.rows).listed)) for each in positions(SUPER))
    for position, size in islice((each for each in sized if 32 < each[1] < 70), 5):
        hint, proved = without_proof(position), solver.perfect_choice(position).total / size
        assert not hint.exact
        assert proved <= hint.expected <= proved + 0.03


def test_a_guess_that_tells_nothing_costs_about_one():
    position = Position(SUPER, rows=rows_of("11223=1b1w 45566=0b0w"))
    wasted = evaluate(position, "44444").expected - best_guess(position).expected
    assert wasted == pytest.approx(1, abs=0.03)


def test_the_last_attempt_gets_a_candidate():
    position = Position(Rules(5, 8, 2), rows=rows_of("11223=0b1w"))
    assert not contradicted_rows(best_guess(position).guess, position.rows)


def test_a_game_played_by_the_hints_loses_nothing(monkeypatch):
    monkeypatch.setattr(advice, "_MOST_PROVED_ON_SUPER", 0)
    game = Game(SUPER, "78315")
    while not game.is_over:
        game = game.play(best_guess(game).guess)
    reviewed = review(game)
    assert reviewed.par == TOTAL / 8**5
    assert fsum(row.loss for row in reviewed.rows) == 0
    assert not reviewed.exact
