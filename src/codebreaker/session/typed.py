"""A game of typed lines: what each line does, and what to tell the player to type."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple, TypeAlias

from codebreaker.core.errors import (
    IllegalMoveError,
    NotationError,
    quoted,
)
from codebreaker.core.game_id import format_id
from codebreaker.core.marks import Marks
from codebreaker.core.message import Message
from codebreaker.core.text import normalise
from codebreaker.notation.codes import parse_code, peg_words
from codebreaker.notation.marks import parse_marks
from codebreaker.session.controls import Controls, text
from codebreaker.session.dialogs.history import cells
from codebreaker.session.dialogs.reveal import check_marks_against
from codebreaker.session.explaining import explain_guess, explain_marks, explain_played_row
from codebreaker.session.panels.assistance import CostOfHelp
from codebreaker.session.panels.guide import start_guide
from codebreaker.session.panels.hints import HintPanel, next_hint
from codebreaker.session.panels.notes import NotesPanel
from codebreaker.session.panels.review import open_review
from codebreaker.session.screen import (
    Block,
    Buttons,
    Cell,
    Field,
    Grid,
    Panel,
    Screen,
    Table,
    TableLine,
    Text,
    Typed,
)
from codebreaker.session.sharing import game_challenge, game_text
from codebreaker.session.state import NO_LIGHTS, State
from codebreaker.session.typed_controls import Control, controls_in, usage_error, use
from codebreaker.session.typed_rows import play_line, typed_code
from codebreaker.words import typed as words
from codebreaker.words.kinds import caption
from codebreaker.words.language import _, sentences
from codebreaker.words.pegs import colour_name, labels, marks_text
from codebreaker.words.status import headline, row_count

# What a command has to say. With none, the answer is whatever it opened.
_Reply: TypeAlias = tuple[Block, ...] | None

_OTHER_NAMES = {"?": "help", "exit": "quit", "q": "quit", "statistics": "stats", "choose": "today"}
_HISTORY_LENGTH = 15


class _Command(NamedTuple):
    run: Callable[..., object]
    help: str
    # The words that follow the name. Those in brackets may be left out.
    arguments: str = ""
    is_offered: bool = True


class TypedLines:
    def __init__(self, state: State) -> None:
        self._state, self._table = state, state.table
        self._reply: tuple[Block, ...] = ()
        self._shows_panel = self._shows_remarks = self._has_moved = False
        # The blocks last shown. Their controls can be used by name.
        self._in_sight: tuple[Block, ...] = ()
        self._warning = self._challenge = ""

    def begin(self, has_moved: bool) -> None:
        """Before each command, with whether another process has changed the position."""
        self._reply, self._challenge, self._has_moved = (), "", has_moved
        self._shows_panel = self._shows_remarks = False

    def run(self, line: str, ui: Controls) -> None:
        state = self._state
        name, _space, rest = normalise(line).partition(" ")
        name = _OTHER_NAMES.get(name, name)
        # A guess is good whatever came before it, but marks were meant for what was shown.
        if self._has_moved and self._table.mode.player_gives_marks and name not in ("", "quit"):
            raise IllegalMoveError(
                Message("This game has moved on elsewhere. Press Enter to see it.")
            )
        controls = {control.id: control for control in controls_in(self._in_sight)}
        commands = self._commands(ui)
        if not (state.dialog or name in controls or name in commands):
            controls |= self._return_to_usual_panel(ui)
        wants_code = any(isinstance(block, Grid) for block in self._in_sight)
        if command := commands.get(name):
            state.close_dialog()
            self._run_command(name, command, rest)
        elif name in controls:
            is_field = isinstance(controls[name], Field)
            use(controls[name], line.strip().partition(" ")[2].strip() if is_field else rest, ui)
            self._shows_panel = True
        elif state.dialog and wants_code and name:
            for digit in parse_code(line, None, state.pegs):
                state.dialog.type_digit(digit)
        else:
            if name:
                play_line(state, line)
            state.close_dialog()

    def _return_to_usual_panel(self, ui: Controls) -> dict[str, Control]:
        """A terminal has no cross to close a hint with, and the guide may be waiting under it."""
        state = self._state
        if not state.usual_panel or state.panel is state.usual_panel:
            return {}
        state.panel = state.usual_panel
        panel = state.usual_panel.make(ui)
        return {each.id: each for each in controls_in((*panel.blocks, Buttons(panel.buttons)))}

    def make(self, screen: Screen, status: str) -> Typed:
        table, record = self._table, self._table.record
        dialog, banner = screen.dialog, screen.banner
        remarks = tuple(row.remark for row in screen.board.rows if row.remark)
        reply = self._answer(screen.panel, dialog)
        situation = (*remarks, *self._situation(status, screen.panel))
        if self._shows_remarks:
            reply, situation = situation, ()
        self._in_sight = reply if dialog else reply + situation
        if dialog:
            advice = _("Type a line from above, or Enter to go back.")
        else:
            after_hint = self._shows_panel and isinstance(self._state.panel, HintPanel)
            advice = words.what_to_type(table, after_hint=after_hint, after_reply=bool(reply))
        if banner:
            self._warning = sentences(*(b.text for b in banner.blocks if isinstance(b, Text)))
        elif self._warning:
            self._warning = _("Saving again, and nothing was lost.")
        pegs, notice = record.rules.pegs, self._state.notice
        reasons = notice.lights.remarks.values() if notice else ()
        return Typed(
            reply=reply,
            refusal=sentences(screen.status.text, *(text(reason).text for reason in reasons)),
            situation=situation,
            advice=(Text(advice, "muted"),) if advice else (),
            prompt="> " if record.ended or table.conflict or dialog else f"{row_count(record)}> ",
            warning=self._warning,
            heading=words.heading(record) if table.mode.is_game else caption(record),
            challenge=self._challenge,
            colour_names=tuple(map(colour_name, record.rules.palette)),
            colours=words.colours_line(record.rules.palette),
            marks=tuple(marks_text(row.marks) for row in record.rows),
            lines=tuple(words.row_line(*each) for each in enumerate(record.rows, 1)),
            longest_marks=marks_text(Marks(pegs, 2)),
        )

    def _answer(self, panel: Panel | None, dialog: Panel | None) -> tuple[Block, ...]:
        if dialog:
            return Text(dialog.title, "heading"), *dialog.blocks, Buttons(dialog.buttons)
        if panel and panel.closable and self._shows_panel and not self._reply:
            # The line `hint` does the work of its button.
            buttons = tuple(each for each in panel.buttons if each.id != "next-hint")
            return (*(_latest(panel) or panel.blocks), *[Buttons(buttons)] * bool(buttons))
        return self._reply

    def _situation(self, status: str, panel: Panel | None) -> Iterator[Block]:
        table = self._table
        if panel and not table.mode.is_game:
            yield from (Text(panel.title, "heading"), *panel.blocks, Buttons(panel.buttons))
            return
        if table.conflict and panel:
            yield from _latest(panel)
        elif table.record.ended:
            yield Text(headline(table), "strong")
            yield text(status)
        else:
            # The prompt counts the rows.
            news = status.removeprefix(row_count(table.record)).lstrip(" ·")
            yield from map(text, filter(None, (words.late_warning(table), news)))
        if panel and self._state.panel is self._state.usual_panel and not self._shows_panel:
            yield from panel.blocks

    def _commands(self, ui: Controls) -> dict[str, _Command]:
        table, mode = self._table, self._table.mode
        keeps, guesses = mode.player_gives_marks, not mode.computer_guesses

        def action(id: str, help: str) -> _Command:
            return _Command(ui.actions[id].run, help)

        return {
            "correct": _Command(self._correct, _("Change a row’s marks"), "ROW MARKS", keeps),
            "secret": _Command(self._tell, _("Find and mend wrong marks"), "CODE", keeps),
            "hint": _Command(
                self._hint,
                _("A little more each time; counts as assisted"),
                is_offered=guesses,
            ),
            "notes": _Command(
                self._notes, _("Show notes, or change one"), "[HOLE COLOUR]", guesses
            ),
            "marks": _Command(self._marks, _("What a row’s marks mean"), "[ROW]", guesses),
            "why": _Command(self._why, _("Could this be the secret?"), "ROW|CODE", guesses),
            "guide": _Command(self._guide, _("A guided game that teaches the rules")),
            "ok": _Command(self._ok, _("Send the row that is in place"), is_offered=not keeps),
            "reveal": _Command(table.reveal, _("Give up. It counts as a loss")),
            "review": _Command(self._review, _("Measure a finished game against perfect play")),
            "retry": _Command(self._retry, _("Practise from before a row"), "ROW", mode.can_retry),
            "share": _Command(self._share, _("The marks, without spoilers")),
            "new": action("new-game", _("Another game of this kind. This one is kept")),
            "daily": action("daily", _("Today’s code")),
            "today": action("today", _("Daily games, practice and other ways to play")),
            "practice": _Command(self._state.practise, _("Five positions, from your costly rows")),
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
            raise usage_error(name, command.arguments)
        reply = command.run(rest) if rest else command.run()
        self._reply = reply if isinstance(reply, tuple) else ()

    # Commands

    def _ok(self) -> None:
        if self._table.mode.player_gives_marks:
            raise IllegalMoveError(
                Message("Type the marks of the guess, such as 1b0w, or 0 for none.")
            )
        self._state.send()

    def _correct(self, typed: str) -> None:
        row, *marks = typed.removeprefix("row ").replace("=", " ").split() or [""]
        self._table.correct_marks(_number(row), parse_marks(" ".join(marks)))

    def _tell(self, typed: str) -> _Reply:
        secret = typed_code(self._state, typed)
        verdict = tuple(check_marks_against(self._table, secret))
        self._table.mend(secret)
        return verdict

    def _hint(self) -> None:
        next_hint(self._state)
        self._shows_panel = True

    def _notes(self, typed: str = "") -> None:
        self._table.check_can_hint()
        if typed:
            rules, (hole, _space, colour) = self._table.record.rules, typed.partition(" ")
            names, letters = peg_words(self._state.pegs)
            colour = (letters | names).get(colour, "")
            if _number(hole) > rules.pegs or colour not in tuple(rules.palette):
                signs = labels(rules.palette)
                raise usage_error("notes", f"1-{rules.pegs} {signs[0]}-{signs[-1]}")
            self._table.entry.cycle_note((int(hole), colour))
        self._state.panel, self._shows_panel = NotesPanel(self._state), True

    def _marks(self, typed: str = "") -> None:
        self._state.explained, self._shows_remarks = NO_LIGHTS, True
        explain_marks(self._state, _number(typed) if typed else len(self._table.record.rows) or 1)

    def _why(self, typed: str) -> None:
        rules = self._table.record.rules
        if typed.isdecimal() and len(typed) < max(rules.pegs, 2):
            explain_played_row(self._state, _number(typed))
        else:
            explain_guess(self._state, typed_code(self._state, typed))
        self._shows_panel = isinstance(self._state.panel, CostOfHelp)
        self._shows_remarks = not self._shows_panel

    def _guide(self) -> None:
        start_guide(self._state)
        self._shows_panel = True

    def _review(self) -> None:
        if self._table.conflict:
            raise IllegalMoveError(Message("No code fits these rows. Mend them before a review."))
        open_review(self._state)
        self._shows_panel = True

    def _retry(self, typed: str) -> None:
        self._table.retry_from(_number(typed))

    def _share(self) -> _Reply:
        self._table.require_game()
        self._challenge = game_challenge(self._state) or format_id(self._table.record.setup)
        return (Text(game_text(self._state), "verbatim"),)

    def _history(self, typed: str = "") -> _Reply:
        games = self._table.games
        if typed:
            if not (found := games.history(1, _number(typed) - 1)):
                raise IllegalMoveError(Message("The history has no game {number}.", number=typed))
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
        return (Table("help", _("Commands"), (), lines),)


def _latest(panel: Panel) -> tuple[Block, ...]:
    return tuple(b for b in panel.blocks if panel.latest and getattr(b, "id", "") == panel.latest)


def _number(typed: str) -> int:
    if not (typed.isdecimal() and len(typed) < 10 and int(typed)):
        raise NotationError(Message("{text} is not a number from 1 up.", text=quoted(typed)))
    return int(typed)
