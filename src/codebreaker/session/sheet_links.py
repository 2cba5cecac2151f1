"""A sheet as a link, which carries its board, set and rows. docs/formats.md specifies it."""

import re
from urllib.parse import parse_qsl, urlencode

from codebreaker.core.colours import EMPTY
from codebreaker.core.errors import BadInputError, quoted
from codebreaker.core.marks import UNKNOWN, Marks, MarkStyle, Row
from codebreaker.core.message import Message
from codebreaker.core.peg_sets import BLANK, USUAL_PEGS
from codebreaker.core.record import Record
from codebreaker.core.rules import Rules
from codebreaker.core.setup import Mode
from codebreaker.core.sheet import Style, check_sheet
from codebreaker.notation.sets import parse_set
from codebreaker.play.request import Request

PREFIX = "#solve="

_LONGEST = 4000
_ROW = re.compile("([0-9_]+)-([0-9]{1,2})(?:-([0-9]{1,2}))?")


def sheet_link(record: Record) -> str:
    rules, (pegs, marking) = record.setup.rules, record.style
    fields = {
        "solve": ",".join(map(_written, record.rows)),
        "board": f"{rules.pegs}x{rules.colours}",
        "repeats": "yes" if rules.repeats else "no",
        "set": "" if pegs == USUAL_PEGS else str(pegs),
        "marks": marking,
        # Last, so that a link which was cut short is known for one.
        "v": 1,
    }
    return "#" + urlencode(fields, safe=",")


def _written(row: Row) -> str:
    counts = (str(count) for count in row.marks if count != UNKNOWN)
    return "-".join((row.guess.replace(EMPTY, BLANK), *counts))


def sheet_in_link(text: str) -> Request:
    """The link may stand among other text."""
    link = text[text.index(PREFIX) :][:_LONGEST].split()[0].rstrip(".,)>")
    try:
        fields = dict(parse_qsl(link[1:], keep_blank_values=True))
        if fields["v"] != "1":
            raise ValueError
        size = Rules.named(fields["board"])
        rules = Rules(
            size.pegs, size.colours, repeats={"yes": True, "no": False}[fields["repeats"]]
        )
        style = Style(
            parse_set(fields["set"]) if fields["set"] else USUAL_PEGS, MarkStyle(fields["marks"])
        )
        rows = tuple(map(_row, filter(None, fields["solve"].split(","))))
        check_sheet(rules, style, rows)
    except (KeyError, ValueError):
        raise BadInputError(
            Message(
                "The link {link} is cut short or mistyped. Ask for it again.", link=quoted(link)
            )
        ) from None
    return Request(False, rules, Mode.SOLVE, style=style, rows=rows)


def _row(text: str) -> Row:
    if not (found := _ROW.fullmatch(text)):
        raise ValueError
    guess, black, white = found.groups()
    return Row(guess.replace(BLANK, EMPTY), Marks(int(black), int(white or UNKNOWN)))
