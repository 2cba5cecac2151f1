"""--set and --marks on the commands, and the library's arguments of the same meaning."""

import json
import shlex
from itertools import product

import pytest

from codebreaker import BadInputError, NoAnswerError, Rules, hint, score, solve
from codebreaker.cli.app import run

BOXED = "black,white,red,green,blue,yellow"


@pytest.fixture
def command(capsys):
    def command(line, status=0):
        assert run(shlex.split(line)) == status
        printed = capsys.readouterr()
        return json.loads(printed.out) if "--json" in line else printed.out + printed.err

    return command


def test_the_options_that_a_refusal_gives_solve_the_lock(command):
    rows = "571=1b 539=1w 790=2w 468=0 427=1w"
    options = command(f"solve {rows}", 2).partition("read with: ")[2].strip()
    assert options == "--rules 3x10"
    assert command(f"solve {rows} {options} --json")["codes"] == ["073"]


def test_a_minus_is_a_count_and_no_option(command):
    page = command("solve --rules 3x10 123 -1 456 -1 789 -1 581 +1 -2")
    assert "fits: 518" in page
    assert "Row 4: 581. 1 in the right place, 2 in a wrong place" in page
    assert "orange" not in page


def test_answers_are_written_in_the_set(command):
    found = command("solve --set 012345 0011=1b1w 2233=0 4505=2b1w --code 0000 --json")
    assert found["codes_left"] == 5
    assert all(score(code, "4505", peg_set="012345") == (2, 1) for code in found["codes"])
    atoms = {a["colour"] for step in found["steps"] for fact in step["facts"] for a in fact["of"]}
    assert {"2", "3"} <= atoms <= set("012345")
    guess = command(f"hint --set {BOXED} 'black black white = 3 red' 'red red red = 1 red'", 1)
    assert "conflict" in guess
    assert set(command(f"hint --set {BOXED} --json")["guess"].split()) <= set(BOXED.split(","))


@pytest.mark.parametrize(
    ("options", "printed"),
    [
        ("FACE ABCD --set ABCDEF", "1b1w"),
        ("FACE ABCD --set ABCDEF --marks a-b", "1A1B"),
        ("FACED ABCDE --set ABCDEF --no-repeats --marks in-place", "1"),
        ("1234 _21_", "1b1w"),
        ("12__ __12 --set 123456_", "0b4w"),
    ],
)
def test_score(command, options, printed):
    assert command(f"score {options}") == f"{printed}\n"


def test_a_review_in_a_set_is_the_review_of_the_same_game(command):
    usual = command("review --rules 3x4 --secret 123 112 123 --json")
    lettered = command("review --set WXYZ --secret WXY WWX WXY --json")
    assert (lettered["par"], lettered["rows"][0]["guess"]) == (usual["par"], "WWX")
    assert "WWX=1A1B" in command("review --set WXYZ --marks a-b --secret WXY WWX WXY")
    assert "both kinds" in command("review --marks in-place --secret 1234 1234", 1)


def test_among_colours_a_lone_b_is_black_and_the_answer_says_what_else_it_could_be(command):
    assert "--marks a-b" in command("solve 5678=2B")
    assert "read as" not in command("solve 5678=2b1w")


def test_a_file_the_arguments_and_the_library_read_alike(command, tmp_path):
    def ways(rows):
        path = tmp_path / "rows.txt"
        path.write_text("\n".join(f"{guess} {marks}" for guess, marks in rows))
        lines = (f"--file {path}", path.read_text())
        return lines, (path.read_text(), path.read_text().splitlines(), rows)

    lines, calls = ways([("1122", "1A0B"), ("5678", "2B")])
    for line, rows in product(lines, calls):
        assert command(f"hint --rules bulls-and-cows {line} --json")["codes_left"] == 336
        assert solve("bulls-and-cows", rows).codes_left == 336
    lines, calls = ways([("1234", "2B"), ("5678", "1B")])
    for line, rows in product(lines, calls):
        assert "0A2B" in command(f"solve --rules bulls-and-cows {line}", 2)
        with pytest.raises(BadInputError, match=r"2b0w .* 0A2B"):
            solve("bulls-and-cows", rows)


def test_clues_without_whites(command):
    rows = "--rules 4x10 --marks in-place 1234=0 4567=1 8901=1"
    assert "an estimated" in command(f"hint {rows}")
    last = command(f"hint {rows} 4009=2 0072=2 5571=2 --json")
    assert (last["guess"], last["exact"]) == ("4071", True)
    assert "would have got 1 in place. It got 0 in place." in command(f"solve {rows} --code 1111")


def test_the_library_takes_sets_and_styles():
    assert (
        hint("2x3", [("XY", 0), ("YZ", "0"), "ZZ=1"], peg_set="XYZ", marks="in-place").guess == "ZX"
    )
    assert solve("bulls-and-cows", ["5678=2B"], marks="a-b").codes_left == 1260
    with pytest.raises(NoAnswerError, match="found the secret, FACE"):
        hint("classic", "FACE=4b", peg_set="ABCDEF")
    with pytest.raises(BadInputError, match="peg_set='ABCDEF'"):
        hint("classic", ["FACE=1b"])
    with pytest.raises(BadInputError, match="no style of marks called"):
        hint("classic", marks="red")


@pytest.mark.parametrize(
    ("options", "board"),
    [
        ("--lock", {"rules": Rules(3, repeats=False), "peg_set": "0123456789"}),
        (f"--set {BOXED}", {"rules": "classic", "peg_set": BOXED}),
        ("--rules 3x5 --marks in-place", {"rules": "3x5", "marks": "in-place"}),
    ],
)
def test_one_code_fits_each_puzzle_of_a_page(command, options, board):
    puzzles = command(f"puzzle --seed 5 --count 2 --level easy {options} --json")["puzzles"]
    assert puzzles[0] != puzzles[1]
    for puzzle in puzzles:
        rows = [(row["guess"], row["marks"]) for row in puzzle["rows"]]
        assert solve(rows=rows, **board).codes == (puzzle["solution"],)
    questions = command(f"puzzle --seed 5 --count 2 --level easy {options}")
    first, second = command(questions.rpartition("codebreaker ")[2]).split("\f")
    assert first == questions
    assert second.endswith(f"The code is {puzzles[1]['solution']}.\n")
