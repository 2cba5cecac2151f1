"""What the coach adds to `solve` and `review`."""

from codebreaker import solve
from codebreaker.core.marks import Marks, mark


def test_solve_builds_a_row_that_fits(codebreaker):
    build = codebreaker("solve", "1234=1b1w", "1556=0b1w", "--json").json["build"]
    assert [mark(build["guess"], row) for row in ("1234", "1556")] == [Marks(1, 1), Marks(0, 1)]
    told = [(step["row"], len(step["keep"]), len(step["move"])) for step in build["steps"]]
    assert told == [(1, 1, 1), (2, 0, 1), (None, 0, 0)]
    assert solve("original", ["1234=1b1w", "1556=0b1w"]).build.guess == build["guess"]


def test_a_lock_is_explained_in_its_own_words(codebreaker):
    found = codebreaker("solve", "--rules", "3x10", "468: nothing is right", "--json").json
    assert found["steps"][0]["text"].startswith("Clue 1 has no right digits.")
    assert solve("3x10", "468: nothing is right").steps[0].text.startswith("Clue 1")
    assert solve("3x10", ["468: nothing is right"]).steps[0].text.startswith("Clue 1")
    assert solve("3x10", ["468=0b0w"]).steps[0].text.startswith("Row 1")


def test_only_a_won_game_is_praised(codebreaker):
    assert "lucky" in codebreaker("review", "--secret", "1234", "1234", "--json").json["praise"]
    assert "praise" not in codebreaker("review", "--secret", "1234", "1235", "--json").json
