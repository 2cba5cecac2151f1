from math import log2
from random import Random

import numpy as np
import pytest

from codebreaker.core.rules import Rules
from codebreaker.core.setup import Strategy
from codebreaker.engine.code_arrays import from_code
from codebreaker.engine.one_move import entropy_penalties
from codebreaker.engine.solver import one_move_choice
from codebreaker.engine.study import Study
from tests.engine.oracle import MEASURES, every_code, one_move, random_position, split

each_strategy = pytest.mark.parametrize("strategy", MEASURES)


def array_of(codes):
    return np.array([from_code(code) for code in codes])


@each_strategy
@pytest.mark.parametrize("rules", [Rules(4, 4), Rules(3, 7, repeats=False), Rules(7, 2)], ids=str)
def test_the_choice_among_all_codes_is_the_oracles(rules, strategy):
    random = Random(0)
    for most in (1, 3, 8, 30, 100):
        _, codes = random_position(rules, random, most)
        expected = one_move(strategy, codes, every_code(rules))
        assert one_move_choice(rules, array_of(codes), strategy) == expected


@each_strategy
@pytest.mark.parametrize(
    "rules", [Rules(10, 10), Rules(9, 10, repeats=False), Rules(6, 4)], ids=str
)
def test_the_choice_among_samples_in_any_order_is_the_oracles(rules, strategy):
    random = Random(0)
    codes = [rules.code_at(index) for index in random.sample(range(rules.code_count), 270)]
    for candidates, guesses in ((codes[:260], codes[240:]), (codes[:5], codes)):
        expected = one_move(strategy, candidates, sorted(guesses, key=rules.index_of))
        assert one_move_choice(rules, array_of(candidates), strategy, array_of(guesses)) == expected


@each_strategy
@pytest.mark.parametrize(
    "rules", [Rules(3, 6), Rules(4, 5, repeats=False), Rules(7, 2), Rules(2, 10)], ids=str
)
def test_a_whole_strategy_makes_the_oracles_choice_everywhere(rules, strategy):
    def expected(codes):
        guess = one_move(strategy, codes, every_code(rules)) if len(codes) > 1 else codes[0]
        parts = split(codes, guess).items()
        replies = {str(marks): expected(part) for marks, part in parts if part != (guess,)}
        return {"guess": guess, "replies": replies}

    assert Study(rules, strategy).run().tree() == expected(every_code(rules))


def test_entropy_is_accurate_and_equal_entropies_tie_exactly():
    penalties = entropy_penalties(1024)
    assert penalties[1:] / 2**32 == pytest.approx([n * log2(n) for n in range(1, 1024)], rel=1e-9)
    # 6**6 is (2**2)**3 * (3**3)**2.
    assert penalties[6] == 3 * penalties[2] + 2 * penalties[3]


def test_perfect_play_is_not_a_one_move_strategy():
    with pytest.raises(ValueError, match="not a one-move strategy"):
        one_move_choice(Rules(2, 2), array_of(["11"]), Strategy.PERFECT)
