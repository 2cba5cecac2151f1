"""The names of boards, modes and their options."""

from codebreaker.core.record import Record
from codebreaker.core.rules import ORIGINAL, Rules
from codebreaker.core.setup import Level, Mode, Setup, Strategy
from codebreaker.desktop.words.language import day_name, tr
from codebreaker.store.scope import Scope, Standing

SEPARATOR = " · "


def board_name(rules: Rules) -> str:
    names: dict[str | None, str] = {
        "original": tr("Original"),
        "classic": tr("Classic"),
        "super": tr("Super"),
        "bulls-and-cows": tr("Bulls and cows"),
    }
    return names.get(rules.name) or board_size(rules)


def board_size(rules: Rules) -> str:
    facts = [
        tr("%Ln peg(s)", n=rules.pegs),
        tr("%Ln colour(s)", n=rules.colours),
        tr("%Ln attempt(s)", n=rules.attempts),
    ]
    return ", ".join(facts if rules.repeats else [*facts, tr("no repeats")])


def mode_name(mode: Mode) -> str:
    return {
        Mode.STANDARD: tr("Break the code"),
        Mode.PUZZLE: tr("Puzzle"),
        Mode.ADVERSARY: tr("The adversary"),
        Mode.KEEPER: tr("You keep the secret"),
    }[mode]


def level_name(level: Level) -> str:
    return {Level.EASY: tr("Easy"), Level.MEDIUM: tr("Medium"), Level.HARD: tr("Hard")}[level]


def strategy_names() -> dict[Strategy, str]:
    return {
        Strategy.PERFECT: tr("Perfect: the fewest guesses on average"),
        Strategy.ENTROPY: tr("Master: the most information"),
        Strategy.EXPECTED_SIZE: tr("Expert: the fewest codes left"),
        Strategy.MOST_PARTS: tr("Strong: the most possible answers"),
        Strategy.KNUTH: tr("Careful: the best worst case"),
    }


def scope_name(scope: Scope) -> str:
    setup = Setup(scope.rules, 0, scope.mode, scope.strict, scope.level)
    standing = {
        Standing.OWN: [],
        Standing.ASSISTED: [tr("Assisted")],
        Standing.PRACTICE: [tr("Practice")],
    }
    return SEPARATOR.join(
        [board_name(scope.rules), *_way_of_playing(setup), *standing[scope.standing]]
    )


def caption(record: Record) -> str:
    """All that sets this game apart from that of 1992, which is often nothing."""
    rules = record.setup.rules
    facts = [
        tr("Daily, {day}", day=day_name(record.daily)) if record.daily else "",
        *_way_of_playing(record.setup),
        board_name(rules) if rules != ORIGINAL else "",
        tr("Practice") if record.practice else "",
        tr("Assisted") if record.assisted else "",
    ]
    return SEPARATOR.join(filter(None, facts))


def _way_of_playing(setup: Setup) -> list[str]:
    facts = [
        mode_name(setup.mode) if setup.mode is not Mode.STANDARD else "",
        level_name(setup.level) if setup.level else "",
        tr("Strict") if setup.strict else "",
    ]
    return list(filter(None, facts))
