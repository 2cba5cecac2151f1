"""What each row wasted, what a game teaches, and what a row tests."""

from codebreaker.coach.answers import Purpose, Split
from codebreaker.coach.habits import Fault, Habit, Lesson, Strength
from codebreaker.coach.reasoning.steps import MOST_ROWS
from codebreaker.coach.review import Grade, JudgedGuess, Review, ReviewedRow
from codebreaker.core.colours import Code
from codebreaker.core.marks import mark
from codebreaker.words.pegs import code_pegs, marks_in_short, peg, pegs, rows_text
from codebreaker.words.wording import Wording, first_short, sentences


def habit_name(say: Wording, habit: Habit) -> str:
    return {
        Habit.FEW_COLOURS: say("Too few colours"),
        Habit.RULED_OUT_COLOUR: say("Colours that were ruled out"),
        Habit.WRONG_HOLE: say("Pegs in impossible holes"),
        Habit.RETESTING: say("Testing what you knew"),
        Habit.SMALL_CHANGE: say("Changing too little"),
        Habit.MISSED_WIN: say("Missing a chance to win"),
        Habit.IGNORED_MARKS: say("Rows that do not fit"),
        Habit.GUESSING: say("Guessing too soon"),
        Habit.UNEVEN_SPLIT: say("Tests that tell too little"),
    }[habit]


def habit_advice(say: Wording, habit: Habit) -> str:
    """What to do next time. It is all one method: make each row one that could be the secret."""
    return {
        Habit.FEW_COLOURS: say(
            "Make each row one that could be the secret, with as many different colours as you can."
        ),
        Habit.RULED_OUT_COLOUR: say(
            "Cross out a colour once you know that it is not in the code. "
            "A row with that colour cannot be the secret."
        ),
        Habit.WRONG_HOLE: say(
            "Check each peg against the earlier rows. "
            "If a row got no black, none of its pegs can stay in the same hole."
        ),
        Habit.RETESTING: say(
            "Make each row one that could be the secret. Then it always tells you something new."
        ),
        Habit.SMALL_CHANGE: say(
            "Keep only as many pegs in place as a row got blacks. Change or move all the others."
        ),
        Habit.MISSED_WIN: say(
            "Before you send a row, pretend that it is the secret. "
            "Would each earlier row get the same marks? If not, change it."
        ),
        Habit.IGNORED_MARKS: say(
            "Make each row one that could be the secret. "
            "For every black in a row, keep one peg in place. For every white, move one."
        ),
        Habit.GUESSING: say(
            "When the last few codes look alike, do not try them one by one. "
            "Test the pegs that you are unsure of in one row."
        ),
        Habit.UNEVEN_SPLIT: say(
            "Play a row that cannot win only if it tells the last codes apart. "
            "If in doubt, play one that could be the secret."
        ),
    }[habit]


def lesson_title(say: Wording, lesson: Lesson) -> str:
    if isinstance(lesson.kind, Habit):
        return say("Trying every colour") if lesson.is_survey else habit_name(say, lesson.kind)
    return {
        Strength.GOOD_TEST: say("A clever test"),
        Strength.USED_MARKS: say("You used every mark"),
        Strength.NARROWED: say("A well chosen row"),
        Strength.WORKED_IT_OUT: say("You worked it out"),
        Strength.FOLLOWED_HINTS: say("You followed the hints"),
    }[lesson.kind]


def lesson_text(say: Wording, review: Review) -> str:
    """What to do next time, or to go on doing."""
    lesson = review.lesson
    if lesson is None:
        return say("No row was played.")
    row = next(row for row in review.rows if row.number in lesson.rows)
    match lesson.kind:
        case Habit():
            return why_text(say, row) if lesson.is_survey else habit_advice(say, lesson.kind)
        case Strength.GOOD_TEST:
            return _good_test_text(say, row)
        case Strength.USED_MARKS:
            return say("Each of your rows could have been the secret. Keep doing that.")
        case Strength.NARROWED:
            return say(
                "Row {number} was your best choice. "
                "Aim to make each row one that could be the secret.",
                number=row.number,
            )
        case Strength.WORKED_IT_OUT:
            return say("Only one code fitted the marks, and you found it.")
        case Strength.FOLLOWED_HINTS:
            return say(
                "Every row came from a hint. Next time, build one yourself in the same way: "
                "one earlier row at a time."
            )


def _good_test_text(say: Wording, row: JudgedGuess) -> str:
    return say("Row {number} could not win, but no row was a better test.", number=row.number)


def why_text(say: Wording, row: JudgedGuess) -> str:
    """Why the row got its grade."""
    if row.hinted:
        return say("You played this row from a hint.")
    return _fault_text(say, row, row.fault) if row.fault else _faultless_text(say, row)


def _faultless_text(say: Wording, row: JudgedGuess) -> str:
    is_perfect = row.grade is Grade.PERFECT
    if row.codes_before == 1 and not row.contradicts:
        return say("Only this code still fitted.")
    if row.number == 1:
        return say("No first row is better.") if is_perfect else say("A good first row.")
    if not row.contradicts:
        fitted = say("This row fitted every mark, so it had a chance to win.")
        if isinstance(row, ReviewedRow) and row.marks.black == len(row.guess):
            fitted = say("Your last row fitted every mark, and it won.")
        return sentences(fitted, say("No row was better.") * is_perfect)
    if is_perfect:
        return _good_test_text(say, row)
    if row.grade is Grade.GOOD:
        return say("Row {number} could not win, but it was a useful test.", number=row.number)
    return _misfit_text(say, row)


def _fault_text(say: Wording, row: JudgedGuess, fault: Fault) -> str:
    match fault.habit:
        case Habit.IGNORED_MARKS if fault.surveyed_past:
            return say(
                "Trying every colour works. It is quicker to keep {count} from row {row}.",
                count=fault.surveyed_past,
                row=fault.rows[0],
            )
        case Habit.IGNORED_MARKS:
            return _misfit_text(say, row)
        case Habit.MISSED_WIN:
            return sentences(_chance_text(say, row), _misfit_text(say, row))
        case Habit.GUESSING:
            return say(
                "Row {number} fitted, but so did several others. "
                "A test row would have told them apart sooner.",
                number=row.number,
            )
        case Habit.UNEVEN_SPLIT:
            return _twins_text(say, row, *fault.codes)
    return _waste_text(say, row, fault)


def _waste_text(say: Wording, row: JudgedGuess, fault: Fault) -> str:
    facts = {
        "number": row.number,
        "rows": _cited(say, fault.rows),
        "colours": pegs(say, fault.colours) if fault.colours else "",
    }
    match fault.habit:
        case Habit.FEW_COLOURS if fault.rows:
            return say("Row {number} tested only {colours}, already ruled out by {rows}.", **facts)
        case Habit.FEW_COLOURS:
            return say(
                "Row {number} tested only {colours}. With more colours, its marks would tell more.",
                **facts,
            )
        case Habit.RULED_OUT_COLOUR:
            return say("Row {number} used {colours}, already ruled out by {rows}.", **facts)
        case Habit.WRONG_HOLE:
            return say(
                "You could tell from {rows} that {colours} does not go in hole {hole}.",
                hole=fault.holes[0],
                **facts,
            )
        case Habit.RETESTING if fault.holes:
            return say("Row {number} was the same as {rows}, so it told you nothing new.", **facts)
        case Habit.RETESTING:
            return say(
                "Row {number} only moved the pegs of {rows} about, "
                "so it had to get the same number of marks.",
                **facts,
            )
    changed = say.plural(
        "Row {number} was {rows} with just one peg changed.",
        "Row {number} was {rows} with just {n} pegs changed.",
        len(fault.holes),
        **facts,
    )
    return sentences(changed, _misfit_text(say, row))


def _cited(say: Wording, rows: tuple[int, ...]) -> str:
    return rows_text(say, rows) if 0 < len(rows) <= MOST_ROWS else say("the earlier rows")


def _twins_text(say: Wording, row: JudgedGuess, first: Code, second: Code) -> str:
    shown = say(
        "Row {number} gets {marks} whether the secret is {first} or {second}. "
        "A better row tells them apart.",
        number=row.number,
        marks=marks_in_short(say, mark(first, row.guess)),
        first=code_pegs(first),
        second=code_pegs(second),
    )
    return first_short((shown, _misfit_text(say, row)))


def _chance_text(say: Wording, row: JudgedGuess) -> str:
    if row.is_last_attempt:
        return say("This was the last attempt.")
    if row.codes_before == 1:
        return say("The secret had to be {code}.", code=code_pegs(row.candidates[0]))
    return say("Only a few codes were left.")


def _misfit_text(say: Wording, row: JudgedGuess) -> str:
    return say(
        "Row {number} could not win: it does not fit row {row}.",
        number=row.number,
        row=row.contradicts[0],
    )


def _largest_text(say: Wording, split: Split) -> str:
    if split.exact:
        return say.whole(split.largest)
    return say("about {number}", number=say.whole(int(float(f"{split.largest:.2g}"))))


def split_text(say: Wording, split: Split) -> str:
    if not split.exact:
        return say("Its marks leave at most {largest} codes.", largest=_largest_text(say, split))
    if len(split.parts) == 1:
        return say("Its marks are certain already.")
    if split.largest == 1:
        return say("Each code that fits would give it different marks.")
    return say(
        "Its marks sort the codes into {groups} groups, with {largest} in the largest.",
        groups=len(split.parts),
        largest=_largest_text(say, split),
    )


def purpose_text(say: Wording, purpose: Purpose) -> str:
    """Empty if the row has nothing left to test."""
    questions = []
    if purpose.colours:
        questions.append(
            say.plural(
                "It tests whether {colours} is in the code.",
                "It tests which of {colours} are in the code.",
                len(purpose.colours),
                colours=pegs(say, purpose.colours),
            )
        )
    if purpose.repeats:
        questions.append(
            say("It counts the pegs of {colours}.", colours=pegs(say, purpose.repeats))
        )
    if purpose.places:
        placed = say.listed(
            say("{colour} in hole {hole}", colour=peg(colour), hole=hole)
            for hole, colour in purpose.places
        )
        questions.append(say("It tries {pegs}.", pegs=placed))
    return sentences(*questions)
