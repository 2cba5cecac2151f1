"""Nothing is lost: to a killed browser, another tab, or storage that fails."""

import json
from contextlib import suppress

import psutil
from playwright.sync_api import Error, expect

from codebreaker.core.rules import ORIGINAL
from codebreaker.core.setup import Setup
from codebreaker.store.transfer import export_games, import_games
from tests.browser.playing import (
    choose,
    exported,
    link_to,
    name_of,
    play,
    press,
    rows_marked,
    settled,
)
from tests.session.player import Player
from tools.site.chromium import launch_options, run_python, worker_of

SETUP, OTHER = Setup(ORIGINAL, 1), Setup(ORIGINAL, 2)

_STORED_FILES = """async () => {
  const result = (request) => new Promise((done) => {
    request.onsuccess = () => done(request.result);
  });
  const store = (await result(indexedDB.open("codebreaker"))).transaction("blocks")
    .objectStore("blocks");
  const range = IDBKeyRange.bound(["file-"], ["file-~"]);
  const requests = [store.getAllKeys(range), store.getAll(range)];
  const [keys, blocks] = await Promise.all(requests.map(result));
  const files = {};
  keys.forEach(([name], place) => {
    files[name] = (files[name] ?? "") + new TextDecoder().decode(blocks[place]);
  });
  return files;
}"""


def open_tab(context, address):
    page = context.new_page()
    page.goto(address)
    return settled(page)


def guesses_by_setup(games):
    return {each.setup: [row.guess for row in each.rows] for each in games.history(99)}


def test_a_row_survives_a_browser_killed_as_its_marks_appear(chromium, address, tmp_path):
    def start():
        options = launch_options() | {"service_workers": "block"}
        return chromium.launch_persistent_context(tmp_path / "profile", **options)

    context = start()
    page = open_tab(context, address + link_to(SETUP))
    press(page, "peg-1", "peg-1", "peg-2", "peg-2")
    devtools = context.browser.new_browser_cdp_session()
    processes = devtools.send("SystemInfo.getProcessInfo")["processInfo"]
    page.evaluate("""() => new Promise((shown) => {
      const marks = document.getElementById("marks-1");
      new MutationObserver(() => shown()).observe(marks, { attributeFilter: ["aria-label"] });
      document.getElementById("ok").click();
    })""")
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            psutil.Process(process["id"]).kill()
    with suppress(Error):
        context.close()
    with start() as context:
        assert rows_marked(open_tab(context, address)) == 1


def test_two_tabs_keep_each_others_rows(device, address, games, tmp_path):
    context = device()
    first, second = (open_tab(context, address + link_to(SETUP)) for _ in range(2))
    play(first, "1111")
    play(second, "2222")
    play(first, "3333")
    assert rows_marked(first) == 3

    second.goto(address + link_to(OTHER))
    second.wait_for_function("() => !location.hash")
    # Neither waits for the other.
    for colour in "456":
        for id in (*[f"peg-{colour}"] * 4, "ok"):
            second.evaluate("id => document.getElementById(id).click()", id)
        first.evaluate("dispatchEvent(new Event('focus'))")
    settled(second).close()
    import_games(games, exported(first, tmp_path))
    assert guesses_by_setup(games) == {
        SETUP: ["1111", "2222", "3333"],
        OTHER: ["4444", "5555", "6666"],
    }


def test_every_kind_of_change_to_a_file_is_stored(visit):
    page = visit()
    worker = worker_of(page, "game")
    run_python(worker, "import os, pathlib; os.chdir('/games'); result = None")
    for change in (
        "file = os.open('file-a', os.O_CREAT | os.O_RDWR); os.write(file, b'a' * 100_000)",
        "os.pwrite(file, b'bb', 32_767)",
        "os.lseek(file, 65_535, os.SEEK_SET); os.write(file, b'cc')",
        "os.pwrite(file, b'd', 200_000)",
        "os.ftruncate(file, 10); os.pwrite(file, b'e', 70_000)",
        "os.truncate('file-a', 0); os.truncate('file-a', 40_000); os.close(file)",
        "pathlib.Path('file-b').write_text('f' * 40_000)",
        "os.replace('file-b', 'file-a')",
    ):
        reading = "{path.name: path.read_text() for path in pathlib.Path().glob('file-*')}"
        files = run_python(worker, f"{change}\nresult = {reading}")
        press(page, "peg-1")
        is_stored = page.evaluate(_STORED_FILES) == files
        assert is_stored, change


def test_play_goes_on_while_storage_is_full_and_is_saved_afterwards(visit, address):
    page = visit(link_to(SETUP))
    play(page, "1111")
    origin = {"origin": page.evaluate("location.origin")}
    devtools = page.context.new_cdp_session(page)
    devtools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    # The browser does not look at the quota again while the database stays open.
    devtools.send("Storage.clearDataForOrigin", origin | {"storageTypes": "indexeddb"})
    play(page, "2222")
    expect(page.locator("#trouble")).to_contain_text("storage is full")

    devtools.send("Storage.overrideQuotaForOrigin", origin)
    play(page, "3333")
    expect(page.locator("#trouble")).to_have_count(0)
    page.reload()
    assert rows_marked(settled(page)) == 3


def test_play_goes_on_where_storage_is_refused(device, address, games, tmp_path):
    refuse = "() => { throw new DOMException('Refused', 'SecurityError') }"
    context = device()
    context.add_init_script(f"Object.defineProperty(window, 'localStorage', {{ get: {refuse} }})")
    context.route(
        "**/game.js",
        lambda route: route.fulfill(
            body=f"indexedDB.open = {refuse};{route.fetch().text()}", content_type="text/javascript"
        ),
    )
    page = open_tab(context, address + link_to(SETUP))
    expect(page.locator("#trouble")).to_contain_text("keeps nothing")
    play(page, "1111")
    import_games(games, exported(page, tmp_path))
    assert guesses_by_setup(games) == {SETUP: ["1111"]}


def test_it_asks_for_lasting_storage_once_there_is_something_to_lose(device, address):
    context = device()
    page = open_tab(context, address + link_to(SETUP))
    page.evaluate("() => { navigator.storage.persist = async () => !(window.asked = true) }")
    assert not page.evaluate("window.asked")
    page.evaluate("""dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {
      prompt: async () => { window.prompted = true },
    }))""")
    for _ in range(3):
        choose(page, "new-game")
        play(page, "1111")
    assert page.evaluate("window.asked")
    choose(page, "reveal")
    press(page, "confirm-reveal")
    expect(page.locator("#trouble")).to_have_count(0)
    choose(page, "new-game")
    page.click("#install")
    page.wait_for_function("() => window.prompted")
    expect(page.locator("#trouble")).to_have_count(0)


def test_an_export_of_the_desktop_opens_here_and_a_bad_file_is_explained(visit, tmp_path):
    desktop = Player().start(game=OTHER).guess("1234", "5678")
    good, bad = tmp_path / "meine Spiele.json", tmp_path / "<b>notes.json"
    export_games(desktop.session.games, good)
    desktop.session.close()
    bad.write_text(json.dumps({"not": "games"}))

    page = visit()
    choose(page, "history")
    for path, said in ((bad, bad.name), (good, "New: 1"), (good, "Here already: 1")):
        with page.expect_file_chooser() as chooser:
            press(page, "import")
        chooser.value.set_files(path)
        expect(page.get_by_role("dialog")).to_contain_text(said)
    page.goto(page.url + link_to(OTHER))
    page.reload()
    assert "orange, purple, cyan, magenta" in name_of(settled(page), "marks-2")
