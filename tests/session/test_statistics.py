"""The score over time, the costliest habits, and the review of games that have neither."""

from contextlib import closing
from dataclasses import replace

import pytest

from codebreaker.coach.questions import ReviewGame
from codebreaker.core.errors import WorkerDiedError
from codebreaker.core.game_id import parse_id
from codebreaker.core.setup import Level
from codebreaker.session.screen import Chart
from codebreaker.store.counting import Scope
from codebreaker.store.games import open_games
from codebreaker.store.statistics import progress
from tests.session.player import parts_of
from tests.store.playing import begin, guess, win

GAME = parse_id("07FV-5V9Y-QQ48")


@pytest.fixture
def old_games():
    """As the released version left them: finished, with no score."""
    with closing(open_games()) as games:
        for rows in (4, 3, 2):
            win(begin(games, game=replace(GAME, seed=rows)), rows)
        begin(games).reveal()
        guess(begin(games, game=GAME), "4683")


def unreviewed(player):
    return progress(player.games, Scope()).unreviewed


def test_old_games_are_reviewed_while_statistics_is_open(old_games, open_player):
    player = open_player(answers_late=True)
    assert player.session.questions == []
    player.press("statistics")
    assert player.find("unreviewed").text == "4 earlier games are still to be reviewed."
    assert (player.find("score"), player.screen.waiting) == (None, False)
    player.answer()
    assert player.find("unreviewed") is None
    charts = [part for part in parts_of(player.screen.dialog) if isinstance(part, Chart)]
    first, second, third = (point.value for point in charts[-1].points)
    assert first < second < third < 100
    assert player.find("score").value == str(round((first + second + third) / 3))
    habits = [part.id for part in player.screen.dialog.blocks if getattr(part, "blocks", None)]
    assert {"habit-few-colours", "habit-retesting"} <= set(habits)
    player.press("practise-retesting").answer()
    assert player.screen.dialog is None
    assert player.screen.panel.id == "practice-panel"
    assert player.position.rows


def test_they_never_stand_before_the_players_own_questions(old_games, open_player):
    player = open_player(answers_late=True).press("statistics")
    [dropped] = player.session.questions
    assert player.press("close").session.questions == []
    player.session.receive(dropped, dropped.answer())
    player.guess("1732")
    assert dropped not in player.session.questions
    assert ReviewGame(player.record.position) in player.session.questions
    # With the game over and reviewed, the coach has time for them.
    assert (unreviewed(player), unreviewed(player.answer())) == (5, 0)


def test_games_that_arrive_after_the_last_was_reviewed_are_reviewed_too(player, games):
    player.start(game=GAME).guess("1732").answer()
    win(begin(games))
    assert unreviewed(player.press("statistics").answer()) == 0


def test_a_failure_ends_the_reviewing_without_a_word(old_games, open_player):
    player = open_player(answers_late=True).press("statistics")
    for _try in range(2):
        player.session.receive(player.session.questions[0], WorkerDiedError())
    assert (player.session.questions, player.screen.refused) == ([], False)


def test_puzzles_have_no_score(player):
    player.start(level=Level.EASY).guess(player.record.secret).press("statistics")
    assert "score" not in player.words(player.screen.dialog)
    assert player.find("won").value == "1"


def test_the_command_reviews_when_asked(old_games, codebreaker):
    assert "codebreaker stats --review" in codebreaker("stats").out
    before, after = (codebreaker("stats", "--json", *more).json for more in ((), ("--review",)))
    assert (before["score"], before["unreviewed"], after["unreviewed"]) == (None, 4, 0)
    assert after["score"] == pytest.approx(sum(after["scores"]) / 3)
    seen_in = {each["habit"]: each["games"] for each in after["habits"]}
    assert (seen_in["few-colours"], seen_in["retesting"]) == (3, 2)
