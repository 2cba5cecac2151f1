from random import Random

import pytest

from codebreaker.coach.habits import Habit
from codebreaker.coach.questions import DealPosition, JudgeGuess
from codebreaker.coach.shuffling import shuffled
from codebreaker.core.errors import NoAnswerError
from codebreaker.core.rules import NAMED_RULES, ORIGINAL, Rules
from tests.coach.plain import position
from tests.engine.oracle import brute_force, every_code, fitting, random_position


@pytest.mark.parametrize("seed", range(3))
def test_in_a_dealt_position_it_pays_to_fit_every_row(seed):
    rules = Rules(3, 6)
    dealt, natural = DealPosition(rules, seed).answer()
    oracle, codes = brute_force(rules, False), fitting(rules, dealt.rows)
    assert natural not in codes
    assert oracle.total_with(codes, natural) - oracle.best(codes)[0] > 0.15 * len(codes)
    assert all(JudgeGuess(dealt, code).answer().is_good for code in codes)


@pytest.mark.parametrize("habit", [each for each in Habit if each is not Habit.UNEVEN_SPLIT])
def test_each_habit_has_positions_that_tempt_it(habit):
    for seed in range(3):
        judged = JudgeGuess(*DealPosition(ORIGINAL, seed, habit).answer()).answer()
        assert (judged.fault.habit, judged.is_good) == (habit, False)


@pytest.mark.parametrize("name", ["original", "classic", "bulls-and-cows"])
def test_a_seed_gives_its_own_position(name):
    first, other, again = (DealPosition(NAMED_RULES[name], seed).answer() for seed in (1, 2, 1))
    assert first == again != other


def test_a_board_with_nothing_to_get_wrong_says_so():
    with pytest.raises(NoAnswerError, match="too little"):
        DealPosition(Rules(2, 2), 0).answer()


@pytest.mark.parametrize("strict", [False, True])
def test_a_guess_is_judged_as_by_brute_force(strict):
    rules, random = Rules(3, 4), Random(0)
    oracle = brute_force(rules, strict)
    for _ in range(10):
        seen, codes = random_position(rules, random, 20, strict)
        guess = random.choice(codes if strict else every_code(rules))
        judged, least = JudgeGuess(seen, guess).answer(), oracle.best(codes)[0]
        assert judged.loss == pytest.approx((oracle.total_with(codes, guess) - least) / len(codes))
        assert oracle.total_with(codes, judged.best_guess) == least


def test_a_shuffled_position_looks_new_and_is_the_same_problem():
    seen = position("4683=0b1w 7558=0b1w 1614=1b0w")
    disguises = {shuffled(seen, seed) for seed in range(10)}
    assert len(disguises - {seen}) == 10
    assert {each.rows[1].guess[1] == each.rows[1].guess[2] for each in disguises} == {True, False}
    for disguise in disguises:
        judged = JudgeGuess(disguise, "1234").answer()
        assert (judged.codes_before, judged.best_expected) == (32, 81 / 32)
