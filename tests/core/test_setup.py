from collections import Counter
from datetime import date, timedelta
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from codebreaker.core.errors import RulesError
from codebreaker.core.rules import Rules
from codebreaker.core.setup import SEEDS, Level, Mode, Setup
from tests.examples import boards, codes, every_code


@pytest.mark.parametrize("rules", [Rules(), Rules(3, 7), Rules(3, 5, repeats=False)])
def test_random_seeds_give_every_secret_equally_often(rules):
    """Seeds are drawn from whole runs of one seed for each code, up to the very last run."""
    end = Setup(rules, 0).with_random_seed(lambda bound: bound - 1).seed + 1
    assert end % rules.code_count == 0
    for start in (0, end - rules.code_count):
        secrets = [Setup(rules, start + offset).secret for offset in range(rules.code_count)]
        assert sorted(secrets) == every_code(rules)


def test_daily_secrets_favour_no_colour_in_any_hole():
    days = [date(2026, 1, 1) + timedelta(day) for day in range(4000)]
    secrets = [Setup(Rules(), 0).for_day(day).secret for day in days]
    counts = Counter(peg for secret in secrets for peg in enumerate(secret))
    # 500 each, with a standard deviation of 21.
    assert len(counts) == 32
    assert all(420 < count < 580 for count in counts.values())


@given(boards(), st.integers(), st.data())
def test_any_secret_has_a_seed(rules, seed, data):
    secret = data.draw(codes(rules))
    assert Setup(rules, 0).with_secret(secret, Random(seed).randrange).secret == secret


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"seed": -1}, "seed"),
        ({"seed": SEEDS}, "seed"),
        ({"seed": 0, "mode": Mode.PUZZLE}, "level"),
        ({"seed": 0, "level": Level.EASY}, "level"),
        ({"seed": 0, "mode": Mode.PUZZLE, "level": Level.EASY, "strict": True}, "strict"),
    ],
)
def test_a_senseless_setup_is_refused(fields, cause):
    with pytest.raises(RulesError, match=cause):
        Setup(Rules(), **fields)
