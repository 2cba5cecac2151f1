"""Files that version 1 wrote. Every later version must read them, so never write them again."""

import json
import shutil
from datetime import date
from pathlib import Path

import pytest

from codebreaker.core.draft import Draft
from codebreaker.core.marks import Marks
from codebreaker.store.statistics import Scope, daily_streak, statistics
from codebreaker.store.transfer import export_games, import_games

FROZEN = Path(__file__).with_name("frozen")
EXPORT = FROZEN / "export-1.json"

GAMES = [
    ("standard", "original", "own", "won", 3, "1875"),
    ("standard", "original", "practice", "revealed", 0, "1276"),
    ("standard", "classic", "assisted", "won", 2, "3154"),
    ("standard", "10x10, 2 attempts, no repeats", "own", "lost", 2, "0435197826"),
    ("puzzle", "original", "own", "won", 1, "4178"),
    ("adversary", "3x4, 12 attempts", "own", "revealed", 1, "342"),
    ("keeper", "3x4, 12 attempts", "own", "playing", 1, None),
    ("keeper", "3x4, 12 attempts", "practice", "playing", 1, "341"),
    ("standard", "original", "practice", "playing", 3, "1732"),
]


@pytest.fixture
def old_games(database, reopen):
    shutil.copyfile(FROZEN / "database-1.sqlite3", database)
    return reopen()


def assert_all_there(games):
    records = games.history(100)[::-1]
    assert games.trouble is None
    for record, expected in zip(records, GAMES, strict=True):
        scope = Scope.of(record)
        facts = (record.position.status, record.guesses, record.secret)
        assert (scope.mode, scope.rules.title, scope.standing, *facts) == expected
    assert records[2].setup.strict
    assert (records[6].strategy, records[6].draft) == ("knuth", Draft("144", marks=Marks(0, 2)))
    assert records[8].draft == Draft("32..", frozenset({0}), frozenset("8"))
    assert (statistics(games, Scope()).won, records[0].loss) == (1, 1.572021484375)
    assert daily_streak(games, date(2026, 3, 8)) == 1


def test_the_database_resumes_where_it_was(old_games):
    assert_all_there(old_games)
    current, settings = old_games.current(), old_games.settings()
    assert (current.secret, old_games.previous(current.key).secret) == ("1732", "341")
    assert (settings["theme"], settings["animation"]) == ("dark", "False")


def test_the_export_imports(games):
    import_games(games, EXPORT)
    assert_all_there(games)


def test_the_database_exports_as_it_did(old_games, tmp_path):
    export_games(old_games, tmp_path / "games.json")
    assert json.loads((tmp_path / "games.json").read_text()) == json.loads(EXPORT.read_text())
