"""Keys and the mouse reach the Session as the right commands, and the focus follows."""

import pytest
from PySide6.QtCore import Qt

from codebreaker.core.rules import NAMED_RULES, Rules
from codebreaker.core.setup import Mode


@pytest.mark.parametrize(
    ("keys", "pegs"),
    [
        ("1 2 3 4 Backspace Left Left Delete", "1.3."),
        ("Up Up Right Down", "28.."),
        ("Ctrl+2 Up Up", "3..."),
        ("1 2 Ctrl+Backspace 3 Ctrl+Z Ctrl+Z", "12.."),
        ("1 2 3 4 Return 5 5 5 5 Return PgDown Down Ctrl+D Down", "8234"),
        ("1 2 K 3 4 Return 5 6 7", "5267"),
        ("Shift+Tab Down Down Space Tab Space", "3..."),
    ],
)
def test_keys(player, keys, pegs):
    player.press(*keys.split())
    assert player.pegs == pegs


def test_clicks_and_double_clicks(player):
    player.click("peg-1", "hole-1-1")
    player.double_click("peg-6")
    player.double_click("peg-6")
    player.click("hole-1-4", "ok")
    assert player.rows == ["1666=1b0w"]


def test_drags(player):
    player.play("4683")
    player.drag("peg-7", "hole-2-2")
    player.drag("hole-1-1", "hole-2-4")
    player.drag("hole-2-2", "hole-2-4")
    assert player.pegs == ".4.7"
    player.drag("hole-2-2", "status")
    assert player.pegs == "...7"


@pytest.mark.parametrize("over", ["hole-5-2", "status", "headline", "games"])
def test_the_menu_opens_anywhere(player, over):
    player.click(over, button=Qt.MouseButton.MiddleButton)
    assert player.menu_items()[:3] == ["Info", "Reveal", "New Game"]


def test_the_menu_has_a_button(player):
    player.click("menu")
    assert player.menu_items()[:3] == ["Info", "Reveal", "New Game"]


def test_the_menu_acts_on_the_piece_under_it(player):
    player.play("4683", "7558")
    player.choose_from_menu("Copy the Row", over="marks-1")
    player.choose_from_menu("Remove the Peg", over="hole-3-2")
    assert player.pegs == "4.83"


def test_tab_stops_once_in_each_part_and_comes_round(player):
    player.play("4683")
    screen = player.window.drawn
    buttons = [button.id for button in (*screen.offers, *screen.tools, *screen.ways)]
    wanted, stops = ["ok", *buttons, "menu", "peg-1", "marks-1", "hole-2-1"], []
    for _ in wanted:
        player.press("Tab")
        stops.append(player.focus)
    assert stops == wanted


def test_focus_can_be_seen(player):
    player.press("Shift+Tab")
    for identifier in ("peg-1", "menu"):
        focused = player.find(identifier).grab().toImage()
        player.press("Shift+Tab")
        assert focused != player.find(identifier).grab().toImage()


def test_the_focus_returns_to_the_row_when_what_had_it_goes(player):
    player.press("1", "H")
    player.find("close").setFocus()
    player.press("Space")
    assert (player.window.drawn.panel, player.focus) == (None, "hole-1-2")
    player.start(rules=NAMED_RULES["super"])
    assert player.focus == "hole-1-1"


def test_the_keeper_marks_by_mouse_and_corrects_by_keyboard(open_window):
    player = open_window(mode=Mode.KEEPER)
    player.press(*"1234")
    player.count(white=4)
    player.click("ok")
    player.press("PgDown", "Space", "W", "B", "Return")
    assert player.rows == ["1234=1b0w"]


def test_a_secret_is_typed_into_a_dialog_and_enter_starts_the_game(open_window):
    player = open_window(mode=Mode.KEEPER)
    player.click("tell-secret")
    player.press(*"4429", "1", "Backspace", "6", "Return")
    assert (player.front, player.record.secret) == (player.window, "4426")


def test_enter_does_not_reveal_by_a_slip(player):
    player.play("4683")
    player.press("Ctrl+Shift+R", "Return")
    assert (player.front, player.record.ended) == (player.window, None)


def test_animation_never_delays_input(open_window):
    player = open_window(secret="1732", settings={"animation": True})
    player.play("4683", "7558")
    assert len(player.rows) == 2
    assert player.find("marks-2").motion.progress < 1


def test_a_long_board_scrolls_to_keep_the_current_row_in_sight(open_window):
    player = open_window(rules=Rules(10, 10, 30), secret="0" * 10)
    player.play("1234567891")
    player.press(*["Ctrl+D", "Return"] * 26)
    player.click("peg-2", "hole-28-10")
    assert (player.pegs, player.find("hole-1-1")) == (".........2", None)
    player.press(*["PgDown"] * 27)
    assert player.focus == "marks-1"
    assert player.find("hole-1-1")


def test_enter_sends_the_row_after_a_click_on_a_tool(open_window):
    player = open_window(secret="1732", settings={"one_click": True})
    player.press(*"1234")
    player.click("hint", "hint")
    player.press("Return")
    assert player.rows == ["1234=2b1w"]


def test_letters_type_the_pegs_that_bear_them(open_window):
    player = open_window(rules=NAMED_RULES["classic"], settings={"peg_set": "ABCDEF"})
    player.press(*"bfa")
    assert player.pegs == "261."
    player.start(rules=NAMED_RULES["classic"], mode=Mode.KEEPER)
    player.click("tell-secret")
    player.press(*"cafe", "Return")
    assert player.record.secret == "3165"
