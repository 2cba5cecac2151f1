"""What a line of input does to the table."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, TypeAlias

from rich.console import RenderableType

from codebreaker.cli.review_text import review_text
from codebreaker.cli.terminal import wording
from codebreaker.core.colours import Code
from codebreaker.core.errors import (
    BadInputError,
    GameOverError,
    IllegalMoveError,
    NotationError,
    quoted,
)
from codebreaker.core.marks import Marks, check_marks
from codebreaker.core.text import normalise
from codebreaker.notation.codes import parse_code, parse_marks
from codebreaker.notation.rows import parse_row
from codebreaker.play.share import share_text
from codebreaker.play.table import Table

# What a command has to say, beyond what the table shows.
Reply: TypeAlias = RenderableType | None

QUIT = ("quit", "exit", "q")
HISTORY_LENGTH = 15

_MARKS_HELP = (
    "Black marks count the pegs of the right colour in the right hole. White marks count\n"
    "those of a right colour in a wrong hole. Each peg of the secret earns one at most."
)
_GUESSER_HELP = {"1123": "Guess. Initials and names do too: RRYG, red red yellow green"}
_KEEPER_HELP = {
    "1b2w": "Mark the guess. BWW and 1,2 do too, and 0 for none",
    "1123": "Put a guess of your own in its place",
    "1123=1b2w": "Do both at once",
}


class _Command(NamedTuple):
    run: Callable[..., Reply]
    help: str
    # The words that follow the name. Those in brackets may be left out.
    arguments: str = ""
    is_offered: bool = True


class Commands:
    def __init__(self, table: Table, settle: Callable[[], None]) -> None:
        """`settle` answers the questions that a command has left for the coach."""
        self._table, self._settle = table, settle

    def run(self, line: str) -> Reply:
        """Raises BadInputError or NoAnswerError, which cost no attempt."""
        name, _, rest = normalise(line).partition(" ")
        name = "help" if name == "?" else name
        if command := self._by_name().get(name):
            return self._run_command(name, command, rest)
        if name:
            self._play(line)
        return None

    def _by_name(self) -> dict[str, _Command]:
        table, mode = self._table, self._table.mode
        keeps = mode.player_gives_marks
        return {
            "correct": _Command(self._correct, "Change a row's marks", "ROW MARKS", keeps),
            "secret": _Command(self._tell, "Find and mend wrong marks", "CODE", keeps),
            "hint": _Command(
                self._hint,
                "A little more each time. The game then counts as assisted",
                is_offered=not mode.computer_guesses,
            ),
            "ok": _Command(self._ok, "Send the row that is in place", is_offered=not keeps),
            "reveal": _Command(table.reveal, "Give up. It counts as a loss"),
            "review": _Command(self._review, "Measure a finished game against perfect play"),
            "retry": _Command(self._retry, "Practise from before a row", "ROW", mode.can_retry),
            "share": _Command(lambda: share_text(table.record), "The marks, without spoilers"),
            "new": _Command(table.new_game, "Another game of this kind. This one is kept"),
            "back": _Command(self._back, "Return to the game before"),
            "history": _Command(self._history, "List your latest games, or open one", "[NUMBER]"),
            "help": _Command(self._help, "Show this"),
        }

    def _run_command(self, name: str, command: _Command, rest: str) -> Reply:
        is_needed = command.arguments and not command.arguments.startswith("[")
        if (rest and not command.arguments) or (is_needed and not rest):
            raise NotationError(f"Type it like this: {name} {command.arguments}".rstrip())
        return command.run(rest) if rest else command.run()

    def _play(self, line: str) -> None:
        table = self._table
        if table.position.is_over:
            raise IllegalMoveError(f"{GameOverError()} Type new for another, or help.")
        if table.mode.player_gives_marks:
            self._keep_turn(line)
        else:
            self._place(self._code(line))
            table.send()

    def _code(self, line: str) -> Code:
        try:
            return parse_code(line, self._table.record.rules)
        except NotationError as error:
            raise NotationError(f"{error} Type help for the commands.") from None

    def _place(self, guess: Code) -> None:
        # Checked first, so that a refused guess leaves the row as it was.
        self._table.position.check(guess)
        self._table.entry.fill(guess)

    def _keep_turn(self, line: str) -> None:
        table = self._table
        guess, marks = self._guess_and_marks(line)
        if marks is not None:
            check_marks(marks, table.record.rules.pegs)
        if guess:
            self._place(guess)
        elif table.conflict and not table.entry.draft.code:
            raise IllegalMoveError("There is no guess to mark until the conflict is mended.")
        if marks is not None:
            table.entry.give_marks(marks)
            table.send()

    def _guess_and_marks(self, line: str) -> tuple[Code | None, Marks | None]:
        """Where a line could be marks or a guess, as BBBB could, it is marks."""
        rules = self._table.record.rules
        with suppress(NotationError):
            return None, parse_marks(line)
        with suppress(BadInputError):
            return parse_code(line, rules), None
        try:
            return parse_row(line, rules)
        except NotationError:
            raise NotationError(
                f"{quoted(line.strip())} is not marks (1b2w), a guess or a row (GUESS=MARKS). "
                "Type help for the commands."
            ) from None

    def _ok(self) -> None:
        if self._table.mode.player_gives_marks:
            raise IllegalMoveError("Type the marks of the guess, such as 1b0w, or 0 for none.")
        self._table.send()

    def _correct(self, text: str) -> None:
        row, *marks = text.removeprefix("row ").replace("=", " ").split() or [""]
        self._table.correct_marks(_number(row), parse_marks(" ".join(marks)))

    def _tell(self, text: str) -> Reply:
        table = self._table
        secret, rows = parse_code(text, table.record.rules), table.record.rows
        wrong = table.true_marks(secret)
        table.mend(secret)
        lines = [
            f"Row {number}, {rows[number - 1].guess}, was marked {rows[number - 1].marks}. "
            f"It now has its true marks, {marks}."
            for number, marks in wrong.items()
        ]
        return "\n".join(lines) or "Every row was marked rightly."

    def _hint(self) -> Reply:
        self._table.hint()
        self._settle()
        hints = self._table.hints
        return wording.hint_text(hints) if hints and hints.shown else None

    def _review(self) -> Reply:
        self._table.ask_for_review()
        self._settle()
        if not self._table.review:
            raise IllegalMoveError("No code fits these rows. Mend them before a review.")
        return review_text(self._table.review)

    def _retry(self, text: str) -> None:
        self._table.retry_from(_number(text))

    def _back(self) -> None:
        previous = self._table.previous_game()
        if not previous:
            raise IllegalMoveError("There is no game to go back to.")
        self._table.open(previous)

    def _history(self, text: str = "") -> Reply:
        games = self._table.games
        if text:
            found = games.history(1, _number(text) - 1)
            if not found:
                raise IllegalMoveError(f"The history has no game {text}.")
            self._table.open(found[0])
            return None
        lines = [
            f"{number:>2}  {record.started:%Y-%m-%d %H:%M}  {wording.outcome(record):<9}  "
            f"{wording.description(record)}"
            for number, record in enumerate(games.history(HISTORY_LENGTH), 1)
        ]
        return "\n".join((*lines, "Type history NUMBER to open one.")) if lines else "No games yet."

    def _help(self) -> Reply:
        entries = _KEEPER_HELP if self._table.mode.player_gives_marks else _GUESSER_HELP
        entries = entries | {
            f"{name} {command.arguments}": command.help
            for name, command in self._by_name().items()
            if command.is_offered
        }
        entries[QUIT[0]] = "Leave. The next start resumes here"
        return "\n".join((_MARKS_HELP, "", *(f"  {a:<19}{b}" for a, b in entries.items())))


def _number(text: str) -> int:
    if not (text.isdecimal() and len(text) < 10 and int(text)):
        raise NotationError(f"{quoted(text)} is not a number from 1 up.")
    return int(text)
