"""What a browser's player is told about keeping games, and the effects that buttons start."""

import pytest

from codebreaker.session.commands import FileChosen, NotDownloaded, Storage
from codebreaker.session.screen import Ask
from tests.session.player import BROWSER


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
    safari.games.set_setting("safekeeping_offered", "True")
    safari = open_player(BROWSER).do(Storage("fragile", apple=apple))
    assert not safari.screen.banner
    assert not safari.guess(safari.record.setup.secret).screen.banner
    assert "a week" in safari.press("new-game").find("trouble").text
    safari.press("keep-games", "export").do(file)
    assert step in safari.words(safari.screen.dialog)
    assert not safari.press("close").screen.banner

    monkeypatch.setenv("CODEBREAKER_HOME", str(tmp_path / "app"))
    app = open_player(BROWSER, seed=1).do(Storage("lasting", is_installed=True, apple=apple))
    assert "New: 1" in app.press("import-now").do(file).status
    assert not app.screen.banner


def test_an_export_that_cannot_be_loaded_says_so_and_can_be_tried_again(open_player, tmp_path):
    player = open_player(BROWSER).guess("1111").press("history", "export").do(NotDownloaded())
    assert "need a connection" in player.find("notice").text
    player.press("export").do(FileChosen(str(tmp_path / "games.json")))
    assert player.last_effect(Ask) == Ask("hand-over")


@pytest.mark.parametrize(
    "ids",
    [
        "share",
        "history export",
        "history import",
        "info licences",
        "games door-play way-print print",
    ],
)
def test_a_button_names_the_effect_that_needs_a_gesture(open_player, ids):
    *way, last = ids.split()
    player = open_player(BROWSER).guess("1111").press(*way)
    starts = player.find(last).starts
    assert starts in player.press(last).screen.effects
