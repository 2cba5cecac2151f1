import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib.resources import files
from threading import Barrier

import numpy as np
import pytest

import codebreaker
from codebreaker import (
    BadInputError,
    ConflictError,
    Game,
    Marks,
    NoAnswerError,
    Row,
    Rules,
    hint,
    review,
    score,
    solution,
    solve,
)


def test_importing_loads_nothing_heavy():
    program = "import sys; from codebreaker import *; score('12', '21'); print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, check=True)
    loaded = set(done.stdout.decode().split())
    assert "codebreaker.library" in loaded
    assert not loaded & {"PySide6", "numpy", "numba", "typer", "rich"}


def test_the_package_is_typed_and_lists_its_names():
    assert files(codebreaker).joinpath("py.typed").is_file()
    assert set(codebreaker.__all__) <= set(dir(codebreaker))
    assert not hasattr(codebreaker, "best_guess")


@pytest.mark.parametrize(
    "rows",
    [
        Game(secret="1732").play("4683").play("7558").play("1614").rows,
        [Row("4683", Marks(0, 1)), ("7558", (np.int64(0), 1)), ["RPRB", [1, 0]]],
        [("4683", "W"), "7558=0b1w", "1614 1 0"],
        "# So far\n4683=0b1w\n7558=0b1w\n1614=1b0w\n",
    ],
)
def test_rows_may_be_values_pairs_or_text(rows):
    advice = hint(Rules(), rows)
    assert (advice.codes_left, advice.expected, advice.exact) == (32, 81 / 32, True)


def test_a_strategy_is_chosen_by_name():
    assert hint(Rules.named("classic"), strategy="Knuth").guess == "1122"


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: hint(48, []), "Expected rules"),
        (lambda: Game("1732"), "no board called '1732'"),
        (lambda: Game(strict="no"), "True or False"),
        (lambda: Rules.named(5), "board's name"),
        (lambda: hint(Rules(), None), "list of rows"),
        (lambda: hint(Rules(), ["1234=0", (1123, (1, 2))]), "Row 2: Expected"),
        (lambda: hint(Rules(), [("1123", (1.0, 2))]), "Row 1: Expected"),
        (lambda: hint(Rules(), [("1123", (-1, 2))]), "cannot occur"),
        (lambda: hint(Rules(), [("1129", (1, 2))]), "not on this board"),
        (lambda: hint(Rules(), iter(lambda: "1234=0", None)), "more than 30 rows"),
        (lambda: hint(Rules(), strategy="lucky"), "Choose perfect, knuth"),
        (lambda: review("1732"), "Expected a Game"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(BadInputError, match=cause):
        call()


def test_a_name_does_for_rules():
    assert Game("classic").rules == Rules(4, 6, 10)
    assert score("1234", "1122", "classic") == (1, 1)
    assert hint("2x3", ["12=0"]).guess == "33"


@pytest.mark.parametrize("wrong", [b"1234", ["1234", 5], {"pegs": 4}, object(), Rules, np.ones(2)])
@pytest.mark.parametrize(
    ("function", "arguments"),
    [
        (Rules, {"pegs": 4, "colours": 8, "attempts": 12, "repeats": True}),
        (Rules.named, {"name": "classic"}),
        (score, {"secret": "1234", "guess": "1122", "rules": None}),
        (Game, {"rules": Rules(), "secret": "1234", "strict": False}),
        (Game().play, {"guess": "1234"}),
        (hint, {"rules": Rules(), "rows": (), "strategy": "knuth", "strict": False}),
        (review, {"game": Game()}),
    ],
)
def test_any_argument_of_the_wrong_type_is_bad_input(function, arguments, wrong):
    for name in arguments:
        with pytest.raises(BadInputError):
            function(**arguments | {name: wrong})


def test_a_win_needs_no_hint_unless_another_row_denies_it():
    with pytest.raises(NoAnswerError, match="row 1 found the secret"):
        hint(Rules(), ["1732=4b", "1111=1b"])
    with pytest.raises(ConflictError) as conflict:
        hint(Rules(), ["1732=4b", "5555=0", "1111=2b"])
    assert conflict.value.rows == (1, 3)


def test_a_review_adds_up_to_the_guesses_used():
    game = Game(Rules(), secret="1732")
    for guess in ("4683", "7558", "1614", "3217", "1372", "1732"):
        game = game.play(guess)
    verdict = review(game)
    assert verdict.par == 20471 / 4096
    assert [row.loss for row in verdict.rows] == pytest.approx([0, 0, 32 / 238, 2 / 32, 0, 0])
    assert verdict.par + verdict.loss - verdict.luck == pytest.approx(6)


def test_threads_that_solve_at_once_keep_their_own_pegs(monkeypatch):
    both_there, plain = Barrier(2, timeout=60), solution.plain

    def in_step(*arguments):
        both_there.wait()
        return plain(*arguments)

    def sentences(pegs):
        rows = [f"{pegs[0] * 2}{pegs[1] * 2}=0", f"{pegs[2] * 4}=2b"]
        return [step.text for step in solve("classic", rows, peg_set=pegs).steps]

    alone = [sentences("ABCDEF"), sentences("UVWXYZ")]
    assert alone[0][0] == "Row 1 got no marks. So A and B are not in the code."
    assert alone[1][0] == "Row 1 got no marks. So U and V are not in the code."
    # Neither may finish a sentence until the other is in the middle of its own.
    monkeypatch.setattr(solution, "plain", in_step)
    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(sentences, ["ABCDEF", "UVWXYZ"])) == alone
