from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from codebreaker.coach.building import build_row
from codebreaker.core.colours import EMPTY
from codebreaker.core.marks import UNKNOWN, Marks, Row, against, mark
from codebreaker.core.position import Position, Status
from codebreaker.core.rules import ORIGINAL, Rules
from tests.coach.plain import fitting, position
from tests.coach.test_reasoning import BOARDS, dealt


def check(start, build, pegs):
    start.rules.check(build.guess)
    assert not against(build.guess, start.rows)
    assert sorted(x.row for x in build.steps if x.row) == list(range(1, len(start.rows) + 1))
    for step in build.steps:
        assert step.before == pegs
        pegs = step.after
        if not step.row:
            continue
        guess, marks = start.rows[step.row - 1]
        pairs = [*zip(step.keep, step.keep, strict=True), *step.move]
        assert (len(step.keep), len(step.move)) == marks.drawn
        assert all(guess[source - 1] == pegs[to - 1] != EMPTY for source, to in pairs)
        assert len(dict(pairs)) == len({to for _, to in pairs}) == len(pairs)
        assert set(step.placed) <= {to for _, to in pairs}
    assert pegs == build.guess


@pytest.mark.parametrize("rules", [*BOARDS, Rules(8, 10)], ids=lambda rules: rules.title)
def test_each_step_accounts_for_the_marks_of_its_row(rules):
    random = Random(1)
    for _secret, start in islice(dealt(rules, 1), 20 if rules in BOARDS else 2):
        pegs = "".join(random.choice(rules.palette + EMPTY * 6) for _ in range(rules.pegs))
        for asked in (start, Position(rules)):
            check(asked, build_row(asked, pegs), pegs)


def test_rows_may_have_empty_holes_or_give_only_their_blacks():
    start = Position(rows=(Row("12.4", Marks(1, 1)), Row("5634", Marks(1, UNKNOWN))))
    check(start, build_row(start), "....")


def test_the_players_pegs_stay_if_any_code_that_fits_has_them():
    start = position("1234=1b1w 1556=0b1w")
    for code in fitting(ORIGINAL, start.rows)[::20]:
        guess = build_row(start, f"{code[0]}.{code[2]}.").guess
        assert guess[::2] == code[::2]
    assert build_row(start, "12..").steps[0].cleared == (1,)


def test_rows_that_conflict_have_no_row():
    assert build_row(position("1234=0 1123=2b")) is None


def test_built_rows_win_quickly_even_in_a_strict_game():
    lengths = []
    for index in range(0, 4096, 97):
        game = replace(Position(), strict=True)
        while not game.is_over:
            guess = build_row(game).guess
            game = game.with_row(Row(guess, mark(ORIGINAL.code_at(index), guess)))
        assert game.status is Status.WON
        lengths.append(len(game.rows))
    assert sum(lengths) / len(lengths) < 5.4
