"""The chooser, and each way to play."""

import pytest

from codebreaker.core.marks import contradicted_rows, mark
from codebreaker.core.setup import Mode
from codebreaker.session.commands import Key
from codebreaker.session.screen import Later


def rows(player):
    return [*map(str, player.record.rows)]


def conflict(player):
    return (player.screen.facts.more or {}).get("conflict", ())


def faulted(player):
    return tuple(row.number for row in player.screen.board.rows if row.tone == "bad")


def test_a_strict_game_refuses_a_guess_at_no_cost(player):
    player.start(secret="5678", strict=True).guess("1234", "1567")
    assert (rows(player), faulted(player)) == (["1234=0b0w"], (1,))
    assert "contradicts row 1" in player.status


def test_the_live_count_and_the_ticks(player):
    player.start(secret="1732").press("settings")
    player.change("live-count", "on").change("warn-of-contradictions", "on").press("close")
    assert "976 codes still fit" in player.guess("4683").status
    assert "does not fit row 1" in player.type("4683").status
    assert player.screen.board.rows[0].would_be == (4, 0)
    assert len(player.press("ok").record.rows) == 2
    assert player.record.assisted


def test_the_coach_is_not_asked_until_the_player_asks(open_player):
    player = open_player(answers_late=True).start(secret="1732").guess("4683", "7558")
    assert (player.session.questions, player.record.assisted) == ([], False)


def test_the_computer_finds_the_keepers_secret(player):
    player.press("games", "door-play", "way-keeper")
    for _ in range(7):
        if not player.record.ended:
            black, white = mark("8315", player.draft)
            player.count(black, white).press("ok")
    assert rows(player)[-1] == "8315=4b0w"


@pytest.fixture
def in_conflict(player):
    player.start(mode=Mode.KEEPER).type("1234").press(*["add-white"] * 4, "ok")
    player.type("4321").press("add-black", "ok")
    assert conflict(player) == faulted(player) == (1, 2)
    return player


def test_an_offered_correction_mends_a_conflict(in_conflict):
    player = in_conflict.press("correction-1")
    assert (conflict(player), len(rows(player))) == ((), 2)
    assert "." not in player.draft


def test_earlier_marks_are_corrected(in_conflict):
    player = in_conflict.press("marks-2", "add-black", "add-white", "add-white").do(Key("enter"))
    assert (rows(player), conflict(player)) == (["1234=0b4w", "4321=2b2w"], ())


def test_marks_that_cannot_occur_are_named(player):
    player.start(mode=Mode.KEEPER).count(3, 1).press("ok")
    assert "3 black and 1 white cannot occur with 4 pegs" in player.status
    assert rows(player) == []


def test_the_real_secret_shows_the_mis_marked_row(player):
    player.start(mode=Mode.KEEPER).type("1356").count(0, 2).press("ok", "tell-secret")
    assert player.type("1234").find("note").text == "Mis-marked: row 1."
    assert rows(player.press("mend")) == ["1356=1b1w"]


def test_marks_given_before_the_guess_is_there_are_not_kept(open_player):
    player = open_player(answers_late=True).start(mode=Mode.KEEPER)
    player.press("add-black", "ok").answer()
    assert (rows(player), player.counted) == ([], ("0", "0"))


def test_watching_the_computer(player):
    assert not player.press("games", "door-play", "way-keeper", "tell-secret").find("start").enabled
    player.press("code-peg-8", "code-peg-8", "code-peg-2", "code-peg-1", "start")
    assert player.find("secret-1").name.endswith("magenta")
    for _ in range(7):
        player.do(player.last_effect(Later).command)
    assert rows(player)[-1] == "8821=4b0w"


def test_a_wrong_answer_to_a_puzzle_shows_the_row_that_it_contradicts(player):
    clues = player.press("games", "door-play", "way-puzzle").record.rows
    assert player.guess(clues[0].guess).screen.facts.status == "lost"
    assert faulted(player)
    assert set(faulted(player)) <= set(contradicted_rows(clues[0].guess, clues))


def test_the_adversary_ends_with_a_code_that_fits(player):
    player.start(mode=Mode.ADVERSARY).guess("1234", "5678").press("reveal", "confirm-reveal")
    assert not contradicted_rows(player.screen.facts.secret, player.record.rows)


def test_the_chooser_says_why_a_game_cannot_start(player):
    player.press("games", "door-play").change("board", "custom").change("pegs", "10")
    assert "at most 1,000,000 codes" in player.press("way-adversary").find("notice").text
    note = player.change("repeats", "").find("note").text
    assert note.startswith("Without repeats, 10 pegs need at least 10 colours")
    assert player.press("way-standard").screen.dialog


@pytest.mark.parametrize(
    ("typed", "cause"), [("-3", "not '-3'"), ("4.5", "not '4.5'"), ("", "as numbers")]
)
def test_a_size_that_is_no_size_is_named(player, typed, cause):
    player.press("games", "door-play").change("board", "custom").change("pegs", typed)
    assert cause in player.find("note").text


def test_todays_code_resumes_and_a_past_day_can_be_chosen(player):
    player.press("daily").type("1").press("new-game", "daily")
    assert (player.screen.caption, player.draft) == ("Daily, 14 Mar 2026", "1...")
    player.press("games", "past-days", "way-daily").change("day", "2026-03-13").press(
        "way-standard"
    )
    assert player.screen.caption == "Daily, 13 Mar 2026"
