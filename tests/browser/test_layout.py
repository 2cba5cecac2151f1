"""What must be in view, and large enough, on every screen that a player has."""

from playwright.sync_api import expect

from tests.browser.looking import (
    game_link,
    out_of_view,
    resize,
    small_targets,
    too_wide,
    type_rows,
)
from tests.browser.playing import press

SIZES = [(320, 568), (568, 320), (360, 640), (390, 844), (844, 390), (768, 1024), (1440, 800)]
ALWAYS_IN_VIEW = ".current [id^=hole-], [id^=peg-], #ok, #menu"


def test_the_row_the_pegs_and_ok_stay_in_view_and_fit_a_thumb(visit):
    page = visit(game_link("8877"), locale="de", reduced_motion="reduce")

    def check_every_size():
        for size in SIZES:
            resize(page, *size)
            faults = out_of_view(page, ALWAYS_IN_VIEW), small_targets(page), too_wide(page)
            assert faults == ([], [], []), size

    check_every_size()
    type_rows(page, *["1234"] * 11)
    check_every_size()
    press(page, "hint", "help-me")
    page.wait_for_selector(".panel .button")
    check_every_size()
    board, panel = (page.locator(part).bounding_box() for part in (".board", ".panel"))
    assert panel["x"] >= board["x"] + board["width"]

    resize(page, 320, 568)
    page.locator("#hole-1-1").scroll_into_view_if_needed()
    assert out_of_view(page, f"{ALWAYS_IN_VIEW}, #hole-1-1") == []


def test_the_largest_board_fits_the_smallest_phone(visit):
    page = visit(game_link("1234567890", colours=10, attempts=30), locale="de")
    type_rows(page, *["1122334455"] * 3)
    for size in SIZES:
        resize(page, *size)
        assert (out_of_view(page, f"{ALWAYS_IN_VIEW}, #marks-3"), too_wide(page)) == ([], []), size


def test_puzzles_are_printed_in_place_of_the_game_and_their_solutions_apart(visit):
    page = visit(color_scheme="dark")
    page.evaluate("() => { window.print = () => { window.printed = true } }")
    press(page, "games", "door-play", "way-print", "print")
    assert page.evaluate("window.printed")
    assert page.locator(".page:visible").count() == 0

    page.emulate_media(media="print")
    assert page.locator("h2:visible").all_inner_texts() == [
        "Crack the lock · Easy",
        "The solutions",
    ]
    expect(page.locator("#puzzles-page h2")).to_have_css("color", "rgb(0, 0, 0)")
    expect(page.locator("#solutions-page")).to_have_css("break-before", "page")
