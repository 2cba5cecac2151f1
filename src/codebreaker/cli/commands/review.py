from typing import Annotated

from typer import Argument, Option

from codebreaker.cli.blocks import drawn
from codebreaker.cli.compiling import announce_compiling
from codebreaker.cli.options import (
    AttemptsOption,
    JsonOption,
    NoRepeatsOption,
    RulesOption,
    StrictOption,
    chosen_rules,
)
from codebreaker.cli.output import console, print_json
from codebreaker.cli.saved_games import saved_games
from codebreaker.coach.questions import ReviewGame
from codebreaker.coach.review import Review
from codebreaker.core.errors import BadInputError, NoAnswerError
from codebreaker.core.message import Message
from codebreaker.core.rules import ORIGINAL, Rules
from codebreaker.library import Game
from codebreaker.notation.rows import blaming
from codebreaker.play.modes import mode_of
from codebreaker.session.panels.review import whole_review
from codebreaker.words.lessons import lesson_text, why_text
from codebreaker.words.pegs import plain

_ROW_KEYS = (
    "guess",
    "codes_before",
    "codes_after",
    "expected",
    "best_guess",
    "best_expected",
    "loss",
    "luck",
    "exact",
)


def command(
    guesses: Annotated[
        list[str] | None, Argument(metavar="GUESS", help="Each guess of the game, in order.")
    ] = None,
    secret: Annotated[
        str | None, Option("--secret", metavar="CODE", help="The secret of the game to review.")
    ] = None,
    strict: StrictOption = False,
    rules: RulesOption = None,
    attempts: AttemptsOption = None,
    no_repeats: NoRepeatsOption = False,
    as_json: JsonOption = False,
) -> None:
    """Compare a game with perfect play. By default, your last finished one."""

    board = chosen_rules(rules, attempts, no_repeats)
    if secret is not None and guesses:
        question = _typed_game(board or ORIGINAL, strict, secret, guesses)
    elif secret is not None or guesses or board or strict:
        raise BadInputError(
            "Give the secret and the guesses, as in: codebreaker review --secret 1732 1234 1732. "
            "With no options, your last finished game is reviewed."
        )
    else:
        question = _last_game()
    announce_compiling()
    review = question.answer()
    if as_json:
        print_json(_as_json(review))
    else:
        console().print(drawn(whole_review(review)))


def _typed_game(rules: Rules, strict: bool, secret: str, guesses: list[str]) -> ReviewGame:
    with blaming(Message("The secret")):
        game = Game(rules, secret, strict=strict)
    for number, guess in enumerate(guesses, 1):
        with blaming(Message("Guess {number}", number=number)):
            game = game.play(guess)
    return ReviewGame(game)


def _last_game() -> ReviewGame:

    with saved_games() as games:
        record = games.last_finished()
    if record is None:
        raise NoAnswerError("There is no finished game to review yet.")
    return ReviewGame(record.position, record.given, mode_of(record).has_luck, record.hinted)


def _as_json(review: Review) -> dict[str, object]:
    rows = [
        {key: getattr(row, key) for key in _ROW_KEYS}
        | {"marks": str(row.marks), "why": plain(why_text(row))}
        for row in review.rows
    ]
    lesson, told = review.lesson, plain(lesson_text(review))
    return {
        "score": review.score,
        "lesson": lesson and {"kind": lesson.kind, "rows": lesson.rows, "text": told},
        "par": review.par,
        "rows": rows,
        "still_needed": review.still_needed,
        "exact": review.exact,
    }
