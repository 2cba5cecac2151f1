"""The lookahead and its checkpoints. Long searches are left to the benchmarks."""

import pytest

from codebreaker.core.errors import BadInputError
from codebreaker.core.marks import mark
from codebreaker.core.rules import Rules
from codebreaker.core.setup import Strategy
from codebreaker.engine import lookahead, whole_board
from codebreaker.engine.study import Lookahead, Study
from tests.engine.oracle import every_code, replay

CLASSIC = Rules(4, 6)


def tree_of(rules=CLASSIC, threads=1, **options):
    return Study(rules, Lookahead(**options)).run(threads).tree()


@pytest.mark.parametrize(("colours", "total"), [(6, 5625), (7, 11228), (8, 20471)])
def test_a_large_width_finds_the_optimum(colours, total):
    rules = Rules(4, colours)
    assert sum(replay(tree_of(rules, width=256), rules)) == total


@pytest.mark.parametrize(
    "rules",
    [Rules(2, 2), Rules(2, 10), Rules(5, 4), Rules(10, 2), Rules(5, 6, repeats=False)],
    ids=lambda rules: rules.title,
)
def test_it_does_no_worse_than_entropy_on_boards_of_any_shape(rules):
    entropy = Study(rules, Strategy.ENTROPY).run().total
    assert sum(replay(tree_of(rules), rules)) <= entropy


@pytest.mark.parametrize("most_codes", [2048, 60], ids=["in-the-kernel", "in-rounds"])
def test_the_tree_depends_on_neither_threads_nor_memo(monkeypatch, most_codes):
    monkeypatch.setattr(lookahead, "_MOST_CODES", most_codes)
    usual = tree_of(width=16)
    assert sum(replay(usual, CLASSIC)) < 5660
    monkeypatch.setattr(whole_board, "_MOST_MEMO_WORDS", 4096)
    assert tree_of(width=16, threads=2) == tree_of(width=16, threads=7) == usual


@pytest.mark.parametrize("rules", [Rules(2, 2), Rules(2, 5), Rules(3, 3), Rules(5, 2)], ids=str)
def test_a_board_that_is_small_enough_is_played_perfectly_from_its_opening(rules):
    assert tree_of(rules, width=1) == Study(rules, Strategy.PERFECT).run().tree()


@pytest.mark.parametrize("strategy", [Strategy.PERFECT, Lookahead(256)], ids=str)
@pytest.mark.parametrize(
    ("rules", "total", "opening"), [(Rules(3, 5), 455, "123"), (CLASSIC, 5660, "1123")]
)
def test_strict_play_reaches_the_published_totals_with_guesses_that_fit(
    strategy, rules, total, opening
):
    def check(node, codes):
        assert node["guess"] in codes
        for marks, reply in node["replies"].items():
            check(reply, [code for code in codes if str(mark(code, node["guess"])) == marks])

    tree = Study(rules, strategy, strict=True).run(2).tree()
    assert (sum(replay(tree, rules)), tree["guess"]) == (total, opening)
    check(tree, every_code(rules))


def test_a_search_resumes_from_wherever_its_checkpoint_ends(tmp_path):
    path = tmp_path / "checkpoint"
    usual = tree_of(checkpoint=path)
    whole = path.read_bytes()
    for length in (len(whole), len(whole) // 2, len(whole) // 2 + 1, 80):
        path.write_bytes(whole[:length])
        assert tree_of(checkpoint=path, threads=2) == usual
        # Nothing that was kept is worked out again.
        lines = path.read_bytes().splitlines()
        assert all(lines.count(line) == 1 for line in whole.splitlines() if line)


def test_a_damaged_line_of_a_checkpoint_is_worked_out_again(tmp_path):
    path = tmp_path / "checkpoint"
    usual = tree_of(checkpoint=path)
    heading, rest = path.read_bytes().split(b"\n", 1)
    path.write_bytes(heading + b"\n" + rest.replace(b"7", b"1"))
    assert tree_of(checkpoint=path) == usual


def test_any_other_file_is_refused_and_left_alone(tmp_path):
    notes, other = tmp_path / "notes", tmp_path / "other"
    notes.write_text("Mine")
    tree_of(Rules(3, 4), checkpoint=other)
    for path, words in [(notes, "not a checkpoint"), (other, "of 3x4 .* not of 4x6")]:
        before = path.read_bytes()
        with pytest.raises(BadInputError, match=words):
            tree_of(checkpoint=path)
        assert path.read_bytes() == before
    with pytest.raises(BadInputError, match="Cannot keep the checkpoint"):
        tree_of(checkpoint=tmp_path)
