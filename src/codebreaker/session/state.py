"""All that the Session remembers besides the table, and the views that it can have open."""

from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from codebreaker.coach.habits import Habit
from codebreaker.core.colours import Code, Colour
from codebreaker.core.draft import EMPTY
from codebreaker.core.errors import GameOverError
from codebreaker.core.marks import Marks
from codebreaker.core.peg_sets import USUAL_PEGS, PegSet
from codebreaker.core.rules import Rules
from codebreaker.engine.kernel_cache import is_compiled
from codebreaker.notation.codes import peg_words
from codebreaker.play.entry import Entry
from codebreaker.play.old_reviews import OldReviews
from codebreaker.play.practice import due_round
from codebreaker.play.request import Request
from codebreaker.play.starting import check_request
from codebreaker.play.table import Table
from codebreaker.session.commands import Storage
from codebreaker.session.controls import Controls, Run
from codebreaker.session.platform import Kind, Platform
from codebreaker.session.screen import Effect, Panel, Tone
from codebreaker.session.spots import Area, Spot
from codebreaker.session.transfer import Transfer
from codebreaker.words.status import thinking


@dataclass(frozen=True)
class Lights:
    """What is pointed out on the board, by the number of the row."""

    rows: Mapping[int, Tone] = field(default_factory=dict)
    # Each a row and a hole, counting from 1.
    pegs: frozenset[tuple[int, int]] = frozenset()
    marks: frozenset[int] = frozenset()
    remarks: Mapping[int, str] = field(default_factory=dict)
    would_be: Mapping[int, Marks] = field(default_factory=dict)

    def __or__(self, other: "Lights") -> "Lights":
        return Lights(
            {**self.rows, **other.rows},
            self.pegs | other.pegs,
            self.marks | other.marks,
            {**self.remarks, **other.remarks},
            {**self.would_be, **other.would_be},
        )


NO_LIGHTS = Lights()


class Notice(NamedTuple):
    """Shown in place of the status until the next command."""

    text: str
    is_problem: bool = False
    lights: Lights = NO_LIGHTS


class View:
    """A panel or a dialog, for as long as it is open."""

    # The set that the whole Screen is shown in meanwhile, if it is not the player's.
    pegs: PegSet | None = None

    def __init__(self, state: "State") -> None:
        self.state, self.table = state, state.table
        self.game_key = self.table.record.key
        # As of the last time it was made: what it points at, and what a screen reader should say.
        self.lights = NO_LIGHTS
        self.news = ""

    def make(self, ui: Controls) -> Panel:
        raise NotImplementedError

    @property
    def applies(self) -> bool:
        """It closes by itself once this is false."""
        return True

    def press_row(self, spot: Spot) -> bool:
        """Take this press on a piece of a played row, if it means something here."""
        return False

    def check_row(self, guess: Code) -> None:
        """Raise if this row may not be sent now."""

    def type_digit(self, digit: str) -> None:
        """For a dialog, which takes the keys from the board."""

    def press_key(self, name: str) -> bool:
        """Take this key, if something here waits for it."""
        return False


class State:
    def __init__(self, table: Table, platform: Platform) -> None:
        self.table, self.platform = table, platform
        self.old_reviews = OldReviews(table.games)
        self.panel: View | None = None
        # The one that comes back when another is closed, until it is closed itself.
        self.usual_panel: View | None = None
        self.dialog: View | None = None
        # Words at a row, which stay until the next row is played.
        self.explained = NO_LIGHTS
        # The key of the game in which the player was last told what help would cost.
        self.warned_of_help = ""
        self.notice: Notice | None = None
        self.effects: list[Effect] = []
        self.picked: Colour | None = None
        # The piece that the menu or a key is for.
        self.pointed_at: Spot | None = None
        # Whether the game before this one was left unfinished, a moment ago.
        self.just_left_a_game = False
        # Whether midnight has passed since the player last chose a game.
        self.is_new_day = False
        self.is_in_view = True
        self.typed_ahead: deque[Run] = deque()
        self.storage = Storage("lasting")
        self.transfer: Transfer | None = None
        # What was last passed on for sharing, and what to say if it went to the clipboard.
        self.shared = "", ""

    @property
    def current_row(self) -> int | None:
        record = self.table.record
        has_room = self.table.mode.takes_rows and len(record.rows) < record.rules.attempts
        new_row = len(record.rows) + 1 if has_room and not record.ended else None
        return self.table.edited_row or new_row

    @property
    def pegs(self) -> PegSet:
        if shown := next(
            (view.pegs for view in (self.dialog, self.panel) if view and view.pegs), None
        ):
            return shown
        if self.table.mode.takes_any_rows:
            return self.table.record.style.pegs
        chosen = self.table.settings.peg_set
        has_enough = len(chosen.names) >= self.table.record.rules.colours
        return chosen if has_enough and not self.platform.is_for_programs else USUAL_PEGS

    def colour_of_key(self, digit: str) -> Colour:
        """That of the peg which shows this digit, or none. Other pegs are counted from 1."""
        pegs = self.pegs
        has_digits = pegs.has_characters and any(map(str.isdecimal, pegs.names))
        return peg_words(pegs).letters.get(digit, "") if has_digits else digit

    @property
    def is_one_click(self) -> bool:
        chosen = self.table.settings.one_click
        return self.platform.kind is Kind.BROWSER if chosen is None else chosen

    @property
    def thinking(self) -> str:
        return thinking(self.platform.kind is Kind.BROWSER or is_compiled())

    def colour_at(self, spot: Spot | None) -> Colour | None:
        record, pegs = self.table.record, ""
        if spot is None:
            return None
        if spot.area is Area.PALETTE:
            pegs = record.rules.palette
        elif self.is_open_hole(spot):
            pegs = self.table.entry.draft.pegs
        elif spot.area is Area.HOLES and spot.row <= len(record.rows):
            pegs = record.rows[spot.row - 1].guess
        return pegs[spot.place : spot.place + 1].strip(EMPTY) or None

    def is_open_hole(self, spot: Spot) -> bool:
        in_row = spot.area is Area.HOLES and spot.row == self.current_row
        return in_row and spot.place < self.table.record.rules.pegs

    def say(self, text: str, *, is_problem: bool = False) -> None:
        self.notice = Notice(text, is_problem)

    def close_dialog(self) -> None:
        self.dialog = None

    def close_panel(self) -> None:
        if self.panel is self.usual_panel:
            self.usual_panel = None
        self.panel = None

    # Changing the game

    def check(self, request: Request) -> None:
        """Raise unless the game that is asked for can be played."""
        check_request(request, self.table.sources.now().date())

    def start(self, request: Request) -> None:
        self.check(request)
        if request.practice:
            self.practise(rules=request.rules)
        else:
            self.leave_game(lambda: self.table.start(request))

    def practise(self, habit: Habit | None = None, rules: Rules | None = None) -> None:
        self.leave_game(due_round(self.table, habit, rules).deal_next)

    def leave_game(self, command: Run) -> None:
        """Run a command that ends this game's turn at the table."""
        self.typed_ahead.clear()
        self.close_dialog()
        command()

    def edit(self, change: Callable[[Entry], object]) -> None:
        self._take_turn(lambda: change(self.table.entry))

    def send(self) -> None:
        self._take_turn(self._send)

    def _send(self) -> None:
        if self.usual_panel and (guess := self.table.entry.draft.code):
            self.usual_panel.check_row(guess)
        self.table.send()

    def _take_turn(self, command: Run) -> None:
        def while_playing() -> None:
            if self.table.record.ended:
                raise GameOverError
            command()

        mode = self.table.mode
        if self.table.is_waiting and not mode.computer_guesses:
            # A quick typist loses no key. Marks, though, are not for a guess yet to be seen.
            self.typed_ahead.append(while_playing)
        elif not (self.table.is_waiting or mode.plays_itself):
            while_playing()
