"""Beat my game: from one player's Share to the friend's ending, on computers of their own."""

import json
from datetime import timedelta

import pytest

from codebreaker.core.game_id import parse_id
from codebreaker.session.commands import OpenLink, to_json
from codebreaker.session.screen import Share
from tests.session.player import ADDRESS, BROWSER

GAME = parse_id("07FV-5V9Y-QQ48")
GOOD = "4683", "7558", "1614", "1732"
POOR = "1111", "2222", "1732"


@pytest.fixture
def elsewhere(open_player, tmp_path, monkeypatch):
    def on_another_computer(*arguments, **options):
        monkeypatch.setenv("CODEBREAKER_HOME", str(tmp_path / str(len(list(tmp_path.iterdir())))))
        return open_player(*arguments, **options)

    return on_another_computer


def shared(player):
    return player.press("share").last_effect(Share).text


def paste(player, text):
    return player.press("games", "door-play", "way-id").change("game-id", text).press("start")


def cells(player, id):
    return [[cell.pegs or cell.text for cell in line.cells] for line in player.find(id).lines]


def test_a_pasted_challenge_spoils_nothing_and_ends_side_by_side(elsewhere):
    sender, friend = elsewhere(), elsewhere()
    sender.press("settings").change("name", "Zoë ").change("name", "Zoë <b>").press("close")
    text = shared(sender.start(game=GAME).guess(*GOOD))
    assert text.startswith(f"Code Breaker 4/12 · par 5 · score {sender.record.score}\n")

    assert "cracked this code in 4 rows. Can you beat that?" in paste(friend, text).status
    friend.guess(*POOR[:-1])
    assert friend.screen.caption == "Challenge from Zoë <b>"
    seen = text + json.dumps(to_json(friend.screen._replace(board=None)))
    assert not any(code in seen for code in GOOD)

    friend.guess(POOR[-1])
    assert friend.find("verdict").text == "You win. Zoë <b> chose better."
    assert friend.press("compare").find("compared").text.endswith("You were luckier.")
    assert [line[:3] for line in cells(friend, "totals")] == [
        ["You", "3", str(friend.record.score)],
        ["Zoë <b>", "4", str(sender.record.score)],
    ]
    assert [line[1::2] for line in cells(friend, "both-games")] == [
        list(pair) for pair in zip((*POOR, ""), GOOD, strict=True)
    ]
    assert not friend.record.practice

    # The sender has played this secret, so the answer opens straight on the comparison.
    paste(sender, shared(friend.press("close")))
    assert sender.find("verdict").text == "Your friend wins. You chose better."
    friend.press("play-again")
    assert (friend.record.challenger, friend.record.rows) == (None, ())


def test_a_link_resumes_its_game_and_the_comparison_outlives_a_restart(elsewhere, open_player):
    sender = elsewhere(BROWSER).start(game=GAME).guess("1234")
    sender.press("reveal", "confirm-reveal")
    link = shared(sender).split()[-1]
    assert link.startswith(f"{ADDRESS}#challenge=CB1-")
    opening = OpenLink(link.removeprefix(ADDRESS))
    friend = elsewhere(BROWSER).do(opening).guess("1111").press("new-game").do(opening)
    assert len(friend.record.rows) == 1
    friend.guess("1732")
    assert open_player().find("verdict").text.startswith("You win.")


@pytest.mark.parametrize("days_later", [0, 2, -1])
def test_a_challenge_to_the_daily_code_counts_for_its_day(elsewhere, days_later):
    sender, friend = elsewhere(), elsewhere()
    day = sender.now.date()
    sender.start(daily=day).guess(sender.record.secret)
    friend.now += timedelta(days_later)
    paste(friend, shared(sender))
    assert friend.record.setup == sender.record.setup
    assert friend.record.daily == day


def test_a_challenge_that_is_cut_short_is_refused_and_the_game_in_play_stays(elsewhere):
    challenge = shared(elsewhere().start(game=GAME).guess(*GOOD)).split()[-1]
    friend = elsewhere(BROWSER).guess("1234")
    playing = friend.record
    for end in (0, 2, 10, 18, 19, 30, -1):
        friend.do(OpenLink(f"#challenge={challenge[:end]}"))
        assert "cut short or damaged" in friend.status
    paste(friend, challenge[:18])
    assert "cut short or damaged" in friend.find("note").text
    assert friend.record == playing


def test_in_the_terminal(codebreaker, tmp_path):
    lines = "settings\nname Ann Lee\n\n" + "\n".join(GOOD) + "\nshare\n"
    sent = codebreaker("play", "--json", "--game", "07FV-5V9Y-QQ48", stdin=lines).json_lines[-1]
    other = {"CODEBREAKER_HOME": str(tmp_path / "other")}
    *before, end = codebreaker(
        "play", "--json", "--game", sent["message"], stdin="\n".join(POOR), env=other
    ).json_lines
    assert not any("rival" in state for state in before)
    assert (end["rival"]["name"], end["rival"]["rows"]) == ("Ann Lee", sent["rows"])
    assert f"score {end['rival']['score']}" in sent["message"]
    again = codebreaker("play", "--terminal", "--game", sent["challenge"], env=other)
    assert "Ann Lee chose better." in again.out
    cut = codebreaker("play", "--json", "--game", sent["challenge"][:-3], env=other)
    assert (cut.status, "cut short" in cut.err + cut.out) == (2, True)
