"""Make the README's picture, by playing the real game on a virtual screen."""

import os
import tempfile
import time
from contextlib import closing
from pathlib import Path

from PySide6.QtCore import QRect
from PySide6.QtGui import QGuiApplication, QImage, QPainter

from codebreaker.core.game_id import format_id
from codebreaker.core.rules import ORIGINAL
from codebreaker.core.setup import Setup
from codebreaker.engine import solver
from codebreaker.play.settings import ThemeChoice
from codebreaker.store.games import open_games
from tools.desktop import Desktop, wait_for

PICTURE = Path(__file__).parent.parent / "docs" / "screenshot.png"
GUESSES = ("4683", "7558", "1614", "3217", "1372", "1732")
GAP = 16


def open_game(desktop: Desktop, theme: ThemeChoice, width: int) -> str:
    home = desktop.folder / theme
    with closing(open_games(home)) as games:
        games.set_setting("theme", theme)
        games.set_setting("window_size", f"{width}x740")
    # By its ID, so that it is not shown as practice.
    game_id = format_id(Setup(ORIGINAL, 0).with_secret(GUESSES[-1], lambda _: 0))
    desktop.launch("play", "--game", game_id, env={"CODEBREAKER_HOME": str(home)})
    return desktop.active_window()


def capture_and_quit(desktop: Desktop, window: str) -> QImage:
    time.sleep(3)
    image = QGuiApplication.primaryScreen().grabWindow(int(window)).toImage()
    desktop.press("ctrl+q")
    time.sleep(1)
    return image


def playing(desktop: Desktop, theme: ThemeChoice) -> QImage:
    window = open_game(desktop, theme, 420)
    desktop.play(*GUESSES[:3])
    desktop.press(*GUESSES[3][:2])
    return capture_and_quit(desktop, window)


def reviewing(desktop: Desktop, theme: ThemeChoice) -> QImage:
    window = open_game(desktop, theme, 820)
    desktop.play(*GUESSES)
    desktop.press("r")
    with closing(open_games(desktop.folder / theme)) as games:
        wait_for(lambda: any(record.loss for record in games.history(1)), 120)
    return capture_and_quit(desktop, window)


def side_by_side(images: list[QImage]) -> QImage:
    width = sum(image.width() + GAP for image in images) - GAP
    whole = QImage(width, max(image.height() for image in images), QImage.Format.Format_ARGB32)
    whole.fill(0)
    left = 0
    with QPainter(whole) as painter:
        for image in images:
            painter.drawImage(QRect(left, 0, image.width(), image.height()), image)
            left += image.width() + GAP
    return whole


def main() -> None:
    # Or the review would still be waiting for the one-time compile.
    solver.warm_up()
    with tempfile.TemporaryDirectory() as folder, Desktop(Path(folder), "1920x1080") as desktop:
        os.environ["DISPLAY"] = desktop.env["DISPLAY"]
        application = QGuiApplication(["screenshot", "-platform", "xcb"])
        desktop.xdotool("mousemove", 0, 0)
        scenes = [
            playing(desktop, ThemeChoice.LIGHT),
            reviewing(desktop, ThemeChoice.DARK),
            playing(desktop, ThemeChoice.RISC_OS),
        ]
        side_by_side(scenes).save(str(PICTURE))
        application.shutdown()


if __name__ == "__main__":
    main()
