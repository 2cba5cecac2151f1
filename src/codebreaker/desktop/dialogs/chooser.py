"""The New Game chooser: a way to play on the left, and its few options on the right."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from codebreaker.core.errors import BadInputError, NoAnswerError
from codebreaker.core.game_id import find_id, format_id
from codebreaker.core.rules import Rules
from codebreaker.core.setup import Level, Mode, Strategy
from codebreaker.desktop.dialogs.board_chooser import BoardChooser
from codebreaker.desktop.dialogs.choices import Choices, form
from codebreaker.desktop.dialogs.code_picker import CodePicker
from codebreaker.desktop.dialogs.day_chooser import DayChooser
from codebreaker.desktop.dialogs.dialog import Dialog
from codebreaker.desktop.dialogs.ways import Field, Way, WayCard, ways
from codebreaker.desktop.widgets import (
    STRETCH,
    Changing,
    Note,
    button,
    column,
    identify,
    label,
    row,
)
from codebreaker.desktop.words import kinds
from codebreaker.desktop.words.language import tr
from codebreaker.desktop.words.troubles import error_text
from codebreaker.play.request import Request
from codebreaker.play.starting import check_request

if TYPE_CHECKING:
    from codebreaker.desktop.game_view import GameView


class Chooser(Dialog):
    def __init__(self, view: "GameView") -> None:
        super().__init__(view, tr("Choose a Game"), "chooser")
        self._view, self._table = view, view.table
        self._today = self._table.sources.now().date()
        self._cards = [WayCard(way, view.look) for way in ways()]
        self._title, self._note = label(role="title"), Note()
        self._picker: CodePicker | None = None
        self._secret = Changing()
        self._make_fields()
        self._copy = button(tr("Copy the game ID"), self._copy_id)
        self._start = button(tr("Start"), self._start_game, "primary")
        for widget, identifier in ((self._copy, "copy-id"), (self._start, "start")):
            identify(widget, identifier)
        options = column(self._title, self._form, self._secret, self._note, STRETCH, spacing=12)
        content = row(column(*self._cards, STRETCH, spacing=2), options, spacing=22)
        content.setStretch(1, 1)
        self._title.setMinimumWidth(self.fontMetrics().averageCharWidth() * 52)
        self.fill(content, STRETCH, self.close_button(tr("Cancel")), self._copy, self._start)
        for card in self._cards:
            card.toggled.connect(self._refresh)
        mode = self._table.record.setup.mode
        first = next(card for card in self._cards if card.way.mode is mode)
        first.setChecked(True)
        first.setFocus(Qt.FocusReason.MouseFocusReason)

    def _make_fields(self) -> None:
        record = self._table.record
        self._board = BoardChooser(self, record.setup.rules)
        levels = {level: kinds.level_name(level) for level in Level}
        self._level = Choices("level", levels, record.setup.level or Level.MEDIUM)
        self._strategy = Choices(
            "strategy", kinds.strategy_names(), record.strategy or Strategy.PERFECT
        )
        self._day = DayChooser(self._today, self._view.look.theme)
        self._strict = QCheckBox(tr("Strict: every guess must fit the marks"))
        self._strict.setChecked(record.setup.strict)
        self._game_id = QLineEdit(placeholderText="XXXX-XXXX-XXXX")
        identify(self._strict, "strict")
        identify(self._game_id, "game-id")
        self._fields: dict[Field, QWidget] = {
            Field.BOARD: self._board.named,
            Field.LEVEL: self._level,
            Field.DAY: self._day,
            Field.STRATEGY: self._strategy,
            Field.GAME_ID: self._game_id,
            Field.STRICT: self._strict,
        }
        self._form = form(
            (tr("Board"), self._board.named),
            *self._board.custom_fields,
            (tr("Level"), self._level),
            (tr("Day"), self._day),
            (tr("Strength"), self._strategy),
            (tr("Game ID"), self._game_id),
        )
        self._form.addRow(self._strict)
        for signal in (
            self._board.changed,
            self._level.currentIndexChanged,
            self._game_id.textChanged,
        ):
            signal.connect(self._refresh)

    @property
    def _way(self) -> Way:
        return next((card for card in self._cards if card.isChecked()), self._cards[0]).way

    def _refresh(self) -> None:
        way = self._way
        self._title.setText(way.name)
        for field, widget in self._fields.items():
            self._form.setRowVisible(widget, field in way.fields)
        for _, widget in self._board.custom_fields:
            self._form.setRowVisible(widget, Field.BOARD in way.fields and self._board.is_custom)
        is_for_friend = Field.SECRET in way.fields and way.mode is Mode.STANDARD
        self._copy.setVisible(is_for_friend)
        self._start.setText(tr("Play it here") if is_for_friend else tr("Start"))
        try:
            self._show_picker(self._board.rules() if Field.SECRET in way.fields else None)
            request = self._request()
            setup = (request.game or request.kind()) if request else None
            self._note.tell(kinds.board_size(setup.rules) if setup else "", aloud=False)
        except (BadInputError, NoAnswerError) as error:
            request = None
            self._note.tell(error_text(error), is_problem=True)
        self._start.setEnabled(request is not None)
        self._copy.setEnabled(request is not None)

    def _show_picker(self, rules: Rules | None) -> None:
        def make() -> list[QWidget]:
            self._picker = CodePicker(rules, self._view.look) if rules else None
            if not self._picker:
                return []
            self._picker.changed.connect(self._refresh)
            return [label(tr("The secret")), self._picker]

        self._secret.show_facts(rules, make)
        if self._picker:
            self._picker.follow(self._strict)

    def _request(self) -> Request | None:
        """None while a field is still to be filled in. Raises if no game can answer it."""
        way = self._way
        if Field.GAME_ID in way.fields:
            typed = self._game_id.text()
            request = Request(game=find_id(typed)) if typed.strip() else None
        else:
            secret = self._picker.code if self._picker else None
            request = Request(
                new=Field.DAY not in way.fields,
                rules=self._board.rules(),
                mode=way.mode,
                strict=Field.STRICT in way.fields and self._strict.isChecked(),
                level=self._level.value if Field.LEVEL in way.fields else None,
                daily=self._day.value if Field.DAY in way.fields else None,
                secret=secret,
                strategy=self._strategy.value if Field.STRATEGY in way.fields else None,
            )
            if Field.SECRET in way.fields and not secret:
                request = None
        if request:
            check_request(request, self._today)
        return request

    def _copy_id(self) -> None:
        if (request := self._request()) and request.secret:
            game_id = format_id(
                request.kind().with_secret(request.secret, self._table.sources.random_below)
            )
            QGuiApplication.clipboard().setText(game_id)
            self._note.tell(
                tr("Copied {game_id}. Your friend opens it here, as a game ID.", game_id=game_id)
            )

    def _start_game(self) -> None:
        if request := self._request():
            self.accept()
            self._view.start(request)


make = Chooser
