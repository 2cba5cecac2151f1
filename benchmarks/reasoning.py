"""How much the coach's reasoning finds, how long its chains are, and how long they take."""

from collections.abc import Iterable, Iterator
from itertools import islice
from statistics import mean, median
from time import process_time

from benchmarks.players import games, human_like_player, positions
from benchmarks.report import report
from codebreaker.coach.questions import Explain, MakePuzzle, NextSteps
from codebreaker.coach.reasoning import chain
from codebreaker.coach.reasoning.steps import Atom, Claim, Step, Technique
from codebreaker.core.position import Position
from codebreaker.core.rules import NAMED_RULES, ORIGINAL, Rules
from codebreaker.core.setup import Level, Mode, Setup
from codebreaker.engine.candidates import Candidates
from codebreaker.words.reasoning import step_lines
from codebreaker.words.wording import ENGLISH

POSITIONS = 1000
PUZZLES = 150
LARGER = {
    NAMED_RULES["bulls-and-cows"]: 40,
    NAMED_RULES["super"]: 40,
    Rules(6, 10): 15,
    Rules(10, 10, 30): 15,
}

Chain = tuple[Step, ...]


def forced(position: Position) -> set[Claim]:
    """By brute force: the holes that must or cannot be a colour, and the colours in or out."""
    codes, claims = Candidates(position.rules, position.rows).listed, set()
    for place, colour in enumerate(position.rules.palette):
        matches = codes == place
        atoms = {Atom(colour, hole=hole): column for hole, column in enumerate(matches.T, 1)}
        for atom, truths in {**atoms, Atom(colour, count=1): matches.any(axis=1)}.items():
            if truths.all() or not truths.any():
                claims.add(Claim(atom, bool(truths[0])))
    return claims


def shown(position: Position, steps: Chain) -> set[Claim]:
    """What the steps say, with what goes without saying, such as one colour to a hole."""
    rules = position.rules
    claims = {claim for step in steps for claim in step.settles}
    for step in steps:
        claims |= {Claim(Atom(colour, count=1), True) for colour in step.colours_in}
        claims |= {Claim(Atom(colour, hole), False) for hole, colour in step.notes.crossed_out}
        for hole, colour in step.notes.confirmed:
            claims |= {Claim(Atom(other, hole), other == colour) for other in rules.palette}
    if len(placed := {cell for step in steps for cell in step.notes.confirmed}) == rules.pegs:
        absent = set(rules.palette) - {colour for _hole, colour in placed}
        claims |= {Claim(Atom(colour, count=1), False) for colour in absent}
    return claims


def timed(cases: Iterable[Position]) -> tuple[list[Chain], list[float]]:
    chains, times = [], []
    for position in cases:
        chain.deduced.cache_clear()
        start = process_time()
        chains.append(Explain(position).answer())
        times.append((process_time() - start) * 1000)
    return chains, times


def report_lengths(name: str, chains: list[Chain]) -> None:
    supposed = [[len(step.steps) for step in steps if step.steps] for steps in chains]
    inner = [length for lengths in supposed for length in lengths]
    for job, values in (
        ("steps in a chain", [len(steps) for steps in chains]),
        ("suppositions in a chain", [len(lengths) for lengths in supposed]),
        ("steps in a supposition", inner),
    ):
        report(f"{name}: {job}, mean", mean(values))
        report(f"{name}: {job}, most", max(values))
    report(f"{name}: chains with no supposition", 100 * supposed.count([]) / len(chains), "%")


def human_like_positions() -> Iterator[Position]:
    for game in games(ORIGINAL, human_like_player):
        yield from (game.before_row(number) for number in range(2, len(game.rows) + 1))


def measure_positions() -> None:
    cases = list(islice(human_like_positions(), POSITIONS))
    chains, times = timed(cases)
    found, whole = [], []
    for position, steps in zip(cases, chains, strict=True):
        if new := forced(position) - forced(position.before_row(len(position.rows))):
            found.append(bool(new & shown(position, steps)))
            whole.append(new <= shown(position, steps))
    report(f"Of {len(cases):,} positions, the last row forced something new in", len(found))
    report("Some of it was found in", 100 * mean(found), "%", at_least=99)
    report("All of it was found in", 100 * mean(whole), "%")
    report("Whole chain, median", median(times), "ms", at_most=30)
    report("Whole chain, worst", max(times), "ms", at_most=1000)
    report_lengths("Positions", chains)


def hints_needed(position: Position) -> int:
    """The cards of reasoning, before any row is built."""
    steps = NextSteps(position, is_puzzle=True).answer()
    return sum(len(step_lines(ENGLISH, step)) for step in steps)


def measure_puzzles(level: Level) -> None:
    chains, times, hints = [], [], []
    for seed in range(PUZZLES):
        puzzle = MakePuzzle(Setup(ORIGINAL, seed, Mode.PUZZLE, level=level)).answer()
        (steps,), (time,) = timed([position := Position(rows=puzzle.rows)])
        chains.append(steps)
        times.append(time)
        hints.append(hints_needed(position))
    explained = [
        sum(len(step.notes.confirmed) for step in steps) == ORIGINAL.pegs
        and all(step.technique is not Technique.TRY_ALL for step in steps)
        for steps in chains
    ]
    name = f"{level.capitalize()} puzzles"
    report(f"{name}: of {PUZZLES}, explained to the end", 100 * mean(explained), "%", at_least=100)
    report(f"{name}: median", median(times), "ms")
    report(f"{name}: worst", max(times), "ms", at_most=1000)
    report_lengths(name, chains)
    report(f"{name}: cards of reasoning, mean", mean(hints))
    report(f"{name}: cards of reasoning, most", max(hints))


def measure_larger_boards() -> None:
    for rules, count in LARGER.items():
        cases = list(islice(positions(rules), count))
        if rules.attempts == 30:
            game = next(games(rules, human_like_player))
            cases += [game.before_row(number) for number in range(8, len(game.rows) + 1, 2)]
        _, times = timed(cases)
        report(f"{rules.title}: worst of {len(cases)}", max(times), "ms", at_most=2000)


def main() -> None:
    measure_positions()
    for level in Level:
        measure_puzzles(level)
    measure_larger_boards()


if __name__ == "__main__":
    main()
