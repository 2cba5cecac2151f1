"""A whole strategy as text, and the progress towards it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from math import ceil
from time import monotonic
from typing import TYPE_CHECKING

from rich.live import Live

from codebreaker.cli.output import console, tell
from codebreaker.engine.study import Lookahead, Study

if TYPE_CHECKING:
    from codebreaker.engine.trees import WholeStrategy

_LONGEST_BAR = 40
# In seconds. A quick run shows no progress, and a log gets a line only now and then.
_QUIET_START = 2
_BETWEEN_LOG_LINES = 10


def strategy_text(study: Study, result: "WholeStrategy", seconds: float) -> str:
    rules, found_with = study.rules, result.found_with
    cap = "" if study.cap is None else f", within {study.cap} guesses"
    width = f", width {study.strategy.width}" if isinstance(study.strategy, Lookahead) else ""
    strict = ", strict" if study.strict else ""
    facts = {
        "Strategy": f"{study.strategy}{width}{strict}{cap}",
        "Board": rules.title,
        "Secrets": f"{rules.code_count:,}",
        "Opening": result.first,
        "Total": f"{result.total:,} guesses",
        "Mean": f"{result.total / rules.code_count:.4f}",
        "Worst": f"{result.worst}{_overrun(study, result.worst)}",
        "Time": f"{seconds:.2f} s",
    }
    lines = [f"{name:<10}{value}" for name, value in facts.items()]
    lines += ["", "Guesses   Secrets"]
    for guesses, secrets in found_with.items():
        bar = "#" * ceil(_LONGEST_BAR * secrets / max(found_with.values()))
        lines.append(f"{guesses:>7}{secrets:>10,}  {bar}")
    return "\n".join(lines)


def _overrun(study: Study, worst: int) -> str:
    attempts = study.rules.attempts
    return f", which is more than the board's limit of {attempts}" if worst > attempts else ""


@contextmanager
def progress_line() -> Iterator[Callable[[str], None]]:
    """On a terminal, one line that is rewritten and then wiped."""
    screen, start = console(stderr=True), monotonic()
    due = start + _QUIET_START
    live = Live(console=screen, transient=True, auto_refresh=False, redirect_stdout=False)

    def report(progress: str) -> None:
        nonlocal due
        if monotonic() < due:
            return
        line = f"{timedelta(seconds=int(monotonic() - start))}  {progress}"
        if screen.is_interactive:
            live.start()
            live.update(line, refresh=True)
        else:
            tell(line)
            due += _BETWEEN_LOG_LINES

    try:
        yield report
    finally:
        live.stop()
