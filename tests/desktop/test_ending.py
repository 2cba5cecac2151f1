"""An ending holds still, and says its result once."""

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtTest import QTest

from tests.desktop.player import LEFT, NO_MODIFIER

SIZES = [(320, 568), (568, 320), (820, 675)]
ROWS = ("4683", "7558", "1614", "3217", "1372", "1111", "2222")


def places(player, *ids):
    widgets = map(player.find, ids)
    return [QRect(each.mapTo(player.window, QPoint()), each.size()) for each in widgets]


@pytest.mark.parametrize("size", SIZES)
def test_nothing_moves_when_the_score_arrives(open_window, coach, size):
    player = open_window(secret="1732", settings={"language": "de"})
    player.resize(*size)
    coach.is_holding_back = True
    player.play(*ROWS, "1732")
    parts = "marks-8", "ending", "praise", "score", "review", "play-again"
    before, to_come = places(player, *parts), player.find("score").text()
    coach.answer_all()
    player.settle()
    assert player.find("score").text() != to_come
    assert places(player, *parts) == before


@pytest.mark.parametrize("size", SIZES)
def test_play_again_is_always_in_the_same_place(player, size):
    player.resize(*size)
    seen = []
    for rows in (("1732",), (*ROWS, "1732"), (ROWS * 2)[:12]):
        player.start(secret="1732")
        player.play(*rows)
        seen += places(player, "play-again")
    assert all(box.contains(seen[0].center()) and box.y() == seen[0].y() for box in seen)


def test_the_review_finds_room_for_its_badges_and_each_can_be_pressed(player):
    player.resize(390, 680)
    player.play(*ROWS[:3], "1732")
    player.click("review")
    for row in player.window.play_area.board.rows[:4]:
        assert row.rect().contains(row.places.badge)
        point = row.mapTo(player.window, row.places.badge.center())
        QTest.mouseClick(player.window.windowHandle(), LEFT, NO_MODIFIER, point)
        player.settle()
        assert player.name("review-panel") == f"Row {row.row.number} · {row.row.badge.name}"


def test_the_status_is_left_to_screen_readers_until_it_has_news(player):
    player.play("1732")
    assert (player.status, player.find("status").text()) == ("You won in 1 guess.", "")
    player.click("share")
    assert "opied" in player.find("status").text()
