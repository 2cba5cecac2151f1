"""What a player sees in each language, and which language that is."""

import re

import pytest

from codebreaker.core.setup import Level, Mode
from codebreaker.session.screen import Facts, PickFile, Share, Span
from codebreaker.words.wording import LANGUAGES
from tests.session.player import BROWSER, parts_of
from tools.translations import TRANSLATED, catalogue

SHOWN = "text label title name caption detail headline headings marks_name".split()


def words_in(text):
    """Without links, game IDs and codes, which are in no language."""
    return set(re.findall(r"[^\W\d_]{2,}", re.sub(r"\S*(\d|\w-\w+-\w)\S*", "", text).lower()))


def texts_on(screen):
    for part in parts_of(screen):
        # A front end names keys in the system's way.
        if not (isinstance(part, Facts | PickFile | Span) or getattr(part, "keys", ())):
            for shown in (getattr(part, field, "") for field in SHOWN):
                yield from [shown] if isinstance(shown, str) else shown
    yield from screen.names


def tour(player):
    """Screens of every kind."""

    def at(id, *presses):
        screen = player.press(*presses).screen
        assert player.find(id), f"{presses} did not lead to {id}"
        return screen

    yield player.screen
    for action in ("info", "reveal", "settings", "how-to-play", "shortcuts", "games"):
        yield player.press(action).screen
        assert player.screen.dialog or player.record.ended
        player.press("close")
    yield at("calendar", "games", "past-days")
    yield at("way-keeper", "games", "door-play")
    yield at("game-id", "way-id")

    player.press("close").start(secret="1732").guess("1111", "1111", "2233")
    yield at("notes-panel", "notes")
    yield player.type("11").press("ok").screen
    yield player.type("11").press("why-not").screen
    for _rung in range(5):
        yield player.press("hint").screen
    player.press("close", "clear-row").guess("1732")
    yield at("ending")
    yield at("review-panel", "review")
    yield at("review-sums", "figures")
    player.press("close")
    yield at("played", "share", "statistics")
    yield at("history-list", "history")

    player.press("close").start(mode=Mode.PUZZLE, level=Level.EASY).guess("8888")
    yield player.press("review").screen
    player.start(mode=Mode.KEEPER)
    for _row in range(4):
        yield player.press("ok").screen
    yield player.start(activity="practice").guess("1111").screen
    yield player.press("guide", "ok").screen
    yield at("solve", "games", "door-solver", "solve-lock", "start")
    for pasted in ("My lock\n571=1b\n539=1w", "guess,black\n571,1", "571=9x"):
        yield at("paste", "paste-rows")
        yield player.change("rows", pasted).screen
        player.press("close")


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_word_on_a_tour_comes_from_the_catalogue(open_player, language):
    translated = " ".join(
        re.sub(r"{.*?}", " ", form)
        for entry in catalogue(language)
        for form in (entry.string if entry.pluralizable else [entry.string])
        if entry.id
    )
    known = set(re.findall(r"[^\W\d_]+", f"{translated} {LANGUAGES.values()}".lower()))
    player = open_player(languages=(language,))
    # What the player typed is shown in quotes.
    shown = {re.sub("'.*?'", "", text) for screen in tour(player) for text in texts_on(screen)}
    assert len(shown) > 300
    assert {text for text in shown if words_in(text) - known} == set()


@pytest.mark.parametrize(
    ("system", "label"),
    [((), "Hint"), (("de_AT.UTF-8",), "Tipp"), (("ja", "es-MX", "fr"), "Pista"), (("C",), "Hint")],
)
def test_the_first_of_the_systems_languages_that_we_speak(open_player, system, label):
    assert open_player(languages=system).find("hint").label == label


def test_the_setting_wins_over_the_system_and_is_kept(open_player):
    player = open_player(languages=("de",)).press("settings").change("language", "fr")
    assert player.screen.dialog.title == "Réglages"
    later = open_player(languages=("de",))
    assert (later.screen.look.language, later.find("hint").label) == ("fr", "Indice")
    assert later.press("settings").change("language", "system").find("hint").label == "Tipp"


def test_the_share_text_is_translated(open_player):
    player = open_player(BROWSER, languages=("es",)).start(secret="1732", strict=True)
    shared = player.guess("1732").press("share").last_effect(Share).text
    assert "estricto" in shared
    assert "Supera mi partida: " in shared


@pytest.mark.parametrize("language", TRANSLATED)
def test_the_key_for_a_mark_does_nothing_else(open_player, language):
    player = open_player(languages=(language,)).start(mode=Mode.KEEPER)
    keys = [button.key for button in player.screen.shortcuts if button.enabled]
    assert player.find("add-black", player.screen.shortcuts).key in keys
    assert len(keys) == len(set(keys))


def test_the_terminal_is_translated_and_its_json_is_not(codebreaker):
    def play(*options, language):
        arguments = "play", "--terminal", "--secret", "1732", *options
        return codebreaker(*arguments, stdin="12\n1234\n", env={"LANGUAGE": language})

    german = play(language="de")
    assert "Reihe 1: 1234=2b1w (2 schwarze, 1 weiße)" in german.out
    assert "Ein Code hat 4 Stifte" in german.out + german.err
    for_programs = play("--json", language="de")
    assert "A code has 4 pegs" in for_programs.out + for_programs.err
    assert "schwarz" not in for_programs.out
