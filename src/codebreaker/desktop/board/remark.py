"""A speech bubble that points at a row's marks."""

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QWidget

from codebreaker.desktop.blocks.text import TextView
from codebreaker.desktop.look import painting
from codebreaker.desktop.widgets import Context, label, row
from codebreaker.session.screen import Text

_POINTER = 7


class RemarkView(QWidget):
    def __init__(self, context: Context, number: int) -> None:
        super().__init__()
        self._look, self.number = context.look, number
        # Where it points.
        self.target = QPoint()
        self._number, self._text = (
            label(str(number), "row-number", wrap=False),
            TextView(context, "remark"),
        )
        self.setLayout(layout := row(self._number, self._text, spacing=12, margin=9))
        layout.setAlignment(self._number, Qt.AlignmentFlag.AlignVCenter)
        layout.setStretchFactor(self._text, 1)
        self.stand(is_beside=False)

    def draw(self, text: Text) -> None:
        self._text.draw(text._replace(role=""))

    def stand(self, is_beside: bool) -> None:
        """Below the board it cannot reach its row, so there it bears the row's number."""
        self._is_beside = is_beside
        self._number.setVisible(not is_beside)
        self.setContentsMargins(_POINTER * is_beside, 2 if is_beside else _POINTER, 0, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, box = self._look.theme, QRectF(self.contentsRect())
        reach = 8 + _POINTER
        if self._is_beside:
            tip = QPointF(0, max(box.top() + reach, min(self.target.y(), box.bottom() - reach)))
            corners = QPointF(_POINTER + 1, -_POINTER), QPointF(_POINTER + 1, _POINTER)
        else:
            tip = QPointF(max(reach, min(self.target.x(), box.right() - reach)), 0)
            corners = QPointF(-_POINTER, _POINTER + 1), QPointF(_POINTER, _POINTER + 1)
        with painting.smooth_painter(self) as painter:
            painting.paint_box(painter, theme, box, 8, theme.text)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.text))
            painter.drawPolygon([tip, *(tip + corner for corner in corners)])
