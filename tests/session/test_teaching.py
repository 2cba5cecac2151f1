from datetime import date

import pytest

from codebreaker.core.marks import Marks
from codebreaker.core.rules import ORIGINAL
from codebreaker.core.setup import Level, Mode, Setup
from codebreaker.session.screen import Announce, Chart
from tests.session.player import TERMINAL, parts_of

# Its secret is 1732.
GAME = Setup(ORIGINAL, 105982059)


def lit(player):
    rows = player.screen.board.rows
    return {hole.id for row in rows for hole in row.holes if hole.lit}


def notes(player):
    grid = player.find("notes-grid")
    return [
        "".join(each.peg for each in line.pieces if not each.crossed_out) for line in grid.lines
    ]


class TestHints:
    def test_they_climb_from_where_to_look_to_the_best_row(self, player):
        player.start(secret="1732").guess("4568").press("hint")
        assert "row 1" in player.words(player.find("hint-1")).lower()
        assert "orange" not in player.words(player.screen.panel)
        assert lit(player) == {f"hole-1-{hole}" for hole in range(1, 5)}

        assert "orange" in player.press("hint").words(player.find("hint-1"))
        assert not player.record.draft.crossed_out
        assert notes(player.press("hint")) == ["1237"] * 4

        player.press("hint")
        assert set(player.draft) <= set("12345678")
        (chart,) = (part for part in parts_of(player.screen.panel) if isinstance(part, Chart))
        assert sum(point.value for point in chart.points) == 4**4
        assert not player.screen.panel.buttons

    def test_none_repeats_what_was_told_or_noted(self, player):
        player.start(secret="1732").guess("4568").press("hint", "hint").guess("4568")
        assert "Nothing more follows" in player.press("hint").words(player.screen.panel)
        player.start(secret="1732").guess("4568")
        for peg in "4568":
            player.press("cross-out", at=f"peg-{peg}")
        assert "Nothing more follows" in player.press("hint").words(player.screen.panel)

    @pytest.mark.parametrize("level", Level)
    def test_they_finish_a_puzzle_without_saying_anything_twice(self, player, level):
        player.start(game=Setup(ORIGINAL, 7, Mode.PUZZLE, level=level)).press("hint", "help-me")
        for _ in range(12):
            player.press("next-hint")
        said = [player.words(card) for card in player.screen.panel.blocks]
        assert len(set(said)) == len(said)
        assert player.draft == player.record.secret

    def test_a_row_played_from_one_is_marked_so(self, player):
        player.start(secret="1732").press("hint", "hint", "ok").guess("1732").press("review")
        assert player.screen.board.rows[0].badge.name == "From a hint"

    def test_the_cost_to_the_record_is_said_once(self, player):
        assert "your own record" in player.press("hint").words(player.screen.dialog)
        assert not player.record.assisted
        assert player.press("help-me").record.assisted
        assert player.press("new-game", "hint").screen.panel.id == "hints"

    def test_the_cost_to_the_streak_is_said_on_each_day(self, player):
        for day in (13, 14):
            player.now = player.now.replace(day=day)
            player.start(daily=date(2026, 3, day)).press("hint")
            assert "daily streak" in player.words(player.screen.dialog)
            assert not player.press("no-help").record.assisted


class TestWhyNot:
    SENTENCE = "If this were the secret, row 1 would have got 2 black. It got 1 white."

    def drawn(self, player):
        row = player.screen.board.rows[0]
        return row.remark.text, row.would_be

    def test_a_strict_game_refuses_with_it(self, player):
        player.start(game=GAME).press("reveal").start(secret="1732", strict=True)
        assert self.drawn(player.guess("4683", "4611")) == (self.SENTENCE, Marks(2, 0))
        assert self.SENTENCE in player.last_effect(Announce).text

    def test_the_warning_uses_it(self, player):
        player.start(secret="1732").press("settings").change("warn-of-contradictions", "on")
        assert self.drawn(player.press("close").guess("4683").type("4611"))[0] == self.SENTENCE

    def test_it_is_free_for_a_played_row_and_assistance_for_the_next(self, player):
        player.start(game=GAME).guess("4683", "4611").press("why-not", at="hole-2-1")
        assert self.drawn(player)[0] == self.SENTENCE
        assert not player.record.assisted
        player.type("1732").press("why-not", "help-me")
        assert player.status == "Row 3 fits all the marks before it."
        assert player.record.assisted

    def test_a_wrong_answer_to_a_puzzle_gets_it(self, player):
        player.start(level=Level.EASY)
        player.guess(player.record.rows[0].guess)
        assert self.drawn(player)[1] == Marks(4, 0)

    def test_the_terminal_says_it(self, open_player):
        player = open_player(TERMINAL).start(secret="1732", strict=True).enter("4683", "4611")
        assert player.response.refusal.endswith(self.SENTENCE)


class TestNotes:
    def test_they_are_hidden_until_asked_for_and_kept_with_the_game(self, player, open_player):
        assert not player.find("notes-grid")
        player.press("notes", "note-1-2", "note-2-3", "note-2-3").guess("1111")
        assert not player.record.assisted
        assert notes(open_player())[:3] == ["1345678", "3", "12345678"]

    def test_they_can_be_undone(self, player):
        player.press("notes", "note-1-2", "clear-notes", "undo")
        assert notes(player)[0] == "1345678"
        assert notes(player.press("undo"))[0] == "12345678"

    def test_a_colour_out_of_every_hole_is_crossed_out_in_the_palette(self, player):
        player.press("notes", *(f"note-{hole}-5" for hole in range(1, 5)))
        assert player.find("peg-5").crossed_out
        assert not player.press("note-1-5").find("peg-5").crossed_out

    def test_a_check_explains_the_first_wrong_one(self, player):
        player.start(game=GAME).guess("4568").press("notes", "note-1-4", "check-notes", "help-me")
        assert player.words(player.find("verdict")) == "Every note follows from the rows."
        assert player.record.assisted
        assert not player.press("note-1-4").find("verdict")
        assert "blue" in player.press("check-notes").words(player.find("verdict"))
        assert player.find("note-1-4").lit


class TestReview:
    def test_every_row_has_a_badge_and_one_card_shows_at_a_time(self, player):
        player.start(game=GAME).guess("1111", "2222", "3333", "4444", "1732").press("review")
        signs = [row.badge and row.badge.sign for row in player.screen.board.rows[:6]]
        assert [bool(sign) for sign in signs] == [True] * 5 + [False]
        assert player.screen.caption == f"Score {player.record.score}"
        assert not player.press("marks-1").find("review-back").enabled
        for number in range(1, 6):
            assert player.screen.panel.title.startswith(f"Row {number} · ")
            assert number in player.screen.board.spoken_of
            player.press("review-next")
        assert (bool(player.find("lesson")), player.find("review-next").enabled) == (True, False)
        assert not player.find("sum")
        assert player.press("figures").find("sum").text.startswith("Par 5.00 + ")

    def test_a_rows_split_beside_the_best_rows_is_a_tap_down(self, player):
        player.start(game=GAME).guess("1111", "1732").press("review", "marks-1")
        assert not [part for part in parts_of(player.screen) if isinstance(part, Chart)]
        dialog = player.press("figures").screen.dialog
        own, best, _codes = (part for part in parts_of(dialog) if isinstance(part, Chart))
        assert [max(point.value for point in each.points) for each in (own, best)] == [2401, 976]
        assert own.top == best.top

    def test_a_puzzles_is_its_worked_solution(self, player):
        player.start(level=Level.MEDIUM).press("reveal", "review")
        while player.find("next-step").enabled:
            player.press("next-step")
        assert "".join(notes(player)) == player.record.secret


class TestFirstMinute:
    def remarks(self, player):
        return {row.number: row.remark.text for row in player.screen.board.rows if row.remark}

    def test_the_goal_and_the_marks_are_explained_in_the_first_game_alone(self, player):
        assert "Find the 4 hidden pegs." in player.status
        assert [offer.id for offer in player.screen.offers] == ["guide"]
        assert self.remarks(player.start(game=GAME).guess("4683"))[1].startswith("1 white")
        assert self.remarks(player.guess("4863")) == {}
        assert self.remarks(player.guess("1111"))[3].startswith("1 black")
        player.guess("1732").press("new-game")
        assert (player.status, player.screen.offers) == ("Row 1 of 12", ())
        assert self.remarks(player.start(secret="1111").guess("2222")) == {}

    def test_a_panel_puts_the_words_at_a_row_away(self, player):
        assert self.remarks(player.start(game=GAME).guess("4568"))
        assert not self.remarks(player.press("notes"))
        assert self.remarks(player.press("marks-1").type("1"))

    def test_any_marks_are_explained_on_demand(self, player):
        player.start(game=GAME).guess("4568", "4568").press("marks-1")
        assert self.remarks(player) == {1: "No marks: none of these colours is in the code."}
        assert self.remarks(player.press("marks-1")) == {}

    def test_the_guided_game_is_played_by_doing(self, player):
        assert "copy the row" in player.press("guide").guess("1111").status
        player.press("clear-row").guess("1122")
        assert "white marks" in player.press("reply-1").words(player.screen.panel)
        assert player.guess("3344").status == "Answer the question first."
        player.press("reply-2", "ok", "reply-1").guess("1134").press("reply-1")
        assert "swap" in player.guess("5536").words(player.screen.panel)
        marks = [marks for _guess, marks in player.guess("5635").screen.facts.rows]
        assert marks == ["0b0w", "0b1w", "1b0w", "2b2w", "4b0w"]
        assert player.games.history(9) == []
        assert not player.press("real-game").screen.panel
        assert not player.screen.offers

    def test_the_guided_game_can_be_typed(self, open_player):
        player = open_player(TERMINAL).enter("guide", "1122", "reply-2", "3344", "reply-1")
        assert "keep blue where it was" in player.words(player.response.situation)
