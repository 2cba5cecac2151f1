import pytest

ROWS = ("4683=0b1w", "7558=0b1w", "1614=1b0w")


def test_the_best_guess_as_json(codebreaker):
    hint = codebreaker("hint", *ROWS, "--json").json
    assert list(hint) == ["codes_left", "guess", "expected", "exact"]
    assert (hint["codes_left"], hint["expected"], hint["exact"]) == (32, 81 / 32, True)


def test_the_best_guess_in_words(codebreaker):
    assert codebreaker("hint", *ROWS, "3217", "WWWW", "1372", "2", "2").out == (
        "Play 1732 (red cyan green yellow).\nIt is the only code that fits.\n"
    )
    words = codebreaker("hint", "1234=3b", "1235=3b").out
    assert "6 codes still fit.\nIt cannot be the secret" in words
    assert "estimated" not in words


def test_an_estimate_is_called_one(codebreaker):
    words = codebreaker("hint", "--rules", "10x10", "1111111111=0").out
    assert "3,486,784,401 codes still fit" in words
    assert "estimated" in words


def test_a_strategy_and_the_strict_rule_are_obeyed(codebreaker):
    knuth = codebreaker("hint", "--rules", "classic", "--strategy", "knuth", "--json").json
    assert (knuth["guess"], knuth["expected"], knuth["exact"]) == ("1122", 5702 / 1296, True)
    strict = codebreaker("hint", "1234=3b", "1235=3b", "--strict", "--json").json
    assert (strict["guess"][:3], strict["expected"]) == ("123", 3.5)


def test_rows_come_from_a_file_and_then_the_arguments(codebreaker, tmp_path):
    saved = "My game\r\nguess;white;black\r\n4683;1;0\r\n7558;1;0\r\n".encode("utf-16")
    path = tmp_path / "rows.csv"
    path.write_bytes(saved)
    for name in (path, "-"):
        run = codebreaker("hint", "--file", name, ROWS[2], "--json", stdin=saved)
        assert run.json["codes_left"] == 32
        assert "skipped 'My game'" in run.err
        assert "white before black" in run.err


def test_more_rows_than_attempts_still_get_a_candidate(codebreaker):
    run = codebreaker("hint", "1234=3b", "1235=3b", "--attempts", 1)
    assert (run.status, run.out[:8]) == (0, "Play 123")
    assert "--attempts" in run.err


def test_conflicting_rows_are_named(codebreaker):
    run = codebreaker("hint", "1234=0b4w", "5678=0", "4321=1b0w", "--json")
    assert (run.status, run.json["conflict"]) == (1, [1, 3])
    assert "rows 1 and 3" in run.json["error"]


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (("1111=1b", "1732=4b"), 1, "row 2 found the secret, 1732"),
        (("1234=1b", "1235=3b1w"), 2, "Row 2: 3 black and 1 white cannot occur with 4 pegs"),
        (("1122=4b0w", "--no-repeats"), 1, "No code fits row 1"),
        (("1234=2b", "--no-repeats"), 2, "--marks black-white or --marks a-b"),
        (("--strategy", "lucky"), 2, "knuth"),
        (("--file", "no such file\x1b"), 2, "Cannot read 'no such file\\x1b'"),
        (("--file", "."), 2, "Cannot read '.'"),
    ],
)
def test_a_refusal_names_its_cause(codebreaker, arguments, status, cause):
    run = codebreaker("hint", *arguments)
    assert (run.status, run.out) == (status, "")
    assert cause in run.err


def test_the_best_few_and_ones_own_guess(codebreaker):
    asked = codebreaker("hint", *ROWS, "--top", 3, "--try", "1732", "--json").json
    assert asked["top"][0] == {"guess": "1237", "expected": 81 / 32, "exact": True, "fits": True}
    assert (len(asked["top"]), asked["tried"]["replies"]["4b0w"]) == (3, 1)
    assert sum(asked["tried"]["replies"].values()) == 32
    words = codebreaker("hint", "--set", "ABCDEF", "--top", 2, "--try", "AABB").out
    assert "AABC  4.340  could be the secret" in words
    assert "With AABB, you need 4.400" in words
    assert "0b0w  256" in words


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(("--top", 21), "20"), (("--try", "129"), "9"), (("--strict", "--try", "4683"), "row 1")],
)
def test_a_what_if_that_makes_no_sense_is_refused(codebreaker, arguments, cause):
    run = codebreaker("hint", *ROWS, *arguments)
    assert (run.status, run.out) == (2, "")
    assert cause in run.err.casefold()
