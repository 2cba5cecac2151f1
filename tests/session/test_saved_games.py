"""Resuming, the history, statistics, sharing, and what the player is told of the disk."""

import sqlite3
from contextlib import closing
from datetime import date, timedelta

import pytest

from codebreaker.core.rules import NAMED_RULES, Rules
from codebreaker.core.setup import Level, Mode, Opponent, Setup
from codebreaker.play.request import Request
from codebreaker.session.commands import FileChosen, Start
from codebreaker.session.links import request_of, start_command
from codebreaker.session.screen import Share
from codebreaker.store import database_file
from tests.session.player import TERMINAL


def test_everything_is_there_at_the_next_start(player, open_player):
    player.start(secret="8888").guess("1111", "2222").type("56").press("cross-out", at="peg-8")
    board = open_player().screen.board
    # What Undo would do lasts only as long as the program.
    assert board == player.screen.board._replace(undo=None)
    assert (board.cursor, board.palette[7].crossed_out) == ("hole-3-3", True)


@pytest.mark.parametrize("action", ["back", "undo"])
def test_one_action_undoes_an_accidental_new_game(player, action):
    player.start(secret="1732").guess(*["5555"] * 5).press("new-game")
    assert (player.record.rows, [offer.id for offer in player.screen.offers]) == ((), ["back"])
    assert len(player.press(action).record.rows) == 5


def test_an_unfinished_game_continues_from_the_history(player):
    player.start(secret="1732").guess("4683")
    player.now += timedelta(minutes=1)
    player.start(rules=NAMED_RULES["super"]).guess("11223").press("history", "game-2")
    assert (player.screen.facts.rows, player.screen.dialog) == ((("4683", "0b1w"),), None)


def test_a_row_played_elsewhere_appears_and_nothing_is_overwritten(player, open_player):
    player.start(secret="1732")
    open_player(TERMINAL).enter("7558")
    assert [guess for guess, _ in player.guess("4683").screen.facts.rows] == ["7558", "4683"]


def test_statistics_keep_assisted_games_apart(player):
    player.guess(player.record.secret).press("new-game", "hint", "help-me")
    player.guess(player.record.secret).press("new-game", "reveal", "statistics")
    assert [player.find(figure).value for figure in ("played", "won")] == ["2", "1"]
    (assisted,) = (each for each in player.find("scope").options if "Assisted" in each.label)
    player.change("scope", assisted.value)
    assert [player.find(figure).value for figure in ("played", "won")] == ["1", "1"]


def test_a_shared_game_spoils_nothing_and_opens_from_its_text(player):
    text = player.start(secret="1732").guess("4683", "1732").press("share").last_effect(Share).text
    assert text.splitlines()[1:3] == ["🟨⬜⬜⬜", "🟩🟩🟩🟩"]
    player.press("new-game", "games", "door-play", "way-id").change("game-id", text).press("start")
    assert player.record.secret == "1732"


def test_a_bad_import_is_explained(player, tmp_path):
    path = tmp_path / "games.json"
    path.write_text("<h1>hello</h1>")
    player.press("history", "import").do(FileChosen(str(path)))
    assert "games.json is not a Code Breaker export" in player.words(player.screen.dialog)


def test_the_player_is_told_of_a_damaged_database(open_player, home):
    home.mkdir()
    (home / database_file.NAME).write_bytes(b"not a database" * 100)
    player = open_player().start(secret="1732").guess("4683")
    assert "were damaged" in player.words(player.screen.banner)
    assert "Games rescued from it: 0" in player.press("details").find("trouble-text").text
    player.press("close")
    assert player.screen.facts.rows == (("4683", "0b1w"),)
    assert player.press("dismiss").screen.banner is None


def test_the_game_goes_on_and_says_so_when_it_cannot_save(open_player, home):
    home.mkdir()
    with closing(sqlite3.connect(home / database_file.NAME)) as database:
        database.execute("PRAGMA user_version = 999")
    player = open_player().start(secret="1732").guess("4683")
    assert player.words(player.screen.banner).startswith("Not saving")
    assert player.screen.facts.rows == (("4683", "0b1w"),)


def test_every_field_of_a_request_reaches_a_window_that_is_open():
    rules = Rules(5, 7, 9, repeats=False)
    game, day = Setup(rules, 12), date(2026, 3, 8)
    request = Request(True, rules, Mode.PUZZLE, True, Level.HARD, game, day, "123", Opponent.KNUTH)
    assert request_of(start_command(request)) == request


@pytest.mark.parametrize("request_", [[], {"mode": "duel"}, {"later": 1}])
def test_a_request_from_another_version_asks_only_for_the_game_in_progress(request_):
    assert request_of(Start(request_)) == Request()
