"""The best few guesses and the worth of any, against the plain oracle."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations, permutations
from random import Random

import pytest

from codebreaker import BadInputError, Game, best_guesses, try_guess
from codebreaker.coach.questions import BestGuess, BestGuesses, CountCodes, TryGuess
from codebreaker.core.marks import UNKNOWN, Marks, Row, would_earn
from codebreaker.core.position import Position
from codebreaker.core.rules import NAMED_RULES, ORIGINAL, Rules
from tests.engine.oracle import brute_force, every_code, random_position, split

CLASSIC = NAMED_RULES["classic"]


@cache
def symmetries(position, codes):
    """Each order of holes, with each renaming, that keeps the candidates the same."""
    palette, holes = position.rules.palette, range(position.rules.pegs)
    found = []
    for names in permutations(palette):
        renaming = str.maketrans(palette, "".join(names))
        for order in permutations(holes):
            if all(image(code, order, renaming) in codes for code in codes):
                found.append((order, renaming))
    return found


def image(code, order, renaming):
    return "".join(code[hole] for hole in order).translate(renaming)


@pytest.mark.parametrize(
    ("rules", "most", "strict"),
    [
        (Rules(3, 4), 14, False),
        (Rules(3, 5, repeats=False), 12, False),
        (CLASSIC, 7, False),
        (CLASSIC, 25, True),
        (ORIGINAL, 5, False),
    ],
)
def test_the_best_few_are_the_oracles(rules, most, strict):
    random, oracle = Random(1), brute_force(rules, strict)
    for _ in range(3):
        position, codes = random_position(rules, random, most, strict)
        top = BestGuesses(position, 8).answer()
        totals = {
            guess: oracle.total_with(codes, guess)
            for guess in oracle.guesses(codes)
            if guess in codes or len(split(codes, guess)) > 1
        }
        listed = [totals[each.guess] for each in top]
        assert [each.expected for each in top] == [total / len(codes) for total in listed]
        assert listed == sorted(listed)
        assert {total for total in totals.values() if total <= listed[-1]} == set(listed)
        assert all(each.exact and each.fits == (each.guess in codes) for each in top)
        assert top[0].guess == oracle.best(codes)[1]

        guess = random.choice(sorted(totals))
        tried = TryGuess(position, guess).answer()
        assert (tried.expected, tried.exact) == (totals[guess] / len(codes), True)
        assert dict(tried.replies) == {m: len(part) for m, part in split(codes, guess).items()}


@pytest.mark.parametrize("rows", [["112"], ["123"], ["123", "114"], ["111", "222"], ["133", "332"]])
def test_every_good_guess_is_listed_once_with_its_mirror_images(rows):
    rules, game = Rules(3, 4), Game(Rules(3, 4), "142")
    for guess in rows:
        game = game.play(guess)
    position = Position(rules, rows=game.rows)
    codes = tuple(
        x for x in every_code(rules) if all(would_earn(x, r) == r.marks for r in game.rows)
    )
    top = BestGuesses(position, 6).answer()
    same = symmetries(position, codes)
    stood_for = {image(each.guess, *symmetry) for each in top for symmetry in same}
    last = round(top[-1].expected * len(codes))
    better = {x for x in every_code(rules) if brute_force(rules).total_with(codes, x) < last}
    assert better <= stood_for
    of_rows = [
        each for each in same if {(image(g, *each), m) for g, m in game.rows} == set(game.rows)
    ]
    for one, other in combinations(top, 2):
        assert other.guess not in {image(one.guess, *each) for each in of_rows}


def test_with_no_rows_they_are_the_openings():
    top = [(each.guess, each.expected * 4096) for each in best_guesses("original", count=20)]
    assert top == [
        ("1234", 20471),
        ("1123", 20491),
        ("1122", 20932),
        ("1112", 21172),
        ("1111", 22814),
    ]


@pytest.mark.parametrize("row", ["4683=0b3w", "6252=1b2w", "3131=2b0w"])
def test_after_any_opening_the_first_is_the_hint_and_each_is_as_when_tried(row):
    top = best_guesses("original", [row], count=3)
    position = Position(rows=(Row(row[:4], Marks(int(row[5]), int(row[7]))),))
    assert top[0].guess == BestGuess(position).answer().guess
    assert [try_guess("original", [row], x.guess).expected for x in top] == [
        x.expected for x in top
    ]


def test_on_the_last_attempt_only_a_code_that_fits_is_listed():
    top = best_guesses(replace(ORIGINAL, attempts=3), ["1234=3b", "1235=3b"])
    assert {(each.fits, each.expected) for each in top} == {(True, top[0].expected)}


@pytest.mark.parametrize(
    "position",
    [
        Position(Rules(7, 10)),
        Position(Rules(6, 10), rows=(Row("112345", Marks(1, 2)),)),
        Position(NAMED_RULES["super"]),
        Position(rows=(Row("12..", Marks(1, 0)),)),
        Position(Rules(4, 10), rows=(Row("1234", Marks(1, UNKNOWN)),)),
        Position(Rules(4, 10, repeats=False), rows=(Row("1122", Marks(1, 0)),)),
    ],
    ids=["huge", "large", "super", "empty holes", "no whites", "a repeat"],
)
def test_elsewhere_the_figures_are_marked_as_estimates_and_the_replies_are_exact(position):
    top = BestGuesses(position, 4).answer()
    assert len({each.guess for each in top}) == 4
    assert [each.expected for each in top] == sorted(each.expected for each in top)
    tried = TryGuess(position, top[1].guess).answer()
    assert tried.expected == top[1].expected
    assert not any(each.exact for each in (*top, tried))
    assert sum(part.size for part in tried.replies) == CountCodes(position).answer()
    if not position.rows:
        assert len({tuple(sorted(Counter(each.guess).values())) for each in top}) == 4


def test_a_guess_that_no_secret_could_be_is_rated_too():
    position = Position(Rules(3, 6, repeats=False), rows=(Row("123", Marks(0, 0)),))
    assert not TryGuess(position, "455").answer().fits
    tried = try_guess("classic", ["1122=0"], "34__")
    assert (tried.guess, tried.exact, tried.replies[0]) == ("34__", False, ((0, 0), 16))
    assert try_guess("classic", ["1111=0"], "1111").expected == (625 + 2463) / 625


@pytest.mark.parametrize("count", [0, 21, "5", True])
def test_the_count_is_checked(count):
    with pytest.raises(BadInputError, match="1 to 20"):
        best_guesses("classic", count=count)
