"""What the page shows before Python runs there, or if it never does, in each language."""

from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from codebreaker.browser.game import BROWSER
from codebreaker.play.sources import Sources
from codebreaker.session.commands import to_json
from codebreaker.session.screen import Button, Panel, Text
from codebreaker.session.session import Session
from codebreaker.words import loading
from codebreaker.words.wording import LANGUAGES, Wording

# Nothing that depends on these is shown before the first row, and the build stays repeatable.
_SOURCES = Sources(lambda: datetime(2026, 1, 1, tzinfo=UTC), lambda _: 0)


def first_screens() -> dict[str, Any]:
    return {name: _in_language(name) for name in LANGUAGES}


def _in_language(name: str) -> dict[str, Any]:
    with TemporaryDirectory() as folder:
        platform = BROWSER._replace(languages=(name,))
        session = Session(platform, lambda _: None, folder=Path(folder), sources=_SOURCES)
        session.close()
    first, say = session.screen, Wording(name)
    first = first._replace(
        board=first.board._replace(key=""), facts=first.facts._replace(id=""), effects=(), scene=""
    )
    return {
        "screen": to_json(first),
        "notLoaded": _failure(say, loading.not_loaded(say)),
        "stopped": _failure(say, loading.stopped(say)),
    }


def _failure(say: Wording, text: str) -> Any:
    again = Button("load-again", loading.load_again(say), "primary")
    return to_json(Panel("failure", "", (Text(text, id="failure-text"),), (again,), closable=False))
