"""What went wrong, from the facts that the error carries."""

import os
from pathlib import Path

from codebreaker.core import errors
from codebreaker.core.errors import printable
from codebreaker.core.marks import Marks
from codebreaker.desktop.words.language import tr, whole
from codebreaker.desktop.words.pegs import marks_text, rows_text
from codebreaker.play.request import FutureDailyError
from codebreaker.store.trouble import Trouble, TroubleKind


def error_text(error: Exception) -> str:
    return _refused_move(error) or _refused_game(error) or str(error)


def blamed_rows(error: Exception) -> tuple[int, ...]:
    if isinstance(error, errors.ContradictionError):
        return (error.row,)
    return error.rows if isinstance(error, errors.ConflictError) else ()


def _refused_move(error: Exception) -> str | None:
    match error:
        case errors.GameOverError():
            return tr("This game is over. New Game starts another.")
        case errors.IncompleteRowError(empty=empty):
            return tr("Fill every hole first: %Ln still empty.", n=empty)
        case errors.RepeatedColourError():
            return tr("A colour cannot repeat on this board.")
        case errors.ContradictionError(row=row):
            return tr(
                "That contradicts row {row}. In a strict game, every guess must fit.", row=row
            )
        case errors.ImpossibleMarksError(black=black, white=white, pegs=pegs):
            marks = marks_text(Marks(black, white))
            return tr("{marks} cannot occur with {pegs} pegs.", marks=marks, pegs=pegs)
        case errors.LaterRowsError(row=row):
            return tr("That would end the game at row {row}. If so, tell the secret.", row=row)
        case errors.ConflictError(rows=rows):
            return tr("No code fits {rows}.", rows=rows_text(rows))
        case errors.WorkerDiedError():
            return tr("The coach stopped before it had an answer. Please try again.")
    return None


def _refused_game(error: Exception) -> str | None:
    match error:
        case errors.BoardTooLargeError(codes=codes, limit=limit):
            return tr(
                "This needs a board of at most {limit} codes, and this one has {codes}.",
                limit=whole(limit),
                codes=whole(codes),
            )
        case errors.BoardTooSmallError(codes=codes, limit=limit):
            return tr(
                "This level needs a board of at least {limit} codes, and this one has {codes}.",
                limit=whole(limit),
                codes=whole(codes),
            )
        case errors.TooFewColoursError(pegs=pegs):
            return tr("Without repeats, {pegs} pegs need at least {pegs} colours.", pegs=pegs)
        case errors.GameIdError() | errors.NotationError():
            return tr("That is not a game ID. Check its twelve letters and digits.")
        case FutureDailyError():
            return tr("That day has not come yet.")
    return None


def wrappable(path: Path) -> str:
    """A path has no spaces at which a label could break the line."""
    return printable(str(path)).replace(os.sep, f"{os.sep}\N{ZERO WIDTH SPACE}")


def trouble_text(trouble: Trouble) -> str:
    path = wrappable(trouble.path)
    match trouble.kind:
        case TroubleKind.SET_ASIDE:
            return tr(
                "The file of saved games was damaged. Every game that could be read is back, "
                "and the old file is kept as {path}",
                path=path,
            )
        case TroubleKind.NEWER_VERSION:
            return tr(
                "Not saving. Your games were saved by a newer Code Breaker, and are untouched in "
                "{path}",
                path=path,
            )
        case TroubleKind.NOT_SAVING:
            return tr(
                "Not saving: {path} cannot be written ({reason}).", path=path, reason=trouble.reason
            )
