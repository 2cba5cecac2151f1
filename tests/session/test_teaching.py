from datetime import date

import pytest

from codebreaker.core.game_id import parse_id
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


def card(player):
    return player.words(player.find("hint-card"))


def signs(player):
    return [row.badge.sign for row in player.screen.board.rows if row.badge]


def follow_hints(player):
    """The cards, up to the one that has a whole row."""
    if player.press("hint").screen.dialog:
        player.press("help-me")
    cards = [card(player)]
    while player.find("next-hint"):
        cards.append(card(player.press("next-hint")))
    return cards


class TestHints:
    def test_a_deduction_comes_first_and_can_be_noted(self, player):
        player.start(secret="1732").guess("4568").press("hint")
        assert card(player).startswith("Row 1 got no marks. So blue, orange")
        assert lit(player) == {f"hole-1-{hole}" for hole in range(1, 5)}
        assert not player.record.draft.crossed_out
        assert player.press("note-it").record.draft.crossed_out == set("4568")

    def test_the_row_is_built_one_earlier_row_at_a_time(self, player):
        player.start(secret="5273").guess("1234", "1556").press("hint")
        assert card(player).startswith("Row 1 got 1 black and 1 white. Try keeping")
        assert (player.screen.board.spoken_of, player.draft) == ((1,), "....")
        player.press("next-hint")
        assert card(player).startswith("Row 2 got 1 white.")
        assert (signs(player), player.draft.count(".")) == (["tick", "query"], 2)
        assert player.press("hint-back").draft == "...."
        assert "could be the secret" in follow_hints(player)[-1]
        assert signs(player) == ["tick", "tick"]

    def test_it_builds_on_the_players_pegs_even_midway(self, player):
        player.start(secret="5273").guess("1234", "1556").type("8")
        follow_hints(player)
        assert player.draft[0] == "8"
        player.press("clear-row").type("16")
        assert "You have changed the row" in card(player)
        assert card(player.press("next-hint")).startswith("No code that fits has all your pegs")
        follow_hints(player)
        assert signs(player) == ["tick", "tick"]

    def test_none_repeats_what_was_told_or_noted(self, player):
        player.start(secret="1732").guess("4568").press("hint", "close").guess("1111")
        assert not any("no marks" in said for said in follow_hints(player))

    @pytest.mark.parametrize("level", Level)
    def test_they_finish_a_puzzle_but_not_at_once(self, player, level):
        cards = follow_hints(player.start(game=Setup(ORIGINAL, 7, Mode.PUZZLE, level=level)))
        assert cards[0].endswith("?")
        assert len(cards) > 4
        assert max(len(said.split()) for said in cards) <= 30
        assert player.draft == player.record.secret

    @pytest.mark.parametrize("setup", [GAME, Setup(ORIGINAL, 1, Mode.ADVERSARY)])
    def test_following_them_wins_and_is_never_marked_down(self, player, setup):
        player.start(game=setup)
        while not player.position.is_over:
            follow_hints(player)
            player.press("ok")
        assert player.position.status == "won"
        assert set(signs(player.press("review"))) == {"hint"}

    def test_typed_again_and_again_they_end_in_a_row_to_send(self, open_player):
        player = open_player(TERMINAL).start(secret="1732").enter("4683", *["hint"] * 6, "ok")
        assert player.record.hinted == (2,)

    def test_a_program_has_its_row_by_the_fourth(self, open_player):
        player = open_player(TERMINAL, is_for_programs=True).start(secret="1732")
        assert player.enter("4568", "1122", *["hint"] * 4).screen.facts.guess

    def test_a_wrong_note_is_named_before_it_is_rubbed_out(self, player):
        player.start(secret="1732").guess("4568").press("notes", "note-1-4", "note-1-4", "hint")
        assert card(player) == "You noted that hole 1 is blue. But then no code fits row 1."
        assert player.record.draft.notes.confirmed
        assert not player.press("next-hint").record.draft.notes.confirmed
        assert card(player).startswith("Row 1 got no marks.")

    def test_a_hinted_row_counts_as_hinted_once(self, player):
        player.start(secret="1732").press("hint", "hint", "ok").guess("1234", "1234")
        assert player.record.hinted == (1,)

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

    def test_the_ticks_show_it_as_the_row_is_filled_and_count_as_help(self, player):
        player.start(secret="1732").press("settings").change("warn-of-contradictions", "on")
        assert signs(player.press("close").guess("4683", "5555").type("1")) == ["query", "tick"]
        assert signs(player.type("4")) == ["tick", "tick"]
        assert signs(player.type("83")) == ["cross", "tick"]
        assert player.screen.board.rows[0].would_be == Marks(2, 1)
        assert player.record.assisted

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

    def test_one_colour_is_confirmed_in_a_hole(self, player):
        player.press("notes", "note-1-2", "note-1-2", "note-1-3", "note-1-3")
        assert player.record.draft.notes.confirmed == {(1, "3")}

    @pytest.mark.parametrize(
        ("game", "guesses", "note"),
        [
            ("0J2Y-J7HT-XQ0Q", "2653 7732", "note-4-1"),
            ("HJ33-NHW5-7QFZ", "3565 6352 7357 8464", "note-4-3"),
        ],
    )
    def test_a_wrong_one_gets_a_reason_in_a_few_short_cards(self, player, game, guesses, note):
        player.start(game=parse_id(game)).guess(*guesses.split())
        player.press("notes", note, note, "check-notes", "help-me")
        cards = [player.words(player.find("verdict"))]
        while player.find("next-step"):
            cards.append(player.press("next-step").words(player.find("verdict")))
        assert 2 <= len(cards) <= 8
        assert max(len(said.split()) for said in cards) <= 30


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
