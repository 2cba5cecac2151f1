"""The game on the table, and every move in it.

A move changes the table at once, or leaves a question for the coach in `pending`.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from codebreaker.coach.answers import Conflict, Run
from codebreaker.coach.questions import (
    AdversaryReply,
    ComputerGuess,
    CountCodes,
    DealDrill,
    DealPosition,
    FreshSecret,
    MakePuzzle,
    Race,
    ReviewGame,
)
from codebreaker.coach.reasoning.steps import Claim
from codebreaker.coach.review import Review
from codebreaker.core.colours import Code
from codebreaker.core.draft import EMPTY, Draft
from codebreaker.core.errors import GameOverError, IllegalMoveError, IncompleteRowError
from codebreaker.core.marks import Marks, Row, contradicted_rows
from codebreaker.core.message import Message
from codebreaker.core.position import Position, Status
from codebreaker.core.record import Record
from codebreaker.play import moves
from codebreaker.play.entry import Entry
from codebreaker.play.hints import Hints, Rung
from codebreaker.play.modes import FixedSecret, Practice, Solving, mode_of, review_question
from codebreaker.play.pending import PendingQuestions
from codebreaker.play.request import Request
from codebreaker.play.settings import Settings
from codebreaker.play.sources import Sources
from codebreaker.play.starting import challenger_of, check_request, fresh_game, game_to_resume
from codebreaker.store.games import Games


class Table:
    record: Record
    mode: FixedSecret
    entry: Entry
    # What the coach has said of this position.
    hints: Hints | None
    live_count: int | None
    conflict: Conflict | None
    review: Review | None
    rival_review: Review | None
    race: tuple[Run, ...] | None
    # What hints have said in this game.
    told: set[Claim]
    # The earlier row that `entry` is changing, in a mode that takes any rows.
    edited_row: int | None = None

    def __init__(self, games: Games, sources: Sources | None = None) -> None:
        """Lay out the game in progress, or else a new game of 1992."""
        self.games, self.sources = games, sources or Sources()
        self.settings = Settings(games)
        self.pending = PendingQuestions()
        self.start(Request())

    @property
    def position(self) -> Position:
        return self.record.position

    @property
    def visible_secret(self) -> Code | None:
        """The secret, once the player may see it."""
        if isinstance(self.mode, Solving):
            return self.mode.answer
        if self.position.status is Status.WON:
            return self.record.rows[-1].guess
        return self.record.secret if self.record.ended or self.mode.plays_itself else None

    @property
    def is_waiting(self) -> bool:
        """Whether play cannot go on until the coach has answered."""
        return self.pending.is_asking(
            AdversaryReply, ComputerGuess, DealDrill, DealPosition, FreshSecret, MakePuzzle
        )

    @property
    def warning(self) -> Code | None:
        """The full draft, if it cannot be the secret and the player wants to be told."""
        guess = self.entry.draft.code
        if guess and self.settings.warn_of_contradictions and self._can_be_coached:
            return guess if contradicted_rows(guess, self.record.rows) else None
        return None

    # Choosing a game

    def start(self, request: Request) -> None:
        check_request(request, self.sources.now().date())
        if stored := game_to_resume(request, self.games):
            if challenger := challenger_of(request, self.games):
                stored = self.games.update(stored.key, partial(replace, challenger=challenger))
            self.open(stored)
            return
        record = fresh_game(request, self.games, self.sources)
        self.pending.drop_kind(MakePuzzle)
        mode_of(record).deal(record, self.pending, self._begin)

    def new_game(self) -> None:
        """Another of the same kind."""
        self.start(Request.for_another(self.record))

    def open(self, record: Record) -> None:
        self.games.make_current(record.key)
        self.told = set()
        self._lay_out(record)

    def show_position(self, position: Position, mode: Practice) -> None:
        """Lay out rows that belong to no game. The store does not hear of them."""
        request = Request(rules=position.rules, strict=position.strict)
        record = fresh_game(request, self.games, self.sources)
        rows = position.rows
        self._lay_out(replace(record, secret=None, rows=rows, given=len(rows), practice=True), mode)

    def previous_game(self) -> Record | None:
        return self.games.previous(self.record.key)

    def retry_from(self, number: int) -> None:
        """Practise from before this row, against a fresh secret that fits the rows so far."""
        if not self.mode.can_retry or not 1 <= number <= len(self.record.rows):
            raise IllegalMoveError(
                Message("This game cannot be retried from row {row}.", row=number)
            )
        position = self.position.before_row(number)

        def begin(secret: Code) -> None:
            request = Request(rules=position.rules, strict=position.strict, secret=secret)
            record = fresh_game(request, self.games, self.sources)
            self._begin(replace(record, rows=position.rows, given=len(position.rows)))

        self.pending.drop_kind(FreshSecret)
        self.pending.ask(FreshSecret(position, self.sources.random_below(2**32)), begin)

    # Moves. The current row is filled in through `entry`.

    def send(self) -> None:
        """Have the current row marked."""
        if self.record.ended:
            raise GameOverError
        draft = self.entry.draft
        if self.edited_row:
            self.edit_row(None)
            return
        if self.mode.takes_any_rows and not self.entry.is_blank:
            self.mode.send(self, draft.pegs)
            return
        if not draft.code:
            raise IncompleteRowError(draft.pegs.count(EMPTY))
        try:
            self.position.check(draft.code)
        except IllegalMoveError:
            self.entry.note_refusal()
            raise
        if not self.pending.is_asking(AdversaryReply):
            self.mode.send(self, draft.code)

    def edit_row(self, number: int | None, hole: int = 0) -> None:
        """Turn `entry` to an earlier row, where each change counts at once, or to a new one."""
        if number:
            guess, marks = self.record.rows[number - 1]

            def rewrite(draft: Draft) -> None:
                row = Row(draft.pegs, draft.marks)
                self.change(partial(moves.rewrite_row, number=number, row=row))

            self.entry = Entry(self.record.rules, Draft(guess, marks=marks), rewrite)
            self.entry.move_to(hole)
        elif self.edited_row:
            self.record = self.games.load(self.record.key) or self.record
            self.entry = self._new_entry()
        self.edited_row = number

    def reveal(self) -> None:
        self._refuse_if_solving()
        self.change(partial(moves.reveal, now=self.sources.now()))

    def correct_marks(self, number: int, marks: Marks) -> None:
        self._require_keeper()
        self.change(lambda record: moves.correct_marks(record, number, marks, self.sources.now()))

    def true_marks(self, secret: Code) -> dict[int, Marks]:
        """The rows that the keeper of this secret marked wrongly, with their right marks."""
        return moves.true_marks(self.record, secret)

    def mend(self, secret: Code) -> None:
        self._require_keeper()
        self._refuse_if_solving()
        self.change(lambda record: moves.mend(record, secret, self.sources.now()))

    # The coach

    def check_can_hint(self) -> None:
        self._refuse_if_solving()
        self.require_game()
        if self.record.ended:
            raise GameOverError
        if not self.hints:
            raise IllegalMoveError(
                Message("The computer is guessing, so there is no hint to give.")
            )

    def hint(self, rung: Rung | None = None) -> None:
        self.check_can_hint()
        self.note_assistance()
        if self.hints:
            self.hints.climb(rung)

    def suggest(self, guess: Code) -> None:
        """Place a row that a hint gives away."""
        self.entry.fill(guess)
        self.change(lambda record: replace(record, suggested=record.suggested | {guess}))

    def note_assistance(self) -> None:
        if not self.record.assisted:
            self.change(lambda record: record if record.ended else replace(record, assisted=True))

    def ask_for_review(self) -> None:
        if not self.record.ended:
            raise IllegalMoveError(Message("A game is reviewed once it is over."))
        if not (self.review or self.conflict):
            self.pending.ask(review_question(self.record), self._keep_review)

    def ask_for_race(self) -> None:
        """How the opponents would have done, if the player has won by guessing."""
        position, record = self.position, self.record
        if position.status is Status.WON and self.mode.can_retry and not self.race:
            question = Race(position.before_row(record.given + 1), record.rows[-1].guess)
            self.pending.ask(question, partial(setattr, self, "race"))

    def apply_settings(self) -> None:
        """Call this when a setting of the coach has changed."""
        self.live_count = None
        if not self._can_be_coached:
            return
        if self.settings.live_count:
            self.pending.ask(CountCodes(self.position), self._keep_count)
        if self.record.rows and (self.settings.live_count or self.settings.warn_of_contradictions):
            self.note_assistance()

    # Keeping step with the store

    def sync(self) -> bool:
        """Take up what another process did to this game, and say whether the position changed."""
        if not (self.mode.is_game and self.games.has_changed()):
            return False
        self.games.make_current(self.record.key)
        stored = self.games.load(self.record.key) or self.record
        if not (self.entry.is_blank or self.mode.computer_guesses or self.edited_row):
            # The pegs placed here stay, in what is now the current row.
            stored = replace(stored, draft=self.entry.draft)
        return self._take_up(stored)

    def add_row(self, row: Row) -> None:
        draft, now = self.entry.draft, self.sources.now()
        self.change(lambda record: moves.add_row(record, row, draft, now))

    def change(self, move: Callable[[Record], Record]) -> None:
        """Make the move on the game as last stored, so that no other process's row is lost."""
        self.require_game()
        try:
            self._take_up(self.games.update(self.record.key, move))
        except IllegalMoveError:
            self.sync()
            raise

    def require_game(self) -> None:
        if not self.mode.is_game:
            raise IllegalMoveError(
                Message("That is not part of practice. Answer, skip this one, or stop.")
            )

    def _take_up(self, record: Record) -> bool:
        moved = record.position != self.position
        if moved:
            self._lay_out(record)
        else:
            self.record = record
        return moved

    def _begin(self, record: Record) -> None:
        self.games.add(record)
        self.open(record)

    def _lay_out(self, record: Record, mode: FixedSecret | None = None) -> None:
        self.pending.drop_all()
        goes_on = self._is_editing(record)
        self.record, self.mode = record, mode or mode_of(record)
        if not goes_on:
            self.entry, self.edited_row = self._new_entry(), None
        hints = self.mode.hints
        self.hints = hints(self, self.mode.has_luck) if hints else None
        self.conflict = self.review = self.rival_review = self.race = None
        self.apply_settings()
        self.mode.begin_turn(self)
        if record.challenger and record.ended:
            self.ask_for_review()
            question = ReviewGame(record.challenger.position(record.setup))
            self.pending.ask(question, partial(setattr, self, "rival_review"))

    def _is_editing(self, record: Record) -> bool:
        """Whether this is the same game, with the edited row as `entry` has it."""
        if not self.edited_row or record.key != self.record.key:
            return False
        draft = self.entry.draft
        return Row(draft.pegs, draft.marks) in record.rows[self.edited_row - 1 : self.edited_row]

    def _new_entry(self) -> Entry:
        record = self.record
        save = partial(self.games.save_draft, record.key, len(record.rows))
        return Entry(record.rules, record.draft, save if self.mode.is_game else lambda _: None)

    @property
    def _can_be_coached(self) -> bool:
        return self.hints is not None and not self.record.ended

    def _refuse_if_solving(self) -> None:
        if self.mode.takes_any_rows:
            raise IllegalMoveError(Message("That is for a game played here, not one being solved."))

    def _require_keeper(self) -> None:
        if not self.mode.player_gives_marks:
            raise IllegalMoveError(Message("Only marks that you gave yourself can be corrected."))

    def _keep_count(self, count: int) -> None:
        self.live_count = count if self.settings.live_count else None

    def _keep_review(self, review: Review) -> None:
        self.review = review
        if moves.keep_review(self.record, review) != self.record:
            self.change(partial(moves.keep_review, review=review))
