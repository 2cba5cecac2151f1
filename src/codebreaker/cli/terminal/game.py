"""Playing in the terminal: read a line, send it, show the Screen."""

import os
from contextlib import closing

from codebreaker.cli.compiling import announce_compiling
from codebreaker.cli.lines import Interpreter
from codebreaker.cli.output import tell
from codebreaker.cli.terminal.printers import Printer, choose_printer
from codebreaker.session.commands import Start
from codebreaker.session.platform import Platform
from codebreaker.session.screen import Ask, Effect, Later, Screen
from codebreaker.session.session import Session

TERMINAL = Platform(takes_lines=True)
# Few enough that a typist does not notice.
_QUESTIONS_A_LINE = 6


def play_in_terminal(start: Start, as_json: bool) -> bool:
    """Returns whether the game could be started."""
    announce_compiling()
    printer = choose_printer(as_json)
    try:
        with closing(TerminalGame(printer, start, is_for_programs=as_json)) as game:
            if not game.open():
                return False
            for line in printer.lines():
                if not game.send(line):
                    break
    except KeyboardInterrupt:
        tell("")
    return True


class TerminalGame:
    def __init__(self, printer: Printer, start: Start, *, is_for_programs: bool = False) -> None:
        self._printer = printer
        self._effects: list[Effect] = []
        self._has_quit = False
        platform = TERMINAL._replace(languages=_languages(), is_for_programs=is_for_programs)
        self._session = Session(platform, self._note_effects, start)
        self._interpreter = Interpreter(self._session)

    def open(self) -> bool:
        """Show the game, or return False with the reason why there is none."""
        return self._answer()

    def send(self, line: str) -> bool:
        """Returns whether the player stays."""
        self._interpreter.take(line)
        self._answer()
        return not self._has_quit

    def close(self) -> None:
        self._session.close()

    def _note_effects(self, screen: Screen) -> None:
        self._effects += screen.effects

    def _answer(self) -> bool:
        session, printer = self._session, self._printer
        while session.awaited or self._effects:
            if session.awaited:
                session.answer_here(session.questions[0])
            else:
                self._follow(self._effects.pop(0))
        response = self._interpreter.response()
        if response.refusal:
            printer.refuse(response)
        elif self._has_quit:
            printer.leave(session.screen, response)
        else:
            printer.show(session.screen, response)
        printer.warn(response)
        # Reviews for the statistics, which must not hold up the ending.
        for _question in range(_QUESTIONS_A_LINE):
            if session.questions:
                session.answer_here(session.questions[0])
        return not response.refusal

    def _follow(self, effect: Effect) -> None:
        match effect:
            case Later(milliseconds, command):
                response = self._interpreter.response()
                self._printer.watch(self._session.screen, response, milliseconds / 1000)
                self._session.do(command)
            case Ask("quit"):
                self._has_quit = True


def _languages() -> tuple[str, ...]:
    """As gettext finds them."""
    settings = map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    return tuple(next(filter(None, settings), "").split(":"))
