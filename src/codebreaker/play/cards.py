"""When a costly row comes back for practice. FSRS, a spaced-repetition scheduler, decides."""

from dataclasses import replace
from datetime import UTC, date, datetime, time
from typing import TYPE_CHECKING

from codebreaker.core.deferred import DeferredModule
from codebreaker.core.record import Record, Repetition

if TYPE_CHECKING:
    import fsrs
else:
    fsrs = DeferredModule("fsrs")

# A row that would next come back after more days than this is mastered.
_MASTERED_DAYS = 30
# The positions in a round of practice.
ROUND = 5


def practisable_rows(record: Record) -> list[int]:
    """The costliest, in the order of play. There are none until the game has been reviewed."""
    rows = sorted(record.costly_rows, key=lambda row: -row.loss)
    return sorted([row.number for row in rows if row.is_practisable][:ROUND])


def practised(record: Record, number: int, is_good: bool, today: date) -> Record:
    """Practising a row before it is due changes nothing."""
    card = next((card for card in record.cards if card.row == number), None)
    if card and not (card.due and card.due <= today):
        return record
    others = (card for card in record.cards if card.row != number)
    cards = sorted((*others, _next_card(card, number, is_good, today)), key=lambda card: card.row)
    return replace(record, cards=tuple(cards))


def _next_card(card: Repetition | None, number: int, is_good: bool, today: date) -> Repetition:
    known = fsrs.Card(number)
    if card:
        known = fsrs.Card(
            number,
            fsrs.State.Review,
            stability=card.stability,
            difficulty=card.difficulty,
            last_review=_moment(card.practised),
        )
    scheduler = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    rating = fsrs.Rating.Good if is_good else fsrs.Rating.Again
    known, _log = scheduler.review_card(known, rating, _moment(today))
    assert known.stability and known.difficulty  # noqa: PT018
    due = known.due.date()
    is_mastered = is_good and (due - today).days > _MASTERED_DAYS
    return Repetition(
        number, known.stability, known.difficulty, today, None if is_mastered else due
    )


def _moment(day: date) -> datetime:
    """Only the player's own calendar counts, so no time zone or clock change moves a day."""
    return datetime.combine(day, time(), UTC)
