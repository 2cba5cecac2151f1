"""Playing with no network, and the arrival of a new version."""

import shutil

import pytest
from playwright.sync_api import expect

from codebreaker.core.rules import ORIGINAL
from codebreaker.core.setup import Mode, Setup
from tests.browser.playing import choose, expect_rows, link_to, play, rows_marked, settled
from tools.site import build

SETUP = Setup(ORIGINAL, 1)


@pytest.fixture
def copy(site, tmp_path):
    return shutil.copytree(site, tmp_path / site.relative_to(site.parents[1]))


def wait_until(page, condition):
    """For a condition that has to be awaited."""
    for _ in range(900):
        if page.evaluate(f"async () => Boolean({condition})"):
            return
        page.wait_for_timeout(100)
    pytest.fail(f"Never true: {condition}")


def visit_and_keep(context, address, site):
    page = context.new_page()
    page.goto(address + link_to(SETUP))
    settled(page)
    for name in ("coach.js", "engine.zip", "numpy.zip"):
        (path,) = site.glob(f"files/*/{name}")
        wait_until(page, f"await caches.match('{path.relative_to(site).as_posix()}')")
    return page


def test_after_one_visit_it_plays_offline_with_the_coach(device, host, copy):
    context = device(service_workers="allow")
    address = host.serve(copy)
    page = visit_and_keep(context, address, copy)
    devtools = context.new_cdp_session(page)
    assert not devtools.send("Page.getAppManifest")["errors"]
    host.close()
    devtools.send("Network.clearBrowserCache")

    # In the page of the first visit, and then in a new one.
    page.goto(address + link_to(Setup(ORIGINAL, 1, Mode.ADVERSARY)))
    page.wait_for_function("() => !location.hash")
    play(page, "1122")
    expect_rows(page, 1)
    page.goto(f"{address}index.html?from=chat")
    play(page, "3344")
    expect_rows(page, 2)


def test_a_new_version_arrives_whole_and_between_games(device, host, copy, monkeypatch):
    page = visit_and_keep(device(service_workers="allow"), host.serve(copy), copy)
    play(page, "1111")
    registration = "(await navigator.serviceWorker.ready)"
    look_for_news = f"async () => {{ await {registration}.update() }}"
    old_page = (copy / "index.html").read_bytes()
    monkeypatch.setattr(build.loading, "description", lambda _say: "The next version")
    build.build(copy)
    new_page = (copy / "index.html").read_bytes()
    is_new = page.locator("meta[name=description][content='The next version']")

    # The host has the new list of files, but still the old page.
    (copy / "index.html").write_bytes(old_page)
    page.evaluate(look_for_news)
    wait_until(page, f"!{registration}.installing")
    assert not page.evaluate(f"async () => Boolean({registration}.waiting)")

    (copy / "index.html").write_bytes(new_page)
    page.evaluate(look_for_news)
    wait_until(page, f"{registration}.waiting")
    host.close()
    page.reload()
    play(page, "2222")
    expect(is_new).to_have_count(0)

    choose(page, "new-game")
    expect(is_new).to_have_count(1)
    settled(page).keyboard.press("Control+b")
    settled(page)
    assert rows_marked(page) == 2
