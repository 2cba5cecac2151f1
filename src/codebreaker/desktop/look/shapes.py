"""A shape for each colour, within the unit circle, for players who prefer shapes to numbers."""

from cmath import pi, rect
from functools import cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath


@cache
def shape_of(colour: str) -> QPainterPath:
    return {
        "1": lambda: _disc(0.75),
        "2": lambda: _polygon([1.1] * 3),
        "3": lambda: _polygon([1.0] * 4, turn=1 / 8),
        "4": lambda: _polygon([1.15, 0.48] * 5),
        "5": lambda: _polygon([1.1, 0.72] * 2),
        "6": lambda: _bar(2, 0.6).united(_bar(0.6, 2)),
        "7": lambda: _disc(0.95).subtracted(_disc(0.55)),
        "8": lambda: _polygon([1.1] * 3, turn=1 / 2),
        "9": lambda: _bar(2, 0.6),
        "0": lambda: _disc(0.95).subtracted(_disc(0.8).translated(0.55, -0.25)),
    }[colour]()


def _disc(radius: float) -> QPainterPath:
    # Qt flattens curves when it subtracts them, too coarsely for shapes this small.
    return _polygon([radius] * 60)


def _bar(width: float, height: float) -> QPainterPath:
    path = QPainterPath()
    path.addRect(QRectF(-width / 2, -height / 2, width, height))
    return path


def _polygon(radii: list[float], turn: float = 0) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon([_point(radius, turn + step / len(radii)) for step, radius in enumerate(radii)])
    return path


def _point(radius: float, turn: float) -> QPointF:
    """Clockwise from the top."""
    point = rect(radius, 2 * pi * (turn - 1 / 4))
    return QPointF(point.real, point.imag)
