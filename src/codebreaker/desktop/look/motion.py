"""Motion. It is only ever drawn: nothing waits for it."""

from PySide6.QtCore import QLibraryInfo, Qt, QVariantAnimation, QVersionNumber
from PySide6.QtWidgets import QApplication, QWidget

from codebreaker.desktop.look.theme import Look


def system_wants_stillness() -> bool:
    """An older Qt does not tell."""
    if QLibraryInfo.version() < QVersionNumber(6, 12):
        return False
    # Held, since PySide forgets the accessibility hints along with these.
    hints = QApplication.styleHints()
    return hints.accessibility().motionPreference() == Qt.MotionPreference.ReducedMotion


class Motion:
    def __init__(self, widget: QWidget, look: Look) -> None:
        self._widget, self._look = widget, look
        # From 0 to 1 while it moves, and 1 at rest.
        self.progress = 1.0
        self._animation: QVariantAnimation | None = None

    def start(self, milliseconds: int, delay: int = 0) -> None:
        if not self._look.animated or system_wants_stillness():
            return
        if self._animation is None:
            self._animation = QVariantAnimation(self._widget)
            self._animation.valueChanged.connect(self._advance)
        self._animation.stop()
        self._animation.setStartValue(-delay / milliseconds)
        self._animation.setEndValue(1.0)
        self._animation.setDuration(delay + milliseconds)
        self._animation.start()
        self._advance(0)

    def stop(self) -> None:
        if self._animation and self.progress < 1:
            self._animation.stop()
            self._advance(1)

    def _advance(self, progress: float) -> None:
        # Rounded, or it could come to rest just short of 1.
        if (shown := max(0, round(progress, 6))) != self.progress:
            self.progress = shown
            self._widget.update()
