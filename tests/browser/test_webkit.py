"""The site in Safari's engine, with real clicks, where a gesture and a database are easily lost."""

import shutil
import sys
import tempfile
from pathlib import Path

import pytest

from codebreaker.core.rules import ORIGINAL
from codebreaker.core.setup import Setup
from codebreaker.store.transfer import export_games, import_games
from tests.browser.playing import link_to
from tests.browser.snapshots import DAMAGE, SET_ASIDE, spoil
from tests.session.player import Player
from tools.desktop import Desktop, wait_for
from tools.set_up import missing_test_packages, missing_webkit_packages
from tools.site.webkit import WebKit

SETUP = Setup(ORIGINAL, 1)
IOS_18 = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/18.5 Mobile/15E148 Safari/604.1"
)


@pytest.fixture
def open_webkit(site, tmp_path):
    """Each profile is another device."""
    if sys.platform != "linux":
        pytest.skip("Needs an X server")
    if missing := missing_test_packages() + missing_webkit_packages():
        pytest.skip(f"Needs these Debian packages: {' '.join(missing)}")
    # Not under tmp_path, whose name is too long for the sockets that go in it.
    with tempfile.TemporaryDirectory() as folder, Desktop(Path(folder), "390x720") as desktop:
        yield lambda profile="profile", **options: WebKit(desktop, tmp_path / profile, **options)


def play(webkit, guess):
    webkit.click(*(f"peg-{colour}" for colour in guess), "ok")


def expect_text(webkit, id, text):
    element = f"document.getElementById('{id}')"
    webkit.wait_until(f"({element}.ariaLabel ?? {element}.textContent).includes('{text}')")


# Starting Python takes most of the time, so each test does all that it can with one start.


def test_rows_outlive_a_lost_database_a_return_and_the_network(open_webkit, host, site, games):
    address = host.serve(site)
    with open_webkit() as webkit:
        webkit.open(address + link_to(SETUP))
        play(webkit, "1122")
        webkit.click("peg-3", "peg-3", "peg-4", "peg-4")
        expect_text(webkit, "hole-2-4", "blue")
        webkit.wait_until("navigator.serviceWorker.controller !== null")
        webkit.settle()

        loads = len(webkit.events("load"))
        webkit.lose_database()
        webkit.click("ok")
        webkit.wait_for_event("load", loads + 1)
        play(webkit, "1234")
        expect_text(webkit, "marks-3", "red, yellow, green, blue")
        assert len(webkit.events("load")) == loads + 1

        host.close()
        # The page that is left stays in memory, for Back.
        webkit.open(address)
        play(webkit, "5678")
        webkit.click("menu", "menu-history", "export")
        (file,) = webkit.wait_for_event("download")
    import_games(games, Path(file))
    (record,) = games.history(9)
    assert [row.guess for row in record.rows] == ["1122", "3344", "1234", "5678"]


def test_what_needs_a_gesture_starts_within_it_and_once(open_webkit, address, tmp_path):
    desktop = Player().start(game=SETUP).guess("1122")
    export_games(desktop.session.games, tmp_path / "games.json")
    desktop.session.close()
    with open_webkit(user_agent=IOS_18) as webkit:
        webkit.open(address)
        webkit.offer(tmp_path / "games.json")
        webkit.click("menu", "menu-history", "import")
        expect_text(webkit, "notice", "New: 1")
        webkit.click("game-1", "menu", "menu-share")
        expect_text(webkit, "status", "Copied")
        assert webkit.clipboard().endswith(address + link_to(SETUP))

        play(webkit, "3344")
        expect_text(webkit, "marks-2", "green, green")
        webkit.settle()
        webkit.desktop.press("ctrl+c")
        wait_for(lambda: len(webkit.clipboard().splitlines()) == 4)

        webkit.click("menu", "menu-info", "licences")
        assert webkit.wait_for_event("tab") == [f"{address}licences.txt"]
        webkit.desktop.press("Escape")

        webkit.click("games", "door-play", "way-print")
        webkit.wait_until("!document.getElementById('print').ariaDisabled")
        webkit.desktop.press("Return")
        webkit.wait_for_event("print")
        webkit.settle()
        assert [len(webkit.events(kind)) for kind in ("picker", "tab", "print")] == [1, 1, 1]


def test_a_return_starts_from_a_snapshot_and_a_wrong_one_costs_only_time(
    open_webkit, address, site, host, tmp_path
):
    refusing = shutil.copytree(site, tmp_path / "host" / site.relative_to(site.parents[1]))
    (script,) = refusing.glob("files/*/game.js")
    script.write_bytes(b"caches.match = () => Promise.reject(new Error());" + script.read_bytes())
    started_from = "document.documentElement.dataset.ready"
    with open_webkit(user_agent=IOS_18) as webkit:
        webkit.open(address)
        webkit.wait_until(SET_ASIDE)
        for count, damage in enumerate([None, *DAMAGE], 1):
            if damage:
                webkit.evaluate(spoil(damage))
            webkit.open(address)
            assert webkit.evaluate(started_from) == ("afresh" if damage else "restored"), damage
            play(webkit, f"{count}" * 4)
            expect_text(webkit, f"marks-{count}", "black")

        webkit.open(host.serve(refusing))
        play(webkit, "1122")
        expect_text(webkit, "marks-1", "black")
