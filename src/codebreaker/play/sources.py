"""The clock and the dice, handed in so that tests can fix them."""

from collections.abc import Callable
from datetime import datetime
from random import SystemRandom
from time import monotonic
from typing import NamedTuple

from codebreaker.core.setup import RandomBelow


def _local_time() -> datetime:
    return datetime.now().astimezone().replace(microsecond=0)


class Sources(NamedTuple):
    now: Callable[[], datetime] = _local_time
    random_below: RandomBelow = SystemRandom().randrange
    # Seconds on a clock that nobody sets, and a time without a zone as it is here.
    ticks: Callable[[], float] = monotonic
    in_zone: Callable[[datetime], datetime] = datetime.astimezone
