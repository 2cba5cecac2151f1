"""The coach as it runs in its worker: on WebAssembly, where integers and pointers are 32 bits."""

import pytest

from codebreaker import Game
from codebreaker.coach import questions
from codebreaker.core.errors import OutOfMemoryError
from codebreaker.core.position import Position
from codebreaker.core.rules import NAMED_RULES, ORIGINAL, Rules
from codebreaker.core.setup import Level, Mode, Setup, Strategy
from tests.browser.playing import play, settled
from tests.coach.test_puzzles import FROZEN
from tools.site.chromium import run_python, worker_of

GAME = Game(ORIGINAL, "1732").play("4683").play("7558").play("1614").play("3217").play("1732")
POSITIONS = [Position(rows=GAME.rows[:count]) for count in range(len(GAME.rows))]


@pytest.fixture(scope="module")
def coach(browser, address):
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.goto(address)
        play(settled(page), "1122")
        yield worker_of(page, "coach")


def answers(coach, asked):
    return run_python(coach, "result = [question.answer() for question in given]", asked)


@pytest.mark.parametrize(
    ("rules", "strict", "known"),
    [
        (Rules(4, 6), False, ("1123", 5625)),
        (Rules(4, 7), False, ("1123", 11228)),
        (Rules(3, 5), True, ("123", 455)),
        (Rules(4, 6), True, ("1123", 5660)),
    ],
    ids=["4x6", "4x7", "strict-3x5", "strict-4x6"],
)
def test_the_search_proves_the_known_totals_without_the_book(coach, rules, strict, known):
    search = """
from codebreaker.engine import solver
from codebreaker.engine.conflicts import checked_candidates
result = solver.searches.best_choice(given, checked_candidates(given).listed, None)
"""
    assert run_python(coach, search, Position(rules, strict=strict)) == known


def test_a_puzzle_seed_gives_its_frozen_puzzle(coach):
    setups = [
        Setup(NAMED_RULES[board], seed, Mode.PUZZLE, level=Level(level))
        for board, level, seed, _ in FROZEN
    ]
    puzzles = answers(coach, [questions.MakePuzzle(setup) for setup in setups])
    written = [" ".join([*map(str, puzzle.rows), puzzle.solution]) for puzzle in puzzles]
    assert written == [frozen[-1] for frozen in FROZEN]


def test_the_coach_answers_as_it_does_on_the_desktop(coach):
    kinds = questions.CountCodes, questions.BestGuess, questions.Explain
    asked = [
        *(kind(position) for kind in kinds for position in POSITIONS),
        *(questions.BestGuess(POSITIONS[2], strategy) for strategy in Strategy),
        *(questions.BestGuesses(position, 5) for position in POSITIONS),
        questions.TryGuess(POSITIONS[2], "1256"),
        *(questions.AdversaryReply(position, "1256", 7) for position in POSITIONS),
        questions.FreshSecret(POSITIONS[1], 2**40),
        questions.ReviewGame(Position(rows=GAME.rows)),
    ]
    for question, answer in zip(asked, answers(coach, asked), strict=True):
        assert answer == question.answer(), question


def test_the_largest_board_is_counted_and_advised_on(coach):
    game = Game(Rules(10, 10), "1234567890").play("1122334455")
    position = Position(game.rules, rows=game.rows)
    counts = [questions.CountCodes(Position(game.rules)), questions.CountCodes(position)]
    *counted, hint = answers(coach, [*counts, questions.BestGuess(position)])
    assert counted == [10**10, counts[1].answer()]
    assert game.play(hint.guess).rows[-1].guess == hint.guess


def test_the_trimmed_python_has_all_that_the_game_imports(coach):
    importing = """
import importlib, pathlib
root = pathlib.Path("/packages")
paths = [path.relative_to(root).with_suffix("") for path in root.glob("codebreaker/**/*.pyc")]
result = {}
for name in (".".join(path.parts).removesuffix(".__init__") for path in paths):
    try:
        importlib.import_module(name)
    except ModuleNotFoundError as error:
        result[error.name] = name
"""
    # The game's worker fetches the first two for an export, and the last is the command line's.
    assert set(run_python(coach, importing)) <= {"ijson", "msgspec", "charset_normalizer"}


def test_the_coach_looks_ahead_on_the_super_board_as_it_does_on_the_desktop(coach):
    game = Game(NAMED_RULES["super"], "78315").play("12345").play("11111")
    asked = [questions.BestGuess(Position(game.rules, rows=game.rows[:n])) for n in range(3)]
    assert answers(coach, asked) == [question.answer() for question in asked]


def test_a_board_too_large_for_the_memory_is_refused_in_words(coach):
    short_of_memory = """
import contextlib, numpy
from codebreaker.worker.server import pickled_outcome
ballast = []
with contextlib.suppress(MemoryError):
    while True:
        ballast.append(numpy.empty(2**22, numpy.uint8))
del ballast[-1:]
result = pickle.loads(pickled_outcome(0, given))[1]
ballast.clear()
"""
    game = Game(NAMED_RULES["super"], "78315").play("11234").play("25566")
    question = questions.BestGuess(Position(game.rules, rows=game.rows))
    coach.evaluate("""() => {
      self.grow = WebAssembly.Memory.prototype.grow;
      WebAssembly.Memory.prototype.grow = () => { throw new RangeError("refused") };
    }""")
    refusal = run_python(coach, short_of_memory, question)
    coach.evaluate("() => { WebAssembly.Memory.prototype.grow = self.grow }")
    assert isinstance(refusal, OutOfMemoryError)
    assert answers(coach, [question])[0].codes_left == question.answer().codes_left
