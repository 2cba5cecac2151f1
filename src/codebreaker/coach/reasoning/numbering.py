"""From the links of a proof to numbered steps."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from codebreaker.coach.reasoning.board import Claims, Count, copies_in, sum_of
from codebreaker.coach.reasoning.findings import Finding
from codebreaker.coach.reasoning.proofs import Link
from codebreaker.coach.reasoning.search import Search
from codebreaker.coach.reasoning.steps import MOST_ROWS, Fact, Step, Tally, Technique

_COMPARISONS = Technique.COMPARE_ROWS, Technique.COMPARE_BLACKS, Technique.BLACKS_GAINED


def numbered(search: Search, links: dict[Link, Claims]) -> tuple[Step, ...]:
    """Each link is given with what its step is to say."""
    numbering = _Numbering(search)
    return tuple(step for link, claims in links.items() for step in numbering.steps(link, claims))


class _Numbering:
    def __init__(self, search: Search) -> None:
        self._search, self._board = search, search.board
        self._numbers = count(1)
        self._number_of: dict[Link, int] = {}
        self._recalled: dict[int, int] = {}

    def steps(self, link: Link, claims: Claims) -> Iterator[Step]:
        """The link's step, after one for each row that it needs but has no room to cite."""
        rows = sorted(link.rows, key=lambda row: row in self._recalled)
        for row in rows[MOST_ROWS:]:
            if row not in self._recalled:
                yield self._recall(row)
        step = self._supposition(link, claims) if link.inner else self._step(link, claims)
        uses = sorted((*step.uses, *(self._recalled[row] for row in rows[MOST_ROWS:])))
        yield replace(step, rows=tuple(sorted(rows[:MOST_ROWS])), uses=tuple(uses))

    def _recall(self, row: int) -> Step:
        clues = self._search.clues
        counts = tuple(each for each in (*clues.marks, *clues.blacks) if each.row == row)
        finding = Finding(Technique.RECALL, Claims(), Claims(), counts)
        step = self._step(Link(finding, self._board, [], 0), Claims())
        self._recalled[row] = step.number
        facts = (Fact(self._board.atoms(each.atoms), each.total, each.total) for each in counts)
        return replace(step, facts=tuple(facts))

    def _supposition(self, link: Link, claims: Claims) -> Step:
        step = self._step(link, claims)
        supposed, *inner = link.inner
        self._number_of[supposed] = step.number
        steps = [
            self._step(each, sum_of(later.sources.get(each, Claims()) for later in inner))
            for each in inner
        ]
        return replace(
            step,
            suppose=self._facts(supposed.finding.claims)[0],
            steps=tuple(steps),
            pegs=tuple(sorted({peg for each in steps for peg in each.pegs})),
        )

    def _step(self, link: Link, claims: Claims) -> Step:
        board, finding = self._board, link.finding
        self._number_of[link] = number = next(self._numbers)
        claims = board.strongest(claims)
        # What a supposition has just led to needs no reminder.
        given = sum_of(taken for source, taken in link.sources.items() if not source.is_supposed)
        uses = (self._number_of[source] for source in link.sources if source in self._number_of)
        return Step(
            number,
            finding.technique,
            link.rows,
            tuple(sorted(uses)),
            self._facts(claims),
            impossible=link.is_supposed and not finding.claims,
            holes=board.rules.pegs,
            given=board.unpacked(board.strongest(given)),
            tallies=tuple(self._tally(each, finding.given) for each in finding.counts),
            about=board.atoms(finding.about),
            settles=board.unpacked(claims),
            pegs=tuple(sorted(set(self._pegs(finding)))),
            marks=link.rows,
        )

    def _facts(self, claims: Claims) -> tuple[Fact, ...]:
        true, false = map(self._board.atoms, claims)
        return tuple(
            fact for fact in (Fact(true, len(true), len(true)), Fact(false, 0, 0)) if fact.of
        )

    def _tally(self, count: Count, given: Claims) -> Tally:
        found, lost = count.atoms & given.true, count.atoms & given.false
        atoms = map(self._board.atoms, (found, lost, count.atoms & ~found & ~lost))
        return Tally(count.row, bool(count.atoms & self._board.places), count.total, *atoms)

    def _pegs(self, finding: Finding) -> Iterator[tuple[int, int]]:
        board, spoken_of = self._board, ~finding.given.false
        if finding.technique in _COMPARISONS and not finding.given:
            spoken_of = finding.counts[0].atoms ^ finding.counts[1].atoms
        elif finding.technique is Technique.WHITES_EXPLAINED:
            named = board.atoms(finding.about | finding.claims.true | finding.claims.false)
            spoken_of = board.bits(x for x in board.bit if x.colour in {y.colour for y in named})
        for row, atoms, _ in finding.counts:
            yield from ((row, atom.hole) for atom in board.atoms(atoms & spoken_of) if atom.hole)
            for hole, atom in copies_in(self._search.rows[row - 1]).items():
                if board.bit[atom] & atoms & spoken_of:
                    yield row, hole
