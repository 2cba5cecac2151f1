"""Where two features meet: double taps, late taps, reloads, other tabs and imports."""

from datetime import timedelta

import pytest

from codebreaker.core.errors import CoachNotLoadedError
from codebreaker.core.game_id import parse_id
from codebreaker.core.rules import NAMED_RULES, Rules
from codebreaker.core.setup import Mode
from codebreaker.session.commands import Digit, FileChosen, Key, Press, Refresh
from codebreaker.session.screen import Later, Share
from codebreaker.store.statistics import daily_streak
from codebreaker.store.transfer import export_games, import_games
from tests.session.player import BROWSER, TERMINAL

SMALL = Rules(3, 4, 6)
# Its secret is 1732.
GAME = parse_id("07FV-5V9Y-QQ48")


def rows(player):
    return [f"{guess}={marks}" for guess, marks in player.screen.facts.rows]


def double_tap(player, first, lands_on):
    return player.press(first).do(Press(lands_on), again=True)


class TestATapIsForOneScene:
    @pytest.mark.parametrize(
        "under_the_finger", ["play-again", "share", "review", "close", "peg-1"]
    )
    def test_the_winning_ok_leaves_the_ending_alone(self, player, under_the_finger):
        before = player.start(game=GAME).type("1732").record.key
        double_tap(player, "ok", under_the_finger)
        assert (player.record.key, player.screen.panel.id) == (before, "ending")
        assert not player.screen.refused
        assert not any(isinstance(each, Share) for each in player.effects)

    def test_no_unseen_guess_is_marked(self, player):
        double_tap(player.start(mode=Mode.KEEPER).count(0, 1), "ok", "ok")
        assert len(rows(player)) == 1

    @pytest.mark.parametrize("late", [Press("ok"), Key("enter"), Press("add-black")])
    def test_nor_by_input_that_was_on_its_way(self, player, late):
        seen = player.start(mode=Mode.KEEPER).screen.scene
        player.press("ok").do(late, scene=seen)
        assert (len(rows(player)), player.counted) == (1, ("0", "0"))

    def test_next_in_practice_neither_skips_nor_stops(self, player):
        for second in ("next", "stop"):
            double_tap(player.start(activity="practice", rules=SMALL), "next", second)
            assert player.screen.panel.title == "Practice: 2 of 5"

    def test_quick_pegs_and_keys_all_land(self, open_player):
        player = open_player(BROWSER).start(game=GAME).guess("1111")
        seen = player.screen.scene
        player.press("new-game").do(Press("peg-2"), scene=seen).do(Press("peg-2"), again=True)
        player.do(Digit("3"), Press("peg-4"), Press("ok"), Digit("5"), scene=seen)
        assert (rows(player)[0][:4], player.draft) == ("2234", "5...")

    def test_keys_wait_for_a_puzzle_to_be_dealt(self, open_player):
        player = open_player(answers_late=True).start(mode=Mode.PUZZLE).type("12").answer()
        assert (player.record.given > 0, player.draft) == (True, "12..")


class TestTheBoardFollowsTheStore:
    def test_after_an_import_of_the_open_game(self, open_player, tmp_path):
        here, there = open_player().start(game=GAME), open_player(folder=tmp_path / "there")
        export_games(here.guess("1111").games, file := tmp_path / "games.json")
        import_games(there.games, file)
        export_games(there.start(game=GAME).guess("2222").games, file)
        here.press("history", "import").do(FileChosen(str(file))).press("close")
        assert rows(here) == ["1111=1b0w", "2222=1b0w"]
        assert len(rows(here.guess("3333"))) == 3

    def test_drafts_notes_and_settings_of_another_tab(self, open_player):
        first = open_player().start(game=GAME).type("5566")
        second = open_player().press("ok", "notes", "note-1-2", "settings").change("theme", "dark")
        assert first.do(Refresh()).draft == "...."
        assert first.press("notes").find("note-1-2").crossed_out
        assert first.screen.look == second.screen.look

    def test_the_same_exercise_in_another_tab(self, player, open_player):
        player.press("guide")
        other = open_player().press("add-black", "ok")
        assert rows(player.do(Refresh())) == rows(other) != []

    def test_the_next_start_opens_where_the_player_last_was(self, player, open_player):
        key = player.start(game=GAME).guess("1111").record.key
        open_player().press("new-game")
        player.type("2")
        assert open_player().record.key == key


class TestResuming:
    @pytest.mark.parametrize(
        "way",
        [
            lambda player: player.press("guide").press("skip", "skip").type("33"),
            lambda player: player.start(activity="practice", rules=SMALL).guess("111"),
            lambda player: player.guess("4568").press("hint", "help-me", "hint"),
            lambda player: player.guess("1111", "1732").press("review", "review-next"),
        ],
        ids=["guide", "practice", "hints", "review"],
    )
    def test_every_activity_is_where_it_was(self, player, open_player, way):
        before, after = way(player.start(game=GAME)).screen, open_player().screen
        assert (after.panel, after.facts) == (before.panel, before.facts)

    @pytest.mark.parametrize(
        "stored",
        ["", "[", "7", '[{"gone:Scene":{}}]', '[{"record":"x"}]', '[{"__main__:main":{}}]'],
    )
    def test_a_place_that_cannot_be_read_gives_the_current_game(self, player, open_player, stored):
        player.guess("1111").press("guide").games.set_setting("place", stored)
        assert len(open_player().record.rows) == 1


class TestKeeper:
    def test_undo_takes_back_the_marks_and_never_the_guess(self, player):
        guess = player.start(mode=Mode.KEEPER).draft
        assert player.press("undo").draft == guess
        player.count(0, 2).press("ok", "undo")
        assert (rows(player), player.draft, player.counted) == ([], guess, ("0", "0"))

    def test_a_coach_that_did_not_load_is_tried_again(self, open_player):
        player = open_player(BROWSER, answers_late=True).start(mode=Mode.KEEPER)
        for _try in range(2):
            player.session.receive(player.session.questions[0], CoachNotLoadedError())
        assert ("could not be loaded" in player.status, player.session.questions) == (True, [])
        player.do(player.last_effect(Later).command).answer()
        assert ("." in player.draft, player.screen.refused) == (False, False)

    def test_a_new_game_before_any_marks_has_its_guess(self, player):
        assert "." not in player.start(mode=Mode.KEEPER).press("new-game").draft

    def test_new_game_after_watching_is_watched_too(self, player):
        player.start(mode=Mode.KEEPER, secret="1234").press("new-game")
        assert (player.screen.panel, player.model.play.plays_itself) == (None, True)


class TestWorksheet:
    @pytest.fixture
    def player(self, player):
        player.press("games", "door-solver", "solve-bulls", "start", "paste-rows")
        return player.change("rows", "0123 0A0B\n4567 0A1B").press("use-rows")

    @pytest.mark.parametrize(
        "change",
        [
            lambda player: player.press("hole-1-1", "remove-row"),
            lambda player: player.press("paste-rows").change("rows", "8945 1A0B").press("use-rows"),
            lambda player: player.press("marks-2", "add-white"),
        ],
        ids=["remove", "paste", "correct"],
    )
    def test_undo_takes_back_any_change(self, player, change):
        before = rows(player)
        assert rows(change(player)) != before
        assert rows(player.press("undo")) == before
        assert player.games.current().rows == player.position.rows

    def test_undo_reopens_a_row_that_was_added(self, player):
        assert (len(rows(player.guess("8945").press("add-row", "undo"))), player.draft) == (
            2,
            "9056",
        )

    def test_a_pasted_guess_that_repeats_is_added_and_the_secret_still_may_not(self, player):
        player.press("new-game")
        for row in ("1122 1A0B", "5678 0A2B"):
            player.press("paste-rows").change("rows", row).press("use-rows")
        assert player.screen.panel.title == "336 codes fit"

    def test_pegs_keep_their_names_in_another_set(self, player):
        player.press("new-game", "paste-rows").change("rows", "1234 1A0B").press("use-rows")
        player.press("sheet-board", "own-pegs").change("peg-names", "123456789")
        assert "1, 2, 3, 4." in player.press("use-set", "start").screen.board.rows[0].marks_name

    def test_a_lone_b_that_nothing_settles_is_asked_about(self, player):
        player.press("games", "door-solver", "solve-lock", "start", "paste-rows")
        assert not player.change("rows", "123 2B").find("use-rows").enabled
        assert rows(player.change("ask-lone-b", "bulls").press("use-rows")) == ["234=0b2w"]


def test_closing_closes_one_thing(player):
    assert player.press("settings", "edit-set", "close").screen.dialog.id == "settings-dialog"
    player.press("close", "notes", "note-1-1", "check-notes", "no-help")
    assert (player.screen.dialog, player.screen.panel.id) == (None, "notes-panel")


def test_letters_type_their_pegs_and_are_no_shortcuts(player):
    player.start(mode=Mode.KEEPER, rules=NAMED_RULES["classic"])
    player.press("settings", "edit-set").change("peg-names", "ABCDEF").press("use-set", "close")
    assert player.type("bFa3").draft == "2613"
    assert not {"B", "F"} & {button.key for button in player.screen.shortcuts}


class TestAStreakIsAskedFor:
    @pytest.fixture
    def player(self, player):
        player.press("daily").guess(player.record.secret)
        player.now += timedelta(days=1)
        return player.press("daily")

    def streak(self, player):
        return daily_streak(player.games, player.now.date())

    def test_before_reveal_even_with_no_row_played(self, player):
        assert "your streak of 1 day" in player.press("reveal").words(player.screen.dialog)
        assert self.streak(player.press("close")) == 1

    def test_before_a_typed_reveal(self, player, open_player):
        typist = open_player(TERMINAL)
        typist.now = player.now
        assert not typist.enter("reveal", "").record.ended
        assert typist.enter("reveal", "confirm-reveal").record.ended

    def test_before_the_live_count_is_shown(self, player):
        player.press("settings").change("live-count", "on").press("close").guess("1111")
        assert ("fit" in player.status, player.record.assisted) == (False, False)
        assert "fit" in player.press("use-aids", "help-me").status

    def test_a_win_with_the_live_count_on_keeps_it(self, player):
        player.press("settings").change("live-count", "on").press("close")
        assert self.streak(player.guess("1111", player.record.secret)) == 2

    @pytest.mark.parametrize(
        "presses", ["hint hint hint", "hint no-help notes note-1-1 check-notes", "hint close hint"]
    )
    def test_asking_again_is_no_yes(self, player, presses):
        assert not player.press(*presses.split()).record.assisted

    def test_nor_is_a_double_tap(self, player):
        assert not double_tap(player, "hint", "help-me").record.assisted


def test_a_comparison_names_help_on_both_sides(open_player, tmp_path):
    sender = open_player(folder=tmp_path / "friend").start(game=GAME).guess("1111", "2222", "1732")
    text = sender.press("share").last_effect(Share).text
    player = (
        open_player().press("games", "door-play", "way-id").change("game-id", text).press("start")
    )
    verdict = player.press("hint", "help-me").guess("1732").find("verdict").text
    assert "You had hints" in verdict
    assert "chose better" not in verdict
    sender.press("new-game", "games", "door-play", "way-id").change("game-id", text).press("start")
    assert (len(sender.record.rows), sender.record.challenger) == (3, None)
