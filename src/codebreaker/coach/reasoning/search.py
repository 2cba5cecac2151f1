"""Finds all that follows from the rows: plain steps first, and else the shortest supposition.

Findings are kept in the order in which they were made, each linked to those that it rests on.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count

from codebreaker.coach.reasoning import techniques
from codebreaker.coach.reasoning.atoms import (
    AtomLayout,
    Claims,
    Clues,
    Finding,
    KnownFacts,
    layout_of,
)
from codebreaker.coach.reasoning.steps import MOST_ROWS, Technique
from codebreaker.core.marks import UNKNOWN, Row
from codebreaker.core.rules import Rules
from codebreaker.engine.candidates import Candidates
from codebreaker.engine.code_sets import code_sets

_DIFFICULTY = {technique: place for place, technique in enumerate(Technique)}

# In the order in which they are tried.
_TECHNIQUES: tuple[Callable[[KnownFacts], Iterator[Finding]], ...] = (
    techniques.marks_of_a_row,
    techniques.only_colour,
    techniques.blacks_of_a_row,
    techniques.places_of_a_colour,
    techniques.count_pegs,
    techniques.repeated_colour,
    techniques.whites_explained,
    techniques.compare_rows,
    techniques.compare_blacks,
    techniques.blacks_gained,
    techniques.add_rows,
    techniques.counted_twice,
    techniques.add_blacks,
    techniques.room_for_a_colour,
    techniques.reserved_holes,
    techniques.mark_taken,
    techniques.black_taken,
    techniques.few_pegs_left,
)
# Counted in work, not time, so that the same rows always give the same chain.
_BUDGET = 600_000
# How many steps longer than the shortest a supposition may be, if only so does it lead anywhere.
_DETOUR = 2


@dataclass(eq=False)
class Link:
    """A finding that comes after the first `place` links of its `line`."""

    finding: Finding
    layout: AtomLayout
    line: list["Link"]
    place: int
    # Whether it holds only under a supposition, or is the supposed claim itself.
    is_supposed: bool = False
    # For a supposition: the supposed claim, and the links from it to an impossibility.
    inner: list["Link"] = field(default_factory=list)

    @cached_property
    def sources(self) -> dict["Link", Claims]:
        """The earlier links that it needs, with the claims that it takes from each."""
        sources: dict[Link, Claims] = {}
        if self.inner:
            pairs = (pair for link in self.inner for pair in link.sources.items())
            taken = [(link, claims) for link, claims in pairs if not link.is_supposed]
        else:
            taken = list(find_sources(self.layout, self.line[: self.place], self.finding.given))
        for link, claims in taken:
            sources[link] = sources.get(link, Claims()) | claims
        return sources

    @property
    def rows(self) -> tuple[int, ...]:
        links = (self, *self.inner)
        return tuple(sorted({count.row for link in links for count in link.finding.counts}))

    @cached_property
    def proof(self) -> frozenset["Link"]:
        """Itself, and all that it rests on."""
        return frozenset([self]).union(*(link.proof for link in self.sources))

    @cached_property
    def weight(self) -> int:
        """Its cost to the reader. Within a supposition, what was known before costs little."""
        own = 10 * (1 + len(self.inner)) + _DIFFICULTY[self.finding.technique]
        return 100 * own if self.is_supposed else own


def find_sources(
    layout: AtomLayout, line: list[Link], given: Claims
) -> Iterator[tuple[Link, Claims]]:
    """For each claim, the link that gives it with the least further reading."""
    read: set[Link] = set()
    for claim in (given - layout.start).singly():
        wanted = true, false = layout.sources(claim)
        offers = [
            link
            for link in line
            if link.finding.claims.true & true or link.finding.claims.false & false
        ]
        if len(offers) > 1:
            offers = [
                min(reversed(offers), key=lambda link: sum(x.weight for x in link.proof - read))
            ]
        elif not offers:
            # That there is a second red was never said, but two reds were placed.
            wanted = Claims(layout.colour_of[claim.true].places, 0)
            offers = [link for link in line if link.finding.claims & wanted]
        for link in offers:
            read |= link.proof
            yield link, link.finding.claims & wanted


def needed(
    layout: AtomLayout, line: list[Link], goals: Claims, known: Claims
) -> dict[Link, Claims]:
    """The links that lead from `known` to `goals`, in order, each with what is needed of it."""
    wanted: dict[Link, Claims] = {}
    for link, claims in find_sources(layout, line, goals - known):
        wanted[link] = wanted.get(link, Claims()) | claims
    for link in reversed(line):
        if link in wanted:
            for source, claims in link.sources.items():
                if claims := claims - known:
                    wanted[source] = wanted.get(source, Claims()) | claims
    return {link: wanted[link] for link in line if link in wanted}


class Deduction:
    """`line` is every finding, whether or not it leads anywhere, and `known` is their sum."""

    def __init__(self, rules: Rules, rows: tuple[Row, ...], supposing: bool = True) -> None:
        self.layout = layout = layout_of(rules)
        self.rows = rows
        self.clues = Clues(
            layout,
            [layout.marks(n, row) for n, row in enumerate(rows, 1) if row.marks.white != UNKNOWN],
            [layout.blacks(number, row) for number, row in enumerate(rows, 1)],
        )
        self.line: list[Link] = []
        self.known = layout.start
        self.is_sound = True
        self._work = 0
        self.forced = self._find_forced()
        while link := self._plain_step() or (supposing and self._hard_step()):
            if not link.finding.claims:
                # The rows conflict, so nothing that follows from them is worth saying.
                self.line, self.known, self.is_sound = [], layout.start, False
                break
            self.line.append(link)
            self.known = layout.learn(self.known, link.finding.claims)

    def _find_forced(self) -> Claims:
        """What is worth trying to prove. Where codes can be listed, that is only what is true."""
        layout = self.layout
        fitting = Candidates(layout.rules, self.rows).bits
        if fitting is None:
            return Claims(layout.places | layout.copies, layout.places | layout.copies)
        sets = code_sets(layout.rules)
        true = false = 0
        for atom, bit in layout.bit.items():
            if atom.hole:
                codes = fitting & sets.with_peg(atom.hole, atom.colour)
            else:
                codes = fitting & sets.with_at_least(atom.count or 0, atom.colour)
            true |= bit if codes == fitting else 0
            false |= 0 if codes else bit
        return Claims(true, false)

    def _findings(self, known: Claims) -> Iterator[Finding]:
        facts = KnownFacts(self.clues, known)
        self._work += len(self.layout.bit) + len(facts.marks) ** 2 + len(facts.blacks) ** 2
        for technique in _TECHNIQUES:
            yield from technique(facts)

    def _plain_step(self) -> Link | None:
        finding = next(self._findings(self.known), None)
        return finding and Link(finding, self.layout, self.line, len(self.line))

    def _hard_step(self) -> Link | None:
        return self._supposition() or self._trial_of_all()

    def _supposition(self) -> Link | None:
        """The shortest that opens the way to a plain step, or else the shortest of all."""
        layout, settled = self.layout, self.known.true | self.known.false
        unproved = self.forced - Claims(settled, settled)
        if self.line and not unproved & layout.notable:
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
        layout, line = self.layout, self.line.copy()
        supposed = Finding(Technique.SUPPOSE, claim.opposite, Claims())
        line.append(Link(supposed, layout, line, len(line), is_supposed=True))
        known = layout.learn(self.known, claim.opposite)
        while findings := list(self._findings(known)):
            place = len(line)
            ends = [
                Link(x, layout, line, place, is_supposed=True) for x in findings if not x.claims
            ]
            conclusion = Finding(Technique.SUPPOSE, claim, Claims())
            yield [
                Link(conclusion, layout, self.line, len(self.line), inner=inner)
                for end in ends
                if (inner := [x for x in (*line, end) if x.is_supposed and x in end.proof])
            ]
            for finding in findings:
                if finding.claims - known and not finding.claims & known.opposite:
                    line.append(Link(finding, layout, line, place, is_supposed=True))
                    known = layout.learn(known, finding.claims)

    def _trial_of_all(self) -> Link | None:
        """The last resort, which lets every puzzle be finished: it settles one hole."""
        placed = self.forced.true & self.layout.places
        if placed.bit_count() != self.layout.rules.pegs or not (left := placed & ~self.known.true):
            return None
        counts = (*self.clues.marks, *self.clues.blacks)
        finding = Finding(Technique.TRY_ALL, Claims(left & -left, 0), Claims(), counts)
        return Link(finding, self.layout, self.line, len(self.line))

    def _gain(self, link: Link) -> int:
        """How many more notes follow plainly from it."""
        known = self.layout.learn(self.known, link.finding.claims)
        while (finding := next(self._findings(known), None)) and finding.claims:
            known = self.layout.learn(known, finding.claims)
        return (known - self.known & self.layout.notable).size - 1


def _effort(supposition: Link) -> int:
    return sum(link.weight for link in supposition.inner)


def _length(supposition: Link) -> int:
    return len(supposition.inner) - 1 + max(len(supposition.rows) - MOST_ROWS, 0)
