"""The numbered steps that are worth showing: all, the next few for a hint, or those to a claim."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import combinations, count

from codebreaker.coach.reasoning.atoms import AtomLayout, Claims, Count, Finding, copies_in, sum_of
from codebreaker.coach.reasoning.search import Deduction, Link, needed
from codebreaker.coach.reasoning.steps import (
    A_REPEAT,
    MOST_ROWS,
    Atom,
    Claim,
    Fact,
    Step,
    Tally,
    Technique,
)
from codebreaker.core.marks import UNKNOWN
from codebreaker.core.notes import Notes
from codebreaker.core.position import Position

_STEPS_IN_A_HINT = 2
# A puzzle's hints stop before a supposition beyond these, or one of more steps.
_MOST_SUPPOSITIONS = 2
_LONGEST_SUPPOSITION = 4

# One position is asked about again with each hint.
deduced = lru_cache(maxsize=2)(Deduction)

_COMPARISONS = Technique.COMPARE_ROWS, Technique.COMPARE_BLACKS, Technique.BLACKS_GAINED


def explain(position: Position) -> tuple[Step, ...]:
    deduction = deduced(position.rules, position.rows)
    steps = numbered(deduction, _links(deduction, _goals(deduction), Claims()))
    return *steps, *_repeat(deduction, 1 + sum(1 + len(step.steps) for step in steps))


def prove(position: Position, claim: Claim) -> tuple[Step, ...]:
    """No steps, if the search does not reach the claim."""
    deduction = deduced(position.rules, position.rows)
    goal = deduction.layout.packed([claim]) & deduction.known
    return numbered(deduction, _links(deduction, goal, Claims()))


def next_steps(position: Position, told: frozenset[Claim], notes: Notes) -> tuple[Step, ...]:
    """The short deduction that does most for the next row, if there is one."""
    deduction = deduced(position.rules, position.rows, False)
    layout, known = deduction.layout, _known(deduction, told, notes)
    offers = []
    for link in deduction.line:
        if useful := _useful(layout, link.finding.claims) - known:
            links = _links(deduction, useful, known)
            if len(links) <= _STEPS_IN_A_HINT and all(_is_easy(each.finding) for each in links):
                offers.append((_worth(layout, useful) / len(links) ** 2, links))
    if offers:
        return numbered(deduction, max(offers, key=lambda offer: offer[0])[1])
    return () if A_REPEAT in told else _repeat(deduction, 1)


def puzzle_steps(position: Position, told: frozenset[Claim], notes: Notes) -> tuple[Step, ...]:
    """Towards the one code that fits, for as long as the way is easy to follow."""
    deduction = deduced(position.rules, position.rows)
    easy: dict[Link, Claims] = {}
    links = _links(deduction, _goals(deduction), _known(deduction, told, notes))
    for link, claims in links.items():
        is_long = len(link.inner) - 1 > _LONGEST_SUPPOSITION
        is_one_too_many = sum(bool(each.inner) for each in (*easy, link)) > _MOST_SUPPOSITIONS
        if is_long or is_one_too_many or link.finding.technique is Technique.TRY_ALL:
            break
        easy[link] = claims
    return tuple(x for x in numbered(deduction, easy) if x.technique is not Technique.RECALL)


def _known(deduction: Deduction, told: frozenset[Claim], notes: Notes) -> Claims:
    """Nothing is built on a note that the rows do not bear out."""
    layout = deduction.layout
    noted = _noted(layout, notes) & deduction.known
    return layout.learn(layout.start, layout.packed(told - {A_REPEAT}) | noted)


def _is_easy(finding: Finding) -> bool:
    """Rows are easy to compare if one peg tells them apart, and to add if they share none."""
    atoms = [each.atoms for each in finding.counts]
    if finding.technique in _COMPARISONS:
        return not finding.given and (atoms[0] ^ atoms[1]).bit_count() <= 2
    if finding.technique in (Technique.ADD_ROWS, Technique.ADD_BLACKS):
        return not any(first & second for first, second in combinations(atoms, 2))
    return True


def _useful(layout: AtomLayout, claims: Claims) -> Claims:
    """What is in, what is out, and what goes where. Where a peg does not go helps far less."""
    return claims & Claims(layout.places | layout.copies, layout.firsts)


def _worth(layout: AtomLayout, claims: Claims) -> int:
    return claims.size + claims.true.bit_count() + (claims.true & layout.places).bit_count()


def _repeat(deduction: Deduction, number: int) -> tuple[Step, ...]:
    """Some rows' marks, and the colours that they lack, are too few to give each hole its own."""
    layout, rules = deduction.layout, deduction.layout.rules
    seconds = tuple(Atom(colour, count=2) for colour in rules.palette)
    if not rules.repeats or rules.colours < rules.pegs or not deduction.is_sound:
        return ()
    if deduction.known.true & layout.bits(seconds):
        return ()
    rows = [each for each in enumerate(deduction.rows, 1) if each[1].marks.white != UNKNOWN]
    for size in range(1, MOST_ROWS + 1):
        for some in combinations(rows, size):
            others = [x for x in rules.palette if all(x not in row.guess for _, row in some)]
            if len(others) + sum(sum(row.marks) for _, row in some) < rules.pegs:
                numbers = tuple(each for each, _row in some)
                step = Step(
                    number,
                    Technique.ADD_ROWS,
                    numbers,
                    (),
                    (Fact(seconds, 1, rules.pegs // 2),),
                    holes=rules.pegs,
                    tallies=tuple(Tally(n, False, sum(row.marks), (), (), ()) for n, row in some),
                    about=tuple(Atom(colour, count=1) for colour in others),
                    settles=(A_REPEAT,),
                    marks=numbers,
                )
                return (step,)
    return ()


def _noted(layout: AtomLayout, notes: Notes) -> Claims:
    confirmed, crossed_out = (
        layout.bits(Atom(colour, hole=hole) for hole, colour in cells)
        for cells in (notes.confirmed, notes.crossed_out)
    )
    absent = sum(colour.first for colour in layout.colours if not colour.places & ~crossed_out)
    return Claims(confirmed, crossed_out | absent)


def _is_solved(deduction: Deduction) -> bool:
    return (
        deduction.known.true & deduction.layout.places
    ).bit_count() == deduction.layout.rules.pegs


def _goals(deduction: Deduction) -> Claims:
    """A limit on a colour is worth saying only if a row tested whether it repeats."""
    layout = deduction.layout
    if _is_solved(deduction):
        return Claims(deduction.known.true & layout.places, 0)
    strongest = layout.strongest(deduction.known - layout.start)
    tested = sum_of(
        link.finding.claims
        for link in deduction.line
        if link.finding.technique is Technique.REPEATED_COLOUR
    )
    return strongest & (layout.notable | tested & Claims(0, layout.firsts << 1))


def _links(deduction: Deduction, goals: Claims, known: Claims) -> dict[Link, Claims]:
    """A step says what later ones need of it, and whatever else it has for the notes."""
    layout, links = deduction.layout, {}
    for link, wanted in needed(layout, deduction.line, goals, known).items():
        claims = link.finding.claims
        is_exact_count = link.finding.technique is Technique.REPEATED_COLOUR and claims.true
        links[link] = (claims if is_exact_count else claims & layout.notable | wanted) - known
    return links


def numbered(deduction: Deduction, links: dict[Link, Claims]) -> tuple[Step, ...]:
    """Each link is given with what its step is to say."""
    numbering = _Numbering(deduction)
    return tuple(step for link, claims in links.items() for step in numbering.steps(link, claims))


class _Numbering:
    def __init__(self, deduction: Deduction) -> None:
        self._deduction, self._layout = deduction, deduction.layout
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
        clues = self._deduction.clues
        counts = tuple(each for each in (*clues.marks, *clues.blacks) if each.row == row)
        finding = Finding(Technique.RECALL, Claims(), Claims(), counts)
        step = self._step(Link(finding, self._layout, [], 0), Claims())
        self._recalled[row] = step.number
        facts = (Fact(self._layout.atoms(each.atoms), each.total, each.total) for each in counts)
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
        layout, finding = self._layout, link.finding
        self._number_of[link] = number = next(self._numbers)
        claims = layout.strongest(claims)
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
            holes=layout.rules.pegs,
            given=layout.unpacked(layout.strongest(given)),
            tallies=tuple(self._tally(each, finding.given) for each in finding.counts),
            about=layout.atoms(finding.about),
            settles=layout.unpacked(claims),
            pegs=tuple(sorted(set(self._pegs(finding)))),
            marks=link.rows,
        )

    def _facts(self, claims: Claims) -> tuple[Fact, ...]:
        true, false = map(self._layout.atoms, claims)
        return tuple(
            fact for fact in (Fact(true, len(true), len(true)), Fact(false, 0, 0)) if fact.of
        )

    def _tally(self, count: Count, given: Claims) -> Tally:
        found, lost = count.atoms & given.true, count.atoms & given.false
        atoms = map(self._layout.atoms, (found, lost, count.atoms & ~found & ~lost))
        return Tally(count.row, bool(count.atoms & self._layout.places), count.total, *atoms)

    def _pegs(self, finding: Finding) -> Iterator[tuple[int, int]]:
        layout, spoken_of = self._layout, ~finding.given.false
        if finding.technique in _COMPARISONS and not finding.given:
            spoken_of = finding.counts[0].atoms ^ finding.counts[1].atoms
        elif finding.technique is Technique.WHITES_EXPLAINED:
            named = layout.atoms(finding.about | finding.claims.true | finding.claims.false)
            spoken_of = layout.bits(x for x in layout.bit if x.colour in {y.colour for y in named})
        for row, atoms, _ in finding.counts:
            yield from ((row, atom.hole) for atom in layout.atoms(atoms & spoken_of) if atom.hole)
            for hole, atom in copies_in(self._deduction.rows[row - 1]).items():
                if layout.bit[atom] & atoms & spoken_of:
                    yield row, hole
