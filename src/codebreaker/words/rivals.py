"""A game beside that of the friend who sent it."""

from codebreaker.coach.review import Review
from codebreaker.core.challenge import Challenger
from codebreaker.core.position import Status
from codebreaker.words.language import _, sentences

# Luck that differs by less than this many guesses is called even.
_EVEN_LUCK = 0.1


def rival_name(rival: Challenger) -> str:
    """It always begins its sentence."""
    return rival.name or _("Your friend")


def challenge_caption(rival: Challenger) -> str:
    return _("Challenge from {name}", name=rival.name) if rival.name else _("A friend’s challenge")


def verdict(yours: Review, theirs: Review, rival: Challenger) -> str:
    name = rival_name(rival)
    return sentences(
        _choices(yours, theirs, name),
        _luck(yours, theirs, name),
        _("{name} had hints, or knew the secret.", name=name) if rival.helped else "",
        "" if yours.exact and theirs.exact else _("On this board, some scores are estimates."),
    )


def _choices(yours: Review, theirs: Review, name: str) -> str:
    if yours.score is None or theirs.score is None:
        if yours.status is Status.WON:
            return _("Only you cracked it.")
        if theirs.status is Status.WON:
            return _("{name} cracked it, and you did not.", name=name)
        return _("Neither of you cracked it.")
    if yours.score == theirs.score:
        return _("You chose equally well.")
    if yours.score > theirs.score:
        return _("You chose better.")
    return _("{name} chose better.", name=name)


def _luck(yours: Review, theirs: Review, name: str) -> str:
    lead = (yours.luck or 0) - (theirs.luck or 0)
    if abs(lead) < _EVEN_LUCK:
        return _("Your luck was even.")
    return _("You were luckier.") if lead > 0 else _("{name} was luckier.", name=name)
