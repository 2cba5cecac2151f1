from collections import Counter

from hypothesis import given, settings

from codebreaker.coach.questions import BestRow
from codebreaker.core.marks import mark
from codebreaker.core.rules import Rules
from tests.coach.plain import SMALL_BOARDS, fitting, games, position

# The codes that fit differ only in the last hole, so none of them tells the others apart.
NEARLY = "1234=3b0w 1222=2b0w 5535=1b0w"


@settings(max_examples=40)
@given(games(SMALL_BOARDS, most_rows=2))
def test_the_reasons_describe_the_row(game):
    best, codes = BestRow(game).answer(), fitting(game.rules, game.rows)
    sizes = Counter(mark(code, best.hint.guess) for code in codes).values()
    assert best.can_be_secret == (best.hint.guess in codes)
    assert (best.parts, best.largest_part) == (len(sizes), max(sizes))
    assert (best.best_candidate is None) == best.can_be_secret


def test_a_row_that_cannot_win_is_compared_with_one_that_can():
    seen = position(NEARLY)
    best = BestRow(seen).answer()
    assert not best.can_be_secret
    assert best.best_candidate.guess in fitting(seen.rules, seen.rows)
    assert best.best_candidate.expected > best.hint.expected


def test_a_strict_game_and_a_last_attempt_get_a_row_that_fits():
    assert BestRow(position(NEARLY, strict=True)).answer().can_be_secret
    assert BestRow(position(NEARLY, Rules(attempts=4))).answer().can_be_secret


def test_on_the_largest_board_nothing_is_claimed_about_parts():
    best = BestRow(position("1122334455=1b2w", Rules(10, 10))).answer()
    assert (best.can_be_secret, best.hint.exact, best.parts) == (True, False, None)
