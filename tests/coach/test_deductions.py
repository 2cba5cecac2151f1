from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings

from codebreaker import Game
from codebreaker.coach import deductions as deductions_module
from codebreaker.coach import possible as possible_module
from codebreaker.coach.answers import Deduction, HoleColours, Kind
from codebreaker.coach.questions import BestRow, CountCodes, Deduce, FreshSecret, PossibleColours
from codebreaker.core.errors import ConflictError
from codebreaker.core.marks import contradicted_rows
from codebreaker.core.rules import Rules
from codebreaker.core.setup import Mode
from codebreaker.engine.candidates import to_code
from codebreaker.engine.fitting import FittingCodes, sample
from tests.coach.plain import SMALL_BOARDS, fitting, games, is_true, played, position, rows_numbered

BOARDS = [*SMALL_BOARDS, Rules(4, 5)]


def follows(deduction, game, numbers):
    codes = fitting(game.rules, rows_numbered(game, numbers))
    return all(is_true(deduction, code) for code in codes)


@pytest.mark.parametrize(
    ("rows", "first"),
    [
        ("1234=0b0w", Deduction(Kind.ABSENT, "1234", rows=(1,))),
        ("1111=2b0w", Deduction(Kind.EXACTLY, "1", count=2, rows=(1,))),
        ("1112=2b1w", Deduction(Kind.AT_LEAST, "1", count=2, rows=(1,))),
        ("1234=1b1w", Deduction(Kind.SOME_OF, "1234", count=2, rows=(1,))),
        ("1122=0b2w", Deduction(Kind.HOLE_IS_NOT, "1", hole=1, rows=(1,))),
        ("1111=0b0w 5566=1b0w 1411=1b0w", Deduction(Kind.HOLE_IS, "4", hole=2, rows=(1, 3))),
    ],
)
def test_the_most_useful_deduction_comes_first(rows, first):
    assert Deduce(position(rows)).answer()[0] == first


def test_a_new_row_brings_a_new_deduction():
    assert Deduce(position("1111=0b0w 2345=1b2w")).answer()[0].rows == (2,)


def test_an_absent_colour_is_not_also_barred_from_each_hole():
    assert len(Deduce(position("1234=0b0w")).answer()) == 1


def test_nothing_is_deduced_from_the_rules_alone():
    assert Deduce(position()).answer() == ()
    assert Deduce(position("", Rules(4, 4, repeats=False))).answer() == ()


@settings(max_examples=60)
@given(games(BOARDS))
def test_a_deduction_follows_from_its_rows_alone_and_from_no_fewer(game):
    for deduction in Deduce(game).answer():
        assert follows(deduction, game, deduction.rows)
        for fewer in combinations(range(1, len(game.rows) + 1), len(deduction.rows) - 1):
            assert not follows(deduction, game, fewer)


@settings(max_examples=40)
@given(games(BOARDS))
def test_the_way_for_large_boards_is_sound_too(game):
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(deductions_module.MOST_CODES, Mode.PUZZLE, 0)
        deductions = Deduce(game).answer()
    assert all(follows(deduction, game, deduction.rows) for deduction in deductions)


@pytest.mark.parametrize("rules", [Rules(10, 10, 30), Rules(9, 10, 30, repeats=False)])
def test_the_largest_boards_have_deductions(rules):
    random = Random(1)
    game = Game(rules, rules.code_at(random.randrange(rules.code_count)))
    for _ in range(8):
        game = game.play(rules.code_at(random.randrange(rules.code_count)))
    deductions = Deduce(game).answer()
    assert deductions
    for deduction in deductions[:5]:
        codes = sample(FittingCodes(rules, rows_numbered(game, deduction.rows)), 100)
        assert all(is_true(deduction, to_code(code)) for code in codes)


def test_with_no_time_a_deduction_cites_more_rows_but_is_still_true(monkeypatch):
    monkeypatch.setattr(deductions_module, "_SECONDS", -1)
    game = played("1732", "4683 7558 1614")
    (deduction,) = Deduce(game).answer()
    assert deduction.rows == (1, 2, 3)
    assert follows(deduction, game, deduction.rows)


@settings(max_examples=40)
@given(games([*BOARDS, Rules()], most_rows=3))
def test_possible_colours_are_those_of_the_candidates(game):
    codes = fitting(game.rules, game.rows)
    holes = tuple("".join(sorted(set(pegs))) for pegs in zip(*codes, strict=True))
    assert PossibleColours(game).answer() == HoleColours(holes, exact=True)
    assert CountCodes(game).answer() == len(codes)


def test_possible_colours_include_those_that_a_sample_misses(monkeypatch):
    monkeypatch.setattr(possible_module, "SAMPLE", 1)
    holes = PossibleColours(position("1234=0b1w")).answer().holes
    assert holes == ("2345678", "1345678", "1245678", "1235678")


def test_with_no_time_possible_colours_are_called_an_upper_bound(monkeypatch):
    monkeypatch.setattr(possible_module, "_SECONDS", -1)
    assert PossibleColours(position("1234=0b1w")).answer() == HoleColours(("12345678",) * 4, False)


@settings(max_examples=25)
@given(games(SMALL_BOARDS, most_rows=3))
def test_a_hint_depends_on_the_rows_and_never_on_the_secret(game):
    other = Game(game.rules, fitting(game.rules, game.rows)[0], rows=game.rows)
    for question in (CountCodes, Deduce, PossibleColours, BestRow):
        assert question(game).answer() == question(other).answer()


def test_a_fresh_secret_fits_and_follows_the_seed():
    seen = position("4683=0b1w 7558=0b1w")
    secrets = [FreshSecret(seen, seed).answer() for seed in range(20)]
    assert not any(contradicted_rows(secret, seen.rows) for secret in secrets)
    assert len(set(secrets)) > 10
    assert FreshSecret(seen, 7).answer() == secrets[7]


@pytest.mark.parametrize("question", [Deduce, PossibleColours, BestRow])
def test_rows_that_conflict_are_named(question):
    with pytest.raises(ConflictError, match="rows 1 and 2"):
        question(position("1234=0b4w 4321=1b0w")).answer()
