"""The rules and controls of 1992."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from codebreaker.core.colours import NAMES
from codebreaker.core.rules import ORIGINAL


def secret_names(player):
    return [player.name(f"secret-{n}").split(": ")[1] for n in range(1, 5)]


def test_a_first_launch_is_the_1992_game_and_says_what_to_do(sit_down):
    player = sit_down()
    assert player.table.record.rules == ORIGINAL
    assert player.status.startswith("Row 1 of 12 · Click a peg, then a hole.")
    assert player.view.side.panel is None


def test_a_picked_peg_stays_picked(player):
    player.click("peg-3", "hole-1-1", "hole-1-4")
    assert player.pegs == "3..3"
    assert "picked" in player.name("peg-3")


def test_another_peg_replaces_the_first(player):
    player.click("peg-3", "hole-1-2", "peg-5", "hole-1-2")
    assert player.pegs == ".5.."
    assert player.name("hole-1-2") == "Row 1, hole 2: orange"


def test_only_the_current_row_takes_pegs(player):
    player.click("peg-3", "hole-2-1")
    assert player.pegs == "...."
    assert player.status == "Pegs go in row 1."


def test_the_last_peg_never_sends_the_row(player):
    player.press(*"1234")
    assert player.rows == []
    assert player.find("ok").isEnabled()
    player.click("ok")
    assert player.rows == ["1234=2b1w"]
    assert player.name("marks-1") == "Row 1: red, yellow, green, blue. 2 black, 1 white"


def test_an_incomplete_row_is_refused_with_the_reason(player):
    player.press("1", "Return")
    assert (player.rows, player.pegs) == ([], "1...")
    assert player.status == "Fill every hole first: 3 still empty."


def test_the_places_of_marks_tell_nothing(sit_down):
    player = sit_down(secret="1234")
    player.play("1356", "5136", "1536", "5631")
    first, second = (player.find(f"marks-{row}").grab().toImage() for row in (1, 2))
    assert player.rows[:2] == ["1356=1b1w", "5136=1b1w"]
    assert first == second != player.find("marks-3").grab().toImage()


def test_a_win_is_shown_on_the_board_with_no_dialog(player):
    player.play("4683", "1732")
    assert player.name("headline") == "Cracked in 2"
    assert secret_names(player) == ["red", "cyan", "green", "yellow"]
    assert QApplication.activeModalWidget() is None
    assert player.find("ok") is None


def test_twelve_misses_lose(player):
    player.play(*["5555"] * 11)
    assert secret_names(player) == ["hidden"] * 4
    player.play("5555")
    assert player.name("headline") == "Not cracked"
    assert player.status == "The secret was red, cyan, green, yellow."


def test_no_widget_knows_the_secret_before_the_end(sit_down):
    player = sit_down(secret="6666")
    knowing = [
        widget.objectName()
        for widget in player.window.findChildren(QWidget)
        if NAMES["6"] in widget.accessibleName() + widget.accessibleDescription()
    ]
    assert knowing == ["peg-6"]


@pytest.mark.parametrize("over", ["hole-5-2", "peg-1", "status", "headline", "new-game"])
def test_the_menu_opens_anywhere_and_starts_as_it_did(player, over):
    player.click(over, button=Qt.MouseButton.MiddleButton)
    assert player.menu_items()[:3] == ["Info", "Reveal", "New Game"]


def test_reveal_ends_the_game_and_new_game_resets_the_board(player):
    player.play("4683")
    player.choose_from_menu("Reveal")
    assert (player.name("headline"), secret_names(player)[1]) == ("Revealed", "cyan")
    player.press("1")
    assert player.status.startswith("This game is over.")
    player.choose_from_menu("New Game")
    assert (player.rows, secret_names(player)) == ([], ["hidden"] * 4)
    assert player.name("hole-1-1").endswith("empty")


def test_info_has_its_four_fields_and_the_credit(player):
    player.choose_from_menu("Info")
    text = " ".join(label.text() for label in player.front.findChildren(QLabel))
    assert player.front.windowTitle() == "About this program"
    for word in ("Name", "Purpose", "Author", "Version", "Mark Mahieu", "Archimedes World"):
        assert word in text


def test_f1_explains_marks_for_repeated_colours(player):
    player.press("F1")
    pictures = [label.accessibleName() for label in player.front.findChildren(QLabel)]
    assert "yellow, yellow, blue, yellow. 1 black, 2 white" in pictures


def test_each_result_is_announced(player, announcements):
    player.play("4683", "1143")
    assert announcements[-1] == "Row 2: red, red, blue, green. 1 black, 1 white"
    player.play("1732")
    assert announcements[-1].endswith("4 black, 0 white\nYou won in 3 guesses.")
