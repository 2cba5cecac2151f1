"""A lock that kernels can take. It is the first number of an array, and 0 while it is free."""

from codebreaker.engine.kernels.jit import Longs, operation


@operation
def try_lock(lock: Longs) -> bool:
    """Whether the lock was free, and is now held. Never waits."""


@operation
def unlock(lock: Longs) -> None:
    """Free a lock that is held."""
