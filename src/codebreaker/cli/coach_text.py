"""The coach's hints and conflicts, in English."""

from collections.abc import Iterable

from codebreaker.coach.answers import Conflict, Deduction, HoleColours, Kind, Recommendation
from codebreaker.core.colours import NAMES
from codebreaker.core.errors import ConflictError

NO_DEDUCTION = "The marks so far settle nothing simple about any colour or hole."

_MOST_CORRECTIONS = 6


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    *others, last = map(str, items)
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def rows_text(numbers: tuple[int, ...]) -> str:
    return f"{'row' if len(numbers) == 1 else 'rows'} {listed(numbers)}"


def count_text(codes: int) -> str:
    return "Only 1 code still fits." if codes == 1 else f"{codes:,} codes still fit."


def deduction_text(deduction: Deduction) -> str:
    fact = _fact_text(deduction)
    if deduction.shortcut == ():
        return f"It follows from the steps so far that {fact}."
    rows = deduction.shortcut or deduction.rows
    lead = f"With the steps so far, {rows_text(rows)}" if deduction.shortcut else rows_text(rows)
    ending = "s" if len(rows) == 1 else ""
    if deduction.kind is Kind.ABSENT:
        return f"{lead.capitalize()} rule{ending} out {_colours_text(deduction.colours)}."
    return f"{lead.capitalize()} show{ending} that {fact}."


def _fact_text(deduction: Deduction) -> str:
    hole, count = deduction.hole, deduction.count
    either = _colours_text(deduction.colours, "or")
    verb, noun = ("is", "peg") if count == 1 else ("are", "pegs")
    return {
        Kind.HOLE_IS: f"hole {hole} must be {either}",
        Kind.HOLE_IS_NOT: f"hole {hole} is not {either}",
        Kind.ABSENT: f"no peg is {either}",
        Kind.EXACTLY: f"exactly {count} {noun} {verb} {either}",
        Kind.AT_LEAST: f"at least {count} {noun} {verb} {either}",
        Kind.AT_MOST: f"at most {count} {noun} {verb} {either}",
        Kind.SOME_OF: (
            f"exactly {count} of the colours {_colours_text(deduction.colours)} {verb} in the code"
        ),
    }[deduction.kind]


def _colours_text(colours: str, conjunction: str = "and") -> str:
    return listed((f"{NAMES[colour]} ({colour})" for colour in colours), conjunction)


def colours_text(possible: HoleColours) -> str:
    """A heading, and a line for each hole."""
    heading = "Colours still possible:" if possible.exact else "Colours not yet ruled out:"
    lines = (f"  Hole {hole}: {' '.join(some)}" for hole, some in enumerate(possible.holes, 1))
    return "\n".join((heading, *lines))


def best_row_text(best: Recommendation) -> str:
    hint = best.hint
    if hint.codes_left == 1:
        return f"Play {hint.guess}: it is the only code that fits."
    sentences = [f"{'The best' if hint.exact else 'A good'} row is {hint.guess}."]
    if best.parts is not None:
        opening = "It could be the secret, and" if best.can_be_secret else "It cannot win, but"
        sentences.append(f"{opening} {_split_text(best)}.")
    else:
        sentences.append(f"It {'could' if best.can_be_secret else 'cannot'} be the secret.")
    needed = _mean_text(hint.expected, hint.exact)
    sentences.append(f"Counting this row, you need {needed} more guesses on average.")
    if other := best.best_candidate:
        needed = _mean_text(other.expected, other.exact)
        sentences.append(f"With {other.guess}, which could win at once, you would need {needed}.")
    return " ".join(sentences)


def _split_text(best: Recommendation) -> str:
    if best.largest_part == 1:
        return "its marks will tell you which code it is"
    return (
        f"its marks sort the {best.hint.codes_left:,} codes into {best.parts} groups, "
        f"so at most {best.largest_part:,} will be left"
    )


def _mean_text(guesses: float, exact: bool) -> str:
    return f"{guesses:.2f}" if exact else f"an estimated {guesses:.1f}"


def conflict_text(conflict: Conflict) -> str:
    """The rows that conflict, and a line for each of the likeliest corrections."""
    problem = str(ConflictError(conflict.rows))
    if not conflict.corrections:
        return f"{problem} More than one row must be wrongly marked."
    shown = conflict.corrections[:_MOST_CORRECTIONS]
    lines = [f"  row {row} marked {marks}" for row, marks in shown]
    if others := len(conflict.corrections) - len(shown):
        lines.append(f"  and {others} more")
    return "\n".join((f"{problem} Any one of these would mend it:", *lines))
