from contextlib import closing
from datetime import date

from codebreaker.core.rules import NAMED_RULES, ORIGINAL
from codebreaker.core.setup import Level, Setup
from codebreaker.session.features.sharing import result_text
from codebreaker.words.wording import ENGLISH
from tests.session.player import TERMINAL, Player
from tests.store.playing import begin, guess, win

DAY = date(2026, 3, 8)


def test_the_grid_has_the_marks_and_the_id():
    player = Player(TERMINAL).start(game=Setup(ORIGINAL, 105982059))
    with closing(player.session):
        player.enter("4683", "1372", "share")
    assert player.words(player.response.reply).splitlines() == [
        "Code Breaker ?/12",
        "🟨⬜⬜⬜",
        "🟩🟩🟨🟨",
        "Game 07FV-5V9Y-QQ48",
    ]


def test_a_win_says_how_many_rows_it_took(games):
    record = guess(begin(games, game=Setup(ORIGINAL, 105982059)), "4683", "1372", "1732")
    assert result_text(ENGLISH, record) == "Code Breaker 3/12\n🟨⬜⬜⬜\n🟩🟩🟨🟨\n🟩🟩🟩🟩"


def test_help_and_strictness_are_owned_up_to(games):
    player = begin(games, rules=NAMED_RULES["classic"], strict=True)
    player.hint()
    text = result_text(ENGLISH, player.reveal())
    assert text == "Code Breaker X/10 · classic · strict · assisted"


def test_a_daily_puzzle_shows_its_number_and_none_of_its_clues(games):
    text = result_text(ENGLISH, win(begin(games, level=Level.EASY, daily=DAY)))
    assert text == "Code Breaker No. 67 · 1/1 · easy puzzle\n🟩🟩🟩🟩"
