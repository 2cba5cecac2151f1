import pytest

from codebreaker import BadInputError, ConflictError, solve

HARD = ("3326=1b0w", "8371=1b1w", "8442=1b1w", "7528=1b1w")


def test_the_codes_and_the_steps_as_json(codebreaker):
    found = codebreaker("solve", "1122=0", "--list", "2", "--json").json
    assert found.pop("build")
    assert found == {
        "codes_left": 6**4,
        "codes": ["3333", "3334"],
        "steps": [
            {
                "number": 1,
                "technique": "no-marks",
                "rows": [1],
                "uses": [],
                "facts": [
                    {
                        "of": [{"colour": "1", "count": 1}, {"colour": "2", "count": 1}],
                        "least": 0,
                        "most": 0,
                    }
                ],
                "text": "Row 1 got no marks. So red and yellow are not in the code.",
            }
        ],
    }


def test_numbers_run_through_a_supposition_and_the_facts_settle_every_hole(codebreaker):
    found = codebreaker("solve", *HARD, "--json").json
    assert (found["codes_left"], found["codes"]) == (1, ["5348"])
    every = [each for step in found["steps"] for each in (step, *step.get("steps", ()))]
    assert [step["number"] for step in every] == list(range(1, len(every) + 1))
    supposition = next(step for step in found["steps"] if "suppose" in step)
    assert (supposition["steps"][-1]["impossible"], supposition["steps"][-1]["facts"]) == (True, [])
    true = [x for s in found["steps"] for fact in s["facts"] if fact["least"] for x in fact["of"]]
    assert {x["hole"]: x["colour"] for x in true if "hole" in x} == dict(enumerate("5348", 1))


def test_the_rows_against_a_code(codebreaker):
    rows = "1234=1w", "7788=0"
    assert codebreaker("solve", *rows, "--code", "1256", "--json").json["against"] == [
        {"row": 1, "marks": "0b1w", "would_be": "2b0w"}
    ]
    assert codebreaker("solve", *rows, "--code", "5156", "--json").json["against"] == []
    assert "could be the secret" in codebreaker("solve", *rows, "--code", "5156").out


def test_rows_come_from_a_file_too_and_a_won_game_has_its_one_code(codebreaker, tmp_path):
    (file := tmp_path / "rows.txt").write_text("1234=0\n")
    assert "Only 1 code fits: 5567" in codebreaker("solve", "--file", str(file), "5567=4b").out


def test_with_no_rows_on_the_largest_board(codebreaker):
    found = codebreaker("solve", "--rules", "10x10", "--json").json
    assert (found["codes_left"], len(found["codes"]), found["steps"]) == (10**10, 20, [])
    assert codebreaker("solve", "--list", "0", "--json").json["codes"] == []


def test_rows_that_conflict_fail_as_they_do_for_a_hint(codebreaker):
    rows = "1234=0b4w", "5678=0b0w", "4321=1b0w", "--json"
    run = codebreaker("solve", *rows)
    assert (run.status, run.json) == (1, codebreaker("hint", *rows).json)


@pytest.mark.parametrize("words", ["--list -1", "--list 100001", "--code 123", "1234=5b"])
def test_bad_input(codebreaker, words):
    run = codebreaker("solve", *words.split(), "--json")
    assert (run.status, list(run.json)) == (2, ["error"])


def test_the_library_has_the_same_names():
    found = solve("original", HARD, code="5341")
    assert (found.codes_left, found.codes) == (1, ("5348",))
    assert [(x.row, str(x.marks), str(x.would_be)) for x in found.against] == [
        (2, "1b1w", "2b0w"),
        (3, "1b1w", "1b0w"),
        (4, "1b1w", "0b1w"),
    ]
    supposition = next(step for step in found.steps if step.suppose)
    assert supposition.text.startswith("Suppose ")
    assert supposition.steps[-1].impossible
    with pytest.raises(ConflictError):
        solve("original", "1234=0\n1234=1b")
    with pytest.raises(BadInputError, match="most_codes"):
        solve("original", most_codes="5")
