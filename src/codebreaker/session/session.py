"""The one way into the game for every front end."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, assert_never

from codebreaker.coach.questions import Question, ReviewGame
from codebreaker.core.errors import GameError, WorkerDiedError
from codebreaker.core.game_id import format_id
from codebreaker.core.version import NAME
from codebreaker.play.sources import Sources
from codebreaker.play.table import Table
from codebreaker.session import actions, board_input, commands, sharing
from codebreaker.session.banner import Banner
from codebreaker.session.board import make_board
from codebreaker.session.commands import Command
from codebreaker.session.controls import Controls, Run, text
from codebreaker.session.dialogs.history import finish_transfer
from codebreaker.session.narration import Narrator
from codebreaker.session.panels.keeper import KeeperPanel
from codebreaker.session.panels.review import ReviewPanel
from codebreaker.session.platform import Kind, Platform
from codebreaker.session.requests import request_in_link, request_of
from codebreaker.session.screen import Announce, Facts, Later, Look, Names, Screen
from codebreaker.session.spots import spot_of
from codebreaker.session.state import NO_LIGHTS, State
from codebreaker.session.status import refusal, standing
from codebreaker.session.transfer import Transfer
from codebreaker.session.typed import TypedLines
from codebreaker.store.folder import data_folder
from codebreaker.store.games import open_games
from codebreaker.words import kinds, status
from codebreaker.words.language import _, first_known, language, speak

__all__ = ["Session", "data_folder"]

# Between the rows of a game that the computer plays by itself.
_WATCHING_MILLISECONDS = 900


class Session:
    """Send it commands, and it calls `show` with each new Screen, the first before it returns.

    The coach's `questions` are answered elsewhere and brought to `receive`. Or, with
    `answers_here`, they are answered on the spot, before the Screen is shown.
    """

    screen: Screen

    def __init__(
        self,
        platform: Platform,
        show: Callable[[Screen], None],
        first: Command | None = None,
        *,
        answers_here: bool = False,
        folder: Path | None = None,
        sources: Sources | None = None,
    ) -> None:
        self._show, self._answers_here = show, answers_here
        self.table = Table(open_games(folder), sources)
        self.settings = self.table.settings
        # Replace this to keep exports and imports off the thread that shows the Screen.
        self.run_transfer: Callable[[Transfer], None] = self._transfer_here
        self._state = state = State(self.table, platform)
        self._banner, self._narrator = Banner(state), Narrator()
        self._typed = TypedLines(state) if platform.kind is Kind.TERMINAL else None
        self._ui = Controls({})
        self._seen = self.table.record
        self._playing_on: commands.PlayOn | None = None
        self._second_tries: set[Question[Any]] = set()
        self._to_review = ""
        self._is_refused = False
        self._speak()
        self.do(first or commands.Refresh())

    def do(self, command: Command) -> None:
        state = self._state
        if not isinstance(command, commands.Refresh | commands.Storage | commands.PlayOn):
            state.notice, self._is_refused = None, False
        has_moved = self.table.sync()
        if self._typed:
            self._typed.begin(has_moved)
        self._attempt(lambda: self._carry_out(command))
        self._settle()

    @property
    def questions(self) -> list[Question[Any]]:
        """All that is wanted now. The answer to one that is no longer here can be dropped."""
        return self.table.pending.questions

    def receive(self, question: Question[Any], outcome: object) -> None:
        """Take an answer, or the exception that was raised in its place."""
        if question not in self.questions:
            return
        if not isinstance(outcome, Exception):
            self._attempt(lambda: self.table.pending.finish(question, outcome))
        elif isinstance(outcome, WorkerDiedError) and question not in self._second_tries:
            self._second_tries.add(question)
        else:
            self.table.pending.drop(question)
            self._state.typed_ahead.clear()
            self._refuse(outcome if isinstance(outcome, GameError) else WorkerDiedError())
        self._settle()

    def answer_here(self, *, wanted_now: bool = False) -> None:
        """Answer the questions in this process, or only those that the Screen is waiting for."""
        while self.questions:
            is_unopened = not isinstance(self._state.panel, ReviewPanel)
            is_review = all(isinstance(question, ReviewGame) for question in self.questions)
            if wanted_now and is_review and is_unopened:
                return
            self._attempt(self.table.pending.answer_here)
            self._settle()

    def close(self) -> None:
        self.table.games.close()

    def _carry_out(self, command: Command) -> None:  # noqa: C901
        state = self._state
        match command:
            case commands.Press(id, at):
                state.pointed_at = spot_of(at)
                self._press(id)
                state.pointed_at = None
            case commands.DoublePress(id):
                if spot := spot_of(id):
                    board_input.double_press(state, spot)
                else:
                    self._press(id)
            case commands.Drag(source, target):
                if spot := spot_of(source):
                    board_input.drag(state, spot, spot_of(target))
            case commands.PointAt(id):
                state.pointed_at = spot_of(id)
            case commands.Digit(digit) if state.dialog:
                state.dialog.type_digit(digit)
            case commands.Digit(digit):
                board_input.type_digit(state, digit)
            case commands.Key(name) if state.dialog:
                state.dialog.press_key(name)
            case commands.Key(name):
                board_input.press_key(state, name)
            case commands.Change(id, value):
                if change := self._ui.changes.get(id):
                    change(value)
            case commands.Line(line):
                assert self._typed
                self._typed.run(line, self._ui)
            case commands.Start():
                state.start(request_of(command))
            case commands.OpenLink(fragment):
                state.start(request_in_link(fragment, self.table.sources.now().date()))
            case commands.PlayOn():
                if command == self._next_computer_row():
                    self.table.send()
                self._playing_on = None
            case commands.FileChosen(path):
                if state.transfer and not state.transfer.path:
                    state.transfer.path = Path(path)
                    self.run_transfer(state.transfer)
            case commands.Shared():
                sharing.hear(state, command)
            case commands.Storage():
                state.storage = command
            case commands.Refresh():
                pass
            case _:
                assert_never(command)

    def _press(self, id: str) -> None:
        state = self._state
        if run := self._ui.presses.get(id):
            run()
        elif id == "close" and state.dialog:
            state.close_dialog()
        elif id == "close":
            state.panel = None
        elif id == "ok":
            board_input.press_key(state, "enter")
        elif spot := spot_of(id):
            board_input.press(state, spot)

    def _attempt(self, command: Run) -> None:
        try:
            command()
        except GameError as error:
            self._refuse(error)

    def _refuse(self, error: GameError) -> None:
        self._state.notice, self._is_refused = refusal(error), True

    def _transfer_here(self, transfer: Transfer) -> None:
        transfer.run(self.table.games, self._settle)

    def _settle(self) -> None:
        """Do all that follows from a change, and show the result."""
        state, table = self._state, self.table
        self._speak()
        finish_transfer(state)
        while True:
            self._follow_game()
            if self._answers_here and self.questions:
                self._attempt(table.pending.answer_here)
            elif state.typed_ahead and not table.is_waiting and not table.record.ended:
                self._attempt(state.typed_ahead.popleft())
            else:
                break
        self._second_tries.intersection_update(self.questions)
        self.screen = self._make_screen()
        self._show(self.screen)

    def _speak(self) -> None:
        platform = self._state.platform
        wanted = () if platform.is_for_programs else (self.settings.language, *platform.languages)
        speak(first_known(wanted))

    def _follow_game(self) -> None:
        state, table = self._state, self.table
        before, record = self._seen, table.record
        self._seen = record
        if record.key != before.key:
            was_under_way = bool(before.guesses or before.given) and not before.ended
            state.just_left_a_game = was_under_way and not record.guesses
            state.panel = state.picked = None
        elif record.guesses or record.ended:
            state.just_left_a_game = False
            if record.ended and not before.ended:
                state.typed_ahead.clear()
                self._to_review = record.key if record.guesses else ""
        # So that it is ready when asked for, and its figure gets into the statistics. The coach
        # must first have said whether a keeper's rows conflict.
        if self._to_review == record.key and record.ended and not self.questions:
            self._to_review = ""
            table.ask_for_review()
        if state.panel and not state.panel.applies:
            state.panel = None
        if state.dialog and not state.dialog.applies:
            state.close_dialog()
        if not state.panel and table.mode.player_gives_marks:
            state.panel = KeeperPanel(state)
        if (play_on := self._next_computer_row()) and play_on != self._playing_on:
            self._playing_on = play_on
            state.effects.append(Later(_WATCHING_MILLISECONDS, play_on))

    def _next_computer_row(self) -> commands.PlayOn | None:
        table, record = self.table, self.table.record
        is_due = table.mode.plays_itself and table.entry.draft.code and not record.ended
        return commands.PlayOn(record.key, len(record.rows)) if is_due else None

    def _make_screen(self) -> Screen:
        """Its effects are handed out once."""
        state, table, settings = self._state, self.table, self.settings
        self._ui = ui = Controls(actions.make_actions(state))
        panel = state.panel.make(ui) if state.panel else None
        dialog = state.dialog.make(ui) if state.dialog else None
        banner = self._banner.make(ui)
        usual = standing(state)
        line = state.notice or usual
        if dialog and state.notice:
            # The dialog covers the status.
            told = text(line.text, "problem" if line.is_problem else "strong", "notice")
            dialog = dialog._replace(blocks=(told, *dialog.blocks), latest=told.id)
        lights = usual.lights | (state.panel.lights if state.panel else NO_LIGHTS) | line.lights
        is_routine = not (state.notice or table.record.ended or line.is_problem)
        views = (self._banner, state.panel, state.dialog)
        if news := self._narrator.news(
            table, "" if is_routine else line.text, *(view.news for view in views if view)
        ):
            state.effects.append(Announce(news))
        effects, state.effects = tuple(state.effects), []
        return Screen(
            headline=status.headline(table),
            caption=kinds.caption(table.record),
            board=make_board(state, lights),
            status=text(line.text, "problem" if line.is_problem else "muted", "status"),
            refused=self._is_refused,
            waiting=table.is_waiting or bool(panel and self.questions),
            tools=actions.tools(state, ui),
            ways=actions.ways(ui),
            offers=actions.offers(state, ui),
            menu=actions.menu(state, ui),
            shortcuts=tuple(each.button for each in ui.actions.values() if each.button.key),
            panel=panel,
            dialog=dialog,
            banner=banner,
            look=Look(settings.theme, settings.labels, settings.animation, language()),
            names=_names(),
            facts=_facts(table),
            typed=self._typed.make(line.text, panel, dialog, banner) if self._typed else None,
            effects=effects,
        )


def _names() -> Names:
    return Names(
        board=_("Board"),
        rows=_("Rows"),
        pegs=_("Pegs"),
        secret=_("The secret"),
        menu=_("Menu"),
        close=_("Close"),
        loading=_("Starting…"),
        all_files=_("All files"),
        in_tray=_("{name} is still here, in the tray. Its menu has Quit.", name=NAME),
    )


def _facts(table: Table) -> Facts:
    record, is_over = table.record, table.position.is_over
    return Facts(
        id=format_id(record.setup),
        rows=tuple((guess, str(marks)) for guess, marks in record.rows),
        status=table.position.status.value,
        secret=table.visible_secret if is_over else None,
        guess=None if is_over else table.entry.draft.code,
        conflict=table.conflict.rows if table.conflict else (),
    )
