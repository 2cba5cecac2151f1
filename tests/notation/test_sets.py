"""A set with odd names survives wherever it is kept as text."""

from contextlib import closing
from datetime import UTC, datetime

import pytest

from codebreaker.core.draft import Draft
from codebreaker.core.record import Record
from codebreaker.core.rules import Rules
from codebreaker.core.setup import Mode, Setup
from codebreaker.core.sheet import Style
from codebreaker.notation.sets import parse_set
from codebreaker.session.sheet_links import sheet_in_link, sheet_link
from codebreaker.store.games import open_games
from codebreaker.store.transfer import export_games, import_games
from tests.examples import rows_of

ROWS = rows_of("1123=1b1w")
SETS = ["↑↓←→", "1-10", "light blue,T-Rex,red", "❤️⭐🍀", "👩\u200d🚀👍🏽🇩🇪"]


@pytest.mark.parametrize("text", SETS)
def test_a_link_and_an_export(text, tmp_path):
    pegs = parse_set(text)
    setup = Setup(Rules(colours=len(pegs.names)), 0, Mode.SOLVE)
    sheet = Record("a" * 32, setup, datetime.now(UTC), Draft.blank(4), rows=ROWS, style=Style(pegs))
    assert sheet_in_link(f"see {sheet_link(sheet)}.").style.pegs == pegs
    with closing(open_games(tmp_path / "old")) as old, closing(open_games(tmp_path / "new")) as new:
        old.add(sheet)
        old.keep_set(pegs)
        export_games(old, tmp_path / "games.json")
        import_games(new, tmp_path / "games.json")
        assert (new.sets(), new.load(sheet.key).style.pegs) == ([pegs], pegs)
