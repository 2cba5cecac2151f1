"""A name stays text, and there is motion only where it is wanted."""

from playwright.sync_api import expect

from codebreaker.core.challenge import Challenge, Challenger, format_challenge
from codebreaker.core.game_id import parse_id
from tests.browser.looking import game_link, type_rows
from tests.browser.playing import choose, press

GAME = game_link("8877")


def test_a_challengers_name_stays_text(visit):
    name = "<b>WWWWWWWWWWWWW</b>"
    rival = Challenger(name, ("1234", "5678", "8877"))
    challenge = format_challenge(Challenge(parse_id(GAME.removeprefix("#game=")), rival))
    page = visit(f"#challenge={challenge}", size=(320, 568), locale="de", reduced_motion="reduce")
    expect(page.get_by_text(name).first).to_be_visible()
    type_rows(page, "1178", "8877")
    expect(page.locator(".panel")).to_contain_text(name)
    assert not page.locator("b", has_text="WWW").count()


def test_a_win_is_celebrated_unless_the_system_or_the_setting_says_no(visit):
    page = visit(GAME, reduced_motion="no-preference")
    page.evaluate(
        "moved = []; addEventListener('animationstart', e => moved.push(e.animationName))"
    )
    type_rows(page, "8877")
    page.wait_for_function("() => ['slide-off', 'cheer', 'burst'].every(x => moved.includes(x))")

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
