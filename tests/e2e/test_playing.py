"""Whole games in the real window, by each kind of input alone."""

import pytest

from tools.desktop import wait_for

TIME_TO_COMPILE = 180


def test_by_mouse_on_a_small_laptop(open_game):
    game = open_game("play", "--secret", "1732")
    for identifier in ("secret-1", "hole-12-1", "hole-1-1", "peg-8", "status"):
        _, top, _, height = game.reader.find(identifier)["box"]
        assert 0 < top < top + height < 768
    game.click("peg-7", "hole-1-1", "hole-1-2", "hole-1-3", "hole-1-4", "ok")
    game.expect("marks-1", "1 black, 0 white")
    game.point_at("peg-1")
    game.desktop.xdotool("click", "--repeat", 2, "--delay", 40, 1)
    game.expect("hole-2-1", "red")
    game.point_at("hole-1-4")
    game.desktop.xdotool("mousedown", 1, "mousemove_relative", 0, 20)
    game.point_at("hole-2-2")
    game.desktop.xdotool("mouseup", 1)
    game.expect("hole-2-2", "cyan")
    game.click("peg-3", "hole-2-3", "peg-2", "hole-2-4", "ok")
    game.expect("status", "You won in 2")
    game.click("review")
    game.expect("review-panel", "Row ", TIME_TO_COMPILE)
    game.expect("marks-1", "Fair")
    game.desktop.press("ctrl+q")
    assert game.ending() == (0, [])


def test_by_screen_reader(open_game):
    game = open_game("play", "--secret", "6666")
    reader = game.reader
    game.expect("secret-1", "hidden")
    assert [node["id"] for node in reader.tree() if "purple" in node["name"]] == ["peg-6"]
    for row, (peg, colour) in enumerate(((1, "red"), (6, "purple")), 1):
        reader.activate(f"peg-{peg}")
        game.expect(f"peg-{peg}", "picked")
        for hole in range(1, 5):
            reader.activate(f"hole-{row}-{hole}")
            game.expect(f"hole-{row}-{hole}", colour)
        reader.activate("ok")
        game.expect(f"marks-{row}", colour)
    game.expect("secret-4", "purple")
    assert "Row 1: red, red, red, red. 0 black, 0 white" in "".join(reader.heard())


def test_another_mode_by_screen_reader(open_game):
    game = open_game()
    for identifier in ("games", "door-play", "way-keeper"):
        game.reader.activate(identifier)
    wait_for(
        lambda: any("The computer guesses red" in said for said in game.reader.heard()),
        TIME_TO_COMPILE,
    )
    for count in range(1, 5):
        game.reader.activate("add-black")
        game.expect("add-black", str(count))
    wait_for(lambda: "4 black, 0 white" in game.reader.heard())
    game.reader.activate("ok")
    game.expect("status", "The computer found your secret in 1 guess.")


@pytest.mark.parametrize("opener", ["middle", "right", "Menu"])
def test_the_menu_reveals(open_game, opener):
    game = open_game("play", "--secret", "1732")
    if opener == "Menu":
        game.desktop.press("Menu")
    else:
        game.click("hole-9-2", button=2 if opener == "middle" else 3)
    game.wait_for_windows(2)
    game.desktop.press("Down", "Down", "Return")
    game.expect("secret-2", "cyan")


def test_the_menu_speaks_every_time(open_game):
    game = open_game()
    game.expect("status", "Row 1")
    said = []

    def has_said_all():
        return [name for name in game.reader.heard() if name in said] == said

    for _ in range(3):
        game.desktop.press("Menu")
        game.wait_for_windows(2)
        game.desktop.press("Down", "Down", "Up")
        said += ["Info", "Reveal", "Info"]
        wait_for(has_said_all)
        game.desktop.press("Escape")
        game.wait_for_windows(1)


def test_the_digit_row_places_pegs_on_a_french_keyboard(open_game, desktop):
    desktop.start("setxkbmap", "fr").wait()
    game = open_game("play", "--rules", "4x10")
    # By X's key codes, since these keys type & è " à there. The last has Shift, so it types 2.
    desktop.press("10", "16", "19", "shift+11", "Return")
    game.expect("marks-1", "red, cyan, silver, yellow")
    desktop.press("ctrl+12")
    game.expect("peg-3", "crossed out")


def test_the_window_follows_the_system_language(open_game, desktop):
    desktop.env["LANG"] = "de_DE.UTF-8"
    game = open_game("play", "--secret", "1732")
    desktop.play("1111")
    game.expect("marks-1", "Reihe 1: Rot, Rot, Rot, Rot.")
