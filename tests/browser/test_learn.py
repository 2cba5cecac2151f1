from playwright.sync_api import expect

from tests.browser.playing import press, settled


def test_a_new_player_gives_marks_and_keeps_the_stars(visit):
    page = visit(viewport={"width": 320, "height": 568}, has_touch=True)
    press(page, "guide", "ok")
    expect(page.locator("#said")).to_contain_text("same hole")
    page.reload()
    press(settled(page), "add-black", "ok", "next", "add-black", "add-black", "ok")
    expect(page.locator(".panel")).to_contain_text("2 of 3 stars")
    press(page, "next", "games", "door-learn")
    expect(page.locator("#learn-dialog")).to_contain_text("2 of 120 stars")
    press(page, "stage-8")
    expect(page.locator("#task")).to_contain_text("The beginner needs")
