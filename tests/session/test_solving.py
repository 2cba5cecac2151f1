import json
from random import Random

import pytest

from codebreaker.core.errors import BadInputError
from codebreaker.core.marks import contradicted_rows
from codebreaker.core.rules import Rules
from codebreaker.core.setup import Mode
from codebreaker.session.commands import Key, OpenLink
from codebreaker.session.screen import Button, Choice, Picture, Piece, Share
from codebreaker.store.codec import decode, encode
from codebreaker.store.transfer import export_games, import_games
from tests.examples import every_code
from tests.session.player import ADDRESS, BROWSER, TERMINAL, WINDOW, Player, parts_of

LOCK = "571=1b\n539=1w\n790=2w\n468=0\n427=1w"
# Links keep working forever: never change this one.
LINK = "#solve=12__-1-0,_3_4-0-2&board=4x6&repeats=yes&set=ABCDEF&marks=keys&v=1"


def solving(kind="other", platform=WINDOW, **choices):
    player = Player(platform).press("games", "door-solver", f"solve-{kind}")
    for id, value in choices.items():
        player.change(id, value)
    return player.press("start")


def write(player, pegs, black, white):
    return player.type(pegs).change("black", str(black)).change("white", str(white)).press("ok")


def paste(player, text):
    return player.press("paste-rows").change("rows", text)


def rows(player):
    return " ".join(map(str, player.record.rows))


def pictures(player):
    return [part.name for part in parts_of(player.screen.panel) if isinstance(part, Picture)]


def test_each_row_brings_the_count_the_codes_and_a_next_guess():
    player = write(write(solving(), "1234", 0, 0), "5566", 2, 1)
    assert player.status == "16 codes still fit."
    assert len(pictures(player)) == 1 + 12
    assert len(pictures(player.press("more-codes"))) == 1 + 16
    assert "." not in player.press("use-guess").draft
    assert not player.record.assisted


def test_a_lock_puzzle_is_picked_in_words_and_its_answer_waits_to_be_asked_for():
    player = solving("lock")
    for digits, clue in [
        ("571", "1 of these is right, and in the right place"),
        ("539", "1 of these is right, but in the wrong place"),
        ("790", "2 of these are right, but in the wrong places"),
        ("468", "None of these is right"),
        ("427", "1 of these is right, but in the wrong place"),
    ]:
        value = next(each.value for each in player.find("clue").options if each.label == clue)
        player.type(digits).change("clue", value).press("give-marks")
    assert player.status == "1 code still fits."
    assert (pictures(player), player.screen.board.secret[0].peg) == ([], "?")
    assert "4, 6 and 8 are not in the code" in player.words(player.press("explain").screen.panel)
    assert player.screen.board.rows[3].marks_lit
    assert pictures(player.press("close", "show-answer")) == ["0, 7, 3"]
    assert player.screen.board.secret[1].name == "Secret peg 2: 7"


def test_any_peg_or_mark_can_be_changed_and_any_row_removed():
    player = write(write(solving(), "1234", 0, 0), "5566", 2, 1).type("78")
    assert rows(player.press("hole-1-2").type("7")) == "1734=0b0w 5566=2b1w"
    assert rows(player.do(Key("delete")).change("white", "1")) == "17.4=0b1w 5566=2b1w"
    fit = [code for code in every_code(Rules()) if not contradicted_rows(code, player.record.rows)]
    assert player.status == f"{len(fit)} codes still fit."
    assert rows(player.press("undo")) == "17.4=0b0w 5566=2b1w"
    assert rows(player.press("marks-2").change("black", "4")) == "17.4=0b0w 5566=4b0w"
    assert rows(player.press("hole-1-1", "remove-row")) == "5566=4b0w"
    assert (player.draft, player.record.ended) == ("78..", None)


def test_rows_that_conflict_are_shown_with_their_corrections():
    player = paste(solving("bulls"), "0123=0A0B\n4567=0A1B\n8945=1A2B").press("use-rows")
    assert [row.tone for row in player.screen.board.rows[:3]] == ["bad", "bad", ""]
    assert "bull" in player.find("correction-1").label
    assert "still fit" in player.press("correction-1").status


def test_clues_that_count_only_the_pegs_in_place():
    player = solving("lock", holes="4", marking="in-place")
    assert not player.find("white")
    paste(player, "1234=0\n4567=1\n8901=1\n4009=2\n0072=2\n5571=4").press("use-rows")
    mend = [each for each in parts_of(player.screen.panel) if isinstance(each, Button)]
    player.press(next(each.id for each in mend if each.label == "Row 6: 2 in place"))
    assert pictures(player.press("show-answer")) == ["4, 0, 7, 1"]
    assert player.screen.board.rows[5].marks == (2, 0)


def test_pasted_rows_are_shown_as_read_and_may_lead_to_another_board():
    player = paste(solving(), LOCK)
    assert "3 holes" in player.find("other-board").text
    assert player.press("use-rows").status == "1 code still fits."


def test_a_lone_b_follows_the_marking_until_the_player_says_otherwise():
    player = paste(solving("bulls"), "5678=2B")
    assert player.press("use-rows").status == "1,260 codes still fit."
    player = paste(player.press("new-game"), "5678=2B").change("lone-b", "keys")
    assert player.press("use-rows").status == "180 codes still fit."


def test_a_row_that_cannot_be_read_is_named_and_the_text_is_kept():
    player = paste(solving(), typed := "1234=1b\n1234=<b>")
    assert "Line 2" in player.find("note").text
    assert (player.find("rows").value, player.find("use-rows").enabled) == (typed, False)


def test_changing_the_board_keeps_the_rows_if_they_fit():
    player = write(solving(), "1234", 1, 1).press("sheet-board").change("colours", "6")
    assert (rows(player.press("start")), player.record.rules.colours) == ("1234=1b1w", 6)
    assert "do not fit" in player.press("sheet-board").change("holes", "5").find("note").text


def test_the_link_carries_the_set_and_the_rows():
    player = Player(BROWSER).do(OpenLink(LINK))
    assert player.screen.board.rows[1].marks_name == "Row 2: empty, C, empty, D. 0 black, 2 white"
    assert player.press("share").last_effect(Share).text == ADDRESS + LINK
    key = player.record.key
    assert player.press("new-game").do(OpenLink(LINK)).record.key == key
    assert rows(paste(solving(), f"Try {ADDRESS}{LINK}.").press("use-rows")) == rows(player)


def test_a_link_that_is_cut_short_or_damaged_is_refused_and_nothing_is_lost():
    player = write(solving(), "1234", 1, 1)
    damaged = [LINK.replace(*pair) for pair in (("12", "19"), ("-0-2", "-3-2"), ("4x6", "4x5"))]
    for link in (*(LINK[:length] for length in range(7, len(LINK))), *damaged):
        assert "cut short or mistyped" in player.do(OpenLink(link)).status
    assert rows(player) == "1234=1b1w"


def test_it_is_saved_and_exported_like_a_game_but_is_never_a_result(tmp_path):
    first = paste(solving("lock"), LOCK + "\n073=3b").press("use-rows").type("1")
    first.session.close()
    player = Player()
    assert (player.record.style, player.record.rows) == (first.record.style, first.record.rows)
    assert (player.status, player.screen.board.rows[6].holes[0].name[-1]) == (
        "1 code still fits.",
        "1",
    )
    games = player.games
    assert (len(games.history(9)), games.last_finished()) == (1, None)
    export_games(games, tmp_path / "games.json")
    assert import_games(games, tmp_path / "games.json") == (0, 0, 1)


@pytest.mark.parametrize(
    "change",
    [
        {"rows": ["123=1b?w"]},
        {"set": "AB"},
        {"marking": "x"},
        {"revealed": True},
        {"rows": ["1=0b0w"]},
    ],
)
def test_a_stored_sheet_that_makes_no_sense_is_refused(change):
    with pytest.raises(BadInputError):
        decode(json.loads(encode(solving("lock").record)) | change)


def test_the_terminal_can_go_on_with_one():
    player = Player(TERMINAL).start(mode=Mode.SOLVE).enter("1234=0", "5566=2b1w")
    assert "16 codes still fit" in player.words(player.response.situation)
    assert rows(player.enter("correct 1 1w", "reveal", "secret 1111", "hint")).startswith(
        "1234=0b1w"
    )


@pytest.mark.parametrize("kind", ["boxed", "bulls", "lock"])
def test_no_presses_can_break_it(kind):
    random, player = Random(kind), solving(kind, BROWSER, holes="3")
    leaving = {"today", "choose", "daily", "back", "statistics", "history", "settings", "guide"}
    for _ in range(300):
        screen = player.screen
        parts = list(parts_of(screen.dialog or (screen.board, screen.panel, screen.tools)))
        choices = [part for part in parts if isinstance(part, Choice)]
        ids = [part.id for part in parts if isinstance(part, Button | Piece)]
        if choices and random.random() < 0.25 and not screen.dialog:
            choice = random.choice(choices)
            player.change(choice.id, random.choice(choice.options).value)
        else:
            player.press(random.choice([id for id in (*ids, "close", "ok") if id not in leaving]))
        stored = player.games.load(player.record.key)
        assert stored.rows == player.record.rows
