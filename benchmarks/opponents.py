"""How many guesses each opponent needs on the original board, over every secret."""

from collections import Counter

from benchmarks.report import report
from codebreaker.coach.opponents import opponent_guess
from codebreaker.core.marks import Row
from codebreaker.core.position import Position
from codebreaker.core.rules import ATTEMPTS, ORIGINAL, Rules
from codebreaker.core.setup import OPPONENT_MEANS, Opponent
from codebreaker.engine.candidates import Candidates
from codebreaker.engine.code_arrays import split


def game_lengths(opponent: Opponent) -> Counter[int]:
    """How many secrets take each number of guesses, with attempts to spare."""
    lengths: Counter[int] = Counter()
    waiting = [Position(Rules(attempts=ATTEMPTS[-1]))]
    while waiting:
        position = waiting.pop()
        guess = opponent_guess(position, opponent)
        for marks in split(Candidates(ORIGINAL, position.rows).listed, guess):
            after = position.with_row(Row(guess, marks))
            if marks.black == ORIGINAL.pegs:
                lengths[len(after.rows)] += 1
            else:
                waiting.append(after)
    return lengths


def mean(lengths: Counter[int]) -> float:
    return sum(lengths.elements()) / lengths.total()


def main() -> None:
    for opponent in OPPONENT_MEANS:
        lengths = game_lengths(opponent)
        report(f"Opponent {opponent}, mean over {lengths.total():,} secrets", mean(lengths), "rows")
        report(f"Opponent {opponent}, worst", max(lengths), "rows")


if __name__ == "__main__":
    main()
