"""Which guesses mirror each other, also by way of rows that change places.

The search itself skips only those whose symmetry restores every row. That is cheaper, and a mirror
that it misses costs only time. In a list of the best guesses it would be a line said twice.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import TypeAlias

from codebreaker.core.colours import EMPTY, Code
from codebreaker.core.marks import Row

_Order: TypeAlias = Sequence[int]

# Four rows of one colour each have so many. Past that, on longer codes, a mirror may be missed.
_MOST_SYMMETRIES = 576


class MirrorImages:
    def __init__(self, rows: Iterable[Row], live: set[str], hole_orders: Iterable[_Order]) -> None:
        """`live` are the colours that some candidate has. The others are all alike."""
        self._live = live
        self._rows = list(dict.fromkeys(Row(self._living(guess), marks) for guess, marks in rows))
        found = ((x, pegs) for x in hole_orders for pegs in self._alike(x, "", self._rows))
        self._symmetries = list(islice(found, _MOST_SYMMETRIES))

    def key(self, guess: Code) -> object:
        """The same for guesses that mirror each other, and for no others."""
        guess = self._living(guess)
        return min(_pattern(pegs + _reordered(guess, order)) for order, pegs in self._symmetries)

    def _living(self, guess: Code) -> str:
        return "".join(peg if peg in self._live else EMPTY for peg in guess)

    def _alike(self, order: _Order, pegs: str, left: list[Row]) -> Iterator[str]:
        """The pegs of all rows in a line, in each sequence that looks like their own."""
        if not left:
            yield pegs
            return
        own = self._rows[: len(self._rows) - len(left) + 1]
        wanted = _pattern("".join(row.guess for row in own))
        for row in left:
            longer = pegs + _reordered(row.guess, order)
            if row.marks == own[-1].marks and _pattern(longer) == wanted:
                yield from self._alike(order, longer, [each for each in left if each != row])


def _reordered(guess: str, order: _Order) -> str:
    return "".join(guess[hole] for hole in order)


def _pattern(pegs: str) -> tuple[int, ...]:
    """What no renaming changes: where each peg's colour first appears."""
    return tuple(-1 if peg == EMPTY else pegs.index(peg) for peg in pegs)
