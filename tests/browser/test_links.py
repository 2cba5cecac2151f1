"""Links, sharing, and the turn of the day."""

from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from codebreaker.core.rules import ORIGINAL, Rules
from codebreaker.core.setup import Level, Mode, Setup
from tests.browser.playing import (
    choose,
    expect_rows,
    link_to,
    name_of,
    play,
    press,
    rows_marked,
    settled,
)
from tests.coach.test_puzzles import FROZEN
from tools.site.chromium import worker_of

SETUP = Setup(ORIGINAL, 1)


def follow(page, fragment):
    page.evaluate("fragment => { location.hash = fragment }", fragment)
    page.wait_for_function("() => !location.hash")
    return settled(page)


def is_won(page):
    return name_of(page, f"marks-{rows_marked(page)}").endswith("4 black, 0 white")


def test_links_open_games_and_never_lose_the_one_in_progress(visit, address):
    page = visit(link_to(SETUP))
    assert page.url == address
    play(page, "1122", "3344")

    play(follow(page, "#daily=2026-01-05"), SETUP.for_day(datetime(2026, 1, 5).date()).secret)
    assert is_won(page)

    _, level, seed, frozen = FROZEN[0]
    *rows, secret = frozen.split()
    expect_rows(
        follow(page, link_to(Setup(ORIGINAL, seed, Mode.PUZZLE, level=Level(level)))), len(rows)
    )
    play(page, secret)
    assert is_won(page)

    assert rows_marked(follow(page, link_to(SETUP))) == 2

    for broken, said in [
        (link_to(SETUP)[:-2], "game ID"),
        ("#daily=2999-01-01", "has not come yet"),
        ("#gaem%ff", "cut short or mistyped"),
        ("#daily=<img src=x>x", "<img src=x>"),
        (link_to(Setup(Rules(7, 10), 1, Mode.ADVERSARY)), "Try fewer pegs"),
    ]:
        expect(follow(page, broken).locator("#status")).to_contain_text(said)
        assert rows_marked(page) == 2
    play(page, SETUP.secret)
    assert is_won(page)


def test_share_uses_the_sheet_or_the_clipboard_or_shows_the_text(visit, address):
    page = visit(link_to(SETUP), permissions=["clipboard-read", "clipboard-write"])
    play(page, SETUP.secret[:3] + ("1" if SETUP.secret[3] != "1" else "2"))
    text = f"Code Breaker ?/12\n🟩🟩🟩⬜\n{address}{link_to(SETUP)}"

    page.evaluate("() => { navigator.share = async ({ text }) => { window.shared = text } }")
    choose(page, "share")
    assert page.evaluate("window.shared") == text

    page.evaluate("() => { navigator.share = undefined }")
    choose(page, "share")
    expect(page.locator("#status")).to_contain_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == text

    page.evaluate("() => { delete Navigator.prototype.clipboard }")
    choose(page, "share")
    expect(page.locator("#shared-text")).to_have_text(text)


def test_a_page_left_open_overnight_offers_the_new_days_game(visit):
    # Fourteen hours ahead, so that the day is the player's own and not that of UTC.
    page = visit(timezone_id="Etc/GMT-14")
    game = worker_of(page, "game")
    midnight = datetime(2030, 6, 1, 10, tzinfo=UTC)
    offer = page.get_by_role("button", name="Today’s code")
    for moment, day in ((midnight - timedelta(minutes=1), 1), (midnight + timedelta(minutes=1), 2)):
        expect(offer).to_have_count(0)
        game.evaluate("now => { Date.now = () => now }", moment.timestamp() * 1000)
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        press(page, offer.get_attribute("id"))
        play(page, SETUP.for_day(datetime(2030, 6, day).date()).secret)
        assert is_won(page)
        assert rows_marked(page) == 1
