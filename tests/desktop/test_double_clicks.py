"""A click that was meant for one scene never acts on the next, and no quick peg is lost."""

from datetime import date

import pytest
from PySide6.QtTest import QTest

from codebreaker.core.setup import Mode
from codebreaker.session.commands import Press
from tests.desktop.player import LEFT, NO_MODIFIER


@pytest.mark.parametrize("milliseconds", [150, 300])
def test_the_winning_ok_leaves_the_ending(player, milliseconds):
    player.press(*"1732")
    player.double_tap("ok", milliseconds)
    screen = player.window.drawn
    assert (screen.facts.status, screen.refused, player.front) == ("won", False, player.window)
    assert player.find("share")


def test_marks_are_given_once(open_window):
    player = open_window(mode=Mode.KEEPER)
    player.count(white=1)
    player.double_tap("ok")
    assert len(player.rows) == 1


@pytest.mark.parametrize("milliseconds", [40, 300])
def test_each_click_on_a_counter_counts(open_window, milliseconds):
    player = open_window(mode=Mode.KEEPER)
    player.double_tap("add-black", milliseconds)
    player.double_tap("add-white", milliseconds)
    player.click("ok")
    assert player.rows[0].endswith("=2b2w")


def test_next_in_practice_deals_one_position(player):
    player.window.session.do(Press("practice"))
    player.settle()
    player.double_tap("next")
    assert player.window.session.model.activity.results == (None, None)


def test_hint_in_a_daily_only_asks(open_window):
    player = open_window(daily=date.today())
    player.double_tap("hint")
    assert player.find("help-me")
    assert not player.record.assisted


def test_the_menu_stays_open(player):
    player.double_tap("menu")
    assert player.menu_items()[0] == "Info"


def test_the_same_peg_twice_is_two_pegs(open_window):
    player = open_window(settings={"one_click": True})
    player.double_tap("peg-3", 150)
    player.double_tap("peg-5", 300)
    assert player.pegs == "3355"


def test_a_click_is_for_the_scene_in_which_the_button_went_down(player):
    player.window.session.do(Press("practice"))
    player.settle()
    handle, point = player.window.windowHandle(), player.centre("next")
    QTest.mousePress(handle, LEFT, NO_MODIFIER, point)
    player.find("next").clicked.emit()
    player.settle()
    QTest.mouseRelease(handle, LEFT, NO_MODIFIER, point)
    player.settle()
    assert player.window.session.model.activity.results == (None, None)
