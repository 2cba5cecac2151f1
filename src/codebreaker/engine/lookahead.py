"""Searches only the most promising guesses. `kernels/lookahead.py` says what a value is.

The kernel takes every position whose table of marks is small enough. A larger one is searched
here, and the threads share out the parts of its guesses.
"""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from math import isqrt

import numpy as np

from codebreaker.core.colours import Code
from codebreaker.core.position import Position
from codebreaker.core.rules import Rules
from codebreaker.engine.checkpoint import Checkpoint, Result
from codebreaker.engine.code_arrays import Codes
from codebreaker.engine.code_space import Branch, CodeSpace, columns_of
from codebreaker.engine.kernels import measures
from codebreaker.engine.kernels.jit import Longs, Shorts
from codebreaker.engine.kernels.lookahead import EXACT, UNIT, Outlook, look_ahead
from codebreaker.engine.kernels.marking import losing_kinds
from codebreaker.engine.kernels.measures import NO_GUESS, score_all
from codebreaker.engine.kernels.memo import Memo
from codebreaker.engine.one_move import measure_with, sieve_with
from codebreaker.engine.perfect import Goal, PerfectPlayer, room_for_table, table_for, turn_at
from codebreaker.engine.runner import KernelRunner

# The sizes past which a code costs more. Tuned on 5x8, and scaled by the kinds of marks.
_KNOTS = (
    *(4, 8, 12, 17, 23, 30, 40, 52, 68, 90, 120, 160, 210),
    *(280, 370, 500, 670, 900, 1300, 1900, 2800, 4200, 6300, 9500, 14000),
)
_TUNED_KINDS = 19
# What the kernel takes: its estimates have 16 bits, each thread has a table, and one call must be
# over in seconds, since a checkpoint holds nothing of it.
_MOST_CODES, _LARGEST_TABLE, _MOST_WORK = 2048, 2**26, 2**44
# The rounds of a large position, as three divisors: of the width, for the most guesses and for how
# widely they are searched; and of size times the root of the width, for how far a guess may lag.
_ROUNDS = ((1, 16, 24), (8, 4, 180), (32, 1, 720))
# The most candidates that a finished tree solves exactly: in all, and for each unit of width.
# In a checkpoint, the last stands for the width of such a proof.
_MOST_PROVED, _PROVED_A_WIDTH, _PROVED = 768, 3, 0
# For a hint, where the kernel can take the position and where it cannot.
HINT_WIDTH, _NARROW_WIDTH = 24, 2


@cache
def _knots_and_costs(rules: Rules) -> tuple[Shorts, Longs]:
    scaled = [max(2, knot * losing_kinds(rules.pegs) // _TUNED_KINDS) for knot in _KNOTS]
    sizes = np.arange(rules.code_count + 1, dtype=np.int64)
    costs = UNIT * np.maximum(2 * sizes - 1, 0)
    for knot in scaled:
        costs += np.maximum(sizes - knot, 0)
    return np.array([*scaled, 2**16 - 1], np.uint16), costs


def _outlook(space: CodeSpace, most_candidates: int, runner: KernelRunner) -> Outlook:
    knots, costs = _knots_and_costs(space.rules)
    measure = measure_with(measures.PENALTIES, costs, space.rules.pegs, runner)
    return Outlook(knots, costs, sieve_with(space, measure, most_candidates))


class _Player(PerfectPlayer):
    def look_ahead(self, outlook: Outlook, branch: Branch, width: int) -> Result:
        """A position that is solved exactly gets no guess."""
        node = self._node_of(branch)
        value = self._finished(partial(look_ahead, self._search, outlook, node, width))
        is_exact = len(branch.candidates) <= EXACT
        return Result(value, NO_GUESS if is_exact else int(self._search.mirrors.played[node.rows]))


class LookaheadSearch:
    def __init__(
        self,
        space: CodeSpace,
        strict: bool,
        memo: Memo,
        runner: KernelRunner,
        checkpoint: Checkpoint | None = None,
    ) -> None:
        self._space, self._goal, self._memo, self._runner = space, Goal(strict), memo, runner
        self._results = checkpoint or Checkpoint()
        self._lines = min(_MOST_CODES, _LARGEST_TABLE // len(space.codes), len(space.codes))
        self._outlooks = [_outlook(space, self._lines, runner) for _ in range(runner.threads)]
        self._rooms = [room_for_table(space, 0)] * runner.threads
        # For each thread: the position whose table is in its room, and the player of that table.
        self._players: dict[int, tuple[Branch, _Player]] = {}
        self._steps: list[str] = []

    def best(self, branch: Branch, width: int) -> Result:
        """Guesses go through rounds: ever fewer of them are searched ever more widely."""
        if not self._is_large(branch, width):
            [result] = self._runner.run([partial(self._small, 0, branch, width)])
            return result
        if known := self._results.get(_key(branch, width)):
            return known
        field = self._estimates(branch, width)
        for fewer, narrower, closer in _ROUNDS:
            lag = UNIT + isqrt(len(branch.candidates) ** 2 * width) // closer
            close = [each.guess for each in field if each.value <= field[0].value + lag]
            guesses = close[: max(1, width // fewer)]
            if len(guesses) > 1 or narrower == 1:
                values = self.values_with(branch, guesses, max(1, width // narrower))
                field = sorted(map(Result, values, guesses))
        self._results.add(_key(branch, width), field[0])
        return field[0]

    def best_guess(self, branch: Branch, width: int) -> int:
        """`best` gives none for a position that it solves exactly."""
        self.best(branch, width)
        return self.choose(0, width, branch)

    def values_with(self, branch: Branch, guesses: Sequence[int], width: int) -> list[int]:
        values = []
        for number, guess in enumerate(guesses, 1):
            self._steps.append(f"{self._space.rules.code_at(guess)} ({number} of {len(guesses)})")
            self._runner.progress = partial(_progress, self._steps)
            parts = sorted(self._space.parts(branch, guess), key=lambda part: -len(part.candidates))
            large = [part for part in parts if self._is_large(part, width)]
            value = UNIT * len(branch.candidates)
            value += sum(self.best(part, width).value for part in large)
            add_up = partial(self._add_up, iter(parts[len(large) :]), width)
            value += sum(self._runner.run(partial(add_up, n) for n in range(self._runner.threads)))
            values.append(value)
            self._steps.pop()
        return values

    def choose(self, thread: int, width: int, branch: Branch) -> int:
        """The guess for a position that is small, or has been searched."""
        if (guess := self._space.separating_candidate(branch)) is not None:
            return guess
        if len(branch.candidates) <= EXACT:
            return self._player(thread, branch).best(branch)[0]
        return self._small(thread, branch, width).guess

    def choose_for_tree(self, width: int, thread: int, branch: Branch) -> int:
        """Few positions are really played, so far larger ones are worth a proof."""
        most = min(_PROVED_A_WIDTH * width, _MOST_PROVED, self._lines)
        if not EXACT < len(branch.candidates) <= most:
            return self.choose(thread, width, branch)
        if (result := self._results.get(_key(branch, _PROVED))) is None:
            guess, total = self._player(thread, branch).best(branch)
            self._results.add(_key(branch, _PROVED), result := Result(UNIT * total, guess))
        return result.guess

    def _is_large(self, branch: Branch, width: int) -> bool:
        size = len(branch.candidates)
        too_long = size * len(self._space.codes) * width**2 > _MOST_WORK
        return size > EXACT and (size > self._lines or too_long or not branch.played)

    def _add_up(self, parts: Iterator[Branch], width: int, thread: int) -> int:
        return sum(self._small(thread, part, width).value for part in parts)

    def _small(self, thread: int, branch: Branch, width: int) -> Result:
        size = len(branch.candidates)
        if size <= 2:
            return Result(UNIT * (2 * size - 1), NO_GUESS)
        result = self._results.get(_key(branch, width))
        if result is None:
            result = self._player(thread, branch).look_ahead(self._outlooks[thread], branch, width)
            if size > EXACT:
                self._results.add(_key(branch, width), result)
        return result

    def _player(self, thread: int, branch: Branch) -> _Player:
        if thread in self._players:
            served, player = self._players[thread]
            follows = branch.played[: len(served.played)] == served.played
            if follows and branch.candidates[0] in served.candidates:
                return player
        if len(self._rooms[thread]) < len(branch.candidates):
            self._players.pop(thread, None)
            self._rooms[thread] = room_for_table(self._space, len(branch.candidates))
        table = table_for(self._space, branch, self._rooms[thread])
        rows = len(branch.played)
        player = _Player(self._space, table, self._goal, self._memo, self._runner, rows)
        self._players[thread] = branch, player
        return player

    def _estimates(self, branch: Branch, count: int) -> list[Result]:
        """The guesses whose parts are expected to cost least, in order."""
        space, guesses = self._space, self._space.unmirrored(branch)
        if self._goal.strict:
            guesses = np.intersect1d(guesses, branch.candidates)
        columns, candidates = columns_of(space.profiles[guesses]), space.profiles[branch.candidates]
        costs, measure = self._outlooks[0].costs, self._outlooks[0].sieve.measure
        scores = np.empty(columns.shape[1], np.int64)
        self._runner.run([partial(score_all, measure, candidates, columns, scores)])
        self._runner.check()
        # A score counts the win as a part, and its last bit says that there is none.
        values = (scores >> 1) + UNIT * (scores & 1)
        order = np.argsort(values[: len(guesses)], kind="stable")[:count]
        telling = order[values[order] < costs[len(candidates)] + UNIT]
        return list(map(Result, values[telling].tolist(), guesses[telling].tolist()))


def promising_guess(position: Position, codes: Codes) -> Code:
    """Here and below, `codes` are the candidates, and the width suits a player who is waiting."""
    with turn_at(position, codes, None) as (space, branch, memo, runner):
        search = LookaheadSearch(space, position.strict, memo, runner)
        return position.rules.code_at(search.best_guess(branch, _hint_width(branch)))


def reachable_total(position: Position, codes: Codes, guess: Code) -> int:
    """The total of a strategy that starts with this guess. Perfect play may do better."""
    with turn_at(position, codes, None) as (space, branch, memo, runner):
        search = LookaheadSearch(space, position.strict, memo, runner)
        parts = space.parts(branch, position.rules.index_of(guess))
        values = [search.best(part, _hint_width(part)).value for part in parts]
    return len(codes) + sum(values) // UNIT


def _hint_width(branch: Branch) -> int:
    return HINT_WIDTH if len(branch.candidates) <= _MOST_CODES else _NARROW_WIDTH


def _progress(steps: list[str]) -> str:
    """No method: a circle through the runner would keep the tables alive after the search."""
    return f"Trying {', then '.join(steps)}"


def _key(branch: Branch, width: int) -> tuple[int, ...]:
    """Any one candidate tells which marks the guesses got."""
    return (width, int(branch.candidates[0]), *branch.played)
