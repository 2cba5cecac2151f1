from collections import Counter
from functools import partial
from itertools import product
from random import Random

import pytest

from codebreaker.coach.questions import AdversaryReply, ComputerGuess, CountCodes, FreshSecret
from codebreaker.core.errors import ContradictionError
from codebreaker.core.marks import Row, contradicted_rows, mark, possible_marks
from codebreaker.core.position import Position, Status
from codebreaker.core.rules import COLOURS, PEGS, Rules
from codebreaker.core.setup import Strategy
from codebreaker.engine.candidates import Candidates
from codebreaker.engine.solver import solvable_within
from tests.coach.plain import fitting, position
from tests.engine.oracle import brute_force, every_code, split

OPENINGS = ["1111", "1112", "1122", "1123", "1234"]
# Every board of up to 130 codes.
SMALL_ENOUGH = [
    rules
    for pegs, colours, repeats in product(PEGS, COLOURS, (True, False))
    if repeats or colours >= pegs
    if (rules := Rules(pegs, colours, repeats=repeats)).code_count <= 130
]


def answered(seen, guess, seed=0):
    return seen.with_row(Row(guess, AdversaryReply(seen, guess, seed).answer()))


def played_out(seen, player, seed=0):
    while not seen.is_over:
        seen = answered(seen, player(seen), seed)
    return seen


def any_candidate(seen, seed):
    return FreshSecret(seen, seed).answer()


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


@pytest.mark.parametrize("strict", [False, True])
@pytest.mark.parametrize("rules", SMALL_ENOUGH, ids=lambda rules: rules.title)
def test_the_reply_is_the_deepest_and_then_the_largest(rules, strict):
    random, oracle = Random(0), brute_force(rules, strict)
    horizon = 5 if rules.pegs <= 4 else 3

    def rank(part):
        return next((n for n in range(1, horizon) if oracle.can_win(part, n)), horizon), len(part)

    for seed in range(4):
        seen, codes = Position(rules, strict=strict), every_code(rules)
        while not seen.is_over:
            guess = random.choice(codes if strict or seed % 2 else every_code(rules))
            seen, parts = answered(seen, guess, seed), split(codes, guess)
            codes = parts[seen.rows[-1].marks]
            options = [part for part in parts.values() if part != (guess,)]
            assert (seen.status is Status.WON) == (not options)
            assert not options or rank(codes) == max(map(rank, options))


@pytest.mark.parametrize(
    ("rules", "guess", "marks", "left"),
    [(Rules(6, 10), "123456", (0, 3), 205_840), (Rules(5, 8), "11111", (0, 0), 7**5)],
)
def test_known_replies_on_large_boards(rules, guess, marks, left):
    after = answered(Position(rules), guess)
    assert (after.rows[-1].marks, CountCodes(after).answer()) == (marks, left)


@pytest.mark.parametrize(
    "rules",
    [
        Rules(4, 10),
        Rules(5, 8),
        Rules(7, 7),
        Rules(9, 4),
        Rules(10, 3),
        Rules(7, 10, repeats=False),
    ],
    ids=lambda rules: rules.title,
)
def test_while_many_codes_fit_a_large_board_the_reply_leaves_the_most(rules):
    random, seen = Random(0), Position(rules)
    while CountCodes(seen).answer() > 2000:
        guess = rules.code_at(random.randrange(rules.code_count))
        options = [(*seen.rows, Row(guess, marks)) for marks in possible_marks(rules.pegs)]
        seen = answered(seen, guess)
        assert CountCodes(seen).answer() == max(Candidates(rules, rows).count for rows in options)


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
