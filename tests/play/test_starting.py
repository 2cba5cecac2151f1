"""Which game a request leads to."""

from dataclasses import replace
from datetime import date, timedelta

import pytest

from codebreaker.core.challenge import Challenge, Challenger
from codebreaker.core.errors import BadInputError
from codebreaker.core.rules import NAMED_RULES, ORIGINAL
from codebreaker.core.setup import Level, Mode, Setup, Strategy
from tests.store.playing import begin, miss, win

PAST = date(2026, 3, 8)
FRIENDS = Setup(ORIGINAL, 105982059)


def test_a_kind_resumes_only_an_unfinished_game_of_that_kind(games):
    classic = NAMED_RULES["classic"]
    first = miss(begin(games, rules=classic))
    player = begin(games, rules=classic)
    assert player.record.key == first.key
    win(player)
    assert begin(games, rules=classic).record.rows == ()
    assert begin(games, rules=classic, strict=True).record.setup.strict


def test_an_id_resumes_until_it_is_finished_and_is_then_practice(games):
    first = miss(begin(games, game=FRIENDS))
    begin(games)
    player = begin(games, game=FRIENDS)
    assert (player.record.key, player.record.practice) == (first.key, False)
    win(player)
    assert begin(games, game=FRIENDS).record.practice


def test_a_secret_once_seen_is_practice_in_a_strict_game_too(games):
    begin(games, game=FRIENDS).reveal()
    assert begin(games, game=replace(FRIENDS, strict=True)).record.practice


def test_a_daily_game_is_played_once(games):
    played = win(begin(games, daily=PAST), guesses=2)
    assert begin(games, daily=PAST).record == played
    again = begin(games, daily=PAST, new=True).record
    assert (again.secret, again.rows, again.practice) == (played.secret, (), True)
    assert begin(games, daily=PAST).record == played


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ({"game": FRIENDS, "strict": True}, "give it alone"),
        ({"mode": Mode.ADVERSARY, "secret": "1234"}, "Only a standard or a keeper game"),
        ({"mode": Mode.KEEPER, "daily": PAST}, "no other daily game"),
        ({"mode": Mode.STANDARD, "strategy": Strategy.KNUTH}, "in the keeper mode"),
        ({"level": Level.EASY, "strict": True}, "cannot be strict"),
        ({"daily": date.today() + timedelta(days=2)}, "not come yet"),
    ],
)
def test_choices_that_do_not_go_together_leave_the_game_as_it_was(games, asked, cause):
    current = miss(begin(games))
    with pytest.raises(BadInputError, match=cause):
        begin(games, **asked)
    assert games.current() == current


def challenged(games, record, name, guesses=None):
    guesses = guesses or tuple(row.guess for row in record.rows)
    challenge = Challenge(record.setup, Challenger(name, guesses))
    return begin(games, game=record.setup, challenge=challenge).record


@pytest.mark.parametrize(("name", "rows"), [("Ann", 1), ("", 2), ("A former name", 3)])
def test_your_own_challenge_opens_your_own_game(games, name, rows):
    games.set_setting("name", "Ann")
    first = win(begin(games, game=FRIENDS), rows)
    replay = win(begin(games, game=FRIENDS), 5)
    assert challenged(games, first, name) == first
    assert challenged(games, replay, name) == replay


def test_a_friends_challenge_is_compared_with_the_playing_that_counts(games):
    first = win(begin(games, game=FRIENDS))
    win(begin(games, game=FRIENDS), 2)
    for guesses in (("1732",), ("1234", "1732")):
        assert challenged(games, first, "Zoë", guesses) == replace(
            first, challenger=Challenger("Zoë", guesses)
        )
