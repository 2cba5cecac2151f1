"""The guided game: a fixed secret, four rows to copy, and a question after most of them."""

from typing import NamedTuple

from codebreaker.core.colours import Code
from codebreaker.words.language import _
from codebreaker.words.pegs import peg

SECRET = "5635"


class Reply(NamedTuple):
    label: str
    # What to say if it is chosen. Empty for the right one.
    correction: str = ""


class Stage(NamedTuple):
    """The question is about the last row's marks, and comes before the task."""

    task: str
    row: Code = ""
    question: str = ""
    replies: tuple[Reply, ...] = ()
    # The colours that the right reply rules out.
    ruled_out: str = ""
    # The pegs to light while the question is open, as (row, hole).
    lit: tuple[tuple[int, int], ...] = ()


def stages() -> tuple[Stage, ...]:
    """One for each number of rows played. The last goes on until the game is won."""
    colours = dict(zip("red yellow green blue".split(), map(peg, "1234"), strict=True))
    return (
        Stage(
            _("Four pegs are hidden at the top. Each row that you play gets marks. Copy this row."),
            "1122",
        ),
        Stage(
            _("Right: {red} and {yellow} are out. Now try two new colours.", **colours),
            "3344",
            _("No marks at all. What does that say about {red} and {yellow}?", **colours),
            (
                Reply(
                    _("They belong in other holes"),
                    _("Then they would have got white marks. Try again."),
                ),
                Reply(_("They are not in the code")),
            ),
            ruled_out="12",
            lit=((1, 1), (1, 2), (1, 3), (1, 4)),
        ),
        Stage(
            _(
                "Right. To find out which, move {green} and keep {blue} where it was. "
                "{red} only fills the gaps.",
                **colours,
            ),
            "1134",
            _("One white mark: a right colour, in a wrong hole. What do you know now?"),
            (
                Reply(_("Green or blue is in the code")),
                Reply(
                    _("The first peg is right"),
                    _("A mark never says which peg earned it. Try again."),
                ),
            ),
            lit=((2, 1), (2, 2), (2, 3), (2, 4)),
        ),
        Stage(
            _(
                "Right: hole 3 is {green}, and {blue} is out. Keep it, and try new colours.",
                **colours,
            ),
            "5536",
            _(
                "One black mark: a right colour, in the right hole. Row 2 had {blue} in the same "
                "hole, and got no black. So which peg earned it?",
                **colours,
            ),
            (
                Reply(_("Green, in hole 3")),
                Reply(
                    _("Blue, in hole 4"),
                    _("Then row 2 would have got a black mark too. Try again."),
                ),
            ),
            ruled_out="4",
            lit=((2, 4), (3, 3), (3, 4)),
        ),
        Stage(
            _(
                "Four marks: you have all the colours. Two marks are white, so two pegs must swap "
                "places, and {green} is not one of them. Find the code!",
                **colours,
            )
        ),
    )


def farewell() -> str:
    return _(
        "You cracked it. That is the whole game: play a row, and ask what its marks rule out. "
        "If you are ever stuck, Hint explains the next step."
    )
