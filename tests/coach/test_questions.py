from functools import partial

import pytest
from hypothesis import given

from codebreaker import Game
from codebreaker.coach.questions import (
    BestGuess,
    BuildRow,
    CountCodes,
    FreshSecret,
    ListCodes,
)
from codebreaker.core.errors import ConflictError
from codebreaker.core.marks import contradicted_rows
from tests.coach.plain import SMALL_BOARDS, fitting, games, position


@given(games(SMALL_BOARDS))
def test_a_hint_depends_on_the_rows_and_never_on_the_secret(game):
    other = Game(game.rules, fitting(game.rules, game.rows)[0], rows=game.rows)
    for question in (CountCodes, partial(ListCodes, most=5), BuildRow):
        assert question(game).answer() == question(other).answer()


def test_a_fresh_secret_fits_and_follows_the_seed():
    seen = position("4683=0b1w 7558=0b1w")
    secrets = [FreshSecret(seen, seed).answer() for seed in range(20)]
    assert not any(contradicted_rows(secret, seen.rows) for secret in secrets)
    assert len(set(secrets)) > 10
    assert FreshSecret(seen, 7).answer() == secrets[7]


@pytest.mark.parametrize("question", [BestGuess])
def test_rows_that_conflict_are_named(question):
    with pytest.raises(ConflictError, match="rows 1 and 2"):
        question(position("1234=0b4w 4321=1b0w")).answer()
