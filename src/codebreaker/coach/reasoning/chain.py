"""The steps that are worth showing: all of them, the next few for a hint, or those to one claim."""

from collections.abc import Iterable
from functools import lru_cache

from codebreaker.coach.reasoning.board import Board, Claims, sum_of
from codebreaker.coach.reasoning.numbering import numbered
from codebreaker.coach.reasoning.proofs import Link, needed
from codebreaker.coach.reasoning.search import Search
from codebreaker.coach.reasoning.steps import Atom, Claim, Step, Technique
from codebreaker.core.notes import Notes
from codebreaker.core.position import Position

_STEPS_IN_A_HINT = 3

# One position is asked about again with each hint.
searched = lru_cache(maxsize=2)(Search)


def explain(position: Position) -> tuple[Step, ...]:
    search = searched(position.rules, position.rows)
    return numbered(search, _links(search, _goals(search), Claims()))


def prove(position: Position, claim: Claim) -> tuple[Step, ...]:
    """No steps, if the search does not reach the claim."""
    search = searched(position.rules, position.rows)
    goal = search.board.packed([claim]) & search.known
    return numbered(search, _links(search, goal, Claims()))


def next_steps(position: Position, told: Iterable[Claim], notes: Notes) -> tuple[Step, ...]:
    """Up to the first step that fills in a note. With one code left, as many as a hint holds."""
    search = searched(position.rules, position.rows)
    board = search.board
    known = board.learn(board.start, board.packed(told) | _noted(board, notes))
    hint: dict[Link, Claims] = {}
    for link, claims in _links(search, _goals(search), known).items():
        # A supposition is as much to read as two steps.
        if sum(2 if each.inner else 1 for each in (*hint, link)) > _STEPS_IN_A_HINT:
            break
        hint[link] = claims
        if claims & board.notable and not _is_solved(search):
            break
    return tuple(step for step in numbered(search, hint) if step.technique is not Technique.RECALL)


def _noted(board: Board, notes: Notes) -> Claims:
    confirmed, crossed_out = (
        board.bits(Atom(colour, hole=hole) for hole, colour in cells)
        for cells in (notes.confirmed, notes.crossed_out)
    )
    absent = sum(colour.first for colour in board.colours if not colour.places & ~crossed_out)
    return Claims(confirmed, crossed_out | absent)


def _is_solved(search: Search) -> bool:
    return (search.known.true & search.board.places).bit_count() == search.board.rules.pegs


def _goals(search: Search) -> Claims:
    """A limit on a colour is worth saying if a row tested it, or if there is nothing else."""
    board = search.board
    if _is_solved(search):
        return Claims(search.known.true & board.places, 0)
    strongest = board.strongest(search.known - board.start)
    tested = sum_of(
        link.finding.claims
        for link in search.line
        if link.finding.technique is Technique.REPEATED_COLOUR
    )
    return strongest & (board.notable | tested) or strongest


def _links(search: Search, goals: Claims, known: Claims) -> dict[Link, Claims]:
    """A step says what later ones need of it, and whatever else it has for the notes."""
    board, links = search.board, {}
    for link, wanted in needed(board, search.line, goals, known).items():
        claims = link.finding.claims
        is_exact_count = link.finding.technique is Technique.REPEATED_COLOUR and claims.true
        links[link] = (claims if is_exact_count else claims & board.notable | wanted) - known
    return links
