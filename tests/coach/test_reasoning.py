import pickle
import subprocess
import sys
from functools import cache
from itertools import count, islice
from random import Random

import pytest

from codebreaker.coach.questions import CheckNotes, Explain, MakePuzzle, NextSteps
from codebreaker.coach.reasoning import chain, search
from codebreaker.coach.reasoning.steps import A_REPEAT, Atom, Claim, Technique
from codebreaker.core.colours import EMPTY
from codebreaker.core.marks import UNKNOWN, Marks, Row, mark, would_earn
from codebreaker.core.notes import NO_NOTES, Notes
from codebreaker.core.position import Position
from codebreaker.core.rules import ORIGINAL, Rules
from codebreaker.core.setup import Level, Mode, Setup
from codebreaker.core.sheet import lock_rules
from codebreaker.words.pegs import plain
from codebreaker.words.reasoning import step_text, where_to_look
from codebreaker.words.wording import ENGLISH
from tests.coach.plain import fitting, position
from tests.examples import every_code

BOARDS = [
    Rules(2, 5),
    Rules(3, 4),
    Rules(3, 10),
    Rules(4, 4),
    Rules(4, 6),
    Rules(5, 4),
    Rules(6, 3),
    Rules(3, 8, repeats=False),
    Rules(4, 7, repeats=False),
    Rules(5, 5, repeats=False),
]
HARD = position("5635=1b1w 3368=0b3w 5738=1b1w 3173=1b1w")


def dealt(rules, seed):
    """Positions without end. Some guesses are the last one with a peg changed, as people play."""
    random = Random(seed)
    while True:
        secret, guess = (rules.code_at(random.randrange(rules.code_count)) for _ in range(2))
        rows = []
        for _ in range(random.randint(1, 6)):
            hole = random.randrange(rules.pegs)
            guess = guess[:hole] + random.choice(rules.palette) + guess[hole + 1 :]
            if random.random() < 0.7 or not (rules.repeats or len(set(guess)) == rules.pegs):
                guess = rules.code_at(random.randrange(rules.code_count))
            rows.append(Row(guess, mark(secret, guess)))
        yield secret, Position(rules, rows=tuple(rows))


def puzzle(level, seed, rules=ORIGINAL):
    made = MakePuzzle(Setup(rules, seed, Mode.PUZZLE, level=level)).answer()
    return made.solution, Position(rules, rows=made.rows)


def holds(atom, code):
    if atom.hole:
        return code[atom.hole - 1] == atom.colour
    return code.count(atom.colour) >= atom.count


def obeys(code, fact):
    return fact.least <= sum(holds(atom, code) for atom in fact.of) <= fact.most


codes_of = cache(every_code)


@cache
def obeying(rules, fact):
    return frozenset(code for code in codes_of(rules) if obeys(code, fact))


def check_chain(start, steps):
    """By brute force: each step follows from the rows and the steps that it cites, alone."""
    every = frozenset(codes_of(start.rules))
    by_row = [{x for x in every if would_earn(x, row) == row.marks} for row in start.rows]
    numbers = count(1)

    def check(step, earlier):
        assert step.number == next(numbers)
        assert len(step.rows) <= 3
        left = every.intersection(
            *(by_row[row - 1] for row in step.rows),
            *(obeying(start.rules, fact) for used in step.uses for fact in earlier[used]),
        )
        assert step.impossible != bool(step.facts)
        assert all(left <= obeying(start.rules, fact) for fact in step.facts)
        assert not (step.impossible and left)
        assert plain(ENGLISH, step_text(ENGLISH, step)).endswith(".")
        assert all(row in step.marks and 1 <= hole <= start.rules.pegs for row, hole in step.pegs)

    facts = {}
    for step in steps:
        check(step, facts)
        assert not step.impossible
        assert where_to_look(ENGLISH, step)
        inside = {**facts, step.number: [step.suppose]}
        for inner in step.steps:
            check(inner, inside)
            assert not inner.steps
            assert inner.impossible == (inner is step.steps[-1])
            inside[inner.number] = inner.facts
        facts[step.number] = step.facts


def placed(steps):
    confirmed = sorted(cell for step in steps for cell in step.notes.confirmed)
    return "".join(colour for _hole, colour in confirmed)


@pytest.mark.parametrize("rules", BOARDS, ids=lambda rules: rules.title)
def test_every_step_follows_from_what_it_cites(rules):
    for secret, start in islice(dealt(rules, 1), 40):
        steps = Explain(start).answer()
        check_chain(start, steps)
        if len(fitting(rules, start.rows)) == 1:
            assert placed(steps) == secret


@pytest.mark.parametrize("rules", [Rules(3, 6), Rules(4, 4), Rules(3, 7, repeats=False)])
def test_rows_may_have_empty_holes_or_give_only_their_blacks(rules):
    random = Random(4)
    for secret, start in islice(dealt(rules, 4), 50):
        rows = []
        for guess, _marks in start.rows:
            pegs = "".join(EMPTY if random.random() < 0.15 else peg for peg in guess)
            black, white = mark(secret, pegs)
            rows.append(Row(pegs, Marks(black, random.choice((white, UNKNOWN)))))
        unusual = Position(rules, rows=tuple(rows))
        check_chain(unusual, Explain(unusual).answer())


def test_clues_that_count_only_the_pegs_in_place_are_explained_to_the_end():
    clues = {"1234": 0, "4567": 1, "8901": 1, "4009": 2, "0072": 2, "5571": 2}
    rows = tuple(Row(guess, Marks(black, UNKNOWN)) for guess, black in clues.items())
    steps = Explain(Position(Rules(4, 10), rows=rows)).answer()
    assert placed(steps) == "4071"
    assert Technique.TRY_ALL not in {step.technique for step in steps}


@pytest.mark.parametrize("level", Level)
def test_a_puzzle_is_explained_to_its_end_and_every_step_leads_there(level):
    for seed in range(6):
        solution, start = puzzle(level, seed)
        steps = Explain(start).answer()
        check_chain(start, steps)
        assert placed(steps) == solution
        used = {number for step in steps for number in step.uses}
        assert all(step.number in used or step.notes.confirmed for step in steps)
        assert Technique.TRY_ALL not in {step.technique for step in steps}


def test_a_puzzle_is_finished_even_when_the_search_runs_out(monkeypatch):
    monkeypatch.setattr(search, "_BUDGET", 0)
    monkeypatch.setattr(chain, "deduced", search.Deduction)
    steps = Explain(HARD).answer()
    check_chain(HARD, steps)
    assert placed(steps) == "8136"
    assert {Technique.TRY_ALL, Technique.RECALL} <= {step.technique for step in steps}


@pytest.mark.parametrize("rules", [Rules(7, 9), Rules(10, 10), Rules(8, 10, repeats=False)])
def test_on_a_board_too_large_to_list_the_steps_are_true_of_the_secret(rules, monkeypatch):
    monkeypatch.setattr(search, "_BUDGET", 50_000)
    monkeypatch.setattr(chain, "deduced", search.Deduction)
    facts = [
        (secret, fact)
        for secret, start in islice(dealt(rules, 2), 4)
        for step in Explain(start).answer()
        for fact in step.facts
    ]
    assert facts
    assert all(obeys(secret, fact) for secret, fact in facts)


def test_no_rows_and_rows_that_conflict_give_no_steps():
    assert Explain(Position()).answer() == ()
    assert Explain(position("1234=0 1123=2b")).answer() == ()
    assert Explain(position("1234=0b1w 1234=0b2w")).answer() == ()


def test_a_comparison_lights_only_the_pegs_that_differ():
    steps = Explain(position("1234=1b1w 1235=1b2w")).answer()
    step = next(step for step in steps if step.technique is Technique.COMPARE_ROWS)
    assert (step.pegs, step.marks) == (((1, 4), (2, 4)), (1, 2))
    assert (step.colours_in, step.colours_out) == ("5", "4")
    assert step.notes == Notes(frozenset((hole, "4") for hole in range(1, 5)))
    assert pickle.loads(pickle.dumps(steps)) == steps


def hints(start, notes=NO_NOTES):
    told = frozenset()
    while steps := NextSteps(start, told, notes).answer():
        claims = {claim for step in steps for claim in step.settles}
        assert claims
        assert not claims & told
        told |= claims
        yield steps


@pytest.mark.parametrize("level", Level)
def test_a_puzzles_hints_go_on_while_they_are_easy_to_follow(level):
    for seed in range(6):
        solution, start = puzzle(level, seed)
        steps = NextSteps(start, is_puzzle=True).answer()
        lengths = [len(step.steps) for step in steps if step.suppose]
        assert len(lengths) <= 2
        assert max(lengths, default=0) <= 4
        assert level is not Level.EASY or placed(steps) == solution


def test_a_hint_is_a_short_step_that_helps_to_choose_a_row():
    assert NextSteps(position("1234=0b2w")).answer() == ()
    for _secret, start in islice(dealt(ORIGINAL, 5), 40):
        for steps in hints(start):
            assert len(steps) <= 2
            assert not any(step.suppose for step in steps)
            assert any(holds or atom.count == 1 for atom, holds in steps[-1].settles)


def test_a_hint_leaves_out_what_the_player_has_noted():
    start = position("1234=0 5566=0b1w")
    out = frozenset((hole, colour) for hole in range(1, 5) for colour in "123")
    assert next(hints(start))[0].colours_out == "1234"
    assert next(hints(start, Notes(out)))[0].colours_out == "4"


def test_hints_do_not_build_on_wrong_notes():
    start = position("1234=0 1155=1b")
    wrong = Notes(frozenset({(3, "5")}), frozenset({(1, "2"), (2, "7")}))
    assert list(hints(start, wrong)) == list(hints(start))


def test_a_colour_must_repeat():
    (step,) = Explain(position("1234=1b1w 5678=1b")).answer()
    assert (step.settles, step.rows) == ((A_REPEAT,), (1, 2))
    assert Explain(position("1234=1b1w 5678=1b1w")).answer() == ()


def test_nothing_is_said_that_no_player_would_note():
    assert Explain(position("1234=1b1w")).answer() == ()


def test_notes_are_checked_against_the_codes_that_fit():
    rules, random, kinds = Rules(3, 5), Random(3), set()
    for _secret, start in islice(dealt(rules, 3), 150):
        codes = fitting(rules, start.rows)
        hole, colour = cell = random.randint(1, 3), random.choice(rules.palette)
        confirms = random.random() < 0.5
        notes = Notes(confirmed=frozenset({cell})) if confirms else Notes(frozenset({cell}))
        breaking = [code for code in codes if (code[hole - 1] == colour) != confirms]
        wrong = CheckNotes(start, notes).answer()
        kinds.add(wrong and wrong.is_refuted)
        assert bool(wrong) == bool(breaking)
        if wrong and breaking == codes:
            assert (wrong.notes, wrong.is_refuted, wrong.example) == (notes, True, None)
            assert wrong.steps or wrong.near_miss
            check_chain(start, wrong.steps)
        elif wrong:
            assert (wrong.notes, wrong.is_refuted) == (notes, False)
            assert wrong.example in breaking
    assert kinds == {None, True, False}


def test_a_refuted_note_comes_before_one_that_is_only_a_guess():
    notes = Notes(frozenset({(1, "5")}), frozenset({(3, "2")}))
    wrong = CheckNotes(position("1234=0"), notes).answer()
    assert (wrong.notes.confirmed, wrong.is_refuted) == ({(3, "2")}, True)
    assert Claim(Atom("2", count=1), False) in wrong.steps[-1].settles


def test_a_hint_needs_no_numpy():
    program = (
        "import sys, codebreaker; from codebreaker.coach.questions import *;"
        "game = codebreaker.Game(secret='5678').play('1234');"
        "assert NextSteps(game).answer() and BuildRow(game, '1.5.').answer();"
        "assert CheckNotes(game, Notes(confirmed=frozenset({(1, '1')}))).answer();"
        "assert 'numpy' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", program], check=True)


@pytest.mark.parametrize("level", Level)
def test_a_lock_puzzle_repeats_no_digit_and_is_explained_to_its_end(level):
    solution, start = puzzle(level, 0, lock_rules())
    assert all(len(set(code)) == 3 for code in (solution, *(row.guess for row in start.rows)))
    assert placed(Explain(start).answer()) == solution
