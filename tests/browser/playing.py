"""Playing on the page as a player does."""

import time

from codebreaker.core.game_id import format_id

_IS_SETTLED = """() => {
  const html = document.documentElement;
  return html.hasAttribute("data-ready") && !html.hasAttribute("data-busy");
}"""

# A player looks before the next tap, where a test would make a double tap of the two.
_IS_NO_DOUBLE_TAP = """id => {
  if (!("lastTap" in window)) {
    window.lastTap = { timeStamp: performance.now() };
    addEventListener("pointerup", (event) => { window.lastTap = event; }, true);
  }
  const element = document.getElementById(id);
  if (!element) return false;
  element.scrollIntoViewIfNeeded();
  const box = element.getBoundingClientRect();
  const { clientX, clientY, timeStamp } = window.lastTap;
  const away = Math.hypot(box.x + box.width / 2 - clientX, box.y + box.height / 2 - clientY);
  return away > 40 || performance.now() - timeStamp > 400;
}"""


def settled(page):
    """Wait until Python has answered all that was sent. The coach may still be thinking."""
    page.wait_for_function(_IS_SETTLED)
    return page


def press(page, *ids):
    for id in ids:
        if not id.startswith("peg-"):
            page.wait_for_function(_IS_NO_DOUBLE_TAP, arg=id)
        page.click(f"#{id}")
    settled(page)


def double_tap(page, id, milliseconds=150):
    """Twice on one spot of the screen, whatever has come to be there."""
    page.locator(f"#{id}").scroll_into_view_if_needed()
    page.wait_for_timeout(450)
    box = page.locator(f"#{id}").bounding_box()
    spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    # Each touch says when it was made, so that a busy machine cannot part the two.
    fingers, start = page.context.new_cdp_session(page), time.time()
    for pause in (0, milliseconds):
        page.wait_for_timeout(pause)
        for kind, points in (("touchStart", [spot]), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": points, "timestamp": start + pause / 1000}
            fingers.send("Input.dispatchTouchEvent", touch)
    page.wait_for_timeout(450)
    settled(page)


def play(page, *guesses):
    for guess in guesses:
        # In one go, since Playwright spends far longer on a click than the page does.
        ids = [*(f"peg-{colour}" for colour in guess), "ok"]
        page.wait_for_selector("#ok")
        page.evaluate("ids => ids.forEach((id) => document.getElementById(id).click())", ids)
        settled(page)


def choose(page, action):
    """From the menu."""
    page.click("#menu")
    page.click(f"#menu-{action}")
    settled(page)


def name_of(page, id):
    """What a screen reader calls it."""
    element = page.locator(f"#{id}")
    return element.get_attribute("aria-label") or element.inner_text()


def rows_marked(page):
    names = page.locator("[id^=marks-]").evaluate_all("all => all.map(each => each.ariaLabel)")
    return sum("not marked yet" not in name for name in names)


def expect_rows(page, count):
    page.wait_for_function(
        "id => !document.getElementById(id).ariaLabel.includes('not marked yet')",
        arg=f"marks-{count}",
    )
    assert rows_marked(settled(page)) == count


def link_to(setup):
    return f"#game={format_id(setup)}"


def exported(page, folder):
    choose(page, "history")
    with page.expect_download() as download:
        page.click("#export")
    path = folder / download.value.suggested_filename
    download.value.save_as(path)
    return path
