"""Every kind of Screen, in German, which has the longest words, on every size of screen."""

import json
from pathlib import Path

import pytest

from codebreaker.session.commands import to_json
from tests.browser.looking import axe_violations, out_of_view, resize
from tests.browser.showing import page_without_python
from tests.every_screen import every_screen
from tests.session.player import BROWSER

UPRIGHT = [(320, 568), (360, 640), (390, 720), (650, 1366)]
# The last is the least that is laid out like a window.
SIZES = [*UPRIGHT, *(size[::-1] for size in UPRIGHT), (700, 500)]
THEMES = ("light", "dark", "1992")

_FAULTS = Path(__file__).with_name("faults_in_sight.js").read_text(encoding="utf-8")
_ALL_FAULTS = """() => {
  const found = [];
  for (const [name, screen] of Object.entries(screens)) {
    show(screen);
    found.push(...faultsInSight(screen).map((fault) => `${fault} (${name})`));
  }
  return found;
}"""
_BOXES = "ids => ids.map((id) => document.getElementById(id).getBoundingClientRect().toJSON())"


@pytest.fixture(scope="module")
def screens():
    # Those of one game follow each other, since a new board takes longest to draw.
    found = sorted(every_screen(BROWSER, "de"), key=lambda each: each[1].board.key)
    return {name: to_json(screen) for name, screen in found}


@pytest.fixture(scope="module")
def page(browser, address, screens):
    options = {"reduced_motion": "reduce", "service_workers": "block", "has_touch": True}
    with browser.new_context(**options) as context:
        page = page_without_python(context, address)
        page.evaluate(f"() => {{ window.faultsInSight = \n{_FAULTS} }}")
        page.evaluate("text => { window.screens = JSON.parse(text) }", json.dumps(screens))
        yield page


def show(page, screen):
    page.evaluate("text => show(JSON.parse(text))", json.dumps(screen))


def named(screens, part, id):
    found = [each for each in screens.values() if each[part] and each[part]["id"] == id]
    assert found
    return found


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_nothing_is_clipped_or_covered_and_each_row_that_is_spoken_of_is_in_view(page, size):
    resize(page, *size)
    faults = page.evaluate(_ALL_FAULTS)
    assert not faults, "\n".join(faults)


def test_no_screen_has_an_axe_violation(page, screens):
    resize(page, 320, 568)
    found = []
    for place, (name, screen) in enumerate(screens.items()):
        theme = THEMES[place % len(THEMES)]
        show(page, screen | {"look": screen["look"] | {"theme": theme}})
        found += [f"{each} ({name}, {theme})" for each in axe_violations(page)]
    assert not found, "\n".join(found)


def test_games_is_one_screen(page, screens):
    for screen in named(screens, "dialog", "games-dialog"):
        show(page, screen)
        for size in set(SIZES) - {(320, 568), (568, 320), (700, 500)}:
            resize(page, *size)
            body = page.locator("#games-dialog .sheet-body")
            assert body.evaluate("body => body.scrollHeight <= body.clientHeight"), size


def test_play_again_keeps_its_place_and_nothing_moves_when_the_score_comes(page, screens):
    endings = [each for each in named(screens, "panel", "ending") if not each["dialog"]]
    scored = (each for each in endings if '"id": "score"' in json.dumps(each["panel"]))
    won = max(scored, key=lambda each: len(each["panel"]["blocks"][0]["text"]))
    praise, figures = won["panel"]["blocks"]
    to_come = [each | {"value": "…"} for each in figures["figures"]]
    blocks = [praise | {"text": "", "spans": []}, figures | {"figures": to_come}]
    for size in SIZES:
        resize(page, *size)
        places, parts = set(), []
        for screen in endings:
            show(page, screen)
            box = page.locator("#play-again").bounding_box()
            places.add((round(box["y"]), round(box["x"]) if size[0] < 700 else 0))
        for screen in (won | {"panel": won["panel"] | {"blocks": blocks}}, won):
            show(page, screen)
            parts.append(page.evaluate(_BOXES, ["hole-1-1", "ending", "score", "play-again"]))
        assert (len(places), parts[0]) == (1, parts[1]), size


def test_the_menu_shows_all_its_items_or_that_there_are_more(page, screens):
    screen = next(each for each in screens.values() if not each["dialog"])
    show(page, screen)
    page.click("#menu")
    for size in SIZES:
        resize(page, *size)
        assert page.evaluate("screen => faultsInSight(screen)", screen) == [], size
    page.keyboard.press("Escape")


def test_rows_that_do_not_fit_can_be_scrolled_to_and_the_current_one_stays(page, screens):
    playing = (each for each in screens.values() if each["board"]["current"] and not each["dialog"])
    tallest = max(
        playing, key=lambda each: (each["board"]["current"], not each["board"]["spoken_of"])
    )
    show(page, tallest)
    resize(page, 320, 568)
    assert out_of_view(page, "#hole-2-1") == ["hole-2-1"]
    page.locator(".rows").evaluate("rows => { rows.scrollTop = 0 }")
    assert out_of_view(page, "#hole-2-1, .current [id^=hole-], [id^=peg-], #ok") == []


def test_on_a_wide_screen_a_panel_stands_beside_the_board(page, screens):
    show(page, next(each for each in named(screens, "panel", "hints") if not each["dialog"]))
    resize(page, 1366, 650)
    board, panel = (page.locator(part).bounding_box() for part in (".board", ".panel"))
    assert panel["x"] >= board["x"] + board["width"]
