"""Decides which panel is beside the board. None is, until the player asks or the mode needs it."""

from typing import TYPE_CHECKING

from codebreaker.desktop.board.geometry import Area, Spot
from codebreaker.desktop.controller import Controller
from codebreaker.desktop.look.theme import Look
from codebreaker.desktop.stage import Stage
from codebreaker.desktop.widgets import discard

if TYPE_CHECKING:
    from codebreaker.desktop.panels.panel import Panel


class Side:
    def __init__(self, stage: Stage, controller: Controller, look: Look) -> None:
        self._stage, self._controller, self._look = stage, controller, look
        self._table = controller.table
        self.panel: Panel | None = None
        self.is_reviewing = False
        self._is_hinting = False

    def take_hint(self) -> None:
        # A hint that was put away comes back as it was, and gives away no more.
        was_put_away = not self._is_hinting and self._table.hints and self._table.hints.shown
        self._is_hinting = True
        self._controller.run(None if was_put_away else self._table.hint)

    def toggle_review(self) -> None:
        self.is_reviewing = not self.is_reviewing
        self._controller.run(self._table.ask_for_review if self.is_reviewing else lambda: None)

    def add_mark(self, colour: str) -> None:
        if self.panel:
            self.panel.add_mark(colour)

    def point_at(self, spot: Spot) -> None:
        if self.panel and 0 < spot.row <= len(self._table.record.rows):
            self.panel.point_at(spot.row, spot.area is Area.MARKS)

    def dismiss(self) -> None:
        self.is_reviewing = self._is_hinting = False
        if self.panel:
            self.panel.cancel()
        self._controller.show()
        self._stage.board.focus_cursor()

    def clear(self) -> None:
        """For another game."""
        self.is_reviewing = self._is_hinting = False
        self._replace_panel(None)

    def refresh(self) -> None:
        table = self._table
        self.is_reviewing &= table.record.ended is not None and not table.conflict
        self._is_hinting &= table.record.ended is None
        kind = self._wanted_kind()
        if kind is not (type(self.panel) if self.panel else None):
            self._replace_panel(kind)
        if self.panel:
            self.panel.refresh()
        self._stage.set_panel(self.panel, self.panel.wanted_width if self.panel else 0)

    def _replace_panel(self, kind: "type[Panel] | None") -> None:
        old, self.panel = (
            self.panel,
            kind(self._stage, self._controller, self._look) if kind else None,
        )
        if old:
            if old.isAncestorOf(old.window().focusWidget() or self._stage):
                self._stage.board.focus_cursor()
            discard(old)
        if self.panel:
            self.panel.dismissed.connect(self.dismiss)
            self.panel.show()

    def _wanted_kind(self) -> "type[Panel] | None":
        if self.is_reviewing:
            from codebreaker.desktop.panels.review import ReviewPanel

            return ReviewPanel
        if self._is_hinting:
            from codebreaker.desktop.panels.hint import HintPanel

            return HintPanel
        if self._table.mode.player_gives_marks:
            from codebreaker.desktop.panels.keeper import KeeperPanel

            return KeeperPanel
        return None
