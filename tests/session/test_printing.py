"""Puzzles to hand out."""

import pytest

from codebreaker.core.marks import Marks, mark, possible_marks
from codebreaker.core.rules import Rules
from codebreaker.session.screen import Ask, Card, Pictures
from codebreaker.words.puzzles import lock_clue
from codebreaker.words.wording import ENGLISH
from tests.examples import every_code
from tests.session.player import BROWSER, parts_of


def pictures_by_card(page):
    cards = [block for block in page.blocks if isinstance(block, Card)]
    return [next(p for p in parts_of(card) if isinstance(p, Pictures)).pictures for card in cards]


@pytest.fixture
def player(open_player):
    return open_player(BROWSER).press("games", "door-play", "way-print")


def test_the_words_of_a_locks_clues_leave_only_the_printed_solution(player):
    puzzles, solutions = player.change("count", "2").screen.dialog.pages
    marks_in = {lock_clue(ENGLISH, marks): marks for marks in possible_marks(3)}
    codes = every_code(Rules(3, 10, repeats=False))
    answers = [line.cells[1].pegs for line in player.find("answer-key", solutions).lines]
    assert len(answers) == 2
    for (*clues, _blank), answer in zip(pictures_by_card(puzzles), answers, strict=True):
        rows = [(clue.pegs, marks_in[clue.caption.partition(": ")[2]]) for clue in clues]
        assert [code for code in codes if all(mark(code, g) == m for g, m in rows)] == [answer]
    assert lock_clue(ENGLISH, Marks(0, 1)) == "1 of these is right, but in the wrong place"
    assert player.press("print").last_effect(Ask) == Ask("print")


def test_they_are_in_the_set_that_is_chosen_and_the_game_is_not(player):
    before = player.record
    options = player.change("puzzle-kind", "pegs").find("puzzle-pegs").options
    letters = next(option.value for option in options if option.label == "A B C D E F")
    puzzles, solutions = player.change("puzzle-pegs", letters).screen.dialog.pages
    assert {peg for *clues, _ in pictures_by_card(puzzles) for c in clues for peg in c.pegs} <= set(
        "123456"
    )
    assert "red" not in player.words(solutions).split()
    assert player.screen.look.pegs[0].label == "A"

    player.change("puzzle-kind", "lock").change("level", "hard")
    assert (player.find("note").role, player.find("print").enabled) == ("problem", False)
    assert (player.press("close").screen.look.pegs[0].label, player.record) == ("1", before)


def test_an_answer_to_an_earlier_choice_is_not_printed(open_player):
    player = open_player(BROWSER, answers_late=True).press("games", "door-play", "way-print")
    assert not player.find("print").enabled
    puzzles, _ = player.change("puzzle-kind", "pegs").answer().screen.dialog.pages
    assert [len(clues[0].pegs) for clues in pictures_by_card(puzzles)] == [4] * 4


def test_a_set_of_words_can_be_made_here_and_is_printed_as_words(player):
    player.press("own-pegs").change("peg-names", "ant, bee, cat, dog, eel, fox").press("use-set")
    pages = player.change("puzzle-kind", "pegs").screen.dialog.pages
    parts = list(parts_of(pages))
    assert not any(getattr(part, "pegs", "") or getattr(part, "peg", "") for part in parts)
    answer = player.find("answer-key", pages).lines[0].cells[1].text.split(", ")
    assert len(answer) == 4
    assert set(answer) <= {"ant", "bee", "cat", "dog", "eel", "fox"}


def test_the_answers_can_be_printed_without_the_working(player):
    key, *worked = player.screen.dialog.pages[1].blocks
    assert (len(key.lines), len(worked)) == (4, 4)
    assert player.change("worked", "").screen.dialog.pages[1].blocks == (key,)
