"""Questions that let a test watch the worker, and hold it in mid-answer."""

import os
import sys
import time
from dataclasses import dataclass
from pathlib import Path

from codebreaker.coach.asking import Question
from codebreaker.core.position import Position
from codebreaker.core.rules import Rules


class ProcessId(Question):
    def answer(self):
        print("A stray print does no harm.", flush=True)
        return os.getpid()


class SolverProcessId(ProcessId):
    needs_solver = True


class Modules(Question):
    def answer(self):
        return set(sys.modules)


class Broken(Question):
    def answer(self):
        return 1 / 0


@dataclass
class Held(Question):
    """Makes the file `begun`, and answers once the file `go` is there."""

    folder: Path

    def answer(self):
        (self.folder / "begun").touch()
        while not (self.folder / "go").exists():
            time.sleep(0.01)
        return os.getpid()


class HeldSearch(Held):
    needs_solver = True


class LongSearch(HeldSearch):
    """Makes the file `begun`, and goes deep into the solver for minutes."""

    def answer(self):
        from codebreaker.engine.solver import perfect_choice, warm_up

        warm_up()
        (self.folder / "begun").touch()
        return perfect_choice(Position(Rules(4, 9)))
