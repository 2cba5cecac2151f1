"""The solver's answers worked out in plain Python, with no bounds and no symmetry."""

from collections import defaultdict
from functools import cache
from itertools import count
from math import inf, prod

from codebreaker.core.marks import Row, mark
from codebreaker.core.position import Position
from codebreaker.core.setup import Strategy
from tests import examples

# The least is best. A product of n**n ranks guesses exactly as entropy does.
MEASURES = {
    Strategy.KNUTH: max,
    Strategy.MOST_PARTS: lambda sizes: -len(sizes),
    Strategy.EXPECTED_SIZE: lambda sizes: sum(size * size for size in sizes),
    Strategy.ENTROPY: lambda sizes: prod(size**size for size in sizes),
}


@cache
def every_code(rules):
    """As a tuple, which can be a key."""
    return tuple(examples.every_code(rules))


def split(codes, guess, mark=mark):
    parts = defaultdict(tuple)
    for code in codes:
        parts[mark(code, guess)] += (code,)
    return parts


class BruteForce:
    """Tries every guess in every position. A total is `inf` if the cap cannot be kept."""

    def __init__(self, rules, strict=False):
        self.rules, self.strict = rules, strict
        self.mark = cache(mark)
        self.total = cache(self._total)
        self.can_win = cache(self._can_win)

    def guesses(self, codes):
        return codes if self.strict else every_code(self.rules)

    def total_with(self, codes, guess, cap=inf):
        parts = split(codes, guess, self.mark).values()
        return len(codes) + sum(self.total(part, cap - 1) for part in parts if part != (guess,))

    def best(self, codes, cap=inf):
        """The total and its guess. On a tie: a candidate, then the lowest code."""
        total, *_, guess = min(
            (self.total_with(codes, guess, cap), guess not in codes, place, guess)
            for place, guess in enumerate(self.guesses(codes))
            if guess in codes or len(split(codes, guess, self.mark)) > 1
        )
        return total, guess

    def depth(self, codes):
        """The fewest guesses that are sure to win."""
        return next(guesses for guesses in count(1) if self.can_win(codes, guesses))

    def depth_with(self, codes, guess):
        return 1 + max(map(self.depth, self._losing_parts(codes, guess)), default=0)

    def _can_win(self, codes, guesses):
        if guesses == 1:
            return len(codes) == 1
        return any(
            all(self.can_win(part, guesses - 1) for part in self._losing_parts(codes, guess))
            for guess in self.guesses(codes)
        )

    def _losing_parts(self, codes, guess):
        return [part for part in split(codes, guess, self.mark).values() if part != (guess,)]

    def _total(self, codes, cap):
        if cap < 1:
            return inf
        return 1 if len(codes) == 1 else self.best(codes, cap)[0]


# One for each board and rule, so that tests share what it has worked out.
brute_force = cache(BruteForce)


def fitting(rules, rows):
    return tuple(code for code in every_code(rules) if all(mark(code, g) == m for g, m in rows))


def one_move(strategy, codes, guesses):
    """`guesses` are in order, so the first of equals is the lowest."""

    def rank(guess):
        sizes = [len(part) for part in split(codes, guess).values()]
        return MEASURES[strategy](sizes), guess not in codes

    return min(guesses, key=rank)


def random_position(rules, random, most_candidates, strict=False):
    """Random guesses, however poor, until few enough codes fit. Returns those too."""
    codes = every_code(rules)
    secret, rows = random.choice(codes), ()
    while len(codes) > most_candidates:
        guess = random.choice([code for code in every_code(rules) if code != secret])
        rows += (Row(guess, mark(secret, guess)),)
        codes = split(codes, guess)[rows[-1].marks]
    return Position(rules, rows=rows, strict=strict), codes


def replay(tree, rules):
    """How many guesses the tree takes for each secret. Checks that it has no spare branch."""
    lengths, visited = [], set()
    for secret in every_code(rules):
        node, length = tree, 1
        while node["guess"] != secret:
            visited.add(id(node))
            node, length = node["replies"][str(mark(secret, node["guess"]))], length + 1
        visited.add(id(node))
        lengths.append(length)
    assert visited == {id(node) for node in nodes(tree)}
    for node in nodes(tree):
        rules.check(node["guess"])
    return lengths


def nodes(tree):
    yield tree
    for reply in tree["replies"].values():
        yield from nodes(reply)
