"""The names of sets of pegs."""

from codebreaker.core.peg_sets import USUAL_PEGS, PegSet
from codebreaker.words.language import _
from codebreaker.words.pegs import peg_name


def set_name(pegs: PegSet) -> str:
    """Its pegs, since those are what a player can compare with the board in front of them."""
    if pegs == USUAL_PEGS:
        return _("The usual colours")
    return (" " if pegs.has_characters else ", ").join(
        name if pegs.has_characters else peg_name(name) for name in pegs.names
    )
