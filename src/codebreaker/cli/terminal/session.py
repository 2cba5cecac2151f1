"""Playing in the terminal: read a line, do it, show the table."""

from contextlib import closing

from codebreaker.cli.compiling import announce_compiling
from codebreaker.cli.output import tell
from codebreaker.cli.terminal.commands import QUIT, Commands
from codebreaker.cli.terminal.views import View, choose_view
from codebreaker.core.errors import BadInputError, IllegalMoveError, NoAnswerError
from codebreaker.core.text import normalise
from codebreaker.play.request import Request
from codebreaker.play.table import Table
from codebreaker.store.games import open_games


def play_in_terminal(request: Request, as_json: bool) -> None:
    with closing(open_games()) as games:
        announce_compiling()
        try:
            table = Table(games)
            # The game in progress may not be the one wanted, so its questions can wait.
            table.errands.drop_all()
            table.start(request)
            _Session(table, choose_view(table, as_json)).run()
        except KeyboardInterrupt:
            tell("")


class _Session:
    def __init__(self, table: Table, view: View) -> None:
        self._table, self._view = table, view
        self._commands = Commands(table, self._settle)

    def run(self) -> None:
        view = self._view
        self._settle()
        view.show(None)
        view.tell_of_trouble()
        for line in view.lines():
            try:
                if normalise(line) in QUIT:
                    view.leave()
                    return
                self._catch_up(line)
                reply = self._commands.run(line)
                self._settle()
            except (BadInputError, NoAnswerError) as error:
                view.refuse(str(error))
            else:
                view.show(reply)
            view.tell_of_trouble()

    def _catch_up(self, line: str) -> None:
        """Take up any move that was made in the window, or in another terminal."""
        if self._table.sync():
            self._settle()
            # A guess is good whatever came before it, but marks were meant for what was shown.
            if self._table.mode.player_gives_marks and line.strip():
                raise IllegalMoveError("This game has moved on elsewhere. Press Enter to see it.")

    def _settle(self) -> None:
        """Answer the coach's questions, and let the computer play on if it needs no marks."""
        table = self._table
        table.errands.answer_here()
        while table.mode.plays_itself and not table.position.is_over:
            self._view.watch()
            table.send()
            table.errands.answer_here()
