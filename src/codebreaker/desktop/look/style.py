"""Qt's own widgets, in our theme and language. A widget picks its rule by its `role` property."""

from pathlib import Path

from PySide6.QtCore import QLibraryInfo, QLocale, Qt, QTranslator
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from codebreaker.desktop.look.theme import DARK, Theme, ink

_FOLDER = Path(__file__).parent
_SMALLEST_FONT_POINTS = 10


def running_application() -> QApplication:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    return application


def prepare() -> None:
    application = running_application()
    application.setStyle("Fusion")
    # Or on a Mac, Tab would pass over every button, and so over the whole board.
    application.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
    font = application.font()
    font.setPointSizeF(max(font.pointSizeF(), _SMALLEST_FONT_POINTS))
    application.setFont(font)


def apply_language(language: str) -> None:
    """For Qt's own words: the names of keys, the calendar and the file dialog."""
    application, system = running_application(), QLocale.system()
    QLocale.setDefault(system if system.name().startswith(language) else QLocale(language))
    translator = application.findChild(QTranslator) or QTranslator(application)
    application.removeTranslator(translator)
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if language != "en" and translator.load(f"qtbase_{language}", folder):
        application.installTranslator(translator)


def apply_theme(theme: Theme) -> None:
    application = running_application()
    size = application.font().pointSizeF()
    sheets = ["style.qss", "flat.qss"] if theme.flat else ["style.qss"]
    sheet = "".join((_FOLDER / name).read_text(encoding="utf-8") for name in sheets)
    values = {
        **theme._asdict(),
        "ink": ink(theme),
        "under_black": theme.plate or "transparent",
        "radius": "0" if theme.flat else "8px",
        "title_size": f"{size * 1.2:.1f}pt",
        "lead_size": f"{size * 1.1:.1f}pt",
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
