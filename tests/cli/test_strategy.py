import json
import os
import signal
import subprocess
import sys

import pytest

from codebreaker.core.rules import Rules
from tests.engine.oracle import replay


def test_the_json_and_the_tree_describe_the_same_strategy(codebreaker, tmp_path):
    path = tmp_path / "tree.json"
    options = "--rules classic --max-guesses 5 --threads 2 --json --tree".split()
    result = codebreaker("strategy", "perfect", *options, path).json
    assert result.pop("seconds") > 0
    assert result == {"secrets": 1296, "total": 5626, "worst": 5, "first": "1123"}
    lengths = replay(json.loads(path.read_text()), Rules(4, 6))
    assert (sum(lengths), max(lengths)) == (5626, 5)


def test_the_text_gives_the_figures_and_a_chart(codebreaker):
    run = codebreaker("strategy", "KNUTH", "--rules", "classic", "--attempts", 4, "--first", "RRYY")
    lines = [" ".join(line.split()) for line in run.out.splitlines()]
    assert {"Opening 1122", "Total 5,801 guesses", "Mean 4.4761", f"5 694 {'#' * 40}"} <= set(lines)
    assert "Worst 5, which is more than the board's limit of 4" in lines


def test_an_impossible_cap_has_no_answer_and_leaves_files_alone(codebreaker, tmp_path):
    old, new = tmp_path / "old.json", tmp_path / "new.json"
    old.write_text("kept")
    for path in (old, new):
        run = codebreaker("strategy", "perfect", "--max-guesses", 5, "--tree", path, "--json")
        assert run.status == 1
        assert "impossible" in run.json["error"]
    assert (old.read_text(), new.exists()) == ("kept", False)


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ("perfect --rules super", 1, "Try 5x6 or 4x8 or lookahead, or a one-move strategy"),
        ("lookahead --rules 7x8", 1, "at most 300,000 codes"),
        ("lookahead --width 0", 2, "--width"),
        ("lookahead --tree a --checkpoint a", 2, "a file each"),
        ("knuth --width 3", 2, "Only lookahead"),
        ("perfect --strict --rules 5x9", 1, "at most 32,768 codes"),
        ("knuth --strict", 2, "can be strict"),
        ("entropy --rules 10x10", 1, "Try 10x3 or 5x10."),
        ("perfect --rules 10x10 --no-repeats", 1, "Try 4x10."),
        ("knuth --max-guesses 5", 2, "Only perfect play"),
        ("perfect --max-guesses 0", 2, "--max-guesses"),
        ("perfect --threads 0", 2, "--threads"),
        ("perfect --first 1239", 2, "not on this board"),
        ("perfect --first 1123 --no-repeats", 2, "repeats a colour"),
        ("perfect --tree .", 2, "it is a folder"),
        ("perfect --tree no/such/folder/tree.json", 2, "Cannot write the tree"),
        ("cleverest", 2, "most-parts"),
    ],
)
def test_a_refusal_comes_before_any_compile(codebreaker, tmp_path, arguments, status, words):
    run = codebreaker("strategy", *arguments.split(), env={"NUMBA_CACHE_DIR": str(tmp_path)})
    assert (run.status, run.out) == (status, "")
    assert words in run.err
    assert not list(tmp_path.glob("engine-*"))


@pytest.mark.skipif(os.name != "posix", reason="Ctrl+C is sent as a signal")
@pytest.mark.parametrize(
    "job",
    [
        "perfect --rules 4x10",
        "entropy --rules 6x8 --first 112233",
        "lookahead --rules 5x7 --width 999",
    ],
)
def test_a_long_run_shows_progress_and_stops_on_ctrl_c(job):
    with subprocess.Popen(
        [sys.executable, "-m", "codebreaker", "strategy", *job.split(), "--threads", "1"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            progress = next(line for line in process.stderr if "Compiling" not in line)
            process.send_signal(signal.SIGINT)
            out, err = process.communicate(timeout=30)
        finally:
            process.kill()
    assert " of " in progress
    assert (process.returncode, out) == (130, "")
    assert "Traceback" not in err
