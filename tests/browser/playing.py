"""Playing on the page as a player does."""

from codebreaker.core.game_id import format_id

_IS_SETTLED = """() => {
  const html = document.documentElement;
  return html.hasAttribute("data-ready") && !html.hasAttribute("data-busy");
}"""


def settled(page):
    """Wait until Python has answered all that was sent. The coach may still be thinking."""
    page.wait_for_function(_IS_SETTLED)
    return page


def press(page, *ids):
    for id in ids:
        page.click(f"#{id}")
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
