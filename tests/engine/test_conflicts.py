from itertools import combinations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from codebreaker.core.marks import Marks, Row, contradicted_rows, mark
from codebreaker.core.rules import Rules
from codebreaker.engine import conflicts
from codebreaker.engine.candidates import Candidates
from codebreaker.engine.conflicts import smallest_conflict
from tests.examples import any_rows, boards, codes, every_code, rows_of, true_rows


@pytest.mark.parametrize(
    ("rows", "conflict"),
    [
        ("", ()),
        ("1234=0b4w 5678=0", ()),
        ("1234=0b4w 4321=1b0w", (1, 2)),
        ("1234=1b 1111=1w", (2,)),
        ("1111=1b 2222=1b 3333=1b 4444=1b 5555=1b", (1, 2, 3, 4, 5)),
        # The first five conflict, and none of them can be spared, but the last needs only one.
        ("1111=1b 2222=1b 3333=1b 4444=1b 5555=1b 2266=0", (2, 6)),
        (" ".join(f"{colour * 4}=0" for colour in "12345678"), (1, 2, 3, 4, 5, 6, 7, 8)),
    ],
)
def test_known_conflicts(rows, conflict):
    assert smallest_conflict(Rules(), rows_of(rows)) == conflict


@given(boards(most_pegs=4, most_colours=5), st.data())
def test_no_smaller_set_of_rows_conflicts(rules, data):
    rows = data.draw(true_rows(rules, data.draw(codes(rules)), most=7))
    rows = data.draw(st.permutations([*rows, data.draw(any_rows(rules))]))
    broken = {frozenset(contradicted_rows(code, rows)) for code in every_code(rules)}
    numbers = range(1, len(rows) + 1)
    every_conflict = [
        chosen
        for size in numbers
        for chosen in combinations(numbers, size)
        if all(each.intersection(chosen) for each in broken)
    ] or [()]
    found = smallest_conflict(rules, rows)
    assert found in every_conflict
    assert len(found) == len(every_conflict[0])


def test_with_no_time_at_all_no_named_row_can_be_spared(monkeypatch):
    monkeypatch.setattr(conflicts, "SECONDS", -1)
    rules, random = Rules(10, 10, 30), Random(3)
    secret, *guesses = (rules.code_at(random.randrange(rules.code_count)) for _ in range(21))
    rows = [Row(guess, mark(secret, guess)) for guess in guesses]
    black, white = rows[4].marks
    rows[4] = Row(rows[4].guess, Marks(black + 1, white - 1))
    named = [rows[number - 1] for number in smallest_conflict(rules, rows)]
    assert rows[4] in named
    assert Candidates(rules, named).count == 0
    assert all(Candidates(rules, rest).count for rest in combinations(named, len(named) - 1))
