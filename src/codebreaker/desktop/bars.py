"""The strips above and below the board."""

from typing import TypeAlias

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QAction, QColor, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QToolButton, QWidget

from codebreaker.desktop.actions import Actions
from codebreaker.desktop.look.painting import smooth_painter
from codebreaker.desktop.look.theme import Look
from codebreaker.desktop.widgets import (
    STRETCH,
    button,
    column,
    frame,
    identify,
    label,
    row,
    set_role,
)
from codebreaker.desktop.words.kinds import caption
from codebreaker.desktop.words.language import tr
from codebreaker.desktop.words.status import headline
from codebreaker.desktop.words.troubles import trouble_text
from codebreaker.play.table import Table
from codebreaker.store.trouble import Trouble, TroubleKind

MARGIN = 14

# Lines through points, around the middle of a button.
_Strokes: TypeAlias = list[list[tuple[float, float]]]
_THREE_BARS: _Strokes = [[(-1.5, height), (1.5, height)] for height in (-1, 0, 1)]
_CHEVRON: _Strokes = [[(-0.9, -0.3), (0, 0.6), (0.9, -0.3)]]


class Header(QFrame):
    def __init__(self, actions: Actions, look: Look) -> None:
        super().__init__()
        self.setProperty("role", "header")
        self._actions = actions
        self._title = label(role="title", wrap=False)
        self._title.setContentsMargins(0, 0, 8, 0)
        self._caption = label(role="small")
        identify(self._title, "headline")
        identify(self._caption, "caption")
        self._hint = _action_button(actions.hint, "hint")
        self._share = _action_button(actions.share, "share")
        new_game = _action_button(actions.new_game, "new-game")
        choose = _SignButton(look, actions.choose.text(), "choose", _CHEVRON)
        choose.clicked.connect(actions.choose.trigger)
        self.menu_button = _SignButton(look, tr("Menu"), "menu", _THREE_BARS)
        buttons = row(
            self._title,
            STRETCH,
            self._hint,
            self._share,
            new_game,
            choose,
            self.menu_button,
            spacing=0,
        )
        self.setLayout(layout := column(buttons, self._caption, spacing=0))
        layout.setContentsMargins(MARGIN + 2, 7, MARGIN - 6, 5)

    def refresh(self, table: Table) -> None:
        self._title.setText(headline(table))
        self._caption.setText(caption(table.record))
        self._caption.setVisible(bool(self._caption.text()))
        self._hint.setVisible(self._actions.hint.isEnabled())
        self._share.setVisible(table.record.ended is not None)


def _action_button(action: QAction, identifier: str) -> QToolButton:
    made = QToolButton()
    made.setDefaultAction(action)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    identify(made, identifier)
    return made


class _SignButton(QToolButton):
    """Its sign is drawn, since many fonts lack it."""

    def __init__(self, look: Look, name: str, identifier: str, strokes: _Strokes) -> None:
        super().__init__()
        self._look, self._strokes = look, strokes
        self._unit = self.fontMetrics().height() // 4
        self.setAccessibleName(name)
        self.setToolTip(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFixedWidth(round((strokes[0][-1][0] * 2 + 4) * self._unit))
        identify(self, identifier)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        middle = QPointF(self.width() / 2, self.height() // 2)
        with smooth_painter(self) as painter:
            painter.setPen(QPen(QColor(self._look.theme.muted), 1.8, c=Qt.PenCapStyle.RoundCap))
            for stroke in self._strokes:
                painter.drawPolyline([middle + QPointF(x, y) * self._unit for x, y in stroke])


class Footer(QWidget):
    """The status, and the one button that the moment calls for."""

    def __init__(self, actions: Actions) -> None:
        super().__init__()
        self.status = label(role="muted")
        # Room for two lines, so that a longer message does not move the board.
        self.status.setMinimumHeight(2 * self.fontMetrics().lineSpacing() + 4)
        identify(self.status, "status")
        self._review = button(actions.review.text(), actions.review.trigger, "primary")
        self._back = button(tr("Go back"), actions.back.trigger)
        self._back.setToolTip(actions.back.text())
        self._back.setAccessibleName(actions.back.text())
        identify(self._review, "review")
        identify(self._back, "back")
        self.setLayout(layout := row(self.status, self._review, self._back))
        layout.setStretch(0, 1)
        layout.setContentsMargins(MARGIN + 2, 6, MARGIN, 8)

    def refresh(self, text: str, is_problem: bool, offer_review: bool, offer_back: bool) -> None:
        self.status.setText(text)
        set_role(self.status, "problem" if is_problem else "muted")
        self._review.setVisible(offer_review)
        self._back.setVisible(offer_back and not offer_review)


class TroubleBanner(QWidget):
    """Stays for as long as games are not being saved."""

    def __init__(self) -> None:
        super().__init__()
        self._dismissed: Trouble | None = None
        self._trouble: Trouble | None = None
        self._text = label()
        identify(self._text, "trouble")
        self._dismiss = button(tr("OK"), self._put_away)
        content = row(self._text, self._dismiss, margin=10)
        content.setStretch(0, 1)
        self.setLayout(layout := column(frame("banner", content)))
        layout.setContentsMargins(MARGIN, 4, MARGIN, 4)
        self.hide()

    def refresh(self, trouble: Trouble | None) -> str:
        """Return the text, if it is news."""
        is_news, self._trouble = trouble != self._trouble, trouble
        self.setVisible(trouble not in (None, self._dismissed))
        if not (trouble and is_news):
            return ""
        self._text.setText(trouble_text(trouble))
        self._dismiss.setVisible(trouble.kind is TroubleKind.SET_ASIDE)
        return self._text.text()

    def _put_away(self) -> None:
        self._dismissed = self._trouble
        self.hide()
