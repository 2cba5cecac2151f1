"""Matches: their JSON, which docs/formats.md specifies, their table, and merging their copies."""

import json
import re
from collections.abc import Mapping
from dataclasses import asdict, replace
from sqlite3 import Connection
from typing import Any, NamedTuple, NotRequired, TypedDict

from codebreaker.core.challenge import tidy_name
from codebreaker.core.draft import Draft
from codebreaker.core.match import KEY_DIGITS, Against, Leg, Match, check_legs, check_rounds
from codebreaker.core.message import Message
from codebreaker.core.rules import Rules
from codebreaker.store.codec import (
    DraftFields,
    RecordError,
    draft_fields,
    read_draft,
    read_started,
)
from codebreaker.store.merging import Merged
from codebreaker.store.schema import reading_values

# How the text of every match begins, by which a rescue finds it among damaged bytes.
OPENING = '{"match": "'


class BoardFields(TypedDict):
    pegs: int
    colours: int
    attempts: int
    repeats: bool


class LegFields(TypedDict):
    secret: str
    guesses: list[str]
    revealed: bool


class MatchFields(TypedDict):
    match: str
    board: BoardFields
    rounds: int
    against: str
    started: str
    names: tuple[str, str]
    you: int
    first: int
    games: list[LegFields]
    draft: NotRequired[DraftFields | None]
    edits: NotRequired[int | None]


def encode(match: Match) -> str:
    fields: dict[str, object] = {
        "match": match.key,
        "board": asdict(match.rules),
        "rounds": match.rounds,
        "against": match.against,
        "started": match.started.isoformat(),
        "names": match.names,
        "you": match.seat + 1,
        "first": match.first + 1,
        "games": [
            {"secret": leg.secret, "guesses": leg.guesses, "revealed": leg.position.revealed}
            for leg in match.legs
        ],
    }
    if match.edits or match.draft != Draft.blank(match.rules.pegs):
        fields |= {"draft": draft_fields(match.draft), "edits": match.edits}
    return json.dumps(fields)


def decode(fields: Mapping[str, Any]) -> Match:
    """Replay its games through the rules. Raises BadInputError."""
    for name, is_sound in (
        ("match", re.fullmatch(f"[0-9a-f]{{{KEY_DIGITS}}}", fields["match"])),
        ("against", fields["against"] in tuple(Against)),
        ("you", fields["you"] == 1 or (fields["you"], fields["against"]) == (2, Against.LINK)),
        ("first", fields["first"] in (1, 2)),
    ):
        if not is_sound:
            raise RecordError(Message("Its '{name}' is not one that a match can have.", name=name))
    rules, (one, other) = Rules(**fields["board"]), map(tidy_name, fields["names"])
    legs = [Leg.replayed(rules, x["secret"], x["guesses"], x["revealed"]) for x in fields["games"]]
    check_rounds(fields["rounds"])
    check_legs(legs, fields["rounds"])
    return Match(
        key=fields["match"],
        rules=rules,
        rounds=fields["rounds"],
        against=Against(fields["against"]),
        started=read_started(fields["started"]),
        draft=read_draft(fields.get("draft"), rules),
        names=(one, other),
        seat=fields["you"] - 1,
        first=fields["first"] - 1,
        legs=tuple(legs),
        edits=fields.get("edits") or 0,
    )


def stored_match(text: str) -> Match:
    with reading_values():
        return decode(json.loads(text))


# The table


def select(db: Connection, clauses: str, *parameters: object) -> list[Match]:
    found = db.execute(f"SELECT record FROM matches {clauses}", parameters).fetchall()
    return [stored_match(text) for (text,) in found]


def get(db: Connection, key: str) -> Match | None:
    return next(iter(select(db, "WHERE key = ?", key)), None)


def put(db: Connection, match: Match) -> None:
    lead = 0 if match.leader is None else 1 if match.leader == match.seat else -1
    derived = match.started.timestamp(), match.is_touched, match.turn, *_sides(match), lead
    db.execute(
        """REPLACE INTO matches
            (number, key, record, against, started, touched, turn, own, other, lead)
        VALUES ((SELECT number FROM matches WHERE key = ?), ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        (match.key, match.key, encode(match), match.against, *derived),
    )


class Tally(NamedTuple):
    won: int
    drawn: int
    lost: int


def tally(db: Connection, match: Match) -> Tally:
    """Of all finished matches between these two, for this match's own seat.

    On one device they may have sat either way round. By link the player is the same under any name.
    """
    own, other = _sides(match)
    query = """SELECT lead FROM matches WHERE turn = 'over' AND other = :other
            AND (own = :own OR against = :against AND against = 'link')
        UNION ALL SELECT -lead FROM matches
            WHERE turn = 'over' AND other = :own AND own = :other AND own != other"""
    is_named = other or (own and match.against is Against.HERE)
    found = db.execute(query, {"own": own, "other": other, "against": match.against})
    leads = [lead for (lead,) in found] if is_named else []
    return Tally(leads.count(1), leads.count(0), leads.count(-1))


def _sides(match: Match) -> tuple[str, str]:
    if match.against.is_computer:
        # No person's name begins with a space.
        return "", f" {match.against}"
    return match.names[match.seat].casefold(), match.names[1 - match.seat].casefold()


# Copies


def merge(db: Connection, theirs: Match) -> Merged:
    ours = get(db, theirs.key)
    joined = _joined(ours, theirs) if ours else theirs
    if joined == ours:
        return Merged.UNCHANGED
    put(db, joined)
    return Merged.UPDATED if ours else Merged.ADDED


def is_held(db: Connection, theirs: Match) -> bool:
    """Whether the stored copy has all that this one has."""
    ours = get(db, theirs.key)
    if not (ours and ours.continues(theirs)):
        return False
    has_names = all(own or not other for own, other in zip(ours.names, theirs.names, strict=True))
    return has_names and _progress(ours) >= _progress(theirs)


def _joined(ours: Match, theirs: Match) -> Match:
    """The one that was played further, even if they went different ways: a match has one result."""
    further = max(ours, theirs, key=_progress)
    one, other = map(max, ours.names, theirs.names)
    return replace(
        further,
        names=(one, other),
        started=min(ours.started, theirs.started),
        # The other player's export does not put this one in that player's seat.
        seat=ours.seat if further.against is Against.LINK else further.seat,
    )


def _progress(match: Match) -> tuple[object, ...]:
    """Every computer breaks a tie the same way."""
    draft = json.dumps(draft_fields(match.draft))
    return match.finished, len(match.moves), match.moves, match.edits, draft
