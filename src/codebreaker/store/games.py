"""The player's games and settings."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import TYPE_CHECKING, Any, TypeVar

from codebreaker.core.deferred import DeferredModule
from codebreaker.core.draft import Draft
from codebreaker.core.errors import BadInputError
from codebreaker.core.game_id import format_id
from codebreaker.core.match import Match
from codebreaker.core.message import Message
from codebreaker.core.peg_sets import PegSet
from codebreaker.core.record import Record
from codebreaker.core.setup import Setup
from codebreaker.notation.sets import parse_set
from codebreaker.store import database_file, queries
from codebreaker.store.belongings import SETS, Kind
from codebreaker.store.counting import is_seen, secret_id
from codebreaker.store.database import Database, Job
from codebreaker.store.folder import data_folder
from codebreaker.store.merging import restore, with_trail
from codebreaker.store.trouble import Trouble

if TYPE_CHECKING:
    from codebreaker.store import matches
else:
    matches = DeferredModule("codebreaker.store.matches")
T = TypeVar("T")

MOST_SETS = 20

_NEWEST_FIRST = "ORDER BY started DESC, number DESC"
_LATEST_VISIT = "visited IS NOT NULL ORDER BY visited DESC"
# Even untouched, a game is more than an empty board if it has clues, a day, a hint or a set secret.
_WORTH_A_RETURN = """(touched OR json_valid(record) AND json_extract(
    record, '$.given', '$.daily', '$.assisted', '$.practice') != '[null,null,null,null]')"""


class Games:
    """No method fails because of the disk: see `trouble` for whether it is being saved."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        # What this process has had in hand, which outlives any failure of the database.
        self._records: dict[str, Record] = {}
        self._matches: dict[str, Match] = {}
        self._visits: list[str] = []
        self._settings: dict[str, str] = {}
        self._belongings: dict[str, tuple[Kind[Any], object]] = {}
        self.database = Database(folder / database_file.NAME, self._carry_over)

    @property
    def trouble(self) -> Trouble | None:
        return self.database.trouble

    def add(self, record: Record) -> None:
        """Store a new game. It does not become the current one."""
        self.database.write(lambda db: queries.put(db, record))
        self._in_hand(record)

    def load(self, key: str) -> Record | None:
        return self._in_hand(self.database.read(lambda db: queries.get(db, key)))

    def update(self, key: str, change: Callable[[Record], Record]) -> Record:
        """Change the latest stored state of a game, with no other writer in between.

        If the disk fails, `change` is called again on the copy in memory.
        """

        def apply(db: Connection) -> Record:
            before = queries.get(db, key) or self._records[key]
            return _store(db, before, change(before))

        self._records[key] = self.database.write(apply)
        return self._records[key]

    def amend(self, key: str, change: Callable[[Record], Record]) -> None:
        """As `update`, for what can be worked out again, and so need not outlive a failure."""

        def apply(db: Connection) -> None:
            if record := queries.get(db, key):
                _store(db, record, change(record))

        self.database.write(apply)

    def save_draft(self, key: str, row_count: int, draft: Draft) -> None:
        """Never waits. Ignored unless it fits the board, and the game has that number of rows."""

        def apply(db: Connection) -> None:
            record = queries.get(db, key)
            if record and len(record.rows) == row_count:
                # This may run later, under a caller who has nothing to do with it.
                with suppress(BadInputError):
                    self._in_hand(_store(db, record, replace(record, draft=draft)))

        self.database.write_soon(("draft", key), apply)

    def current(self) -> Record | None:
        record = self._first(f"WHERE {_LATEST_VISIT}")
        if record and not self._visits:
            self._visits.append(record.key)
        return record

    def make_current(self, key: str) -> None:
        self.database.write(lambda db: queries.visit(db, key))
        self._visits = [*(other for other in self._visits if other != key), key]

    def previous(self, key: str) -> Record | None:
        """The game that was current most recently, other than this one and empty boards."""
        return self._first(f"WHERE key != ? AND {_WORTH_A_RETURN} AND {_LATEST_VISIT}", key)

    def last_finished(self) -> Record | None:
        return self._first("WHERE ended IS NOT NULL ORDER BY ended DESC, number DESC")

    def with_setup(self, setup: Setup) -> list[Record]:
        return self._select(f"WHERE game_id = ? {_NEWEST_FIRST}", format_id(setup))

    def other_playings(self, record: Record) -> list[Record]:
        """Of the same secret, under any ID."""
        return self.database.read(lambda db: queries.other_playings(db, record))

    def history(self, limit: int, offset: int = 0, unfinished_only: bool = False) -> list[Record]:
        """The games that were touched, newest first."""
        wanted = "touched AND ended IS NULL" if unfinished_only else "touched"
        return self._select(f"WHERE {wanted} {_NEWEST_FIRST} LIMIT ? OFFSET ?", limit, offset)

    def due_rows(
        self, today: date, limit: int, habit: str | None = None
    ) -> list[tuple[Record, int]]:
        """Games and rows to practise: the longest overdue, then the newest never practised."""

        def read(db: Connection) -> list[tuple[Record, int]]:
            found: list[tuple[str, int]] = []
            for wanted in ("due <= :today ORDER BY due", "due IS NULL ORDER BY ended DESC"):
                found += db.execute(
                    f"""SELECT key, row FROM practice
                    WHERE habit = ifnull(:habit, habit) AND {wanted} LIMIT :limit""",
                    {"today": str(today), "habit": habit, "limit": limit - len(found)},
                )
            return [(record, row) for key, row in found if (record := queries.get(db, key))]

        return self.database.read(read)

    def load_match(self, key: str) -> Match | None:
        if match := self.database.read(lambda db: matches.get(db, key)):
            self._matches[key] = match
        return match

    def update_match(self, known: Match, change: Callable[[Match], Match]) -> Match:
        """As `update`. If it is not stored yet, it starts as it is `known`."""

        def apply(db: Connection) -> Match:
            matches.put(db, match := change(matches.get(db, known.key) or known))
            return match

        self._matches[known.key] = self.database.write(apply)
        return self._matches[known.key]

    def save_match_draft(self, seen: Match, draft: Draft) -> None:
        """Never waits. Ignored if the match has moved on from what was seen."""

        def apply(db: Connection) -> None:
            if (match := matches.get(db, seen.key)) and match.moves == seen.moves:
                self._matches[seen.key] = replace(match, draft=draft, edits=match.edits + 1)
                matches.put(db, self._matches[seen.key])

        self.database.write_soon(("draft", seen.key), apply)

    def match_history(self, limit: int, unfinished_only: bool = False) -> list[Match]:
        """Newest first. Of the unfinished, those that wait for a link come last."""
        wanted = "AND turn != 'over' ORDER BY turn = 'wait'," if unfinished_only else "ORDER BY"
        clauses = f"WHERE touched {wanted} started DESC, number DESC LIMIT ?"
        return self.database.read(lambda db: matches.select(db, clauses, limit))

    def tally(self, match: Match) -> "matches.Tally":
        return self.database.read(lambda db: matches.tally(db, match))

    def has_changed(self) -> bool:
        """Whether another process has written since this was last asked."""
        return self.database.has_changed()

    def setting(self, name: str) -> str | None:
        return self.database.read(lambda db: queries.get_setting(db, name))

    def settings(self) -> dict[str, str]:
        query = "SELECT name, value FROM settings"
        return self.database.read(lambda db: {str(n): str(t) for n, t in db.execute(query)})

    def set_setting(self, name: str, text: str) -> None:
        self.database.write_soon(("setting", name), lambda db: queries.put_setting(db, name, text))
        self._settings[name] = text

    def kept(self, kind: Kind[T]) -> T:
        return self.database.read(kind.get)

    def keep(self, kind: Kind[T], change: Callable[[T], T]) -> T:
        """Change it as last stored, with no other writer in between."""
        value = self.database.write(lambda db: kind.change(db, change))
        self._belongings[kind.name] = kind, value
        return value

    def sets(self) -> list[PegSet]:
        return list(map(parse_set, self.kept(SETS)))

    def keep_set(self, pegs: PegSet) -> None:
        def add(sets: list[str]) -> list[str]:
            if len(sets) >= MOST_SETS and str(pegs) not in sets:
                raise BadInputError(
                    Message("{most} sets are kept already. Forget one first.", most=MOST_SETS)
                )
            return [*sets, str(pegs)]

        self.keep(SETS, add)

    def forget_set(self, pegs: PegSet) -> None:
        self.keep(SETS, lambda sets: [each for each in sets if each != str(pegs)])

    def close(self) -> None:
        self.database.close()

    def _select(self, clauses: str, *parameters: object) -> list[Record]:
        return self.database.read(lambda db: queries.select(db, clauses, *parameters))

    def _first(self, clauses: str, *parameters: object) -> Record | None:
        return self._in_hand(self.database.read(lambda db: queries.first(db, clauses, *parameters)))

    def _in_hand(self, record: Record | None) -> Record | None:
        if record:
            self._records[record.key] = record
        return record

    def _carry_over(self) -> list[Job[object]]:
        return [
            *(partial(restore, record=record) for record in self._records.values()),
            *(partial(matches.merge, theirs=match) for match in self._matches.values()),
            *(partial(queries.visit, key=key) for key in self._visits),
            *(partial(queries.put_setting, name=n, text=t) for n, t in self._settings.items()),
            *(partial(kind.merge, theirs=value) for kind, value in self._belongings.values()),
        ]


def _store(db: Connection, before: Record, after: Record) -> Record:
    """Write a change that was made here, with all that follows from it."""
    after = with_trail(after, before)
    is_move = after.guesses > before.guesses or after.revealed > before.revealed
    if is_move and is_seen(before, queries.other_playings(db, before)):
        after = replace(after, practice=True)
    if has_ended := bool(after.ended and not before.ended):
        after = queries.placed_after(after, queries.last_place(db))
    queries.put(db, after)
    if has_ended:
        queries.count_once(db, secret_id(after))
    return after


def open_games(folder: Path | None = None) -> Games:
    """Never raises: with no usable disk, the games are kept in memory."""
    return Games(folder or data_folder())
