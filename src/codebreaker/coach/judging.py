"""What a guess finds out, and its worth beside the best: on average, or against the adversary."""

from dataclasses import replace
from time import monotonic
from typing import ClassVar, NamedTuple

import numpy as np
from numpy.typing import NDArray

from codebreaker.coach.answers import Part, Purpose, Split
from codebreaker.core.colours import DIGITS, Code, Colour
from codebreaker.core.marks import Row, contradicted_rows
from codebreaker.core.position import Position
from codebreaker.core.rules import ATTEMPTS, ORIGINAL, Rules
from codebreaker.core.setup import Strategy
from codebreaker.engine import solver
from codebreaker.engine.advice import (
    SECONDS,
    best_guess,
    evaluate,
    looks_ahead,
    one_move_guess,
    without_proof,
)
from codebreaker.engine.candidates import Candidates
from codebreaker.engine.code_arrays import Codes, split
from codebreaker.engine.conflicts import checked_candidates
from codebreaker.engine.estimates import estimated_depth, estimated_guesses

# On a board that cannot be listed, more candidates than this are sampled.
_MOST_DRAWN = 20_000
_SAMPLE = 1000

# On boards larger than the original, no proof is begun once a judge has taken this long.
_SECONDS = 3.0


class Splitter:
    """Tries guesses on the candidates, or on a fair sample where they are too many."""

    def __init__(self, fitting: Candidates) -> None:
        self.count = fitting.count
        self._codes = fitting.listed_or_sample(self.count if self.count <= _MOST_DRAWN else _SAMPLE)
        self.are_all = len(self._codes) == self.count

    def pegs_of(self, colour: Colour) -> NDArray[np.uint8]:
        """How many pegs of this colour each code has."""
        return np.asarray((self._codes == DIGITS.index(colour)).sum(axis=1, dtype=np.uint8))

    def holding(self, hole: int, colour: Colour) -> NDArray[np.bool_]:
        """Which codes have this colour in this hole."""
        return np.asarray(self._codes[:, hole - 1] == DIGITS.index(colour))

    def split(self, guess: Code) -> Split:
        scale, sizes = self.count / len(self._codes), split(self._codes, guess)
        parts = (
            Part(marks, 1 if marks.black == len(guess) else round(size * scale))
            for marks, size in sizes.items()
        )
        return Split(tuple(parts), exact=self.are_all)

    def purpose(self, guess: Code) -> Purpose:
        """A thing is tested only if the codes are seen to differ in it, so a sample will do."""
        counts = {colour: self.pegs_of(colour) for colour in guess}
        present = [colour for colour, pegs in counts.items() if pegs.all()]
        return Purpose(
            colours="".join(c for c, pegs in counts.items() if pegs.any() and c not in present),
            repeats="".join(c for c in present if np.ptp(counts[c].clip(max=guess.count(c)))),
            places=tuple(
                (hole, colour)
                for hole, colour in enumerate(guess, 1)
                if colour in present and 0 < self.holding(hole, colour).sum() < len(self._codes)
            ),
        )


class Worth(NamedTuple):
    guess: Code
    # The guesses still needed, this one included.
    expected: float
    exact: bool


def played_on(position: Position) -> Position:
    """The position as if attempts were to spare."""
    rules = replace(position.rules, attempts=ATTEMPTS[-1])
    return Position(rules, rows=position.rows, strict=position.strict)


def as_last_attempt(position: Position) -> Position:
    """The engine then advises only rows that could win."""
    return replace(position, rules=replace(position.rules, attempts=len(position.rows) + 1))


class Judge:
    """Weighs ever earlier positions, which are ever harder: after one proof fails, it estimates."""

    # It chooses the best guess where nothing is proved.
    _strategy: ClassVar = Strategy.ENTROPY
    _may_look_ahead: ClassVar = True

    def __init__(self, rules: Rules) -> None:
        self._is_proving = True
        self._is_timed = rules.code_count > ORIGINAL.code_count
        if self._is_timed:
            solver.warm_up()  # Or the compile would use up the time.
        self._deadline = monotonic() + _SECONDS

    def weigh(
        self, position: Position, fitting: Candidates, guess: Code | None = None
    ) -> tuple[Worth, Worth]:
        """The best guess, and the one played. With none played, the best twice."""
        has_time = self._is_proving and not (self._is_timed and monotonic() > self._deadline)
        weighed = self._searched(position, guess) if has_time else None
        self._is_proving = weighed is not None and weighed[0].exact
        best, played = weighed or self._estimated(position, fitting, guess)
        # Estimates are too coarse to see that a repeated row costs exactly one guess.
        if not played.exact and any(row.guess == guess for row in position.rows):
            played = played._replace(expected=best.expected + 1)
        return _reconciled(position, best, played)

    def _searched(self, position: Position, guess: Code | None) -> tuple[Worth, Worth] | None:
        hint = best_guess(position)
        best = Worth(hint.guess, hint.expected, hint.exact)
        if guess is None or guess == best.guess:
            return best, best
        hint = evaluate(position, guess)
        return best, Worth(guess, hint.expected, hint.exact)

    def _estimated(
        self, position: Position, fitting: Candidates, guess: Code | None
    ) -> tuple[Worth, Worth]:
        if self._may_look_ahead and looks_ahead(position):
            hint = without_proof(position)
            played = hint if guess in (None, hint.guess) else without_proof(position, guess)
            return Worth(hint.guess, hint.expected, False), Worth(
                played.guess, played.expected, False
            )
        codes = fitting.sample(_SAMPLE)

        def worth(code: Code) -> Worth:
            return Worth(code, self._estimate(position.rules, codes, fitting.count, code), False)

        best = one_move_guess(position, codes, self._strategy)
        return worth(best), worth(guess or best)

    def _estimate(self, rules: Rules, codes: Codes, count: int, guess: Code) -> float:
        return estimated_guesses(rules, codes, count, guess)


class WorstCaseJudge(Judge):
    """Counts the guesses that are sure to win, since the adversary allows no luck."""

    _strategy = Strategy.KNUTH
    _may_look_ahead = False

    def _searched(self, position: Position, guess: Code | None) -> tuple[Worth, Worth] | None:
        depth = solver.depth(position, seconds=SECONDS if self._is_timed else None)
        if depth is None:
            return None
        best: Worth | None = Worth(depth.guess, float(depth.guesses), exact=True)
        if position.is_last_attempt and contradicted_rows(depth.guess, position.rows):
            candidate = checked_candidates(position).first(1)[0]
            best = self._worth(position, candidate, depth.guesses)
        played = self._worth(position, guess, depth.guesses) if guess else best
        return (best, played) if best and played else None

    def _worth(self, position: Position, guess: Code, least: int) -> Worth | None:
        """`least` is the position's depth, which no guess can beat."""
        guesses, seconds = least, SECONDS if self._is_timed else None
        for marks in split(checked_candidates(position).listed, guess):
            if marks.black < position.rules.pegs:
                after = replace(position, rows=(*position.rows, Row(guess, marks)))
                while not (enough := solver.solvable_within(after, guesses - 1, seconds=seconds)):
                    if enough is None:
                        return None
                    guesses += 1
        return Worth(guess, float(guesses), exact=True)

    def _estimate(self, rules: Rules, codes: Codes, count: int, guess: Code) -> float:
        return float(estimated_depth(rules, codes, count, guess))


def _reconciled(position: Position, best: Worth, played: Worth) -> tuple[Worth, Worth]:
    """No row may come out better than the best, though estimates can make it seem so.

    So can a guess that cannot win, where the best had to be a candidate.
    """
    if played.expected > best.expected:
        return best, played
    if best.exact and not played.exact:
        return best, played._replace(expected=best.expected)
    was_open = not (position.needs_candidate and contradicted_rows(played.guess, position.rows))
    guess = played.guess if was_open else best.guess
    return Worth(guess, played.expected, best.exact), played
