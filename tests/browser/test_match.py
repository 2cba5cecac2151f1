"""Whole matches: on one phone, between two browser profiles, and between page and terminal."""

from playwright.sync_api import expect

from tests.browser.playing import double_tap, expect_rows, play, press, settled

_NOTE_SHARES = "navigator.share = async ({ text }) => { (window.shared ??= []).push(text); };"


def begin(page, against):
    press(page, "games", "door-match")
    page.select_option("#against", against)
    page.select_option("#rounds", "1")
    page.fill("#own-name", "<b>Ann")
    press(settled(page), "start")


def send_link(page):
    page.evaluate(f"() => {{ {_NOTE_SHARES} }}")
    press(page, "share")
    return page.wait_for_function("() => window.shared?.pop()").json_value().split()[-1]


def reload(page):
    page.reload()
    return settled(page)


def test_on_one_phone(visit):
    page = visit(size=(320, 568))
    begin(page, "here")
    press(page, "peg-1", "peg-7", "peg-3", "peg-2")
    double_tap(page, "ok")
    assert "hole 2: cyan" not in page.content().lower()
    remembered = page.evaluate("() => Object.values(localStorage).join()").replace("\\", "")
    assert '"id":"hole-1-2","peg":"."' in remembered
    play(page, "4683", "1732")
    double_tap(page, "next-turn")
    expect(page.get_by_text("<b>Ann, look away.").first).to_be_visible()
    play(page, "8855", "8855")
    expect(page.get_by_role("heading", name="<b>Ann wins")).to_be_visible()


def test_by_link_between_two_profiles_and_then_with_a_terminal(visit, codebreaker):
    ann = visit()
    begin(ann, "link")
    play(ann, "1732")
    ben = visit("#" + send_link(ann).partition("#")[2])
    play(ben, "4683")
    expect_rows(reload(ben), 1)
    play(ben, "1732")
    press(ben, "next-turn")
    play(ben, "8855")
    reply = send_link(ben)

    reload(ann).goto(reply)
    expect(ann.get_by_role("heading", name="Player 2 cracked it in 2")).to_be_visible()
    expect_rows(ann, 2)
    press(ann, "next-turn")
    play(ann, "8855")
    ben.goto(send_link(ann))
    expect(ben.get_by_role("heading", name="<b>Ann wins")).to_be_visible()

    # Ann plays the rematch in a terminal.
    press(ben, "play-again")
    play(ben, "2468")
    lines = "2468\nhide 1357\nshare\n"
    run = codebreaker("play", "--json", "--game", send_link(ben), stdin=lines)
    ben.goto(f"{ben.url.partition('#')[0]}#challenge={run.json_lines[-1]['challenge']}")
    press(ben, "next-turn")
    play(ben, "1357")
    expect(ben.locator("#tally")).to_have_text("Matches won: You 0 – 1 <b>Ann · 1 draw")
