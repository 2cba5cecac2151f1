"""Where each part of a board goes, and what gives way when there is too little room for it.

Lengths are in cells: a cell is the room for one peg.
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias

from PySide6.QtCore import QRect, QSize

from codebreaker.desktop.look.painting import marks_width
from codebreaker.session.screen import HIDDEN, Board, BoardShape

_PALETTE = 1.14
_GAP = 0.2
_INSET = 0.1
_NUMBER_WIDTH = 0.7
_MARGIN = 0.14
_SHIELD_HEIGHT = 1.04
_FOLD_HEIGHT = 0.6
_SCROLL_BAR_WIDTH = 0.36
_COUNTER_WIDTH = 1.2
_BADGE_WIDTH = 0.7
_LETTER_WIDTH = 0.21

# A longer board than the original scrolls.
_ORIGINAL_ROWS = 12

# In pixels. Nothing gives way while cells are roomy, and rows scroll rather than be tiny.
_TINY_CELL, _SMALL_CELL, _ROOMY_CELL = 19, 22, 28
_COMFORTABLE_CELL, _FOLDED_CELL, _LARGEST_CELL = 34, 44, 120

_Side: TypeAlias = Literal["beside", "below", ""]


class Shape(NamedTuple):
    pegs: int
    colours: int
    rows: int

    @staticmethod
    def of(board: Board) -> "Shape":
        return Shape(len(board.secret), len(board.palette), len(board.rows))


class Needs(NamedTuple):
    """All about a Board that decides where its parts go."""

    shape: Shape
    form: BoardShape
    # How many rows are not empty, and which must be in view.
    used: int
    wanted: tuple[int, ...]
    palette: bool
    # Whether the shield tells anything that the rows do not.
    secret: bool
    is_revealed: bool
    is_in_play: bool
    ok_letters: int
    counters: int
    would_be: bool
    badges: bool

    @staticmethod
    def of(board: Board, counters: int) -> "Needs":
        played = sum(row.marks is not None for row in board.rows)
        counting = [row.number for row in board.rows if row.counters]
        wanted = [*board.spoken_of, *counting, *filter(None, [board.current])] or [max(1, played)]
        return Needs(
            Shape.of(board),
            board.shape,
            max(played, *wanted),
            tuple(sorted(set(wanted))),
            board.takes_pegs,
            board.secret[0].peg != HIDDEN and not board.won,
            board.secret[0].peg != HIDDEN,
            board.current is not None,
            len(board.ok.label),
            counters,
            any(row.would_be for row in board.rows),
            any(row.badge for row in board.rows),
        )

    @property
    def span(self) -> int:
        return self.wanted[-1] - self.wanted[0] + 1


class _Plan(NamedTuple):
    # The rows in view, and those that can be scrolled to. The rest are folded away.
    shown: int
    kept: int
    shield: bool
    palette: _Side
    # The wanted rows stay, and the others scroll past them.
    pinned: tuple[int, ...] = ()


class Geometry:
    """The largest board that fits a room of this size. A `snug` one leaves what it can spare."""

    def __init__(self, needs: Needs, room: QSize, *, snug: bool = False) -> None:
        self.needs, self._room, self._shape = needs, room, needs.shape
        self._marks_width = max(1.3, marks_width(needs.shape.pegs))
        self._ok_width = max(self._marks_width, 0.5 + _LETTER_WIDTH * needs.ok_letters)
        self._marks_left = _NUMBER_WIDTH + needs.shape.pegs + _MARGIN
        beside = self._marks_width * (1 + needs.would_be) + _BADGE_WIDTH * needs.badges
        beside = max(beside, _COUNTER_WIDTH * needs.counters + self._ok_width)
        self._row_width = self._marks_left + beside + 0.04
        if needs.form == "shield":
            self._row_width = needs.shape.pegs + 2 * _NUMBER_WIDTH
        plans = [*self._plans(_FOLDED_CELL if snug else _ROOMY_CELL)]
        roomy = (plan for plan, least in plans if self._cell(plan) >= least)
        self._plan = plan = next(roomy, None) or max((x for x, _ in plans), key=self._cell)
        self.shown_rows, self.kept_rows, self.cell = plan.shown, plan.kept, self._cell(plan)
        self._width, self._height = self._cells(plan)
        if self._is_folded(plan) and not snug:
            # The fold takes up the slack, so that no row moves when another is played.
            self._height = max(self._height, min(room.height() / self.cell, _ORIGINAL_ROWS + 1.5))
        elif not snug and room.height() / self.cell < self._height + 0.5:
            # Level with a panel at its side.
            self._height = room.height() / self.cell
        self._left = _PALETTE + _GAP if plan.palette == "beside" else 0
        self._floor = self._height - (self._below(plan) if plan.palette == "below" else 0)
        self.size = QSize(int(self._width * self.cell), round(self._height * self.cell))

    def _plans(self, unfolded: int) -> Iterator[tuple[_Plan, int]]:
        """From the most that could be shown to the least, each with the cell that it needs."""
        needs, rows = self.needs, self._shape.rows
        if needs.form == "shield":
            yield _Plan(1, 1, False, "below"), 0
            return
        fewest = min(rows, max(_ORIGINAL_ROWS, needs.span))
        # When a game ends its pegs stay at the side, if there is room.
        has_pegs = needs.palette or (needs.is_revealed and not needs.counters)
        whole = _Plan(fewest, rows, True, "beside" if has_pegs else "")
        cell = min(_COMFORTABLE_CELL, self._cell(whole))
        whole = whole._replace(shown=min(rows, fewest + self._spare_rows(whole, cell)))
        yield whole, unfolded
        sides: tuple[_Side, ...] = ("beside", "below") if needs.palette else ("",)
        for side in sides:
            yield whole._replace(palette=side), unfolded
        for shield, least in ((True, _ROOMY_CELL), (needs.secret, _SMALL_CELL)):
            folded = (_Plan(needs.used, needs.used, shield, side) for side in sides)
            yield max(folded, key=self._cell), least
        for fewest, pinned in ((needs.span, ()), (len(needs.wanted) + 1, needs.wanted)):
            plans = (_Plan(fewest, needs.used, needs.secret, side, pinned) for side in sides)
            plan = max(plans, key=self._cell)
            more = self._spare_rows(plan, min(_SMALL_CELL, self._cell(plan)))
            yield plan._replace(shown=min(needs.used, fewest + more)), _TINY_CELL

    @property
    def is_pinned(self) -> bool:
        return bool(self._plan.pinned)

    @property
    def scrolling_rows(self) -> list[int]:
        return [x for x in range(1, self._shape.rows + 1) if x not in self._plan.pinned]

    def rows_in_view(self, scrolled: int) -> list[int]:
        free = self.shown_rows - len(self._plan.pinned)
        return sorted((*self._plan.pinned, *self.scrolling_rows[scrolled : scrolled + free]))

    def _is_folded(self, plan: _Plan) -> bool:
        """Once the game is over, its empty rows go without a word."""
        return plan.kept < self._shape.rows and self.needs.form == "rows" and self.needs.is_in_play

    def _spare_rows(self, plan: _Plan, cell: int) -> int:
        return max(0, int(self._room.height() / cell - self._stacked(plan)))

    def _stacked(self, plan: _Plan) -> float:
        """The height of all that stands one above another."""
        above = plan.shield * (_SHIELD_HEIGHT + _MARGIN) + self._is_folded(plan) * _FOLD_HEIGHT
        below = self._below(plan) if plan.palette == "below" else 0
        return above + plan.shown + 2 * _MARGIN + below

    def _tray_width(self, plan: _Plan) -> float:
        width = self._row_width + 2 * _INSET + _SCROLL_BAR_WIDTH * (plan.shown < plan.kept)
        return max(width, 0.8 * self._shape.colours) if plan.palette == "below" else width

    def _below(self, plan: _Plan) -> float:
        pitch = min(1, (self._tray_width(plan) - _MARGIN) / self._shape.colours)
        return _GAP + pitch * _PALETTE + (_PALETTE if self.needs.form == "shield" else 0)

    def _cells(self, plan: _Plan) -> tuple[float, float]:
        width, height = self._tray_width(plan), self._stacked(plan)
        if plan.palette != "beside":
            return width, height
        return width + _PALETTE + _GAP, max(height, self._shape.colours + _MARGIN)

    def _cell(self, plan: _Plan) -> int:
        """In whole pixels, so that all pegs come out alike."""
        (width, height), room = self._cells(plan), self._room
        # A short board does not get giant pegs to fill the room.
        largest = min(_LARGEST_CELL, max(_FOLDED_CELL, room.height() / (_ORIGINAL_ROWS - 1)))
        return max(1, int(min(room.width() / width, room.height() / height, largest)))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Geometry) and self._outcome == other._outcome

    def __hash__(self) -> int:
        return hash(self._outcome)

    @property
    def _outcome(self) -> object:
        return self._plan, self.cell, self.size, self.rows, self.ok, self.badge, self.needs.form

    # On the board. What has given way has an empty place.

    @property
    def palette(self) -> QRect:
        if self._plan.palette == "below":
            length = self._pitch * self._shape.colours + _MARGIN
            left = (self._width - length) / 2
            return self._box(left, self._floor + _GAP, length, self._pitch * _PALETTE)
        height = self._shape.colours + _MARGIN
        return self._box(0, self._height - height, _PALETTE * bool(self._plan.palette), height)

    @property
    def _pitch(self) -> float:
        fitting = int((self._width - _MARGIN) / self._shape.colours * self.cell) / self.cell
        return min(1, fitting) if self._plan.palette == "below" else 1

    def palette_peg(self, place: int) -> QRect:
        peg = self._box(_MARGIN / 2, _MARGIN / 2, self._pitch, self._pitch)
        step = place * peg.width()
        peg.translate(*((step, 0) if self._plan.palette == "below" else (0, step)))
        return peg.translated(self.palette.topLeft()) if self._plan.palette else QRect()

    @property
    def tray(self) -> QRect:
        return self._box(self._left, 0, self._width - self._left, self._floor)

    @property
    def _rows_left(self) -> float:
        scroll_bar = _SCROLL_BAR_WIDTH * (self.shown_rows < self.kept_rows)
        return (self._left + self._width - self._row_width - scroll_bar) / 2

    @property
    def shield(self) -> QRect:
        left = self._rows_left + _NUMBER_WIDTH - 0.1
        return self._box(left, _MARGIN, self._shape.pegs + 0.2, _SHIELD_HEIGHT * self._plan.shield)

    def secret_peg(self, place: int) -> QRect:
        top = round((_MARGIN + (_SHIELD_HEIGHT - 1) / 2) * self.cell)
        return self.hole(place).translated(self.rows.left(), top) if self._plan.shield else QRect()

    @property
    def fold(self) -> QRect:
        top = self.shield.bottom() + 1
        height = (self.rows.top() - top) * self._is_folded(self._plan)
        return QRect(self.tray.left(), top, self.tray.width(), height)

    @property
    def rows(self) -> QRect:
        """Those in sight."""
        top = self._floor - _MARGIN - self.shown_rows
        return self._box(self._rows_left, top, self._row_width, self.shown_rows)

    @property
    def scroll_bar(self) -> QRect:
        rows = self.rows
        return QRect(
            rows.right() + 2, rows.top(), round(_SCROLL_BAR_WIDTH * self.cell), rows.height()
        )

    @property
    def ok_alone(self) -> QRect:
        """Under the palette, where the row is on the shield."""
        width = min(self._width, max(3, self._ok_width))
        return self._box((self._width - width) / 2, self._height - 1.02, width, 1)

    # In a row

    @property
    def number(self) -> QRect:
        return self._box(0, 0, _NUMBER_WIDTH - 0.04, 1)

    def hole(self, place: int) -> QRect:
        return self._box(_NUMBER_WIDTH, 0, 1, 1).translated(place * self.cell, 0)

    @property
    def marks(self) -> QRect:
        return self._box(self._marks_left, 0, self._marks_width, 1)

    @property
    def would_be(self) -> QRect:
        return self.marks.translated(self.marks.width(), 0)

    @property
    def badge(self) -> QRect:
        left = self._marks_left + self._marks_width * (1 + self.needs.would_be)
        return self._box(left - 0.05, 0, _BADGE_WIDTH, 1)

    def counter(self, place: int) -> QRect:
        first = self._box(self._marks_left, 0, _COUNTER_WIDTH, 1)
        return first.translated(place * first.width(), 0)

    @property
    def ok(self) -> QRect:
        box = self._box(0, 0, self._ok_width, 1)
        return box.translated(self.counter(self.needs.counters).left(), 0)

    def _box(self, left: float, top: float, width: float, height: float) -> QRect:
        return QRect(*(int(length * self.cell + 0.01) for length in (left, top, width, height)))
