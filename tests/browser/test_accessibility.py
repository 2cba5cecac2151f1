"""axe-core on every screen, and motion only where it is wanted."""

from functools import partial

from playwright.sync_api import expect

from codebreaker.core.challenge import Challenge, Challenger, format_challenge
from codebreaker.core.game_id import parse_id
from tests.browser.looking import axe_violations, game_link, small_targets, too_wide, type_rows
from tests.browser.playing import choose, press, settled

GAME = game_link("8877")


def set_to(page, setting, value):
    choose(page, "settings")
    page.select_option(f"#{setting}", value)
    page.keyboard.press("Escape")
    settled(page)


def check_screen(page, screen):
    assert (axe_violations(page), small_targets(page), too_wide(page)) == ([], [], []), screen


def test_every_screen_passes_axe_and_fits_the_smallest_phone(visit):
    page = visit(GAME, size=(320, 568), locale="de", reduced_motion="reduce")
    check = partial(check_screen, page)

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
    press(page, "way-keeper", "start")
    page.wait_for_selector("#black-1")
    check("giving marks")
    press(page, "today", "way-print")
    check("printing")
    page.keyboard.press("Escape")
    press(page, "way-solve")
    check("what to solve")
    press(page, "solve-boxed", "start")
    check("solving")
    press(page, "paste-rows")
    check("pasting rows")
    page.keyboard.press("Escape")
    press(page, "today", "today-practice")
    page.wait_for_selector(".panel .card")
    check("practice")
    press(page, "today", "drills")
    check("the drills")
    page.locator("[id^=drill-]").last.click()
    page.wait_for_selector(".panel .card")
    check("a drill")
    choose(page, "settings")
    press(page, "edit-set")
    check("editing a set")


def test_a_challenge_and_the_guide_pass_too_and_a_name_stays_text(visit):
    name = "<b>WWWWWWWWWWWWW</b>"
    rival = Challenger(name, ("1234", "5678", "8877"))
    challenge = format_challenge(Challenge(parse_id(GAME.removeprefix("#game=")), rival))
    page = visit(f"#challenge={challenge}", size=(320, 568), locale="de", reduced_motion="reduce")
    expect(page.get_by_text(name).first).to_be_visible()
    check_screen(page, "a challenge")
    type_rows(page, "1178", "8877")
    expect(page.locator(".panel")).to_contain_text(name)
    check_screen(page, "both games")
    assert not page.locator("b", has_text="WWW").count()
    choose(page, "how-to-play")
    press(page, "guide")
    check_screen(page, "the guide")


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
