"""The store, for a command that uses it briefly."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from codebreaker.cli.output import tell
from codebreaker.store.games import Games, open_games
from codebreaker.store.trouble import TroubleKind


@contextmanager
def saved_games() -> Iterator[Games]:
    """Open the store, and at the end tell of any trouble with it."""
    with closing(open_games()) as games:
        try:
            yield games
        except Exception:
            # A failure says for itself that nothing is saved, but not that a file was moved.
            if games.trouble and games.trouble.kind is TroubleKind.SET_ASIDE:
                tell(str(games.trouble))
            raise
        if games.trouble:
            tell(str(games.trouble))
