"""How a guess sorts the candidates by its marks, and what it finds out about them."""

import numpy as np
from numpy.typing import NDArray

from codebreaker.coach.answers import Part, Purpose, Split
from codebreaker.core.colours import DIGITS, Code, Colour
from codebreaker.core.position import Position
from codebreaker.engine.candidates import can_list, candidates, split
from codebreaker.engine.fitting import FittingCodes, sample

# On a board that cannot be listed, more candidates than this are sampled.
_MOST_DRAWN = 20_000
_SAMPLE = 1000


class Candidates:
    """The codes that fit a position, or a fair sample where they are too many."""

    def __init__(self, position: Position, fitting: FittingCodes) -> None:
        self.count = fitting.count
        if can_list(position.rules):
            self._codes = candidates(position.rules, position.rows)
        elif self.count <= _MOST_DRAWN:
            self._codes = fitting.at(range(self.count))
        else:
            self._codes = sample(fitting, _SAMPLE)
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
