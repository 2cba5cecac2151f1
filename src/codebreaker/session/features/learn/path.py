"""The stages and their steps. Progress is stored under a step's name, so a name never changes.

The tests work out each answer afresh, and have the review grade every row that a task accepts.
"""

from dataclasses import replace
from typing import NamedTuple

from codebreaker.coach.habits import Habit
from codebreaker.core.message import Message
from codebreaker.core.rules import ORIGINAL, Rules
from codebreaker.core.setup import Opponent
from codebreaker.session.features.learn.choosing import Choose, Pick, Refute
from codebreaker.session.features.learn.giving_marks import Mark
from codebreaker.session.features.learn.making_rows import Crack, Make, Race, TellApart
from codebreaker.session.features.learn.tasks import Task


class Stage(NamedTuple):
    title: Message
    about: Message
    steps: dict[str, tuple[Task, ...]]
    # The habits that it mends, whose lessons in a review lead here.
    mends: tuple[Habit, ...] = ()


SMALL, MIDDLE = Rules(3, 4), Rules(4, 6)

IS_IN = Message("Which colour must be in the secret?")
ARE_OUT = Message("Cross out each colour that is not in the secret.")
REPEATS = Message("Which colour is there more than once?")
IN_HOLE = Message("Which colour belongs in hole {h4}?")
_SAYS_NO = Message("Which row says no?")


def _mark(secret: str, guess: str, tip: Message) -> Mark:
    return Mark(SMALL, tip=tip, secret=secret, guess=guess)


_BLACK = Message(
    "The secret is at the top. A peg gets a black mark if the secret has that colour in the same "
    "hole."
)
_WHITE = Message("A peg gets a white mark if the secret has its colour, but in another hole.")
_BOTH = Message("Count the blacks first, and then the whites.")
_ONE_EACH = Message("Each peg of the secret gives one mark at most. Blacks come first.")
_TWICE = Message(
    "The secret can have a colour twice. Each peg in the row still gets one mark at most."
)

_MARKS = Stage(
    Message("Marks"),
    Message("You hold the secret, and mark the rows"),
    {
        "black": (_mark("123", "144", _BLACK), _mark("123", "124", _BLACK)),
        "white": (_mark("123", "414", _WHITE), _mark("123", "134", _BOTH)),
        "first-secret": (
            Crack(
                SMALL,
                "123=0b0w",
                Message(
                    "Now the secret is hidden. Row 1 got no marks, so none of its colours is in "
                    "it. Colours can repeat."
                ),
            ),
            Crack(
                SMALL,
                "112=0b0w 334=1b2w",
                Message(
                    "Row 2 has the right pegs, but two must swap holes. Marks never say which pegs."
                ),
            ),
        ),
        "twice-in-the-row": (
            _mark("123", "114", _ONE_EACH),
            _mark("123", "411", _ONE_EACH),
            _mark("123", "122", _ONE_EACH),
        ),
        "twice-in-the-secret": (
            _mark("112", "134", _TWICE),
            _mark("122", "211", _BOTH),
            _mark("112", "121", _BOTH),
        ),
    },
)

_PRETEND = Message(
    "Pretend that a code is the secret. If it would give row 1 the same marks, it fits."
)
_EVERY_ROW = Message("A code must fit every row. Check one row at a time.")

_FITTING = Stage(
    Message("Does it fit?"),
    Message("Check a code against each row"),
    {
        "fit-blacks": (Choose(SMALL, "123=2b0w", _PRETEND), Choose(SMALL, "123=1b0w", _PRETEND)),
        "fit-whites": (Choose(SMALL, "123=0b2w", _PRETEND), Choose(SMALL, "123=1b1w", _PRETEND)),
        "fit-two-rows": (
            Choose(SMALL, "123=0b1w 441=1b1w", _EVERY_ROW),
            Choose(SMALL, "123=1b1w 324=0b2w", _EVERY_ROW),
        ),
        "fit-three-rows": (
            Choose(SMALL, "123=1b1w 233=0b1w 144=0b2w", _EVERY_ROW),
            Choose(SMALL, "112=0b1w 234=1b1w 323=1b0w"),
        ),
        "fit-four-pegs": (
            Choose(MIDDLE, "1234=0b2w 6425=0b4w", Message("Four pegs work just like three.")),
            Choose(MIDDLE, "1234=1b0w 6533=2b1w"),
        ),
    },
    (Habit.MISSED_WIN, Habit.WRONG_HOLE),
)

_KEEP_AND_MOVE = Message(
    "For each black, keep a peg in its hole. For each white, move a peg to another hole."
)
_BEST_FIRST = Message("Start with the row that got the most marks. Then check the other.")

_BUILDING = Stage(
    Message("Build a row"),
    Message("Make each row one that could be the secret"),
    {
        "keep-and-move": (
            Make(
                SMALL,
                "123=0b3w",
                Message(
                    "Three whites: move every peg to another hole. Row 1 gets a tick when your "
                    "row fits it."
                ),
                has_ticks=True,
            ),
            Make(SMALL, "123=1b2w", _KEEP_AND_MOVE, has_ticks=True),
        ),
        "leave-out": (
            Make(
                SMALL,
                "123=1b1w",
                Message("Two marks: keep one peg, move one, and change the colour of the third."),
                has_ticks=True,
            ),
            Make(SMALL, "112=1b1w", _KEEP_AND_MOVE, has_ticks=True),
        ),
        "build-on-two": (
            Make(SMALL, "123=0b1w 344=1b1w", _BEST_FIRST, has_ticks=True),
            Make(SMALL, "123=1b1w 233=0b1w", _BEST_FIRST, has_ticks=True),
        ),
        "no-ticks": (
            Crack(
                SMALL,
                "112=1b1w",
                Message(
                    "No ticks this time. Make each row one that could be the secret: that is the "
                    "whole trick."
                ),
            ),
        ),
        "build-four-pegs": (
            Make(MIDDLE, "1234=0b2w 2156=2b1w", _BEST_FIRST, has_ticks=True),
            Make(MIDDLE, "1234=1b0w 6533=2b1w", _BEST_FIRST, has_ticks=True),
        ),
    },
    (Habit.IGNORED_MARKS, Habit.UNEVEN_SPLIT),
)

_NO_MARKS = Message("Row 2 got no marks, so all its colours are out.")
_NOT_TRIED = Message(
    "These marks show fewer than four pegs. So the rest are {c6}, the only colour not tried."
)
_COUNT = Message("The secret has four pegs. Count the marks: how many pegs have been found?")

_COLOURS = Stage(
    Message("In or out"),
    Message("Count the marks, and cross out colours"),
    {
        "no-marks": (
            Pick(
                MIDDLE,
                "1234=1b1w 1155=0b0w",
                Message("A row with no marks tells you a lot."),
                ask=ARE_OUT,
                colours="15",
                why=_NO_MARKS,
                lit=(2,),
            ),
            Pick(
                MIDDLE,
                "1122=0b0w 1123=0b1w",
                ask=IS_IN,
                colours="3",
                why=Message(
                    "{c1} and {c2} are out, by row 1. Only {c3} can have got the mark in row 2."
                ),
            ),
        ),
        "count-marks": (
            Pick(
                MIDDLE,
                "1234=1b3w",
                _COUNT,
                ask=ARE_OUT,
                colours="56",
                why=Message(
                    "Four marks: row 1 has all four pegs of the secret. The other colours are out."
                ),
            ),
            Pick(
                MIDDLE,
                "1122=1b1w 3344=0b2w",
                _COUNT,
                ask=ARE_OUT,
                colours="56",
                why=Message(
                    "The rows share no colour, and have four marks together. So the other colours "
                    "are out."
                ),
            ),
        ),
        "not-tried": (
            Pick(
                MIDDLE,
                "1122=1b0w 3344=0b1w 5555=0b0w",
                _COUNT,
                ask=IS_IN,
                colours="6",
                why=_NOT_TRIED,
            ),
            Pick(MIDDLE, "1123=0b0w 4455=1b0w", ask=IS_IN, colours="6", why=_NOT_TRIED),
        ),
        "repeats": (
            Pick(
                MIDDLE,
                "1122=0b0w 1133=1b1w",
                Message("Most secrets have a colour more than once."),
                ask=REPEATS,
                colours="3",
                why=Message("{c1} is out, by row 1. So both marks in row 2 are for {c3}."),
            ),
            Pick(
                MIDDLE,
                "1234=0b0w 5556=2b0w",
                ask=REPEATS,
                colours="6",
                why=Message(
                    "Only {c5} and {c6} are left. With a second {c5}, row 2 would have more "
                    "marks. So the rest are {c6}."
                ),
            ),
        ),
        "keep-notes": (
            Pick(
                MIDDLE, "1234=0b2w 5126=0b0w", ask=ARE_OUT, colours="1256", why=_NO_MARKS, lit=(2,)
            ),
            Crack(
                MIDDLE,
                "1234=0b2w 5126=0b0w",
                Message(
                    "Use only the colours that are left. In a game, you can cross out colours in "
                    "Notes."
                ),
                out="1256",
                follows=True,
            ),
        ),
    },
    (Habit.RULED_OUT_COLOUR,),
)

_ONE_CHANGE = Message("These rows differ in just one peg. What did that do to the marks?")
_LOST_BLACK = Message("Row 2 has {c5} instead of {c4}, and one black fewer. So {c4} belongs there.")
_GAINED_BLACK = Message(
    "Row 2 has {c5} instead of {c4}, and one more black. So {c5} belongs there."
)

_COMPARING = Stage(
    Message("Compare two rows"),
    Message("Find what made the difference"),
    {
        "black-gained": (
            Pick(
                MIDDLE,
                "1234=1b0w 1235=2b0w",
                _ONE_CHANGE,
                ask=IN_HOLE,
                colours="5",
                why=_GAINED_BLACK,
            ),
            Pick(MIDDLE, "1124=0b1w 1125=1b1w", ask=IN_HOLE, colours="5", why=_GAINED_BLACK),
        ),
        "black-lost": (
            Pick(
                MIDDLE,
                "1234=2b0w 1235=1b0w",
                _ONE_CHANGE,
                ask=IN_HOLE,
                colours="4",
                why=_LOST_BLACK,
            ),
            Pick(MIDDLE, "1124=1b1w 1125=0b1w", ask=IN_HOLE, colours="4", why=_LOST_BLACK),
        ),
        "white-gained": (
            Pick(
                MIDDLE,
                "1234=0b1w 1235=0b2w",
                _ONE_CHANGE,
                ask=IS_IN,
                colours="5",
                why=Message(
                    "Row 2 has {c5} instead of {c4}, and one more mark. So {c5} is in the secret."
                ),
            ),
            Pick(
                MIDDLE,
                "1234=1b1w 1235=1b0w",
                ask=IS_IN,
                colours="4",
                why=Message("Row 2 has no {c4}, and lost a mark. So {c4} is in the secret."),
            ),
        ),
        "swapped": (
            Pick(
                MIDDLE,
                "1234=0b2w 1243=2b0w",
                Message("Here two pegs swapped holes. What did that do to the marks?"),
                ask=IN_HOLE,
                colours="3",
                why=Message(
                    "{c3} and {c4} swapped, and two whites turned black. So row 2 has both in the "
                    "right holes."
                ),
            ),
            Pick(
                MIDDLE,
                "1234=3b0w 1243=1b2w",
                ask=IN_HOLE,
                colours="4",
                why=Message(
                    "{c3} and {c4} swapped, and two blacks turned white. So row 1 has both in the "
                    "right holes."
                ),
            ),
        ),
        "compare-and-crack": (
            Pick(MIDDLE, "1234=1b1w 1235=2b1w", ask=IN_HOLE, colours="5", why=_GAINED_BLACK),
            Crack(
                MIDDLE,
                "1234=1b1w 1235=2b1w 1366=2b0w",
                Message("You know one peg, and here is one more row."),
                start="___5",
                has_ticks=True,
                follows=True,
            ),
        ),
    },
    (Habit.SMALL_CHANGE, Habit.RETESTING),
)

SUPPOSE_HOLE = Message("Suppose that {c1} belongs in hole {h1}.")
SUPPOSE_MARK = Message("Suppose that {c1} got the only mark in row 1.")
SUPPOSE_BLACK = Message("Suppose that {c1} got the black in row 1.")
_WOULD_BE_OUT = Message("Cross out the colours that would then be out.")
_MARK_TAKEN = Message("That uses up the only mark. So the other colours of row 1 would be out.")
_TOO_FEW = Message(
    "{c3} and {c4} would be out, so row 3 could not get three marks. So the idea is wrong."
)

_SUPPOSING = Stage(
    Message("Suppose"),
    Message("Follow an idea until it breaks"),
    {
        "suppose-a-hole": (
            Refute(
                ORIGINAL,
                "1234=1b1w 5267=1b0w 1578=0b1w",
                SUPPOSE_HOLE,
                ask=_SAYS_NO,
                row=3,
                lit=(3,),
                why=Message("Row 3 has {c1} in that hole, but got no black. So the idea is wrong."),
            ),
            Refute(
                ORIGINAL,
                "1234=1b0w 1567=0b2w 8825=0b1w",
                SUPPOSE_HOLE,
                ask=_SAYS_NO,
                row=2,
                lit=(2,),
                why=Message("Row 2 has {c1} in that hole, but got no black. So the idea is wrong."),
            ),
        ),
        "suppose-a-colour": (
            Pick(
                ORIGINAL,
                "1234=0b1w",
                SUPPOSE_MARK,
                ask=_WOULD_BE_OUT,
                colours="234",
                why=_MARK_TAKEN,
            ),
            Refute(
                ORIGINAL,
                "1234=0b1w 6678=0b1w 3455=1b2w",
                SUPPOSE_MARK,
                ask=_SAYS_NO,
                row=3,
                lit=(1, 3),
                why=_TOO_FEW,
                follows=True,
            ),
        ),
        "suppose-a-black": (
            Refute(
                ORIGINAL,
                "1234=1b0w 6677=0b1w 5534=3b0w",
                SUPPOSE_BLACK,
                ask=_SAYS_NO,
                row=3,
                lit=(1, 3),
                why=_TOO_FEW,
            ),
            Crack(
                ORIGINAL,
                "1234=1b0w 6677=0b1w 5534=3b0w",
                Message(
                    "So suppose that {c3} got that black, and follow this idea. If it breaks, try "
                    "{c4}."
                ),
                start="__3_",
                has_ticks=True,
                follows=True,
            ),
        ),
        "suppose-and-build": (
            Make(
                ORIGINAL,
                "1234=2b0w 8238=0b0w 1574=2b1w",
                Message(
                    "Suppose that row 1 got its blacks for {c1} and {c4}. What would row 3 still "
                    "need?"
                ),
                start="1__4",
                has_ticks=True,
            ),
        ),
        "suppose-alone": (
            Crack(
                ORIGINAL,
                "1234=0b0w 5587=2b0w 5566=1b0w",
                Message(
                    "Suppose which pegs got the marks in row 2. If another row says no, try other "
                    "pegs."
                ),
            ),
        ),
    },
)

_THREE_LEFT = "1234=0b0w 5561=3b0w 5555=2b0w"
_EACH_ITS_OWN = Message("Make a row that gets different marks from each code.")

_TESTING = Stage(
    Message("Test, don’t guess"),
    Message("When a row that cannot win is best"),
    {
        "see-a-test": (
            TellApart(
                ORIGINAL,
                _THREE_LEFT,
                Message(
                    "Three codes fit, but you have only two tries. Play the row that is ready: "
                    "each code gives it different marks."
                ),
                start="8117",
                has_ticks=True,
            ),
        ),
        "make-a-test": (
            TellApart(
                ORIGINAL,
                _THREE_LEFT,
                Message(
                    "Put {c7} in hole {h4}, and {c8} in another hole. Fill up with {c1}, which is "
                    "out."
                ),
                has_ticks=True,
            ),
        ),
        "own-test": (
            TellApart(MIDDLE, "1234=3b0w 1231=3b0w 1235=3b0w", _EACH_ITS_OWN, has_ticks=True),
        ),
        "test-four": (
            TellApart(ORIGINAL, "1234=0b1w 7387=0b3w 3875=3b0w", _EACH_ITS_OWN, has_ticks=True),
        ),
        "test-and-win": (
            TellApart(
                ORIGINAL,
                "1234=0b1w 7155=0b1w 8376=0b4w",
                Message(
                    "Often one of the codes is a good test itself. Then play that: it might win "
                    "at once."
                ),
            ),
        ),
    },
    (Habit.GUESSING,),
)

_OPEN_WIDE = Message(
    "Start with four different colours. Then make each row one that could be the secret."
)
_CLUB = Race(ORIGINAL, tip=_OPEN_WIDE, opponent=Opponent.CLUB, has_ticks=True)

_RACING = Stage(
    Message("Beat the club player"),
    Message("Whole games, up to the full board"),
    {
        "beginner-six-colours": (replace(_CLUB, board=MIDDLE, opponent=Opponent.BEGINNER),),
        "club-six-colours": (replace(_CLUB, board=MIDDLE),),
        "beginner": (replace(_CLUB, opponent=Opponent.BEGINNER),),
        "club-with-ticks": (_CLUB,),
        "club": (replace(_CLUB, has_ticks=False),),
    },
    (Habit.FEW_COLOURS,),
)

STAGES = (_MARKS, _FITTING, _BUILDING, _COLOURS, _COMPARING, _SUPPOSING, _TESTING, _RACING)
STEPS = {name: tasks for stage in STAGES for name, tasks in stage.steps.items()}
NAMES = tuple(STEPS)
# With this step a new player has seen enough to play a game.
ENOUGH_TO_PLAY = "first-secret"


def stage_of(name: str) -> Stage:
    return next(stage for stage in STAGES if name in stage.steps)
