"""Lanes: a vector of small unsigned numbers, one for each of LANES guesses.

Kernels use `+ - * & | >> ==` on lanes as on NumPy arrays: a plain number on the right stands for
itself in every lane, and `==` gives 0 or 1. Unlike an array, lanes live in registers, and LLVM
turns each operation into whatever vector instructions the processor has.
"""

from typing import Any, TypeAlias

from codebreaker.engine.kernels.jit import operation

LANES = 128

Lanes: TypeAlias = Any


@operation
def load(array: Any, start: int) -> Lanes:
    """The array must have room for all the lanes."""


@operation
def store(array: Any, start: int, lanes: Lanes) -> None:
    """The array must have room for all the lanes."""


@operation
def prefetch(array: Any, start: int) -> None:
    """Start to bring lanes of bytes into the cache. They may lie beyond the array."""


@operation
def zeros(dtype: type) -> Lanes:
    """Lanes of this width."""


@operation
def look_up(places: Lanes, low: int, high: int, are_near: bool) -> Lanes:
    """The bytes at these places in `low` and then `high`, lowest first. From 16 on, they are 0.

    `are_near` is a constant. It promises no place from 16 to 127, which saves x86 a step.
    """


@operation
def bit_count(lanes: Lanes) -> Lanes:
    """How many bits each lane has set."""


@operation
def lesser(left: Lanes, right: Lanes) -> Lanes:
    """Lane by lane."""


@operation
def greater(left: Lanes, right: Lanes) -> Lanes:
    """Lane by lane."""


@operation
def excess(left: Lanes, right: Lanes) -> Lanes:
    """The difference, or 0 where it would be negative."""


@operation
def least(lanes: Lanes) -> int:
    """Of all the lanes."""


@operation
def greatest(lanes: Lanes) -> int:
    """Of all the lanes."""
