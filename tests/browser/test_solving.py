import re

from playwright.sync_api import expect

from tests.browser.playing import name_of, press, settled

LINK = "#solve=4683-0-1,7558-0-1,1614-1-0&board=4x8&repeats=yes&set=&marks=keys&v=1"


def test_a_lock_puzzle_is_pasted_changed_and_solved(visit):
    page = visit(size=(320, 568))
    press(page, "games", "door-solver")
    page.locator("#rows").press_sequentially("571=1b\n539=1w\n790=2w\n468=0\n427=3b\nany ideas?")
    expect(page.locator("#use-rows")).to_be_enabled()
    press(page, "use-rows")
    expect(page.locator("#conflict")).to_be_visible()
    press(page, "marks-5", "add-black", "add-white", "ok")
    expect(page.locator("#show-answer")).to_be_in_viewport(ratio=1)
    press(page, "show-answer")
    assert [name_of(page, f"secret-{hole}")[-1] for hole in (1, 2, 3)] == list("073")


def test_the_next_guess_is_in_view_and_a_what_if_outlasts_a_reload(visit):
    page = visit(LINK, size=(320, 568), locale="de")
    expect(page.locator("#guess-1")).to_be_in_viewport(ratio=1, timeout=60_000)
    press(page, "what-if", "guess-1", "reply-2-2")
    page.reload()
    press(settled(page), "what-if-back")
    expect(page.locator("#rating")).to_contain_text("2,53", timeout=60_000)


def test_six_hard_puzzles_take_one_sheet_of_either_paper_and_their_answers_another(visit):
    page = visit(locale="de")
    press(page, "games", "door-play", "way-print", "worked")
    for id, value in ("puzzle-kind", "pegs"), ("level", "hard"), ("count", "6"):
        page.select_option(f"#{id}", value)
    expect(page.locator("#puzzles-page .card")).to_have_count(6, timeout=60_000)
    for paper in "A4", "Letter":
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 2
