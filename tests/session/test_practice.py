from dataclasses import replace
from datetime import UTC, datetime, timedelta, timezone

import pytest

from codebreaker.coach.questions import BestGuess, JudgeGuess
from codebreaker.core.rules import Rules
from codebreaker.core.setup import Level
from codebreaker.session.commands import Refresh
from codebreaker.session.features import practice
from tests.session.player import TERMINAL


@pytest.fixture
def learner(player):
    """Has won a game with one row to practise: the second."""
    return player.start(secret="3547").guess("1234", "5555", "3547")


def due(player):
    return len(practice.due_rows(player.do(Refresh()).model))


def best_row(player):
    return BestGuess(player.position).answer().guess


def poor_row(player):
    return player.position.rows[0].guess


def practise(player, row):
    return player.start(activity="practice").guess(row(player))


def test_a_row_is_answered_at_once_and_can_be_tried_again(player):
    rows = player.start(activity="practice").position.rows
    player.guess(poor_row(player))
    assert player.find("grade").text == "?? Blunder: it costs 1.00 guesses"
    assert "was the same as row 1" in player.find("why").text
    assert player.screen.facts.more["practice"]["best_guess"] == best_row(player)
    assert player.press("again").screen.facts.more is None
    assert player.guess(best_row(player)).find("grade").text == "★ Perfect"
    assert player.position.rows == rows


def test_a_round_is_five_positions_and_only_first_tries_count(player):
    player.press("games", "door-learn", "practise-slips").guess(poor_row(player), best_row(player))
    for _ in range(4):
        player.press("next").guess(best_row(player))
    assert player.find("round-result").text.endswith("4 of 5.")
    assert player.press("next").screen.panel.title == "Practice: 1 of 5"


def test_practice_leaves_the_games_alone(player, open_player):
    game = player.guess("1234").type("56").record.key
    games = player.games
    before = games.history(10)
    practise(player, poor_row).press("next", "reveal", "hint", "share").type("78")
    assert games.history(10) == before
    assert open_player(TERMINAL, is_for_programs=True).record.key == game
    assert (player.press("stop").record.key, player.draft[:2]) == (game, "56")
    assert player.find("back", player.screen.offers or ("",)) is None


def test_a_costly_row_comes_back_in_disguise(learner):
    game = learner.record
    assert learner.press("games", "door-learn").find("practise-slips").label == "Practise 1 slip"
    (row,) = learner.press("practise-slips").position.rows
    assert (row.marks, len(set(row.guess))) == (game.rows[0].marks, 4)
    assert row.guess != "1234"
    learner.guess(best_row(learner))
    stored = learner.games.load(game.key)
    assert replace(stored, cards=()) == game != stored


def days_until_due(player):
    for days in range(100):
        if due(player):
            return days
        player.now += timedelta(days=1)
    return None


def keep_only_row_two(player):
    games, record = player.games, player.record
    games.update(record.key, lambda game: replace(game, costly_rows=game.costly_rows[:1]))
    return player


def test_it_returns_at_growing_intervals_until_it_is_mastered(learner):
    waits = [days_until_due(keep_only_row_two(learner))]
    while waits[-1] is not None:
        waits.append(days_until_due(practise(learner, best_row)))
    assert waits == [0, 2, 11, None]


def test_a_row_that_goes_wrong_again_is_back_tomorrow(learner):
    days_until_due(practise(keep_only_row_two(learner), best_row))
    practise(learner, poor_row).guess(best_row(learner))
    assert days_until_due(learner) == 1


@pytest.mark.parametrize("hours", [-12, 0, 14])
def test_a_row_falls_due_at_the_players_own_midnight(learner, hours):
    zone = timezone(timedelta(hours=hours))
    learner.now = datetime(2026, 3, 28, 23, 58, tzinfo=zone)
    practise(keep_only_row_two(learner), poor_row)
    assert not due(learner)
    learner.now += timedelta(minutes=3)
    assert due(learner)


def test_a_clock_set_back_neither_brings_a_row_early_nor_spoils_its_card(learner):
    key, games = learner.record.key, learner.games
    practise(keep_only_row_two(learner), best_row)
    cards = games.load(key).cards
    learner.now = datetime(2020, 1, 1, tzinfo=UTC)
    assert not due(learner)
    learner.press("stop", "review", *["review-next"] * 3, "practise").guess(poor_row(learner))
    assert games.load(key).cards == cards


def test_a_habit_is_practised_on_its_own_rows_and_then_on_dealt_ones(learner):
    learner.press("statistics").change("scope", "2").press("practise-few-colours")
    assert "You met this position before" in learner.find("task").text
    learner.press("next")
    assert "Too few colours" in learner.find("task").text


def test_a_late_verdict_does_not_land_on_the_next_position(open_player):
    player = open_player(answers_late=True).start(activity="practice").answer()
    late = JudgeGuess(player.position, "1234")
    player.guess("1234").press("next", "next").answer()
    player.session.receive(late, late.answer())
    assert (player.screen.panel.title, player.screen.facts.more) == ("Practice: 2 of 5", None)


@pytest.mark.parametrize(
    ("asked", "cause"),
    [({"level": Level.EASY}, "only a board"), ({"rules": Rules(5, 8)}, "5,040")],
)
def test_practice_that_cannot_be_had_is_refused(player, asked, cause):
    assert cause in player.start(activity="practice", **asked).status
    assert player.screen.panel is None


def test_typed_practice(open_player):
    player = open_player(TERMINAL).enter("practice")
    assert player.enter("reveal").screen.refused
    assert player.enter(poor_row(player)).screen.facts.more["practice"]["loss"] == pytest.approx(1)
    assert player.enter("skip").screen.panel.title == "Practice: 2 of 5"
