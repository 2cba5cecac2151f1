"""axe-core on every screen, and motion only where it is wanted."""

from playwright.sync_api import expect

from tests.browser.looking import axe_violations, game_link, small_targets, too_wide, type_rows
from tests.browser.playing import choose, press, settled

GAME = game_link("8877")


def set_to(page, setting, value):
    choose(page, "settings")
    page.select_option(f"#{setting}", value)
    page.keyboard.press("Escape")
    settled(page)


def test_every_screen_passes_axe_and_fits_the_smallest_phone(visit):
    page = visit(GAME, size=(320, 568), locale="de", reduced_motion="reduce")

    def check(screen):
        assert (axe_violations(page), small_targets(page), too_wide(page)) == ([], [], []), screen

    check("the first")
    type_rows(page, "1234", "1178")
    press(page, "hint", "help-me")
    page.wait_for_selector(".panel .button")
    check("a hint")
    press(page, "notes", "note-1-2", "marks-2")
    check("the notes, and marks in words")
    type_rows(page, "8877")
    page.wait_for_selector("#score")
    check("the ending")
    choose(page, "review")
    page.wait_for_selector("#review-1")
    for theme in ("dark", "1992", "light"):
        set_to(page, "theme", theme)
        check(f"the review, {theme}")
    press(page, "menu")
    check("the menu")
    page.keyboard.press("Escape")
    for dialog in ("info", "statistics", "history", "settings", "how-to-play", "shortcuts"):
        choose(page, dialog)
        check(dialog)
        page.keyboard.press("Escape")
    choose(page, "choose")
    check("today")
    press(page, "way-friend")
    check("setting a code")
    page.keyboard.press("Escape")
    press(page, "today", "way-keeper", "start")
    page.wait_for_selector("#black-1")
    check("giving marks")
    press(page, "today", "way-print")
    check("printing")
    page.keyboard.press("Escape")
    press(page, "today", "way-solve")
    check("what to solve")
    press(page, "solve-boxed", "start")
    check("solving")
    press(page, "paste-rows")
    check("pasting rows")
    page.keyboard.press("Escape")
    press(page, "today", "today-practice")
    page.wait_for_selector(".panel .card")
    check("practice")


def test_a_win_is_celebrated_unless_the_system_or_the_setting_says_no(visit):
    page = visit(GAME, reduced_motion="no-preference")
    page.evaluate(
        "moved = []; addEventListener('animationstart', e => moved.push(e.animationName))"
    )
    type_rows(page, "8877")
    page.wait_for_function("() => moved.includes('cheer') && moved.includes('burst')")

    moving = """() => [...document.querySelectorAll("*")]
      .some(each => getComputedStyle(each).animationName !== "none")"""
    assert page.evaluate(moving)
    page.emulate_media(reduced_motion="reduce")
    assert not page.evaluate(moving)
    page.emulate_media(reduced_motion="no-preference")
    choose(page, "settings")
    press(page, "animation")
    assert not page.evaluate(moving)

    page.emulate_media(color_scheme="dark")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
