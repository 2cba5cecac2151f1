"""Bringing together copies of a game, so that no move of either is lost.

A copy that was played further replaces the earlier one. Copies that went different ways are
both kept, under keys that differ only in their first eight digits. That is how they know each
other again, however often they travel between computers.
"""

from dataclasses import replace
from datetime import date
from enum import Enum, auto
from sqlite3 import Connection

from codebreaker.core.draft import Draft
from codebreaker.core.record import Record, Repetition
from codebreaker.core.setup import stable_hash
from codebreaker.store import queries

_BRANCH_DIGITS = 8
_COPIES = f"SELECT record FROM games WHERE game_id = ? AND substr(key, {_BRANCH_DIGITS + 1}) = ?"


class Merged(Enum):
    ADDED = auto()
    UPDATED = auto()
    UNCHANGED = auto()


def copies(db: Connection, game_id: str, key: str) -> list[str]:
    """The text of each stored copy of a game."""
    return [text for (text,) in db.execute(_COPIES, (game_id, key[_BRANCH_DIGITS:]))]


def merge(db: Connection, incoming: queries.Columns) -> Merged:
    texts = copies(db, incoming.game_id, incoming.key)
    if incoming.record in texts:
        return Merged.UNCHANGED
    if not texts and queries.add_unless_taken(db, incoming):
        return Merged.ADDED
    stored = [queries.stored_record(text) for text in texts]
    return _merge_with(db, queries.stored_record(incoming.record), stored)


def restore(db: Connection, record: Record) -> None:
    """Merge a game that is being played here, and which must therefore keep its key."""
    displaced = queries.get(db, record.key)
    queries.put(db, record)
    if displaced:
        merge(db, queries.columns(displaced))


def _merge_with(db: Connection, incoming: Record, stored: list[Record]) -> Merged:
    matches = [(copy, _joined(copy, incoming)) for copy in stored if continues(copy, incoming)]
    matches += [(copy, _joined(incoming, copy)) for copy in stored if continues(incoming, copy)]
    if not matches:
        queries.put(db, replace(incoming, key=_free_key(db, incoming.key)))
        return Merged.ADDED
    copy, joined = matches[0]
    joined = replace(joined, key=copy.key)
    if joined == copy:
        return Merged.UNCHANGED
    queries.put(db, joined)
    return Merged.UPDATED


def continues(later: Record, earlier: Record) -> bool:
    """Whether `later` holds every move of `earlier`."""
    if (later.started, later.given) != (earlier.started, earlier.given):
        return False
    if earlier.secret not in (None, later.secret):
        return False
    if earlier.revealed:
        return later.revealed and later.rows == earlier.rows
    return later.rows[: len(earlier.rows)] == earlier.rows


def _joined(later: Record, earlier: Record) -> Record:
    """The later copy, with anything that only the earlier one knows."""
    joined = replace(
        later,
        assisted=later.assisted or earlier.assisted,
        practice=later.practice or earlier.practice,
        suggested=later.suggested | earlier.suggested,
        challenger=later.challenger or earlier.challenger,
    )
    if later.position != earlier.position:
        return joined
    if earlier.reviewed and not later.reviewed:
        joined = replace(
            joined, reviewed=True, score=earlier.score, costly_rows=earlier.costly_rows
        )
    times = [each.seconds for each in (later, earlier) if each.seconds is not None]
    return replace(
        joined,
        draft=earlier.draft if later.draft == Draft.blank(later.rules.pegs) else later.draft,
        loss=earlier.loss if later.loss is None else later.loss,
        cards=_latest_cards(later.cards, earlier.cards),
        seconds=max(times, default=None),
    )


def _latest_cards(
    ours: tuple[Repetition, ...], theirs: tuple[Repetition, ...]
) -> tuple[Repetition, ...]:
    """For each row, the card that was practised last. Both computers break a tie the same way."""
    latest = {card.row: card for card in ours}
    for card in theirs:
        both = latest.get(card.row, card), card
        latest[card.row] = max(both, key=lambda one: (one.practised, one.due or date.max, one[:3]))
    return tuple(latest.values())


def _is_taken(db: Connection, key: str) -> bool:
    return db.execute("SELECT 1 FROM games WHERE key = ?", (key,)).fetchone() is not None


def _free_key(db: Connection, key: str) -> str:
    while _is_taken(db, key):
        key = f"{stable_hash('branch', key):064x}"[:_BRANCH_DIGITS] + key[_BRANCH_DIGITS:]
    return key
