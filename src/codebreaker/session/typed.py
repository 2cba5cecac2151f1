"""A game of typed lines: what each line does, and what to tell the player to type."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple, TypeAlias

from codebreaker.core.colours import Code
from codebreaker.core.errors import (
    BadInputError,
    GameOverError,
    IllegalMoveError,
    NotationError,
    quoted,
)
from codebreaker.core.marks import Marks, check_marks
from codebreaker.core.message import Message
from codebreaker.core.text import normalise
from codebreaker.notation.codes import parse_code, parse_marks
from codebreaker.notation.rows import parse_row
from codebreaker.session.controls import Controls
from codebreaker.session.dialogs.about import marks_explained
from codebreaker.session.dialogs.history import cells
from codebreaker.session.dialogs.reveal import check_marks_against
from codebreaker.session.panels.hints import HintPanel
from codebreaker.session.panels.review import ReviewPanel
from codebreaker.session.screen import (
    Block,
    Buttons,
    Cell,
    Panel,
    Table,
    TableLine,
    Text,
    Typed,
)
from codebreaker.session.sharing import game_text
from codebreaker.session.state import State
from codebreaker.words.language import _, sentences
from codebreaker.words.pegs import colour_name, marks_text
from codebreaker.words.status import row_count

# What a command has to say. With none, the answer is whatever it opened.
_Reply: TypeAlias = tuple[Block, ...] | None

_OTHER_NAMES = {"?": "help", "exit": "quit", "q": "quit", "statistics": "stats"}
_HISTORY_LENGTH = 15


class _Command(NamedTuple):
    run: Callable[..., object]
    help: str
    # The words that follow the name. Those in brackets may be left out.
    arguments: str = ""
    is_offered: bool = True


class TypedLines:
    """Any control in sight can be used by typing its id, and then its new value if it has one."""

    def __init__(self, state: State) -> None:
        self._state, self._table = state, state.table
        self._reply: tuple[Block, ...] = ()
        self._shows_panel = self._has_moved = False

    def begin(self, has_moved: bool) -> None:
        """Before each command, with whether another process has changed the position."""
        self._reply, self._shows_panel, self._has_moved = (), False, has_moved

    def run(self, line: str, ui: Controls) -> None:
        name, _space, rest = normalise(line).partition(" ")
        name = _OTHER_NAMES.get(name, name)
        # A guess is good whatever came before it, but marks were meant for what was shown.
        if self._has_moved and self._table.mode.player_gives_marks and name not in ("", "quit"):
            raise IllegalMoveError(
                Message("This game has moved on elsewhere. Press Enter to see it.")
            )
        if command := self._commands(ui).get(name):
            self._state.close_dialog()
            self._run_command(name, command, rest)
        elif name in ui.changes:
            value = line.strip().partition(" ")[2].strip()
            ui.changes[name](value)
        elif name in ui.presses and name not in ui.actions and not rest:
            self._shows_panel = True
            ui.presses[name]()
        else:
            self._state.close_dialog()
            if name:
                self._play(line)

    def make(self, panel: Panel | None, dialog: Panel | None) -> Typed:
        record, reply = self._table.record, self._reply
        if dialog:
            reply = Text(dialog.title, "heading"), *dialog.blocks, Buttons(dialog.buttons)
        elif panel and not reply and (self._shows_panel or self._table.conflict):
            latest = [each for each in panel.blocks if getattr(each, "id", None) == panel.latest]
            reply = tuple(latest) if panel.latest else panel.blocks
        marks = tuple(marks_text(row.marks) for row in record.rows)
        return Typed(
            reply=reply,
            advice=_("Type a name from above, or Enter to go back.") if dialog else self._advice(),
            prompt="> " if record.ended or self._table.conflict else f"{row_count(record)}> ",
            colour_names=tuple(map(colour_name, record.rules.palette)),
            marks=marks,
            lines=tuple(
                _("Row {number}: {row} ({marks})", number=number, row=row, marks=in_words)
                for number, (row, in_words) in enumerate(zip(record.rows, marks, strict=True), 1)
            ),
        )

    def _advice(self) -> str:
        table = self._table
        rules, guess = table.record.rules, table.entry.draft.code
        if table.conflict:
            return _("Type correct ROW MARKS, or secret CODE to see which rows are mis-marked.")
        if table.record.ended:
            return _("Type new, review, share or quit.")
        if table.mode.plays_itself:
            return ""
        if guess and table.mode.player_gives_marks:
            return _("The guess is {guess}. Type its marks, such as 1b0w, or 0.", guess=guess)
        if guess:
            return _("{guess} is in place. Type ok to send it, or another guess.", guess=guess)
        if self._shows_panel and table.hints and table.hints.next_step:
            return _("Type hint again for more.")
        example = (rules.palette * rules.pegs)[: rules.pegs]
        opening = _("Type a guess, such as {example}, or help.", example=example)
        return "" if table.record.guesses else opening

    def _commands(self, ui: Controls) -> dict[str, _Command]:
        table, mode = self._table, self._table.mode
        keeps = mode.player_gives_marks

        def action(id: str, help: str) -> _Command:
            return _Command(ui.actions[id].run, help)

        return {
            "correct": _Command(self._correct, _("Change a row’s marks"), "ROW MARKS", keeps),
            "secret": _Command(self._tell, _("Find and mend wrong marks"), "CODE", keeps),
            "hint": _Command(
                self._hint,
                _("A little more each time; counts as assisted"),
                is_offered=not mode.computer_guesses,
            ),
            "ok": _Command(self._ok, _("Send the row that is in place"), is_offered=not keeps),
            "reveal": _Command(table.reveal, _("Give up. It counts as a loss")),
            "review": _Command(self._review, _("Measure a finished game against perfect play")),
            "retry": _Command(self._retry, _("Practise from before a row"), "ROW", mode.can_retry),
            "share": _Command(self._share, _("The marks, without spoilers")),
            "new": action("new-game", _("Another game of this kind. This one is kept")),
            "daily": action("daily", _("Today’s code")),
            "choose": action("choose", _("Other ways to play, and other boards")),
            "back": action("back", _("Return to the game before")),
            "history": _Command(self._history, _("Your latest games, or open one"), "[NUMBER]"),
            "stats": action("statistics", _("Statistics")),
            "settings": action("settings", _("The language, and the coach")),
            "help": _Command(partial(self._help, ui), "", is_offered=False),
            "quit": action("quit", _("Leave. The next start resumes here")),
        }

    def _run_command(self, name: str, command: _Command, rest: str) -> None:
        is_needed = command.arguments and not command.arguments.startswith("[")
        if (rest and not command.arguments) or (is_needed and not rest):
            usage = f"{name} {command.arguments}".rstrip()
            raise NotationError(Message("Type it like this: {usage}", usage=usage))
        reply = command.run(rest) if rest else command.run()
        self._reply = reply if isinstance(reply, tuple) else ()

    # Rows

    def _play(self, line: str) -> None:
        table = self._table
        if table.position.is_over:
            raise GameOverError
        if table.mode.player_gives_marks:
            self._keep_turn(line)
            return
        try:
            guess = parse_code(line, table.record.rules)
        except NotationError as error:
            raise NotationError(
                Message("{problem} Type help for the commands.", problem=error.message)
            ) from None
        self._place(guess)
        table.send()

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
            raise IllegalMoveError(
                Message("There is no guess to mark until the conflict is mended.")
            )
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
                Message(
                    "{text} is not marks (1b2w), a guess or a row (GUESS=MARKS). "
                    "Type help for the commands.",
                    text=quoted(line.strip()),
                )
            ) from None

    # Commands

    def _ok(self) -> None:
        if self._table.mode.player_gives_marks:
            raise IllegalMoveError(
                Message("Type the marks of the guess, such as 1b0w, or 0 for none.")
            )
        self._table.send()

    def _correct(self, text: str) -> None:
        row, *marks = text.removeprefix("row ").replace("=", " ").split() or [""]
        self._table.correct_marks(_number(row), parse_marks(" ".join(marks)))

    def _tell(self, text: str) -> _Reply:
        secret = parse_code(text, self._table.record.rules)
        verdict = tuple(check_marks_against(self._table, secret))
        self._table.mend(secret)
        return verdict

    def _hint(self) -> None:
        self._table.hint()
        self._state.panel, self._shows_panel = HintPanel(self._state), True

    def _review(self) -> None:
        if self._table.conflict:
            raise IllegalMoveError(Message("No code fits these rows. Mend them before a review."))
        self._state.panel, self._shows_panel = ReviewPanel(self._state, hides_best=False), True

    def _retry(self, text: str) -> None:
        self._table.retry_from(_number(text))

    def _share(self) -> _Reply:
        return (Text(game_text(self._state), "verbatim"),)

    def _history(self, text: str = "") -> _Reply:
        games = self._table.games
        if text:
            if not (found := games.history(1, _number(text) - 1)):
                raise IllegalMoveError(Message("The history has no game {number}.", number=text))
            self._table.open(found[0])
            return None
        lines = tuple(
            TableLine((Cell(str(number)), *cells(record)))
            for number, record in enumerate(games.history(_HISTORY_LENGTH), 1)
        )
        if not lines:
            return (Text(_("No games yet. Every game that you play is kept here.")),)
        return Table("games", _("History"), (), lines), Text(_("Type history NUMBER to open one."))

    def _help(self, ui: Controls) -> _Reply:
        entries = {"1123": _("Guess. RRYG or red red yellow green do too")}
        if self._table.mode.player_gives_marks:
            entries = {
                "1b2w": _("Mark the guess. BWW and 1,2 do too; 0 for none"),
                "1123": _("Put a guess of your own in its place"),
                "1123=1b2w": _("Do both at once"),
            }
        for name, command in self._commands(ui).items():
            if command.is_offered:
                entries[sentences(name, command.arguments)] = command.help
        lines = tuple(TableLine((Cell(typed), Cell(help))) for typed, help in entries.items())
        return Text(marks_explained()), Table("help", _("Commands"), (), lines)


def _number(text: str) -> int:
    if not (text.isdecimal() and len(text) < 10 and int(text)):
        raise NotationError(Message("{text} is not a number from 1 up.", text=quoted(text)))
    return int(text)
