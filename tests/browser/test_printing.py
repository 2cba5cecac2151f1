"""What goes on paper."""

from playwright.sync_api import expect

from tests.browser.playing import press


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
