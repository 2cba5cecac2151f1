"""The names of boards, modes and opponents, and how a game stands."""

from codebreaker.core.position import Status
from codebreaker.core.record import Record
from codebreaker.core.rules import ORIGINAL, Rules
from codebreaker.core.setup import OPPONENT_MEANS, Level, Mode, Opponent, Setup
from codebreaker.store.counting import Scope, Standing
from codebreaker.words.wording import Wording, joined, sentences


def board_name(say: Wording, rules: Rules, mode: Mode = Mode.STANDARD) -> str:
    names: dict[str | None, str] = {
        "original": say("Original"),
        "classic": say("Classic"),
        "super": say("Super"),
        "bulls-and-cows": say("Bulls and cows"),
    }
    return names.get(rules.name) or board_size(say, rules, mode)


def board_size(say: Wording, rules: Rules, mode: Mode = Mode.STANDARD) -> str:
    attempts = 1 if mode is Mode.PUZZLE else rules.attempts
    facts = [
        say.plural("{n} peg", "{n} pegs", rules.pegs),
        say.plural("{n} colour", "{n} colours", rules.colours),
        say.plural("{n} attempt", "{n} attempts", attempts),
    ]
    return ", ".join(facts if rules.repeats else [*facts, say("no repeats")])


def mode_name(say: Wording, mode: Mode) -> str:
    return {
        Mode.STANDARD: say("Break the code"),
        Mode.PUZZLE: say("Puzzle"),
        Mode.ADVERSARY: say("The adversary"),
        Mode.KEEPER: say("You keep the secret"),
        Mode.SOLVE: say("Solver"),
    }[mode]


def level_name(say: Wording, level: Level) -> str:
    return {Level.EASY: say("Easy"), Level.MEDIUM: say("Medium"), Level.HARD: say("Hard")}[level]


def scope_name(say: Wording, scope: Scope) -> str:
    setup = Setup(scope.rules, 0, scope.mode, scope.strict, scope.level)
    standing = {Standing.ASSISTED: say("Assisted"), Standing.PRACTICE: say("Not counted")}
    board = board_name(say, scope.rules, scope.mode)
    return joined(board, *_way_of_playing(say, setup), standing.get(scope.standing, ""))


def caption(say: Wording, record: Record) -> str:
    """All that sets this game apart from that of 1992, which is often nothing."""
    setup = record.setup
    if setup.mode is Mode.SOLVE:
        return mode_name(say, setup.mode)
    return joined(
        say("Daily, {day}", day=say.day(record.daily)) if record.daily else "",
        _challenge(say, record.challenger.name) if record.challenger else "",
        *_way_of_playing(say, setup),
        board_name(say, setup.rules, setup.mode) if setup.rules != ORIGINAL else "",
        say("Not counted") if record.practice else "",
        say("Assisted") if record.assisted else "",
    )


def _challenge(say: Wording, name: str) -> str:
    return say("Challenge from {name}", name=name) if name else say("A friend’s challenge")


def result(say: Wording, record: Record) -> str:
    match record.position.status:
        case Status.WON if record.setup.mode is Mode.PUZZLE:
            return say("Solved")
        case Status.WON:
            return say("Cracked in {guesses}", guesses=record.guesses)
        case Status.LOST:
            return say("Not cracked")
        case Status.REVEALED:
            return say("Revealed")
        case Status.PLAYING:
            return say("At row {row}", row=len(record.rows) + 1)


def daily_name(say: Wording, mode: Mode) -> str:
    return say("Today’s puzzle") if mode is Mode.PUZZLE else say("Today’s code")


def _way_of_playing(say: Wording, setup: Setup) -> tuple[str, ...]:
    return (
        mode_name(say, setup.mode) if setup.mode is not Mode.STANDARD else "",
        level_name(say, setup.level) if setup.level else "",
        say("Strict") if setup.strict else "",
    )


def opponent_name(say: Wording, opponent: Opponent) -> str:
    return {
        Opponent.BEGINNER: say("Beginner"),
        Opponent.CLUB: say("Club player"),
        Opponent.PERFECT: say("Perfect play"),
    }[opponent]


def opponent_text(say: Wording, opponent: Opponent) -> str:
    manner = {
        Opponent.BEGINNER: say("Tries two colours at a time, and forgets earlier marks."),
        Opponent.CLUB: say("Always plays a code that fits the marks, but does not plan ahead."),
        Opponent.PERFECT: say("Always plays the coach’s best row."),
    }[opponent]
    mean = say(
        "On the original board: {guesses} guesses on average.",
        guesses=say.decimal(OPPONENT_MEANS[opponent], 1),
    )
    return sentences(manner, mean)
