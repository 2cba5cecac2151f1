"""What a player has made besides games. It is stored, travels in exports, and is merged.

A new kind is one `Kind`, listed in `KINDS`. `Games.kept` reads it, and `Games.keep` changes it.
"""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from sqlite3 import Connection
from typing import Any, Generic, TypeVar

from codebreaker.core.challenge import tidy_name
from codebreaker.core.errors import BadInputError
from codebreaker.core.message import Message
from codebreaker.notation.sets import parse_set
from codebreaker.store import queries

T = TypeVar("T")

# Before a kind's name, the setting that remembers what the player has taken out of it.
_FORMER = "former:"


@dataclass(frozen=True)
class Kind(Generic[T]):
    """Its value is plain JSON data, and is never changed in place."""

    # Its field in an export, and its setting unless `setting` names another.
    name: str
    # The type to which an import holds it.
    shape: Any
    empty: T
    # Returns it tidied, or raises BadInputError.
    check: Callable[[T], T]
    # Ours with all that theirs adds. If that is nothing, it equals ours.
    join: Callable[[T, T], T]
    setting: str = ""
    to_text: Callable[[T], str] = json.dumps
    from_text: Callable[[str], T] = json.loads

    def get(self, db: Connection, prefix: str = "") -> T:
        return self.read(queries.get_setting(db, prefix + self.stored_as))

    def read(self, text: str | None) -> T:
        with suppress(ValueError):
            return self.empty if text is None else self.from_text(text)
        return self.empty

    @property
    def stored_as(self) -> str:
        return self.setting or self.name

    def change(self, db: Connection, change: Callable[[T], T]) -> T:
        before = self.get(db)
        after = self.check(change(before))
        if after != before:
            queries.put_setting(db, self.stored_as, self.to_text(after))
        if self.join(after, before) != after:
            former = self.join(self.get(db, _FORMER), before)
            queries.put_setting(db, _FORMER + self.stored_as, self.to_text(former))
        return after

    def merge(self, db: Connection, theirs: T) -> None:
        self.change(db, lambda ours: self.join(ours, theirs))

    def holds(self, db: Connection, theirs: T) -> bool:
        """Whether all of theirs is here, or was until the player took it out."""
        known = self.join(self.get(db), self.get(db, _FORMER))
        return self.join(known, theirs) == known


def _readable_sets(text: str) -> list[str]:
    sets = []
    for line in text.splitlines():
        with suppress(ValueError):
            sets.append(str(parse_set(line)))
    return list(dict.fromkeys(sets))


SETS: Kind[list[str]] = Kind(
    "sets",
    list[str],
    empty=[],
    check=lambda sets: list(dict.fromkeys(str(parse_set(each)) for each in sets)),
    join=lambda ours, theirs: list(dict.fromkeys(ours + theirs)),
    setting="own_sets",
    to_text="\n".join,
    from_text=_readable_sets,
)
# A name that has been given here stays, and so does one that has been rubbed out.
NAME: Kind[str | None] = Kind(
    "name",
    str,
    empty=None,
    check=lambda name: name and tidy_name(name),
    join=lambda ours, theirs: (theirs or None) if ours is None else ours,
    to_text=lambda name: name or "",
    from_text=str,
)

MOST_STARS = 3
_MOST_STEPS, _LONGEST_STEP_NAME = 1000, 60


def _checked_stars(stars: dict[str, int]) -> dict[str, int]:
    """Steps that this version does not know are kept for one that does."""
    are_sound = (
        len(name) <= _LONGEST_STEP_NAME and 0 <= stars[name] <= MOST_STARS for name in stars
    )
    if len(stars) > _MOST_STEPS or not all(are_sound):
        raise BadInputError(Message("It must give the path’s steps, each with 0 to 3 stars."))
    return dict(sorted(stars.items()))


# For each step of the path that has been passed, its best stars.
STARS: Kind[dict[str, int]] = Kind(
    "stars",
    dict[str, int],
    empty={},
    check=_checked_stars,
    join=lambda ours, theirs: ours | {x: max(n, ours.get(x, 0)) for x, n in theirs.items()},
)

KINDS: list[Kind[Any]] = [NAME, SETS, STARS]
