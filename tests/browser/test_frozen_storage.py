"""What a released site left in a browser. Add files for later formats, but never remake one."""

import gzip
import json
from pathlib import Path

from playwright.sync_api import expect

from codebreaker.core.rules import ORIGINAL
from codebreaker.core.setup import Setup
from codebreaker.store.transfer import import_games
from tests.browser.playing import exported, press, rows_marked, settled

FROZEN = Path(__file__).with_name("frozen")

_PUT_BACK = """({ blocks, localStorage: items }) => new Promise((done) => {
  Object.assign(localStorage, items);
  const request = indexedDB.open("codebreaker", 1);
  request.onupgradeneeded = () => {
    const store = request.result.createObjectStore("blocks");
    const bytes = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
    for (const [key, value] of blocks) store.put(Array.isArray(key) ? bytes(value) : value, key);
  };
  request.onsuccess = () => done(request.result.close());
})"""


def test_storage_1_opens_whole_and_is_played_on(device, address, games, tmp_path):
    page = device().new_page()
    page.route("**/blank", lambda route: route.fulfill(body="", content_type="text/html"))
    page.goto(f"{address}blank")
    page.evaluate(
        _PUT_BACK, json.loads(gzip.decompress((FROZEN / "storage-1.json.gz").read_bytes()))
    )
    page.goto(address)
    assert rows_marked(settled(page)) == 2
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    # The third row was left with 7 and 3 in it.
    press(page, "peg-1", "peg-2", "ok")
    page.reload()
    import_games(games, exported(settled(page), tmp_path))
    assert {each.setup: [row.guess for row in each.rows] for each in games.history(9)} == {
        Setup(ORIGINAL, 1): ["1122", "6678"],
        Setup(ORIGINAL, 2): ["1234", "5678", "7312"],
    }
