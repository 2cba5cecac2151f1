"""A hint in the real page, on the smallest phone and in the longest language."""

from playwright.sync_api import expect

from codebreaker.core.game_id import format_id
from codebreaker.core.rules import ORIGINAL
from codebreaker.core.setup import Setup
from tests.browser.playing import play, press


def test_a_row_is_built_with_its_card_and_buttons_in_view(visit):
    page = visit(f"#game={format_id(Setup(ORIGINAL, 105982059))}", size=(320, 568), locale="de")
    play(page, "4683", "7558")
    press(page, "hint", "help-me")
    for _ in range(2):
        for id in ("hint-card", "next-hint"):
            expect(page.locator(f"#{id}")).to_be_in_viewport(ratio=0.99)
        press(page, "next-hint")
    expect(page.locator("#hint-back")).to_be_in_viewport(ratio=0.99)
