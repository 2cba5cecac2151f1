"""What happens by itself as the game moves on."""

from codebreaker.coach.questions import FindConflict
from codebreaker.core.record import Record
from codebreaker.play.old_reviews import is_quick
from codebreaker.play.stopwatch import Stopwatch
from codebreaker.session.commands import PlayOn
from codebreaker.session.dialogs.statistics import StatisticsDialog
from codebreaker.session.explaining import follow_new_row
from codebreaker.session.panels.ending import show_ending
from codebreaker.session.panels.keeper import KeeperPanel
from codebreaker.session.panels.practice import round_panel
from codebreaker.session.panels.solve import SolvePanel
from codebreaker.session.platform import Kind
from codebreaker.session.screen import Later
from codebreaker.session.state import NO_LIGHTS, State, View
from codebreaker.store.counting import Scope

# Between the rows of a game that the computer plays by itself.
_WATCHING_MILLISECONDS = 900
# How many old games are reviewed after each new one, which spares a battery.
_OLD_REVIEWS_A_GAME = 25


class Follower:
    def __init__(self, state: State) -> None:
        self._state, self._table = state, state.table
        self._seen = self._table.record
        self._panel: View | None = None
        self._playing_on: PlayOn | None = None
        self._is_review_due = False
        self._old_reviews_until = 0
        self._day = self._table.sources.now().date()
        self.stopwatch = Stopwatch(self._table)
        show_ending(state)
        if not self._table.settings.welcomed and self._table.games.last_finished():
            self._table.settings.welcomed = True

    def follow(self) -> None:
        """Call this after every change."""
        state, table = self._state, self._table
        before, self._seen = self._seen, table.record
        if table.record.key != before.key:
            self._follow_new_game(before)
        elif table.position != before.position:
            self._follow_move(before)
        elif table.record.challenger != before.challenger:
            show_ending(state)
        elif state.panel and state.panel is not self._panel:
            # The player has moved on, and a phone has no room for both.
            state.explained = NO_LIGHTS
        # So that it is ready when asked for, and its figure gets into the statistics. The coach
        # must first have said whether a keeper's rows conflict.
        if self._is_review_due and table.record.ended and not table.pending.is_asking(FindConflict):
            self._is_review_due = False
            table.ask_for_review()
        self._choose_views()
        self._panel = state.panel
        state.old_reviews.work_on(self._scope_to_review())
        self.stopwatch.follow(state.is_in_view and not state.dialog)
        if (today := table.sources.now().date()) != self._day:
            state.is_new_day, self._day = today > self._day and table.record.daily != today, today
        if (play_on := self._next_computer_row()) and play_on != self._playing_on:
            self._playing_on = play_on
            state.effects.append(Later(_WATCHING_MILLISECONDS, play_on))

    def play_on(self, command: PlayOn) -> None:
        self._playing_on = None
        if command == self._next_computer_row():
            self._table.send()

    def _follow_new_game(self, before: Record) -> None:
        state = self._state
        # A position for practice has no secret, and is not there to go back to.
        was_under_way = (
            bool(before.guesses or (before.given and before.secret)) and not before.ended
        )
        state.just_left_a_game = was_under_way and not self._table.record.guesses
        state.picked, state.explained = None, NO_LIGHTS
        state.is_new_day = self._is_review_due = False
        show_ending(state)

    def _follow_move(self, before: Record) -> None:
        state, record = self._state, self._table.record
        state.just_left_a_game, state.explained = False, NO_LIGHTS
        if len(record.rows) > len(before.rows):
            follow_new_row(state)
        if record.ended:
            state.typed_ahead.clear()
            self._is_review_due = record.guesses > 0
            self._old_reviews_until = state.old_reviews.done + _OLD_REVIEWS_A_GAME
            show_ending(state)

    def _scope_to_review(self) -> Scope | None:
        """Old games are reviewed only when the player has nothing to ask of the coach."""
        state, table = self._state, self._table
        if table.pending.questions or state.platform.is_for_programs:
            return None
        if isinstance(state.dialog, StatisticsDialog):
            scope = state.dialog.scope
            # A terminal reviews them between lines, and reads nothing meanwhile.
            return scope if is_quick(scope) or state.platform.kind is not Kind.TERMINAL else None
        if table.review and state.old_reviews.done < self._old_reviews_until:
            scope = Scope.like(table.record.setup)
            return scope if is_quick(scope) else None
        return None

    def _choose_views(self) -> None:
        state, table = self._state, self._table

        def of_this_game(panel: View | None) -> View | None:
            return panel if panel and panel.game_key == table.record.key and panel.applies else None

        state.usual_panel = of_this_game(state.usual_panel)
        state.panel = of_this_game(state.panel) or state.usual_panel
        if not state.panel and table.mode.player_gives_marks:
            state.panel = SolvePanel(state) if table.mode.takes_any_rows else KeeperPanel(state)
        if not state.panel:
            state.panel = state.usual_panel = round_panel(state)
        if state.dialog and not state.dialog.applies:
            state.close_dialog()

    def _next_computer_row(self) -> PlayOn | None:
        table, record = self._table, self._table.record
        is_due = table.mode.plays_itself and table.entry.draft.code and not record.ended
        return PlayOn(record.key, len(record.rows)) if is_due else None
