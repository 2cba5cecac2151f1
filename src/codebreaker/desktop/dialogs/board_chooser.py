"""The fields that choose a board: a named one, or any other."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QCheckBox, QSpinBox, QWidget

from codebreaker.core.rules import ATTEMPTS, COLOURS, NAMED_RULES, PEGS, Rules
from codebreaker.desktop.dialogs.choices import Choices
from codebreaker.desktop.widgets import identify
from codebreaker.desktop.words.kinds import board_name
from codebreaker.desktop.words.language import tr


class BoardChooser(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, rules: Rules) -> None:
        super().__init__(parent)
        names: dict[Rules | None, str] = {
            each: f"{board_name(each)}  ({each.pegs} × {each.colours})"
            for each in NAMED_RULES.values()
        }
        names[None] = tr("Custom")
        self.named = Choices("board", names, rules if rules.name else None)
        self.named.currentIndexChanged.connect(self.changed)
        self._pegs = self._number("pegs", PEGS, rules.pegs)
        self._colours = self._number("colours", COLOURS, rules.colours)
        self._attempts = self._number("attempts", ATTEMPTS, rules.attempts)
        self._repeats = QCheckBox(tr("A colour may repeat"))
        self._repeats.setChecked(rules.repeats)
        self._repeats.toggled.connect(self.changed)
        identify(self._repeats, "repeats")
        self.custom_fields: list[tuple[str, QWidget]] = [
            (tr("Pegs"), self._pegs),
            (tr("Colours"), self._colours),
            (tr("Attempts"), self._attempts),
            ("", self._repeats),
        ]

    def _number(self, identifier: str, allowed: range, value: int) -> QSpinBox:
        box = QSpinBox(minimum=allowed[0], maximum=allowed[-1], value=value)
        box.valueChanged.connect(self.changed)
        identify(box, identifier)
        return box

    @property
    def is_custom(self) -> bool:
        return self.named.value is None

    def rules(self) -> Rules:
        """Raises if they are impossible."""
        sizes = self._pegs.value(), self._colours.value(), self._attempts.value()
        return self.named.value or Rules(*sizes, self._repeats.isChecked())
