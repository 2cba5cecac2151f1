"""What may be asked of a whole strategy. This module is light, so any command may import it."""

from dataclasses import dataclass
from pathlib import Path

MOST_THREADS = 64
USUAL_WIDTH, MOST_WIDTH = 48, 1024


@dataclass(frozen=True)
class Lookahead:
    """A strategy for whole boards alone: no game is played with it."""

    # The most guesses that are tried in one position.
    width: int = USUAL_WIDTH
    checkpoint: Path | None = None

    def __str__(self) -> str:
        return "lookahead"
