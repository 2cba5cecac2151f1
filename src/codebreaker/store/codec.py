"""A record as JSON, the same in the database and in an export. docs/formats.md specifies it.

Every move passes through here, so it does without msgspec, which a browser would have to fetch
before the first marks. An import has msgspec hold each game to the shapes that are given here.
"""

import json
import re
from collections.abc import Callable, Mapping
from datetime import date, datetime
from functools import cache, partial
from typing import Any, NamedTuple, NotRequired, TypedDict, TypeVar

from codebreaker.core.challenge import Challenger, tidy_name
from codebreaker.core.draft import EMPTY, Draft
from codebreaker.core.errors import BadInputError, quoted
from codebreaker.core.game_id import format_id, parse_id
from codebreaker.core.marks import UNKNOWN, Marks, MarkStyle, Row
from codebreaker.core.message import Message
from codebreaker.core.notes import Cell, Notes
from codebreaker.core.peg_sets import USUAL_PEGS
from codebreaker.core.record import NO_TRAIL, CostlyRow, Record, Repetition, Trail
from codebreaker.core.rules import Rules
from codebreaker.core.setup import Mode, Opponent
from codebreaker.core.sheet import Style
from codebreaker.notation.sets import parse_set

T = TypeVar("T")

# How the text of every game begins, by which a rescue finds it among damaged bytes.
OPENING = '{"key": "'

_KEY = re.compile("[0-9a-f]{32}")
_MARKS = re.compile("([0-9]{1,2})b([0-9]{1,2}|[?])w")
# Python cannot move a time at the very ends of the calendar to another zone.
_YEARS = range(2, 9999)
_GREATEST_LOSS = 1000
_MOST_SECONDS = 10**9
_LAST_TIMESTAMP = 10**12
_TIME = Message("a time such as 2026-03-08T09:30:00-04:00")
_DATE = Message("a date such as 2026-03-08")
_WANTED = {
    "key": Message("32 lower-case hex digits"),
    "started": _TIME,
    "ended": _TIME,
    "daily": _DATE,
    "practised": _DATE,
    "due": _DATE,
    "strategy": Message("one of {names}", names=", ".join(Opponent)),
    "marking": Message(
        "one of {names}", names=", ".join(m for m in MarkStyle if m is not MarkStyle.TOTAL_FIRST)
    ),
    "marks": Message("marks such as 1b2w"),
}


class DraftFields(TypedDict):
    pegs: str
    held: list[int]
    crossed_out: str
    marks: str
    not_here: NotRequired[list[str]]
    here: NotRequired[list[str]]


class CostlyRowFields(TypedDict):
    row: int
    habit: str
    loss: float


class RepetitionFields(TypedDict):
    row: int
    stability: float
    difficulty: float
    practised: str
    due: str | None


class ChallengerFields(TypedDict):
    name: str
    guesses: list[str]
    helped: bool


class TrailFields(TypedDict, total=False):
    past: list[str]
    edits: dict[str, int]
    place: float


class RecordError(BadInputError):
    """Fields that do not describe a game."""


def _parsed(name: str, text: str, parse: Callable[[str], T]) -> T:
    try:
        return parse(text)
    except ValueError:
        raise RecordError(
            Message(
                "'{name}' cannot be {text}: it must be {wanted}.",
                name=name,
                text=quoted(text),
                wanted=_WANTED[name],
            )
        ) from None


def _key(text: str) -> str:
    if not _KEY.fullmatch(text):
        raise ValueError
    return text


def _time(text: str) -> datetime:
    time = datetime.fromisoformat(text)
    if not time.tzinfo or time.year not in _YEARS:
        raise ValueError
    return time


def read_started(text: str) -> datetime:
    return _parsed("started", text, _time)


@cache
def _marks(text: str) -> Marks:
    counts = _MARKS.fullmatch(text)
    if not counts:
        raise ValueError
    return Marks(int(counts[1]), UNKNOWN if counts[2] == "?" else int(counts[2]))


def _rows(texts: list[str]) -> tuple[Row, ...]:
    rows: list[Row] = []
    try:
        for text in texts:
            guess, marks = text.split("=")
            rows.append(Row(guess, _marks(marks)))
    except ValueError:
        raise RecordError(
            Message(
                "Row {number} is {text}, which is not written like 1123=1b2w.",
                number=len(rows) + 1,
                text=quoted(text),
            )
        ) from None
    return tuple(rows)


def read_draft(fields: DraftFields | None, rules: Rules) -> Draft:
    if fields is None:
        return Draft.blank(rules.pegs)
    draft = Draft(
        fields["pegs"],
        frozenset(hole - 1 for hole in fields["held"]),
        frozenset(fields["crossed_out"]),
        _parsed("marks", fields["marks"], _marks),
        Notes(_cells(fields.get("not_here", [])), _cells(fields.get("here", []))),
    )
    cells = draft.notes.crossed_out | draft.notes.confirmed
    colours = set(draft.pegs) - {EMPTY} | draft.crossed_out | {colour for _hole, colour in cells}
    if not (
        0 <= min(draft.marks) <= max(draft.marks) <= len(draft.pegs) == rules.pegs
        and colours <= set(rules.palette)
        and draft.held | {hole - 1 for hole, _colour in cells} <= set(range(rules.pegs))
    ):
        raise RecordError(Message("Its 'draft' does not fit its board."))
    return draft


def draft_fields(draft: Draft) -> DraftFields:
    fields: DraftFields = {
        "pegs": draft.pegs,
        "held": sorted(hole + 1 for hole in draft.held),
        "crossed_out": "".join(sorted(draft.crossed_out)),
        "marks": str(draft.marks),
    }
    if draft.notes:
        fields["not_here"] = _by_hole(draft.notes.crossed_out, len(draft.pegs))
        fields["here"] = _by_hole(draft.notes.confirmed, len(draft.pegs))
    return fields


def _by_hole(cells: frozenset[Cell], holes: int) -> list[str]:
    return [
        "".join(sorted(colour for each, colour in cells if each == hole))
        for hole in range(1, holes + 1)
    ]


def _cells(by_hole: list[str]) -> frozenset[Cell]:
    return frozenset((hole, colour) for hole, some in enumerate(by_hole, 1) for colour in some)


def _repetition(fields: RepetitionFields) -> Repetition:
    practised, due = _parsed("practised", fields["practised"], date.fromisoformat), fields["due"]
    day = None if due is None else _parsed("due", due, date.fromisoformat)
    return Repetition(fields["row"], fields["stability"], fields["difficulty"], practised, day)


def _trail_fields(trail: Trail) -> dict[str, object]:
    fields = {"past": sorted(trail.past), "edits": dict(sorted(trail.edits.items()))}
    return {name: value for name, value in (*fields.items(), ("place", trail.place)) if value}


def _same(value: object) -> object:
    return value


class _Field(NamedTuple):
    """An attribute of a record: its shape in JSON, and the way there and back."""

    shape: Any
    read: Callable[[Any], object] = _same
    write: Callable[[Any], object] = _same
    # The value for which it is left out.
    usual: object = None
    # Its name in JSON, if that is another.
    stored_as: str = ""


_FLAG = _Field(bool, usual=False)
_FIELDS = {
    "secret": _Field(str),
    "given": _Field(int, usual=0),
    "revealed": _FLAG,
    "ended": _Field(str, partial(_parsed, "ended", parse=_time), datetime.isoformat),
    "daily": _Field(str, partial(_parsed, "daily", parse=date.fromisoformat), str),
    "practice": _FLAG,
    "assisted": _FLAG,
    "suggested": _Field(list[str], frozenset, sorted, frozenset()),
    "strategy": _Field(str, partial(_parsed, "strategy", parse=Opponent)),
    "loss": _Field(float),
    "reviewed": _FLAG,
    "score": _Field(int),
    "costly_rows": _Field(
        list[CostlyRowFields],
        lambda rows: tuple(CostlyRow(row["row"], row["habit"], row["loss"]) for row in rows),
        lambda rows: [{"row": row, "habit": habit, "loss": loss} for row, habit, loss in rows],
        usual=(),
    ),
    "cards": _Field(
        list[RepetitionFields],
        lambda cards: tuple(map(_repetition, cards)),
        lambda cards: [card._asdict() for card in cards],
        usual=(),
    ),
    "seconds": _Field(float),
    "challenger": _Field(
        ChallengerFields,
        lambda who: Challenger(tidy_name(who["name"]), tuple(who["guesses"]), who["helped"]),
        Challenger._asdict,
        stored_as="rival",
    ),
    "trail": _Field(
        TrailFields,
        lambda it: Trail(frozenset(it.get("past", ())), it.get("edits", {}), it.get("place")),
        _trail_fields,
        NO_TRAIL,
    ),
}
_NAMED = [(name, field.stored_as or name, field) for name, field in _FIELDS.items()]
REQUIRED_SHAPES = {"key": str, "id": str, "started": str, "rows": list[str]}
OPTIONAL_SHAPES = {"draft": DraftFields, "set": str, "marking": str} | {
    stored_as: field.shape for _name, stored_as, field in _NAMED
}


def encode(record: Record) -> str:
    fields: dict[str, object] = {
        "key": record.key,
        "id": format_id(record.setup),
        "started": record.started.isoformat(),
        "rows": list(map(str, record.rows)),
    }
    if record.draft != Draft.blank(record.setup.rules.pegs):
        fields["draft"] = draft_fields(record.draft)
    if record.style.pegs != USUAL_PEGS:
        fields["set"] = str(record.style.pegs)
    if record.style.marking is not MarkStyle.BLACK_WHITE:
        fields["marking"] = record.style.marking
    for name, stored_as, field in _NAMED:
        if (value := getattr(record, name)) != field.usual:
            fields[stored_as] = field.write(value)
    return json.dumps(fields, default=date.isoformat)


def decode(fields: Mapping[str, Any]) -> Record:
    """Replay the game's moves through the rules. Raises BadInputError."""
    setup = parse_id(fields["id"])
    optional: dict[str, Any] = {
        name: field.read(value)
        for name, stored_as, field in _NAMED
        if (value := fields.get(stored_as)) is not None
    }
    if setup.mode is Mode.SOLVE:
        pegs, marking = fields.get("set"), fields.get("marking") or MarkStyle.BLACK_WHITE
        optional["style"] = Style(
            parse_set(pegs) if pegs else USUAL_PEGS, _parsed("marking", marking, MarkStyle)
        )
    record = Record(
        key=_parsed("key", fields["key"], _key),
        setup=setup,
        started=read_started(fields["started"]),
        draft=read_draft(fields.get("draft"), setup.rules),
        rows=_rows(fields["rows"]),
        **optional,
    )
    if not 0 <= record.given <= len(record.rows):
        raise RecordError(Message("It has fewer rows than 'given' says."))
    if record.secret is None and setup.mode is Mode.PUZZLE:
        raise RecordError(Message("A puzzle needs its 'secret'."))
    _check_figures(record)
    record.check()
    if record.given and record.rows[record.given - 1].marks.black == setup.rules.pegs:
        raise RecordError(Message("One of its given rows is the secret."))
    return record


def _check_figures(record: Record) -> None:
    """They cannot be worked out again without the coach, but they must at least make sense."""
    own_rows = range(record.given + 1, len(record.rows) + 1)
    if not abs(record.loss or 0) <= _GREATEST_LOSS:
        raise _senseless("loss")
    if not 0 <= (record.score or 0) <= 100:
        raise _senseless("score")
    if not 0 <= (record.seconds or 0) <= _MOST_SECONDS:
        raise _senseless("seconds")
    if not abs(record.trail.place or 0) <= _LAST_TIMESTAMP:
        raise _senseless("trail")
    for row in record.costly_rows:
        if row.number not in own_rows or not abs(row.loss) <= _GREATEST_LOSS:
            raise _senseless("costly_rows")
    for card in record.cards:
        if card.row not in own_rows or not (card.stability > 0 and card.difficulty > 0):
            raise _senseless("cards")


def _senseless(name: str) -> RecordError:
    return RecordError(Message("A number in its '{name}' is out of range.", name=name))
