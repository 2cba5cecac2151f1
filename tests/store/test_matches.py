import json
from dataclasses import replace
from datetime import UTC, datetime
from itertools import permutations

import pytest

from codebreaker.core.draft import Draft
from codebreaker.core.match import Against, Leg, Match
from codebreaker.core.rules import ORIGINAL
from codebreaker.store import database_file
from codebreaker.store.export_file import TransferError
from codebreaker.store.transfer import export_games, import_games, merge_games

NOON = datetime(2026, 3, 14, 12, tzinfo=UTC)


def match_of(*legs, key=1, names=("Ann", "Ben"), against=Against.HERE, seat=0):
    """Of one round. Each leg is its code and then its guesses."""
    played = tuple(Leg.replayed(ORIGINAL, x[:4], x.split()[1:], False) for x in legs)
    return Match(f"{key:016x}", ORIGINAL, 1, against, NOON, Draft.blank(4), names, seat, 0, played)


BEGUN = match_of("1732 4683")
PEGS_PLACED = replace(BEGUN, draft=Draft("13.."), edits=2)
PEG_TAKEN_BACK = replace(BEGUN, draft=Draft("1..."), edits=3)
ANOTHER_WAY = match_of("1732 1111 2222")
FIRST_WINS = "1732 4683 1732", "8855 8855"
OVER = match_of(*FIRST_WINS)


def holding(games, *matches):
    merge_games(games, matches, {})
    return games


@pytest.mark.parametrize(
    "copies", [(BEGUN, PEGS_PLACED, PEG_TAKEN_BACK), (PEGS_PLACED, ANOTHER_WAY, OVER)]
)
def test_copies_merge_in_any_order_into_the_one_played_furthest(copies, games):
    for key, order in enumerate(permutations(copies), 1):
        holding(games, *(replace(each, key=f"{key:016x}") for each in order * 2))
    assert [replace(each, key=OVER.key) for each in games.match_history(99)] == [copies[-1]] * 6


def test_a_match_travels_whole_and_is_not_doubled(games, reopen, tmp_path):
    other = replace(PEGS_PLACED, key="a" * 16, names=("<b>Zoë", '"], %s'))
    assert export_games(holding(games, OVER, other), file := tmp_path / "games.json") == 2
    there = reopen(tmp_path / "there")
    assert [import_games(there, file) for _ in range(2)] == [(2, 0, 0), (0, 0, 2)]
    assert there.match_history(9) == [other, OVER]
    assert not there.history(9)


def test_more_than_a_megabyte_of_matches_can_be_imported(games, reopen, tmp_path):
    holding(games, *(replace(OVER, key=f"{key:016x}") for key in range(3300)))
    export_games(games, file := tmp_path / "games.json")
    assert file.stat().st_size > 1_100_000
    assert import_games(reopen(tmp_path / "there"), file).added == 3300


@pytest.mark.parametrize("here", [(), (BEGUN,), (ANOTHER_WAY,)])
def test_an_export_with_more_of_a_match_is_not_replaced(here, games, reopen, tmp_path):
    file = tmp_path / "games.json"
    export_games(holding(reopen(tmp_path / "there"), PEGS_PLACED), file)
    with pytest.raises(TransferError, match="missing here"):
        export_games(holding(games, *here), file)
    assert export_games(holding(games, OVER), file) == 1


@pytest.mark.parametrize(
    "fault",
    [
        *({"rounds": 11}, {"you": 2}, {"first": 0}, {"against": "me"}, {"match": "x"}),
        *({"names": ["Ann"]}, {"started": "noon"}, {"board": {"pegs": 4}}),
        {"games": [{"secret": "1732", "guesses": ["1732", "1111"], "revealed": False}]},
        {"games": [{"secret": "1739", "guesses": [], "revealed": False}]},
        {"games": [{"secret": "1732", "guesses": [], "revealed": False}] * 2},
    ],
)
def test_an_impossible_match_stops_the_import(fault, games, reopen, tmp_path):
    export_games(holding(games, OVER), file := tmp_path / "games.json")
    whole = json.loads(file.read_text())
    whole["matches"].append(whole["matches"][0] | fault)
    file.write_text(json.dumps(whole))
    with pytest.raises(TransferError, match="match 2"):
        import_games(there := reopen(tmp_path / "there"), file)
    assert not there.match_history(9)


def test_matches_are_rescued_from_a_damaged_file(games, reopen, home):
    other = replace(PEGS_PLACED, key="a" * 16)
    holding(holding(games, BEGUN), OVER, other).close()
    path = home / database_file.NAME
    path.write_bytes(bytes(100) + path.read_bytes()[100:])
    rescued = reopen()
    assert {each.key: each for each in rescued.match_history(9)} == {
        x.key: x for x in (OVER, other)
    }
    assert rescued.trouble.rescued == 2


def test_the_tally_goes_by_names_whichever_way_they_sat(games):
    draw, club = ("1732 1732", "8855 8855"), Against.CLUB
    holding(
        games,
        OVER,
        match_of(*FIRST_WINS, key=2, names=("ben", "ANN")),
        match_of(*FIRST_WINS, key=3, names=("Ben", "Ann"), against=Against.LINK, seat=1),
        match_of(*draw, key=4),
        match_of(*draw, key=5, names=("Ann", "Cy")),
        match_of(*draw, key=6, names=("", "")),
        match_of(*FIRST_WINS, key=7, names=("Ann", ""), against=club),
        replace(BEGUN, key="a" * 16),
    )
    assert games.tally(OVER) == (1, 1, 2)
    assert games.tally(match_of(against=club)) == (1, 0, 0)
    assert games.tally(match_of(names=("", ""))) == (0, 0, 0)
