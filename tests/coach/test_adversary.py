from collections import Counter
from functools import cache, partial
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from codebreaker.coach.questions import AdversaryReply, ComputerGuess, FreshSecret
from codebreaker.core.errors import ContradictionError
from codebreaker.core.marks import Row, contradicted_rows, mark
from codebreaker.core.position import Position, Status
from codebreaker.core.rules import Rules
from codebreaker.core.setup import Strategy
from codebreaker.engine.solver import solvable_within
from tests.coach.plain import fitting, games, position
from tests.examples import codes as codes_of
from tests.examples import every_code

OPENINGS = ["1111", "1112", "1122", "1123", "1234"]


def answered(seen, guess, seed=0):
    return seen.with_row(Row(guess, AdversaryReply(seen, guess, seed).answer()))


def played_out(seen, player, seed=0):
    while not seen.is_over:
        seen = answered(seen, player(seen), seed)
    return seen


def any_candidate(seen, seed):
    return FreshSecret(seen, seed).answer()


def parts(codes, guess):
    by_marks = {}
    for code in codes:
        by_marks.setdefault(mark(code, guess), []).append(code)
    return [tuple(part) for part in by_marks.values() if part != [guess]]


@cache
def depth(rules, codes):
    """The fewest guesses that are sure to win."""
    splits = {frozenset(parts(codes, guess)) for guess in every_code(rules)}
    return 1 + min(
        max((depth(rules, part) for part in split), default=0)
        for split in splits
        if codes not in split
    )


@pytest.mark.parametrize("strict", [False, True])
@pytest.mark.parametrize("opening", OPENINGS)
def test_no_opening_leaves_a_sure_win_within_five_rows(opening, strict):
    assert solvable_within(answered(Position(strict=strict), opening), 4) is False


@pytest.mark.parametrize("strict", [False, True])
@pytest.mark.parametrize("strategy", Strategy)
def test_strong_players_need_six_rows(strategy, strict):
    end = played_out(Position(strict=strict), lambda seen: ComputerGuess(seen, strategy).answer())
    assert end.status is Status.WON
    assert len(end.rows) >= 6


@pytest.mark.parametrize("strict", [False, True])
def test_players_who_hope_for_luck_need_six_rows(strict):
    for seed in range(8):
        end = played_out(Position(strict=strict), partial(any_candidate, seed=seed), seed)
        assert len(end.rows) >= 6
        assert fitting(end.rules, end.rows) == [end.rows[-1].guess]


def test_the_deepest_part_is_chosen_over_the_largest():
    seen, guess = position("8357=0b1w 5447=0b1w"), "2673"
    sizes = Counter(mark(code, guess) for code in fitting(seen.rules, seen.rows))
    (largest, _), *_ = sizes.most_common()
    after = answered(seen, guess)
    assert sizes[after.rows[-1].marks] < sizes[largest]
    assert solvable_within(seen.with_row(Row(guess, largest)), 3)
    assert not solvable_within(after, 3)


@settings(max_examples=40)
@given(st.data())
def test_no_reply_would_keep_the_player_further_from_winning(data):
    game = data.draw(games([Rules(2, 5), Rules(3, 3), Rules(3, 4, repeats=False)], most_rows=2))
    seen, rules = game.before_row(len(game.rows)), game.rules
    guess = data.draw(codes_of(rules))
    options = parts(fitting(rules, seen.rows), guess)
    after = answered(seen, guess, data.draw(st.integers(0, 9)))
    if options:
        chosen = tuple(fitting(rules, after.rows))
        assert chosen in options
        assert depth(rules, chosen) == max(depth(rules, part) for part in options)
    else:
        assert after.status is Status.WON


def test_the_seed_settles_ties_and_always_the_same_way():
    seen = position("", Rules(3, 2))
    replies = [AdversaryReply(seen, "111", seed).answer() for seed in range(12)]
    assert set(map(str, replies)) == {"1b0w", "2b0w"}
    assert replies == [AdversaryReply(seen, "111", seed).answer() for seed in range(12)]


@pytest.mark.parametrize("rules", [Rules(5, 8), Rules.named("bulls-and-cows"), Rules(6, 10, 6)])
def test_on_larger_boards_a_code_always_fits(rules):
    random = Random(0)
    end = played_out(Position(rules), lambda _: rules.code_at(random.randrange(rules.code_count)))
    assert not contradicted_rows(FreshSecret(end, 0).answer(), end.rows)


def test_a_strict_game_refuses_a_guess_that_does_not_fit():
    with pytest.raises(ContradictionError):
        AdversaryReply(position("1234=0b0w", strict=True), "1567", 0).answer()
