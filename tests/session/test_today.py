from datetime import UTC, date, datetime, timedelta, timezone
from zoneinfo import ZoneInfo

import pytest

from codebreaker.core.rules import Rules
from codebreaker.core.setup import Level
from codebreaker.session.commands import OutOfView, Refresh, Tick
from codebreaker.session.screen import Later
from tests.session.player import TERMINAL

SMALL = Rules(3, 4, 6)


def win(player):
    return player.guess(player.record.secret)


def streak(player):
    return player.press("today").find("today-code").detail


class TestToday:
    def test_a_first_launch_opens_on_the_board_and_today_is_a_tap_away(self, player):
        assert not player.screen.dialog
        assert "today" in [way.id for way in player.screen.ways]
        assert not player.press("today").find("today-code").checked
        assert player.press("today-code").record.daily == date(2026, 3, 14)

    def test_a_finished_game_is_marked_done_on_its_card_and_in_the_calendar(self, player):
        win(player.press("today", "today-code")).press("today")
        assert player.find("today-code").checked
        assert player.find("today-code").detail.startswith("Cracked in 1 · score ")
        assert not player.find("today-puzzle").checked
        assert [day.label for day in player.find("calendar").days if day and day.checked] == ["14"]
        assert not player.change("days-of", "puzzle").find("day-14").checked

    def test_past_days_can_be_played_and_days_to_come_cannot(self, player):
        calendar = player.press("today").find("calendar")
        # 1 March 2026 is a Sunday.
        assert [day and day.label for day in calendar.days[:8]] == [None] * 6 + ["1", "2"]
        assert not player.find("day-15").enabled
        assert not player.find("later")
        assert player.press("earlier", "day-28").record.daily == date(2026, 2, 28)
        assert "in a row" not in streak(win(player))

    def test_the_streak_follows_the_local_calendar(self, player):
        tokyo, honolulu = timezone(timedelta(hours=9)), timezone(timedelta(hours=-10))
        player.now = datetime(2026, 3, 14, 23, 59, tzinfo=tokyo)
        player.press("daily")
        player.now += timedelta(minutes=2)
        assert streak(win(player)).endswith("1 day in a row")
        assert streak(win(player.press("today-code"))).endswith("2 days in a row")
        # Flying east, the player meets the 14th again, and loses nothing by it.
        player.now = player.now.astimezone(honolulu)
        assert player.press("today").find("today-code").checked
        player.now += timedelta(days=2)
        assert streak(player).endswith("2 days in a row")
        player.now += timedelta(days=1)
        assert "in a row" not in streak(player)

    @pytest.mark.parametrize(("day", "hours"), [(28, 23), (29, 22)])
    def test_the_time_until_tomorrow_allows_for_a_change_of_the_clocks(self, player, day, hours):
        player.now = datetime(2026, 3, day, 0, 30, tzinfo=ZoneInfo("Europe/Berlin"))
        assert player.press("today").find("tomorrow").text.endswith(f"in {hours} h 30 min")

    def test_that_time_runs_down(self, player):
        later = player.press("today").last_effect(Later)
        player.now += timedelta(milliseconds=later.milliseconds)
        assert player.do(later.command).find("tomorrow").text.endswith("11 h 59 min")

    def test_a_game_left_open_overnight_offers_the_new_day(self, player):
        player.press("daily").guess("1111")
        player.now = datetime(2026, 3, 15, 7, tzinfo=UTC)
        assert [offer.id for offer in player.do(Refresh()).screen.offers] == ["daily"]
        assert player.press("daily").record.daily == date(2026, 3, 15)
        assert "daily" not in [offer.id for offer in player.screen.offers]


class TestEnding:
    def test_the_card_has_the_rows_the_score_the_lesson_and_the_streak(self, player):
        card = win(player.press("daily").guess("1111", "2222")).screen.panel
        assert card.title == "Cracked in 3"
        assert int(player.find("score").value) == player.record.score < 100
        assert "Next time" in player.find("lesson").text
        assert player.find("streak").value == "1"
        assert [button.label for button in card.buttons] == ["Share", "Review", "Today’s puzzle"]

    def test_it_comes_back_after_the_review_until_it_is_closed(self, player):
        win(player.start(rules=SMALL)).press("review")
        assert player.press("close").screen.panel.id == "ending"
        assert not player.press("close").screen.panel
        assert [button.id for button in player.screen.tools + player.screen.offers] == [
            "share",
            "result",
        ]
        assert player.press("result").screen.panel.id == "ending"

    def test_the_terminal_shows_it_too(self, open_player):
        player = open_player(TERMINAL).start(secret="123", rules=SMALL).enter("111", "123")
        assert player.find("lesson", player.response.situation)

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
        player.press("next")
        assert (win(after(90)).find("time").value, player.find("best-time").value) == (
            "1:30",
            "1:05",
        )
        assert not player.press("settings").change("show-times", "").find("time")
