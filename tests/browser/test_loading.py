"""The page before Python runs, and if it never does."""

import gzip
import re
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from codebreaker.core.marks import mark
from codebreaker.core.rules import ORIGINAL
from codebreaker.core.setup import Mode, Setup
from tests.browser.playing import expect_rows, link_to, name_of, play, press, rows_marked, settled

SETUP = Setup(ORIGINAL, 1)


def hold_python_back(context):
    """Call the result to let it come."""
    held = []
    context.route("**/python.zip", lambda route: held.append(route))

    def release(page):
        while not held:
            page.wait_for_timeout(20)
        context.unroute("**/python.zip")

    return release


def test_taps_made_while_python_loads_are_shown_and_then_played(device, address):
    context = device()
    release = hold_python_back(context)
    page = context.new_page()
    page.goto(address + link_to(SETUP))
    for id in ("peg-3", "peg-3", "peg-1", "peg-8", "ok", "peg-5"):
        page.tap(f"#{id}")
    names = [name_of(page, f"hole-1-{hole}").rpartition(" ")[2] for hole in (1, 2, 3, 4)]
    assert names == ["green", "green", "red", "magenta"]
    assert page.get_attribute("html", "data-ready") is None
    expect(page.locator("#marks-1 .pin").first).to_have_css("border-style", "dotted")
    # All but the archive that is held back.
    page.wait_for_function("() => document.getElementById('download')?.value > 0.8")
    assert page.evaluate("document.getElementById('download').value") < 1

    release(page)
    black, white = mark(SETUP.secret, "3318")
    assert name_of(settled(page), "marks-1").endswith(f"{black} black, {white} white")
    assert name_of(page, "hole-2-1").endswith("orange")
    expect(page.locator("#download, [data-marking]")).to_have_count(0)

    release = hold_python_back(context)
    page.reload()
    page.tap("#peg-2")
    assert rows_marked(page) == 1
    assert name_of(page, "hole-2-2").endswith("yellow")
    expect(page.locator(".loading")).to_be_visible()
    release(page)
    press(page, "peg-2", "peg-2", "ok")
    assert "orange, yellow, yellow, yellow" in name_of(page, "marks-2")


@pytest.mark.parametrize("missing", ["game.js", "pyodide.asm.wasm", "python.zip", "game.zip"])
def test_a_failed_load_is_explained_in_the_players_language(device, address, faults, missing):
    context = device(locale="de-AT")
    context.route(f"**/{missing}", lambda route: route.fulfill(status=404))
    page = context.new_page()
    page.goto(address)
    expect(page.locator("#load-again")).to_be_visible()
    assert page.get_attribute("html", "lang") == "de"
    assert name_of(page, "hole-1-1").startswith("Reihe 1")
    assert page.inner_text("#failure-text")
    if missing == "game.js":
        context.unroute(f"**/{missing}")
        page.tap("#load-again")
        assert name_of(settled(page), "hole-1-1").startswith("Reihe 1")
    context.close()
    faults.clear()


def test_a_first_hint_needs_no_engine_and_one_that_cannot_be_fetched_comes_later(visit, faults):
    page = visit(link_to(Setup(ORIGINAL, 1, Mode.ADVERSARY)))
    page.context.route("**/numpy.zip", lambda route: route.abort())
    press(page, "hint", "help-me")
    expect(page.locator("#next-hint")).to_be_visible()
    press(page, "next-hint", "ok")
    expect(page.get_by_text("The coach could not be loaded.").first).to_be_visible()
    faults.clear()

    page.context.unroute("**/numpy.zip")
    press(page, "ok")
    expect_rows(page, 1)
    expect(page.locator("[data-waiting], #status.problem")).to_have_count(0)


def test_a_first_visit_is_small_and_needs_nothing_of_the_host(device, address, site):
    def size(addresses):
        names = (unquote(each.removeprefix(address)) or "index.html" for each in addresses)
        return sum(len(gzip.compress((site / name).read_bytes(), 6)) for name in names)

    context, fetched = device(), set()
    context.on(
        "request", lambda request: request.url.startswith("http") and fetched.add(request.url)
    )
    context.route(
        "**/*.wasm", lambda route: route.fulfill(response=route.fetch(), content_type="text/plain")
    )
    page = context.new_page()
    page.goto(address)
    play(page, "1122")
    assert rows_marked(page) == 1
    later = set(filter(re.compile(r"/(coach|snapshot|numpy|engine)\.|\.wav$").search, fetched))
    assert size(filter(re.compile(r"(/|/main\.js|\.css)$").search, fetched)) <= 60_000
    assert 4_000_000 < size(fetched - later) <= 5_900_000


def test_the_page_runs_no_script_and_takes_no_markup_that_is_not_its_own(device, address, faults):
    context = device()
    hold_python_back(context)
    page = context.new_page()
    page.goto(address)
    with pytest.raises(Exception, match="TrustedHTML"):
        page.evaluate("document.body.innerHTML = '<b>bold</b>'")
    with pytest.raises(Exception, match=r"TrustedScript|Content Security Policy"):
        page.add_script_tag(content="window.ran = true")
    context.close()
    faults.clear()
