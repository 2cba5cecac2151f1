"""Which game the player asks for."""

from datetime import date
from typing import NamedTuple

from codebreaker.core.challenge import Challenge
from codebreaker.core.colours import Code
from codebreaker.core.errors import BadInputError
from codebreaker.core.marks import Row
from codebreaker.core.match import Against, check_rounds
from codebreaker.core.match_link import MatchLink
from codebreaker.core.message import Message
from codebreaker.core.record import Record
from codebreaker.core.rules import ORIGINAL, Rules
from codebreaker.core.setup import Level, Mode, Opponent, Setup
from codebreaker.core.sheet import Style
from codebreaker.store.counting import DAILY_MODES


class Request(NamedTuple):
    """With nothing set, this asks for the game in progress."""

    new: bool = False
    rules: Rules | None = None
    mode: Mode | None = None
    strict: bool = False
    level: Level | None = None
    game: Setup | None = None
    daily: date | None = None
    secret: Code | None = None
    strategy: Opponent | None = None
    # In place of a game: the name of the feature that starts it, such as "practice".
    activity: str = ""
    # With `game`, which is its set-up.
    challenge: Challenge | None = None
    # For a game to solve: its pegs and marks, and the rows that it starts with.
    style: Style | None = None
    rows: tuple[Row, ...] = ()
    # For a match: its terms, or else the link that the other player sent.
    rounds: int | None = None
    against: Against | None = None
    match: MatchLink | None = None

    @staticmethod
    def for_another(record: Record) -> "Request":
        """A new game of the same kind as this one."""
        setup = record.setup
        if setup.mode is Mode.SOLVE:
            return Request(True, setup.rules, setup.mode, style=record.style)
        return Request(
            True, setup.rules, setup.mode, setup.strict, setup.level, strategy=record.strategy
        )

    @property
    def describes_kind(self) -> bool:
        return any((self.rules, self.mode, self.strict, self.level, self.strategy))

    def kind(self) -> Setup:
        """The set-up asked for, before it has its seed."""
        implied = Mode.PUZZLE if self.level else Mode.KEEPER if self.strategy else Mode.STANDARD
        mode = self.mode or implied
        level = self.level or (Level.MEDIUM if mode is Mode.PUZZLE else None)
        return Setup(self.rules or ORIGINAL, 0, mode, self.strict, level)

    def check(self, today: date) -> None:
        """Raise if the choices do not go together."""
        if self.activity == "practice" and self != Request(
            self.new, self.rules, activity="practice"
        ):
            raise BadInputError(Message("Practice deals its own positions: give it only a board."))
        if self.activity == "learn" and self != Request(self.new, activity="learn"):
            raise BadInputError(Message("Learn sets out its own boards: give it no other option."))
        self._check_match()
        if self.game:
            if self.describes_kind or self.daily or self.secret:
                raise BadInputError(
                    Message(
                        "A game ID already fixes the board, the mode and the secret: give it alone."
                    )
                )
            return
        kind = self.kind()
        if self.strategy and kind.mode is not Mode.KEEPER:
            raise BadInputError(
                Message("A strategy is for the computer's guesses, in the keeper mode.")
            )
        if self.secret:
            if self.daily or kind.mode not in (Mode.STANDARD, Mode.KEEPER):
                raise BadInputError(
                    Message("Only a standard or a keeper game can be given a secret.")
                )
            kind.rules.check(self.secret)
        if self.daily and kind.mode not in DAILY_MODES:
            raise BadInputError(
                Message("There is a daily code and a daily puzzle, but no other daily game.")
            )
        # Tomorrow has begun for a friend further east.
        if self.daily and (self.daily - today).days > 1:
            raise BadInputError(
                Message("That day has not come yet. Play today's code, or that of a past day.")
            )

    def _check_match(self) -> None:
        terms = Request(self.new, self.rules, rounds=self.rounds, against=self.against)
        if self.match:
            if self != Request(self.new, activity="match", match=self.match):
                raise BadInputError(Message("A link already fixes its match: give it alone."))
        elif self.activity == "match":
            if self != terms._replace(activity="match"):
                raise BadInputError(Message("A match takes only a board, rounds and an opponent."))
        elif self.rounds is not None or self.against:
            raise BadInputError(
                Message("Rounds and an opponent are for a match: add --mode match.")
            )
        if self.rounds is not None:
            check_rounds(self.rounds)
