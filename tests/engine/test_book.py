import subprocess
import sys
from random import Random

import pytest

from codebreaker import Game
from codebreaker.core.position import Position
from codebreaker.core.rules import NAMED_RULES, Rules
from codebreaker.engine.book import BOOK, book_file, look_up_choice, look_up_total
from codebreaker.engine.candidates import Candidates
from codebreaker.engine.perfect import best_choice, total_with
from tests.engine.oracle import every_code
from tools.opening_book import book_text

CLASSIC = NAMED_RULES["classic"]


def test_the_book_is_what_the_search_writes():
    assert book_file(BOOK).read_text() == book_text()


@pytest.mark.parametrize(
    ("name", "totals"),
    [
        ("classic", [6318, 5791, 5702, 5625, 5673]),
        ("original", [22814, 21172, 20932, 20491, 20471]),
    ],
)
def test_the_totals_of_the_openings(name, totals):
    start = Position(NAMED_RULES[name])
    assert [
        look_up_total(start, code) for code in ("5555", "2622", "4334", "3161", "6152")
    ] == totals
    assert look_up_choice(start).total == min(totals)


def test_strict_play_on_the_classic_board():
    start = Position(CLASSIC, strict=True)
    assert look_up_choice(start) == best_choice(start, Candidates(CLASSIC).listed, None)
    assert look_up_choice(start).total == 5660


@pytest.mark.parametrize("strict", [False, True])
def test_a_reply_to_any_opening_has_the_total_that_the_book_claims(strict):
    random = Random(0)
    for _ in range(60):
        secret, opening = random.sample(every_code(CLASSIC), 2)
        game = Game(CLASSIC, secret, strict=strict).play(opening)
        codes, choice = Candidates(CLASSIC, game.rows).listed, look_up_choice(game)
        game.check(choice.guess)
        assert choice.total == total_with(game, codes, choice.guess, None)
        assert choice.total == best_choice(game, codes, None).total


def test_the_book_serves_its_boards_whatever_the_attempts_and_no_others():
    assert look_up_choice(Position(Rules(attempts=3))) == ("1234", 20471)
    assert look_up_choice(Position(Rules(repeats=False))) is None
    assert look_up_total(Position(Rules(4, 7)), "1123") is None
    assert look_up_choice(Game(secret="1732").play("4683").play("7558")) is None


def test_the_book_is_read_without_the_kernels():
    script = """
import sys
from codebreaker import Game
from codebreaker.engine.solver import perfect_choice
print(perfect_choice(Game(secret="1732").play("4683")).total, "llvmlite" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", script]).split() == [b"4103", b"False"]
