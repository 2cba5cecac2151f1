"""A block of every kind, and a board with all that the coach can put on it."""

from codebreaker.session.screen import (
    Button,
    Buttons,
    Calendar,
    Card,
    Cell,
    Chart,
    Choice,
    Doors,
    Field,
    Figure,
    Figures,
    Grid,
    Marks,
    Offer,
    Option,
    Path,
    Picture,
    Pictures,
    Piece,
    PieceLine,
    Point,
    Progress,
    Span,
    Stage,
    Switch,
    Table,
    TableLine,
    Text,
)

WITH_PEGS = Text(
    "So orange is in the code, and blue is not.",
    "strong",
    spans=(
        Span("So "),
        Span("orange", "5"),
        Span(" is in the code, and "),
        Span("blue", "4"),
        Span(" is not."),
    ),
)
NOTES = tuple(
    PieceLine(
        f"Hole {hole}",
        tuple(
            Piece(f"note-{hole}-{peg}", str(peg), "Note", crossed_out=peg == hole, lit=peg == 4)
            for peg in range(1, 9)
        ),
    )
    for hole in (1, 2)
)
DAYS = tuple(
    Button(
        f"day-{day}", str(day), "primary" if day == 14 else "", day <= 14, day < 14 and day % 3 > 0
    )
    for day in range(1, 32)
)
LINES = (
    TableLine((Cell("Good", "good"), Cell("red", pegs="1234")), "line-1", "First", selected=True),
    TableLine(
        (Cell("A cell with too many words for one line " * 2), Cell("?", pegs="????")), "line-2"
    ),
    TableLine((Cell("", keys=("Ctrl+N",)), Cell("Marks", marks=Marks(1, 2)))),
)
BLOCKS = (
    Text("A heading", "heading"),
    Card((WITH_PEGS, Pictures((Picture("1224", "Code", Marks(1, 2), "A caption"),))), "a-card"),
    Pictures(tuple(Picture(f"123{peg}", "Code") for peg in range(1, 6))),
    Buttons(
        (
            Button("go", "Go", "primary"),
            Button("long", "A label that is far too long for one line of any panel that there is"),
            Button("link", "A link", "link"),
            Button("off", "Off", enabled=False),
        )
    ),
    Buttons((Button("card", "Today’s code", checked=True, detail="Cracked in 6", emblem="17?2"),)),
    Grid("notes", "Notes", NOTES),
    Table("table", "Table", ("Words", "Pegs"), LINES),
    Calendar("calendar", "March", tuple("MTWTFSS"), (None, None, *DAYS)),
    Choice("choice", "Choice", (Option("one", "One"), Option("two", "Two")), "one"),
    Choice("count", "Count", tuple(Option(str(n), str(n)) for n in range(11)), "0", inline=True),
    Switch("switch", "A switch", False),
    Field("text", "Text", "text", "", placeholder="Type here"),
    Field("number", "Number", "number", "4", "2", "10"),
    Field("date", "Date", "date", "2026-03-14", most="2026-03-14"),
    Chart("bars", "Bars", tuple(Point(n, caption=str(n), marks=Marks(n, 4 - n)) for n in range(5))),
    Chart("line", "Line", tuple(Point(n % 3, str(n), f"{n}.0") for n in range(7))),
    Figures((Figure("score", "96", "score"), Figure("luck", "+0.8", "rows of bad luck"))),
    Progress("Working…", 0.4),
    Offer("An offer", "Its detail", Button("offer", "Play", "primary")),
    Doors(tuple(Button(x, x, detail="A door", icon=x) for x in ("play", "learn", "match"))),
    Path(
        tuple(
            Stage(f"stage-{state}", "Stage", "A stage", "What it teaches", state, 2)
            for state in ("done", "current", "to-come")
        )
    ),
)


def with_coaching(board):
    first, second, *others = board.rows
    holes = (*first.holes[:-1], first.holes[-1]._replace(lit=True))
    first = first._replace(holes=holes, marks_lit=True, tone="bad", would_be=Marks(1, 2))
    second = second._replace(remark=WITH_PEGS._replace(id="remark-2"))
    return board._replace(rows=(first, second, *others))
