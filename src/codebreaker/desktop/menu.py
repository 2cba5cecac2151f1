"""The menu. As in 1992, it opens anywhere over the window and starts Info, Reveal, New Game."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from codebreaker.desktop.actions import Actions
from codebreaker.desktop.board.geometry import Spot


def open_menu(parent: QWidget, actions: Actions, where: QPoint, spot: Spot | None) -> QMenu:
    menu = QMenu(parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    actions.pointed_at = spot
    for group in (
        [actions.info, actions.reveal, actions.new_game],
        actions.for_piece(),
        [actions.choose, actions.daily, actions.back],
        [each for each in (actions.hint, actions.review, actions.share) if each.isEnabled()],
        [actions.statistics, actions.history, actions.settings],
        [actions.how_to_play, actions.shortcuts, actions.quit],
    ):
        for action in group:
            _add_item(menu, action)
        menu.addSeparator()
    # The chosen action runs after the menu hides, and before it is deleted.
    menu.destroyed.connect(lambda: setattr(actions, "pointed_at", None))
    menu.popup(where)
    return menu


def _add_item(menu: QMenu, action: QAction) -> None:
    # A copy: to a screen reader, Qt ties an action to its first menu, and is silent in later ones.
    item = menu.addAction(action.text())
    item.setShortcut(action.shortcut())
    item.setShortcutVisibleInContextMenu(True)
    item.setEnabled(action.isEnabled())
    item.setCheckable(action.isCheckable())
    item.setChecked(action.isChecked())
    item.triggered.connect(action.trigger)
