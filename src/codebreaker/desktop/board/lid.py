"""The shield's lid, which is seen only while it slides off the secret."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from codebreaker.desktop.look import painting
from codebreaker.desktop.look.motion import Motion
from codebreaker.desktop.look.theme import Look
from codebreaker.session.screen import HIDDEN


class LidView(QWidget):
    def __init__(self, parent: QWidget, look: Look, pegs: int) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._look, self._pegs, self.motion = look, pegs, Motion(self, look)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.motion.progress == 1:
            return
        theme, box = self._look.theme, QRectF(self.rect())
        cell = box.width() / (self._pegs + 0.2)
        with painting.smooth_painter(self) as painter:
            painter.translate(box.width() * self.motion.progress**2, 0)
            painting.paint_box(painter, theme, box, 0.2 * cell, theme.shield)
            for place in range(self._pegs):
                hole = QRectF((place + 0.1) * cell, 0, cell, box.height())
                painting.paint_text(painter, hole, HIDDEN, theme.on_shield, cell * 0.44)
