import os
import signal
import subprocess
import sys
import time
from contextlib import closing, contextmanager

import psutil
import pytest

from codebreaker.coach.questions import CountCodes, FreshSecret, NextSteps
from codebreaker.core.errors import ConflictError, WorkerDiedError
from codebreaker.worker import client
from codebreaker.worker.client import Coach
from tests.coach.plain import position
from tests.worker.probes import Broken, Held, HeldSearch, Modules, ProcessId, SolverProcessId

# Only so that a failure does not hang. No test depends on being quick.
LONG = 300

PARENT = """
import sys, time
from pathlib import Path
from codebreaker.worker.client import Coach
from codebreaker.coach.questions import *
from tests.worker.probes import *
coach = Coach()
"""


@pytest.fixture(autouse=True)
def _probes_are_importable(monkeypatch, pytestconfig):
    monkeypatch.setenv("PYTHONPATH", str(pytestconfig.rootpath), prepend=os.pathsep)


@pytest.fixture
def coach():
    with closing(Coach()) as coach:
        yield coach


@pytest.fixture
def compiled(monkeypatch):
    monkeypatch.setattr(client, "is_compiled", lambda: True)


def wait_until(condition):
    deadline = time.monotonic() + LONG
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def has_ended(worker):
    try:
        return worker.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def begin(coach, question):
    future = coach.ask(question)
    wait_until((question.folder / "begun").exists)
    return future


@contextmanager
def parent_running(script, *arguments, **options):
    """A real process with a coach, which prints its worker's ID first."""
    command = [sys.executable, "-c", PARENT + script, *arguments]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, text=True, **pipes, **options) as parent:
        try:
            yield parent, psutil.Process(int(parent.stdout.readline()))
        finally:
            parent.kill()


def test_one_worker_of_low_priority_answers_everything(coach):
    worker = coach.ask(ProcessId()).result(LONG)
    assert coach.ask(CountCodes(position("1234=0b0w"))).result(LONG) == 256
    assert coach.ask(SolverProcessId()).result(LONG) == worker != os.getpid()
    if os.name == "posix":
        assert psutil.Process(worker).nice() == min(os.nice(0) + 10, 19)


def test_errors_come_back_and_the_worker_lives_on(coach):
    worker = coach.ask(ProcessId()).result(LONG)
    conflict = coach.ask(FreshSecret(position("1234=0b4w 4321=1b0w"), 1)).exception(LONG)
    assert (type(conflict), conflict.rows) == (ConflictError, (1, 2))
    assert "ZeroDivisionError" in str(coach.ask(Broken()).exception(LONG))
    assert coach.ask(ProcessId()).result(LONG) == worker


def test_a_worker_killed_in_mid_answer_is_replaced(coach, tmp_path):
    worker = coach.ask(ProcessId()).result(LONG)
    held = begin(coach, HeldSearch(tmp_path))
    psutil.Process(worker).kill()
    assert isinstance(held.exception(LONG), WorkerDiedError)
    assert coach.ask(ProcessId()).result(LONG) != worker


def test_a_worker_killed_while_idle_fails_nothing(coach):
    worker = psutil.Process(coach.ask(ProcessId()).result(LONG))
    worker.kill()
    wait_until(lambda: not worker.is_running())
    assert coach.ask(ProcessId()).result(LONG) != worker.pid


def test_a_worker_that_cannot_start_fails_the_question(coach, monkeypatch, tmp_path):
    monkeypatch.setattr(client, "_COMMAND", (tmp_path / "missing",))
    assert isinstance(coach.ask(ProcessId()).exception(LONG), WorkerDiedError)


def test_quick_questions_pass_a_long_search_and_need_no_kernels(coach, tmp_path):
    held = begin(coach, HeldSearch(tmp_path))
    assert coach.ask(NextSteps(position("1234=0b0w"))).result(LONG)
    assert "llvmlite" not in coach.ask(Modules()).result(LONG)
    assert not held.done()


def test_a_question_cancelled_while_waiting_is_never_begun(coach, tmp_path):
    (other := tmp_path / "other").mkdir()
    held = begin(coach, Held(tmp_path))
    coach.cancel(coach.ask(Held(other)))
    (tmp_path / "go").touch()
    assert coach.ask(ProcessId()).result(LONG) == held.result(LONG)
    assert not (other / "begun").exists()


@pytest.mark.usefixtures("compiled")
def test_a_cancelled_search_makes_way_and_other_questions_survive(coach, tmp_path):
    (other := tmp_path / "other").mkdir()
    first = psutil.Process(coach.ask(ProcessId()).result(LONG))
    endless, wanted = begin(coach, HeldSearch(tmp_path)), begin(coach, Held(other))
    coach.cancel(endless)
    second = coach.ask(SolverProcessId()).result(LONG)
    (other / "go").touch()
    assert wanted.result(LONG) == second != first.pid
    assert endless.cancelled()
    assert has_ended(first)


def test_cancelling_never_throws_a_compile_away(coach, tmp_path, monkeypatch):
    checks = []
    monkeypatch.setattr(client, "is_compiled", lambda: checks.append(None))
    worker = coach.ask(ProcessId()).result(LONG)
    coach.cancel(begin(coach, HeldSearch(tmp_path)))
    later = coach.ask(SolverProcessId())
    wait_until(lambda: checks)
    (tmp_path / "go").touch()
    assert later.result(LONG) == worker


@pytest.mark.usefixtures("compiled")
def test_once_compiled_warming_up_starts_no_process(coach, monkeypatch):
    started = []
    monkeypatch.setattr(client, "WorkerProcess", lambda *callbacks: started.append(callbacks))
    coach.warm_up()
    coach.close()
    assert not started


def test_closing_ends_the_worker_and_cancels_what_is_unanswered(coach, tmp_path):
    worker = psutil.Process(coach.ask(ProcessId()).result(LONG))
    futures = [begin(coach, Held(tmp_path)), coach.ask(ProcessId())]
    coach.close()
    assert all(future.cancelled() for future in futures)
    assert not worker.is_running()


def test_the_asker_loads_no_numpy_and_the_worker_no_qt():
    script = """
from codebreaker import Game
from codebreaker.core.rules import Rules
from codebreaker.core.setup import Level, Mode
print(coach.ask(ProcessId()).result(), flush=True)
game = Game(Rules(3, 4), "123").play("112")
wrong = Position(game.rules, rows=(*game.rows, game.rows[0]._replace(marks=Marks(0, 0))))
for question in (
    CountCodes(game), NextSteps(game), ListCodes(game, 1), BestGuess(game), ReviewGame(game),
    FreshSecret(game, 1), AdversaryReply(game, "234", 1), ComputerGuess(game),
    FindConflict(wrong), MakePuzzle(Setup(game.rules, 1, Mode.PUZZLE, level=Level.EASY)),
):
    assert coach.ask(question).result() is not None
print("numpy" in sys.modules, "PySide6" in coach.ask(Modules()).result())
input()
"""
    with parent_running(script) as (parent, _):
        assert parent.communicate("\n", LONG) == ("False False\n", "")


def test_the_worker_ends_with_a_parent_killed_during_a_search(tmp_path):
    script = """
print(coach.ask(ProcessId()).result(), flush=True)
coach.ask(LongSearch(Path(sys.argv[1]))).result()
"""
    with parent_running(script, tmp_path) as (parent, worker):
        wait_until((tmp_path / "begun").exists)
        begun = worker.cpu_times().user
        wait_until(lambda: worker.cpu_times().user > begun + 0.5)
        parent.kill()
        wait_until(lambda: has_ended(worker))
        assert parent.stderr.read() == ""


def test_the_first_compile_holds_up_no_easy_answer_and_ends_with_a_killed_parent(tmp_path):
    script = """
from codebreaker.engine.kernel_cache import is_compiled
coach.warm_up()
while "llvmlite.binding" not in coach.ask(Modules()).result():
    time.sleep(0.05)
print(coach.ask(ProcessId()).result())
answers = coach.ask(CountCodes(Position())), coach.ask(ComputerGuess(Position()))
print(*(answer.result() for answer in answers), is_compiled(), flush=True)
input()
"""
    env = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)}
    with parent_running(script, env=env) as (parent, worker):
        assert parent.stdout.readline() == "4096 1234 False\n"
        parent.kill()
        wait_until(lambda: has_ended(worker))
        assert parent.stderr.read() == ""


@pytest.mark.skipif(os.name != "posix", reason="Ctrl+C is sent as a signal to a process group")
def test_ctrl_c_in_the_terminal_does_not_reach_the_worker():
    script = """
try:
    print(coach.ask(ProcessId()).result(), flush=True)
    time.sleep(300)
except KeyboardInterrupt:
    print(coach.ask(ProcessId()).result())
"""
    with parent_running(script, start_new_session=True) as (parent, worker):
        os.killpg(parent.pid, signal.SIGINT)
        assert parent.communicate(timeout=LONG) == (f"{worker.pid}\n", "")
