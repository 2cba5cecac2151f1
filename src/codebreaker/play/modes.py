"""The ways to play. They differ in who gives the marks, and in what a turn needs first.

Ask a mode for its traits, and never which mode it is.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Protocol

from codebreaker.coach.answers import CodeList, Conflict, Puzzle
from codebreaker.coach.questions import (
    AdversaryReply,
    BestGuess,
    ComputerGuess,
    FindConflict,
    FreshSecret,
    ListCodes,
    MakePuzzle,
    ReviewGame,
)
from codebreaker.core.colours import Code
from codebreaker.core.marks import Marks, MarkStyle, Row, mark
from codebreaker.core.position import Position
from codebreaker.core.record import Record
from codebreaker.core.setup import Mode, Opponent
from codebreaker.core.sheet import MOST_ROWS
from codebreaker.play.entry import Entry
from codebreaker.play.hints import Hints, PuzzleHints
from codebreaker.play.pending import PendingQuestions

_CODES_LISTED = 200
# So few codes are counted in less time than the coach may need to leave its last search.
_LISTED_AT_ONCE = 100_000


class Seat(Protocol):
    """What a mode may use of the table."""

    record: Record
    entry: Entry
    pending: PendingQuestions
    conflict: Conflict | None

    def add_row(self, row: Row) -> None: ...
    def change(self, move: Callable[[Record], Record]) -> None: ...
    def sync(self) -> bool: ...


class FixedSecret:
    """The 1992 game. The other modes are told as differences from it."""

    hints: type[Hints] | None = Hints
    computer_guesses = False
    player_gives_marks = False
    # The Session sends each of the computer's guesses, at a pace that can be followed.
    plays_itself = False
    has_luck = True
    can_retry = True
    # Whether it is a game, which is stored and can be given up or shared.
    is_game = True
    # Whether any row can be written, with empty holes too, and changed or removed later.
    takes_any_rows = False
    takes_rows = True

    def deal(
        self, record: Record, pending: PendingQuestions, begin: Callable[[Record], None]
    ) -> None:
        begin(record)

    def begin_turn(self, seat: Seat) -> None:
        """Called for every new position, the final one too."""

    def send(self, seat: Seat, guess: Code) -> None:
        assert seat.record.secret
        seat.add_row(Row(guess, mark(seat.record.secret, guess)))


class OneTry(FixedSecret):
    hints = PuzzleHints
    can_retry = False

    def deal(
        self, record: Record, pending: PendingQuestions, begin: Callable[[Record], None]
    ) -> None:
        def set_clues(puzzle: Puzzle) -> None:
            begin(replace(record, rows=puzzle.rows, given=len(puzzle.rows), secret=puzzle.solution))

        pending.ask(MakePuzzle(record.setup), set_clues)


class Adversary(FixedSecret):
    has_luck = False

    def begin_turn(self, seat: Seat) -> None:
        record = seat.record
        if record.ended and not record.secret:
            seat.pending.ask(
                FreshSecret(record.position, record.setup.seed),
                lambda secret: seat.change(lambda latest: replace(latest, secret=secret)),
            )

    def send(self, seat: Seat, guess: Code) -> None:
        def reply(marks: Marks) -> None:
            # These marks answer the rows that were there, and another process may have added one.
            if not seat.sync():
                seat.add_row(Row(guess, marks))

        seat.pending.ask(AdversaryReply(seat.record.position, guess, seat.record.setup.seed), reply)


class Watcher(FixedSecret):
    """The computer hunts a secret that the player has entered."""

    hints = None
    computer_guesses = True
    plays_itself = True
    can_retry = False

    def begin_turn(self, seat: Seat) -> None:
        def receive(answer: Code | Conflict | None) -> None:
            if isinstance(answer, Conflict):
                seat.conflict = answer
            elif answer and seat.entry.is_blank:
                seat.entry.fill(answer)

        record = seat.record
        if record.ended:
            seat.pending.ask(FindConflict(record.position), receive)
        else:
            strategy = record.strategy or Opponent.PERFECT
            seat.pending.ask(ComputerGuess(record.position, strategy), receive)


class Keeper(Watcher):
    player_gives_marks = True
    plays_itself = False

    def send(self, seat: Seat, guess: Code) -> None:
        seat.add_row(Row(guess, seat.entry.draft.marks))


class Solving(Keeper):
    """The player writes down someone else's game, and the coach says what its rows leave."""

    computer_guesses = False
    takes_any_rows = True

    def __init__(self) -> None:
        self.codes: CodeList | None = None
        self.next_guess: Code | None = None
        self.is_answer_shown = False

    @property
    def answer(self) -> Code | None:
        codes = self.codes
        return codes.first[0] if codes and codes.total == 1 and self.is_answer_shown else None

    def begin_turn(self, seat: Seat) -> None:
        record = seat.record
        position = Position(replace(record.rules, attempts=MOST_ROWS), rows=record.rows)
        with_whites = record.style.marking is not MarkStyle.IN_PLACE

        def receive(codes: CodeList) -> None:
            self.codes = codes
            if not codes.total:
                seat.pending.ask(FindConflict(position), partial(setattr, seat, "conflict"))
            elif codes.total > 1 and position.attempts_left:
                best = BestGuess(position, with_whites=with_whites)
                seat.pending.ask(best, lambda hint: setattr(self, "next_guess", hint.guess))

        question = ListCodes(position, _CODES_LISTED)
        if position.rules.code_count <= _LISTED_AT_ONCE:
            receive(question.answer())
        else:
            seat.pending.ask(question, receive)


class Practice(FixedSecret):
    """A position with no secret. `play.practice` says what is done with a row."""

    hints = None
    can_retry = False
    is_game = False


def mode_of(record: Record) -> FixedSecret:
    return {
        Mode.STANDARD: FixedSecret,
        Mode.PUZZLE: OneTry,
        Mode.ADVERSARY: Adversary,
        Mode.KEEPER: Watcher if record.secret else Keeper,
        Mode.SOLVE: Solving,
    }[record.setup.mode]()


def review_question(record: Record) -> ReviewGame:
    return ReviewGame(record.position, record.given, mode_of(record).has_luck, record.hinted)
