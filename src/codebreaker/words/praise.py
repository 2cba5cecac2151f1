"""One true and specific line for a game that was won."""

from collections.abc import Iterator
from itertools import takewhile

from codebreaker.coach.review import Grade, Review, ReviewedRow
from codebreaker.words.wording import Wording

# Marks that saved this many rows made a lucky win, and so did a hit among this many codes.
_LUCKY = 1.5
_LONG_ODDS = 8
_UNLUCKY = -0.75
# A run of rows, or a handful of codes, that is worth a word.
_SEVERAL = 3
# To find the best row among this many codes is a feat.
_MANY_CODES = 20


def praise_text(say: Wording, review: Review) -> str:
    """Empty unless the game was won."""
    return "" if review.score is None or not review.rows else next(_true_of(say, review))


def _true_of(say: Wording, review: Review) -> Iterator[str]:
    """The rarest first. A row from a hint is never praised as the player's."""
    rows, last = review.rows, review.rows[-1]
    own = [row for row in rows if not row.hinted]
    if last.number == 1:
        yield say("A lucky win: the very first row was the secret!")
    if review.with_luck and last.codes_before >= _LONG_ODDS:
        yield say("A lucky win: your last row was a long shot.")
    if (review.luck or 0) >= _LUCKY:
        yield say("A lucky win: the marks fell your way.")
    if not own:
        yield say("The hints led you home. Next, build a row yourself.")
    if len(own) == len(rows):
        yield from _of_the_game(say, review)
    yield from _of_a_row(say, own)
    yield from _of_the_finish(say, rows)


def _of_the_finish(say: Wording, rows: tuple[ReviewedRow, ...]) -> Iterator[str]:
    run = len(list(takewhile(lambda row: not (row.hinted or row.contradicts), reversed(rows))))
    if run == len(rows) >= _SEVERAL:
        yield say("All {count} of your rows could have been the secret.", count=run)
    if run >= _SEVERAL:
        yield say("Your last {count} rows fitted every mark.", count=run)
    if run and any(row.hinted for row in rows):
        yield say("You took a hint, and then finished on your own.")
    if run and rows[-1].codes_before == 1:
        yield say("Only one code was left, and you found it.")
    if run:
        yield say("Your last row fitted every mark, and it won.")
    yield say("You made a start, and a hint brought you home.")


def _of_the_game(say: Wording, review: Review) -> Iterator[str]:
    rows, secret = review.rows, review.rows[-1].guess
    if len(rows) >= _SEVERAL and all(row.grade is Grade.PERFECT for row in rows):
        yield say("Perfect play: not one row could have been better.")
    if not review.with_luck:
        yield say("You cornered the adversary, with no luck to help.")
    if rows[-1].is_last_attempt:
        yield say("You kept going, and won with your very last row.")
    if (review.luck or 0) <= _UNLUCKY and all(row.is_good for row in rows):
        yield say("The marks were unkind, but every row was a good one.")
    if (most := max(map(secret.count, secret))) >= _SEVERAL and 2 * most > len(secret):
        yield say("You saw through a code with one colour {count} times.", count=most)


def _of_a_row(say: Wording, own: list[ReviewedRow]) -> Iterator[str]:
    finest = [row for row in own if row.grade is Grade.PERFECT and row.codes_before > _SEVERAL]
    for row in finest:
        if row.contradicts:
            yield say("Row {number} could not win, but it was a clever test.", number=row.number)
    for row in finest:
        if row.split.largest == 1 and row.marks.black < len(row.guess):
            yield say("Row {number} told all the last codes apart.", number=row.number)
    for row in finest:
        if row.number > 1 and row.codes_before >= _MANY_CODES:
            yield say("Row {number} was as good as the computer’s best.", number=row.number)
