from itertools import combinations

import pytest

from codebreaker.coach.limits import check_board
from codebreaker.coach.questions import MakePuzzle
from codebreaker.core.errors import BoardTooLargeError, BoardTooSmallError
from codebreaker.core.marks import contradicted_rows
from codebreaker.core.rules import ORIGINAL, Rules
from codebreaker.core.setup import Level, Mode, Setup
from tests.coach.plain import fitting
from tests.examples import every_code

# A game ID stands for its puzzle forever. If this table fails, mend the code, never the table.
FROZEN = [
    ("original", "easy", 0, "5731=1b1w 1862=0b1w 6155=0b0w 6871=1b0w 2773"),
    ("original", "easy", 1, "3251=0b3w 7545=0b1w 3315=2b2w 5313"),
    ("original", "easy", 9999999999, "7335=0b2w 5771=0b2w 6758=2b2w 6857"),
    ("original", "medium", 0, "1367=0b2w 2378=0b2w 1762=0b2w 5843=1b1w 6627=1b0w 4123"),
    ("original", "medium", 1, "5364=0b2w 6836=0b1w 4213=1b0w 8428=0b1w 6454=0b2w 4677"),
    ("original", "medium", 9999999999, "2847=1b2w 8557=0b1w 3577=0b2w 1842=1b1w 7243"),
    ("original", "hard", 0, "5175=0b0w 3871=0b1w 2653=0b2w 6286=1b1w 6183=0b2w 4366"),
    ("original", "hard", 1, "3326=1b0w 8371=1b1w 8442=1b1w 7528=1b1w 5348"),
    ("original", "hard", 9999999999, "5635=1b1w 3368=0b3w 5738=1b1w 3173=1b1w 8136"),
    ("classic", "hard", 7, "6652=1b1w 4524=1b0w 1221=1b0w 5232=0b1w 1556"),
    ("super", "easy", 7, "72212=2b3w 78221=2b2w 77678=0b1w 12227"),
    ("bulls-and-cows", "medium", 7, "2706=2b0w 1045=0b2w 5429=2b0w 5709"),
]
# The smallest boards that have each level, and those on which it is rarest.
EDGE_BOARDS = {
    Level.EASY: [Rules(2, 3), Rules(4, 2), Rules(2, 4, repeats=False), Rules(4, 4, repeats=False)],
    Level.MEDIUM: [Rules(6, 2), Rules(2, 8), Rules(4, 3), Rules(3, 5, repeats=False)],
    Level.HARD: [Rules(3, 8), Rules(3, 9), Rules(9, 2), Rules(3, 9, repeats=False)],
}


def puzzle_of(level, seed, rules=ORIGINAL):
    return MakePuzzle(Setup(rules, seed, Mode.PUZZLE, level=Level(level))).answer()


def notes_allow(rules, codes, among):
    """Those of `among` that pass all the pencil notes which are true of `codes`."""
    holes = [set(pegs) for pegs in zip(*codes, strict=True)]
    counts = {colour: [code.count(colour) for code in codes] for colour in rules.palette}
    spans = {colour: range(min(some), max(some) + 1) for colour, some in counts.items()}
    return [
        code
        for code in among
        if all(peg in hole for peg, hole in zip(code, holes, strict=True))
        and all(code.count(colour) in span for colour, span in spans.items())
    ]


def is_solved(rules, rows, at_once, readings=99):
    left = every_code(rules)
    for _ in range(readings):
        before = left
        for group in combinations(rows, at_once):
            possible = [code for code in left if not contradicted_rows(code, group)]
            left = notes_allow(rules, possible, left)
        if left == before:
            break
    return len(left) == 1


def check_rows(rules, puzzle):
    assert fitting(rules, puzzle.rows) == [puzzle.solution]
    assert puzzle.solution not in [row.guess for row in puzzle.rows]
    for others in combinations(puzzle.rows, len(puzzle.rows) - 1):
        assert len(fitting(rules, others)) > 1


@pytest.mark.parametrize(("board", "level", "seed", "text"), FROZEN)
def test_a_seed_gives_the_same_puzzle_forever(board, level, seed, text):
    puzzle = puzzle_of(level, seed, Rules.named(board))
    assert " ".join((*map(str, puzzle.rows), puzzle.solution)) == text


def test_the_number_of_attempts_does_not_change_the_puzzle():
    assert puzzle_of("easy", 5, Rules(attempts=1)) == puzzle_of("easy", 5)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("level", Level)
def test_one_code_fits_and_the_level_is_as_stated(level, seed):
    puzzle = puzzle_of(level, seed)
    check_rows(ORIGINAL, puzzle)
    if level is Level.EASY:
        assert is_solved(ORIGINAL, puzzle.rows, 1, readings=2)
    else:
        assert not is_solved(ORIGINAL, puzzle.rows, 1)
        assert is_solved(ORIGINAL, puzzle.rows, 2) == (level is Level.MEDIUM)


@pytest.mark.parametrize("level", Level)
def test_boards_at_the_edge_of_a_level_have_puzzles(level):
    for rules in EDGE_BOARDS[level]:
        check_rows(rules, puzzle_of(level, 0, rules))


def test_a_board_that_is_too_small_or_too_large_is_refused_with_the_limit():
    with pytest.raises(BoardTooSmallError, match=r"Hard puzzles .* at least 500 codes.* has 256"):
        puzzle_of("hard", 0, Rules(4, 4))
    with pytest.raises(BoardTooSmallError):
        puzzle_of("easy", 0, Rules(2, 2))
    with pytest.raises(BoardTooLargeError, match="at most 300,000 codes"):
        puzzle_of("easy", 0, Rules(10, 10))


def test_only_puzzles_and_the_adversary_have_a_largest_board():
    for mode in (Mode.STANDARD, Mode.KEEPER):
        check_board(Setup(Rules(10, 10), 0, mode))
    check_board(Setup(Rules(6, 10), 0, Mode.ADVERSARY))
    with pytest.raises(BoardTooLargeError, match="The adversary needs"):
        check_board(Setup(Rules(7, 8), 0, Mode.ADVERSARY))
