from playwright.sync_api import expect

from tests.browser.playing import press, settled


def test_a_new_player_gives_marks_and_keeps_the_stars(visit):
    page = visit(size=(320, 568))
    press(page, "guide")
    press(page, "ok")
    expect(page.locator("#said")).to_contain_text("That is")
    page.reload()
    for id in ("add-black", "ok", "next", "add-black", "add-black", "ok"):
        press(settled(page), id)
    expect(page.locator(".panel")).to_contain_text("2 of 3 stars")
    press(page, "games", "door-learn")
    expect(page.locator("#learn-dialog")).to_contain_text("2 of 120 stars")
    press(page, "stage-8")
    expect(page.locator("#task")).to_contain_text("The beginner needs")
