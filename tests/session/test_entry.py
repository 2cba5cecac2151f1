"""Every way to fill a row."""

import pytest

from codebreaker.core.rules import NAMED_RULES
from codebreaker.session.commands import Digit, DoublePress, Drag, Key, PointAt, Press

KEYS = "enter backspace delete left right up down".split()


def command(word):
    if word.isdigit():
        return Digit(word)
    return Key(word) if word in KEYS else Press(*word.split("@"))


@pytest.fixture
def player(open_player):
    return open_player().start(secret="1732")


@pytest.mark.parametrize(
    ("words", "pegs"),
    [
        ("1 2 backspace", "1..."),
        ("1 2 3 4 backspace backspace 8", "128."),
        ("1 2 3 left left delete", "1.3."),
        ("right right 5 6 7", "7.56"),
        ("up up right down", "28.."),
        ("cross-out@peg-2 up up", "3..."),
        ("1 2 3 undo undo", "1..."),
        ("1 2 clear-row 3 undo undo", "12.."),
        ("1 2 3 4 enter copy-row", "1234"),
        ("1 2 3 4 enter 5 5 5 5 enter copy-row@marks-1", "1234"),
        ("1 2 hold 3 4 enter", ".2.."),
        ("1 2 hold 3 4 enter 5 6 7", "5267"),
        ("1 2 3 remove@hole-1-2", "1.3."),
    ],
)
def test_keys_and_actions(player, words, pegs):
    assert player.do(*map(command, words.split())).draft == pegs


def test_a_number_that_is_not_on_the_board_is_explained(player):
    assert (player.type("9").draft, player.status) == ("....", "The colours go from 1 to 8.")


def test_a_double_click_fills_the_next_free_hole_or_reuses_a_peg(player):
    player.guess("4683").press("peg-1", "hole-2-1")
    assert player.do(*map(DoublePress, ("peg-6", "hole-1-4", "peg-6"))).draft == "1663"


def test_drags(player):
    player.guess("4683")
    assert player.do(Drag("peg-7", "hole-2-2"), Drag("hole-1-1", "hole-2-4")).draft == ".7.4"
    assert player.do(Drag("hole-2-2", "hole-2-4")).draft == ".4.7"
    assert player.do(Drag("hole-2-2"), Drag("peg-1", "hole-3-1"), Drag("hole-1-1")).draft == "...7"
    assert player.screen.facts.rows == (("4683", "0b1w"),)


@pytest.mark.parametrize(
    ("over", "offered"),
    [("hole-2-1", {"hold", "remove", "cross-out"}), ("marks-1", {"copy-row"}), ("hole-2-4", set())],
)
def test_the_menu_offers_what_suits_the_piece(player, over, offered):
    menu = player.guess("4683").type("1").do(PointAt(over)).screen.menu
    ids = {button.id for group in menu for button in group}
    assert ids & {"hold", "remove", "cross-out", "copy-row"} == offered


def test_names_tell_what_is_held_and_crossed_out(player):
    player.type("46").press("hold", at="hole-1-2").press("cross-out", at="peg-5")
    assert player.find("hole-1-2").name == "Row 1, hole 2: purple, held"
    assert player.find("peg-5").name == "Peg 5: orange, crossed out"


def test_a_repeat_is_refused_in_words_where_repeats_are_off(player):
    player.start(rules=NAMED_RULES["bulls-and-cows"]).guess("1123")
    assert (player.screen.facts.rows, player.draft) == ((), "1123")
    assert "repeat" in player.status
