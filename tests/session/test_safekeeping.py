"""What a browser's player is told about keeping games, and the effects that buttons start."""

from random import Random

import pytest

from codebreaker.session.commands import FileChosen, NotDownloaded, Press, Storage
from codebreaker.session.screen import Ask, Button, PickFile, Share
from tests.session.player import BROWSER, parts_of
from tests.session.wanderer import any_commands


def test_a_copy_is_offered_once_there_is_something_to_lose(open_player):
    player = open_player(BROWSER).do(Storage("fragile", can_install=True))
    for _ in range(3):
        assert not player.screen.banner
        assert not player.press("reveal").screen.banner
        player.press("new-game")
    assert player.find("install").starts == Ask("install")
    assert player.press("install").last_effect(Ask) == Ask("install")
    assert not player.screen.banner


@pytest.mark.parametrize(("apple", "step"), [("mobile", "Home Screen"), ("mac", "Add to Dock")])
def test_games_move_from_safari_to_the_app(open_player, tmp_path, monkeypatch, apple, step):
    file = FileChosen(str(tmp_path / "games.json"))
    safari = open_player(BROWSER).do(Storage("fragile", apple=apple))
    # Earlier advice left out the export, so an answer to it does not count.
    safari.session.settings.safekeeping_offered = True
    assert not safari.screen.banner
    assert not safari.guess(safari.record.setup.secret).screen.banner
    assert "a week" in safari.press("new-game").find("trouble").text
    safari.press("keep-games", "export").do(file)
    assert step in safari.words(safari.screen.dialog)
    assert not safari.press("close").screen.banner

    monkeypatch.setenv("CODEBREAKER_HOME", str(tmp_path / "app"))
    app = open_player(BROWSER, seed=1).do(Storage("lasting", is_installed=True, apple=apple))
    assert "New: 1" in app.press("import-now").do(file).find("notice").text
    assert not app.screen.banner


def test_an_export_that_cannot_be_loaded_says_so_and_can_be_tried_again(open_player, tmp_path):
    player = open_player(BROWSER).guess("1111").press("history", "export").do(NotDownloaded())
    assert "need a connection" in player.find("notice").text
    player.press("export").do(FileChosen(str(tmp_path / "games.json")))
    assert player.last_effect(Ask) == Ask("hand-over")


def press_and_compare(player, command):
    buttons = (part for part in parts_of(player.screen) if isinstance(part, Button))
    pressed = [each for each in buttons if each.enabled and each.id == command.id]
    before = len(player.effects)
    player.do(command)
    brought = {each for each in player.effects[before:] if isinstance(each, Share | PickFile | Ask)}
    for button in pressed:
        assert brought == {button.starts} - {None}, button
    return brought


@pytest.mark.parametrize(
    "ids",
    [
        "share",
        "history export",
        "history import",
        "info licences",
        "today way-print print",
        "choose way-friend code-peg-1 code-peg-2 code-peg-3 code-peg-4 copy-id",
    ],
)
def test_a_button_names_the_effect_that_needs_a_gesture(open_player, ids):
    *way, last = ids.split()
    player = open_player(BROWSER).guess("1111").press(*way)
    assert player.find(last).starts
    assert press_and_compare(player, Press(last))


@pytest.mark.parametrize("seed", range(3))
def test_every_button_brings_just_what_it_names(open_player, seed):
    player, dice = open_player(BROWSER), Random(seed)
    for _ in range(150):
        for command in any_commands(player, dice, []):
            if isinstance(command, Press):
                press_and_compare(player, command)
            else:
                player.do(command)
