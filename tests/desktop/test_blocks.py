"""Every kind of block is drawn, sends its commands, and lasts from one Screen to the next."""

from typing import get_args

import pytest
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import QScrollArea

from codebreaker.core.setup import Mode
from codebreaker.session.commands import Change, Press
from codebreaker.session.screen import Badge, Block, Buttons, Card, Field, Marks, Span, Text
from tests.desktop.clipping import clipped
from tests.desktop.samples import BLOCKS, with_coaching


def test_the_samples_have_every_kind_of_block():
    assert {type(block) for block in BLOCKS} == set(get_args(Block))


@pytest.mark.parametrize("where", ["panel", "dialog"])
def test_every_control_sends_its_command(showing, where):
    player = showing.player
    showing.panel(*BLOCKS, where=where)
    assert list(clipped(player.front)) == []
    player.click("go", "card", "note-2-3", "line-2", "day-9", "day-31", "count-2", "switch")
    player.click("offer", "learn", "stage-current")
    player.select("choice", "Two")
    player.find("number").stepUp()
    player.find("date").stepDown()
    assert showing.sent == [
        *map(Press, ("go", "card", "note-2-3", "line-2", "day-9")),
        Change("count", "2"),
        Change("switch", "on"),
        *map(Press, ("offer", "learn", "stage-current")),
        Change("choice", "two"),
        Change("number", "5"),
        Change("date", "2026-03-13"),
    ]


@pytest.mark.parametrize(
    ("start", "keys", "end"),
    [
        ("note-1-1", "Right Down Right", "note-2-3"),
        ("line-1", "Down Down", "line-2"),
        ("day-14", "Up Left", "day-6"),
    ],
)
def test_tab_stops_once_in_a_group_and_arrows_move_within_it(showing, start, keys, end):
    player = showing.player
    showing.panel(*BLOCKS)
    group, stops = start.partition("-")[0] + "-", []
    player.find("close").setFocus()
    while not stops or stops[-1] != "close":
        player.press("Tab")
        stops.append(player.focus)
    assert [stop for stop in stops if stop.startswith(group)] == [start]
    player.find(start).setFocus()
    player.press(*keys.split(), "Space")
    assert (player.focus, showing.sent) == (end, [Press(end)])


def test_focus_typed_text_and_scrolling_outlast_a_new_screen(showing):
    player, field = showing.player, Field("name", "Name", "text", "")
    filler = [Text(f"Line {number}") for number in range(60)]
    showing.panel(*filler, field)
    player.click("name")
    player.press("1", "3", "Left")
    assert showing.sent == [Change("name", "1"), Change("name", "13")]
    bar = player.window.findChild(QScrollArea).verticalScrollBar()
    scrolled = bar.value()
    showing.panel(Buttons(()), *filler, Text("More"), field._replace(value="13"), *filler)
    assert bar.value() == scrolled > 0
    player.press("2")
    assert showing.sent == [Change("name", "123")]


def test_the_latest_block_is_brought_into_view(showing):
    filler = [Text(f"Line {number}") for number in range(60)]
    showing.panel(*filler, Text("New", id="new"), *filler, latest="new")
    assert not showing.player.find("new").visibleRegion().isEmpty()


@pytest.mark.parametrize("spans", [(), (Span("<b>x</b> &amp; "), Span("red", "1"))])
def test_text_stays_text(showing, spans):
    showing.panel(Text("<b>x</b> &amp; red", id="words", spans=spans))
    shown = showing.player.find("words")
    assert shown.accessibleName() == "<b>x</b> &amp; red"
    if spans:
        assert QTextDocumentFragment.fromHtml(shown.text()).toPlainText() == "<b>x</b> &amp; \ufffc"
    else:
        assert shown.textFormat().name == "PlainText"


@pytest.mark.parametrize(
    "change",
    [
        {"marks_lit": True},
        {"tone": "bad"},
        {"would_be": Marks(2, 1)},
        {"badge": Badge("star", "good", "Perfect")},
        "lit",
    ],
)
def test_what_the_coach_points_at_can_be_seen(showing, change):
    window = showing.player.window
    board, before = window.drawn.board, window.grab().toImage()
    row = board.rows[0]
    if change == "lit":
        change = {"holes": tuple(hole._replace(lit=True) for hole in row.holes)}
    showing.draw(board=board._replace(rows=(row._replace(**change), *board.rows[1:])))
    assert window.grab().toImage() != before
    showing.draw(board=board)
    assert window.grab().toImage() == before


@pytest.mark.parametrize("width", [340, 820])
def test_a_remark_covers_nothing(showing, width):
    window = showing.player.window
    showing.player.resize(width, 600)
    showing.draw(board=with_coaching(window.drawn.board))
    bubble = showing.player.find("remark-2").parentWidget().geometry()
    assert window.play_area.rect().contains(bubble)
    assert not bubble.intersects(window.play_area.board.geometry())
    assert list(clipped(window)) == []


def test_a_card_grows_with_what_is_put_in_it(showing):
    for lines in (1, 6):
        showing.panel(Card((Text("Many words. " * 12),) * lines, "card"))
        card = showing.player.find("card")
        assert card.height() >= card.layout().totalHeightForWidth(card.width())


def test_rows_can_be_pasted(open_window):
    player = open_window(mode=Mode.SOLVE)
    player.click("paste-rows")
    player.find("rows").setPlainText("1234=0\n5566=2b1w")
    player.click("use-rows")
    assert player.window.play_area.panel.accessibleName() == "16 codes fit"
