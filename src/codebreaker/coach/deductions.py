"""The deductions that a player is likeliest to find useful."""

from codebreaker.coach.answers import Deduction, Kind
from codebreaker.coach.facts import merged, shared_facts
from codebreaker.coach.fitting import fitting_codes, possible_colours
from codebreaker.coach.proofs import Prover
from codebreaker.coach.steps import steps
from codebreaker.core.position import Position

# A deduction is put back by this, and by one more for each row that it cites.
_DULLNESS = {
    Kind.HOLE_IS: 0,
    Kind.ABSENT: 0,
    Kind.EXACTLY: 1,
    Kind.AT_LEAST: 1,
    Kind.HOLE_IS_NOT: 3,
    Kind.SOME_OF: 3,
    Kind.AT_MOST: 10,
}
# One that could have been made earlier may have been told then. It goes back by this and its age.
_STALENESS = 3


def deduce(position: Position) -> tuple[Deduction, ...]:
    is_settled = fitting_codes(position).count == 1
    holes = possible_colours(position).holes
    prover = Prover(position)
    if is_settled and position.attempts_left == 1 and prover.knows_every_code:
        return steps(prover)

    facts = shared_facts(position, holes, prover.sets.members(prover.fitting(prover.all_rows)))
    cited: list[Deduction] = []
    for fact in sorted(facts, key=lambda fact: (prover.needs_search(fact), _DULLNESS[fact.kind])):
        if cited and prover.is_out_of_time:
            break
        cited.append(prover.cite(fact))

    def dullness(deduction: Deduction) -> tuple[int, int]:
        age = len(position.rows) - max(deduction.rows)
        staleness = _STALENESS + age if age else 0
        return _DULLNESS[deduction.kind] + len(deduction.rows) + staleness, -len(deduction.colours)

    return tuple(sorted(merged(each for each in cited if each.rows), key=dullness))
