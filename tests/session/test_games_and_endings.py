from datetime import UTC, date, datetime, timedelta, timezone
from zoneinfo import ZoneInfo

import pytest

from codebreaker.core.marks import Marks, Row
from codebreaker.core.rules import NAMED_RULES, Rules
from codebreaker.core.setup import Level, Mode
from codebreaker.session.commands import OpenLink, OutOfView, Refresh, Storage, Tick
from codebreaker.session.screen import Later, Text
from tests.session.player import BROWSER, TERMINAL, WINDOW, parts_of

SMALL = Rules(3, 4, 6)


def win(player):
    return player.guess(player.record.secret)


def news(player):
    """The line under today's code."""
    return player.press("games").find("today").blocks[0].detail


def labels(buttons):
    return [button.label for button in buttons]


class TestGames:
    def test_a_first_launch_opens_on_the_board_and_games_is_a_tap_away(self, player):
        assert (player.screen.dialog, [way.id for way in player.screen.ways]) == (None, ["games"])
        assert news(player) == "No. 73"
        assert player.press("today-code").record.daily == date(2026, 3, 14)

    @pytest.mark.parametrize("mode", ["standard", "puzzle", "adversary", "keeper"])
    def test_each_way_to_play_is_three_taps_away(self, player, mode):
        before = player.record.key
        record = player.press("games", "door-play", f"way-{mode}").record
        assert (record.setup.mode, record.key != before, player.screen.dialog) == (mode, True, None)

    @pytest.mark.parametrize("platform", [WINDOW, BROWSER], ids=["window", "browser"])
    def test_the_menu_has_at_most_eight_items_of_its_own(self, open_player, platform):
        player = open_player(platform)
        for screen in (player.screen, win(player).screen):
            assert len([button for group in screen.menu for button in group]) <= 8

    def test_the_week_tells_a_win_from_a_game_given_up(self, player):
        win(player.press("daily").guess("1111"))
        player.now += timedelta(days=1)
        *_, won, lost = player.press("daily", "reveal", "confirm-reveal", "games").find("week").days
        assert (won.label, won.tone, won.name) == ("2", "good", "14 Mar 2026, Cracked in 2")
        assert (lost.label, lost.tone, lost.name) == ("×", "bad", "15 Mar 2026, Not cracked")
        assert labels([player.find("today-code"), player.find("today-puzzle")]) == ["See", "Play"]

    def test_past_days_can_be_played_and_days_to_come_cannot(self, player):
        calendar = player.press("games", "past-days").find("calendar")
        # 1 March 2026 is a Sunday.
        assert [day and day.label for day in calendar.days[:8]] == [None] * 6 + ["1", "2"]
        assert not player.find("day-15").enabled
        assert not player.find("later")
        assert player.press("earlier", "day-28").record.daily == date(2026, 2, 28)
        assert "in a row" not in news(win(player))

    def test_the_streak_follows_the_local_calendar(self, player):
        tokyo, honolulu = timezone(timedelta(hours=9)), timezone(timedelta(hours=-10))
        player.now = datetime(2026, 3, 14, 23, 59, tzinfo=tokyo)
        player.press("daily")
        player.now += timedelta(minutes=2)
        assert news(win(player)).endswith("1 day in a row")
        assert news(win(player.press("today-code"))).endswith("2 days in a row")
        # Flying east, the player meets the 14th again, and loses nothing by it.
        player.now = player.now.astimezone(honolulu)
        assert player.press("games").find("today-code").label == "See"
        player.now += timedelta(days=2)
        assert news(player).endswith("2 days in a row")
        player.now += timedelta(days=1)
        assert "in a row" not in news(player)

    @pytest.mark.parametrize(("day", "hours"), [(28, 23), (29, 22)])
    def test_the_time_until_tomorrow_allows_for_a_change_of_the_clocks(self, player, day, hours):
        player.now = datetime(2026, 3, day, 0, 30, tzinfo=ZoneInfo("Europe/Berlin"))
        assert f"in {hours} h 30 min" in news(win(player.press("daily")))

    def test_left_open_it_runs_down_and_turns_the_day(self, player):
        player.now = datetime(2026, 3, 31, 23, 58, tzinfo=UTC)
        win(player.press("daily")).press("games")
        for expected in ("0 h 1 min", "No. 91"):
            later = player.last_effect(Later)
            player.now += timedelta(milliseconds=later.milliseconds)
            assert expected in player.do(later.command).find("today").blocks[0].detail

    def test_a_game_left_open_overnight_offers_the_new_day(self, player):
        player.press("daily").guess("1111")
        player.now = datetime(2026, 3, 15, 7, tzinfo=UTC)
        assert [offer.id for offer in player.do(Refresh()).screen.offers] == ["daily"]
        assert player.press("daily").record.daily == date(2026, 3, 15)
        assert "daily" not in [offer.id for offer in player.screen.offers]

    def test_so_does_a_return_the_next_morning(self, player, open_player):
        win(player.guess("1111"))
        assert not open_player().find("next-daily")
        later = open_player(now=player.now + timedelta(days=1))
        assert later.press("next-daily").record.daily == date(2026, 3, 15)


class TestYourGames:
    def test_statistics_open_on_games_that_the_player_has(self, player):
        win(player.press("hint", "help-me")).press("play-again", "games", "your-games")
        assert player.change("part", "statistics").find("played").value == "1"
        assert player.press("close").screen.dialog.id == "games-dialog"

    def test_with_none_unfinished_it_says_that(self, player):
        win(player).press("history").change("unfinished", "on")
        assert player.words(player.screen.dialog) == "You have finished every game."

    def test_worksheets_are_told_apart_by_their_first_row(self, player):
        for guess in ("1234", "5678"):
            player.start(new=True, mode=Mode.SOLVE, rows=(Row(guess, Marks(1, 0)),))
        lines = player.press("history").find("history-list").lines
        assert {line.cells[-1].text for line in lines} == {"Solver · 1234", "Solver · 5678"}


def test_how_to_play_follows_the_board(player):
    player.start(rules=NAMED_RULES["bulls-and-cows"]).press("how-to-play")
    assert "all different" in player.words(player.screen.dialog)
    assert "more than once" not in player.words(player.screen.dialog)


@pytest.mark.parametrize("link", ["#game=07FV-5V9Y-QQ48.", "#daily=2026-03-01.", "#daily."])
def test_a_link_may_end_a_sentence(player, link):
    before = player.record.key
    assert (player.do(OpenLink(link)).screen.refused, player.record.key != before) == (False, True)


class TestEnding:
    def test_a_win_has_praise_par_the_score_and_the_streak_and_no_fault(self, player):
        card = win(player.press("daily").guess("1111", "2222")).screen.panel
        assert (card.title, player.find("par").value) == ("Cracked in 3", "5")
        assert int(player.find("score").value) == player.record.score < 100
        assert [block.id for block in card.blocks if isinstance(block, Text)] == ["praise"]
        assert player.find("praise").text
        assert player.find("streak").value == "1"
        assert labels(card.buttons) == ["Review", "Share", "Today’s puzzle", "Play again"]
        assert [row.tone for row in player.screen.board.rows[:3]] == ["", "", "good"]

    def test_it_never_waits_for_the_coach_and_keeps_the_scores_place(self, open_player):
        def shape(panel):
            return [(type(part), getattr(part, "id", "")) for part in parts_of(panel)]

        player = open_player(answers_late=True).start(rules=SMALL)
        early = win(player).screen.panel
        assert player.find("score").value == "…"
        assert shape(player.answer().screen.panel) == shape(early)

    def test_a_win_with_the_first_row_is_called_lucky(self, player):
        assert "luck" in win(player).find("praise").text.lower()

    def test_a_loss_shows_how_near_it_was(self, player):
        player.start(secret="1732").guess("5555", "1738", "4444").press("reveal", "confirm-reveal")
        assert player.find("praise").text == "So close! Row 2 had 3 of 4 in place."
        assert (player.screen.board.spoken_of, player.find("codes-left").value) == ((2,), "20")

    @pytest.mark.parametrize(
        "end",
        [
            lambda player: player.press("reveal"),
            lambda player: win(player.start(level=Level.EASY, rules=SMALL)),
            lambda player: player.start(mode=Mode.KEEPER).count(4).press("ok"),
            lambda player: player.start(mode=Mode.ADVERSARY, rules=Rules(2, 2, 1)).guess("11"),
        ],
        ids=["revealed", "puzzle", "keeper", "adversary"],
    )
    def test_play_again_is_always_last_and_gives_the_same_kind(self, player, end):
        last, before = end(player).screen.panel.buttons[-1], player.record
        assert (last.id, last.role) == ("play-again", "main")
        after = player.press(last.id).record
        assert (after.setup.mode, after.ended) == (before.setup.mode, None)

    def test_no_notice_lands_on_it(self, open_player):
        player = open_player(BROWSER).do(Storage("full"))
        assert (bool(player.screen.banner), win(player).screen.banner) == (True, None)

    def test_it_comes_back_after_the_review_and_after_it_is_closed(self, player):
        win(player.start(rules=SMALL)).press("review")
        assert player.press("close").screen.panel.id == "ending"
        assert not player.press("close").screen.panel
        assert [button.id for button in player.screen.tools] == ["result", "play-again"]
        assert player.press("result").screen.panel.id == "ending"

    def test_the_terminal_shows_it_too(self, open_player):
        player = open_player(TERMINAL).start(secret="123", rules=SMALL).enter("111", "123")
        assert player.find("praise", player.response.situation).text

    def test_a_puzzles_time_runs_only_while_it_is_in_view(self, player):
        def after(seconds):
            player.ticks += seconds
            return player

        player.start(level=Level.EASY, rules=SMALL)
        after(10).do(OutOfView(), Tick())
        after(500).do(Refresh())
        after(20).press("settings")
        after(500).press("close")
        after(30).press("new-game")
        after(7).press("back")
        assert win(after(5)).find("time").value == "1:05"
        player.press("play-again")
        assert (win(after(90)).find("time").value, player.find("best-time").value) == (
            "1:30",
            "1:05",
        )
        assert not player.press("settings").change("show-times", "").find("time")
