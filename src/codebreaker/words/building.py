"""The steps that build a row. They are choices and no deductions, so they say "try"."""

from collections.abc import Iterable, Iterator, Sequence

from codebreaker.coach.building import Build, BuildStep
from codebreaker.core.colours import EMPTY
from codebreaker.words.pegs import marks_in_short, peg
from codebreaker.words.wording import Wording, first_short, sentences


def build_step_text(say: Wording, step: BuildStep) -> str:
    return sentences(*build_step_lines(say, step))


def build_step_lines(say: Wording, step: BuildStep) -> tuple[str, str]:
    """What is seen, and what to do about it."""
    if step.row:
        marks = marks_in_short(say, step.marks)
        seen = say("Row {row} got {marks}.", row=step.row, marks=marks)
        return seen, first_short(_for_a_row(say, step), after=seen)
    if cleared := step.cleared:
        return say("No code that fits has all your pegs."), say.plural(
            "Take out the peg in hole {holes}.",
            "Take out the pegs in holes {holes}.",
            len(cleared),
            holes=say.listed(cleared),
        )
    seen = _what_is_left(say, step)
    tries = say("Try {pegs}.", pegs=_in_holes(say, step, step.placed)), _try_whole(say, step)
    return seen, first_short(tries[len(step.placed) == len(step.after) :], after=seen)


def built_text(say: Wording, build: Build, has_rows: bool) -> str:
    if build.is_certain:
        return say("Your row fits every mark, and no other code does. Send it!")
    if has_rows:
        return say("Your row fits every mark, so it could be the secret. Send it!")
    return say("Any first row could be the secret. Send it, and see what marks it gets.")


def _what_is_left(say: Wording, step: BuildStep) -> str:
    count = len(step.placed)
    if not step.is_untried:
        return say.plural(
            "Fill the last hole, but give no row an extra mark.",
            "Fill the other holes, but give no row an extra mark.",
            count,
        )
    if count == len(step.after):
        return say("Fill the row with colours that you have not tried.")
    return say.plural(
        "Fill the last hole with a colour that you have not tried.",
        "Fill the other holes with colours that you have not tried.",
        count,
    )


def _for_a_row(say: Wording, step: BuildStep) -> Iterator[str]:
    """From the fullest telling to the shortest."""
    kept, moved = step.keep, tuple(to for _source, to in step.move)
    if not kept + moved:
        is_out = step.marks == step.marks.drawn
        yield say("So leave out all its colours.") if is_out else say("So keep none in its hole.")
    elif not step.placed:
        yield _already(say, _in_holes(say, step, kept), _to_holes(say, step, moved))
        yield say("Your pegs give that already.")
    else:
        there = [hole for hole in kept + moved if hole not in step.placed]
        have = say.plural(
            "{pegs} gives one already.",
            "{pegs} give {n} already.",
            len(there),
            pegs=_named(say, step, there),
        )
        rule = _rule(say, len(kept), len(moved))
        if not ((kept and moved) or there):
            yield sentences(rule, say("Try {pegs}.", pegs=_in_holes(say, step, step.placed)))
        yield sentences(have * bool(there), _keep_and_move(say, step))
        yield sentences(rule, _try_whole(say, step))
        yield _try_whole(say, step)


def _already(say: Wording, kept: str, moved: str) -> str:
    if not moved:
        return say("Your row gives that already: it keeps {kept}.", kept=kept)
    if not kept:
        return say("Your row gives that already: it moves {moved}.", moved=moved)
    return say(
        "Your row gives that already: it keeps {kept}, and moves {moved}.",
        kept=kept,
        moved=moved,
    )


def _rule(say: Wording, blacks: int, whites: int) -> str:
    if blacks and whites:
        return say("So keep {kept} in place, and move {moved}.", kept=blacks, moved=whites)
    if blacks:
        return say.plural(
            "So keep one of its pegs in place.", "So keep {n} of its pegs in place.", blacks
        )
    return say.plural(
        "So use one of its pegs, in a new hole.", "So use {n} of its pegs, in new holes.", whites
    )


def _keep_and_move(say: Wording, step: BuildStep) -> str:
    kept = _in_holes(say, step, [hole for hole in step.placed if hole in step.keep])
    moved = _to_holes(say, step, [hole for hole in step.placed if hole not in step.keep])
    if not moved:
        return say("Try keeping {kept}.", kept=kept)
    if not kept:
        return say("Try moving {moved}.", moved=moved)
    return say("Try keeping {kept}, and moving {moved}.", kept=kept, moved=moved)


def _try_whole(say: Wording, step: BuildStep) -> str:
    row = " ".join("_" if colour == EMPTY else peg(colour) for colour in step.after)
    return say("Try {pegs}.", pegs=row)


def _in_holes(say: Wording, step: BuildStep, holes: Iterable[int]) -> str:
    parts = [say("{colour} in hole {hole}", colour=peg(step.after[x - 1]), hole=x) for x in holes]
    return say.listed(parts) if parts else ""


def _to_holes(say: Wording, step: BuildStep, holes: Iterable[int]) -> str:
    parts = [say("{colour} to hole {hole}", colour=peg(step.after[x - 1]), hole=x) for x in holes]
    return say.listed(parts) if parts else ""


def _named(say: Wording, step: BuildStep, holes: Sequence[int]) -> str:
    """By colour alone, unless the row has one of them twice."""
    colours = [step.after[hole - 1] for hole in sorted(holes)]
    if any(step.after.count(colour) > 1 for colour in colours):
        return _in_holes(say, step, sorted(holes))
    return say.listed(map(peg, colours)) if colours else ""
