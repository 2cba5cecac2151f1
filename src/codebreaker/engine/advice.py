"""The best guess and the worth of any guess: proved where time allows, and else estimated."""

from dataclasses import replace
from itertools import islice
from operator import attrgetter
from time import monotonic

import numpy as np
from numpy.typing import NDArray

from codebreaker.core.colours import EMPTY, Code
from codebreaker.core.marks import UNKNOWN, contradicted_rows, is_usual
from codebreaker.core.position import Position
from codebreaker.core.rules import NAMED_RULES, Rules
from codebreaker.core.setup import Strategy
from codebreaker.engine import solver
from codebreaker.engine.candidates import Candidates
from codebreaker.engine.code_arrays import Codes, blacks_against, can_list, from_code, to_code
from codebreaker.engine.conflicts import checked_candidates
from codebreaker.engine.estimates import estimated_guesses, part_sizes
from codebreaker.engine.hint import Hint
from codebreaker.engine.ranking import most_telling, sizes_of_parts

# How long a proof may take, except on the boards that are always exact.
SECONDS = 1.0
_SUPER = NAMED_RULES["super"]
_ALWAYS_EXACT = {
    (rules.pegs, rules.colours, rules.repeats)
    for rules in (NAMED_RULES["original"], NAMED_RULES["classic"])
}
# With more candidates than this, a proof on the super board would not end in time.
_MOST_PROVED_ON_SUPER = 400
# So many candidates stand for the rest, on a board that cannot be listed.
_SAMPLE = 1500
# More candidates than this only make a guess slower to choose, not better.
_ENOUGH_TO_JUDGE = 50_000
# On the last attempt, each candidate is weighed if there are no more than this.
_MOST_WEIGHED = 64
_SECONDS_FOR_TIES = 0.5
# How many pairs of a guess and a candidate may be marked.
_MOST_PAIRS = 600_000_000
# When there are more, this many candidates and guesses stand for the rest.
_SAMPLED_CANDIDATES = 4000
_SAMPLED_GUESSES = 4000

# So many guesses that cannot win are weighed beside the candidates.
_OTHER_GUESSES = 1500
# Later guesses tell a little more than early ones. Fitted to games played by these hints.
_PACE = 0.9
_EXPECTED = attrgetter("expected")


def best_guess(
    position: Position, strategy: Strategy = Strategy.PERFECT, with_whites: bool = True
) -> Hint:
    """Raises ConflictError if no code fits the rows."""
    adviser = _Adviser(position)
    if not tells_whites(position, with_whites):
        return adviser.in_place(strategy)
    if strategy is Strategy.PERFECT:
        return adviser.best()
    return adviser.weigh(adviser.one_move(strategy), SECONDS)


def evaluate(position: Position, guess: Code, with_whites: bool = True) -> Hint:
    """How the game stands with this guess. Raises ConflictError if no code fits the rows."""
    adviser = _Adviser(position)
    if tells_whites(position, with_whites):
        return adviser.weigh(guess, SECONDS)
    return adviser.weigh_in_place(guess)


def best_guesses(position: Position, count: int, with_whites: bool = True) -> list[Hint]:
    """Best first, and fewer if no others tell anything. One stands for all that mirror it."""
    adviser = _Adviser(position)
    if tells_whites(position, with_whites):
        return adviser.best_few(count)
    field = adviser.field(adviser.in_place(Strategy.PERFECT).guess, count, with_whites=False)
    return sorted(map(adviser.weigh_in_place, field), key=_EXPECTED)


def tells_whites(position: Position, with_whites: bool) -> bool:
    return with_whites and all(row.marks.white != UNKNOWN for row in position.rows)


def is_code(rules: Rules, guess: Code) -> bool:
    """A guess from elsewhere may have an empty hole, or a repeat that no secret has."""
    return EMPTY not in guess and (rules.repeats or len(set(guess)) == rules.pegs)


def looks_ahead(position: Position) -> bool:
    """Whether what cannot be proved is found by the lookahead, which needs its book."""
    board = replace(position.rules, attempts=_SUPER.attempts)
    return board == _SUPER and all(map(is_usual, position.rows))


def without_proof(position: Position, guess: Code | None = None) -> Hint:
    """With this guess, or else the best. For when proofs have had their time."""
    adviser = _Adviser(position)
    return adviser.hint(guess or adviser.promising(), None)


class _Adviser:
    def __init__(self, position: Position) -> None:
        self._position, candidates = position, checked_candidates(position)
        self._codes, self._count = candidates.listed_or_sample(_SAMPLE), candidates.count

    def best(self) -> Hint:
        limit = self._limit(SECONDS)
        choice = None if limit == 0 else solver.perfect_choice(self._position, seconds=limit)
        if choice is None:
            guess = self.promising()
            total = self._evident_total(guess)
            # Only a candidate that tells all the others apart beats two guesses for each code,
            # and if there were one, it would have been chosen.
            return self.hint(guess, total if total and total <= 2 * self._count else None)
        if self._position.is_last_attempt and contradicted_rows(choice.guess, self._position.rows):
            return self._best_candidate()
        return self.hint(choice.guess, choice.total)

    def best_few(self, count: int) -> list[Hint]:
        best, limit = self.best(), self._limit(SECONDS)
        is_in_reach = best.exact and limit != 0
        if is_in_reach and (
            choices := solver.perfect_choices(self._position, count, seconds=limit)
        ):
            return [self.hint(*choice) for choice in choices]
        # Whatever an estimate says, no guess does better than one that is proved best.
        least = best.expected if best.exact else 0
        others = (self.weigh(guess, 0) for guess in self.field(best.guess, count)[1:])
        hints = (replace(hint, expected=max(hint.expected, least)) for hint in others)
        return sorted((best, *hints), key=_EXPECTED)

    def field(self, first: Code, count: int, with_whites: bool = True) -> list[Code]:
        """So many guesses that are worth weighing."""
        guesses = codes = at_most(self._codes, _SAMPLE)
        if not self._position.needs_candidate:
            guesses = np.vstack((codes, Candidates(self._position.rules).sample(_OTHER_GUESSES)))
        return list(islice(most_telling(self._position, first, guesses, codes, with_whites), count))

    def weigh_in_place(self, guess: Code) -> Hint:
        codes = at_most(self._codes, _SAMPLE)
        sizes = np.bincount(blacks_against(codes.T, guess))[: len(guess)]
        parts = sizes.compress(sizes > 0)
        is_exact = bool(len(codes) == self._count and parts.max(initial=0) <= 2)
        return Hint(self._count, guess, _estimate(parts, len(codes), self._count), is_exact)

    def in_place(self, strategy: Strategy) -> Hint:
        return in_place_hint(self._position, at_most(self._codes, _SAMPLE), self._count, strategy)

    def one_move(self, strategy: Strategy) -> Code:
        return one_move_guess(self._position, self._codes, strategy)

    def weigh(self, guess: Code, seconds: float) -> Hint:
        total = self._evident_total(guess)
        if total is None and self._limit(seconds) != 0 and is_code(self._position.rules, guess):
            total = solver.perfect_total(self._position, guess, seconds=self._limit(seconds))
        return self.hint(guess, total)

    def promising(self) -> Code:
        if looks_ahead(self._position) and not self._position.is_last_attempt:
            return solver.lookahead_guess(self._position)
        # Of the one-move strategies, entropy comes closest to perfect play.
        codes = at_most(self._codes, _ENOUGH_TO_JUDGE)
        return one_move_guess(self._position, codes, Strategy.ENTROPY)

    def _best_candidate(self) -> Hint:
        """All are as likely to win the last attempt, so this only settles a tie."""
        deadline = monotonic() + _SECONDS_FOR_TIES
        if self._count <= _MOST_WEIGHED:
            guesses = [to_code(code) for code in self._codes]
        else:
            guesses = [self.promising()]
        hints = (self.weigh(guess, max(deadline - monotonic(), 0)) for guess in guesses)
        return min(hints, key=lambda hint: (not hint.exact, hint.expected))

    def _evident_total(self, guess: Code) -> int | None:
        """The total needs no search when no marks leave more than two candidates."""
        sizes = part_sizes(self._codes, guess)
        if len(self._codes) < self._count or sizes.max(initial=0) > 2:
            return None
        return self._count + int((2 * sizes - 1).sum())

    def hint(self, guess: Code, total: int | None) -> Hint:
        if total is not None:
            return Hint(self._count, guess, total / self._count, exact=True)
        if looks_ahead(self._position) and is_code(self._position.rules, guess):
            estimate = solver.lookahead_total(self._position, guess) / self._count
        else:
            estimate = estimated_guesses(self._position.rules, self._codes, self._count, guess)
        return Hint(self._count, guess, estimate, exact=False)

    def _limit(self, seconds: float) -> float | None:
        rules = self._position.rules
        # The book and the solver's symmetries know only rows that could be played here.
        rows = self._position.rows
        if not all(is_usual(row) and is_code(rules, row.guess) for row in rows):
            return 0
        if looks_ahead(self._position) and self._count > _MOST_PROVED_ON_SUPER:
            return 0
        return None if (rules.pegs, rules.colours, rules.repeats) in _ALWAYS_EXACT else seconds


def one_move_guess(position: Position, codes: Codes, strategy: Strategy) -> Code:
    """`codes` are the candidates, or a fair sample of them."""
    rules = position.rules
    if len(codes) <= 2:
        return to_code(codes[0])
    if not can_list(rules):
        return solver.one_move_choice(rules, codes, strategy, codes)
    guesses = _unlike(
        Candidates(rules, position.rows if position.needs_candidate else ()).listed, position
    )
    if len(guesses) * len(codes) > _MOST_PAIRS:
        codes = at_most(codes, _SAMPLED_CANDIDATES)
    if len(guesses) * len(codes) > _MOST_PAIRS:
        guesses = np.unique(np.vstack((codes, at_most(guesses, _SAMPLED_GUESSES))), axis=0)
    return solver.one_move_choice(rules, codes, strategy, guesses)


def _unlike(guesses: Codes, position: Position) -> Codes:
    """Leave out guesses that are a lower one in disguise, and so can never be chosen.

    The rows cannot tell apart two holes that always held the same, nor two unplayed colours.
    """
    played = [row.guess for row in position.rows]
    pegs = np.ascontiguousarray(guesses.T)
    keep = np.ones(len(guesses), bool)

    last_alike: dict[str, int] = {}
    for hole in range(len(pegs)):
        history = "".join(guess[hole] for guess in played)
        if history in last_alike:
            keep &= pegs[last_alike[history]] <= pegs[hole]
        last_alike[history] = hole

    # Unplayed colours must first appear in their order. Played ones have rank 0.
    unplayed = [colour for colour in position.rules.palette if colour not in "".join(played)]
    ranks = np.zeros(position.rules.colours, np.uint8)
    ranks[from_code("".join(unplayed))] = range(1, len(unplayed) + 1)
    highest = np.zeros(len(guesses), np.uint8)
    for rank in map(ranks.take, pegs):
        keep &= rank <= highest + 1
        highest = np.maximum(highest, rank)
    return guesses.compress(keep, axis=0)


def at_most(codes: Codes, size: int) -> Codes:
    """A fair sample, in order, if there are more."""
    if len(codes) <= size:
        return codes
    return codes[np.sort(np.random.default_rng(0).choice(len(codes), size, replace=False))]


def in_place_hint(position: Position, codes: Codes, count: int, strategy: Strategy) -> Hint:
    """The best for one move. `codes` are the `count` candidates, or a sample of them."""
    guesses = codes
    if not position.needs_candidate and count > 2:
        guesses = np.vstack((codes, Candidates(position.rules).sample(_OTHER_GUESSES)))
    sizes = sizes_of_parts(guesses, codes, with_whites=False).T
    # Candidates come first, so a tie goes to one.
    best = int(_costs(sizes, strategy).round(9).argmin())
    parts = sizes[:-1, best].compress(sizes[:-1, best] > 0)
    # No guess does better than a candidate that tells all the others apart.
    is_exact = bool(len(codes) == count and sizes[-1, best] and parts.max(initial=0) <= 1)
    return Hint(count, to_code(guesses[best]), _estimate(parts, len(codes), count), is_exact)


def _costs(sizes: NDArray[np.intp], strategy: Strategy) -> NDArray[np.floating]:
    """For each guess, from the sizes of its parts. The least is best."""
    measures = {
        Strategy.KNUTH: sizes.max(axis=0),
        Strategy.MOST_PARTS: (sizes == 0).sum(axis=0),
        Strategy.EXPECTED_SIZE: (sizes**2).sum(axis=0),
    }
    entropy = (sizes * np.log(np.maximum(sizes, 1))).sum(axis=0)
    return np.asarray(measures.get(strategy, entropy), float)


def _estimate(parts: NDArray[np.intp], sampled: int, count: int) -> float:
    """Each later guess is taken to tell about as much as this one."""
    shares = parts / sampled
    left = shares * count
    information = max(-float(shares @ np.log(shares)), np.log(2))
    at_best = 2 - 1 / left
    growing = 0.6 + _PACE * np.log(left) / information
    return 1 + float(shares @ np.where(left <= 2, at_best, np.maximum(at_best, growing)))
