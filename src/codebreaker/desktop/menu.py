"""The Screen's actions as a menu, and as keys."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QMenu, QWidget

from codebreaker.desktop.keyboard import shortcut
from codebreaker.session.screen import Button


def fill_menu(
    menu: QMenu, groups: Iterable[Iterable[Button]], press: Callable[[str], None]
) -> None:
    """With new items: to a screen reader Qt ties one to its first menu, and is silent in others."""
    menu.clear()
    for group in groups:
        for button in group:
            # A single & would mark the next letter as a key.
            item = menu.addAction(button.label.replace("&", "&&"))
            item.setShortcut(shortcut(button.key))
            item.setShortcutVisibleInContextMenu(True)
            item.setEnabled(button.enabled)
            item.setCheckable(button.checked is not None)
            item.setChecked(bool(button.checked))
            item.triggered.connect(lambda _=False, action=button.id: press(action))
        menu.addSeparator()


class Shortcuts:
    def __init__(self, window: QWidget, press: Callable[[str], None]) -> None:
        self._window, self._press = window, press
        self._buttons: tuple[Button, ...] = ()
        self._made: dict[str, QShortcut] = {}

    def draw(self, buttons: tuple[Button, ...]) -> None:
        if buttons == self._buttons:
            return
        self._buttons = buttons
        for made in self._made.values():
            made.setEnabled(False)
        for button in buttons:
            if button.id not in self._made:
                self._made[button.id] = made = QShortcut(self._window)
                made.setAutoRepeat(False)
                made.activated.connect(partial(self._press, button.id))
            self._made[button.id].setKey(shortcut(button.key))
            self._made[button.id].setEnabled(button.enabled)
