"""A match's moves, and the part of it that is on the board.

A move takes the match as it was last stored, and returns the next. Or it raises, and changes
nothing. `seen` is the match as the player saw it.
"""

from dataclasses import dataclass, replace
from datetime import datetime
from enum import Enum, auto
from functools import cached_property
from typing import Self

from codebreaker.core.colours import Code
from codebreaker.core.draft import Draft
from codebreaker.core.errors import IllegalMoveError
from codebreaker.core.match import KEY_DIGITS, Against, Leg, Match, Turn
from codebreaker.core.match_link import MatchLink
from codebreaker.core.message import Message
from codebreaker.core.position import Position
from codebreaker.core.record import Record
from codebreaker.core.setup import Setup, stable_hash
from codebreaker.play.entry import Cursor, Entry, passing
from codebreaker.play.game import Game, moved_elsewhere


def hide(secret: Code, seen: Match, match: Match) -> Match:
    _check_turn(Turn.HIDE, seen, match)
    return match.with_legs((*match.legs, Leg.replayed(match.rules, secret, [], False)))


def guess(code: Code, seen: Match, match: Match) -> Match:
    _check_turn(Turn.BREAK, seen, match)
    played = match.with_legs((*match.legs[:-1], match.legs[-1].with_guess(code)))
    # Held pegs and crossed-out colours last as long as the code.
    return replace(played, draft=match.draft.after(code)) if played.is_hidden else played


def give_up(seen: Match, match: Match) -> Match:
    _check_turn(Turn.BREAK, seen, match)
    *earlier, (secret, position) = match.legs
    return match.with_legs((*earlier, Leg(secret, position.reveal())))


def _check_turn(turn: Turn, seen: Match, match: Match) -> None:
    if match.moves != seen.moves or match.turn is not turn:
        raise moved_elsewhere()


def named(names: tuple[str, str], match: Match) -> Match:
    """A name that has been given stays, since the tally goes by it."""
    return replace(match, names=(match.names[0] or names[0], match.names[1] or names[1]))


def signed(name: str, match: Match) -> Match:
    return named(("", name) if match.seat else (name, ""), match)


def rematch(match: Match, key: str, now: datetime) -> Match:
    """The other begins. By link both players may ask for it, and then it is the same one."""
    if match.against is Against.LINK:
        key = f"{stable_hash('rematch', match.key):064x}"
    return replace(match.with_legs(()), key=key[:KEY_DIGITS], started=now, first=1 - match.first)


# By link


class Arrival(Enum):
    """What a link was to the match as it stood here."""

    NEWS = auto()
    KNOWN = auto()
    OWN = auto()


def as_received(link: MatchLink, now: datetime) -> Match:
    """On a device that has never seen the match."""
    key, rules, rounds, names, first, sender, legs = link
    draft = Draft.blank(rules.pegs)
    return Match(key, rules, rounds, Against.LINK, now, draft, names, 1 - sender, first, legs)


def arrival(sent: Match, stored: Match | None) -> Arrival:
    if stored and stored.seat != sent.seat:
        return Arrival.OWN
    return Arrival.KNOWN if stored and stored.continues(sent) else Arrival.NEWS


def receive(sent: Match, match: Match) -> Match:
    """It only ever goes forward. A link may hold turns that the player took on another device."""
    if match.continues(sent):
        return named(sent.names, match)
    if not sent.continues(match):
        raise IllegalMoveError(
            Message("This link disagrees with the match as it was played here, so it was not used.")
        )
    return named(sent.names, match.with_legs(sent.legs))


@dataclass(frozen=True)
class MatchBoard:
    """The leg in play, or one that is over. A code is hidden in the first row of an empty one."""

    match: Match
    looking_at: int | None = None
    cursor: Cursor = passing(Cursor())

    @property
    def key(self) -> str:
        return self.match.key

    @property
    def number(self) -> int:
        """Of the leg that is on the board."""
        match = self.match
        return match.finished - match.is_over if self.looking_at is None else self.looking_at

    @cached_property
    def position(self) -> Position:
        legs = self.match.legs
        return legs[self.number].position if self.number < len(legs) else Position(self.match.rules)

    @cached_property
    def entry(self) -> Entry:
        rules = self.match.rules
        return (
            Entry(rules, self.match.draft, self.cursor) if self.current_row else Entry.blank(rules)
        )

    @property
    def current_row(self) -> int | None:
        is_open = self.match.is_here(self.match.mover) and not self.position.is_over
        return len(self.position.rows) + 1 if is_open else None

    def with_entry(self, entry: Entry) -> Self:
        return replace(self, match=replace(self.match, draft=entry.draft), cursor=entry.cursor)

    def with_match(self, match: Match) -> Self:
        """Undo reaches back only through changes that were made here, to this row."""
        is_same_row = (match.moves, match.draft) == (self.match.moves, self.match.draft)
        return replace(self, match=match, cursor=self.cursor if is_same_row else Cursor())

    @cached_property
    def game(self) -> Game:
        """A leg that is over, for the review. It is never stored, so nothing counts it."""
        match, (secret, position) = self.match, self.match.legs[self.number]
        setup = Setup(match.rules, 0).with_secret(secret, lambda _below: 0)
        draft, rows = Draft.blank(match.rules.pegs), position.rows
        record = Record(match.key, setup, match.started, draft, secret, rows, practice=True)
        return Game(replace(record, revealed=position.revealed, ended=match.started))
