"""Tells a screen reader what has just happened."""

from PySide6.QtWidgets import QWidget

from codebreaker.desktop.widgets import announce
from codebreaker.desktop.words.language import tr
from codebreaker.desktop.words.pegs import code_text, row_text
from codebreaker.play.table import Table


class Narrator:
    def __init__(self, window: QWidget) -> None:
        self._window = window
        self._key = ""
        self._rows = 0
        self._guess: str | None = None
        self._said: list[str] = []

    def tell(self, table: Table, *standing: str) -> None:
        """Announce new rows, and those of the standing texts that were not there last time."""
        record = table.record
        since = self._rows if record.key == self._key else len(record.rows)
        news = [row_text(*each) for each in enumerate(record.rows[since:], since + 1)]
        guess = table.entry.draft.code if table.mode.player_gives_marks else None
        if guess and not self._guess:
            news.append(tr("The computer guesses {code}.", code=code_text(guess)))
        news += [text for text in standing if text and text not in self._said]
        self._key, self._rows, self._guess = record.key, len(record.rows), guess
        self._said = list(standing)
        if news:
            announce(self._window, "\n".join(news))
