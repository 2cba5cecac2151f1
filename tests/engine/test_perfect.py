from math import inf
from random import Random

import pytest

from codebreaker import Game
from codebreaker.core.errors import ConflictError
from codebreaker.core.position import Position
from codebreaker.core.rules import NAMED_RULES, ORIGINAL, Rules
from codebreaker.engine import solver
from codebreaker.engine.solver import perfect_choice, perfect_total, solvable_within
from tests.engine.oracle import BruteForce, every_code, random_position
from tests.examples import rows_of

# Each with as many candidates as brute force can manage there.
BOARDS = [
    (Rules(2, 2), 4),
    (Rules(2, 6), 20),
    (Rules(2, 10), 9),
    (Rules(3, 3), 27),
    (Rules(3, 5), 14),
    (Rules(4, 3), 20),
    (Rules(4, 5), 9),
    (Rules(5, 3), 12),
    (Rules(7, 2), 14),
    (Rules(10, 2), 7),
    (Rules(3, 3, repeats=False), 6),
    (Rules(3, 6, repeats=False), 14),
    (Rules(4, 6, repeats=False), 11),
    (Rules(5, 5, repeats=False), 14),
]


@pytest.mark.parametrize("strict", [False, True], ids=["any-guess", "strict"])
@pytest.mark.parametrize(("rules", "most"), BOARDS, ids=[rules.title for rules, _ in BOARDS])
def test_random_positions_agree_with_brute_force(rules, most, strict):
    random, oracle = Random(0), BruteForce(rules, strict)
    for _ in range(12 if strict else 5):
        position, codes = random_position(rules, random, most * (1 + strict), strict)
        total, guess = oracle.best(codes)
        assert perfect_choice(position) == (guess, total), position
        for guess in random.sample(every_code(rules), 3):
            assert perfect_total(position, guess) == oracle.total_with(codes, guess), position
        for cap in range(5):
            assert solvable_within(position, cap) == (oracle.total(codes, cap) < inf), position
        guess, guesses = solver.depth(position)
        assert guesses == oracle.depth(codes) == oracle.depth_with(codes, guess), position


def test_a_worked_game():
    game = Game(ORIGINAL, "1732")
    for guess, best, with_guess in [
        ("4683", 20471, 20471),
        ("7558", 4103, 4103),
        ("1614", 823, 855),
        ("3217", 81, 83),
        ("1372", 3, 3),
        ("1732", 1, 1),
    ]:
        assert (perfect_choice(game).total, perfect_total(game, guess)) == (best, with_guess)
        game = game.play(guess)


@pytest.mark.parametrize(("name", "needed"), [("classic", 5), ("original", 6)])
def test_the_guesses_that_a_board_needs(name, needed):
    start = Position(NAMED_RULES[name])
    assert solvable_within(start, needed - 1) is False
    assert solvable_within(start, needed) is True


def test_a_guess_that_tells_nothing_costs_one_for_each_candidate():
    game = Game(ORIGINAL, "5678").play("1234").play("1111")
    assert perfect_total(game, "4321") == perfect_choice(game).total + 256


def test_the_answer_does_not_depend_on_the_memo():
    random = Random(1)
    positions = [
        random_position(rules, random, 150, strict)[0]
        for rules in (Rules(4, 5), Rules(5, 4), Rules(4, 7, repeats=False)) * 4
        for strict in (False, True)
    ]
    for position in positions:
        solvable_within(position, 4)
    remembered = [perfect_choice(position) for position in positions]
    for position, choice in zip(positions, remembered, strict=True):
        solver.forget()
        assert perfect_choice(position) == choice


def test_a_search_that_runs_out_of_time_leaves_nothing_false_behind():
    solver.forget()
    start = Position(Rules(4, 7))
    for seconds in (0, 0.01, 0.02):
        assert perfect_choice(start, seconds=seconds) in (None, ("1123", 11228))
    assert perfect_choice(start) == ("1123", 11228)


def test_a_very_long_search_gives_up_when_told():
    start = Position(Rules(4, 10))
    assert perfect_choice(start, seconds=0.1) is None
    assert perfect_total(start, "1111", seconds=0) is None


@pytest.mark.parametrize("rules", [NAMED_RULES["super"], Rules(10, 10)], ids=["5x8", "10x10"])
def test_a_position_that_is_too_large_has_no_answer(rules):
    start = Position(rules)
    assert perfect_choice(start) is None
    assert perfect_total(start, "1" * rules.pegs) is None
    assert solvable_within(start, 5) is None


def test_few_candidates_are_searched_on_a_board_of_a_million_codes():
    game = Game(Rules(6, 10), "123456").play("123400").play("000078").play("123499")
    # The last two pegs are any of 1 to 6.
    choice = perfect_choice(game)
    assert 2 * 36 < choice.total == perfect_total(game, choice.guess)
    assert choice.total < perfect_total(game, "123411")


def test_rows_that_conflict_are_named():
    with pytest.raises(ConflictError, match="rows 1 and 2"):
        perfect_choice(Position(rows=rows_of("1234=0b4w 4321=1b0w")))
