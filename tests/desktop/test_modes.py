"""The chooser, and each way to play."""

from datetime import datetime

from PySide6.QtGui import QGuiApplication

from codebreaker.core.game_id import parse_id
from codebreaker.core.marks import contradicted_rows, mark
from codebreaker.core.setup import Mode
from codebreaker.play.sources import Sources


def test_a_strict_game_refuses_a_guess_at_no_cost(sit_down):
    player = sit_down(secret="5678", strict=True)
    player.play("1234", "1567")
    assert player.rows == ["1234=0b0w"]
    assert player.status.startswith("That contradicts row 1.")
    assert list(player.view.board.highlights) == [1]


def test_the_computer_finds_the_keepers_secret(player):
    player.click("choose", "way-keeper", "start")
    while not player.table.record.ended:
        black, white = mark("8315", player.pegs)
        player.click(f"black-{black}", f"white-{white}", "ok")
    assert player.rows[-1] == "8315=4b0w"
    assert len(player.rows) <= 7


def conflicting_keeper(sit_down):
    player = sit_down(mode=Mode.KEEPER)
    player.press(*"1234", *"WWWW", "Return", *"4321", "B", "Return")
    assert player.status == "No code fits rows 1 and 2."
    assert sorted(player.view.board.highlights) == [1, 2]
    return player


def test_an_offered_correction_mends_a_conflict(sit_down):
    player = conflicting_keeper(sit_down)
    player.click("correction-1")
    assert (player.table.conflict, len(player.rows)) == (None, 2)
    assert "." not in player.pegs


def test_earlier_marks_are_corrected_by_keyboard(sit_down):
    player = conflicting_keeper(sit_down)
    player.press("PgDown", "Space", "B", "W", "W", "Return")
    assert player.rows == ["1234=0b4w", "4321=2b2w"]
    assert player.table.conflict is None


def test_marks_that_cannot_occur_are_named(sit_down):
    player = sit_down(mode=Mode.KEEPER)
    player.press(*"BBBW", "Return")
    assert player.status == "3 black, 1 white cannot occur with 4 pegs."
    assert player.rows == []


def test_the_real_secret_shows_the_mis_marked_row(sit_down):
    player = sit_down(mode=Mode.KEEPER)
    player.press(*"1356", "W", "W", "Return")
    player.click("tell-secret")
    player.press(*"1234")
    assert player.name("note") == "Mis-marked: row 1."
    player.click("mend")
    assert player.rows == ["1356=1b1w"]


def test_marks_typed_before_the_guess_is_there_are_not_kept(sit_down, coach):
    coach.is_holding_back = True
    player = sit_down(mode=Mode.KEEPER)
    player.press("B", "Return")
    coach.answer_all()
    player.settle()
    assert (player.rows, player.table.entry.draft.marks) == ([], (0, 0))


def test_watching_the_computer(sit_down, qtbot, monkeypatch):
    monkeypatch.setattr("codebreaker.desktop.game_view._WATCHING_PACE", 1)
    player = sit_down()
    player.click("choose", "way-watch")
    assert not player.find("start").isEnabled()
    player.click("code-peg-8", "code-peg-8", "code-peg-2", "code-peg-1", "start")
    assert player.name("secret-1").endswith("magenta")
    qtbot.waitUntil(lambda: player.rows[-1:] == ["8821=4b0w"])


def test_a_wrong_answer_to_a_puzzle_shows_the_row_that_it_contradicts(player):
    player.click("choose", "way-puzzle", "start")
    clues = player.table.record.rows
    player.press("H", "H")
    assert "show" in player.name("hint-1")
    player.play(clues[0].guess)
    assert player.status.startswith("Your answer contradicts row")
    assert tuple(player.view.board.highlights) == contradicted_rows(clues[0].guess, clues)


def test_keys_typed_while_the_adversary_thinks_are_not_lost(sit_down, coach):
    player = sit_down(mode=Mode.ADVERSARY)
    coach.is_holding_back = True
    player.play("1234", "5678")
    player.press("1")
    coach.is_holding_back = False
    coach.answer_all()
    player.settle()
    assert [row.guess for row in player.table.record.rows] == ["1234", "5678"]
    assert player.pegs == "1..."


def test_the_adversary_ends_with_a_code_that_fits_and_a_review_without_luck(sit_down):
    player = sit_down(mode=Mode.ADVERSARY)
    player.play("1234", "5678")
    player.press("Ctrl+Shift+R", "R")
    assert not contradicted_rows(player.table.visible_secret, player.table.record.rows)
    assert "luck" not in (player.status + player.name("review-1")).lower()


def test_the_chooser_says_why_a_game_cannot_start(player):
    player.click("choose", "way-adversary")
    player.select("board", "Custom")
    player.find("pegs").setValue(10)
    assert player.name("note").startswith("This needs a board of at most 1,000,000 codes")
    player.find("repeats").click()
    assert player.name("note") == "Without repeats, 10 pegs need at least 10 colours."
    assert not player.find("start").isEnabled()


def test_a_code_for_a_friend_travels_as_an_id(player):
    player.click("choose", "way-friend", *(f"code-peg-{n}" for n in "4426"), "copy-id")
    assert parse_id(QGuiApplication.clipboard().text()).secret == "4426"
    player.click("start")
    assert (player.table.record.secret, player.name("secret-1")[-6:]) == ("4426", "hidden")


def test_todays_code_resumes_and_a_past_day_can_be_chosen(sit_down):
    player = sit_down(Sources(now=lambda: datetime.fromisoformat("2026-03-09T10:00-04:00")))
    player.press("Ctrl+T", "1", "Ctrl+N", "Ctrl+T")
    assert (player.name("caption"), player.pegs) == ("Daily, 9 Mar 2026", "1...")
    player.click("choose", "way-daily")
    player.find("day").stepDown()
    player.click("start")
    assert player.name("caption") == "Daily, 8 Mar 2026"
