"""A record as JSON, the same in the database and in an export. docs/formats.md specifies it."""

import json
import re
from collections.abc import Callable
from datetime import date, datetime
from typing import Any, TypeVar

from codebreaker.core.draft import EMPTY, Draft
from codebreaker.core.errors import BadInputError, quoted
from codebreaker.core.game_id import format_id, parse_id
from codebreaker.core.marks import Marks, Row
from codebreaker.core.record import Record
from codebreaker.core.rules import ATTEMPTS, Rules
from codebreaker.core.setup import Mode, Strategy

T = TypeVar("T")

_KEY = re.compile("[0-9a-f]{32}")
_MARKS = re.compile("([0-9]{1,2})b([0-9]{1,2})w")
# Python cannot move a time at the very ends of the calendar to another zone.
_YEARS = range(2, 9999)
_GREATEST_LOSS = 1000
_TIME = "a time such as 2026-03-08T09:30:00-04:00"
_WANTED = {
    "key": "32 lower-case hex digits",
    "started": _TIME,
    "ended": _TIME,
    "daily": "a date such as 2026-03-08",
    "loss": "a number of guesses",
}


class RecordError(BadInputError):
    """JSON that does not describe a game."""


def encode(record: Record) -> str:
    draft = record.draft
    draft_fields = {
        "pegs": draft.pegs,
        "held": sorted(hole + 1 for hole in draft.held),
        "crossed_out": "".join(sorted(draft.crossed_out)),
        "marks": str(draft.marks),
    }
    optional = {
        "secret": record.secret,
        "given": record.given,
        "revealed": record.revealed,
        "ended": record.ended and record.ended.isoformat(),
        "daily": record.daily and record.daily.isoformat(),
        "practice": record.practice,
        "assisted": record.assisted,
        "strategy": record.strategy,
        "draft": draft != Draft.blank(record.setup.rules.pegs) and draft_fields,
    }
    return json.dumps(
        {
            "key": record.key,
            "id": format_id(record.setup),
            "started": record.started.isoformat(),
            "rows": [str(row) for row in record.rows],
            **{name: value for name, value in optional.items() if value},
            **({} if record.loss is None else {"loss": record.loss}),
        }
    )


def decode(value: object) -> Record:
    """Read parsed JSON and replay its moves through the rules. Raises BadInputError."""
    fields = _Fields(value)
    setup = fields.required("id", str, parse_id)
    draft = fields.optional("draft", dict, lambda draft: _draft(draft, setup.rules))
    record = Record(
        key=fields.required("key", str, _key),
        setup=setup,
        started=fields.required("started", str, _time),
        draft=draft or Draft.blank(setup.rules.pegs),
        secret=fields.optional("secret", str, str),
        rows=fields.required("rows", list, _rows),
        given=fields.optional("given", int, int) or 0,
        revealed=fields.flag("revealed"),
        ended=fields.optional("ended", str, _time),
        daily=fields.optional("daily", str, date.fromisoformat),
        practice=fields.flag("practice"),
        assisted=fields.flag("assisted"),
        strategy=fields.optional("strategy", str, Strategy),
        loss=fields.optional("loss", int | float, _loss),
    )
    if record.given not in range(len(record.rows) + 1):
        raise RecordError("It has fewer rows than 'given' says.")
    if setup.mode is Mode.PUZZLE and record.secret is None:
        raise RecordError("'secret' is missing.")
    record.check()
    if any(row.marks.black == setup.rules.pegs for row in record.rows[: record.given]):
        raise RecordError("One of its given rows is the secret.")
    return record


class _Fields:
    """A JSON object, whose faults are reported by the name of the field."""

    def __init__(self, value: object) -> None:
        if not isinstance(value, dict):
            raise RecordError("It is not a JSON object.")
        self._values = value

    def optional(self, name: str, kind: Any, parse: Callable[[Any], T]) -> T | None:
        value = self._values.get(name)
        if value is None:
            return None
        try:
            # To Python a bool is an int, but to JSON it is not.
            _require(isinstance(value, kind) and isinstance(value, bool) == (kind is bool))
            return parse(value)
        except BadInputError:
            raise
        except ValueError:
            shown = value if isinstance(value, str) else json.dumps(value)
            wanted = f": it must be {_WANTED[name]}" if name in _WANTED else ""
            raise RecordError(f"'{name}' cannot be {quoted(shown)}{wanted}.") from None

    def required(self, name: str, kind: Any, parse: Callable[[Any], T]) -> T:
        value = self.optional(name, kind, parse)
        if value is None:
            raise RecordError(f"'{name}' is missing.")
        return value

    def flag(self, name: str) -> bool:
        return bool(self.optional(name, bool, bool))


def _require(condition: object) -> None:
    if not condition:
        raise ValueError


def _key(text: str) -> str:
    _require(_KEY.fullmatch(text))
    return text


def _time(text: str) -> datetime:
    time = datetime.fromisoformat(text)
    _require(time.tzinfo and time.year in _YEARS)
    return time


def _loss(number: float) -> float:
    _require(abs(number) <= _GREATEST_LOSS)
    return float(number)


def _marks(text: str) -> Marks:
    counts = _MARKS.fullmatch(text)
    if not counts:
        raise ValueError
    return Marks(int(counts[1]), int(counts[2]))


def _rows(values: list[object]) -> tuple[Row, ...]:
    _require(len(values) <= ATTEMPTS[-1])
    return tuple(_row(number, value) for number, value in enumerate(values, 1))


def _row(number: int, value: object) -> Row:
    try:
        guess, marks = str(value).split("=")
        return Row(guess, _marks(marks))
    except ValueError:
        raise RecordError(
            f"Row {number} is {quoted(str(value))}, which is not written like 1123=1b2w."
        ) from None


def _draft(value: object, rules: Rules) -> Draft:
    fields = _Fields(value)
    pegs = fields.required("pegs", str, str)
    held = fields.required("held", list, list)
    crossed_out = frozenset(fields.required("crossed_out", str, str))
    marks = fields.required("marks", str, _marks)
    _require(len(pegs) == rules.pegs and max(marks) <= rules.pegs)
    _require(set(pegs) - {EMPTY} | crossed_out <= set(rules.palette))
    _require(all(type(hole) is int and 1 <= hole <= rules.pegs for hole in held))
    return Draft(pegs, frozenset(hole - 1 for hole in held), crossed_out, marks)
