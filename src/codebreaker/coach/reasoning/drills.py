"""Small positions on which to practise one technique."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from codebreaker.coach.reasoning.atoms import Claims
from codebreaker.coach.reasoning.chain import numbered
from codebreaker.coach.reasoning.search import Deduction, Link, needed
from codebreaker.coach.reasoning.steps import Claim, Step, Technique
from codebreaker.core.marks import Row, mark
from codebreaker.core.position import Position
from codebreaker.core.rules import ORIGINAL
from codebreaker.core.setup import stable_hash

# For each technique, the most steps that may lead up to it. The others are too rare to drill.
_RUN_UP = {
    Technique.NO_MARKS: 0,
    Technique.ONLY_COLOUR: 4,
    Technique.ALL_NEEDED: 1,
    Technique.MARKS_EXPLAINED: 1,
    Technique.NO_BLACKS: 0,
    Technique.BLACKS_NEEDED: 1,
    Technique.BLACKS_EXPLAINED: 2,
    Technique.ONLY_PLACE: 3,
    Technique.NO_PLACE: 3,
    Technique.ALL_PLACED: 3,
    Technique.COUNT_PEGS: 3,
    Technique.REPEATED_COLOUR: 0,
    Technique.WHITES_EXPLAINED: 1,
    Technique.COMPARE_ROWS: 0,
    Technique.COMPARE_BLACKS: 1,
    Technique.BLACKS_GAINED: 0,
    Technique.ADD_ROWS: 1,
    Technique.SUPPOSE: 1,
}
DRILLED = tuple(_RUN_UP)
_CHOICES = 4
_LONGEST_SUPPOSITION = 3


@dataclass(frozen=True, slots=True)
class Drill:
    """Of the `choices`, the rows force only `answer`. The last of the `steps` shows it."""

    position: Position
    steps: tuple[Step, ...]
    choices: tuple[Claim, ...]
    answer: Claim


def deal_drill(technique: Technique, seed: int) -> Drill:
    drafts = (_rows(stable_hash("drill", str(technique), seed, draft)) for draft in count())
    return next(drill for rows in drafts for drill in _drills(technique, rows, seed))


def _rows(seed: int) -> tuple[Row, ...]:
    """A few rows, each keeping some pegs of the one before."""
    secret, guess = (ORIGINAL.code_at(stable_hash(seed, n) % ORIGINAL.code_count) for n in "sg")
    rows = []
    for number in range(4):
        fresh = ORIGINAL.code_at(stable_hash(seed, number) % ORIGINAL.code_count)
        changes = stable_hash(seed, number, "changes") % 24 + 1
        guess = "".join(
            fresh[hole] if changes > 15 or changes >> hole & 1 else peg
            for hole, peg in enumerate(guess)
        )
        rows.append(Row(guess, mark(secret, guess)))
    return tuple(row for row in dict.fromkeys(rows) if row.guess != secret)


def _drills(technique: Technique, rows: tuple[Row, ...], seed: int) -> Iterator[Drill]:
    """Each has only the rows that its proof needs."""
    supposing = technique is Technique.SUPPOSE
    for proof in _proofs(Deduction(ORIGINAL, rows, supposing), technique):
        used = sorted({row for link in proof for row in link.rows})
        deduction = Deduction(ORIGINAL, tuple(rows[row - 1] for row in used), supposing)
        for shorter in _proofs(deduction, technique):
            yield from _with_choices(deduction, shorter, seed)


def _proofs(deduction: Deduction, technique: Technique) -> Iterator[dict[Link, Claims]]:
    layout = deduction.layout
    for link in deduction.line:
        claims = layout.strongest(link.finding.claims & layout.notable)
        if link.finding.technique is technique and claims:
            proof = needed(layout, deduction.line[: link.place + 1], claims, Claims())
            is_short = len(proof) <= _RUN_UP[technique] + 1
            if is_short and list(proof)[-1] is link and len(link.inner) <= _LONGEST_SUPPOSITION + 1:
                yield proof


def _with_choices(deduction: Deduction, proof: dict[Link, Claims], seed: int) -> Iterator[Drill]:
    """The wrong choices are of the answer's kind, and about colours in the rows if they can be."""
    layout, steps = deduction.layout, numbered(deduction, proof)
    played = {colour for row in deduction.rows for colour in row.guess}

    def shuffled(claim: Claim) -> int:
        return stable_hash(seed, repr(claim))

    answer = min(steps[-1].settles, key=shuffled)
    unforced = layout.unpacked(layout.notable - deduction.forced)
    alike = (
        claim
        for claim in unforced
        if bool(claim.atom.hole) == bool(answer.atom.hole)
        and (claim.atom.count or 0) <= (answer.atom.count or 0)
    )
    others = sorted(
        alike,
        key=lambda x: (x.holds != answer.holds, x.atom.colour not in played, shuffled(x)),
    )
    if len(others) >= _CHOICES - 1:
        choices = sorted((answer, *others[: _CHOICES - 1]), key=lambda x: stable_hash(shuffled(x)))
        yield Drill(Position(rows=deduction.rows), steps, tuple(choices), answer)
