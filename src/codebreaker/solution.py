"""What the library's `solve` returns: the coach's reasoning, with its sentences."""

from dataclasses import dataclass, replace

from codebreaker.coach.building import Build
from codebreaker.coach.reasoning.steps import Fact, Step
from codebreaker.core.colours import Code
from codebreaker.core.marks import Contradiction
from codebreaker.core.peg_sets import PegSet
from codebreaker.notation.codes import write_code
from codebreaker.words.building import build_step_text
from codebreaker.words.pegs import plain
from codebreaker.words.reasoning import step_parts, step_text
from codebreaker.words.wording import Wording


@dataclass(frozen=True)
class WordedStep:
    number: int
    technique: str
    rows: tuple[int, ...]
    uses: tuple[int, ...]
    facts: tuple[Fact, ...]
    text: str
    suppose: Fact | None
    steps: tuple["WordedStep", ...]
    impossible: bool


@dataclass(frozen=True)
class WordedBuildStep:
    row: int | None
    keep: tuple[int, ...]
    move: tuple[tuple[int, int], ...]
    text: str


@dataclass(frozen=True)
class WordedBuild:
    guess: Code
    steps: tuple[WordedBuildStep, ...]


@dataclass(frozen=True)
class Solution:
    codes_left: int
    codes: tuple[Code, ...]
    steps: tuple[WordedStep, ...]
    # None unless a code was given.
    against: tuple[Contradiction, ...] | None
    # None if no code fits.
    build: WordedBuild | None = None


def worded(say: Wording, step: Step, text: str = "") -> WordedStep:
    inner = tuple(worded(say, each, line) for line, each in step_parts(say, step)[1:-1])
    return WordedStep(
        step.number,
        str(step.technique),
        step.rows,
        step.uses,
        tuple(_renamed(say, fact) for fact in step.facts),
        plain(say, text or step_text(say, step)),
        step.suppose and _renamed(say, step.suppose),
        inner,
        step.impossible,
    )


def _renamed(say: Wording, fact: Fact) -> Fact:
    atoms = (replace(atom, colour=write_code(atom.colour, say.pegs)) for atom in fact.of)
    return replace(fact, of=tuple(atoms))


def worded_build(say: Wording, build: Build, pegs: PegSet) -> WordedBuild:
    steps = tuple(
        WordedBuildStep(step.row, step.keep, step.move, plain(say, build_step_text(say, step)))
        for step in build.steps
    )
    return WordedBuild(write_code(build.guess, pegs), steps)
