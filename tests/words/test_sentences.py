"""The coach's cards, read back as a player would: each is short, and what it says is true."""

import re
from itertools import islice

import pytest

from codebreaker.coach.questions import BuildRow, Explain, NextSteps
from codebreaker.coach.reasoning.steps import Technique
from codebreaker.core.peg_sets import PegSet
from codebreaker.core.rules import ORIGINAL, Rules
from codebreaker.core.sheet import LOCK_DIGITS
from codebreaker.words.building import build_step_text
from codebreaker.words.pegs import plain
from codebreaker.words.reasoning import step_lines, step_text
from codebreaker.words.techniques import technique_name
from codebreaker.words.wording import ENGLISH, LANGUAGES, Wording
from tests.coach.plain import fitting, position
from tests.coach.test_reasoning import dealt

LETTERS = Wording(pegs=PegSet(tuple("BCDEFGHJKL")))
COLOUR = r"\b[B-L]\b"
COLOURS = rf"((?:{COLOUR}(?:, | and | or )?)+)"
HOLES = r"(\d(?:(?:, | and )\d)*)"
# Each claim about the secret, and whether a code bears it out.
CLAIMS = {
    rf"{COLOURS} (?:is|are) in the code": lambda code, some: all(x in code for x in some),
    rf"{COLOURS} (?:is|are) not in the code": lambda code, some: all(x not in code for x in some),
    rf"hole (\d) is ({COLOUR})": lambda code, holes, some: code[holes[0]] == some[0],
    rf"holes? {HOLES} (?:is|are) not {COLOURS}": lambda code, holes, some: all(
        code[hole] not in some for hole in holes
    ),
    rf"no second {COLOURS}": lambda code, some: all(code.count(x) < 2 for x in some),
    rf"exactly (\d) pegs? (?:is|are) ({COLOUR})": lambda code, n, some: (
        code.count(some[0]) == n[0] + 1
    ),
    rf"({COLOUR}) would add a white, unless it is in holes? {HOLES}": lambda code, some, holes: all(
        code[hole] == some[0] for hole in holes
    ),
    rf"({COLOUR})(?: is in the code, and it)? can go only in holes? {HOLES}": (
        lambda code, some, holes: all(n in holes for n, x in enumerate(code) if x == some[0])
    ),
    r"a colour must repeat": lambda code: len(set(code)) < len(code),
}


def read(part):
    """Holes from 0, or else colours."""
    holes = [int(digit) - 1 for digit in re.findall(r"\d", part)]
    return holes or ["1234567890"["BCDEFGHJKL".index(x)] for x in re.findall(COLOUR, part)]


def cards(say, start):
    for step in (*Explain(start).answer(), *NextSteps(start).answer()):
        yield from (plain(say, card) for card, _step in step_lines(say, step))
    for step in (
        BuildRow(start, start.rows[0].guess[:2].ljust(start.rules.pegs, ".")).answer().steps
    ):
        yield plain(say, build_step_text(say, step))


@pytest.mark.parametrize("rules", [Rules(4, 6), Rules(3, 7, repeats=False), Rules(5, 4)], ids=str)
def test_what_a_sentence_claims_is_true(rules):
    checked = set()
    for _secret, start in islice(dealt(rules, 7), 40):
        codes = fitting(rules, start.rows)
        steps = (*Explain(start).answer(), *NextSteps(start).answer())
        said = " ".join(plain(LETTERS, step_text(LETTERS, x)) for x in steps if not x.suppose)
        for pattern, holds in CLAIMS.items():
            for found in re.finditer(pattern, said):
                checked.add(pattern)
                assert all(holds(code, *map(read, found.groups())) for code in codes), found
        for card in cards(LETTERS, start):
            for row, count, kind in re.findall(r"ow (\d) got (?:only )?(no|\d) (\w{4})", card):
                black, white = start.rows[int(row) - 1].marks
                true = {"blac": black, "whit": white, "mark": black + white}.get(kind)
                assert true in (None, int(count.replace("no", "0"))), card
    assert len(checked) >= 4


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("rules", "count"), [(ORIGINAL, 25), (Rules(6, 6), 4)], ids=str)
def test_no_card_is_long_or_names_many_rows(language, rules, count):
    for _secret, start in islice(dealt(rules, 8), count):
        for card in cards(Wording(language), start):
            assert len(re.findall(r"\S*\w\S*", card)) <= 30, card
            named = re.findall(r"[Rr]ows? (\d(?:(?:, | and )\d)*)", card)
            assert len(set(re.findall(r"\d", "".join(named)))) <= 3, card


BOARD_WORDS = {
    "en": "rows?|holes?|colours?|pegs?|marks?|blacks?|whites?",
    "de": "reihen?|loch|löcher|farben?|stifte?|marken?|schwarzen?|weißen?",
    "fr": "lignes?|trous?|couleurs?|pions?|marques?|noires?|blanches?",
    "es": "filas?|huecos?|color(es)?|fichas?|marcas?|negras?|blancas?",
}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_lock_has_clues_digits_and_places(language):
    say = Wording(language, LOCK_DIGITS, is_lock=True)
    said = [technique_name(say, technique) for technique in Technique]
    for _secret, start in islice(dealt(Rules(3, 10), 9), 30):
        said += cards(say, start)
    assert [x for x in said if re.search(rf"\b({BOARD_WORDS[language]})\b", x.lower())] == []


def test_a_colour_that_is_there_twice_is_not_said_to_add_a_white_elsewhere():
    said = list(cards(ENGLISH, position("2554=3b0w 1224=2b1w")))
    assert any("Yellow would add a white, unless it is in hole 1." in card for card in said)
    assert not any("outside" in card for card in said)
