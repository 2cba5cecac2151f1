"""A round of practice: positions on the board that are no game, and are never stored."""

from collections import deque
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from codebreaker.coach.habits import Habit
from codebreaker.coach.questions import DealDrill, DealPosition, JudgeGuess
from codebreaker.coach.reasoning.drills import Drill
from codebreaker.coach.reasoning.steps import Claim, Technique
from codebreaker.coach.review import JudgedGuess
from codebreaker.coach.shuffling import shuffled
from codebreaker.core.colours import Code
from codebreaker.core.errors import IllegalMoveError
from codebreaker.core.message import Message
from codebreaker.core.position import Position
from codebreaker.core.record import Record
from codebreaker.core.rules import ORIGINAL, Rules
from codebreaker.play import cards
from codebreaker.play.modes import Practice, Seat
from codebreaker.play.table import Table

ROUND = 5
_SEEDS = 2**32


class OwnRow(NamedTuple):
    """A costly row of a stored game."""

    record: Record
    number: int


class Round(Practice):
    """Only the first try at each position counts."""

    def __init__(self, table: Table, length: int = ROUND) -> None:
        self.table, self.length = table, length
        # Of the position on the board, from 1.
        self.number = 0
        self.results: dict[int, bool] = {}

    @property
    def is_last(self) -> bool:
        return self.number == self.length

    def deal_next(self) -> None:
        """After the last position comes another round."""
        self.table.pending.drop_kind(DealPosition)
        self.table.pending.drop_kind(DealDrill)
        (self.another() if self.is_last else self)._deal()

    def another(self) -> "Round":
        raise NotImplementedError

    def _deal(self) -> None:
        raise NotImplementedError

    def _show(self, position: Position) -> None:
        self.number += 1
        self.table.show_position(position, self)

    def _seed(self) -> int:
        return self.table.sources.random_below(_SEEDS)


class RowRound(Round):
    """The player's own costly rows come first, and dealt positions make up the rest."""

    def __init__(
        self,
        table: Table,
        own: Iterable[OwnRow],
        length: int = ROUND,
        habit: Habit | None = None,
        rules: Rules | None = None,
    ) -> None:
        super().__init__(table, length)
        self._own, self.habit, self._rules = deque(own), habit, rules
        self.source: OwnRow | None = None
        self.verdict: JudgedGuess | None = None

    def send(self, seat: Seat, guess: Code) -> None:
        self.verdict = None
        seat.pending.drop_kind(JudgeGuess)
        seat.pending.ask(JudgeGuess(seat.record.position, guess), self._take_verdict)

    def try_again(self) -> None:
        self.verdict = None
        self.table.entry.clear_row()

    def another(self) -> Round:
        return due_round(self.table, self.habit, self._rules)

    def _deal(self) -> None:
        if self._own:
            own = self._own.popleft()
            self._set_out(own, own.record.position.before_row(own.number))
        else:
            question = DealPosition(self._rules or ORIGINAL, self._seed(), self.habit)
            self.table.pending.ask(question, lambda dealt: self._set_out(None, dealt[0]))

    def _set_out(self, source: OwnRow | None, position: Position) -> None:
        self.source, self.verdict = source, None
        self._show(shuffled(position, self._seed()))

    def _take_verdict(self, verdict: JudgedGuess) -> None:
        self.verdict = verdict
        # The next row typed starts afresh.
        self.table.entry.note_refusal()
        if self.number in self.results:
            return
        self.results[self.number] = verdict.is_good
        today = self.table.sources.now().date()
        if self.number == ROUND:
            self.table.settings.practised_on = str(today)
        if self.source:
            record, number = self.source
            move = partial(cards.practised, number=number, is_good=verdict.is_good, today=today)
            self.table.games.update(record.key, move)


class DrillRound(Round):
    """Which of a few claims follows from the rows, by one technique."""

    takes_rows = False
    drill: Drill

    def __init__(self, table: Table, technique: Technique) -> None:
        super().__init__(table)
        self.technique = technique
        self.chosen: Claim | None = None

    def send(self, seat: Seat, guess: Code) -> None:
        raise IllegalMoveError(Message("A drill needs no row. Choose one of its answers."))

    def choose(self, claim: Claim) -> None:
        self.chosen = claim
        self.results.setdefault(self.number, claim == self.drill.answer)

    def another(self) -> Round:
        return DrillRound(self.table, self.technique)

    def _deal(self) -> None:
        self.table.pending.ask(DealDrill(self.technique, self._seed()), self._set_out)

    def _set_out(self, drill: Drill) -> None:
        self.drill, self.chosen = drill, None
        self._show(drill.position)


def due_round(table: Table, habit: Habit | None = None, rules: Rules | None = None) -> Round:
    """With rules, only positions on that board."""
    own = [row for row in _due_rows(table, habit) if rules in (None, row.record.setup.rules)]
    return RowRound(table, own, ROUND, habit, rules)


def game_round(table: Table) -> Round:
    """The costly rows of the game on the table."""
    if not (numbers := practisable_rows(table.record)):
        raise IllegalMoveError(Message("This game has no costly row to practise."))
    return RowRound(table, [OwnRow(table.record, number) for number in numbers], len(numbers))


def practisable_rows(record: Record) -> list[int]:
    """The costliest, in the order of play. There are none until the game has been reviewed."""
    rows = sorted(record.costly_rows, key=lambda row: -row.loss)
    return sorted([row.number for row in rows if row.is_practisable][:ROUND])


def practice_due(table: Table) -> int:
    """How many positions of the next round are the player's own."""
    return len(_due_rows(table, None))


def is_round_done(table: Table) -> bool:
    return table.settings.practised_on == str(table.sources.now().date())


def _due_rows(table: Table, habit: Habit | None) -> list[OwnRow]:
    today = table.sources.now().date()
    return [OwnRow(*found) for found in table.games.due_rows(today, ROUND, habit)]
