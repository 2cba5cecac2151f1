"""Pegs, holes and marks, as vectors. Each is drawn to the size of the cell that it is given."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QImage,
    QLinearGradient,
    QPaintDevice,
    QPainter,
    QPen,
    QRadialGradient,
)

from codebreaker.desktop.look.shapes import shape_of
from codebreaker.desktop.look.theme import Look, PegStyle, Theme
from codebreaker.session.screen import EMPTY, HIDDEN, Labels, MarkKind, Marks, PegLook

# In cells.
PEG_RADIUS = 0.385
PIN_PITCH = 0.37

# A small peg needs no room for a ring.
SMALL_PEG_SCALE = 1.12

_BLACK, _GREY, _WHITE = QColor("#111111"), QColor("#777777"), QColor("#FFFFFF")
_NO_PEN, _NO_BRUSH = Qt.PenStyle.NoPen, Qt.BrushStyle.NoBrush


def smooth_painter(device: QPaintDevice) -> QPainter:
    painter = QPainter(device)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    return painter


@lru_cache(maxsize=128)
def picture(
    paint: Callable[..., None], width: int, height: int, density: float, *facts: Hashable
) -> QImage:
    """What `paint` draws in a cell of this size, kept since a large board has hundreds alike."""
    size = ceil(width * density), ceil(height * density)
    image = QImage(*size, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(density)
    image.fill(0)
    with smooth_painter(image) as painter:
        paint(painter, QRectF(0, 0, width, height), *facts)
    return image


def tint(colour: str) -> QColor:
    faint = QColor(colour)
    faint.setAlphaF(0.14)
    return faint


def paint_box(
    painter: QPainter,
    theme: Theme,
    box: QRectF,
    radius: float,
    fill: str | QColor | None,
    edge: str | None = None,
    edge_width: float = 1.6,
) -> None:
    painter.setBrush(QColor(fill) if fill else _NO_BRUSH)
    if theme.flat:
        width = 2 if edge else 1
        painter.setPen(QPen(QColor(edge or theme.line), width, j=Qt.PenJoinStyle.MiterJoin))
        # On whole pixels, so that the outline stays crisp.
        painter.drawRect(QRectF(box.toRect()).adjusted(*[width / 2] * 2, *[-width / 2] * 2))
    else:
        painter.setPen(QPen(QColor(edge), edge_width) if edge else _NO_PEN)
        painter.drawRoundedRect(box, radius, radius)


def paint_text(
    painter: QPainter,
    box: QRectF,
    text: str,
    colour: str | QColor,
    pixels: float,
    bold: bool = True,
) -> None:
    font = QFont(painter.font())
    font.setPixelSize(max(1, round(pixels)))
    font.setBold(bold)
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)


def paint_ring(painter: QPainter, cell: QRectF, colour: str, thickness: float = 0.05) -> None:
    size = cell.height()
    width = max(1.5, size * thickness)
    painter.setPen(QPen(QColor(colour), width))
    painter.setBrush(_NO_BRUSH)
    radius = size * (0.445 + thickness / 2) - width / 2
    painter.drawEllipse(cell.center(), radius, radius)


def paint_hole(painter: QPainter, cell: QRectF, theme: Theme) -> None:
    centre, radius = cell.center(), cell.height() * 0.17
    shade = QLinearGradient(0, centre.y() - radius, 0, centre.y() + radius)
    shade.setColorAt(0, QColor(theme.hole_top))
    shade.setColorAt(1, QColor(theme.hole_bottom))
    painter.setBrush(shade)
    painter.setPen(QPen(QColor(theme.line), 1) if theme.flat else _NO_PEN)
    painter.drawEllipse(centre, radius, radius)


def paint_peg(painter: QPainter, cell: QRectF, style: PegStyle, scale: float = 1) -> None:
    centre, radius = cell.center(), cell.height() * PEG_RADIUS * scale
    paint = QColor(style.peg.paint)
    if style.theme.flat:
        painter.setBrush(paint)
        painter.setPen(QPen(QColor(style.theme.line), max(1, radius * 0.09)))
    else:
        painter.setPen(_NO_PEN)
        painter.setBrush(QColor(0, 0, 0, 50))
        painter.drawEllipse(centre + QPointF(0, radius * 0.08), radius, radius)
        shine = QRadialGradient(centre - QPointF(radius * 0.35, radius * 0.45), radius * 1.5)
        shine.setColorAt(0, paint.lighter(128))
        shine.setColorAt(0.5, paint)
        shine.setColorAt(1, paint.darker(120))
        painter.setBrush(shine)
        edge = paint.darker(135)
        if style.theme.plate and style.peg.dark:
            # Or it would be lost on a dark ground, a black one above all.
            edge = max(paint.lighter(165), _GREY, key=QColor.value)
        painter.setPen(QPen(edge, 1))
    painter.drawEllipse(centre, radius, radius)
    _paint_label(painter, style.labels, centre, radius, style.peg)


def paint_code(
    painter: QPainter, look: Look, left: float, top: float, cell: float, code: str
) -> None:
    """Small pegs in a row, away from the board."""
    for place, peg in enumerate(code):
        box = QRectF(left + place * cell, top, cell, cell)
        if peg == EMPTY:
            paint_hole(painter, box, look.theme)
        elif peg == HIDDEN:
            paint_text(painter, box, peg, look.theme.muted, cell * 0.55, bold=False)
        else:
            paint_peg(painter, box, look.peg(peg), SMALL_PEG_SCALE)


def _paint_label(
    painter: QPainter, labels: Labels, centre: QPointF, radius: float, peg: PegLook
) -> None:
    ink = _WHITE if peg.dark else _BLACK
    if labels is Labels.NUMBERS:
        box = QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)
        # Small pegs give more of their face to the number.
        paint_text(painter, box, peg.label, ink, max(radius * 0.95, min(11, radius * 1.3)))
    elif labels is Labels.SHAPES:
        painter.save()
        painter.translate(centre)
        painter.scale(radius * 0.55, radius * 0.55)
        painter.fillPath(shape_of(peg.colour), ink)
        painter.restore()


def pin_columns(pegs: int) -> int:
    return max(2, ceil(pegs / 2))


def marks_width(pegs: int) -> float:
    """In cells."""
    return pin_columns(pegs) * PIN_PITCH + 0.2


def paint_marks(
    painter: QPainter, cell: QRectF, theme: Theme, pegs: int, marks: Marks | None, shown: float = 1
) -> None:
    """Blacks first, then whites, so that their places tell nothing. `shown` runs from 0 to 1."""
    size, columns = cell.height(), min(pegs, pin_columns(pegs))
    pitch, lines = size * PIN_PITCH, ceil(pegs / columns)
    block = QRectF(0, 0, columns * pitch, lines * pitch)
    block.moveCenter(cell.center())
    if theme.plate and marks is not None:
        margin = size * 0.045
        plate = block.adjusted(-margin, -margin, margin, margin)
        paint_box(painter, theme, plate, size * 0.15, theme.plate)
    pins = pins_of(marks)
    for index in range(pegs):
        line, column = divmod(index, columns)
        centre = block.topLeft() + QPointF((column + 0.5) * pitch, (line + 0.5) * pitch)
        painter.setPen(_NO_PEN)
        painter.setBrush(QColor(theme.pin_hole))
        painter.drawEllipse(centre, size * 0.05, size * 0.05)
        growth = min(1, shown * len(pins) - index)
        if index < len(pins) and growth > 0:
            paint_pin(painter, centre, size * growth, pins[index])


def pins_of(marks: Marks | None) -> list[MarkKind]:
    black: list[MarkKind] = ["black"]
    white: list[MarkKind] = ["white"]
    return black * marks.black + white * marks.white if marks else []


def paint_pin(painter: QPainter, centre: QPointF, cell: float, kind: MarkKind) -> None:
    painter.setPen(QPen(_BLACK, max(1, cell * 0.022)))
    painter.setBrush(_BLACK if kind == "black" else _WHITE)
    painter.drawEllipse(centre, cell * 0.145, cell * 0.145)
