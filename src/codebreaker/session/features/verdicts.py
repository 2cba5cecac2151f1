"""How a judged row is drawn, in a review or practice."""

from collections.abc import Iterator

from codebreaker.coach.answers import Split
from codebreaker.coach.habits import Habit
from codebreaker.coach.review import JudgedGuess
from codebreaker.core.marks import Row
from codebreaker.session.features.explaining import why_not
from codebreaker.session.scenes import Lights
from codebreaker.session.screen import Block, Chart, Pictures, Point, Text
from codebreaker.session.ui import picture, text
from codebreaker.words.lessons import purpose_text, split_text
from codebreaker.words.wording import Wording


def fault_lights(say: Wording, judged: JudgedGuess, rows: tuple[Row, ...]) -> Lights:
    """The row, and the pegs and earlier marks that its fault rests on."""
    fault, number = judged.fault, judged.number
    holes, earlier = (fault.holes, fault.rows) if fault else ((), ())
    pegs = frozenset((number, hole) for hole in holes)
    lights = Lights({number: "accent"}, pegs, frozenset(earlier))
    is_misfit = fault and fault.habit in (Habit.MISSED_WIN, Habit.IGNORED_MARKS, Habit.SMALL_CHANGE)
    if fault and is_misfit and not fault.surveyed_past:
        return Lights({number: "accent"}, pegs) | why_not(say, judged.guess, rows[: number - 1])
    return lights


def split_chart(say: Wording, split: Split, top: int = 0) -> Chart:
    """A bar for each of the marks that the row may get, as high as the codes that they leave."""
    points = tuple(
        Point(size, caption=say.whole(size) * (size == split.largest and split.exact), marks=marks)
        for marks, size in split.parts
    )
    return Chart("bars", split_text(say, split), points, top)


def best_row_blocks(say: Wording, judged: JudgedGuess) -> Iterator[Block]:
    yield Pictures((picture(say, judged.best_guess, caption=say("Best row")),))
    if purpose := purpose_text(say, judged.best_purpose):
        yield text(say, purpose, "muted")


def split_charts(say: Wording, judged: JudgedGuess) -> Iterator[Block]:
    """A row's split beside the best row's."""
    if judged.codes_before > 1:
        top = max(judged.split.largest, judged.best_split.largest)
        yield Text(say("Codes left by each of the marks that your row might have got:"), "small")
        yield split_chart(say, judged.split, top)
        if judged.had_a_better:
            yield Text(say("And by those of the best row. Lower is better:"), "small")
            yield split_chart(say, judged.best_split, top)
