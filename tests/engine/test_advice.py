from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from codebreaker import Game
from codebreaker.core.errors import ConflictError
from codebreaker.core.marks import contradicted_rows
from codebreaker.core.position import Position, Status
from codebreaker.core.rules import Rules
from codebreaker.core.setup import Strategy
from codebreaker.engine import advice, solver
from codebreaker.engine.advice import best_guess, evaluate
from codebreaker.engine.hint import Hint
from tests.engine.oracle import brute_force, every_code, fitting, one_move
from tests.examples import boards, codes, rows_of, true_rows

WORKED_GAME = rows_of("4683=0b1w 7558=0b1w 1614=1b0w 3217=0b4w 1372=2b2w 1732=4b0w")
ONE_MOVE = [strategy for strategy in Strategy if strategy is not Strategy.PERFECT]


@pytest.fixture
def no_proofs(monkeypatch):
    """As if every search ran out of time."""
    monkeypatch.setattr(solver, "perfect_choice", lambda *_, **__: None)
    monkeypatch.setattr(solver, "perfect_total", lambda *_, **__: None)


@st.composite
def positions(draw, most_pegs, most_colours):
    rules = draw(boards(most_pegs, most_colours))
    secret = draw(codes(rules))
    rows = [row for row in draw(true_rows(rules, secret, most=3)) if row.guess != secret]
    rules = replace(rules, attempts=len(rows) + draw(st.sampled_from((9, 1))))
    return Position(rules, rows=tuple(rows), strict=draw(st.booleans()))


def allowed_guesses(position, codes):
    return codes if position.strict or position.attempts_left == 1 else every_code(position.rules)


@pytest.mark.parametrize(
    ("played", "codes", "best", "chosen"),
    [
        (0, 4096, 20471, 20471),
        (1, 976, 4103, 4103),
        (2, 238, 823, 855),
        (3, 32, 81, 83),
        (4, 2, 3, 3),
        (5, 1, 1, 1),
    ],
)
def test_the_figures_of_a_worked_game(played, codes, best, chosen):
    position, guess = Position(rows=WORKED_GAME[:played]), WORKED_GAME[played].guess
    hint = best_guess(position)
    assert hint == evaluate(position, hint.guess) == Hint(codes, hint.guess, best / codes, True)
    assert evaluate(position, guess) == Hint(codes, guess, chosen / codes, True)


@pytest.mark.parametrize(("strict", "total"), [(False, 5625), (True, 5660)])
def test_the_classic_opening_is_exact_under_either_rule(monkeypatch, strict, total):
    monkeypatch.setattr(advice, "SECONDS", 0)
    hint = best_guess(Position(Rules.named("classic"), strict=strict))
    assert (hint.expected, hint.exact) == (total / 1296, True)


@settings(max_examples=60)
@given(positions(most_pegs=3, most_colours=3), st.sampled_from(Strategy))
def test_exact_figures_are_those_of_brute_force(position, strategy):
    oracle, hint = brute_force(position.rules, position.strict), best_guess(position, strategy)
    codes = fitting(position.rules, position.rows)
    totals = {guess: oracle.total_with(codes, guess) for guess in allowed_guesses(position, codes)}
    assert hint == Hint(len(codes), hint.guess, totals[hint.guess] / len(codes), exact=True)
    if strategy is Strategy.PERFECT:
        assert totals[hint.guess] == min(totals.values())


@settings(max_examples=60)
@given(positions(most_pegs=4, most_colours=4), st.sampled_from(ONE_MOVE))
def test_a_one_move_strategy_gives_the_guess_that_its_rule_names(position, strategy):
    codes = fitting(position.rules, position.rows)
    expected = one_move(strategy, codes, allowed_guesses(position, codes))
    assert best_guess(position, strategy).guess == expected


@pytest.mark.parametrize("strategy", Strategy)
def test_the_last_attempt_is_a_candidate_even_where_another_guess_tells_more(strategy):
    rows = rows_of("1234=3b 1235=3b")
    assert contradicted_rows(best_guess(Position(rows=rows), strategy).guess, rows)
    last = best_guess(Position(Rules(attempts=3), rows=rows), strategy)
    assert not contradicted_rows(last.guess, rows)
    assert last.exact


@pytest.mark.parametrize("rules", [Rules(), Rules(10, 10)])
def test_conflicting_rows_are_named(rules):
    ones, twos = "1" * rules.pegs, "2" * rules.pegs
    position = Position(rules, rows=rows_of(f"{ones}=1b {twos}=0 {ones}=2b"))
    for ask in (best_guess, lambda position: evaluate(position, twos)):
        with pytest.raises(ConflictError) as conflict:
            ask(position)
        assert conflict.value.rows == (1, 3)


@pytest.mark.usefixtures("no_proofs")
@pytest.mark.parametrize(
    ("rules", "rows", "truth"),
    [
        (Rules(), (), 20471 / 4096),
        (Rules(), WORKED_GAME[:1], 4103 / 976),
        (Rules(), WORKED_GAME[:2], 823 / 238),
        (Rules(), WORKED_GAME[:3], 81 / 32),
        (Rules(4, 6), (), 5625 / 1296),
        (Rules(3, 6), (), 854 / 216),
        (Rules(4, 10, repeats=False), (), 26274 / 5040),
    ],
)
def test_an_estimate_is_called_one_and_is_near_the_truth(rules, rows, truth):
    hint = best_guess(Position(rules, rows=rows))
    assert not hint.exact
    assert hint.expected == pytest.approx(truth, abs=0.15)


@pytest.mark.parametrize(
    ("rules", "secret"),
    [
        (Rules(10, 10, 16), "3141592653"),
        (Rules(10, 10, 20, repeats=False), "2718093456"),
        (Rules(8, 7, 11), "77123451"),
    ],
)
def test_hints_win_on_boards_too_large_to_list(rules, secret):
    game = Game(rules, secret, strict=True)
    hints = []
    while not game.is_over:
        hints.append(best_guess(game))
        game = game.play(hints[-1].guess)
    assert game.status is Status.WON
    assert (hints[0].codes_left, hints[0].exact) == (rules.code_count, False)
    assert all(hint.exact for hint in hints if hint.codes_left <= 2)


@pytest.mark.parametrize("strict", [False, True])
def test_a_million_codes_get_a_legal_estimate(monkeypatch, strict):
    monkeypatch.setattr(advice, "SECONDS", 0)
    position = Position(Rules(6, 10), rows=rows_of("123456=1b2w"), strict=strict)
    hint = best_guess(position)
    position.check(hint.guess)
    assert not hint.exact
    assert hint.expected < evaluate(position, "111111").expected
