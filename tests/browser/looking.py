"""What a player can see and reach on the page."""

from pathlib import Path

from codebreaker.core.rules import Rules
from codebreaker.core.setup import Setup
from tests.browser.playing import link_to, settled

_AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"

_OUT_OF_VIEW = """selector => [...document.querySelectorAll(selector)].filter(element => {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  return [[left + 1, y], [right - 1, y], [x, top + 1], [x, bottom - 1]]
    .some(point => !element.contains(document.elementFromPoint(...point)));
}).map(element => element.id)"""

_VIOLATIONS = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
  .map(({ id, nodes }) => `${id}: ${nodes[0].html}`)"""


def game_link(secret, **rules):
    setup = Setup(Rules(pegs=len(secret), **rules), 0).with_secret(secret, lambda limit: 0)
    return link_to(setup)


def type_rows(page, *guesses):
    page.keyboard.type("".join(f"{guess}\n" for guess in guesses))
    settled(page)


def pegs_in(page, row):
    return "".join(
        page.locator(f"[id^=hole-{row}-] > span").evaluate_all(
            "all => all.map(each => each.dataset.peg ?? '.')"
        )
    )


def focused(page):
    return settled(page).evaluate("document.activeElement.id")


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")


def out_of_view(page, selector):
    """The ids of those that are off the screen, scrolled away or covered, even in part."""
    assert page.locator(selector).count()
    return page.evaluate(_OUT_OF_VIEW, selector)


def axe_violations(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(_AXE.read_text(encoding="utf-8"))
    return page.evaluate(_VIOLATIONS)
