"""Qt's own widgets, dressed in a theme. A widget picks its rule by its `role` property."""

from pathlib import Path

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from codebreaker.desktop.look.theme import DARK, Look, Theme, ink, theme_for
from codebreaker.play.settings import Settings

_FOLDER = Path(__file__).parent


class Dresser(QObject):
    """Keeps the look in step with the settings, and with the system's light or dark."""

    def __init__(self, window: QWidget, settings: Settings) -> None:
        super().__init__(window)
        self.look = Look()
        self._window, self._settings = window, settings
        self._worn: Theme | None = None
        QApplication.styleHints().colorSchemeChanged.connect(self.dress)
        self.dress()

    def dress(self) -> None:
        settings, look = self._settings, self.look
        is_dark = QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        look.theme = theme_for(settings.theme, is_dark)
        look.labels, look.animated = settings.labels, settings.animation
        application = QApplication.instance()
        if look.theme != self._worn and isinstance(application, QApplication):
            self._worn = look.theme
            _apply_theme(application, look.theme)
        self._window.update()


def _apply_theme(application: QApplication, theme: Theme) -> None:
    size = application.font().pointSizeF()
    sheets = ["style.qss", "flat.qss"] if theme.flat else ["style.qss"]
    sheet = "".join((_FOLDER / name).read_text(encoding="utf-8") for name in sheets)
    values = {
        **theme._asdict(),
        "ink": ink(theme),
        "under_black": theme.plate or "transparent",
        "radius": "0" if theme.flat else "8px",
        "title_size": f"{size * 1.2:.1f}pt",
        "small_size": f"{size * 0.9:.1f}pt",
        "figure_size": f"{size * 1.8:.1f}pt",
        "images": (_FOLDER / "images").as_posix(),
        "shade": "light" if theme is DARK else "dark",
        "tick_shade": "light" if theme.on_accent == "#FFFFFF" else "dark",
    }
    application.setPalette(_palette(theme))
    application.setStyleSheet(sheet % values)


def _palette(theme: Theme) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(theme.card), QColor(theme.window))
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), theme.text),
        ((role.Base, role.ToolTipBase), theme.card),
        ((role.AlternateBase,), theme.panel),
        ((role.PlaceholderText,), theme.muted),
        ((role.Highlight, role.Accent), theme.accent),
        ((role.HighlightedText,), theme.on_accent),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    faded = QColor(theme.text)
    faded.setAlphaF(0.4)
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, faded)
    return palette
