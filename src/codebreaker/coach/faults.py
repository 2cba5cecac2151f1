"""Names what a costly row wasted.

A habit is blamed only if the row has more of it than the best row does: a colour that is ruled out
can be just the filler that a good test needs. Of several, the one easiest to act on is blamed.
A row that fits is the method that the game teaches. It is blamed only for what the path teaches
besides: to use many colours, and to test rather than guess.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from operator import ne
from typing import TypeAlias

from codebreaker.coach.habits import Fault, Habit
from codebreaker.coach.judging import Splitter, as_last_attempt
from codebreaker.coach.review import GRADE_LIMITS, Grade, JudgedGuess
from codebreaker.core.colours import Code, Colour
from codebreaker.core.marks import Marks, Row, contradicted_rows, mark
from codebreaker.core.position import Position
from codebreaker.core.setup import Strategy
from codebreaker.engine.advice import best_guess
from codebreaker.engine.candidates import Candidates
from codebreaker.engine.runner import Deadline

# A smaller loss is not worth a word, and in an estimate may not be there at all.
_LEAST_LOSS = 0.05
_LEAST_ESTIMATED_LOSS = 0.15
# With so few codes left, nothing matters but to play one of them.
_LAST_CODES = 2
# Among so many, two are sought that a poor row cannot tell apart.
_CODES_COMPARED = 50

# Whether some rows alone prove a thing.
_Proof: TypeAlias = Callable[[Sequence[Row]], bool]


def find_fault(
    position: Position, splitter: Splitter, judged: JudgedGuess, deadline: Deadline
) -> Fault | None:
    """Past the deadline, more rows may be cited than are needed, and less is seen in a sample."""
    if judged.hinted:
        return None
    if judged.is_last_attempt:
        return Fault(Habit.MISSED_WIN, rows=judged.contradicts) if judged.contradicts else None
    if judged.loss < (_LEAST_LOSS if judged.exact else _LEAST_ESTIMATED_LOSS):
        return None
    return _Inspection(position, splitter, judged, deadline).fault()


class _Inspection:
    def __init__(
        self, position: Position, splitter: Splitter, judged: JudgedGuess, deadline: Deadline
    ) -> None:
        self._position, self._rules, self._rows = position, position.rules, position.rows
        self._splitter, self._judged, self._deadline = splitter, judged, deadline
        self._guess, self._best = judged.guess, judged.best_guess

    def fault(self) -> Fault | None:
        if not self._judged.contradicts:
            if contradicted_rows(self._best, self._rows):
                return self._guessing()
            return self._one_colour() or self._few_colours()
        if self._judged.codes_before <= _LAST_CODES and (fault := self._could_not_win()):
            return fault
        return (
            self._repeated_row()
            or self._one_colour()
            or self._small_change()
            or self._same_pegs()
            or self._ruled_out_colour()
            or self._few_colours()
            or self._wrong_hole()
            or self._could_not_win()
            or self._poor_split()
        )

    def _repeated_row(self) -> Fault | None:
        for number, row in enumerate(self._rows, 1):
            if row.guess == self._guess:
                holes = tuple(range(1, self._rules.pegs + 1))
                return Fault(Habit.RETESTING, self._guess, holes, (number,))
        return None

    def _one_colour(self) -> Fault | None:
        colour = self._guess[0]
        if not len(set(self._guess)) == 1 < len(set(self._best)):
            return None
        rows = self._fewest_rows(partial(self._rule_out, colour)) if self._is_out(colour) else ()
        return Fault(Habit.FEW_COLOURS, colour, rows=rows)

    def _few_colours(self) -> Fault | None:
        colours = _distinct(self._guess)
        telling = [colour for colour in set(self._best) if self._splitter.pegs_of(colour).any()]
        if 2 * len(colours) <= self._rules.pegs and len(colours) < len(telling):
            return Fault(Habit.FEW_COLOURS, colours)
        return None

    def _small_change(self) -> Fault | None:
        """People build on their last row or their best. Likeness to another is chance."""
        most_marks = max((sum(row.marks) for row in self._rows), default=0)
        for number, (earlier, marks) in reversed(list(enumerate(self._rows, 1))):
            if number < len(self._rows) and sum(marks) < most_marks:
                continue
            holes = tuple(hole + 1 for hole, peg in enumerate(earlier) if peg != self._guess[hole])
            is_small = 3 * len(holes) <= self._rules.pegs
            if is_small and len(holes) < sum(map(ne, earlier, self._best)):
                return Fault(Habit.SMALL_CHANGE, self._colours_in(holes), holes, (number,))
        return None

    def _same_pegs(self) -> Fault | None:
        """Once all the colours are found, moving them about is the very thing to do."""
        pegs = sorted(self._guess)
        for number, (earlier, marks) in enumerate(self._rows, 1):
            if sorted(earlier) == pegs != sorted(self._best) and sum(marks) < len(pegs):
                return Fault(Habit.RETESTING, _distinct(self._guess), rows=(number,))
        return None

    def _ruled_out_colour(self) -> Fault | None:
        holes = self._more_than_the_best(lambda _, colour: self._is_out(colour))
        if not holes:
            return None
        colours = _distinct(self._colours_in(holes))
        rows = self._fewest_rows(partial(self._rule_out, colours))
        return Fault(Habit.RULED_OUT_COLOUR, colours, holes, rows)

    def _wrong_hole(self) -> Fault | None:
        """One peg is enough to show it: the one that is plainest to see."""
        faults = []
        for hole in self._more_than_the_best(self._is_barred):
            colour = self._guess[hole - 1]
            rows = self._fewest_rows(partial(self._bar, hole, colour))
            faults.append(Fault(Habit.WRONG_HOLE, colour, (hole,), rows))
        return min(faults, key=lambda fault: len(fault.rows), default=None)

    def _could_not_win(self) -> Fault | None:
        if not (self._judged.contradicts and self._a_candidate_was_better()):
            return None
        rows = self._judged.contradicts
        if self._judged.candidates:
            return Fault(Habit.MISSED_WIN, rows=rows)
        marks = sum(self._rows[rows[0] - 1].marks) if self._is_survey() else 0
        return Fault(Habit.IGNORED_MARKS, rows=rows, surveyed_past=marks)

    def _is_survey(self) -> bool:
        """Whether no two rows so far share a colour, as when 5678 follows 1234."""
        guesses = self._guess, *(row.guess for row in self._rows)
        return sum(len(set(guess)) for guess in guesses) == len(set("".join(guesses)))

    def _a_candidate_was_better(self) -> bool:
        if not contradicted_rows(self._best, self._rows):
            return True
        if not self._judged.exact or self._deadline.has_passed:
            return False
        candidate = best_guess(as_last_attempt(self._position), Strategy.ENTROPY)
        return candidate.exact and candidate.expected + _LEAST_LOSS <= self._judged.expected

    def _guessing(self) -> Fault | None:
        judged = self._judged
        is_worse = judged.split.largest > judged.best_split.largest
        is_costly = judged.loss > GRADE_LIMITS[Grade.GOOD]
        return Fault(Habit.GUESSING) if judged.candidates and is_worse and is_costly else None

    def _poor_split(self) -> Fault | None:
        """No person can weigh splits finely, so a row that is graded good is let off."""
        if self._judged.is_good:
            return None
        first_with: dict[Marks, Code] = {}
        for code in Candidates(self._rules, self._rows).draw(_CODES_COMPARED):
            twin = first_with.setdefault(mark(code, self._guess), code)
            if mark(twin, self._best) != mark(code, self._best):
                return Fault(Habit.UNEVEN_SPLIT, codes=(twin, code))
        return None

    def _colours_in(self, holes: Iterable[int]) -> str:
        return "".join(self._guess[hole - 1] for hole in holes)

    def _more_than_the_best(self, is_wasted: Callable[[int, Colour], bool]) -> tuple[int, ...]:
        """The holes with such a peg, unless the best row has as many."""

        def holes(code: Code) -> tuple[int, ...]:
            return tuple(hole for hole, colour in enumerate(code, 1) if is_wasted(hole, colour))

        own = holes(self._guess)
        return own if own and len(own) > len(holes(self._best)) else ()

    def _is_out(self, colour: Colour) -> bool:
        is_seen = self._splitter.pegs_of(colour).any()
        return not is_seen and self._is_proved(partial(self._rule_out, colour))

    def _is_barred(self, hole: int, colour: Colour) -> bool:
        if self._splitter.holding(hole, colour).any():
            return False
        is_in_play = bool(self._splitter.pegs_of(colour).any())
        return is_in_play and self._is_proved(partial(self._bar, hole, colour))

    def _is_proved(self, proof: _Proof) -> bool:
        """For what is true of all the candidates at hand, which may be only a sample."""
        return self._splitter.are_all or (not self._deadline.has_passed and proof(self._rows))

    def _rule_out(self, colours: str, rows: Sequence[Row]) -> bool:
        others = [self._all_but(colours)] * self._rules.pegs
        without = Candidates(self._rules, rows, others)
        return without.count == Candidates(self._rules, rows).count

    def _bar(self, hole: int, colours: str, rows: Sequence[Row]) -> bool:
        return not Candidates(self._rules, rows).with_colours_in(hole, colours).count

    def _all_but(self, colours: str) -> str:
        return "".join(colour for colour in self._rules.palette if colour not in colours)

    def _fewest_rows(self, proof: _Proof) -> tuple[int, ...]:
        """One row that proves it, if there is one, or else some of which none can be spared."""

        def are_enough(numbers: Sequence[int]) -> bool:
            return not self._deadline.has_passed and proof([self._rows[n - 1] for n in numbers])

        numbers = tuple(range(1, len(self._rows) + 1))
        if alone := next((number for number in numbers if are_enough([number])), None):
            return (alone,)
        for spared in numbers[::-1]:
            others = tuple(number for number in numbers if number != spared)
            if len(others) > 1 and are_enough(others):
                numbers = others
        return numbers


def _distinct(colours: str) -> str:
    return "".join(dict.fromkeys(colours))
