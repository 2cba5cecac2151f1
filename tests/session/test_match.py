from contextlib import ExitStack

import pytest

from codebreaker.core.match import Against
from codebreaker.core.rules import Rules
from codebreaker.session.commands import OpenLink, Press, Refresh
from codebreaker.session.screen import Later, Share
from tests.session.player import ADDRESS, BROWSER, WINDOW, Player


@pytest.fixture
def device(tmp_path):
    """Again with the same name, it is another tab, or a reload."""
    with ExitStack() as stack:
        seeds = iter(range(99))

        def open_one(name="here", platform=BROWSER, **options):
            player = Player(platform, seed=next(seeds), folder=tmp_path / name, **options)
            stack.callback(player.session.close)
            return player

        yield open_one


def state(player):
    match = player.screen.facts.more["match"]
    return match["turn"], match["round"], match["points"]


def begun(player, against="here", rounds=1, **more):
    return player.start(activity="match", against=Against(against), rounds=rounds, new=True, **more)


def link_of(player):
    return "#" + player.press("share").last_effect(Share).text.rpartition("#")[2]


def test_a_whole_match_on_one_device(device):
    player = device().press("games", "door-match")
    player.change("own-name", " Ann ").change("other-name", "<b>{Ben}").change("rounds", "2")
    assert player.press("start").screen.panel.title == "Ann, hide a code"
    assert (player.screen.board.shape, player.screen.board.ok.label) == ("shield", "Hide it")
    assert state(player.guess("1732")) == ("break", 1, (0, 0))
    assert state(player.guess("4683", "1372", "1732")) == ("hide", 1, (3, 0))
    assert player.screen.panel.title == "<b>{Ben} cracked it in 3"
    player.press("next-turn", "surprise").guess("1111").press("reveal", "confirm-reveal")
    assert state(player) == ("hide", 2, (3, 13))
    player.press("next-turn").guess("8855", *["1111"] * 12).press("next-turn").guess("1234", "1234")
    assert state(player) == ("over", 2, (16, 14))
    assert player.screen.panel.title == "Ann wins"
    assert player.find("tally").text == "Matches won: Ann 1 – 0 <b>{Ben}"
    assert not player.games.history(9)
    assert not player.games.last_finished()
    assert player.press("play-again").screen.panel.title == "<b>{Ben}, hide a code"
    assert state(player) == ("hide", 1, (0, 0))


@pytest.mark.parametrize("platform", [BROWSER, WINDOW])
def test_nothing_that_is_shown_depends_on_the_hidden_code(device, platform, tmp_path):
    def shown(code):
        player = begun(Player(platform, folder=tmp_path / code))
        for hole, colour in enumerate(code, 1):
            player.press(f"peg-{colour}", *[f"hole-1-{hole}"] * (platform is WINDOW))
        screens = [player.press(id).screen for id in ("ok", "undo", "close", "games", "close")]
        assert state(player)[0] == "break"
        player.session.close()
        screens.append(device(code, platform).screen)
        return screens

    assert shown("1732") == shown("8855")


def test_every_peg_is_saved_and_another_tab_follows(device):
    player = begun(device()).type("17")
    assert device().draft == "17.."
    other = device()
    player.guess("32", "4683").type("1")
    assert other.do(Refresh()).draft == "1..."
    assert other.screen.facts.rows == (("4683", "0b1w"),)


def test_a_tab_that_is_behind_gets_no_second_try(device):
    player = begun(device()).type("1732")
    behind = device()
    seen = behind.screen.scene
    player.press("ok").type("4683")
    assert not behind.do(Press("ok"), scene=seen).screen.facts.rows


def test_a_double_tap_never_acts_on_the_next_turn(device):
    player = begun(device()).guess("1732", "1732")
    assert player.do(Press("next-turn"), again=True).find("next-turn")
    assert state(player.press("next-turn").do(Press("surprise"), again=True))[0] == "hide"


def test_there_are_no_hints_and_no_count(device):
    player = device().press("settings").change("live-count", "on").press("close")
    assert player.model.settings.live_count
    begun(player).guess("1732", "4683").press("hint", "notes", "why-not")
    assert (player.screen.panel, player.screen.dialog) == (None, None)
    assert player.status == "Row 2 of 12 · Player 2 is guessing."


def test_a_game_is_reviewed_on_the_board_and_not_stored(device):
    player = begun(device()).guess("1732", "4683", "1732").press("next-turn").guess("8855", "8855")
    player.press("review", "game-1")
    assert [bool(row.badge) for row in player.screen.board.rows[:3]] == [True, True, False]
    assert device().screen.panel.id == "review-panel"
    assert player.press("figures").screen.dialog
    assert player.press("close", "what-if").screen.panel.id == "what-if"
    assert player.press("close", "close").screen.panel.title == "Player 1 wins"
    assert not player.games.history(9)


def test_the_computer_can_be_followed_or_skipped(device):
    player = begun(device(), "beginner").guess("8765")
    for rows in range(2):
        assert len(player.screen.facts.rows) == rows
        assert "8765" not in repr(player.session.questions)
        assert not player.screen.facts.secret
        player.do(player.last_effect(Later).command)
    rows = len(player.press("hurry").screen.facts.rows)
    assert player.screen.panel.title == f"Beginner cracked it in {rows}"
    player.press("next-turn", "reveal", "confirm-reveal")
    assert state(player) == ("over", 1, (rows, 13))
    assert player.find("tally").text == "Matches won: You 0 – 1 Beginner"
    assert state(player.press("play-again")) == ("break", 1, (0, 0))
    assert player.screen.board.takes_pegs


def test_a_match_is_found_again_in_games_and_in_the_history(device):
    player = begun(device(), rules=Rules(3, 4, 6)).guess("123", "111").press("new-game", "games")
    assert player.find("door-match").detail == "Player 2 to play"
    assert state(player.press("door-match", "match-1")) == ("break", 1, (1, 0))
    assert state(player.press("new-game", "history", "match-1")) == ("break", 1, (1, 0))


@pytest.fixture
def ann_and_ben(device):
    ann = device("ann").press("games", "door-match").change("against", "link")
    ann.change("own-name", "Ann").change("rounds", "1").press("start").guess("1732")
    assert state(ann) == ("wait", 1, (0, 0))
    return ann, device("ben").do(OpenLink(link_of(ann)))


def test_a_whole_match_by_link(ann_and_ben, device):
    ann, ben = ann_and_ben
    assert ann.find("share").starts.text.count(f"{ADDRESS}#challenge=CB2-M-") == 1
    assert ann.press("games").find("door-match").detail == "Waiting for Player 2"
    assert ben.press("games").find("door-match").detail == "Your turn against Ann"
    ben.press("close").guess("4683", "1732").press("next-turn").guess("8855")
    reply = link_of(ben.press("names").change("own-name", "Ben").press("keep-names"))
    for player in (ann, device("ann's other phone")):
        assert player.do(OpenLink(reply)).screen.panel.title == "Ben cracked it in 2"
        assert player.screen.facts.rows == (("4683", "0b1w"), ("1732", "4b0w"))
    assert ann.press("next-turn").guess("8855").screen.panel.title == "You win"
    assert ben.do(OpenLink(link_of(ann))).screen.panel.title == "Ann wins"
    assert state(ann) == state(ben) == ("over", 1, (2, 1))
    # Both ask for the rematch, and it is the same one.
    assert state(ann.press("play-again"))[0] == "wait"
    assert state(ann.do(OpenLink(link_of(ben.press("play-again", "surprise")))))[0] == "break"
    assert len(ann.games.match_history(9)) == 2


def test_old_and_own_links_roll_nothing_back(ann_and_ben):
    ann, ben = ann_and_ben
    first = link_of(ann)
    assert "your own link" in ann.do(OpenLink(first)).status
    assert state(ann)[0] == "wait"
    ben.guess("4683").type("17").press("new-game").do(OpenLink(first))
    assert "nothing new" in ben.status
    assert (len(ben.screen.facts.rows), ben.draft) == (1, "17..")
    ben.guess("32").press("next-turn", "surprise")
    assert state(ben.do(OpenLink(first))) == ("wait", 1, (2, 0))


def test_a_link_that_disagrees_or_is_cut_short_is_refused(ann_and_ben, device):
    ann, ben = ann_and_ben
    second_try = device("elsewhere").do(OpenLink(link_of(ann))).guess("1732")
    reply = link_of(ben.guess("4683", "1732").press("next-turn", "surprise"))
    assert "cut short" in ann.do(OpenLink(reply[:-3])).status
    ann.do(OpenLink(reply), OpenLink(link_of(second_try.press("next-turn", "surprise"))))
    assert ann.screen.refused
    assert "disagrees" in ann.status
    assert state(ann) == ("break", 1, (2, 0))
