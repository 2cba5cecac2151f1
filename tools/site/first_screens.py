"""What the page shows before Python runs there, or if it never does, in each language."""

from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from codebreaker.play.sources import Sources
from codebreaker.session.commands import to_json
from codebreaker.session.platform import Kind, Platform
from codebreaker.session.screen import Button, Panel, Text
from codebreaker.session.session import Session
from codebreaker.words import language, loading

# Nothing that depends on these is shown before the first row, and the build stays repeatable.
_SOURCES = Sources(lambda: datetime(2026, 1, 1, tzinfo=UTC), lambda _: 0)


def first_screens() -> dict[str, Any]:
    spoken = language.language()
    try:
        return {name: _in_language(name) for name in language.LANGUAGES}
    finally:
        language.speak(spoken)


def _in_language(name: str) -> dict[str, Any]:
    with TemporaryDirectory() as folder:
        platform = Platform(Kind.BROWSER, (name,))
        session = Session(platform, lambda _: None, folder=Path(folder), sources=_SOURCES)
        session.close()
    first = session.screen
    first = first._replace(
        board=first.board._replace(key=""), facts=first.facts._replace(id=""), effects=()
    )
    return {
        "screen": to_json(first),
        "notLoaded": _failure(loading.not_loaded()),
        "stopped": _failure(loading.stopped()),
    }


def _failure(text: str) -> Any:
    again = Button("load-again", loading.load_again(), "primary")
    return to_json(Panel("failure", "", (Text(text, id="failure-text"),), (again,), closable=False))
