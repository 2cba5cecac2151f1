"""IDs and dates that players have shared. Add to these tables, but never change a line."""

from datetime import date

import pytest

from codebreaker.core.game_id import format_id, parse_id
from codebreaker.core.rules import Rules
from codebreaker.core.setup import Level, Mode, Setup


@pytest.mark.parametrize(
    ("game_id", "secret", "setup"),
    [
        ("0000-0001-DQPC", "6677", Setup(Rules(), 0)),
        ("0000-002D-BQ70", "6678", Setup(Rules(), 1)),
        ("P374-DWBN-FQ4C", "2414", Setup(Rules(), 9_999_999_999)),
        ("0000-4KQ9-NKGE", "2587", Setup(Rules(), 1992, strict=True)),
        ("08QC-P9BB-ZVPG", "5342", Setup(Rules(4, 6, 10), 123_456_789)),
        ("607S-00NB-PKCX", "32837", Setup(Rules(5, 8, 12), 2_718_281_828)),
        ("0002-8SNA-3E2D", "1439", Setup(Rules(4, 10, 12, repeats=False), 31_415)),
        ("0000-00GK-J1KX", "11", Setup(Rules(2, 2, 1), 7)),
        ("NTFQ-QK0E-3VGJ", "5657916411", Setup(Rules(10, 10, 30), 9_876_543_210)),
        ("B1KJ-6Y74-QT6F", "0852193764", Setup(Rules(10, 10, 30, repeats=False), 5_000_000_000)),
    ],
)
def test_an_id_keeps_its_board_and_secret(game_id, secret, setup):
    assert (parse_id(game_id), format_id(setup), setup.secret) == (setup, game_id, secret)


@pytest.mark.parametrize(
    ("game_id", "setup"),
    [
        ("0000-0340-9FWS", Setup(Rules(), 42, Mode.PUZZLE, level=Level.EASY)),
        ("0000-0349-S7AX", Setup(Rules(), 42, Mode.PUZZLE, level=Level.MEDIUM)),
        ("0000-034K-8ZRY", Setup(Rules(), 42, Mode.PUZZLE, level=Level.HARD)),
        ("0000-034W-RQ72", Setup(Rules(), 42, Mode.ADVERSARY)),
        ("0000-035B-0BC5", Setup(Rules(), 42, Mode.KEEPER, strict=True)),
    ],
)
def test_an_id_keeps_its_mode(game_id, setup):
    assert (parse_id(game_id), format_id(setup)) == (setup, game_id)


@pytest.mark.parametrize(
    ("board", "day", "game_id", "secret"),
    [
        ("original", "1992-01-01", "8GFS-5DXC-FQVF", "6313"),
        ("original", "2026-03-08", "82XZ-CN71-QQJV", "1875"),
        ("original", "2026-03-09", "B7VZ-HM7J-HQTS", "8558"),
        ("original", "2026-12-31", "KH64-6S5G-5QVT", "3185"),
        ("original", "2027-01-01", "BTA9-HJJ7-ZQYB", "8576"),
        ("original", "2028-02-29", "F1GZ-8SPY-5Q04", "3773"),
        ("original", "2100-06-15", "MKW6-7ZY7-5QS9", "1217"),
        ("classic", "2026-03-08", "BMS8-J34X-DVBM", "1632"),
        ("super", "2026-03-08", "CFHG-07JM-PK1G", "78315"),
        ("bulls-and-cows", "2026-03-08", "FYNF-3S1G-BEDB", "2507"),
        ("10x10", "2026-03-08", "4JNF-M96W-GQ2D", "7855270596"),
    ],
)
def test_a_date_keeps_its_game(board, day, game_id, secret):
    setup = Setup(Rules.named(board), 0).for_day(date.fromisoformat(day))
    assert (format_id(setup), setup.secret) == (game_id, secret)


def test_a_date_keeps_its_puzzle():
    puzzle = Setup(Rules(), 0, Mode.PUZZLE, level=Level.MEDIUM)
    assert format_id(puzzle.for_day(date(2026, 3, 8))) == "7RDA-1HVP-37RK"
