"""A record as JSON, the same in the database and in an export. docs/formats.md specifies it."""

import json
import re
from collections.abc import Callable
from datetime import date, datetime
from functools import cache
from typing import NotRequired, Required, TypedDict, TypeVar

from codebreaker.core.challenge import Challenger, tidy_name
from codebreaker.core.draft import EMPTY, Draft
from codebreaker.core.errors import BadInputError, quoted
from codebreaker.core.game_id import format_id, parse_id
from codebreaker.core.marks import UNKNOWN, Marks, MarkStyle, Row
from codebreaker.core.message import Message
from codebreaker.core.notes import Cell, Notes
from codebreaker.core.peg_sets import USUAL_PEGS
from codebreaker.core.record import CostlyRow, Record, Repetition
from codebreaker.core.rules import Rules
from codebreaker.core.setup import Mode, Opponent
from codebreaker.core.sheet import USUAL_STYLE, Style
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
    "marking": Message("one of {names}", names=", ".join(MarkStyle)),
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


class CardFields(TypedDict):
    row: int
    stability: float
    difficulty: float
    practised: str
    due: str | None


class RivalFields(TypedDict):
    name: str
    guesses: list[str]
    helped: bool


class GameFields(TypedDict, total=False):
    """The shape of a game. An import has msgspec hold each game of the file to it."""

    key: Required[str]
    id: Required[str]
    started: Required[str]
    rows: Required[list[str]]
    secret: str | None
    given: int | None
    revealed: bool | None
    ended: str | None
    daily: str | None
    practice: bool | None
    assisted: bool | None
    suggested: list[str] | None
    strategy: str | None
    draft: DraftFields | None
    loss: float | None
    reviewed: bool | None
    score: int | None
    costly_rows: list[CostlyRowFields] | None
    cards: list[CardFields] | None
    seconds: float | None
    rival: RivalFields | None
    set: str | None
    marking: str | None


class RecordError(BadInputError):
    """Fields that do not describe a game."""


def encode(record: Record) -> str:
    draft = record.draft
    fields: dict[str, object] = {
        "key": record.key,
        "id": format_id(record.setup),
        "started": record.started.isoformat(),
        "rows": [f"{guess}={_written(marks)}" for guess, marks in record.rows],
    }
    optional = {
        "secret": record.secret,
        "given": record.given,
        "revealed": record.revealed,
        "ended": record.ended and record.ended.isoformat(),
        "daily": record.daily and record.daily.isoformat(),
        "practice": record.practice,
        "assisted": record.assisted,
        "suggested": sorted(record.suggested),
        "strategy": record.strategy,
        "draft": draft != Draft.blank(record.setup.rules.pegs) and _draft_fields(draft),
        "reviewed": record.reviewed,
        "costly_rows": record.costly_rows and list(map(_costly_row_fields, record.costly_rows)),
        "cards": record.cards and list(map(_card_fields, record.cards)),
        "rival": record.challenger and record.challenger._asdict(),
        "set": record.style.pegs != USUAL_PEGS and str(record.style.pegs),
        "marking": record.style.marking is not MarkStyle.BLACK_WHITE and record.style.marking,
    }
    fields |= {name: value for name, value in optional.items() if value}
    for name, number in ("loss", record.loss), ("score", record.score), ("seconds", record.seconds):
        if number is not None:
            fields[name] = number
    return json.dumps(fields)


_written = cache(Marks.__str__)


def _draft_fields(draft: Draft) -> DraftFields:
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


def _costly_row_fields(row: CostlyRow) -> CostlyRowFields:
    return {"row": row.number, "habit": row.habit, "loss": row.loss}


def _card_fields(card: Repetition) -> CardFields:
    return {
        "row": card.row,
        "stability": card.stability,
        "difficulty": card.difficulty,
        "practised": str(card.practised),
        "due": str(card.due) if card.due else None,
    }


def _by_hole(cells: frozenset[Cell], holes: int) -> list[str]:
    return [
        "".join(sorted(colour for each, colour in cells if each == hole))
        for hole in range(1, holes + 1)
    ]


def _cells(by_hole: list[str]) -> frozenset[Cell]:
    return frozenset((hole, colour) for hole, some in enumerate(by_hole, 1) for colour in some)


def decode(fields: GameFields) -> Record:
    """Replay the game's moves through the rules. Raises BadInputError."""
    setup = parse_id(fields["id"])
    ended, daily, strategy = fields.get("ended"), fields.get("daily"), fields.get("strategy")
    costly_rows, cards, rival = fields.get("costly_rows"), fields.get("cards"), fields.get("rival")
    record = Record(
        key=_parsed("key", fields["key"], _key),
        setup=setup,
        started=_parsed("started", fields["started"], _time),
        draft=_draft(fields.get("draft"), setup.rules),
        secret=fields.get("secret"),
        rows=_rows(fields["rows"]),
        given=fields.get("given") or 0,
        revealed=bool(fields.get("revealed")),
        ended=None if ended is None else _parsed("ended", ended, _time),
        daily=None if daily is None else _parsed("daily", daily, date.fromisoformat),
        practice=bool(fields.get("practice")),
        assisted=bool(fields.get("assisted")),
        suggested=frozenset(fields.get("suggested") or ()),
        strategy=None if strategy is None else _parsed("strategy", strategy, Opponent),
        loss=fields.get("loss"),
        reviewed=bool(fields.get("reviewed")),
        score=fields.get("score"),
        costly_rows=tuple(map(_costly_row, costly_rows)) if costly_rows else (),
        cards=tuple(map(_card, cards)) if cards else (),
        seconds=fields.get("seconds"),
        challenger=_rival(rival) if rival else None,
        style=_style(fields) if setup.mode is Mode.SOLVE else USUAL_STYLE,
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
    for row in record.costly_rows:
        if row.number not in own_rows or not abs(row.loss) <= _GREATEST_LOSS:
            raise _senseless("costly_rows")
    for card in record.cards:
        if card.row not in own_rows or not (card.stability > 0 and card.difficulty > 0):
            raise _senseless("cards")


def _senseless(name: str) -> RecordError:
    return RecordError(Message("A number in its '{name}' is out of range.", name=name))


def _costly_row(fields: CostlyRowFields) -> CostlyRow:
    return CostlyRow(fields["row"], fields["habit"], fields["loss"])


def _card(fields: CardFields) -> Repetition:
    practised, due = _parsed("practised", fields["practised"], date.fromisoformat), fields["due"]
    day = None if due is None else _parsed("due", due, date.fromisoformat)
    return Repetition(fields["row"], fields["stability"], fields["difficulty"], practised, day)


def _rival(fields: RivalFields) -> Challenger:
    return Challenger(tidy_name(fields["name"]), tuple(fields["guesses"]), fields["helped"])


def _style(fields: GameFields) -> Style:
    pegs, marking = fields.get("set"), fields.get("marking") or MarkStyle.BLACK_WHITE
    return Style(parse_set(pegs) if pegs else USUAL_PEGS, _parsed("marking", marking, MarkStyle))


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


def _draft(fields: DraftFields | None, rules: Rules) -> Draft:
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
