"""What a browser lacks is taken away here. The site's own tests run the real thing."""

import subprocess
import sys
from pathlib import Path
from shutil import make_archive
from threading import Thread

import pytest

import codebreaker
from codebreaker.core.position import Position
from codebreaker.core.rules import Rules
from codebreaker.engine import runner, solver


@pytest.fixture
def no_threads(monkeypatch):
    monkeypatch.setattr(runner, "_HAS_THREADS", False)
    monkeypatch.delattr(Thread, "start")


@pytest.mark.usefixtures("no_threads")
def test_a_search_ends_on_time_with_no_thread_to_end_it():
    assert solver.perfect_choice(Position(Rules(4, 10)), seconds=0.2) is None


@pytest.mark.usefixtures("no_threads")
def test_a_search_that_is_begun_again_many_times_proves_the_same(monkeypatch):
    monkeypatch.setattr(runner, "_FIRST_ALLOWANCE", 1000)
    monkeypatch.setattr(runner, "_GROWTH", 1.5)
    solver.forget()
    assert solver.perfect_choice(Position(Rules(4, 7)), seconds=600) == ("1123", 11228)


def test_the_coach_runs_from_a_zip_with_no_processor_clock(tmp_path):
    source = Path(codebreaker.__file__).parent.parent
    archive = make_archive(str(tmp_path / "game"), "zip", source, "codebreaker")
    script = f"""
import sys, time
sys.path.insert(0, {archive!r})
del time.thread_time
from codebreaker.coach import questions
from codebreaker.core.position import Position
assert questions.__file__.startswith({archive!r})
print(questions.BestGuess(Position()).answer().guess)
print(*questions.ListCodes(Position(), 1).answer().first)
"""
    assert subprocess.check_output([sys.executable, "-c", script]).split() == [b"1234", b"1111"]
