"""Positions for the coach's tests, and the slow, obvious way to answer questions about them."""

from hypothesis import strategies as st

from codebreaker import Game
from codebreaker.core.marks import mark
from codebreaker.core.position import Position
from codebreaker.core.rules import ORIGINAL, Rules
from tests.examples import codes, every_code, rows_of

SMALL_BOARDS = [Rules(2, 5), Rules(3, 4), Rules(4, 3), Rules(5, 2), Rules(3, 5, repeats=False)]


def position(rows="", rules=ORIGINAL, strict=False):
    return Position(rules, rows=rows_of(rows), strict=strict)


def played(secret, guesses, rules=ORIGINAL, strict=False):
    game = Game(rules, secret, strict=strict)
    for guess in guesses.split():
        game = game.play(guess)
    return game


def fitting(rules, rows):
    return [code for code in every_code(rules) if all(mark(code, g) == m for g, m in rows)]


def rows_numbered(position, numbers):
    return [position.rows[number - 1] for number in numbers]


@st.composite
def games(draw, boards, most_rows=5):
    """A game of random guesses, which may be over."""
    rules = draw(st.sampled_from(boards))
    game = Game(rules, draw(codes(rules)))
    for guess in draw(st.lists(codes(rules), min_size=1, max_size=most_rows)):
        if not game.is_over:
            game = game.play(guess)
    return game
