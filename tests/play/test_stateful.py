"""Any commands in any order, in every mode, with the program restarted between them."""

import tempfile
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path
from random import Random

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from codebreaker.core.errors import BadInputError, NoAnswerError
from codebreaker.core.marks import Marks, contradicted_rows, mark
from codebreaker.core.position import Status
from codebreaker.core.rules import Rules
from codebreaker.core.setup import Level, Mode, Strategy
from codebreaker.play.request import Request
from codebreaker.play.sources import Sources
from codebreaker.play.table import Table
from codebreaker.store.games import open_games
from codebreaker.store.statistics import scopes, statistics
from codebreaker.store.transfer import export_games, import_games
from codebreaker.words.share import share_text

START = datetime(2026, 3, 8, tzinfo=UTC)

boards = st.sampled_from([Rules(3, 4, 5), Rules(3, 5, 3, repeats=False), Rules(2, 3, 2)])
numbers = st.integers(0, 124)
marks = st.builds(Marks, st.integers(0, 2), st.integers(0, 2))
choices = st.fixed_dictionaries
requests = st.one_of(
    choices({"rules": boards, "mode": st.sampled_from(Mode), "strict": st.booleans()}),
    choices({"rules": boards, "level": st.just(Level.EASY)}),
    choices({"rules": boards, "daily": st.just(START.date()), "new": st.booleans()}),
    choices({"rules": boards, "strategy": st.sampled_from(Strategy), "strict": st.booleans()}),
    choices({"rules": boards, "mode": st.sampled_from(Mode), "secret": st.just("123")}),
).map(lambda chosen: Request(**chosen))


class Playing(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.scratch = tempfile.TemporaryDirectory()
        self.folder = Path(self.scratch.name)
        minutes = count()
        self.sources = Sources(
            lambda: START + timedelta(minutes=next(minutes)), Random(0).randrange
        )
        self.table = Table(open_games(self.folder), self.sources)
        # Every game as it was last seen on the table.
        self.seen = {}

    def do(self, command, *arguments):
        """Run a command. One that is refused must leave the rows as they were."""
        rows = self.table.record.rows
        try:
            command(*arguments)
            self.table.pending.answer_here()
        except (BadInputError, NoAnswerError):
            assert self.table.record.rows == rows

    def code(self, number):
        rules = self.table.record.rules
        return rules.code_at(number % rules.code_count)

    @initialize(request=requests)
    def begin(self, request):
        self.start(Request(rules=Rules(3, 4, 5)))
        self.start(request)

    @rule(request=requests)
    def start(self, request):
        self.do(self.table.start, request)

    @rule(name=st.sampled_from(["new_game", "reveal", "hint", "ask_for_review", "send"]))
    def command(self, name):
        self.do(getattr(self.table, name))

    @rule()
    def replay_by_id(self):
        self.do(self.table.start, Request(game=self.table.record.setup))

    @rule()
    def go_back(self):
        if previous := self.table.previous_game():
            self.do(self.table.open, previous)
            assert self.table.record.rows == self.seen[previous.key].rows

    @rule(number=numbers)
    def edit_the_row(self, number):
        entry, rules = self.table.entry, self.table.record.rules
        colour, hole = rules.palette[number % rules.colours], number % rules.pegs
        edits = (
            lambda: entry.type(colour),
            lambda: entry.toggle_hold(hole),
            lambda: entry.toggle_crossed_out(colour),
            lambda: entry.swap(0, hole),
            lambda: entry.cycle(1),
            entry.backspace,
            entry.undo,
        )
        edits[number % len(edits)]()

    @rule(turns=st.lists(st.tuples(numbers, marks), min_size=1, max_size=3))
    def play_rows(self, turns):
        for number, given in turns:
            self.table.entry.fill(self.code(number))
            if self.table.mode.player_gives_marks:
                self.table.entry.give_marks(given)
            self.do(self.table.send)

    @precondition(lambda self: self.table.mode.player_gives_marks)
    @rule(number=numbers)
    def mark_honestly(self, number):
        if guess := self.table.entry.draft.code:
            self.table.entry.give_marks(mark(self.code(number), guess))
            self.do(self.table.send)

    @precondition(lambda self: self.table.record.rows)
    @rule(row=st.integers(0, 3), given=marks)
    def correct(self, row, given):
        self.do(self.table.correct_marks, row, given)

    @precondition(lambda self: self.table.mode.player_gives_marks)
    @rule(number=numbers)
    def tell_the_secret(self, number):
        secret = self.code(number)
        self.do(self.table.mend, secret)
        assert not contradicted_rows(secret, self.table.record.rows)
        assert not self.table.conflict

    @precondition(lambda self: self.table.record.rows)
    @rule(row=st.integers(1, 3))
    def retry(self, row):
        self.do(self.table.retry_from, row)

    @rule()
    def restart(self):
        before = self.as_shown()
        self.table.games.close()
        self.table = Table(open_games(self.folder), self.sources)
        assert self.as_shown() == before
        self.table.pending.answer_here()

    def as_shown(self):
        return replace(self.table.record, draft=self.table.entry.draft)

    @invariant()
    def what_is_shown_is_saved(self):
        other = open_games(self.folder)
        assert (other.current(), other.trouble) == (self.as_shown(), None)
        other.close()

    @invariant()
    def the_game_keeps_its_rules(self):
        table, record = self.table, self.table.record
        assert bool(record.ended) == record.position.is_over
        assert not table.is_waiting
        assert share_text(record).startswith("Code Breaker")
        if not table.mode.computer_guesses:
            assert (table.visible_secret is not None) == record.position.is_over
        if table.visible_secret and not table.mode.player_gives_marks:
            assert not contradicted_rows(table.visible_secret, record.rows)

    @invariant()
    def no_move_is_taken_back(self):
        record = self.as_shown()
        earlier = self.seen.get(record.key, record)
        if not self.table.mode.player_gives_marks:
            assert record.rows[: len(earlier.rows)] == earlier.rows
            assert record.revealed >= earlier.revealed
        assert record.assisted >= earlier.assisted
        self.seen[record.key] = record

    def teardown(self):
        """Every game is still there, is counted once, and survives export and import."""
        games, other = self.table.games, open_games(self.folder / "other")
        with self.scratch, closing(games), closing(other):
            export_games(games, self.folder / "games.json")
            import_games(other, self.folder / "games.json")
            touched = {record for record in self.seen.values() if record.is_touched}
            assert set(other.history(1000)) == touched
            endings = [record.position.status for record in touched if record.ended]
            figures = [statistics(other, scope) for scope in scopes(other)]
            assert sum(each.played for each in figures) == len(endings)
            assert sum(each.won for each in figures) == endings.count(Status.WON)


TestPlaying = Playing.TestCase
TestPlaying.settings = settings(max_examples=60, stateful_step_count=30)
