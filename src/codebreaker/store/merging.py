"""Bringing together copies of a game, so that nothing of either is lost, in whichever order.

A copy that was played further replaces the earlier one. Copies that went different ways are both
kept, under keys that differ only in their first digits, by which they know each other again.

What the player can take back leaves a trail, so that an older copy cannot undo that:

- Where rows can be changed, each revision lists the revisions that it replaces.
- The row being filled in, the challenger and each square of the notes count their replacements,
  and the copy with the higher count stands.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from enum import Enum, auto
from functools import reduce
from sqlite3 import Connection

from codebreaker.core.draft import Draft
from codebreaker.core.game_id import format_id
from codebreaker.core.notes import Cell, Notes
from codebreaker.core.record import Record, Repetition, Trail
from codebreaker.core.setup import Mode, stable_hash
from codebreaker.store import queries
from codebreaker.store.codec import encode
from codebreaker.store.counting import BRANCH_DIGITS

_COPIES = f"SELECT record FROM games WHERE substr(key, {BRANCH_DIGITS + 1}) = ?"
_ROWS_CAN_CHANGE = (Mode.KEEPER, Mode.SOLVE)
_ROW, _CHALLENGER = "row", "rival"
# A square of the notes rises through these. Only a fall is counted as a replacement.
_PLAIN, _CROSSED_OUT, _CONFIRMED = range(3)


class Merged(Enum):
    ADDED = auto()
    UPDATED = auto()
    UNCHANGED = auto()


class Merger:
    """Merges games within one transaction. Afterwards, call `queries.count_once`."""

    def __init__(self, db: Connection) -> None:
        self._db = db
        # The copies that have been replaced, since a later game may go on from them another way.
        self._replaced: dict[str, list[str]] = defaultdict(list)

    def merge(self, values: queries.Columns) -> Merged:
        db, family = self._db, values.key[BRANCH_DIGITS:]
        texts = _copies(db, values.key)
        if texts == [values.record]:
            return Merged.UNCHANGED
        if not texts and queries.add_unless_taken(db, values):
            return Merged.ADDED
        incoming = queries.stored_record(values.record)
        stored = list(map(queries.stored_record, texts))
        if ahead := [copy for copy in stored if continues(copy, incoming)]:
            changed = [self._put(copy, _joined(copy, incoming)) for copy in ahead]
            return Merged.UPDATED if any(changed) else Merged.UNCHANGED
        replaced = map(queries.stored_record, self._replaced.get(family, ()))
        behind = [copy for copy in stored if continues(incoming, copy)]
        earlier = [copy for copy in replaced if continues(incoming, copy)]
        joined = reduce(_joined, behind + earlier, incoming)
        if not behind:
            queries.put(db, replace(joined, key=_free_key(db, incoming.key)))
            return Merged.ADDED
        self._replaced[family].append(texts[stored.index(behind[0])])
        self._put(behind[0], joined)
        return Merged.UPDATED

    def _put(self, old: Record, new: Record) -> bool:
        """Returns whether the player could tell the two apart."""
        new = replace(new, key=old.key)
        if (new, new.trail) != (old, old.trail):
            queries.put(self._db, new)
        return as_seen(new) != as_seen(old)


def is_held(db: Connection, record: Record) -> bool:
    """Whether a stored copy has all that this one has."""

    def holds(copy: Record) -> bool:
        joined = _joined(copy, record)
        if copy.ended:
            # A hint that was taken in another copy is nothing for the player to lose.
            joined = replace(joined, assisted=copy.assisted, suggested=copy.suggested)
        return as_seen(joined) == as_seen(copy)

    texts = _copies(db, record.key)
    stored = map(queries.stored_record, texts)
    return encode(record) in texts or any(continues(it, record) and holds(it) for it in stored)


def as_seen(record: Record) -> Record:
    """A colour may be crossed out whole or hole by hole, and the player sees no difference."""
    return replace(record, draft=record.draft.with_notes(record.draft.all_notes))


def restore(db: Connection, record: Record) -> None:
    """Merge a game that is being played here, and which must therefore keep its key."""
    displaced = queries.get(db, record.key)
    queries.put(db, record)
    if displaced:
        Merger(db).merge(queries.columns(displaced))


def _copies(db: Connection, key: str) -> list[str]:
    return [text for (text,) in db.execute(_COPIES, (key[BRANCH_DIGITS:],))]


def _free_key(db: Connection, key: str) -> str:
    while db.execute("SELECT 1 FROM games WHERE key = ?", (key,)).fetchone():
        key = _digits("branch", key) + key[BRANCH_DIGITS:]
    return key


def _digits(*parts: str) -> str:
    return f"{stable_hash(*parts):064x}"[:BRANCH_DIGITS]


def with_trail(after: Record, before: Record) -> Record:
    """The game after a change made here, with the trail that says so."""
    past, edits = before.trail.past, dict(before.trail.edits)
    replaced = []
    if _state(after) != _state(before):
        edits.pop(_ROW, None)
        if after.setup.mode in _ROWS_CAN_CHANGE:
            past |= {_revision(before)}
    elif _row(after.draft) != _row(before.draft):
        replaced.append(_ROW)
    if before.challenger and after.challenger != before.challenger:
        replaced.append(_CHALLENGER)
    now = _squares(after.draft)
    replaced += [
        _name(cell) for cell, was in _squares(before.draft).items() if now.get(cell, _PLAIN) < was
    ]
    edits |= {name: edits.get(name, 0) + 1 for name in replaced}
    return replace(after, trail=Trail(past, edits, before.trail.place if after.ended else None))


def continues(later: Record, earlier: Record) -> bool:
    """Whether `later` holds every move of `earlier`, or has been edited from it."""
    if (later.started, later.given) != (earlier.started, earlier.given):
        return False
    if earlier.secret not in (None, later.secret):
        return False
    if earlier.setup.mode in _ROWS_CAN_CHANGE:
        if _revision(earlier) in later.trail.past | {_revision(later)}:
            return True
        if earlier.trail.past:
            return False
    # With no trail to tell, a sheet's missing last row may have been removed.
    if earlier.revealed or earlier.setup.mode is Mode.SOLVE:
        return _state(later) == _state(earlier)
    return later.setup == earlier.setup and later.rows[: len(earlier.rows)] == earlier.rows


def _state(record: Record) -> tuple[object, ...]:
    return record.setup, record.style, record.rows, record.revealed


def _revision(record: Record) -> str:
    moves = (*record.style, record.revealed, *record.rows)
    return _digits(format_id(record.setup), *map(str, moves), *sorted(record.trail.past))


def _joined(later: Record, earlier: Record) -> Record:
    """The later copy, with all that the earlier one adds. If level, either may lead."""
    both = later, earlier
    is_same = _state(later) == _state(earlier)
    is_level = is_same and later.trail.past == earlier.trail.past
    # What happened after a game had ended elsewhere has no say in how it counts.
    ended = min((each.ended for each in both if each.ended), default=None)
    counting = [each for each in both if each.ended == ended] if is_level else both
    draft, edits = _joined_draft(later, earlier, is_level)
    challenged = max(
        both, key=lambda each: (each.trail.edits.get(_CHALLENGER, 0), each.challenger or ())
    )
    joined = replace(
        later,
        draft=draft,
        assisted=any(each.assisted for each in counting),
        practice=any(each.practice for each in counting if each.ended or not later.ended),
        suggested=frozenset().union(*(each.suggested for each in counting)),
        daily=later.daily or earlier.daily,
        challenger=challenged.challenger,
        trail=later.trail._replace(edits=edits),
    )
    if is_level:
        joined = replace(
            joined,
            ended=ended,
            seconds=_greatest(each.seconds for each in counting),
            trail=joined.trail._replace(place=_greatest(each.trail.place for each in counting)),
        )
    if not is_same:
        return joined
    review = max(
        both,
        key=lambda each: (each.reviewed, each.ended == ended, each.score or 0, each.costly_rows),
    )
    return replace(
        joined,
        reviewed=review.reviewed,
        score=review.score,
        costly_rows=review.costly_rows,
        loss=_greatest(each.loss for each in both),
        cards=_latest_cards(later.cards, earlier.cards),
    )


def _joined_draft(later: Record, earlier: Record, is_level: bool) -> tuple[Draft, dict[str, int]]:
    """The draft, and the counts of edits."""
    if later.setup != earlier.setup:
        return later.draft, dict(later.trail.edits)
    both = [later, earlier]
    if is_level:
        both.sort(key=_draft_order, reverse=True)
    ours, theirs = (each.trail.edits for each in both)
    edits = {name: max(ours.get(name, 0), count) for name, count in theirs.items() if name != _ROW}
    squares = [(each.trail.edits, _squares(each.draft)) for each in both]
    stands = {
        cell: max((counts.get(_name(cell), 0), its.get(cell, _PLAIN)) for counts, its in squares)[1]
        for cell in squares[0][1] | squares[1][1]
    }
    notes = Notes(
        frozenset(cell for cell in stands if stands[cell] == _CROSSED_OUT),
        frozenset(cell for cell in stands if stands[cell] == _CONFIRMED),
    )
    draft = both[0].draft
    return draft if draft.all_notes == notes else draft.with_notes(notes), {**ours, **edits}


def _draft_order(record: Record) -> tuple[object, ...]:
    draft = record.draft
    written = sorted(draft.crossed_out), sorted(draft.notes.crossed_out | draft.notes.confirmed)
    return record.trail.edits.get(_ROW, 0), _row(draft), written


def _row(draft: Draft) -> tuple[object, ...]:
    return draft.pegs, sorted(draft.held), draft.marks


def _squares(draft: Draft) -> dict[Cell, int]:
    notes = draft.all_notes
    return dict.fromkeys(notes.crossed_out, _CROSSED_OUT) | dict.fromkeys(
        notes.confirmed, _CONFIRMED
    )


def _name(cell: Cell) -> str:
    return f"{cell[0]}:{cell[1]}"


def _greatest(numbers: Iterable[float | None]) -> float | None:
    return max((number for number in numbers if number is not None), default=None)


def _latest_cards(
    ours: tuple[Repetition, ...], theirs: tuple[Repetition, ...]
) -> tuple[Repetition, ...]:
    """For each row, the card that was practised last. Both computers break a tie the same way."""
    cards = sorted(ours + theirs, key=lambda one: (one.practised, one.due or date.max, one[:3]))
    latest = {card.row: card for card in cards}.values()
    return ours if set(latest) == set(ours) else tuple(sorted(latest))
