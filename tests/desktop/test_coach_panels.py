"""Hints and the review in the window."""

from codebreaker.core.errors import WorkerDiedError
from codebreaker.core.marks import contradicted_rows
from codebreaker.core.rules import Rules

WORKED_GAME = ("4683", "7558", "1614", "3217", "1372", "1732")


def highlighted(player):
    return sorted(player.view.board.highlights)


def test_nothing_is_asked_or_shown_until_the_player_asks(player, coach):
    coach.is_holding_back = True
    player.play(*WORKED_GAME[:3])
    assert (coach.held, player.status) == ([], "Row 4 of 12")
    assert not player.table.record.assisted


def test_the_hint_comes_in_four_steps(sit_down):
    player = sit_down(secret="5678")
    player.play("1234")
    player.click("hint")
    assert player.name("hint-1") == "256 codes still fit."
    assert "Assisted" in player.name("caption")
    player.click("next-hint")
    assert player.name("hint-2").startswith("Row 1 shows that red\xa0(1), yellow\xa0(2), green")
    assert highlighted(player) == [1]
    player.press("H")
    assert "Hole 4: orange, purple, cyan, magenta" in player.name("hint-3")
    assert player.pegs == "...."
    player.press("H")
    assert player.name("hint-4").startswith("The best row")
    assert "." not in player.pegs
    assert len(player.rows) == 1


def test_a_hint_that_was_put_away_comes_back_without_giving_more(player):
    width = player.window.width()
    player.press("H", "Esc")
    assert player.window.width() == width
    player.press("H")
    assert player.find("hint-1")
    assert not player.find("hint-2")


def test_an_answer_for_an_old_position_is_dropped(player, coach):
    player.press("H", "H", "H")
    coach.is_holding_back = True
    player.press("H")
    player.play("4683")
    coach.answer_all()
    player.settle()
    assert player.pegs == "...."
    assert not player.find("hint-1")


def test_the_game_goes_on_when_the_worker_keeps_dying(player, coach):
    coach.is_holding_back = True
    player.press("H")
    for _ in range(2):
        coach.held.pop()[1].set_exception(WorkerDiedError())
        player.settle()
    assert player.status.startswith("The coach stopped")
    coach.is_holding_back = False
    player.press("H")
    assert player.name("hint-1") == "4,096 codes still fit."


def test_the_live_count_and_the_warning(player):
    player.press("Ctrl+,")
    player.find("live-count").click()
    player.find("warn-of-contradictions").click()
    player.press("Esc")
    player.play("4683")
    assert player.status == "Row 2 of 12 · 976 codes still fit"
    player.press(*"4683")
    assert player.status.endswith("it contradicts row 1.")
    assert highlighted(player) == [1]
    player.press("Return")
    assert len(player.rows) == 2
    assert player.table.record.assisted


def test_the_review_of_the_worked_game(player):
    player.play(*WORKED_GAME)
    player.click("review")
    assert player.status == "Par 5.00 + 0.20 lost to choices + 0.80 lost to luck = 6 guesses"
    assert player.name("lesson").startswith("Row 3 cost 0.13 guesses")
    assert "contradicts rows 1 and 2" in player.name("lesson")
    assert "Best row" not in player.name("review-3")
    player.click("show-best")
    assert "Best row" in player.name("review-3")
    player.click("hole-2-1")
    assert player.name("lesson").startswith("Row 2 was a perfect choice.")


def test_the_review_is_beside_the_board_and_level_with_its_rows(player):
    player.play(*["5555"] * 5, *WORKED_GAME)
    player.press("R")
    for row in range(1, 12):
        line, marks = player.centre(f"review-{row}"), player.centre(f"marks-{row}")
        assert abs(line.y() - marks.y()) <= 1
    assert not player.view.side.panel.geometry().intersects(player.view.board.geometry())


def test_a_retry_is_practice_against_a_secret_that_fits(player):
    player.play(*WORKED_GAME)
    player.press("R")
    player.click("retry")
    record = player.table.record
    assert player.rows == ["4683=0b1w", "7558=0b1w"]
    assert record.practice
    assert not contradicted_rows(record.secret, record.rows)
    assert player.focus == "hole-3-1"


def test_a_finished_game_gets_its_figure_without_being_reviewed(player):
    player.play(*WORKED_GAME)
    assert round(player.table.games.load(player.table.record.key).loss, 2) == 0.20


def test_estimates_are_shown_as_estimates(sit_down):
    player = sit_down(rules=Rules(7, 9), secret="1234567")
    player.play("1122334")
    player.press("Ctrl+Shift+R", "R")
    assert player.status.endswith("still needed (estimated)")
