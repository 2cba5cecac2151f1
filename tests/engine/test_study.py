"""Whole strategies. Every tree is replayed against every secret with the plain scorer."""

from collections import Counter
from math import inf

import pytest

from codebreaker.core.errors import NoAnswerError
from codebreaker.core.rules import Rules
from codebreaker.core.setup import Strategy
from codebreaker.engine import whole_board
from codebreaker.engine.study import Study
from tests.engine.oracle import BruteForce, every_code, replay


def studied(board, strategy="perfect", first=None, cap=None):
    rules = Rules.named(board) if isinstance(board, str) else board
    result = Study(rules, Strategy(strategy), first, cap).run()
    lengths = replay(result.tree(), rules)
    assert (result.total, result.worst) == (sum(lengths), max(lengths))
    assert result.found_with == Counter(lengths)
    assert result.first == result.tree()["guess"] == (first or result.first)
    return result


@pytest.mark.parametrize(
    ("board", "total", "opening"),
    [
        ("3x4", 206, "112"),
        ("3x5", 451, "123"),
        ("3x6", 854, "123"),
        ("4x6", 5625, "1123"),
        ("4x7", 11228, "1123"),
        ("4x8", 20471, "1234"),
        ("bulls-and-cows", 26274, "1234"),
    ],
)
def test_perfect_play(board, total, opening):
    result = studied(board)
    assert (result.total, result.first) == (total, opening)


@pytest.mark.parametrize(
    ("first", "total"),
    [("1111", 6318), ("1112", 5791), ("6446", 5702), ("1123", 5625), ("1234", 5673)],
)
def test_perfect_play_after_a_given_opening(first, total):
    assert studied("classic", first=first).total == total


@pytest.mark.parametrize(("board", "cap", "total"), [("4x6", 5, 5626), ("4x8", 6, 20473)])
def test_perfect_play_under_a_cap(board, cap, total):
    result = studied(board, cap=cap)
    assert (result.total, result.worst) == (total, cap)


@pytest.mark.parametrize(
    ("board", "first", "cap"),
    [("4x8", None, 5), ("4x6", "1111", 5), (Rules(2, 2, repeats=False), "21", 1)],
)
def test_a_cap_that_cannot_be_kept(board, first, cap):
    with pytest.raises(NoAnswerError, match=f"within {cap} guess.*impossible"):
        studied(board, first=first, cap=cap)


@pytest.mark.parametrize(
    "rules",
    [
        *(Rules(pegs, colours) for pegs, colours in ((2, 2), (2, 5), (3, 3), (5, 2))),
        *(Rules(pegs, colours, repeats=False) for pegs, colours in ((2, 2), (2, 6), (4, 4))),
    ],
    ids=lambda rules: rules.title,
)
def test_small_boards_agree_with_brute_force_under_every_cap(rules):
    oracle = BruteForce(rules)
    for cap in (1, 2, 3, 4, 5, None):
        total, opening = oracle.best(every_code(rules), cap or inf)
        if total == inf:
            with pytest.raises(NoAnswerError):
                studied(rules, cap=cap)
        else:
            result = studied(rules, cap=cap)
            assert (result.total, result.first) == (total, opening)


@pytest.mark.parametrize(
    ("strategy", "board", "first", "total", "worst"),
    [
        ("knuth", "4x6", None, 5801, 5),
        ("knuth", "4x8", None, 21230, 6),
        ("knuth", "5x8", "11223", 183775, 7),
        ("most-parts", "4x6", None, 5668, 6),
        ("most-parts", "4x8", None, 20896, 7),
        ("most-parts", "4x8", "1234", 20838, 7),
        ("most-parts", "5x8", "11223", 181834, 8),
        ("expected-size", "4x6", None, 5696, 6),
        ("expected-size", "4x8", None, 20725, 7),
        ("entropy", "4x6", None, 5722, 6),
        # Published as 180215, 20695 and 179751, by a program in which rounding decides some ties.
        ("expected-size", "5x8", "11223", 180200, 7),
        ("entropy", "4x8", None, 20688, 7),
        ("entropy", "5x8", "11223", 179704, 7),
    ],
)
def test_one_move_strategies(strategy, board, first, total, worst):
    result = studied(board, strategy, first)
    assert (result.total, result.worst) == (total, worst)


@pytest.mark.parametrize("strategy", Strategy)
def test_the_tree_does_not_depend_on_the_threads(strategy):
    study = Study(Rules(4, 6), strategy)
    assert study.run(threads=1).tree() == study.run(threads=2).tree() == study.run(threads=7).tree()


def test_a_tiny_memo_that_collides_and_overflows_changes_nothing(monkeypatch):
    study = Study(Rules(4, 6), Strategy.PERFECT)
    usual = study.run().tree()
    monkeypatch.setattr(whole_board, "_MOST_MEMO_WORDS", 4096)
    assert study.run().tree() == study.run(threads=4).tree() == usual


@pytest.mark.parametrize("rules", [Rules(2, 2), Rules(3, 3), Rules(4, 4, repeats=False)], ids=str)
@pytest.mark.parametrize("cap", [None, 6])
def test_strict_play_agrees_with_brute_force(rules, cap):
    result = Study(rules, Strategy.PERFECT, cap=cap, strict=True).run(threads=2)
    best = BruteForce(rules, strict=True).best(every_code(rules), cap or inf)
    assert (sum(replay(result.tree(), rules)), result.first) == best
