import json
import os
from dataclasses import replace
from functools import partial

import msgspec
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from benchmarks.store import fill
from codebreaker.core.errors import BadInputError
from codebreaker.store.codec import decode, encode
from codebreaker.store.export_file import DEEPEST_NESTING, MOST_MEGABYTES, GameFields, TransferError
from codebreaker.store.statistics import Scope, statistics
from codebreaker.store.transfer import export_games, import_games
from tests.store.playing import begin, continued, everything, guess, win


def refusal(transfer, games, path):
    with pytest.raises(TransferError) as caught:
        transfer(games, path)
    return str(caught.value)


def test_importing_twice_gives_the_same_totals(home, games, other, carry):
    fill(home, 100)
    assert [carry(games, other), carry(games, other)] == [(100, 0, 0), (0, 0, 100)]
    assert everything(other) == everything(games)
    assert statistics(other, Scope()) == statistics(games, Scope())


def test_the_copy_played_further_wins_in_either_direction(games, other, carry):
    early = guess(begin(games, secret="1732"), "4683")
    carry(games, other)
    late = guess(continued(other, early), "7558", "1732")
    assert carry(games, other) == (0, 0, 1)
    assert carry(other, games) == (0, 1, 0)
    assert everything(games) == everything(other) == [late]


def test_copies_that_went_different_ways_are_both_kept_and_never_multiply(games, other, carry):
    start = guess(begin(games, secret="1732"), "4683")
    carry(games, other)
    guess(continued(games, start), "1111")
    guess(continued(other, start), "2222")
    assert carry(games, other) == (1, 0, 0)
    guess(continued(games, start), "3333")
    assert carry(games, other) == (0, 1, 0)
    assert carry(other, games) == (1, 0, 1)
    assert carry(games, other) == carry(other, games) == (0, 0, 2)
    for store in (games, other):
        played = sorted([row.guess for row in record.rows] for record in everything(store))
        assert played == [["4683", "1111", "3333"], ["4683", "2222"]]


def test_an_import_cannot_undo_a_reveal_or_a_hint(games, other, carry):
    start = guess(begin(games, secret="1732"), "4683")
    carry(games, other)
    continued(games, start).hint()
    guess(continued(other, start), "1111")
    carry(other, games)
    assert games.load(start.key).assisted
    continued(games, start).reveal()
    win(continued(other, start))
    assert carry(other, games) == (1, 0, 0)
    assert games.load(start.key).revealed


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [
        ("rows", ["1732=0b0w"], "row 1"),
        ("rows", ["1732=4b0w", "1111=1b0w"], "over"),
        ("rows", ["1732"], "Row 1"),
        ("rows", ["1739=3b0w"], "tan"),
        ("rows", None, "$.rows"),
        ("secret", "1111", "secret"),
        ("id", "0000-0000-0001", "typo"),
        ("key", "\x1b[2J", r"\x1b"),
        ("started", "2026-01-01T10:00:00", "'started'"),
        ("daily", "08/03/2026", "such as 2026-03-08"),
        ("given", 5, "'given'"),
        ("given", True, "$.given"),
        ("assisted", "no", "$.assisted"),
        ("loss", 1e300, "'loss'"),
        ("score", 101, "'score'"),
        ("seconds", -1, "'seconds'"),
        ("costly_rows", [{"row": 2, "habit": "guessing", "loss": 0.5}], "'costly_rows'"),
        ("rival", {"name": "", "guesses": ["1732", "1111"], "helped": False}, "over"),
        ("draft", {"pegs": "12", "held": [], "crossed_out": "", "marks": "0b0w"}, "'draft'"),
    ],
)
def test_one_bad_game_is_named_and_nothing_is_merged(games, other, file, field, value, cause):
    win(begin(games))
    win(begin(games, secret="1732"))
    export_games(games, file)
    document = json.loads(file.read_text())
    document["games"][1][field] = value
    file.write_text(json.dumps(document))
    error = refusal(import_games, other, file)
    assert "because game 2 in" in error
    assert cause in error
    assert everything(other) == []


_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text("12bw=.", max_size=9),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.just("pegs"), inner),
    max_leaves=4,
)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=300)
@given(data=st.data())
def test_any_value_in_any_field_is_refused_or_survives_a_round_trip(games, data):
    record = games.current() or guess(begin(games, secret="1732"), "4683")
    fields = json.loads(encode(replace(record, draft=record.draft.place(0, "1"))))
    names = st.sampled_from([*record.__slots__, *fields["draft"], "id"])
    name = data.draw(names)
    (fields["draft"] if name in fields["draft"] else fields)[name] = data.draw(_JSON)
    try:
        decoded = decode(msgspec.convert(fields, GameFields))
    except (BadInputError, msgspec.ValidationError):
        return
    assert decode(json.loads(encode(decoded))) == decoded


HEAD = b'{"format": "codebreaker-games", "version": 1, "games": ['
GAME = b"""{"key": "6b2b8bd1f7a79986003cc7097678e7e7", "id": "07FV-5V9Y-QQ48",
    "started": "2026-03-08T09:31:00-04:00", "rows": ["4683=0b1w"], "secret": "1732"}"""
NOT_EXPORTS = [
    (b"", "it is empty"),
    (b"\x89PNG\xff\xfe\xfd", "not Unicode text"),
    (b"[]", "its 'format' is not"),
    (b"{}", "its 'format' is not"),
    (b"1" * 5000, "not a Code Breaker export"),
    (HEAD, "JSON breaks off"),
    (HEAD + GAME + b"," + GAME + b", oops]}", "after game 2"),
    (HEAD + GAME + b"]} and more", "after game 1"),
    (HEAD + GAME + b"]}" + HEAD + b"]}", "after game 1"),
    (HEAD + GAME[:-1] + b', "loss": NaN}]}', '"loss": NaN'),
    (HEAD + GAME[:-1] + b', "rows": []}]}', "gives 'rows' twice"),
    (HEAD + GAME + b'], "games": []}', "gives 'games' twice"),
    (HEAD[:-1] + b"{}}", "no list of 'games'"),
    (b'{"games": [' + GAME + b'], "format": "codebreaker-games"}', "its 'version' is not"),
    (b'{"format": "codebreaker-games", "version": 2}', "newer Code Breaker"),
    (HEAD + b"[" * (DEEPEST_NESTING - 1), "nested deeper"),
    (HEAD + b"[" * 10**6, "nested deeper"),
    (HEAD + b"[" + b"[]," * 10**6, "over 1 MB without the end of a game"),
    (HEAD + b'"' + b"x" * 2 * 10**6, "over 1 MB without the end of a game"),
]


@pytest.mark.parametrize(("content", "cause"), NOT_EXPORTS, ids=range(len(NOT_EXPORTS)))
def test_files_that_are_not_exports(games, file, content, cause):
    file.write_bytes(content)
    assert cause in refusal(import_games, games, file)
    assert everything(games) == []


def test_a_fault_near_the_start_is_refused_without_reading_the_rest(games, file):
    file.write_bytes(HEAD + b"{}," * 10**6 + b"{}]}")
    done = []
    assert "game 1 in" in refusal(partial(import_games, progress=done.append), games, file)
    assert max(done) < 0.05


def test_progress_rises_to_the_end_and_can_stop_a_transfer(home, games, other, file):
    def stop_near_the_end(done):
        if done > 0.8:
            raise KeyboardInterrupt

    fill(home, 1100)
    for transfer, store in ((export_games, games), (import_games, other)):
        before = file.exists(), everything(other)
        with pytest.raises(KeyboardInterrupt):
            transfer(store, file, stop_near_the_end)
        assert (file.exists(), everything(other)) == before
        done = []
        transfer(store, file, done.append)
        assert done == sorted(done)
        assert (done[0] < 0.5, done[-1]) == (True, 1)


def test_a_file_past_the_size_limit(games, file):
    file.touch()
    os.truncate(file, MOST_MEGABYTES * 10**6 + 1)
    assert "limit of 200 MB" in refusal(import_games, games, file)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "utf-32-le"])
def test_an_export_saved_again_by_an_editor(games, other, file, encoding):
    record = win(begin(games))
    export_games(games, file)
    text = json.dumps(json.loads(file.read_text(), parse_int=float), indent=2, sort_keys=True)
    file.write_text(text, encoding=encoding, newline="\r\n")
    import_games(other, file)
    assert everything(other) == [record]


@pytest.mark.parametrize("transfer", [export_games, import_games])
def test_the_database_itself_is_refused(games, database, file, transfer):
    record = win(begin(games))
    file.symlink_to(database)
    for path in (database, database.with_name("games.sqlite3-wal"), file):
        assert "part of the database" in refusal(transfer, games, path)
    assert everything(games) == [record]


def test_paths_that_cannot_be_used(games, tmp_path):
    for path in (tmp_path, tmp_path / "missing" / "games.json"):
        assert "cannot be written" in refusal(export_games, games, path)
        assert "cannot be read" in refusal(import_games, games, path)


def test_with_the_database_out_of_reach_neither_pretends_to_work(games, reopen, file):
    win(begin(games))
    export_games(games, file)
    for transfer in (import_games, export_games):
        assert "out of reach" in refusal(transfer, reopen(file / "home"), file)
