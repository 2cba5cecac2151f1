"""The clock and the dice, handed in so that tests can fix them."""

from collections.abc import Callable
from datetime import datetime
from random import SystemRandom
from typing import NamedTuple

from codebreaker.core.setup import RandomBelow


def _local_time() -> datetime:
    return datetime.now().astimezone().replace(microsecond=0)


class Sources(NamedTuple):
    now: Callable[[], datetime] = _local_time
    random_below: RandomBelow = SystemRandom().randrange
