import re
from decimal import Decimal

import pytest

from codebreaker import Game, review

GUESSES = ["4683", "7558", "1614", "3217", "1372", "1732"]


def test_json_gives_what_the_library_gives(codebreaker):
    game = Game(secret="1732")
    for guess in GUESSES:
        game = game.play(guess)
    printed = codebreaker("review", "--secret", "1732", *GUESSES, "--json").json
    assert printed["par"] == 20471 / 4096
    assert [row.pop("marks") for row in printed["rows"]][:3] == ["0b1w", "0b1w", "1b0w"]
    assert printed["rows"][2]["loss"] == pytest.approx(32 / 238)
    assert printed["score"] == 96
    assert (printed["lesson"]["kind"], printed["lesson"]["rows"]) == ("wrong-hole", [3])
    whys = [row.pop("why") for row in printed["rows"]]
    assert whys[2].startswith("You could tell from row 1 that purple")
    assert printed["lesson"]["text"].startswith("Check each peg against the earlier rows.")
    keys = "guess codes_before codes_after expected best_guess best_expected loss luck exact"
    assert printed["rows"] == [
        {key: getattr(row, key) for key in keys.split()} for row in review(game).rows
    ]


def test_the_text_explains_the_game(codebreaker):
    out = codebreaker("review", "--secret", "1732", *GUESSES).out
    assert re.search(r"3 +238 → 32 +−?0.13 +\+0.06", out)
    assert "Par 5.00 + 0.20 lost to choices + 0.80 lost to luck = 6 guesses" in out
    assert "3. 1614=1b0w  ✓ Good" in out
    assert "estimate" not in out


def test_signs_that_the_output_lacks_keep_their_meaning(codebreaker):
    out = codebreaker("review", "--secret", "1732", *GUESSES, env={"PYTHONIOENCODING": "ascii"}).out
    assert re.search(r"976 > 238 .* -0.25", out)
    assert "?" not in out


def test_an_unfinished_game_on_a_large_board_is_estimated_and_adds_up(codebreaker):
    out = codebreaker("review", "--rules", "8x10", "--secret", "12345678", "12345687").out
    line = r"Par (\S+) \+ (\S+) lost to choices − (\S+) saved by luck = 1 played \+ (\S+) still"
    par, choices, luck, needed = map(Decimal, re.search(line, out).groups())
    assert par + choices - luck == 1 + needed
    assert "(estimated)" in out
    assert "≈" in out


def test_with_no_arguments_the_last_finished_game_is_reviewed(codebreaker):
    nothing = codebreaker("review")
    assert (nothing.status, nothing.err) == (1, "There is no finished game to review yet.\n")
    codebreaker("play", "--terminal", "--rules", "3x4", "--secret", "123", stdin="112\n123\n")
    codebreaker("play", "--terminal", "--new", stdin="1111\n")
    assert [row["guess"] for row in codebreaker("review", "--json").json["rows"]] == ["112", "123"]


def test_a_game_against_the_adversary_has_no_luck(codebreaker):
    codebreaker(
        "play", "--terminal", "--rules", "3x4", "--mode", "adversary", stdin="112\nreveal\n"
    )
    out = codebreaker("review").out
    assert "for the adversary’s replies" in out
    assert "luck" not in out.lower()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--secret 1732", "Give the secret and the guesses"),
        ("1234", "Give the secret and the guesses"),
        ("--rules classic", "Give the secret and the guesses"),
        ("--secret 1739 1234", "The secret: Colour 9"),
        ("--secret 1732 1234 123", "Guess 2: A code has 4 pegs"),
        ("--secret 1732 1732 1234", "Guess 2: This game is over"),
        ("--secret 5678 --strict 1234 1567", "Guess 2: That contradicts row 1"),
    ],
)
def test_bad_input_names_its_cause(codebreaker, arguments, cause):
    run = codebreaker("review", *arguments.split(), "--json")
    assert run.status == 2
    assert cause in run.json["error"]
