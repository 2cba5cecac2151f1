"""The rules and controls of 1992."""

import json

import pytest

from codebreaker.core.rules import ORIGINAL
from codebreaker.session.commands import PointAt, to_json
from codebreaker.session.screen import Announce
from tests.session.player import parts_of


@pytest.fixture
def player(open_player):
    return open_player().start(secret="1732")


def secret_names(player):
    return [piece.name.split(": ")[1] for piece in player.screen.board.secret]


def test_a_first_launch_is_the_1992_game_and_says_what_to_do(open_player):
    player = open_player()
    assert player.record.rules == ORIGINAL
    assert "peg" in player.status
    assert (player.screen.panel, player.screen.dialog, player.screen.caption) == (None, None, "")


def test_a_picked_peg_stays_picked(player):
    assert player.press("peg-3", "hole-1-1", "hole-1-4").draft == "3..3"
    assert "picked" in player.find("peg-3").name


def test_another_peg_replaces_the_first(player):
    assert player.press("peg-3", "hole-1-2", "peg-5", "hole-1-2").draft == ".5.."
    assert player.find("hole-1-2").name == "Row 1, hole 2: orange"


def test_only_the_current_row_takes_pegs(player):
    assert player.press("peg-3", "hole-2-1").draft == "...."
    assert player.status == "Pegs go in row 1."


def test_the_last_peg_never_sends_the_row(player):
    assert player.type("1234").screen.facts.rows == ()
    assert player.press("ok").screen.facts.rows == (("1234", "2b1w"),)
    name = player.screen.board.rows[0].marks_name
    assert name == "Row 1: red, yellow, green, blue. 2 black, 1 white"


def test_an_incomplete_row_is_refused_with_the_reason(player):
    assert (player.guess("1").screen.facts.rows, player.draft) == ((), "1...")
    assert player.status == "Fill every hole first: 3 still empty."


def test_a_win_is_shown_on_the_board_with_no_dialog(player):
    screen = player.guess("4683", "1732").screen
    assert (screen.panel.title, screen.dialog, screen.board.current) == ("Cracked in 2", None, None)
    assert secret_names(player) == ["red", "cyan", "green", "yellow"]


def test_twelve_misses_lose(player):
    assert secret_names(player.guess(*["5555"] * 11)) == ["hidden"] * 4
    assert player.guess("5555").screen.panel.title == "Not cracked"
    assert player.status.startswith("The secret was red")


def test_nothing_names_the_secret_before_the_end(player):
    player.start(secret="6666")
    pieces = (part for part in parts_of(player.screen) if "purple" in getattr(part, "name", ""))
    assert [piece.id for piece in pieces] == ["peg-6"]
    assert '"6666"' not in json.dumps(to_json(player.screen))


@pytest.mark.parametrize("over", ["", "peg-1", "hole-5-2", "status"])
def test_the_menu_starts_as_it_did(player, over):
    first = player.do(PointAt(over)).screen.menu[0]
    assert [button.label for button in first] == ["Info", "Reveal", "New Game"]


def test_reveal_ends_the_game_and_new_game_resets_the_board(player):
    player.guess("4683").press("reveal", "confirm-reveal")
    assert (player.screen.panel.title, secret_names(player)[1]) == ("Revealed", "cyan")
    assert player.type("1").status.startswith("This game is over.")
    assert (player.press("new-game").draft, secret_names(player)) == ("....", ["hidden"] * 4)


def test_info_has_its_four_fields_and_the_credit(player):
    dialog = player.press("info").screen.dialog
    fields = [line.cells[0].text for line in player.find("info-fields").lines]
    assert (dialog.title, fields) == (
        "About this program",
        ["Name", "Purpose", "Author", "Version"],
    )
    assert "Mark Mahieu, which Archimedes World" in player.words(dialog)


def test_how_to_play_explains_marks_for_repeated_colours(player):
    names = [getattr(part, "name", "") for part in parts_of(player.press("how-to-play").screen)]
    assert "yellow, yellow, blue, yellow. 1 black, 2 white" in names


def test_each_result_is_announced(player):
    said = player.guess("4683", "1143").last_effect(Announce).text
    assert said.startswith("Row 2: red, red, blue, green. 1 black, 1 white")
    said = [each.text for each in player.guess("1732").effects if isinstance(each, Announce)]
    assert "4 black, 0 white\nYou won in 3 guesses." in "\n".join(said)
