"""The reasoning techniques that can be drilled."""

from functools import partial

from codebreaker.coach.reasoning.drills import DRILLED
from codebreaker.coach.reasoning.steps import Technique
from codebreaker.play.practice import DrillRound
from codebreaker.session.controls import Controls
from codebreaker.session.screen import Buttons, Panel, Text
from codebreaker.session.state import View
from codebreaker.words.language import _
from codebreaker.words.techniques import technique_name


class DrillList(View):
    def make(self, ui: Controls) -> Panel:
        buttons = tuple(
            ui.button(f"drill-{each}", technique_name(each), partial(self._start, each))
            for each in DRILLED
        )
        about = _("Five quick questions on one way of reasoning. The easiest come first.")
        return Panel("drill-list", _("Drills"), (Text(about, "muted"), Buttons(buttons)))

    def _start(self, technique: Technique) -> None:
        self.state.leave_game(DrillRound(self.table, technique).deal_next)
