from dataclasses import replace
from functools import partial
from typing import Annotated

from typer import Argument, Option

from codebreaker.cli.blocks import BlockRenderer
from codebreaker.cli.compiling import announce_compiling
from codebreaker.cli.options import (
    AttemptsOption,
    JsonOption,
    MarksOption,
    NoRepeatsOption,
    RulesOption,
    SetOption,
    StrictOption,
    chosen_notation,
    chosen_rules,
)
from codebreaker.cli.output import console, print_json
from codebreaker.cli.saved_games import saved_games
from codebreaker.coach.questions import ReviewGame
from codebreaker.coach.review import Review
from codebreaker.core.errors import BadInputError, NoAnswerError
from codebreaker.core.marks import MarkStyle
from codebreaker.core.message import Message
from codebreaker.core.peg_sets import PegSet
from codebreaker.core.rules import ORIGINAL, Rules
from codebreaker.library import Game
from codebreaker.notation.codes import board_for, parse_code, write_code
from codebreaker.notation.marks import write_marks
from codebreaker.notation.rows import blaming
from codebreaker.play import game as playing
from codebreaker.session.features.review_figures import whole_review
from codebreaker.words.lessons import lesson_text, why_text
from codebreaker.words.pegs import plain
from codebreaker.words.praise import praise_text
from codebreaker.words.wording import Wording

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
    pegs: SetOption = None,
    marks: MarksOption = None,
    as_json: JsonOption = False,
) -> None:
    """Compare a game with perfect play. By default, your last finished one."""

    board, notation = chosen_rules(rules, attempts, no_repeats), chosen_notation(pegs, marks)
    if marks is MarkStyle.IN_PLACE:
        raise NoAnswerError(
            "A review needs both kinds of marks. For such clues, try solve or hint."
        )
    if secret is not None and guesses:
        sized = board_for(board or ORIGINAL, notation.pegs)
        if pegs and rules is None:
            with blaming(Message("The secret")):
                sized = replace(sized, pegs=len(parse_code(secret, None, notation.pegs)))
        question = _typed_game(sized, notation.pegs, strict, secret, guesses)
    elif secret is not None or guesses or board or strict:
        raise BadInputError(
            "Give the secret and the guesses, as in: codebreaker review --secret 1732 1234 1732. "
            "With no options, your last finished game is reviewed."
        )
    else:
        question = _last_game()
    if len(notation.pegs.names) < question.position.rules.colours:
        raise BadInputError("Your last game has more colours than this set.")
    announce_compiling()
    review, say = question.answer(), Wording(pegs=notation.pegs)
    if as_json:
        print_json(_as_json(say, review))
    else:
        page = whole_review(say, review, partial(write_marks, style=marks))
        console().print(BlockRenderer(notation.pegs.looks).drawn(page))


def _typed_game(
    rules: Rules, pegs: PegSet, strict: bool, secret: str, guesses: list[str]
) -> ReviewGame:
    with blaming(Message("The secret")):
        game = Game(rules, parse_code(secret, rules, pegs), strict=strict)
    for number, guess in enumerate(guesses, 1):
        with blaming(Message("Guess {number}", number=number)):
            game = game.play(parse_code(guess, rules, pegs))
    return ReviewGame(game)


def _last_game() -> ReviewGame:
    with saved_games() as games:
        record = games.last_finished()
    if record is None:
        raise NoAnswerError("There is no finished game to review yet.")
    return playing.Game(record).review_question


def _as_json(say: Wording, review: Review) -> dict[str, object]:
    rows = [
        {key: getattr(row, key) for key in _ROW_KEYS}
        | {key: write_code(getattr(row, key), say.pegs) for key in ("guess", "best_guess")}
        | {"marks": str(row.marks), "why": plain(say, why_text(say, row))}
        for row in review.rows
    ]
    lesson, told = review.lesson, plain(say, lesson_text(say, review))
    praise = praise_text(say, review)
    return {
        "score": review.score,
        "lesson": lesson and {"kind": lesson.kind, "rows": lesson.rows, "text": told},
        "par": review.par,
        "rows": rows,
        "still_needed": review.still_needed,
        "exact": review.exact,
    } | ({"praise": praise} if praise else {})
