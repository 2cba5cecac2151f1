"""Marks codes against guesses.

Here a code is a *profile*: its pegs, then how many it has of each colour. Many guesses come as
*columns*: their profiles transposed, and padded to whole lanes. Marks are one byte, their *kind*.
"""

import numpy as np

from codebreaker.engine.kernels.jit import ByteGrid, Bytes, Words, entry, kernel
from codebreaker.engine.kernels.lanes import LANES, Lanes, lesser, load, store, zeros

# The kind of the winning marks. The others count up from 0: by marks in all, then by blacks.
WIN = 255


@kernel
def losing_kinds(pegs: int) -> int:
    return pegs * (pegs + 3) // 2 - 1


@kernel
def kind_of(black: Lanes, shared: Lanes, pegs: int) -> Lanes:
    """`shared` is blacks and whites together. Takes plain numbers as well as lanes."""
    return ((shared * (shared + 1) >> 1) + black) | (black == pegs) * WIN


@kernel
def shared_lanes(code: Bytes, columns: ByteGrid, pegs: int, start: int) -> Lanes:
    shared, in_code, in_guesses = zeros(np.uint8), code[pegs:], columns[pegs:]
    for colour in range(len(in_code)):
        if in_code[colour]:
            shared += lesser(load(in_guesses[colour], start), in_code[colour])
    return shared


@kernel
def mark_lanes(code: Bytes, columns: ByteGrid, pegs: int, start: int) -> Lanes:
    black = zeros(np.uint8)
    for hole in range(pegs):
        black += load(columns[hole], start) == code[hole]
    return kind_of(black, shared_lanes(code, columns, pegs, start), pegs)


@kernel
def mark_pair(code: Bytes, guess: Bytes, pegs: int) -> int:
    black = shared = 0
    for hole in range(pegs):
        black += code[hole] == guess[hole]
    for colour in range(pegs, len(code)):
        shared += min(code[colour], guess[colour])
    return int(kind_of(black, shared, pegs))


@entry
def mark_members(profiles: ByteGrid, pegs: int, members: Words, guess: int, kinds: Bytes) -> None:
    for place in range(len(members)):
        kinds[place] = mark_pair(profiles[members[place]], profiles[guess], pegs)


@entry
def fill_table(profiles: ByteGrid, columns: ByteGrid, pegs: int, table: ByteGrid) -> None:
    """Give each profile a line of the table, with its marks against every guess."""
    for line in range(len(profiles)):
        for start in range(0, columns.shape[1], LANES):
            store(table[line], start, mark_lanes(profiles[line], columns, pegs, start))
