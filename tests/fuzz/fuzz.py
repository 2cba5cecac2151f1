"""Fuzz the parsers with atheris, outside CI. Make each finding a small test of that parser.

    pip install atheris
    python -m tests.fuzz.fuzz rows -max_total_time=60

The first argument is a name in TARGETS, and the rest go to libFuzzer.
"""

import io
import sys
from datetime import UTC, date, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import atheris

with atheris.instrument_imports(include=["codebreaker"]):
    from codebreaker import Game
    from codebreaker.core.draft import Draft
    from codebreaker.core.errors import BadInputError
    from codebreaker.core.game_id import format_id, parse_id
    from codebreaker.core.record import Record
    from codebreaker.core.rules import Rules
    from codebreaker.core.setup import Mode, Setup, Strategy
    from codebreaker.notation.codes import parse_code
    from codebreaker.notation.decoding import read_text
    from codebreaker.notation.files import parse_rows
    from codebreaker.notation.marks import parse_marks
    from codebreaker.notation.rows import parse_arguments
    from codebreaker.notation.sets import parse_set
    from codebreaker.notation.sheets import read_paste
    from codebreaker.store.games import open_games
    from codebreaker.store.statistics import scopes, statistics
    from codebreaker.store.transfer import export_games, import_games

BOARDS = (Rules(), Rules(2, 10), Rules(10, 10, repeats=False))


def text_of(data):
    # As Python decodes a command line.
    return data.decode(errors="surrogateescape")


def board_for(data):
    return BOARDS[len(data) % len(BOARDS)]


def codes(data, _folder):
    code = parse_code(text_of(data), board_for(data))
    assert parse_code(code, board_for(data)) == code


def marks(data, _folder):
    read = parse_marks(text_of(data))
    assert min(read) >= 0


def arguments(data, _folder):
    for row in parse_arguments(text_of(data).split(" "), board_for(data)):
        board_for(data).check(row.guess)


def rows(data, _folder):
    found = parse_rows(read_text(io.BytesIO(data)), board_for(data))
    assert all(str(note).isprintable() for note in found.notes)
    assert parse_rows("\n".join(map(str, found.rows)), board_for(data)).rows == found.rows


def pastes(data, _folder):
    """Every line is accounted for, and every choice that is offered can be taken."""
    pasted = read_paste(text := text_of(data))
    assert all(str(note).isprintable() for note in pasted.read.notes)
    numbers = [line.number for line in pasted.read.lines]
    lines = enumerate(text.splitlines(), 1)
    assert {number for number, line in lines if any(map(str.isalnum, line))} <= set(numbers)
    for doubt in pasted.doubts:
        try:
            read_paste(text, {doubt.topic: doubt.choices[-1]})
        except BadInputError as error:
            raise AssertionError("a choice of ours was refused") from error


def sets(data, _folder):
    pegs = parse_set(text_of(data))
    palette = Rules(colours=len(pegs.names)).palette
    assert parse_set(str(pegs)) == pegs
    try:
        assert parse_code(pegs.write(palette), None, pegs) == palette
    except BadInputError as error:
        raise AssertionError("a code of ours was refused") from error


def ids(data, _folder):
    setup = parse_id(text_of(data))
    assert parse_id(format_id(setup)) == setup
    setup.rules.check(setup.secret)


def imports(data, folder):
    """Whatever is taken in can be counted, exported and taken in again as the same games."""
    with TemporaryDirectory(dir=folder) as home:
        path = Path(home, "games.json")
        path.write_bytes(data)
        games = open_games(Path(home))
        try:
            import_games(games, path)
            for scope in scopes(games):
                statistics(games, scope)
            again = _exported_and_imported(games, path)
            assert (again.added, again.updated) == (0, 0)
        finally:
            games.close()


def _exported_and_imported(games, path):
    try:
        export_games(games, path)
        return import_games(games, path)
    except BadInputError as error:
        raise AssertionError("an export of ours was refused") from error


def an_export(folder):
    games, now = open_games(folder), datetime(2026, 3, 8, tzinfo=UTC)
    setup = Setup(Rules(), 1992)
    won = Game(secret=setup.secret).play("1123").play(setup.secret).rows
    blank, keeper = Draft.blank(4), Setup(Rules(), 7, Mode.KEEPER)
    ending = {"ended": now, "daily": date(2026, 3, 8), "loss": 0.25}
    games.add(Record("a" * 32, setup, now, blank, setup.secret, won, **ending))
    draft = Draft("12..", frozenset({0}), frozenset("8"))
    games.add(Record("b" * 32, keeper, now, draft, rows=won[:1], strategy=Strategy.KNUTH))
    export_games(games, folder / "seed.json")
    games.close()
    return (folder / "seed.json").read_bytes()


ROW_SEEDS = [
    b"1123=1b2w 4567 -> BW",
    b"red red yellow green 1 2",
    b"#1 1123 1b.",
    b'"1,123";1.0;2e+00',
]
PASTES = [
    "so far\n[31/12/2026, 14:02] me: 1234 1A1B\n5678\n2B 😅\nwhat next?",
    "Hint 1: 5 7 1 - two are right, but only one is well placed\n468: all wrong",
    "🔴🔴🟡🟢 ⚫⚪\npink red white red 3,2\n↑↓←→ Pico Fermi\nFACE 1S 1B",
]
SETS = ["ABCDEF", "1,2,…,10", "light blue,T-Rex,_", "❤️↑👍🏽"]
TARGETS = {
    "pastes": (pastes, lambda _: [*ROW_SEEDS, *map(str.encode, PASTES)]),
    "sets": (sets, lambda _: list(map(str.encode, SETS))),
    "codes": (codes, lambda _: [b"1123", b"R-R-Y-G", b"red, red, yellow, green", b"10 1"]),
    "marks": (marks, lambda _: [b"1b2w", b"BWW", b"1/2", b"2 whites, 1 black"]),
    "arguments": (arguments, lambda _: ROW_SEEDS),
    "rows": (rows, lambda _: [*ROW_SEEDS, b'Title\nn,guess,white,black\n1,"1123",2,1 # note\n']),
    "ids": (ids, lambda _: [b"0000-4KQ9-NKGE", b"ntfq qkoe 3vgj"]),
    "imports": (imports, lambda folder: [an_export(folder)]),
}


def main():
    program, name, *options = sys.argv
    target, seeds = TARGETS[name]
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        corpus = folder / "corpus"
        corpus.mkdir()
        for number, seed in enumerate(seeds(folder)):
            (corpus / str(number)).write_bytes(seed)

        def try_one(data):
            try:
                target(data, folder)
            except BadInputError as error:
                if not str(error).isprintable():
                    raise

        atheris.Setup([program, "-timeout=2", *options, str(corpus)], try_one)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
