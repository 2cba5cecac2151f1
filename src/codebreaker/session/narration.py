"""Tells a screen reader what has just happened."""

from codebreaker.play.table import Table
from codebreaker.words.language import _
from codebreaker.words.pegs import code_text, plain, row_text


class Narrator:
    def __init__(self) -> None:
        self._key = ""
        self._rows = 0
        self._guess: str | None = None
        self._said: tuple[str, ...] = ()

    def news(self, table: Table, *standing: str) -> str:
        """New rows, and those of the standing texts that were not there last time."""
        record = table.record
        since = self._rows if record.key == self._key else len(record.rows)
        news = [row_text(*each) for each in enumerate(record.rows[since:], since + 1)]
        is_to_mark = table.mode.computer_guesses and table.mode.player_gives_marks
        guess = table.entry.draft.code if is_to_mark else None
        if guess and not self._guess:
            news.append(_("The computer guesses {code}.", code=code_text(guess)))
        news += [plain(text) for text in standing if text and text not in self._said]
        self._key, self._rows, self._guess = record.key, len(record.rows), guess
        self._said = standing
        return "\n".join(news)
