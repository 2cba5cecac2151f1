"""What an iPhone or an older browser needs, as far as Chromium can stand in for one."""

import re

import pytest
from playwright.sync_api import expect

from codebreaker.core.rules import ORIGINAL
from codebreaker.core.setup import Setup
from tests.browser.playing import choose, exported, link_to, play, press, rows_marked, settled
from tools.site.chromium import worker_of

SETUP = Setup(ORIGINAL, 1)
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_6 like Mac OS X) AppleWebKit/605.1.15 {} Safari/604"

_NOTE_EXPORTS = """
self.exported = [];
const { get } = Object.getOwnPropertyDescriptor(WebAssembly.Instance.prototype, "exports");
Object.defineProperty(WebAssembly.Instance.prototype, "exports", { get() {
  exported.push(...Object.keys(get.call(this)).slice(0, 2));
  return get.call(this);
} });
"""
_BE_AN_IPHONE = """
Object.defineProperties(navigator, {
  vendor: { value: "Apple Computer, Inc." }, platform: { value: "iPhone" },
});
"""
_LOSE_DATABASE = """() => {
  const lost = () => { throw new DOMException("Lost", "UnknownError") };
  indexedDB.open = IDBDatabase.prototype.transaction = lost;
}"""


@pytest.mark.parametrize(
    ("browser_name", "has_gc"), [("Version/18.6", False), ("Version/26.0", True)]
)
def test_only_a_mended_webkit_is_given_wasm_gc(device, address, browser_name, has_gc):
    page = device(user_agent=IPHONE.format(browser_name)).new_page()
    page.route(
        "**/game.js",
        lambda route: route.fulfill(
            body=_NOTE_EXPORTS + route.fetch().text(), content_type="text/javascript"
        ),
    )
    page.goto(address)
    used = worker_of(settled(page), "game").evaluate("exported")
    assert ["JsvError_Check" in used, "trampoline_call" in used] == [has_gc, has_gc]


def test_an_iphone_is_told_in_two_lines_how_to_keep_its_games(device, address):
    page = device(size=(390, 720)).new_page()
    page.add_init_script(_BE_AN_IPHONE)
    page.goto(address + link_to(SETUP))
    play(settled(page), SETUP.secret)
    expect(page.locator("#trouble")).to_have_count(0)
    choose(page, "new-game")
    lines = """text => {
      const range = new Range();
      range.selectNodeContents(text);
      return new Set([...range.getClientRects()].map((box) => box.top)).size;
    }"""
    assert page.locator("#trouble").evaluate(lines) <= 2
    press(page, "keep-games")
    expect(page.get_by_role("dialog")).to_contain_text("Add to Home Screen")

    page.keyboard.press("Escape")
    choose(page, "settings")
    sizes = page.locator("select, input[type=text]").evaluate_all(
        "all => all.map((field) => parseFloat(getComputedStyle(field).fontSize))"
    )
    # Below this, an iPhone zooms in on a field.
    assert min(sizes) >= 16


def test_a_database_that_is_lost_again_at_once_causes_no_second_reload(visit):
    page = visit(link_to(SETUP))
    # So that the pause between reloads does not run out on a slow machine.
    page.context.add_init_script("Date.now = () => 1e12")
    page.evaluate("Date.now = () => 1e12")
    worker_of(page, "game").evaluate(_LOSE_DATABASE)
    with page.expect_navigation():
        # In one go, since a tap that falls between the two pages reaches neither.
        taps = ["peg-1", "peg-1", "peg-2", "peg-2", "ok"]
        page.evaluate("ids => ids.forEach((id) => document.getElementById(id).click())", taps)
    assert rows_marked(settled(page)) == 1

    page.evaluate("window.isSamePage = true")
    worker_of(page, "game").evaluate(_LOSE_DATABASE)
    play(page, "3344")
    expect(page.locator("#trouble")).to_contain_text("Not saving")
    assert page.evaluate("window.isSamePage")
    page.reload()
    assert rows_marked(settled(page)) == 2
    expect(page.locator("#trouble")).to_have_count(0)


def test_an_export_offline_with_nothing_kept_says_so_and_play_goes_on(visit, faults, tmp_path):
    page = visit(link_to(SETUP))
    page.context.route("**/transfer.zip", lambda route: route.abort())
    choose(page, "history")
    press(page, "export")
    expect(page.locator("#notice")).to_contain_text("need a connection")
    page.keyboard.press("Escape")
    play(settled(page), "1122")
    page.context.unroute("**/transfer.zip")
    assert "1122" in exported(page, tmp_path).read_text(encoding="utf-8")
    faults[:] = [fault for fault in faults if "ERR_FAILED" not in fault]


def test_no_css_is_nested(site):
    (style,) = site.glob("files/*/style.css")
    assert "&" not in style.read_text(encoding="utf-8")


def test_the_licences_are_complete_and_kept_offline(site):
    titles = re.findall("={72}\n(.*)\n={72}", (site / "licences.txt").read_text(encoding="utf-8"))
    wanted = "Emscripten musl libffi dragon4_LICENSE COPYING msgspec ijson fsrs preact idb Python"
    assert [name for name in wanted.split() if name not in " ".join(titles)] == []
    assert "licences.txt" in (site / "offline.js").read_text(encoding="utf-8")
