"""On every Screen, in German and at every size, nothing is clipped, covered or out of sight."""

from itertools import combinations

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QScrollArea, QScrollBar

from codebreaker.desktop.board.remark import RemarkView
from codebreaker.desktop.pieces import PieceView
from codebreaker.desktop.window import WINDOW
from tests.desktop.clipping import clipped
from tests.every_screen import every_screen

SIZES = ((320, 568), (568, 320), (390, 720), (650, 650), (844, 390), (1366, 650))
# In pixels.
LEAST_ROW, LEAST_TO_SCROLL = 12, 40


@pytest.fixture(scope="module")
def screens():
    return list(every_screen(WINDOW, "de"))


def box_of(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def is_in_view(widget, least):
    return (
        widget.isVisible()
        and widget.visibleRegion().boundingRect() == widget.rect()
        and widget.height() >= least
    )


def faults_of_the_board(view, board):
    if board.shape == "none":
        return
    for number in filter(None, (*board.spoken_of, board.current)):
        if not is_in_view(view.rows[number - 1], LEAST_ROW):
            yield f"row {number} is out of sight"
    needed = [*view.counters.widgets, *(*view.palette_pegs, view.ok) * board.takes_pegs]
    yield from (f"{x.id} is out of reach" for x in needed if not is_in_view(x, LEAST_ROW))
    pieces = [piece for piece in view.findChildren(PieceView) if piece.isVisible()]
    rows = [*view.rows[:1], *(view.rows[x - 1] for x in filter(None, [board.current]))]
    boxes = {x.id: box_of(x) for x in pieces if view.row_of(x) in (None, *rows)}
    for (one, here), (other, there) in combinations(boxes.items(), 2):
        if here.intersects(there):
            yield f"{one} covers {other}"
    for row in view.rows:
        painted = ((row.row.badge, row.places.badge), (row.row.would_be, row.places.would_be))
        if any(part and not row.rect().contains(box) for part, box in painted):
            yield f"row {row.row.number} is too narrow"
    has_hidden_rows = any(row.row.marks and row.isHidden() for row in view.rows)
    if board.shape == "rows" and has_hidden_rows and view.findChild(QScrollBar).isHidden():
        yield "rows scroll with no sign of it"


def faults_of_scrolling(top, panel):
    for area in top.findChildren(QScrollArea):
        bar = area.verticalScrollBar()
        if area.window() is top and bar.maximum():
            if not bar.isVisible() or area.height() < LEAST_TO_SCROLL:
                yield "scrolls with no sign of it, or through a slit"
            if panel.id == "games-dialog":
                yield "Games scrolls"


def faults(window, screen):
    if screen.dialog:
        yield from clipped(window.dialog)
        yield from faults_of_scrolling(window.dialog, screen.dialog)
        return
    area = window.play_area
    yield from clipped(window)
    yield from faults_of_the_board(area.board, screen.board)
    yield from faults_of_scrolling(window, screen.panel)
    parts = [area.board, area.panel, *area.findChildren(RemarkView)]
    for one, other in combinations((part for part in parts if part and part.isVisible()), 2):
        if one.geometry().intersects(other.geometry()):
            yield f"{type(one).__name__} covers {type(other).__name__}"


def test_nothing_is_clipped_or_covered(showing, screens):
    """In one test, since finding the Screens is slow. A dialog has a size of its own."""
    player, found = showing.player, []
    assert len(screens) > 50
    for size in SIZES:
        player.resize(*size)
        for name, screen in screens:
            if not screen.dialog or size == SIZES[-1]:
                showing.draw(**screen._asdict())
                assert player.window.size().toTuple() == size
                found += (f"{size}, {name}: {fault}" for fault in faults(player.window, screen))
    assert not found, "\n".join(found)
