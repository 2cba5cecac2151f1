"""Make the README's picture, by playing the real game on a virtual screen and in Chromium."""

import os
import tempfile
import time
from contextlib import closing
from pathlib import Path
from threading import Thread

from playwright.sync_api import sync_playwright
from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QGuiApplication, QImage, QPainter

from codebreaker.core.game_id import format_id
from codebreaker.core.rules import ORIGINAL
from codebreaker.core.setup import Setup
from codebreaker.desktop.look.painting import smooth_painter
from codebreaker.engine import solver
from codebreaker.play.settings import ThemeChoice
from codebreaker.store.games import open_games
from tools.desktop import Desktop, wait_for
from tools.site.build import build
from tools.site.chromium import launch_options
from tools.site.serving import server_for

PICTURE = Path(__file__).parent.parent / "docs" / "screenshot.png"
GUESSES = ("4683", "7558", "1614", "3217", "1372", "1732")
# By its ID, so that it counts.
GAME_ID = format_id(Setup(ORIGINAL, 0).with_secret(GUESSES[-1], lambda _: 0))
GAP, HEIGHT = 16, 740
PHONE_WIDTH, BEZEL = 360, 10


def open_game(desktop: Desktop, theme: ThemeChoice, width: int) -> str:
    home = desktop.folder / theme
    with closing(open_games(home)) as games:
        games.set_setting("theme", theme)
        games.set_setting("window_size", f"{width}x{HEIGHT}")
    desktop.launch("play", "--game", GAME_ID, env={"CODEBREAKER_HOME": str(home)})
    return desktop.active_window()


def capture_and_quit(desktop: Desktop, window: str) -> QImage:
    time.sleep(3)
    image = QGuiApplication.primaryScreen().grabWindow(int(window)).toImage()
    desktop.press("ctrl+q")
    time.sleep(1)
    return image


def playing(desktop: Desktop, theme: ThemeChoice) -> QImage:
    window = open_game(desktop, theme, 400)
    desktop.play(*GUESSES[:3])
    desktop.press(*GUESSES[3][:2])
    return capture_and_quit(desktop, window)


def reviewing(desktop: Desktop, theme: ThemeChoice) -> QImage:
    window = open_game(desktop, theme, 420)
    desktop.play(*GUESSES)
    desktop.press("r")
    with closing(open_games(desktop.folder / theme)) as games:
        wait_for(lambda: any(record.loss for record in games.history(1)), 120)
    return capture_and_quit(desktop, window)


def winning_on_a_phone(site: Path) -> QImage:
    build(site)
    with server_for(site) as server, sync_playwright() as playwright:
        Thread(target=server.serve_forever, daemon=True).start()
        page = playwright.chromium.launch(**launch_options()).new_page(
            viewport={"width": PHONE_WIDTH, "height": HEIGHT - 2 * BEZEL},
            has_touch=True,
            is_mobile=True,
            locale="en",
        )
        page.set_default_timeout(120_000)
        page.goto(f"http://localhost:{server.server_port}/#game={GAME_ID}")
        page.wait_for_selector("[data-ready]")
        for guess in GUESSES:
            for control in (*(f"peg-{colour}" for colour in guess), "ok"):
                page.tap(f"#{control}")
        page.wait_for_selector("#play-again")
        page.wait_for_selector("[data-waiting]", state="detached")
        time.sleep(3)
        image = QImage.fromData(page.screenshot())
        server.shutdown()
    return in_a_phone(image)


def in_a_phone(screen: QImage) -> QImage:
    phone = QImage(screen.size() + QSize(2 * BEZEL, 2 * BEZEL), QImage.Format.Format_ARGB32)
    phone.fill(0)
    with smooth_painter(phone) as painter:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor("#3A4154"))
        painter.drawRoundedRect(phone.rect(), 3 * BEZEL, 3 * BEZEL)
        painter.translate(BEZEL, BEZEL)
        painter.setBrush(screen)
        painter.drawRoundedRect(screen.rect(), 2 * BEZEL, 2 * BEZEL)
    return phone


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
            winning_on_a_phone(Path(folder, "site")),
            reviewing(desktop, ThemeChoice.DARK),
            playing(desktop, ThemeChoice.RISC_OS),
        ]
        side_by_side(scenes).save(str(PICTURE))
        application.shutdown()


if __name__ == "__main__":
    main()
