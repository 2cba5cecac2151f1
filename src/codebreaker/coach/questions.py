"""What the coach can be asked.

A question is a small value that can cross to the worker process. Importing this module loads
neither NumPy nor the kernels: the code that does the work comes with the first `answer`.
"""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from codebreaker.coach.answers import (
    CodeList,
    Conflict,
    Puzzle,
    RatedGuess,
    Run,
    TriedGuess,
)
from codebreaker.coach.asking import Question
from codebreaker.coach.building import Build, build_row
from codebreaker.coach.habits import Habit
from codebreaker.coach.note_checking import check_notes
from codebreaker.coach.reasoning import chain
from codebreaker.coach.reasoning.steps import Claim, Step, WrongNote
from codebreaker.coach.review import JudgedGuess, Review
from codebreaker.core.colours import Code
from codebreaker.core.deferred import DeferredModule
from codebreaker.core.marks import Marks
from codebreaker.core.notes import NO_NOTES, Notes
from codebreaker.core.position import Position
from codebreaker.core.rules import Rules
from codebreaker.core.setup import Opponent, Setup, Strategy
from codebreaker.engine.candidates import Candidates
from codebreaker.engine.hint import Hint

if TYPE_CHECKING:
    from codebreaker.coach import analysis
else:
    analysis = DeferredModule("codebreaker.coach.analysis")


@dataclass(frozen=True)
class CountCodes(Question[int]):
    """How many codes fit, on any board."""

    position: Position

    def answer(self) -> int:
        return Candidates(self.position.rules, self.position.rows).count


@dataclass(frozen=True)
class ListCodes(Question[CodeList]):
    """How many codes fit, and the first of them. A board that is small enough needs no NumPy."""

    position: Position
    most: int

    def answer(self) -> CodeList:
        candidates = Candidates(self.position.rules, self.position.rows)
        return CodeList(candidates.count, candidates.first(self.most))


@dataclass(frozen=True)
class Explain(Question[tuple[Step, ...]]):
    """All that follows from the rows, step by step. For a puzzle, its worked solution."""

    position: Position

    def answer(self) -> tuple[Step, ...]:
        return chain.explain(self.position)


@dataclass(frozen=True)
class NextSteps(Question[tuple[Step, ...]]):
    """One hint's steps, which repeat nothing told or noted. A puzzle's go on while they can."""

    position: Position
    told: frozenset[Claim] = frozenset()
    notes: Notes = NO_NOTES
    is_puzzle: bool = False

    def answer(self) -> tuple[Step, ...]:
        find = chain.puzzle_steps if self.is_puzzle else chain.next_steps
        return find(self.position, self.told, self.notes)


@dataclass(frozen=True)
class BuildRow(Question[Build | None]):
    """A row that fits, step by step from the pegs that are placed. None if no code fits."""

    position: Position
    pegs: str = ""

    def answer(self) -> Build | None:
        return build_row(self.position, self.pegs)


@dataclass(frozen=True)
class CheckNotes(Question[WrongNote | None]):
    position: Position
    notes: Notes

    def answer(self) -> WrongNote | None:
        return check_notes(self.position, self.notes)


@dataclass(frozen=True)
class BestGuess(Question[Hint]):
    """The guess that a strategy chooses."""

    needs_solver = True
    position: Position
    strategy: Strategy = Strategy.PERFECT
    # False if the marks will count only the pegs in place. Rows that do so say it themselves.
    with_whites: bool = True

    def answer(self) -> Hint:
        return analysis.best_guess(self.position, self.strategy, self.with_whites)


@dataclass(frozen=True)
class BestGuesses(Question[tuple[RatedGuess, ...]]):
    """At most so many, best first. One stands for all that mirror it."""

    needs_solver = True
    position: Position
    count: int
    with_whites: bool = True

    def answer(self) -> tuple[RatedGuess, ...]:
        return analysis.best_guesses(self.position, self.count, self.with_whites)


@dataclass(frozen=True)
class TryGuess(Question[TriedGuess]):
    needs_solver = True
    position: Position
    guess: Code
    with_whites: bool = True

    def answer(self) -> TriedGuess:
        return analysis.try_guess(self.position, self.guess, self.with_whites)


@dataclass(frozen=True)
class ReviewGame(Question[Review]):
    """Grade all rows but the first `given`. Against the adversary there is no luck."""

    needs_solver = True
    position: Position
    given: int = 0
    with_luck: bool = True
    # The numbers of the rows that were played from a hint.
    hinted: tuple[int, ...] = ()

    def answer(self) -> Review:
        return analysis.review_game(self.position, self.given, self.with_luck, self.hinted)


@dataclass(frozen=True)
class FreshSecret(Question[Code]):
    """A code that fits every row, chosen by the seed."""

    position: Position
    seed: int

    def answer(self) -> Code:
        return analysis.fresh_secret(self.position, self.seed)


@dataclass(frozen=True)
class MakePuzzle(Question[Puzzle]):
    setup: Setup
    # False for clues that count only the pegs in place.
    with_whites: bool = True

    def answer(self) -> Puzzle:
        return analysis.make_puzzle(self.setup, self.with_whites)


@dataclass(frozen=True)
class AdversaryReply(Question[Marks]):
    needs_solver = True
    position: Position
    guess: Code
    seed: int

    def answer(self) -> Marks:
        return analysis.reply(self.position, self.guess, self.seed)


@dataclass(frozen=True)
class ComputerGuess(Question[Code | Conflict]):
    needs_solver = True
    position: Position
    opponent: Opponent = Opponent.PERFECT

    def answer(self) -> Code | Conflict:
        return analysis.computer_guess(self.position, self.opponent)


@dataclass(frozen=True)
class Race(Question[tuple[Run, ...]]):
    """How each opponent on offer would play on from here. For a game that is over."""

    needs_solver = True
    start: Position
    secret: Code

    def answer(self) -> tuple[Run, ...]:
        return analysis.race(self.start, self.secret)


@dataclass(frozen=True)
class JudgeGuess(Question[JudgedGuess]):
    needs_solver = True
    position: Position
    guess: Code

    def answer(self) -> JudgedGuess:
        return analysis.judge_guess(self.position, self.guess)


@dataclass(frozen=True)
class DealPosition(Question[tuple[Position, Code]]):
    """A position to practise on, and a tempting row that is a poor one there."""

    needs_solver = True
    rules: Rules
    seed: int
    habit: Habit | None = None

    def answer(self) -> tuple[Position, Code]:
        return analysis.deal_position(self.rules, self.seed, self.habit)


@dataclass(frozen=True)
class DealRace(Question[tuple[Code, int]]):
    """A secret on which rows that fit beat the opponent, and the rows that the opponent takes."""

    rules: Rules
    opponent: Opponent
    seed: int

    def answer(self) -> tuple[Code, int]:
        return analysis.deal_race(self.rules, self.opponent, self.seed)


@dataclass(frozen=True)
class FindConflict(Question[Conflict | None]):
    """Why no code fits the rows, or None if one does."""

    position: Position

    def answer(self) -> Conflict | None:
        return analysis.find_conflict(self.position)
