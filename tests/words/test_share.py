from datetime import date

from codebreaker.core.rules import NAMED_RULES, ORIGINAL
from codebreaker.core.setup import Level, Setup
from codebreaker.words.share import share_text
from tests.store.playing import begin, guess, win

DAY = date(2026, 3, 8)


def test_the_grid_has_the_marks_and_the_id(games):
    record = guess(begin(games, game=Setup(ORIGINAL, 105982059)), "4683", "1372", "1732")
    assert share_text(record).splitlines() == [
        "Code Breaker 3/12",
        "⚪➖➖➖",
        "⚫⚫⚪⚪",
        "⚫⚫⚫⚫",
        "Game 07FV-5V9Y-QQ48",
    ]


def test_help_and_strictness_are_owned_up_to(games):
    table = begin(games, rules=NAMED_RULES["classic"], strict=True)
    table.hint()
    table.reveal()
    assert share_text(table.record).startswith("Code Breaker X/10 · classic · strict · assisted\n")


def test_a_daily_puzzle_shows_its_date_and_none_of_its_clues(games):
    record = win(begin(games, level=Level.EASY, daily=DAY))
    assert share_text(record) == "Code Breaker 1/1 · daily 2026-03-08 · easy puzzle\n⚫⚫⚫⚫"
