"""The way into Qt's translations. `make translations` collects the text of every `tr` call."""

from collections.abc import Iterable
from datetime import date
from decimal import Decimal
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QDate, QLibraryInfo, QLocale, QTranslator

CONTEXT = "CodeBreaker"
FOLDER = Path(__file__).parent.parent / "translations"
# English has a file too, for its plurals.
LANGUAGES = ("en", "de", "es", "fr")
DAY_FORMAT = "d MMM yyyy"


def tr(text: str, /, n: int = -1, **facts: object) -> str:
    """Translate, choosing the plural by `n`, which stands in for %Ln. Facts fill {names}."""
    return QCoreApplication.translate(CONTEXT, text, None, n).format(**facts)


def install_language(application: QCoreApplication, wanted: QLocale) -> None:
    """Speak the first of the system's languages that we know."""
    spoken = (name.split("-")[0] for name in wanted.uiLanguages())
    language = next((name for name in spoken if name in LANGUAGES), "en")
    # Numbers and lists follow the system, unless that would mix two languages in a sentence.
    QLocale.setDefault(wanted if wanted.name().startswith(language) else QLocale(language))
    for old in application.findChildren(QTranslator):
        application.removeTranslator(old)
        old.setParent(None)
    catalogues = [(f"codebreaker_{language}", str(FOLDER))]
    if language != "en":
        qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        catalogues.append((f"qtbase_{language}", qt_folder))
    for name, folder in catalogues:
        translator = QTranslator(application)
        if translator.load(name, folder):
            application.installTranslator(translator)


def whole(number: int) -> str:
    return QLocale().toString(float(number), "f", 0)


def decimal(number: float | Decimal, places: int = 2) -> str:
    return QLocale().toString(float(number), "f", places)


def signed(number: float) -> str:
    rounded = round(number, 2)
    return ("+" if rounded > 0 else "−" if rounded < 0 else "") + decimal(abs(rounded))


def listed(items: Iterable[object]) -> str:
    *others, last = map(str, items)
    return tr("{others} and {last}", others=", ".join(others), last=last) if others else last


def day_name(day: date) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), DAY_FORMAT)
