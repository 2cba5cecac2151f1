"""Puts each Screen together."""

from codebreaker.core.game_id import format_id
from codebreaker.core.version import NAME
from codebreaker.play.table import Table
from codebreaker.session import actions
from codebreaker.session.banner import Banner
from codebreaker.session.board import make_board
from codebreaker.session.controls import Controls, text
from codebreaker.session.narration import Narrator
from codebreaker.session.panels.practice import verdict_for_programs
from codebreaker.session.panels.rival import rival_facts
from codebreaker.session.screen import Announce, Facts, Labels, Look, Names, Screen
from codebreaker.session.state import NO_LIGHTS, Lights, Notice, State
from codebreaker.session.status import standing
from codebreaker.session.typed import TypedLines
from codebreaker.words import kinds, status
from codebreaker.words.language import _, language
from codebreaker.words.pegs import use_pegs


class ScreenMaker:
    def __init__(self, state: State, typed: TypedLines | None) -> None:
        self._state, self._typed = state, typed
        self._banner, self._narrator = Banner(state), Narrator()
        # What the controls of the last Screen do.
        self.ui = Controls({})

    def make(self, is_refused: bool) -> Screen:
        """Its effects are handed out once."""
        state, table, settings = self._state, self._state.table, self._state.table.settings
        use_pegs(pegs := state.pegs)
        # Letters and digits cannot be told by colour or shape.
        labels = Labels.NUMBERS if pegs.has_characters else settings.labels
        self.ui = ui = Controls(actions.make_actions(state))
        panel = state.panel.make(ui) if state.panel else None
        dialog = state.dialog.make(ui) if state.dialog else None
        banner = self._banner.make(ui)
        usual = standing(state)
        line = state.notice or usual
        if dialog and state.notice:
            # The dialog covers the status.
            told = text(line.text, "problem" if line.is_problem else "strong", "notice")
            dialog = dialog._replace(blocks=(told, *dialog.blocks), latest=told.id)
        pointed = state.panel.lights if state.panel else NO_LIGHTS
        lights = usual.lights | pointed | state.explained | line.lights
        self._announce(line, lights)
        effects = tuple(state.effects)
        state.effects.clear()
        headline = status.headline(table)
        screen = Screen(
            headline=NAME if panel and panel.title == headline else headline,
            caption=kinds.caption(table.record),
            board=make_board(state, lights),
            status=text(line.text, "problem" if line.is_problem else "muted", "status"),
            refused=is_refused,
            waiting=table.is_waiting or bool(panel and table.pending.questions),
            tools=actions.tools(state, ui),
            ways=actions.ways(ui),
            offers=actions.offers(state, ui),
            menu=actions.menu(state, ui),
            shortcuts=tuple(each.button for each in ui.actions.values() if each.button.key),
            panel=panel,
            dialog=dialog,
            banner=banner,
            look=Look(settings.theme, labels, settings.animation, language(), pegs.looks),
            names=_names(),
            facts=_facts(table),
            typed=None,
            effects=effects,
        )
        return screen._replace(typed=self._typed.make(screen, line.text)) if self._typed else screen

    def _announce(self, line: Notice, lights: Lights) -> None:
        state = self._state
        is_routine = not (state.notice or state.table.record.ended or line.is_problem)
        views = (view.news for view in (self._banner, state.panel, state.dialog) if view)
        said = "" if is_routine else line.text, *lights.remarks.values(), *views
        if news := self._narrator.news(state.table, *said):
            state.effects.append(Announce(news))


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
        id=format_id(record.setup) if table.mode.is_game else "",
        rows=tuple((guess, str(marks)) for guess, marks in record.rows),
        status=table.position.status.value,
        secret=table.visible_secret if is_over else None,
        guess=None if is_over else table.entry.draft.code,
        conflict=table.conflict.rows if table.conflict else (),
        practice=verdict_for_programs(table),
        rival=rival_facts(table),
    )
