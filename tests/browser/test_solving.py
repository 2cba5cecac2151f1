from playwright.sync_api import expect

from tests.browser.playing import name_of, press


def test_a_lock_puzzle_is_pasted_changed_and_solved(visit):
    page = visit()
    press(page, "today", "way-solve", "solve-lock", "start", "paste-rows")
    page.locator("#rows").press_sequentially("571=1b\n539=1w\n790=2w\n468=0\n427=2b")
    expect(page.locator("#use-rows")).to_be_enabled()
    press(page, "use-rows")
    expect(page.locator("#conflict")).to_be_visible()
    press(page, "marks-5")
    page.select_option("#clue", "0b1w")
    press(page, "give-marks", "show-answer")
    assert [name_of(page, f"secret-{hole}")[-1] for hole in (1, 2, 3)] == list("073")
