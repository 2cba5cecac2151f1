import json
from random import Random

import pytest

from codebreaker.core.errors import BadInputError
from codebreaker.core.marks import contradicted_rows
from codebreaker.core.rules import Rules
from codebreaker.core.setup import Mode
from codebreaker.session.commands import Key, OpenLink
from codebreaker.session.screen import Button, Choice, MarkCounter, Picture, Piece, Share, TableLine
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
    player.type(pegs).press(*["add-black"] * black, *["add-white"] * white, "ok")
    return player.press("add-row") if player.screen.dialog else player


def paste(player, text):
    return player.press("paste-rows").change("rows", text)


def rows(player):
    return " ".join(map(str, player.record.rows))


def pictures(player):
    shown = player.screen.dialog or player.screen.panel
    return [part.name for part in parts_of(shown) if isinstance(part, Picture)]


def count(player):
    return player.screen.panel.title


def table(player, id="guesses"):
    return [tuple(cell.pegs or cell.text for cell in line.cells) for line in player.find(id).lines]


def test_each_row_brings_the_count_and_the_next_guesses_and_the_codes_are_one_tap_down():
    player = write(write(solving(), "1234", 0, 0), "5566", 2, 1)
    assert (count(player), len(table(player)), pictures(player)) == ("16 codes fit", 3, [])
    assert len(pictures(player.press("list-codes"))) == 16
    assert player.press("close", "guess-2").draft == table(player)[1][0]
    assert not player.record.assisted


def test_a_lock_shows_its_clue_in_words_and_its_answer_waits_to_be_asked_for():
    player = solving("lock").type("571").press("add-black")
    assert player.screen.board.rows[0].remark.text.endswith("right, and in the right place")
    player.press("ok")
    for digits, white in ("539", 1), ("790", 2), ("468", 0), ("427", 1):
        write(player, digits, 0, white)
    assert count(player) == "1 code fits"
    assert (pictures(player), player.screen.board.secret[0].peg) == ([], "?")
    assert not any(map(player.find, ("guesses", "list-codes", "what-if")))
    assert "4, 6 and 8" in player.words(player.press("explain").screen.panel)
    assert player.screen.board.rows[3].marks_lit
    assert pictures(player.press("close", "show-answer")) == ["0, 7, 3"]
    assert player.screen.board.secret[1].name == "Secret peg 2: 7"


@pytest.mark.parametrize(
    ("pegs", "marks", "doubt", "row"),
    [
        ("123", ["add-black"], "A peg is missing", "123.=1b0w"),
        ("1234", [], "No marks", "1234=0b0w"),
    ],
)
def test_ok_asks_before_it_takes_a_row_that_may_be_unfinished(pegs, marks, doubt, row):
    player = solving().type(pegs).press(*marks, "ok")
    assert doubt in player.find("doubt").text
    assert (rows(player.press("mend-row")), player.draft.strip(".")) == ("", pegs)
    assert rows(player.press("ok", "add-row")) == row
    assert player.press("ok").screen.refused


def test_all_blacks_end_it_until_that_is_taken_back():
    player = write(write(solving(), "1234", 1, 0), "1566", 4, 0)
    assert (count(player), player.screen.board.current) == ("Solved in row 2", None)
    assert "".join(peg.peg for peg in player.screen.board.secret) == "1566"
    assert rows(player.type("1").press("add-white", "ok")) == "1234=1b0w 1566=4b0w"
    assert (count(player.press("undo")), player.draft) == ("500 codes fit", "1566")
    assert count(write(write(solving(), "1234", 0, 0), "1566", 4, 0)) == "No code fits"


def test_any_peg_or_mark_can_be_changed_and_any_row_removed():
    player = write(write(solving(), "1234", 0, 0), "5566", 2, 1).type("78")
    assert rows(player.press("hole-1-2").type("7")) == "1734=0b0w 5566=2b1w"
    assert rows(player.do(Key("delete")).press("add-white")) == "17.4=0b1w 5566=2b1w"
    fit = [code for code in every_code(Rules()) if not contradicted_rows(code, player.record.rows)]
    assert count(player) == f"{len(fit)} codes fit"
    assert rows(player.press("undo")) == "17.4=0b0w 5566=2b1w"
    assert rows(player.press("marks-2", "add-black", "add-black")) == "17.4=0b0w 5566=4b0w"
    assert rows(player.press("hole-1-1", "remove-row")) == "5566=4b0w"
    assert (player.record.draft.pegs, player.record.ended) == ("78..", None)


class TestWhatIf:
    def test_with_no_rows_it_is_the_table_of_openings(self):
        openings = table(solving().press("what-if"))
        assert [(guess, rows) for guess, _, rows in openings[:3]] == [
            ("1234", "4.998"),
            ("1123", "5.003"),
            ("1122", "5.110"),
        ]

    def test_ones_own_row_is_rated_and_any_reply_leads_on_and_back(self):
        player = paste(solving(), "4683=1w\n7558=1w\n1614=1b").press("use-rows").type("1111")
        sheet, best = player.record, table(player)
        assert (best[1], best[0][:2]) == (("1237", "fits", "2.53"), ("1111", "yours"))
        assert table(player.press("what-if"))[:4] == best
        replies = table(player.press("guess-1"), "replies")
        assert sum(int(size) for _, size in replies) == 32
        left = dict(replies)["2 black, 2 white"]
        assert count(player.press("reply-2-2")) == f"{left} codes fit"
        assert [bool(row.badge) for row in player.screen.board.rows[:4]] == [False] * 3 + [True]
        assert count(player.press("guess-1", "reply-4-0")) == "Cracked in 5"
        assert table(player.press(*["what-if-back"] * 3), "replies") == replies
        assert count(player.press(*["what-if-back"] * 7)) == "4,096 codes fit"
        assert player.press("close").record == sheet == player.games.current()

    def test_it_opens_at_a_row_of_a_review_and_returns_there_after_a_reload(self):
        first = Player().start(new=True, secret="1732").guess("4683", "7558", "1614")
        assert not first.find("what-if")
        game = first.guess("1732").press("review", "marks-3").record
        first.press("what-if")
        assert (len(first.position.rows), table(first)[0][:2]) == (2, ("1614", "yours"))
        best = table(first.press("ok", "reply-0-0"))
        first.session.close()
        player = Player()
        assert (str(player.position.rows[2]), table(player)) == ("1614=0b0w", best)
        assert player.press("close").screen.panel.title.startswith("Row 3")
        assert player.games.history(9) == [game]

    def test_a_terminal_that_resumes_it_takes_typed_replies(self):
        solving().press("what-if").session.close()
        player = Player(TERMINAL).enter("1122", "0b4w")
        assert "1 code fits" in player.words(player.response.situation)
        assert rows(player.enter("back")) == ""

    def test_an_estimate_is_marked_as_one(self):
        player = write(solving(), "12", 1, 0)
        assert "estimated" in player.find("guesses").headings[-1]
        assert all(rows.startswith("≈") for *_, rows in table(player))
        assert "estimated" in player.press("what-if", "guess-1").find("rating").text

    def test_replies_are_in_the_games_own_marks(self):
        player = solving("lock", marking="in-place").press("what-if", "guess-1")
        assert table(player, "replies")[:2] == [("0 in place", "729"), ("1 in place", "243")]
        assert count(player.press("reply-1-0")) == "243 codes fit"


def test_rows_that_conflict_are_shown_with_their_corrections():
    player = paste(solving("bulls"), "0123=0A0B\n4567=0A1B\n8945=1A2B").press("use-rows")
    assert [row.tone for row in player.screen.board.rows[:3]] == ["bad", "bad", ""]
    assert "bull" in player.find("correction-1").label
    assert "codes fit" in count(player.press("correction-1"))


def test_clues_that_count_only_the_pegs_in_place():
    player = solving("lock", holes="4", marking="in-place")
    assert [each.mark for each in player.screen.board.rows[0].counters] == ["black"]
    paste(player, "1234=0\n4567=1\n8901=1\n4009=2\n0072=2\n5571=4").press("use-rows")
    mend = [each for each in parts_of(player.screen.panel) if isinstance(each, Button)]
    player.press(next(each.id for each in mend if each.label == "Row 6: 2 in place"))
    assert pictures(player.press("show-answer")) == ["4, 0, 7, 1"]
    assert player.screen.board.rows[5].marks == (2, 0)


def box(text):
    return Player().press("games", "door-solver").change("rows", text)


def test_the_solver_opens_on_a_box_that_works_out_the_board_and_shows_what_it_left():
    player = box("so far\n1234 1A1B\n5678 0A2B\n1596 1A1B\nwhat next?")
    assert len(pictures(player)) == 3
    assert all(left in player.words(player.screen.dialog) for left in ("so far", "what next?"))
    assert not player.find("solve-lock")
    assert count(player.press("use-rows")) == "32 codes fit"


def test_it_asks_only_what_the_rows_do_not_tell():
    asked = box("1234 1A1B\n5678 0A2B").change("ask-repeats", "yes")
    assert not asked.find("ask-length")
    assert asked.press("use-rows").record.rules.repeats


def test_a_lock_is_pasted_as_it_was_written_even_onto_another_board():
    clues = "315: two digits are right, but only one is well placed\n820: none correct"
    for player in box(clues), paste(solving(), clues):
        assert player.press("use-rows").record.style.is_lock
        assert [str(row.marks) for row in player.record.rows] == ["1b1w", "0b0w"]


def test_the_box_keeps_bad_input_even_after_a_look_at_the_kinds_of_game():
    player = box(typed := "1234 1A1B\n5678 3A3B")
    assert "Line 2" in player.find("note").text
    assert not player.find("use-rows").enabled
    assert player.press("solve-bulls", "other-kinds").find("rows").value == typed
    assert "No row" in player.change("rows", "# hello").find("note").text


def test_the_same_rows_pasted_twice_add_only_the_new_ones():
    player = paste(paste(solving(), "1234=1b").press("use-rows"), "1234=1b")
    assert "1 row is on the board already" in player.find("note").text
    assert not player.find("use-rows").enabled
    assert (
        rows(player.change("rows", "1234=1b\n5678=1w").press("use-rows")) == "1234=1b0w 5678=0b1w"
    )


def test_pasted_rows_are_shown_as_read_and_may_lead_to_another_board():
    player = paste(solving(), LOCK)
    assert "3 holes" in player.find("other-board").text
    assert count(player.press("use-rows")) == "1 code fits"


def test_a_lone_b_follows_the_marking_until_the_player_says_otherwise():
    player = paste(solving("bulls"), "5678=2B")
    assert count(player.press("use-rows")) == "1,260 codes fit"
    player = paste(player.press("new-game"), "5678=2B").change("ask-lone-b", "keys")
    assert count(player.press("use-rows")) == "180 codes fit"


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
    first = paste(solving("lock"), LOCK).press("use-rows").type("1")
    first.session.close()
    player = Player()
    assert (player.record.style, player.record.rows) == (first.record.style, first.record.rows)
    assert (count(player), player.screen.board.rows[5].holes[0].name[-1]) == ("1 code fits", "1")
    assert count(write(player.press("clear-row"), "073", 3, 0)) == "Solved in row 6"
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
    leaving = {"games", "choose", "daily", "back", "statistics", "history", "settings", "guide"}
    for _ in range(150):
        screen = player.screen
        parts = list(parts_of(screen.dialog or (screen.board, screen.panel, screen.tools)))
        choices = [part for part in parts if isinstance(part, Choice)]
        ids = [
            part.id for part in parts if isinstance(part, Button | Piece | MarkCounter | TableLine)
        ]
        if choices and random.random() < 0.25 and not screen.dialog:
            choice = random.choice(choices)
            player.change(choice.id, random.choice(choice.options).value)
        else:
            player.press(random.choice([id for id in (*ids, "close", "ok") if id not in leaving]))
        sheet = getattr(player.model.activity, "origin", player.model.activity).play.record
        assert player.games.load(sheet.key).rows == sheet.rows
