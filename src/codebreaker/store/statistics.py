"""How the player is doing. Only finished games count, and a revealed one counts as lost."""

import json
from collections import Counter
from datetime import date
from sqlite3 import Connection
from typing import NamedTuple

from codebreaker.core.game_id import parse_id
from codebreaker.core.setup import Mode, Setup
from codebreaker.store.games import Games
from codebreaker.store.schema import reading_values
from codebreaker.store.scope import Scope, Standing

__all__ = [
    "Scope",
    "Standing",
    "Statistics",
    "best_time",
    "daily_results",
    "daily_streak",
    "scopes",
    "statistics",
]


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
                WHERE kind = ? AND standing = ? AND ended IS NOT NULL ORDER BY ended, number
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


def daily_results(games: Games, first: date, last: date, mode: Mode) -> dict[date, bool]:
    """For each of these days whose daily game has been finished, whether it was won.

    Unlike the streak, this counts a game that was played late or with hints.
    """

    def read(db: Connection) -> dict[date, bool]:
        found = db.execute(
            """SELECT daily, kind, won_in FROM games
            WHERE daily BETWEEN ? AND ? AND +ended IS NOT NULL ORDER BY won_in""",
            (str(first), str(last)),
        ).fetchall()
        with reading_values():
            return {
                date.fromisoformat(day): bool(won_in)
                for day, kind, won_in in found
                if parse_id(kind).mode is mode
            }

    return games.database.read(read)


def daily_streak(games: Games, today: date, mode: Mode = Mode.STANDARD) -> int:
    """Days in a row whose daily game was begun on the day and won unaided, on any board.

    Until today's game is finished, the streak runs up to yesterday.
    """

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

    was_won = games.database.read(read)
    last_day = today.toordinal() - (today.toordinal() not in was_won)
    streak = 0
    while was_won.get(last_day - streak):
        streak += 1
    return streak
