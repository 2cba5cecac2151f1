"""A tap acts only on the scene that it was meant for, and every scene outlasts a reload."""

from playwright.sync_api import expect

from tests.browser.looking import game_link, pegs_in
from tests.browser.playing import choose, double_tap, name_of, play, press, rows_marked, settled

GAME = game_link("8877")


def test_double_taps_in_a_game(visit):
    page = visit(GAME)
    double_tap(page, "menu")
    expect(page.locator("#menu-info")).to_be_visible()
    expect(page.locator("dialog")).to_have_count(1)
    page.keyboard.press("Escape")
    double_tap(page, "peg-8", 150)
    double_tap(page, "peg-7", 300)
    assert pegs_in(page, 1) == "8877"
    double_tap(page, "ok", 300)
    assert (rows_marked(page), page.locator("dialog").count()) == (1, 0)
    expect(page.locator("#share")).to_be_visible()

    page.keyboard.press("g")
    press(page, "today-code")
    double_tap(page, "hint")
    assert page.locator("#help-me").is_visible()


def test_double_taps_with_the_coach_and_a_reload_in_practice(visit):
    page = visit()
    press(page, "games", "door-play", "way-keeper")
    expect(page.locator("#hole-1-1 .peg")).to_be_visible()
    double_tap(page, "add-white")
    assert page.inner_text("#add-white") == "2"
    double_tap(page, "ok", 300)
    expect(page.locator("#hole-2-1 .peg")).to_be_visible()
    assert rows_marked(page) == 1

    press(page, "games", "door-learn", "practise-slips")
    title = page.locator(".panel h2")
    expect(title).to_contain_text("1 of 5")
    double_tap(page, "next")
    expect(title).to_contain_text("2 of 5")
    rows = page.inner_html(".rows")
    page.reload()
    assert "2 of 5" in settled(page).inner_text(".panel h2")
    assert rows.count('class="peg') == page.inner_html(".rows").count('class="peg')


def test_the_guide_resumes_and_takes_a_tap_straight_after_a_reload(visit):
    page = visit()
    press(page, "guide")
    for _step_with_marks in range(2):
        choose(page, "skip")
    page.reload()
    press(page, "peg-1")
    lesson = page.inner_text(".panel")
    assert pegs_in(page, 2) == "1.."
    page.reload()
    assert (settled(page).inner_text(".panel"), pegs_in(page, 2)) == (lesson, "1..")


def test_a_worksheet_resumes_and_a_key_shows_its_own_peg_at_once(visit):
    page = visit()
    press(page, "games", "door-solver", "solve-lock", "start")
    at_once = page.evaluate("""() => {
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "5", bubbles: true }));
      return document.getElementById("hole-1-1").ariaLabel;
    }""")
    assert at_once == name_of(settled(page), "hole-1-1")
    assert "5" in at_once
    page.reload()
    assert name_of(settled(page), "hole-1-1") == at_once
    expect(page.locator("#paste-rows")).to_be_visible()


def test_enter_sends_the_row_after_a_click_on_undo(visit):
    page = visit(GAME, touch=False, size=(1000, 800))
    page.keyboard.type("1234")
    page.keyboard.press("Backspace")
    press(settled(page), "undo")
    page.keyboard.press("Enter")
    assert (pegs_in(settled(page), 1), rows_marked(page)) == ("1234", 1)


def test_a_tab_follows_another_untouched(visit, address):
    first = visit(GAME)
    second = first.context.new_page()
    second.goto(address)
    press(settled(second), "peg-5")
    expect(first.locator("#hole-1-1 .peg")).to_be_visible()
    play(second, "566")
    choose(second, "settings")
    second.select_option("#language", "de")
    expect(first.locator("html")).to_have_attribute("lang", "de")
    assert (pegs_in(first, 1), pegs_in(first, 2)) == ("5566", "....")
