"""The names of boards, modes and their options."""

from codebreaker.core.record import Record
from codebreaker.core.rules import ORIGINAL, Rules
from codebreaker.core.setup import Level, Mode, Setup
from codebreaker.store.counting import Scope, Standing
from codebreaker.words.language import _, day_name, ngettext
from codebreaker.words.rivals import challenge_caption


def board_name(rules: Rules, mode: Mode = Mode.STANDARD) -> str:
    names: dict[str | None, str] = {
        "original": _("Original"),
        "classic": _("Classic"),
        "super": _("Super"),
        "bulls-and-cows": _("Bulls and cows"),
    }
    return names.get(rules.name) or board_size(rules, mode)


def board_size(rules: Rules, mode: Mode = Mode.STANDARD) -> str:
    attempts = 1 if mode is Mode.PUZZLE else rules.attempts
    facts = [
        ngettext("{n} peg", "{n} pegs", rules.pegs),
        ngettext("{n} colour", "{n} colours", rules.colours),
        ngettext("{n} attempt", "{n} attempts", attempts),
    ]
    return ", ".join(facts if rules.repeats else [*facts, _("no repeats")])


def mode_name(mode: Mode) -> str:
    return {
        Mode.STANDARD: _("Break the code"),
        Mode.PUZZLE: _("Puzzle"),
        Mode.ADVERSARY: _("The adversary"),
        Mode.KEEPER: _("You keep the secret"),
        Mode.SOLVE: _("Solve another game"),
    }[mode]


def level_name(level: Level) -> str:
    return {Level.EASY: _("Easy"), Level.MEDIUM: _("Medium"), Level.HARD: _("Hard")}[level]


def scope_name(scope: Scope) -> str:
    setup = Setup(scope.rules, 0, scope.mode, scope.strict, scope.level)
    standing = {Standing.ASSISTED: _("Assisted"), Standing.PRACTICE: _("Practice")}
    board = board_name(scope.rules, scope.mode)
    return joined(board, *_way_of_playing(setup), standing.get(scope.standing, ""))


def caption(record: Record) -> str:
    """All that sets this game apart from that of 1992, which is often nothing."""
    setup = record.setup
    if setup.mode is Mode.SOLVE:
        return mode_name(setup.mode)
    return joined(
        _("Daily, {day}", day=day_name(record.daily)) if record.daily else "",
        challenge_caption(record.challenger) if record.challenger else "",
        *_way_of_playing(setup),
        board_name(setup.rules, setup.mode) if setup.rules != ORIGINAL else "",
        _("Practice") if record.practice else "",
        _("Assisted") if record.assisted else "",
    )


def joined(*facts: str) -> str:
    return " · ".join(filter(None, facts))


def _way_of_playing(setup: Setup) -> tuple[str, ...]:
    return (
        mode_name(setup.mode) if setup.mode is not Mode.STANDARD else "",
        level_name(setup.level) if setup.level else "",
        _("Strict") if setup.strict else "",
    )
