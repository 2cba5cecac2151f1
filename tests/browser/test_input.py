"""A finger, a mouse and the keys."""

import re

from playwright.sync_api import expect

from tests.browser.looking import focused, game_link, pegs_in, type_rows
from tests.browser.playing import choose, name_of, press, settled

GAME = game_link("8877")
_NOT_DRAWN = re.compile(r' cursor| tabindex="-?\d"')


def centre(page, id):
    box = page.locator(f"#{id}").bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def zoom(page):
    return page.evaluate("visualViewport.scale")


def test_a_finger(visit):
    page = visit(GAME)
    screen = page.context.new_cdp_session(page)

    def touch(phase, *points):
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{phase}", "touchPoints": points})

    for _ in range(2):
        page.touchscreen.tap(**centre(page, "peg-3"))
    assert (pegs_in(settled(page), 1), zoom(page)) == ("33..", 1)

    page.tap("#hole-1-4")
    page.tap("#peg-8")
    assert pegs_in(settled(page), 1) == "33.8"

    touch("Start", centre(page, "hole-1-4"))
    touch("Move", centre(page, "hole-1-3"))
    touch("Move", centre(page, "hole-1-1"))
    touch("End")
    assert pegs_in(settled(page), 1) == "83.3"

    touch("Start", centre(page, "peg-5"))
    page.wait_for_selector("#menu-cross-out")
    touch("End")
    page.tap("#menu-cross-out")
    assert "crossed out" in name_of(settled(page), "peg-5")
    assert pegs_in(page, 1) == "83.3"

    y = centre(page, "hole-1-2")["y"]
    touch("Start", {"x": 170, "y": y}, {"x": 220, "y": y})
    for spread in range(10, 130, 20):
        touch("Move", {"x": 170 - spread, "y": y}, {"x": 220 + spread, "y": y})
    touch("End")
    page.wait_for_function("() => visualViewport.scale > 1.2")
    assert pegs_in(settled(page), 1) == "83.3"


def test_pegs_and_undo_are_shown_at_once_as_python_then_shows_them(visit):
    page = visit(GAME)
    # No answer can come in the middle of this.
    tap = """id => {
      document.getElementById(id).click();
      return document.querySelector(".current").innerHTML;
    }"""
    for id, pegs in (("peg-3", "3..."), ("peg-1", "31.."), ("undo", "3..."), ("undo", "....")):
        at_once = page.evaluate(tap, id)
        assert pegs_in(settled(page), 1) == pegs
        assert _NOT_DRAWN.sub("", at_once) == _NOT_DRAWN.sub("", page.inner_html(".current"))


def test_back_closes_one_layer_at_a_time_and_then_leaves(visit):
    page = visit(GAME)
    press(page, "hint", "help-me")
    choose(page, "settings")
    page.wait_for_function("() => history.state?.layers === 2")
    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.locator(".panel")).to_be_visible()
    page.go_back()
    expect(page.locator(".panel")).to_have_count(0)

    # What is closed by its cross leaves no step behind.
    choose(page, "info")
    page.get_by_role("button", name="Close").tap()
    page.wait_for_function("() => !history.state?.layers")
    page.go_back()
    assert page.url == "about:blank"


def test_a_mouse_as_in_1992(visit):
    page = visit(GAME, size=(1280, 800), touch=False)
    page.dblclick("#peg-2")
    assert pegs_in(settled(page), 1) == "22.."

    page.click("#hole-5-2", button="middle")
    assert page.get_by_role("menuitem").all_inner_texts()[:3] == ["Info", "Reveal", "New Game"]
    press(page, "menu-settings", "one-click")
    page.mouse.click(5, 400)
    press(page, "peg-7", "hole-1-4")
    page.dblclick("#peg-5")
    assert pegs_in(settled(page), 1) == "2257"

    page.drag_and_drop("#peg-1", "#hole-1-2")
    page.drag_and_drop("#hole-1-1", "#status")
    assert pegs_in(settled(page), 1) == ".157"


def test_the_keys_alone(visit):
    page = visit(GAME, size=(1280, 800), touch=False)

    def keys(*names):
        for name in names:
            page.keyboard.press(name)
            settled(page)

    type_rows(page, "1278")
    assert focused(page) == "hole-2-1"
    assert "1 black, 1 white" in name_of(page, "marks-1")
    assert "1 black, 1 white" in page.get_by_role("log").inner_text()

    keys("5", "6", "Backspace", "ArrowRight", "ArrowUp", "k")
    assert (pegs_in(page, 2), focused(page)) == ("5.1.", "hole-2-3")
    assert name_of(page, "hole-2-3").endswith("held")
    keys("Control+z", "Control+z")
    assert pegs_in(page, 2) == "5..."

    keys("PageDown", "End")
    assert focused(page) == "marks-1"
    keys("Tab", "ArrowRight", "Space")
    assert (pegs_in(page, 2), focused(page)) == ("5.2.", "peg-2")

    keys("ContextMenu", "ArrowDown")
    assert focused(page) == "menu-reveal"
    keys("Escape")
    assert focused(page) == "peg-2"

    keys("Control+,")
    page.focus("#theme")
    keys("ArrowDown")
    assert focused(page) == "theme"
    keys("Escape")
    assert focused(page) == "peg-2"

    is_left_to_the_browser = """keys => document.body.dispatchEvent(
      new KeyboardEvent("keydown", { ...keys, ctrlKey: true, bubbles: true, cancelable: true }))"""
    for key in ({"key": "R", "shiftKey": True}, {"key": "r"}, {"key": "1"}, {"key": "h"}):
        assert page.evaluate(is_left_to_the_browser, key)
    assert not page.evaluate(is_left_to_the_browser, {"key": "z"})


def test_typed_text_outlasts_the_screens_that_answer_it(visit):
    page = visit(touch=False)
    press(page, "games", "door-play", "way-id")
    game_id = game_link("123").removeprefix("#game=")
    page.keyboard.type(game_id[1:])
    page.keyboard.press("Home")
    page.keyboard.type(game_id[0])
    assert settled(page).input_value("#game-id") == game_id
    page.keyboard.press("Enter")
    assert pegs_in(settled(page), 1) == "..."
