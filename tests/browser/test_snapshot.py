"""Starting from a copy of Python's memory, and from every way in which that can be wrong."""

import pytest

from tests.browser.playing import play, rows_marked, settled
from tests.browser.snapshots import DAMAGE, SET_ASIDE, spoil
from tools.site.chromium import KEPT_SNAPSHOT, run_python, wait_for_snapshot, worker_of

# Only a snapshot has this module.
IS_RESTORED = "import sys; result = 'codebreaker.browser.snapshot' in sys.modules"
DEALT = """
import datetime, gc, random
from codebreaker.session.session import Session
(session,) = (each for each in gc.get_objects() if isinstance(each, Session))
model = session.model
result = model.play.key, model.play.record.setup.seed, random.random(), model.now
"""


def is_restored(page):
    return settled(page).get_attribute("html", "data-ready") == "restored"


def test_a_return_starts_from_it_with_new_dice_and_the_clock_of_the_place(visit):
    page = visit()
    assert not is_restored(page)
    wait_for_snapshot(page)
    devtools, dealt = page.context.new_cdp_session(page), []
    for zone in "Pacific/Kiritimati", "Pacific/Pago_Pago":
        devtools.send("Emulation.setTimezoneOverride", {"timezoneId": zone})
        # The same start each time: nothing stored but the snapshot.
        origin = page.evaluate("location.origin")
        devtools.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "indexeddb"})
        page.reload()
        assert is_restored(page)
        dealt.append(run_python(worker_of(page, "game"), DEALT))
    assert all(first != second for first, second in zip(*dealt, strict=True))
    east, west = (each[-1] for each in dealt)
    assert (f"{east:%z}", f"{west:%z}") == ("+1400", "-1100")
    assert 0 < (west - east).total_seconds() < 600

    play(page, "1122")
    assert run_python(worker_of(page, "coach"), IS_RESTORED)


def test_one_that_is_wrong_costs_only_time_and_is_made_again(visit):
    page = visit()
    play(page, "1122")
    wait_for_snapshot(page)
    page.evaluate(f"async () => {SET_ASIDE}")
    for count, damage in enumerate(DAMAGE, 2):
        page.evaluate(f"async () => {spoil(damage)}")
        page.reload()
        assert not is_restored(page), damage
        play(page, f"{count}" * 4)
        assert rows_marked(page) == count
    wait_for_snapshot(page)
    page.reload()
    assert is_restored(page)


@pytest.mark.parametrize("answer", ["Promise.reject(new Error())", "new Promise(() => {})"])
def test_a_cache_that_refuses_or_never_answers_costs_only_time(device, address, answer):
    context = device()
    context.route(
        "**/game.js",
        lambda route: route.fulfill(
            body=f"caches.match = () => {answer};{route.fetch().text()}",
            content_type="text/javascript",
        ),
    )
    page = context.new_page()
    page.goto(address)
    play(page, "1122")
    assert rows_marked(page) == 1


def test_it_gives_way_to_the_games_when_storage_is_full(visit):
    page = visit()
    wait_for_snapshot(page)
    origin = {"origin": page.evaluate("location.origin")}
    devtools = page.context.new_cdp_session(page)
    devtools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 5_000_000})
    # The browser does not look at the quota again while the database stays open.
    devtools.send("Storage.clearDataForOrigin", origin | {"storageTypes": "indexeddb"})
    play(page, "1122", "3344")
    assert not page.evaluate(KEPT_SNAPSHOT)
    page.reload()
    assert rows_marked(settled(page)) == 2
