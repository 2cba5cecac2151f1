"""Playing in the terminal: read a line, send it, show the Screen."""

import os
from contextlib import closing

from codebreaker.cli.compiling import announce_compiling
from codebreaker.cli.output import tell
from codebreaker.cli.terminal.views import View, choose_view
from codebreaker.session.commands import Command, Line, Shared, Start
from codebreaker.session.platform import Kind, Platform
from codebreaker.session.screen import Ask, Effect, Later, Screen, Share
from codebreaker.session.session import Session


def play_in_terminal(start: Start, as_json: bool) -> bool:
    """Returns whether the game could be started."""
    announce_compiling()
    view = choose_view(as_json)
    try:
        with closing(TerminalGame(view, start, is_for_programs=as_json)) as game:
            if not game.open():
                return False
            for line in view.lines():
                if not game.send(line):
                    break
    except KeyboardInterrupt:
        tell("")
    return True


class TerminalGame:
    def __init__(self, view: View, start: Start, *, is_for_programs: bool = False) -> None:
        self._view = view
        self._effects: list[Effect] = []
        self._has_quit = False
        platform = Platform(Kind.TERMINAL, _languages(), is_for_programs)
        self._session = Session(platform, self._note_effects, start)

    def open(self) -> bool:
        """Show the game, or return False with the reason why there is none."""
        return self._answer()

    def send(self, line: str) -> bool:
        """Returns whether the player stays."""
        self._session.do(Line(line))
        self._answer()
        return not self._has_quit

    def close(self) -> None:
        self._session.close()

    def _note_effects(self, screen: Screen) -> None:
        self._effects += screen.effects

    def _answer(self) -> bool:
        session, view = self._session, self._view
        session.answer_here(wanted_now=True)
        while self._effects:
            if command := self._follow(self._effects.pop(0)):
                session.do(command)
                session.answer_here(wanted_now=True)
        screen = session.screen
        if screen.refused:
            view.refuse(screen)
        elif self._has_quit:
            view.leave(screen)
        else:
            view.show(screen)
        view.warn(screen)
        # The review of a game that has just ended, which must not hold up the ending.
        session.answer_here()
        return not screen.refused

    def _follow(self, effect: Effect) -> Command | None:
        match effect:
            case Later(milliseconds, command):
                self._view.watch(self._session.screen, milliseconds / 1000)
                return command
            case Share():
                # With no clipboard, the text is shown to be copied.
                return Shared("failed")
            case Ask("quit"):
                self._has_quit = True
        return None


def _languages() -> tuple[str, ...]:
    """As gettext finds them."""
    settings = map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    return tuple(next(filter(None, settings), "").split(":"))
