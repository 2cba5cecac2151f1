"""What each row wasted, what a game teaches, and what a row tests."""

from functools import partial

from codebreaker.coach.answers import Purpose, Split
from codebreaker.coach.habits import Fault, Habit, Lesson, Strength
from codebreaker.coach.review import Grade, JudgedGuess, Review
from codebreaker.words.pegs import blacks_text, code_pegs, peg, pegs, rows_text, whites_text
from codebreaker.words.wording import Wording, sentences

# More codes than this are counted, not spelt out.
_MOST_SPELT_OUT = 2


def habit_name(say: Wording, habit: Habit) -> str:
    return {
        Habit.FEW_COLOURS: say("Too few colours"),
        Habit.RULED_OUT_COLOUR: say("Colours that were ruled out"),
        Habit.WRONG_HOLE: say("Pegs in impossible holes"),
        Habit.RETESTING: say("Testing what you knew"),
        Habit.SMALL_CHANGE: say("Changing too little"),
        Habit.MISSED_WIN: say("Missing a chance to win"),
        Habit.IGNORED_MARKS: say("Forgetting earlier marks"),
        Habit.GUESSING: say("Guessing too soon"),
        Habit.UNEVEN_SPLIT: say("Marks that tell too little"),
    }[habit]


def habit_advice(say: Wording, habit: Habit) -> str:
    """What to do next time."""
    return {
        Habit.FEW_COLOURS: say(
            "Next time, put more different colours in each row, so that it tests them all at once."
        ),
        Habit.RULED_OUT_COLOUR: say(
            "Next time, cross out a colour as soon as you know that it is not in the code, "
            "and leave it out of your rows."
        ),
        Habit.WRONG_HOLE: say(
            "Next time, note which holes a colour cannot be in, and try it in another. "
            "A row with no black mark has every peg in a wrong hole."
        ),
        Habit.RETESTING: say(
            "Next time, use each row to find out something new. "
            "Until you are close, try other colours in place of pegs that you have already tested."
        ),
        Habit.SMALL_CHANGE: say(
            "Next time, change two or more pegs from one row to the next, "
            "so that each row tests more than one idea."
        ),
        Habit.MISSED_WIN: say(
            "Next time, before you press OK, pretend that your row is the secret. "
            "If an earlier row would then have got other marks, yours cannot win: change it."
        ),
        Habit.IGNORED_MARKS: say(
            "Next time, count the marks of each earlier row. "
            "Keep that many of its pegs, and leave as many in place as it got black marks."
        ),
        Habit.GUESSING: say(
            "Next time, when several codes still fit, do not try them one by one. "
            "Put the pegs that you are unsure of into one row, even if that row cannot win."
        ),
        Habit.UNEVEN_SPLIT: say(
            "Next time, think of a few codes that still fit, "
            "and pick a row that would get different marks from each of them."
        ),
    }[habit]


def lesson_title(say: Wording, lesson: Lesson) -> str:
    if isinstance(lesson.kind, Habit):
        return habit_name(say, lesson.kind)
    return {
        Strength.GOOD_TEST: say("A clever test"),
        Strength.USED_MARKS: say("You used every mark"),
        Strength.NARROWED: say("A well chosen row"),
        Strength.WORKED_IT_OUT: say("You worked it out"),
        Strength.FOLLOWED_HINTS: say("You followed the hints"),
    }[lesson.kind]


def lesson_text(say: Wording, review: Review) -> str:
    """What happened, in the player's own rows, and what to do next time."""
    lesson = review.lesson
    if lesson is None:
        return say("No row was played.")
    rows = [row for row in review.rows if row.number in lesson.rows]
    if isinstance(lesson.kind, Strength):
        return _praise(say, lesson.kind, rows[0])
    # The row that rests on the fewest others is the easiest to check by eye.
    example = min(rows, key=lambda row: (len(row.fault.rows) if row.fault else 0, row.number))
    others = [row.number for row in rows if row is not example]
    again = say("The same habit cost you in {rows}.", rows=rows_text(say, others)) if others else ""
    return sentences(why_text(say, example), again, habit_advice(say, lesson.kind))


def _praise(say: Wording, strength: Strength, row: JudgedGuess) -> str:
    match strength:
        case Strength.GOOD_TEST:
            return sentences(
                _good_test_text(say, row),
                _leaves_text(say, row),
            )
        case Strength.USED_MARKS:
            return say(
                "Each of your rows fitted all the marks before it, so each could have won. "
                "Keep checking your row against the earlier ones."
            )
        case Strength.NARROWED:
            return sentences(
                say("Row {number} was well chosen.", number=row.number), _leaves_text(say, row)
            )
        case Strength.WORKED_IT_OUT:
            return say("Only one code fitted the marks, and you found it.")
        case Strength.FOLLOWED_HINTS:
            return say(
                "Every row came from a hint. "
                "Next time, choose a row of your own first, and see how it compares."
            )


def _good_test_text(say: Wording, row: JudgedGuess) -> str:
    return say("Row {number} could not win, but no row was a better test.", number=row.number)


def why_text(say: Wording, row: JudgedGuess) -> str:
    """Why the row got its grade."""
    if row.hinted:
        return say("You played this row from a hint.")
    if row.fault is None:
        return _faultless_text(say, row)
    if row.fault.habit is Habit.MISSED_WIN:
        return sentences(_chance_text(say, row), _misfit_text(say, row))
    return sentences(_waste_text(say, row, row.fault), _comparison_text(say, row, row.fault.habit))


def _faultless_text(say: Wording, row: JudgedGuess) -> str:
    if row.codes_before == 1:
        return say("Only this code still fitted.")
    if row.is_last_attempt:
        return say("This row fitted all the marks, which is all that counts on the last attempt.")
    if row.grade is Grade.PERFECT and row.contradicts:
        verdict = _good_test_text(say, row)
    elif row.grade is Grade.PERFECT:
        verdict = say("No row was better.")
    elif row.grade is Grade.GOOD:
        verdict = say("This row was about as good as the best.")
    else:
        verdict = say("The best row would have left codes that are easier to tell apart.")
    return sentences(verdict, _leaves_text(say, row))


def _waste_text(say: Wording, row: JudgedGuess, fault: Fault) -> str:
    number, count = row.number, len(fault.holes)
    rows = rows_text(say, fault.rows) if fault.rows else ""
    colours = pegs(say, fault.colours) if fault.colours else ""
    match fault.habit:
        case Habit.FEW_COLOURS if fault.rows:
            return say(
                "Row {number} tested only {colours}, already ruled out by {rows}.",
                number=number,
                colours=colours,
                rows=rows,
            )
        case Habit.FEW_COLOURS:
            return say("Row {number} tested only {colours}.", number=number, colours=colours)
        case Habit.RULED_OUT_COLOUR:
            return say.plural(
                "Row {number} spent a peg on {colours}, already ruled out by {rows}. "
                "That peg could not get a mark.",
                "Row {number} spent {n} pegs on {colours}, already ruled out by {rows}. "
                "Those pegs could not get a mark.",
                count,
                number=number,
                colours=colours,
                rows=rows,
            )
        case Habit.WRONG_HOLE:
            return say(
                "Row {number} had {colour} in hole {hole}, "
                "but you could tell from {rows} that it does not go there.",
                number=number,
                colour=colours,
                hole=fault.holes[0],
                rows=rows,
            )
        case Habit.RETESTING:
            return _retesting_text(say, row, fault)
        case Habit.SMALL_CHANGE:
            return say.plural(
                "Row {number} was {rows} with just one peg changed.",
                "Row {number} was {rows} with just {n} pegs changed.",
                count,
                number=number,
                rows=rows,
            )
        case Habit.IGNORED_MARKS | Habit.MISSED_WIN:
            return _misfit_text(say, row)
        case Habit.GUESSING:
            return say(
                "Row {number} tried for the win, with one chance in {count}.",
                number=number,
                count=say.whole(row.codes_before),
            )
        case Habit.UNEVEN_SPLIT:
            return _likeliest_text(say, row)


def _likeliest_text(say: Wording, row: JudgedGuess) -> str:
    marks, _size = max(row.split.parts, key=lambda part: part.size)
    return say(
        "If row {number} got {blacks} and {whites}, "
        "{largest} of the {count} codes would still fit.",
        number=row.number,
        blacks=blacks_text(say, marks.black),
        whites=whites_text(say, marks.white),
        largest=_largest_text(say, row.split),
        count=say.whole(row.codes_before),
    )


def _retesting_text(say: Wording, row: JudgedGuess, fault: Fault) -> str:
    number, rows = row.number, rows_text(say, fault.rows)
    if not fault.holes:
        return say(
            "Row {number} only moved the pegs of {rows} about, "
            "so it had to get the same number of marks.",
            number=number,
            rows=rows,
        )
    if len(fault.holes) == len(row.guess):
        return say("Row {number} was the same as {rows}.", number=number, rows=rows)
    return say.plural(
        "Row {number} kept {pegs}. You could tell from {rows} that this was right, "
        "so its black mark was no news.",
        "Row {number} kept {pegs}. You could tell from {rows} that these were right, "
        "so their black marks were no news.",
        len(fault.holes),
        number=number,
        pegs=say.listed(map(partial(_placed_text, say), fault.holes, fault.colours)),
        rows=rows,
    )


def _placed_text(say: Wording, hole: int, colour: str) -> str:
    return say("{colour} in hole {hole}", colour=peg(colour), hole=hole)


def _chance_text(say: Wording, row: JudgedGuess) -> str:
    if 0 < len(row.candidates) <= _MOST_SPELT_OUT:
        codes = say.either(map(code_pegs, row.candidates))
        return say("By row {number}, the secret had to be {codes}.", number=row.number, codes=codes)
    if row.is_last_attempt:
        return say("This was the last attempt.")
    return say.plural(
        "By row {number}, only {n} code still fitted.",
        "By row {number}, only {n} codes still fitted.",
        row.codes_before,
        number=row.number,
    )


def _misfit_text(say: Wording, row: JudgedGuess) -> str:
    return say(
        "Row {number} could not win, because it does not fit the marks of {rows}.",
        number=row.number,
        rows=rows_text(say, row.contradicts[:1]),
    )


def _comparison_text(say: Wording, row: JudgedGuess, habit: Habit) -> str:
    own, best = row.split, row.best_split
    if own.exact and len(own.parts) == 1:
        return say("This row could tell you nothing new.")
    if own.largest > best.largest:
        sizes = {"own": _largest_text(say, own), "best": _largest_text(say, best)}
        if habit is Habit.FEW_COLOURS:
            return say(
                "That can leave {own} codes. "
                "The best row, with {count} colours, leaves at most {best}.",
                count=len(set(row.best_guess)),
                **sizes,
            )
        if habit is Habit.UNEVEN_SPLIT:
            return say("The best row leaves at most {best}.", **sizes)
        return say("This row could leave {own} codes, and the best row at most {best}.", **sizes)
    if own.exact and len(own.parts) < len(best.parts):
        return say(
            "Its marks sort the codes into {own} groups, and the best row’s into {best}.",
            own=len(own.parts),
            best=len(best.parts),
        )
    return ""


def _leaves_text(say: Wording, row: JudgedGuess) -> str:
    if row.split.largest == 1:
        return say("Whatever its marks, you would know the secret.")
    return say(
        "Whatever its marks, at most {largest} of the {count} codes would be left.",
        largest=_largest_text(say, row.split),
        count=say.whole(row.codes_before),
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
        placed = say.listed(_placed_text(say, *place) for place in purpose.places)
        questions.append(say("It tries {pegs}.", pegs=placed))
    return sentences(*questions)
