"""The signs on badges, doors and days. They are drawn, since many fonts lack them."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from codebreaker.desktop.look.painting import paint_box, paint_text
from codebreaker.desktop.look.shapes import shape_of
from codebreaker.desktop.look.theme import Theme

# Lines through points within the unit circle.
_STROKES: dict[str, list[list[tuple[float, float]]]] = {
    "menu": [[(-1, height), (1, height)] for height in (-0.7, 0, 0.7)],
    "cross": [[(-0.65, -0.65), (0.65, 0.65)], [(-0.65, 0.65), (0.65, -0.65)]],
    "tick": [[(-0.8, 0.05), (-0.25, 0.6), (0.8, -0.55)]],
    "match": [
        [(-0.9, -0.45), (0.9, -0.45), (0.45, -0.9)],
        [(0.9, 0.45), (-0.9, 0.45), (-0.45, 0.9)],
    ],
}
# The colours whose shapes serve, and how far each is turned.
_SHAPES = {"star": ("4", 0), "learn": ("4", 0), "play": ("2", 90)}
_WRITTEN = {"alert": "!", "query": "?", "solver": "?", "hint": "i"}


def paint_sign(painter: QPainter, centre: QPointF, radius: float, sign: str, colour: str) -> None:
    """Anything that is not the name of a sign is written as it is."""
    painter.save()
    painter.translate(centre)
    if sign in _STROKES:
        pen = QPen(QColor(colour), max(1.7, radius / 4), c=Qt.PenCapStyle.RoundCap)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        painter.setPen(pen)
        for stroke in _STROKES[sign]:
            painter.drawPolyline([QPointF(x, y) * radius for x, y in stroke])
    elif sign in _SHAPES:
        shape, degrees = _SHAPES[sign]
        painter.rotate(degrees)
        painter.scale(radius, radius)
        painter.fillPath(shape_of(shape), QColor(colour))
    else:
        box = QRectF(-radius, -radius, 2 * radius, 2 * radius)
        paint_text(painter, box, _WRITTEN.get(sign, sign), colour, radius * 2.2)
    painter.restore()


def paint_disc(
    painter: QPainter, theme: Theme, centre: QPointF, radius: float, ground: str | None
) -> None:
    box = QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)
    paint_box(painter, theme, box, radius, ground)
