"""One true and specific line for a game that was won."""

from codebreaker.coach.review import Review
from codebreaker.words.wording import Wording

# Marks that saved this many rows made a lucky win.
_LUCKY = 1.5


def praise_text(say: Wording, review: Review) -> str:
    """Empty unless the game was won."""
    rows = review.rows
    if review.score is None or not rows:
        return ""
    if (review.luck or 0) >= _LUCKY:
        return say("A lucky win: the marks fell your way.")
    fitting = next((n for n, row in enumerate(reversed(rows)) if row.contradicts), len(rows))
    if fitting > 1:
        return say("Your last {count} rows fitted every mark.", count=fitting)
    return say("You found a row that fitted every mark.")
