"""Finds all that follows from the rows: plain steps first, and else the shortest supposition."""

from collections.abc import Callable, Iterator
from itertools import count

from codebreaker.coach.code_sets import can_have_sets, code_sets
from codebreaker.coach.reasoning import combining, plain
from codebreaker.coach.reasoning.board import Claims, board_of
from codebreaker.coach.reasoning.findings import Clues, Finding, View
from codebreaker.coach.reasoning.proofs import Link
from codebreaker.coach.reasoning.steps import MOST_ROWS, Technique
from codebreaker.core.marks import UNKNOWN, Row
from codebreaker.core.rules import Rules

# In the order in which they are tried.
_TECHNIQUES: tuple[Callable[[View], Iterator[Finding]], ...] = (
    plain.marks_of_a_row,
    plain.only_colour,
    plain.blacks_of_a_row,
    plain.places_of_a_colour,
    plain.count_pegs,
    plain.repeated_colour,
    plain.whites_explained,
    combining.compare_rows,
    combining.compare_blacks,
    combining.blacks_gained,
    combining.add_rows,
    combining.counted_twice,
    combining.add_blacks,
    plain.room_for_a_colour,
    combining.reserved_holes,
    combining.mark_taken,
    combining.black_taken,
    combining.few_pegs_left,
)
# Counted in work, not time, so that the same rows always give the same chain.
_BUDGET = 600_000
# How many steps longer than the shortest a supposition may be, if only so does it lead anywhere.
_DETOUR = 2


class Search:
    """`line` is every finding, whether or not it leads anywhere, and `known` is their sum."""

    def __init__(self, rules: Rules, rows: tuple[Row, ...], supposing: bool = True) -> None:
        self.board = board = board_of(rules)
        self.rows = rows
        self.clues = Clues(
            board,
            [board.marks(n, row) for n, row in enumerate(rows, 1) if row.marks.white != UNKNOWN],
            [board.blacks(number, row) for number, row in enumerate(rows, 1)],
        )
        self.line: list[Link] = []
        self.known = board.start
        self._work = 0
        self.forced = self._find_forced()
        while link := self._plain_step() or (supposing and self._hard_step()):
            if not link.finding.claims:
                # The rows conflict, so nothing that follows from them is worth saying.
                self.line, self.known = [], board.start
                break
            self.line.append(link)
            self.known = board.learn(self.known, link.finding.claims)

    def _find_forced(self) -> Claims:
        """What is worth trying to prove. Where codes can be listed, that is only what is true."""
        board = self.board
        if not can_have_sets(board.rules):
            return Claims(board.places | board.copies, board.places | board.copies)
        sets = code_sets(board.rules)
        fitting = sets.in_all(map(sets.fitting, self.rows))
        true = false = 0
        for atom, bit in board.bit.items():
            if atom.hole:
                codes = fitting & sets.with_peg(atom.hole, atom.colour)
            else:
                codes = fitting & sets.with_at_least(atom.count or 0, atom.colour)
            true |= bit if codes == fitting else 0
            false |= 0 if codes else bit
        return Claims(true, false)

    def _findings(self, known: Claims) -> Iterator[Finding]:
        view = View(self.clues, known)
        self._work += len(self.board.bit) + len(view.marks) ** 2 + len(view.blacks) ** 2
        for technique in _TECHNIQUES:
            yield from technique(view)

    def _plain_step(self) -> Link | None:
        finding = next(self._findings(self.known), None)
        return finding and Link(finding, self.board, self.line, len(self.line))

    def _hard_step(self) -> Link | None:
        return self._supposition() or self._trial_of_all()

    def _supposition(self) -> Link | None:
        """The shortest that opens the way to a plain step, or else the shortest of all."""
        board, settled = self.board, self.known.true | self.known.false
        unproved = self.forced - Claims(settled, settled)
        if self.line and not unproved & board.notable:
            return None
        first = None
        for rivals in self._proofs_by_length(unproved):
            if first and _length(rivals[0]) > _length(first) + _DETOUR:
                break
            gains = {link: self._gain(link) for link in rivals}
            best = max(rivals, key=lambda link: (gains[link], -_effort(link)))
            if gains[best] > 0:
                return best
            first = first or best
        return first

    def _proofs_by_length(self, claims: Claims) -> Iterator[list[Link]]:
        """All suppositions are followed side by side, so the short ones end first."""
        trials = [self._follow(claim) for claim in claims.singly()]
        found: list[Link] = []
        for length in count(1):
            going_on = []
            for trial in trials:
                if self._work <= _BUDGET and (proofs := next(trial, None)) is not None:
                    if proofs:
                        found.append(min(proofs, key=lambda link: (_length(link), _effort(link))))
                    else:
                        going_on.append(trial)
            trials = going_on
            if rivals := [link for link in found if _length(link) == length]:
                yield rivals
            if not trials and all(_length(link) <= length for link in found):
                return

    def _follow(self, claim: Claims) -> Iterator[list[Link]]:
        """Suppose the opposite. Each turn takes all the steps in view, and yields any proofs."""
        board, line = self.board, self.line.copy()
        supposed = Finding(Technique.SUPPOSE, claim.opposite, Claims())
        line.append(Link(supposed, board, line, len(line), is_supposed=True))
        known = board.learn(self.known, claim.opposite)
        while findings := list(self._findings(known)):
            place = len(line)
            ends = [Link(x, board, line, place, is_supposed=True) for x in findings if not x.claims]
            conclusion = Finding(Technique.SUPPOSE, claim, Claims())
            yield [
                Link(conclusion, board, self.line, len(self.line), inner=inner)
                for end in ends
                if (inner := [x for x in (*line, end) if x.is_supposed and x in end.proof])
            ]
            for finding in findings:
                if finding.claims - known and not finding.claims & known.opposite:
                    line.append(Link(finding, board, line, place, is_supposed=True))
                    known = board.learn(known, finding.claims)

    def _trial_of_all(self) -> Link | None:
        """The last resort, which lets every puzzle be finished: it settles one hole."""
        placed = self.forced.true & self.board.places
        if placed.bit_count() != self.board.rules.pegs or not (left := placed & ~self.known.true):
            return None
        counts = (*self.clues.marks, *self.clues.blacks)
        finding = Finding(Technique.TRY_ALL, Claims(left & -left, 0), Claims(), counts)
        return Link(finding, self.board, self.line, len(self.line))

    def _gain(self, link: Link) -> int:
        """How many more notes follow plainly from it."""
        known = self.board.learn(self.known, link.finding.claims)
        while (finding := next(self._findings(known), None)) and finding.claims:
            known = self.board.learn(known, finding.claims)
        return (known - self.known & self.board.notable).size - 1


def _effort(supposition: Link) -> int:
    return sum(link.weight for link in supposition.inner)


def _length(supposition: Link) -> int:
    return len(supposition.inner) - 1 + max(len(supposition.rows) - MOST_ROWS, 0)
