"""Boards, codes and rows for tests: written as text, or drawn by Hypothesis."""

from hypothesis import strategies as st

from codebreaker.core.marks import Row, mark, possible_marks
from codebreaker.core.rules import Rules
from codebreaker.notation.marks import parse_marks


def rows_of(text):
    """`rows_of("1123=1b2w 4567=0")`. The marks are not checked."""
    pairs = (row.split("=") for row in text.split())
    return tuple(Row(guess, parse_marks(marks)) for guess, marks in pairs)


def every_code(rules):
    return [rules.code_at(index) for index in range(rules.code_count)]


@st.composite
def boards(draw, most_pegs=10, most_colours=10):
    pegs, colours = draw(st.integers(2, most_pegs)), draw(st.integers(2, most_colours))
    return Rules(pegs, colours, draw(st.integers(1, 30)), colours < pegs or draw(st.booleans()))


def codes(rules):
    return st.integers(0, rules.code_count - 1).map(rules.code_at)


def true_rows(rules, secret, most=5):
    return st.lists(codes(rules).map(lambda code: Row(code, mark(secret, code))), max_size=most)


def any_rows(rules):
    return st.builds(Row, codes(rules), st.sampled_from(possible_marks(rules.pegs)))
