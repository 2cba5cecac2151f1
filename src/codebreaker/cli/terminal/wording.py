"""The state of the table, in English."""

from collections.abc import Iterator

from codebreaker.cli import coach_text
from codebreaker.core.colours import NAMES, Code
from codebreaker.core.game_id import format_id
from codebreaker.core.marks import Marks, contradicted_rows
from codebreaker.core.position import Status
from codebreaker.core.record import Record
from codebreaker.core.setup import Mode
from codebreaker.play.hints import Hints, Step
from codebreaker.play.share import english_facts
from codebreaker.play.table import Table
from codebreaker.store.statistics import daily_streak

_AIMS = {
    Mode.STANDARD: "Find the hidden code.",
    Mode.PUZZLE: "Exactly one code fits these rows, and you have one try.",
    Mode.ADVERSARY: "There is no secret: the marks will be as unhelpful as they can be.",
}


def description(record: Record) -> str:
    return ", ".join(english_facts(record))


def heading(record: Record) -> str:
    return f"{description(record)}, game {format_id(record.setup)}"


def marks_text(marks: Marks) -> str:
    return f"{marks.black} black, {marks.white} white"


def code_text(code: Code) -> str:
    return f"{code} ({' '.join(NAMES[colour] for colour in code)})"


def outcome(record: Record) -> str:
    status = record.position.status
    if status is Status.WON:
        return f"won in {record.guesses}"
    return f"at row {len(record.rows) + 1}" if status is Status.PLAYING else status


def situation(table: Table) -> Iterator[str]:
    """Where the game stands, and what the player can do next."""
    if table.conflict:
        yield coach_text.conflict_text(table.conflict)
        yield "Type correct ROW MARKS, or secret CODE to see which rows were marked wrongly."
    elif table.position.is_over:
        yield from _ending(table)
        yield "Type new, review, share or quit."
    else:
        yield from _turn(table)


def _turn(table: Table) -> Iterator[str]:
    record, draft = table.record, table.entry.draft
    if table.mode.player_gives_marks:
        if not record.rows:
            yield f"Think of a code of {record.rules.pegs} pegs, and keep it to yourself."
        if draft.code:
            yield f"The guess is {code_text(draft.code)}. Type its marks, such as 1b0w, or 0."
    elif not table.mode.computer_guesses:
        if not record.guesses:
            yield _opening(record)
        yield from _coaching(table)
        if draft.code:
            yield f"{draft.code} is in place. Type ok to send it, or another guess."


def _opening(record: Record) -> str:
    rules = record.rules
    aim = _AIMS[record.setup.mode]
    repeats = "Colours may repeat." if rules.repeats else "No colour repeats."
    example = (rules.palette * rules.pegs)[: rules.pegs]
    return f"{aim}\n{repeats} Type a guess, such as {example}, or help."


def _coaching(table: Table) -> Iterator[str]:
    """What the coach's two settings add. A typed row is sent at once, so the warning follows it."""
    if table.settings.warn_of_contradictions and table.record.guesses:
        yield from _last_row_fault(table.record)
    if table.live_count is not None:
        yield coach_text.count_text(table.live_count)


def _last_row_fault(record: Record) -> Iterator[str]:
    *earlier, last = record.rows
    if contradicted := contradicted_rows(last.guess, earlier):
        yield f"{last.guess} could not be the secret: it contradicts row {contradicted[0]}."


def _ending(table: Table) -> Iterator[str]:
    record, status = table.record, table.position.status
    guesses = f"{record.guesses} {'guess' if record.guesses == 1 else 'guesses'}"
    if table.mode.computer_guesses and status is not Status.REVEALED:
        found = "was found in" if status is Status.WON else "withstood"
        yield f"Your code {found} {guesses}."
    elif status is Status.WON:
        yield "Solved!" if record.setup.mode is Mode.PUZZLE else f"Cracked in {guesses}!"
    elif status is Status.REVEALED:
        yield "The game was given up."
    elif record.setup.mode is Mode.PUZZLE:
        yield from _last_row_fault(record)
    else:
        yield "No attempts are left."
    if status is not Status.WON and (secret := table.visible_secret):
        lead = "The secret was" if table.mode.has_luck else "One code that fits every row is"
        yield f"{lead} {code_text(secret)}."
    if record.daily:
        days = daily_streak(table.games, table.sources.now().date(), record.setup.mode)
        yield f"Daily streak: {days:,}."


def hint_text(hints: Hints) -> str:
    """The latest step."""
    step = hints.shown[-1]
    if step is Step.BEST_ROW and hints.best:
        return f"{coach_text.best_row_text(hints.best)} Type ok to send it."
    if step is Step.COLOURS and hints.colours:
        said = coach_text.colours_text(hints.colours)
    elif step is Step.COUNT:
        said = coach_text.count_text(hints.count)
    elif hints.shown_deductions:
        said = coach_text.deduction_text(hints.shown_deductions[-1])
    else:
        said = coach_text.NO_DEDUCTION
    return f"{said}\nType hint again for more." if hints.next_step else said
