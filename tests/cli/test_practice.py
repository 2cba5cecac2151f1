import pytest

from codebreaker.core.rules import Rules
from tests.engine.oracle import brute_force, fitting
from tests.examples import rows_of


def test_practice_for_programs(codebreaker):
    options = "play", "--mode", "practice", "--rules", "3x5", "--json"
    lines = codebreaker(*options, stdin="111\n" + "next\n" * 6).json_lines
    dealt, answered, *later = lines
    rows = rows_of(" ".join("{guess}={marks}".format(**row) for row in dealt["rows"]))
    oracle, codes = brute_force(Rules(3, 5), False), fitting(Rules(3, 5), rows)
    verdict, least = answered["practice"], oracle.best(codes)[0]
    assert verdict["loss"] == pytest.approx((oracle.total_with(codes, "111") - least) / len(codes))
    assert oracle.total_with(codes, verdict["best_guess"]) == least
    assert verdict["text"]
    assert [bool(line["rows"]) and "practice" not in line for line in later] == [True] * 6
    assert codebreaker("stats", "--rules", "3x5", "--json").json["played"] == 0
