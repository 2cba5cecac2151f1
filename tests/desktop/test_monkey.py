"""Random clicks and keys raise no exception and no Qt warning, and break no stored game."""

import random
from datetime import datetime

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QComboBox, QFileDialog

from codebreaker.play.sources import Sources

SEEDS = range(3)
STEPS = 1000

KEYS = [
    *"1234567890" * 5,
    *["Return"] * 12,
    *"Left Right Up Down PgUp PgDown Tab Tab Shift+Tab Space Space Backspace Del Esc Esc".split(),
    *"H H R R K X B B W W F1 Ctrl+3 Ctrl+Z Ctrl+D Ctrl+C Ctrl+V Ctrl+Backspace".split(),
]
RARE_KEYS = [f"Ctrl+{key}" for key in "N Shift+N Shift+N Shift+N Shift+R T B I H K ,".split()]
BUTTONS = [Qt.MouseButton.LeftButton] * 12 + [
    Qt.MouseButton.MiddleButton,
    Qt.MouseButton.RightButton,
]


def random_point(front, dice):
    widgets = front.findChildren(QAbstractButton) + front.findChildren(QComboBox)
    if (shown := [widget for widget in widgets if widget.isVisible()]) and dice.random() < 0.7:
        widget = dice.choice(shown)
        if front.rect().contains(point := widget.mapTo(front, widget.rect().center()), proper=True):
            return point
    return QPoint(dice.randrange(1, front.width()), dice.randrange(1, front.height()))


def act(player, dice):
    front, chance = player.front, dice.random()
    handle, plain = front.windowHandle(), Qt.KeyboardModifier.NoModifier
    if isinstance(front, QFileDialog):
        # The monkey is not let loose on the disk.
        front.reject()
    elif chance < 0.02:
        player.press(dice.choice(RARE_KEYS))
    elif chance < 0.6:
        player.press(dice.choice(KEYS))
    elif chance < 0.9:
        QTest.mouseClick(handle, dice.choice(BUTTONS), plain, random_point(front, dice))
    elif chance < 0.99 and front is player.window:
        start, end = random_point(front, dice), random_point(front, dice)
        QTest.mousePress(handle, BUTTONS[0], plain, start)
        QTest.mouseMove(handle, end)
        if dice.random() < 0.2:
            player.press(dice.choice([*"123", "Return", "Ctrl+B"]))
        QTest.mouseRelease(handle, BUTTONS[0], plain, random_point(front, dice))
    else:
        player.window.resize(dice.randrange(200, 800), dice.randrange(200, 800))
    player.settle()


@pytest.mark.parametrize("seed", SEEDS)
def test_monkey(open_window, coach, seed):
    dice = random.Random(seed)
    now = datetime.fromisoformat("2026-06-01T12:00+00:00")
    player = open_window(Sources(lambda: now, dice.randrange), {"animation": True})
    for _ in range(STEPS):
        coach.is_holding_back = dice.random() < 0.3
        act(player, dice)
        if not coach.is_holding_back:
            coach.answer_all()
    stored = player.window.session.games.history(limit=10_000)
    assert sum(record.guesses for record in stored) > 3
    assert player.window.session.games.trouble is None
