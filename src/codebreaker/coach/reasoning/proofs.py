"""Findings in the order in which they were made, and which of them each one rests on."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from codebreaker.coach.reasoning.board import Board, Claims
from codebreaker.coach.reasoning.findings import Finding
from codebreaker.coach.reasoning.steps import Technique

_DIFFICULTY = {technique: place for place, technique in enumerate(Technique)}


@dataclass(eq=False)
class Link:
    """A finding that comes after the first `place` links of its `line`."""

    finding: Finding
    board: Board
    line: list["Link"]
    place: int
    # Whether it holds only under a supposition, or is the supposed claim itself.
    is_supposed: bool = False
    # For a supposition: the supposed claim, and the links from it to an impossibility.
    inner: list["Link"] = field(default_factory=list)

    @cached_property
    def sources(self) -> dict["Link", Claims]:
        """The earlier links that it needs, with the claims that it takes from each."""
        sources: dict[Link, Claims] = {}
        if self.inner:
            pairs = (pair for link in self.inner for pair in link.sources.items())
            taken = [(link, claims) for link, claims in pairs if not link.is_supposed]
        else:
            taken = list(find_sources(self.board, self.line[: self.place], self.finding.given))
        for link, claims in taken:
            sources[link] = sources.get(link, Claims()) | claims
        return sources

    @property
    def rows(self) -> tuple[int, ...]:
        links = (self, *self.inner)
        return tuple(sorted({count.row for link in links for count in link.finding.counts}))

    @cached_property
    def proof(self) -> frozenset["Link"]:
        """Itself, and all that it rests on."""
        return frozenset([self]).union(*(link.proof for link in self.sources))

    @cached_property
    def weight(self) -> int:
        """Its cost to the reader. Within a supposition, what was known before costs little."""
        own = 10 * (1 + len(self.inner)) + _DIFFICULTY[self.finding.technique]
        return 100 * own if self.is_supposed else own


def find_sources(board: Board, line: list[Link], given: Claims) -> Iterator[tuple[Link, Claims]]:
    """For each claim, the link that gives it with the least further reading."""
    read: set[Link] = set()
    for claim in (given - board.start).singly():
        wanted = true, false = board.sources(claim)
        offers = [
            link
            for link in line
            if link.finding.claims.true & true or link.finding.claims.false & false
        ]
        if len(offers) > 1:
            offers = [
                min(reversed(offers), key=lambda link: sum(x.weight for x in link.proof - read))
            ]
        elif not offers:
            # That there is a second red was never said, but two reds were placed.
            wanted = Claims(board.colour_of[claim.true].places, 0)
            offers = [link for link in line if link.finding.claims & wanted]
        for link in offers:
            read |= link.proof
            yield link, link.finding.claims & wanted


def needed(board: Board, line: list[Link], goals: Claims, known: Claims) -> dict[Link, Claims]:
    """The links that lead from `known` to `goals`, in order, each with what is needed of it."""
    wanted: dict[Link, Claims] = {}
    for link, claims in find_sources(board, line, goals - known):
        wanted[link] = wanted.get(link, Claims()) | claims
    for link in reversed(line):
        if link in wanted:
            for source, claims in link.sources.items():
                if claims := claims - known:
                    wanted[source] = wanted.get(source, Claims()) | claims
    return {link: wanted[link] for link in line if link in wanted}
