"""The same scripted games give the same sentences and stored records in every front end."""

from contextlib import closing
from dataclasses import asdict, replace
from datetime import date
from itertools import pairwise

import pytest

from codebreaker.core.rules import Rules
from codebreaker.core.setup import Level, Mode, Setup
from tests.front_ends.drivers import BareSession

SMALL = Rules(3, 4, 5)
KNOWN = Setup(SMALL, 1).with_secret("123", lambda _limit: 0)
PUZZLE = Setup(SMALL, 1, Mode.PUZZLE, level=Level.EASY)

# Each is a request for a game, the moves, and a sentence that must come up.
SCRIPTS = {
    "won": ({"game": KNOWN}, "guess 111, guess 231, guess 123", "You won in 3 guesses."),
    "lost": (
        {"game": KNOWN},
        "guess 111, guess 222, guess 333, guess 444, guess 112",
        "The secret was red",
    ),
    "revealed": ({"game": KNOWN}, "guess 444, reveal", "The secret was red"),
    "hinted": ({"game": KNOWN}, "guess 112, hint, agree, hint, hint, guess 123", "You won in 2"),
    "strict": (
        {"game": Setup(SMALL, 1, strict=True).with_secret("123", lambda _limit: 0)},
        "guess 444, guess 411, guess 123",
        "row 1",
    ),
    "daily": ({"rules": SMALL, "daily": date(2026, 3, 8)}, "guess 112, reveal", "The secret was"),
    "puzzle": ({"game": PUZZLE}, "guess 111", "If this were the secret"),
    "adversary": (
        {"game": Setup(SMALL, 1, Mode.ADVERSARY)},
        "guess 112, guess 234, reveal",
        "One code that fits every row is",
    ),
    "keeper": (
        {"rules": SMALL, "mode": Mode.KEEPER},
        "mark 112 1 1, mark 231 0 3, mark 123 3 0",
        "The computer found your secret in 3 guesses.",
    ),
    "mis-marked": (
        {"rules": SMALL, "mode": Mode.KEEPER},
        "mark 123 0 3, mark 321 0 0, press correction-1",
        "rows 1 and 2 conflict",
    ),
    "watched": (
        {"rules": Rules(2, 2), "mode": Mode.KEEPER, "secret": "22"},
        "watch",
        "The computer found your secret",
    ),
}


def play(driver, moves, look):
    """What `look` sees after each move, and then the games that were stored."""
    seen = []
    with closing(driver):
        for name, *words in map(str.split, moves.split(", ")):
            getattr(driver, name)(*words)
            seen.append(look(driver))
        return seen, [without_chance(record) for record in driver.stored() if record.rows]


def without_chance(record):
    """Each front end has its own clock and dice."""
    setup = replace(record.setup, seed=0) if record.practice or record.strategy else record.setup
    return asdict(record) | {
        "setup": setup,
        "ended": bool(record.ended),
        **dict.fromkeys(("key", "started", "seconds", "trail")),
    }


@pytest.mark.parametrize("script", SCRIPTS)
def test_a_script_plays_alike(front_end, script, monkeypatch, tmp_path):
    request, moves, landmark = SCRIPTS[script]
    monkeypatch.setenv("LANGUAGE", "en")
    with monkeypatch.context() as elsewhere:
        elsewhere.setenv("CODEBREAKER_HOME", str(tmp_path / "bare"))
        sentences, records = play(BareSession(request), moves, BareSession.sentences)
    assert landmark in str(sentences)
    assert len(records) == 1

    shown, stored = play(front_end(request), moves, lambda driver: driver.shown())
    # What stays in a window is not printed again in a terminal.
    news = (set(now) - set(before) for before, now in pairwise([(), *sentences]))
    for move, wanted, text in zip(moves.split(", "), news, shown, strict=True):
        assert [each for each in wanted if each not in text] == [], f"After {move}:\n{text}"
    assert stored == records
