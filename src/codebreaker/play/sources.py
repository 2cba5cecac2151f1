"""The clock and the dice, handed in so that tests can fix them."""

from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple

from codebreaker.core.setup import RandomBelow


def _local_time() -> datetime:
    return datetime.now().astimezone().replace(microsecond=0)


def _random_below(limit: int) -> int:
    # Resuming a game needs no dice, so start-up does not pay for the import.
    from secrets import randbelow

    return randbelow(limit)


class Sources(NamedTuple):
    now: Callable[[], datetime] = _local_time
    random_below: RandomBelow = _random_below
