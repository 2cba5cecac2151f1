from datetime import date

import pytest

from codebreaker.core.rules import Rules
from codebreaker.core.setup import Level, Mode, Setup, Strategy
from codebreaker.desktop.handover import decode, encode
from codebreaker.play.request import Request


def test_every_field_of_a_request_arrives():
    rules = Rules(5, 7, 9, repeats=False)
    game, day = Setup(rules, 12), date(2026, 3, 8)
    request = Request(True, rules, Mode.PUZZLE, True, Level.HARD, game, day, "123", Strategy.KNUTH)
    assert all(request)
    assert decode(encode(request)) == request


@pytest.mark.parametrize("line", [b"", b"\xff", b"[]", b'{"mode": "duel"}', b'{"later": 1}'])
def test_a_line_from_another_version_asks_only_for_the_window(line):
    assert decode(line) == Request()
