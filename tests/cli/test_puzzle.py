import re

import pytest

from codebreaker import score
from codebreaker.core.colours import NAMES


def test_json_has_the_puzzle_that_its_id_plays(codebreaker):
    puzzle = codebreaker("puzzle", "--seed", 1, "--level", "hard", "--json").json
    assert all(str(score(puzzle["solution"], r["guess"])) == r["marks"] for r in puzzle["rows"])
    run = codebreaker("play", "--json", "--game", puzzle["id"], stdin=f"{puzzle['solution']}\n")
    start, end = run.json_lines
    assert (start["rows"], end["status"]) == (puzzle["rows"], "won")


def test_paper_hides_the_solution_and_says_how_to_get_it(codebreaker):
    options = ["--seed", 3, "--level", "easy", "--rules", "4x7", "--no-repeats"]
    solution = codebreaker("puzzle", *options, "--json").json["solution"]
    paper = codebreaker("puzzle", *options).out
    assert solution not in paper
    assert "  ".join(solution) not in paper
    solved = codebreaker(*re.search(r"codebreaker (puzzle .*)", paper)[1].split()).out
    assert solved.startswith(paper)
    assert f"hole 4 is {NAMES[solution[3]]}" in solved
    assert solved.endswith(f"The code is {solution}.\n")


def test_the_daily_puzzle_is_the_one_that_is_played(codebreaker):
    day = ["--daily", "--date", "2026-03-08", "--json"]
    puzzle, game = codebreaker("puzzle", *day).json, codebreaker("play", "--mode=puzzle", *day).json
    assert (puzzle["id"], puzzle["rows"]) == (game["id"], game["rows"])


def test_with_no_seed_each_puzzle_is_new(codebreaker):
    assert codebreaker("puzzle", "--json").json["id"] != codebreaker("puzzle", "--json").json["id"]


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        ("--seed -1", 2, "A seed is a whole number"),
        ("--daily --seed 1", 2, "leave out --seed"),
        ("--date tomorrow", 2, "is not a date"),
        ("--date 2999-01-01", 2, "has not come yet"),
        ("--rules 10x10", 1, "at most 300,000 codes"),
        ("--rules 3x3 --level hard", 1, "at least 500 codes"),
    ],
)
def test_a_refusal_names_its_cause(codebreaker, arguments, status, cause):
    run = codebreaker("puzzle", *arguments.split())
    assert (run.status, run.out) == (status, "")
    assert cause in run.err
