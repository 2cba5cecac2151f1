"""What the reviews of stored games add up to, and which games still lack one."""

import json
from collections import Counter, defaultdict
from sqlite3 import Connection
from statistics import fmean
from typing import NamedTuple

from codebreaker.core.record import Record
from codebreaker.core.setup import Mode
from codebreaker.store import queries
from codebreaker.store.games import Games
from codebreaker.store.schema import reading_values
from codebreaker.store.scope import Scope

# The present score is the mean of this many wins, and the present habits are those of more games.
RECENT_WINS = 10
RECENT_GAMES = 50

_IN_SCOPE = "kind = ? AND standing = ? AND ended IS NOT NULL"
_UNREVIEWED = f"WHERE {_IN_SCOPE} AND reviewed IS NULL"
_LATEST = "ORDER BY ended DESC LIMIT ?"


class HabitCost(NamedTuple):
    habit: str
    # Guesses lost to it in a game, on average.
    loss: float
    # The games in which it cost something.
    games: int


class Progress(NamedTuple):
    # A byte for each reviewed win, oldest first.
    scores: bytes
    # Whether every one of those reviews was exact.
    exact: bool
    # Costliest first, over the latest `recent_games` reviewed games.
    habits: tuple[HabitCost, ...]
    recent_games: int
    unreviewed: int

    @property
    def score(self) -> float | None:
        return fmean(self.scores[-RECENT_WINS:]) if self.scores else None

    @property
    def change(self) -> float | None:
        """Against as many wins before those, once there are enough to compare."""
        if len(self.scores) < 2 * RECENT_WINS:
            return None
        before = self.scores[-2 * RECENT_WINS : -RECENT_WINS]
        return fmean(self.scores[-RECENT_WINS:]) - fmean(before)

    def trend(self, points: int) -> list[float]:
        """The scores, averaged over runs of games so that there are at most this many."""
        wins = len(self.scores)
        points = min(points, wins)
        runs = (self.scores[wins * n // points : wins * (n + 1) // points] for n in range(points))
        return [sum(run) / len(run) for run in runs]


def has_scores(scope: Scope) -> bool:
    """A puzzle is one guess, and a keeper's guesses are the computer's."""
    return scope.mode in (Mode.STANDARD, Mode.ADVERSARY)


def progress(games: Games, scope: Scope) -> Progress:
    def read(db: Connection) -> Progress:
        scores, estimates = db.execute(
            f"""SELECT json_group_array(score), total(loss IS NULL) FROM (
                SELECT score, loss FROM games
                WHERE {_IN_SCOPE} AND reviewed = 1 AND score IS NOT NULL ORDER BY ended
            )""",
            where,
        ).fetchone()
        recent = queries.select(
            db, f"WHERE {_IN_SCOPE} AND reviewed = 1 {_LATEST}", *where, RECENT_GAMES
        )
        (unreviewed,) = db.execute(f"SELECT count(*) FROM games {_UNREVIEWED}", where).fetchone()
        with reading_values():
            scores = bytes(json.loads(scores))
        return Progress(scores, not estimates, _habits(recent), len(recent), unreviewed)

    where = scope.kind, scope.standing.value
    return games.database.read(read) if has_scores(scope) else Progress(b"", True, (), 0, 0)


def _habits(records: list[Record]) -> tuple[HabitCost, ...]:
    losses: dict[str, float] = defaultdict(float)
    seen_in: Counter[str] = Counter()
    for record in records:
        seen_in.update({row.habit for row in record.costly_rows})
        for row in record.costly_rows:
            losses[row.habit] += row.loss
    costs = (HabitCost(name, loss / len(records), seen_in[name]) for name, loss in losses.items())
    return tuple(sorted(costs, key=lambda cost: -cost.loss))


def unreviewed_games(games: Games, scope: Scope, limit: int) -> list[Record]:
    """Newest first."""
    clauses, where = f"{_UNREVIEWED} {_LATEST}", (scope.kind, scope.standing.value)
    if not has_scores(scope):
        return []
    return games.database.read(lambda db: queries.select(db, clauses, *where, limit))
