"""Every way to fill a row."""

import pytest

from codebreaker.core.rules import NAMED_RULES, Rules


@pytest.mark.parametrize(
    ("keys", "pegs"),
    [
        ("1 2 Backspace", "1..."),
        ("1 2 3 4 Backspace Backspace 8", "128."),
        ("1 2 3 Left Left Delete", "1.3."),
        ("Right Right 5 6 7", "7.56"),
        ("Up Up Right Down", "28.."),
        ("Ctrl+2 Up Up", "3..."),
        ("1 2 3 Ctrl+Z Ctrl+Z", "1..."),
        ("1 2 Ctrl+Backspace 3 Ctrl+Z Ctrl+Z", "12.."),
        ("1 2 3 4 Return Ctrl+D", "1234"),
        ("1 2 3 4 Return 5 5 5 5 Return PgDown Down Ctrl+D", "1234"),
        ("1 2 K 3 4 Return", ".2.."),
        ("1 2 K 3 4 Return 5 6 7", "5267"),
        ("Shift+Tab Down Down Space Tab Space", "3..."),
    ],
)
def test_keys(player, keys, pegs):
    player.press(*keys.split())
    assert player.pegs == pegs


def test_a_number_that_is_not_on_the_board_is_explained(player):
    player.press("9")
    assert (player.pegs, player.status) == ("....", "The colours go from 1 to 8.")


def test_a_double_click_fills_the_next_free_hole(player):
    player.click("peg-1", "hole-1-1")
    player.double_click("peg-6")
    player.double_click("peg-6")
    assert player.pegs == "166."


def test_drags(player):
    player.play("4683")
    player.drag("peg-7", "hole-2-2")
    player.drag("hole-1-1", "hole-2-4")
    assert player.pegs == ".7.4"
    player.drag("hole-2-2", "hole-2-4")
    assert player.pegs == ".4.7"
    player.drag("hole-2-2", "status")
    player.drag("peg-1", "hole-3-1")
    assert (player.pegs, player.rows) == ("...7", ["4683=0b1w"])


def test_the_mouse_alone_can_copy_hold_remove_and_cross_out(player):
    player.play("4683", "7558")
    player.choose_from_menu("Copy the Row", over="marks-1")
    player.choose_from_menu("Hold the Peg", over="hole-3-2")
    player.choose_from_menu("Remove the Peg", over="hole-3-4")
    player.choose_from_menu("Cross Out the Colour", over="peg-5")
    assert player.pegs == "468."
    assert player.name("hole-3-2") == "Row 3, hole 2: purple, held"
    assert player.name("peg-5") == "Peg 5: orange, crossed out"


def test_tab_stops_once_in_each_part_and_comes_round(player):
    player.play("4683")
    stops = []
    for _ in range(8):
        player.press("Tab")
        stops.append(player.focus)
    assert stops == ["ok", "hint", "new-game", "choose", "menu", "peg-1", "marks-1", "hole-2-1"]


def test_focus_can_be_seen(player):
    player.press("Shift+Tab")
    focused = player.find("peg-1").grab().toImage()
    player.press("Tab")
    assert focused != player.find("peg-1").grab().toImage()


def test_a_repeat_is_refused_in_words_where_repeats_are_off(sit_down):
    player = sit_down(rules=NAMED_RULES["bulls-and-cows"])
    player.play("1123")
    assert (player.rows, player.pegs) == ([], "1123")
    assert player.status == "A colour cannot repeat on this board."


def test_animation_never_delays_input(sit_down):
    player = sit_down(secret="1732", settings={"animation": True})
    player.play("4683", "7558")
    assert len(player.rows) == 2


def test_a_long_board_scrolls_to_keep_the_current_row_in_sight(sit_down):
    player = sit_down(rules=Rules(10, 10, 30), secret="0" * 10)
    player.play("1234567891")
    player.press(*["Ctrl+D", "Return"] * 27)
    assert player.find("hole-29-10")
    assert not player.find("hole-1-1")
    player.press(*["PgDown"] * 28)
    assert player.focus == "marks-1"
    assert player.find("hole-1-1")
