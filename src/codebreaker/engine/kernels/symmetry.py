"""Skips a guess that a lower one mirrors.

A symmetry reorders the holes and renames the colours so that the candidates stay the same set.
It turns any guess into one that is exactly as good. There are three sources:

- *Dead* colours, which no candidate has, are all alike.
- *Free* colours, which are not dead and have not been played, can be swapped for each other.
- An order of the holes is a symmetry if some renaming restores every guess played so far.

A set of colours is a bit mask. A renaming has four bits for each colour: its new name plus one,
or 0 while that is open.
"""

from typing import NamedTuple

from codebreaker.engine.kernels.jit import ByteGrid, Bytes, Longs, Words, entry, kernel, signed

_NO_RENAMING = -1


class Mirrors(NamedTuple):
    """A board's codes, and room to work out the symmetries of one position."""

    codes: ByteGrid
    colours: int
    repeats: bool
    hole_orders: ByteGrid
    # The guesses so far, as numbers of codes.
    played: Words
    # For each symmetry found: the number of its hole order, and its renaming.
    orders: Longs
    renamings: Longs


class Found(NamedTuple):
    symmetries: int
    free: int
    dead: int


@kernel
def colours_in(codes: ByteGrid, code: int) -> int:
    colours = 0
    for hole in range(codes.shape[1]):
        colours |= 1 << codes[code, hole]
    return colours


@kernel
def _lowest(colours: int) -> int:
    colour = 0
    while not colours >> colour & 1:
        colour += 1
    return colour


@kernel
def _new_name(renaming: int, colour: int) -> int:
    return (renaming >> 4 * colour & 15) - 1


@kernel
def _renamed(renaming: int, colour: int, name: int) -> int:
    return renaming | (name + 1) << 4 * colour


@kernel
def _restoring(codes: ByteGrid, played: Words, order: Bytes, dead: int) -> int:
    """The renaming that undoes this order of the holes in every guess played, if there is one."""
    renaming = 0
    for guess in played:
        for hole in range(len(order)):
            colour, name = signed(codes[guess, order[hole]]), signed(codes[guess, hole])
            if dead >> colour & 1 != dead >> name & 1:
                return _NO_RENAMING
            if not dead >> colour & 1:
                if _new_name(renaming, colour) < 0:
                    renaming = _renamed(renaming, colour, name)
                elif _new_name(renaming, colour) != name:
                    return _NO_RENAMING
    return renaming


@kernel
def _free_and_dead(mirrors: Mirrors, rows: int, live: int) -> tuple[int, int]:
    free = live
    for guess in mirrors.played[:rows]:
        free &= ~colours_in(mirrors.codes, guess)
    return free, ~live & ((1 << mirrors.colours) - 1)


@kernel
def spare_colours(mirrors: Mirrors, rows: int, live: int) -> int:
    """All the free and dead colours but the lowest of each. A guess that starts so is mirrored."""
    free, dead = _free_and_dead(mirrors, rows, live)
    return free & (free - 1) | dead & (dead - 1)


@kernel
def all_start_with(mirrors: Mirrors, colours: int, first: int, last: int) -> bool:
    """Whether every code from `first` to `last` starts with one of these colours."""
    starts = (2 << signed(mirrors.codes[last, 0])) - (1 << signed(mirrors.codes[first, 0]))
    return starts & ~colours == 0


@kernel
def find_symmetries(mirrors: Mirrors, rows: int, live: int) -> Found:
    """The symmetries after so many rows, when the candidates have the `live` colours."""
    played = mirrors.played[:rows]
    free, dead = _free_and_dead(mirrors, rows, live)
    count = 0
    for order in range(len(mirrors.hole_orders)):
        renaming = _restoring(mirrors.codes, played, mirrors.hole_orders[order], dead)
        if renaming != _NO_RENAMING:
            mirrors.orders[count], mirrors.renamings[count] = order, renaming
            count += 1
    if count == 1 and free & (free - 1) == 0 and dead & (dead - 1) == 0:
        count = 0  # All that is left changes nothing.
    return Found(count, free, dead)


@kernel
def _image_is_lower(mirrors: Mirrors, found: Found, symmetry: int, guess: int) -> bool:
    """Apply one symmetry, giving each free or dead colour the lowest name that it can have."""
    order, renaming = mirrors.orders[symmetry], mirrors.renamings[symmetry]
    taken = 0
    for hole in range(mirrors.codes.shape[1]):
        colour = signed(mirrors.codes[guess, mirrors.hole_orders[order, hole]])
        name = _new_name(renaming, colour)
        if name < 0:
            is_dead = found.dead >> colour & 1
            name = _lowest((found.dead if is_dead else found.free) & ~taken)
            renaming = _renamed(renaming, colour, name)
            if not (is_dead and mirrors.repeats):
                taken |= 1 << name
        if name != mirrors.codes[guess, hole]:
            return bool(name < mirrors.codes[guess, hole])
    return False


@kernel
def is_mirrored(mirrors: Mirrors, found: Found, guess: int) -> bool:
    for symmetry in range(found.symmetries):
        if _image_is_lower(mirrors, found, symmetry, guess):
            return True
    return False


@entry
def list_unmirrored(mirrors: Mirrors, rows: int, candidates: Words, guesses: Words) -> int:
    """Fill `guesses` with those that no lower one mirrors, and count them."""
    live = 0
    for code in candidates:
        live |= colours_in(mirrors.codes, code)
    found = find_symmetries(mirrors, rows, live)
    count = 0
    for guess in range(len(mirrors.codes)):
        guesses[count] = guess
        count += not is_mirrored(mirrors, found, guess)
    return count
