"""Before help costs the player's own record or the daily streak, it is said once."""

from collections.abc import Callable
from functools import partial

from codebreaker.session.controls import Controls
from codebreaker.session.screen import Panel, Text
from codebreaker.session.state import State, View
from codebreaker.store.counting import Scope, Standing
from codebreaker.words.hints import cost_of_help
from codebreaker.words.language import _


def with_consent(state: State, assist: Callable[[State], None]) -> None:
    """Asking a second time is consent too."""
    table, record = state.table, state.table.record
    is_free = Scope.of(record).standing is not Standing.OWN or record.ended
    is_streak_at_stake = record.daily == record.started.date()
    is_news = is_streak_at_stake or not table.settings.cost_of_help_told
    if (
        is_free
        or not is_news
        or state.warned_of_help == record.key
        or state.platform.is_for_programs
    ):
        assist(state)
        return
    state.warned_of_help = record.key
    table.settings.cost_of_help_told |= not is_streak_at_stake
    state.panel = CostOfHelp(state, assist, is_streak_at_stake)


class CostOfHelp(View):
    def __init__(self, state: State, assist: Callable[[State], None], of_streak: bool) -> None:
        super().__init__(state)
        self._assist, self._of_streak = assist, of_streak

    @property
    def applies(self) -> bool:
        return not self.table.record.ended

    def make(self, ui: Controls) -> Panel:
        self.news = cost_of_help(self._of_streak)
        buttons = (
            ui.button("help-me", _("Help me anyway"), partial(self._assist, self.state), "primary"),
            ui.button("no-help", _("No, thanks"), self.state.close_panel),
        )
        return Panel("cost-of-help", _("Before you go on"), (Text(self.news),), buttons)
