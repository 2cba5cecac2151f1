"""A drop-down list of typed values."""

from collections.abc import Mapping
from typing import Generic, TypeVar

from PySide6.QtWidgets import QComboBox, QFormLayout, QStyledItemDelegate, QWidget

from codebreaker.desktop.widgets import identify

T = TypeVar("T")


class Choices(QComboBox, Generic[T]):
    def __init__(self, identifier: str, names: Mapping[T, str], chosen: T) -> None:
        super().__init__()
        self._values = list(names)
        identify(self, identifier)
        # The usual delegate ignores the style sheet.
        self.setItemDelegate(QStyledItemDelegate(self))
        self.addItems(list(names.values()))
        self.setCurrentIndex(self._values.index(chosen))

    @property
    def value(self) -> T:
        return self._values[self.currentIndex()]


def form(*fields: tuple[str, QWidget]) -> QFormLayout:
    """Named fields. A screen reader says each name with its field."""
    layout = QFormLayout()
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setHorizontalSpacing(12)
    layout.setVerticalSpacing(8)
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for name, field in fields:
        layout.addRow(name, field)
    return layout
