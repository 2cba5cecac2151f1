"""How the player is doing. Only finished games count, and a revealed one counts as lost."""

import json
from collections import Counter, defaultdict
from datetime import date
from sqlite3 import Connection
from statistics import fmean
from typing import NamedTuple

from codebreaker.core.game_id import parse_id
from codebreaker.core.record import Record
from codebreaker.core.setup import Mode, Setup
from codebreaker.store import queries
from codebreaker.store.counting import Scope as Scope
from codebreaker.store.counting import Standing as Standing
from codebreaker.store.counting import streak_day
from codebreaker.store.games import Games
from codebreaker.store.schema import reading_values

# The present score is the mean of this many wins, and the present habits are those of more games.
RECENT_WINS = 10
RECENT_GAMES = 50

_IN_SCOPE = "kind = ? AND standing = ? AND ended IS NOT NULL"
_UNREVIEWED = f"WHERE {_IN_SCOPE} AND reviewed IS NULL"
# Games from two computers may end at one moment, and both must put them in the same order.
_LATEST = "ORDER BY ended DESC, substr(key, 9) LIMIT ?"


class Statistics(NamedTuple):
    played: int
    won: int
    # Wins in a row, up to the last game finished.
    streak: int
    best_streak: int
    # For each number of guesses that has won a game, how many games. In ascending order.
    distribution: dict[int, int]

    @property
    def mean_guesses(self) -> float | None:
        """Over the games that were won."""
        total = sum(guesses * games for guesses, games in self.distribution.items())
        return total / self.won if self.won else None


def scopes(games: Games) -> list[Scope]:
    """Those that have a finished game, the most played first."""

    def read(db: Connection) -> list[Scope]:
        found = db.execute(
            """SELECT kind, standing FROM games WHERE ended IS NOT NULL
            GROUP BY kind, standing ORDER BY count(*) DESC, kind, standing"""
        )
        with reading_values():
            return [Scope.like(parse_id(kind), Standing(standing)) for kind, standing in found]

    return games.database.read(read)


def statistics(games: Games, scope: Scope) -> Statistics:
    def read(db: Connection) -> bytes:
        # One value for all the games is far quicker to fetch than one for each.
        (results,) = db.execute(
            """SELECT json_group_array(won_in) FROM (
                SELECT won_in FROM games
                WHERE kind = ? AND standing = ? AND ended IS NOT NULL ORDER BY ended, won_in
            )""",
            (scope.kind, scope.standing.value),
        ).fetchone()
        with reading_values():
            return bytes(json.loads(results))

    # A byte for each game: the guesses that won it, or zero for a loss.
    results = games.database.read(read)
    streaks = results.split(b"\0")
    wins = b"".join(streaks)
    return Statistics(
        played=len(results),
        won=len(wins),
        streak=len(streaks[-1]),
        best_streak=max(map(len, streaks)),
        distribution=dict(sorted(Counter(wins).items())),
    )


def best_time(games: Games, setup: Setup) -> float | None:
    """The fewest seconds in which the player has solved a puzzle of this kind unaided."""
    query = """SELECT min(seconds) FROM games
        WHERE kind = ? AND standing = ? AND seconds IS NOT NULL AND won_in"""
    where = Scope.like(setup).kind, Standing.OWN.value
    seconds: float | None = games.database.read(lambda db: db.execute(query, where).fetchone()[0])
    return seconds


def daily_results(games: Games, first: date, last: date, mode: Mode) -> dict[date, int]:
    """For each of these days whose daily game has been finished, the guesses that won it, or 0.

    Unlike the streak, this counts a game that was played late or with hints. A win on a secret that
    had been seen is none.
    """

    def read(db: Connection) -> dict[date, int]:
        found = db.execute(
            """SELECT daily, kind, won_in * (standing != 'practice') AS won FROM games
            WHERE daily BETWEEN ? AND ? AND +ended IS NOT NULL ORDER BY won""",
            (str(first), str(last)),
        ).fetchall()
        with reading_values():
            return {
                date.fromisoformat(day): won_in
                for day, kind, won_in in found
                if parse_id(kind).mode is mode
            }

    return games.database.read(read)


def daily_streak(games: Games, today: date, mode: Mode = Mode.STANDARD) -> int:
    """Days in a row whose daily game was begun in time and won unaided, on any board.

    Until today's game is finished, the streak runs up to yesterday.
    """
    return _streak_on(today.toordinal(), _streak_days(games, mode))


def streak_at_stake(games: Games, record: Record, today: date) -> int:
    """The days of daily streak that giving this game up, or taking help in it, would end."""
    if record.ended or not (its_day := streak_day(record)):
        return 0
    was_won = _streak_days(games, record.setup.mode)
    day, now = its_day.toordinal(), today.toordinal()
    if was_won.get(day) or not all(map(was_won.get, range(day + 1, now))):
        return 0
    return _streak_on(now, was_won) if day > now else _wins_up_to(day - 1, was_won)


def _streak_on(day: int, was_won: dict[int, bool]) -> int:
    return _wins_up_to(day if day in was_won else day - 1, was_won)


def _wins_up_to(day: int, was_won: dict[int, bool]) -> int:
    streak = 0
    while was_won.get(day - streak):
        streak += 1
    return streak


def _streak_days(games: Games, mode: Mode) -> dict[int, bool]:
    def read(db: Connection) -> dict[int, bool]:
        found = db.execute(
            """SELECT streak_day, kind, max(won_in) FROM games WHERE streak_day IS NOT NULL
            GROUP BY streak_day, kind ORDER BY max(won_in)"""
        ).fetchall()
        with reading_values():
            modes = {kind: parse_id(kind).mode for kind in {kind for _, kind, _ in found}}
            # Wins come last, so one win on a day stands whatever happened on other boards.
            return {
                date.fromisoformat(day).toordinal(): bool(won_in)
                for day, kind, won_in in found
                if modes[kind] is mode
            }

    return games.database.read(read)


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
                WHERE {_IN_SCOPE} AND reviewed = 1 AND score IS NOT NULL ORDER BY ended, score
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
