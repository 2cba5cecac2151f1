from collections import Counter
from math import comb
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from codebreaker.core.marks import Row, contradicted_rows, mark
from codebreaker.core.rules import Rules
from codebreaker.engine.candidates import Candidates
from codebreaker.engine.code_arrays import to_code
from codebreaker.engine.halves import PairedHalves
from tests.examples import any_rows, boards, codes, every_code, rows_of, true_rows

LARGEST = Rules(10, 10, 30)


def listed(fitting):
    return list(fitting.first(fitting.count))


@given(boards(most_pegs=5, most_colours=5), st.data())
def test_bits_and_halves_find_just_the_codes_that_trying_all_finds(rules, data):
    rows = data.draw(true_rows(rules, data.draw(codes(rules)), most=3))
    rows += data.draw(st.lists(any_rows(rules), max_size=1))
    some_colours = st.just(rules.palette) | st.text(rules.palette, min_size=1)
    allowed = [data.draw(some_colours) for _ in range(rules.pegs)]
    right = [
        code
        for code in every_code(rules)
        if not contradicted_rows(code, rows) and all(map(str.__contains__, allowed, code))
    ]
    candidates, halves = Candidates(rules, rows, allowed), PairedHalves(rules, rows, allowed)
    assert listed(candidates) == list(map(to_code, candidates.listed)) == right
    assert list(map(to_code, halves.at(range(halves.count)))) == right


@pytest.mark.parametrize("rules", [Rules(6, 10), Rules(10, 4), Rules(8, 9, repeats=False)])
def test_halves_agree_with_a_list_of_a_million_codes(rules):
    random = Random(1)
    secret, *guesses = (rules.code_at(random.randrange(rules.code_count)) for _ in range(4))
    rows = [Row(guess, mark(secret, guess)) for guess in guesses]
    everything = Candidates(rules, rows)
    for some in (everything, everything.with_colours_in(2, "12").with_colours_in(2, "23")):
        assert listed(some) == list(map(to_code, some.listed))
    assert listed(some) == [code for code in listed(everything) if code[1] == "2"]


@pytest.mark.parametrize(
    ("rules", "rows", "count"),
    [
        (LARGEST, "", 10**10),
        (LARGEST, "1111111111=3b", comb(10, 3) * 9**7),
        (LARGEST, "1234512345=0", 5**10),
        # The derangements of ten things.
        (LARGEST, "1234567890=10w", 1_334_961),
        (Rules(10, 10, repeats=False), "1234567890=10w", 1_334_961),
        (Rules(10, 10, repeats=False), "1234567890=9w", 0),
    ],
)
def test_counts_on_the_largest_boards(rules, rows, count):
    assert Candidates(rules, rows_of(rows)).count == count


@settings(max_examples=10)
@given(st.integers())
def test_the_secret_is_found_behind_29_rows_whose_totals_tell_nothing(seed):
    random = Random(seed)
    secret, *guesses = ("".join(random.sample(LARGEST.palette, 10)) for _ in range(30))
    rows = [Row(guess, mark(secret, guess)) for guess in guesses]
    found = listed(Candidates(LARGEST, rows))
    assert secret in found
    assert not any(contradicted_rows(code, rows) for code in found)


def test_a_seed_picks_a_fitting_code_fairly():
    rules, rows = Rules(3, 3), rows_of("112=1b")
    picks = Counter(Candidates(rules, rows).draw(1, seed)[0] for seed in range(400))
    assert set(picks) == set(map(to_code, Candidates(rules, rows).listed))
    assert max(picks.values()) < 1.6 * min(picks.values())


def test_no_code_is_found_where_none_fits():
    assert Candidates(Rules(), rows_of("1234=0b4w 4321=1b0w")).count == 0
    assert Candidates(Rules(), rows_of("1234=0"), ["5", "6", "7", "12"]).count == 0


@pytest.mark.parametrize(("size", "drawn"), [(1, 1), (200, 200), (256, 256), (1000, 256)])
def test_a_sample_has_no_code_twice(size, drawn):
    fitting = Candidates(Rules(), rows_of("1234=0"))
    codes = list(map(to_code, fitting.sample(size)))
    assert len(codes) == len(set(codes) & set(listed(fitting))) == drawn
