"""Blocks, one below another. The view of each kind is loaded when it is first drawn."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from PySide6.QtWidgets import QFrame

from codebreaker.desktop.widgets import Children, Context, column, describe, identify
from codebreaker.session import screen
from codebreaker.session.screen import Block, Card, Choice, Field, Text

_SPACING = 8
# In lines of text. A longer label wraps.
_WIDEST_LABEL = 8


class StackView(QFrame):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._blocks: tuple[Block, ...] = ()
        # Each has a `draw` that takes its kind of block.
        self._views = Children[Any](self)
        self._column = column(spacing=_SPACING)
        self.setLayout(self._column)

    def draw_blocks(self, blocks: tuple[Block, ...]) -> None:
        drawn = dict(zip(self._views.widgets, self._blocks, strict=True))
        self._blocks, kinds = blocks, [*map(_view_for, blocks)]
        keys = ((kind, getattr(block, "id", "")) for kind, block in zip(kinds, blocks, strict=True))

        def make(place: int) -> Any:
            view = kinds[place](self._context)
            view.draw(blocks[place])
            drawn[view] = blocks[place]
            return view

        if self._views.match(keys, make):
            # Not takeAt, whose items live on and leave the new ones with a stale height.
            for view in drawn:
                self._column.removeWidget(view)
            for view in self._views.widgets:
                self._column.addWidget(view)
        for place, (view, block) in enumerate(zip(self._views.widgets, blocks, strict=True)):
            # A field is drawn even if its block is as before: a change may have been refused.
            if block != drawn[view] or isinstance(block, Card | Choice | Field):
                view.draw(block)
            if isinstance(block, Text):
                view.setVisible(bool(block.text) or block.role == "lead")
                view.setContentsMargins(
                    0, _SPACING if place and block.role == "heading" else 0, 0, 0
                )
        self._line_up_labels()

    def _line_up_labels(self) -> None:
        labels = [view.label for view in self._views.widgets if hasattr(view, "label")]
        metrics, texts = self.fontMetrics(), [each.text() for each in labels]
        widest = max(map(metrics.horizontalAdvance, texts), default=0)
        word = max(map(metrics.horizontalAdvance, " ".join(texts).split()), default=0)
        for each in labels:
            each.setFixedWidth(max(word, min(widest, _WIDEST_LABEL * metrics.height())) + 1)


class CardView(StackView):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.setProperty("role", "card")
        self._column.setContentsMargins(12, 12, 12, 12)

    def draw(self, card: Card) -> None:
        identify(self, card.id)
        describe(self, " ".join(block.text for block in card.blocks if isinstance(block, Text)))
        self.draw_blocks(card.blocks)


_VIEWS: dict[object, str] = {
    screen.Text: "text.TextView",
    screen.Pictures: "pegs.PicturesView",
    screen.Buttons: "buttons.ButtonsView",
    screen.Choice: "fields.ChoiceView",
    screen.Switch: "fields.SwitchView",
    screen.Grid: "pegs.GridView",
    screen.Calendar: "calendar.CalendarView",
    screen.Table: "table.TableView",
    screen.Chart: "chart.ChartView",
    screen.Figures: "text.FiguresView",
    screen.Progress: "text.ProgressView",
    screen.Card: "stack.CardView",
    screen.Offer: "doors.OfferView",
    screen.Doors: "doors.DoorsView",
    screen.Path: "doors.PathView",
    "inline": "fields.InlineChoiceView",
    "text": "fields.TextFieldView",
    "lines": "fields.LinesFieldView",
    "number": "fields.NumberFieldView",
    "date": "fields.DateFieldView",
}


def _view_for(block: Block) -> Callable[[Context], Any]:
    kind: object = block.type if isinstance(block, Field) else type(block)
    if isinstance(block, Choice) and block.inline:
        kind = "inline"
    module, name = _VIEWS[kind].split(".")
    view: Callable[[Context], Any] = getattr(import_module(f"{__package__}.{module}"), name)
    return view
