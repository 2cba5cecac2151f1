"""How long the coach takes on the original board, with the engine loaded and its memo empty."""

from collections.abc import Iterable, Iterator
from itertools import count, cycle, islice, repeat
from random import Random
from statistics import median
from time import perf_counter, process_time

from benchmarks.players import games, human_like_player, positions, random_player
from benchmarks.report import report
from codebreaker.coach.asking import Question
from codebreaker.coach.habits import Habit
from codebreaker.coach.questions import (
    AdversaryReply,
    ComputerGuess,
    CountCodes,
    DealPosition,
    JudgeGuess,
    MakePuzzle,
    ReviewGame,
)
from codebreaker.core.marks import Row
from codebreaker.core.position import Position
from codebreaker.core.rules import ORIGINAL, Rules
from codebreaker.core.setup import Level, Mode, Setup, Strategy
from codebreaker.engine import solver
from codebreaker.worker.client import Coach

CASES = 200


def measure(
    job: str,
    questions: Iterable[Question[object]],
    targets: tuple[float | None, float | None] = (None, None),
    cases: int = CASES,
) -> None:
    """`targets` are the median and the worst, in milliseconds of processor time."""
    times = []
    for question in islice(questions, cases):
        solver.forget()
        start = process_time()
        question.answer()
        times.append((process_time() - start) * 1000)
    report(f"{job}, median of {len(times)}", median(times), "ms", at_most=targets[0])
    report(f"{job}, worst", max(times), "ms", at_most=targets[1])


def adversary_replies() -> Iterator[AdversaryReply]:
    random = Random(0)
    for player in cycle((human_like_player, human_like_player, random_player)):
        position = Position()
        # Later rows have so few candidates that they would flatter the median.
        while not position.is_over and len(position.rows) < 6:
            question = AdversaryReply(position, player(position, random), 0)
            yield question
            position = position.with_row(Row(question.guess, question.answer()))


def computer_guesses() -> Iterator[ComputerGuess]:
    """At each strength in turn, after rows that the player may have overwritten."""
    return map(ComputerGuess, positions(ORIGINAL), cycle(Strategy))


def measure_first_ask() -> None:
    coach = Coach()
    start = perf_counter()
    future = coach.ask(CountCodes(Position()))
    report("Caller held up by the first question", (perf_counter() - start) * 1000, "ms", at_most=5)
    future.result()
    report("First answer from a new worker", (perf_counter() - start) * 1000, "ms")
    coach.close()


def main() -> None:
    measure_first_ask()
    solver.warm_up()
    measure("Review", map(ReviewGame, games(ORIGINAL, human_like_player)), (100, 2000))
    for level in Level:
        setups = (Setup(ORIGINAL, seed, Mode.PUZZLE, level=level) for seed in range(CASES))
        measure(f"Puzzle, {level}", map(MakePuzzle, setups), (100, 1000))
    measure("Adversary's reply", adversary_replies(), (100, 1000))
    measure("Computer's guess", computer_guesses(), (100, 1000))
    tries = (JudgeGuess(each, human_like_player(each, Random(0))) for each in positions(ORIGINAL))
    measure("Verdict on a row of practice", tries)
    deals = map(DealPosition, repeat(ORIGINAL), count(), cycle((None, *Habit)))
    measure("Dealing a position for practice", deals, cases=60)
    largest = Rules(10, 10, 30)
    measure("Review on 10x10", map(ReviewGame, games(largest, human_like_player)), cases=3)


if __name__ == "__main__":
    main()
