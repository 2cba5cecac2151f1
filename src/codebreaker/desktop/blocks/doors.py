"""The ways in: an offer with its button, large doors, and the stages of a path."""

from PySide6.QtCore import QMargins, QPointF, QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from codebreaker.desktop.blocks.buttons import ButtonView
from codebreaker.desktop.look import painting
from codebreaker.desktop.look.signs import paint_disc, paint_sign
from codebreaker.desktop.look.theme import ink
from codebreaker.desktop.widgets import Children, Context, Flow, column, label, row
from codebreaker.session.screen import Button, Doors, Offer, Path, Stage

_ICON_GROUNDS = {"play": "#2058D4", "learn": "#0B8552", "match": "#CC5209", "solver": "#6B3FA0"}
_STARS = 3


class OfferView(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._title, self._detail = label(role="title"), label(role="small")
        self._button = ButtonView(context)
        self._button.setMinimumWidth(6 * self.fontMetrics().height())
        self.setLayout(layout := row(column(self._title, self._detail, spacing=0), self._button))
        layout.setStretch(0, 1)
        self._button.raise_()

    def draw(self, offer: Offer) -> None:
        self._title.setText(offer.title)
        self._detail.setText(offer.detail)
        self._detail.setVisible(bool(offer.detail))
        self._button.draw(offer.button)


class DoorsView(Flow):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._doors = context, Children[_DoorView](self)

    def draw(self, block: Doors) -> None:
        self._doors.match((door.id for door in block.buttons), lambda _: _DoorView(self._context))
        for view, door in zip(self._doors.widgets, block.buttons, strict=True):
            view.draw(door)
        self.arrange(self._doors.widgets)

    def widths(self, room: int) -> list[int]:
        doors = len(self._doors.widgets)
        return [(room - self.spacing) // 2] * (doors - doors % 2) + [room] * (doors % 2)

    def sizeHint(self) -> QSize:
        width = 26 * self.fontMetrics().height()
        return QSize(width, self.heightForWidth(width))


class _DoorView(ButtonView):
    is_card = True

    @property
    def _icon(self) -> int:
        return round(self.fontMetrics().height() * 2.3)

    @property
    def padding(self) -> QMargins:
        return QMargins(12, self._icon + 20, 10, 12)

    def text_top(self, height: int) -> int:
        return self.padding.top()

    def paint_ornament(self, painter: QPainter) -> None:
        box, icon = QRectF(12, 12, self._icon, self._icon), self.button.icon
        painting.paint_box(painter, self.look.theme, box, 10, _ICON_GROUNDS.get(icon))
        paint_sign(painter, box.center(), self._icon * 0.23, icon, "#FFFFFF")


class PathView(Flow):
    def __init__(self, context: Context) -> None:
        super().__init__(spacing=2)
        self._context, self._stages = context, Children[_StageView](self)

    def draw(self, path: Path) -> None:
        self._stages.match((stage.id for stage in path.stages), lambda _: _StageView(self._context))
        for place, view in enumerate(self._stages.widgets):
            view.draw_stage(place + 1, path.stages[place])
        self.arrange(self._stages.widgets, one_a_line=True)


class _StageView(ButtonView):
    is_card = True

    def draw_stage(self, number: int, stage: Stage) -> None:
        self._number, self._stage = number, stage
        button = Button(stage.id, stage.title, detail=stage.detail, name=stage.name)
        self.draw(button._replace(role="primary") if stage.state == "current" else button)
        self.update()

    @property
    def padding(self) -> QMargins:
        line = self.fontMetrics().height()
        return QMargins(2 * line + 22, 9, 12 + _STARS * line * (self._stage.state == "done"), 9)

    def colours(self) -> tuple[str | None, str | None, str]:
        ground, edge, words = super().colours()
        return ground if edge or ground != self.look.theme.card else None, edge, words

    def paint_ornament(self, painter: QPainter) -> None:
        theme, line, state = self.look.theme, self.fontMetrics().height(), self._stage.state
        centre = QPointF(10 + line, self.height() / 2)
        ground = {"done": theme.good, "current": ink(theme), "to-come": theme.tray}[state]
        paint_disc(painter, theme, centre, line, ground)
        sign = "tick" if state == "done" else str(self._number)
        colour = theme.text if state == "to-come" else theme.card
        paint_sign(painter, centre, line * 0.38, sign, colour)
        for star in range(_STARS * (state == "done")):
            centre.setX(self.width() - 10 - (_STARS - star - 0.5) * line)
            is_won = star < self._stage.stars
            colour = theme.caution if is_won else theme.pin_hole
            paint_sign(painter, centre, line * (0.42 if is_won else 0.26), "star", colour)
