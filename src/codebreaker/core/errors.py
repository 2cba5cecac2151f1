"""What can go wrong.

An error reads as English, for programs and the command line, and has a `message` that can be said
in the player's language. Its facts are the exception's `args`, which lets it cross from the worker.
"""

from codebreaker.core.message import Message

LONGEST_QUOTE = 40


def printable(text: str) -> str:
    """Make outside text safe for a terminal, by spelling out its control characters."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quoted(text: str) -> str:
    """Outside text as a message shows it: short, printable and in quotes."""
    ellipsis = "..." if len(text) > LONGEST_QUOTE else ""
    return f"'{printable(text[:LONGEST_QUOTE])}{ellipsis}'"


class GameError(Exception):
    """Raise it with a Message, or with plain text if only a program can be told."""

    @property
    def message(self) -> Message:
        said = self.args[0] if self.args else ""
        return said if isinstance(said, Message) else Message("{text}", text=said)

    def __str__(self) -> str:
        return str(self.message)


class BadInputError(GameError, ValueError):
    """The request itself is at fault."""


def wrong_type(expected: str, given: object) -> BadInputError:
    return BadInputError(f"Expected {expected}, not {type(given).__name__}.")


class NoAnswerError(GameError):
    """The request is well formed, but has no answer."""


class RulesError(BadInputError):
    """No game can be played by these rules."""


class TooFewColoursError(RulesError):
    def __init__(self, pegs: int, colours: int) -> None:
        super().__init__(pegs, colours)
        self.pegs, self.colours = pegs, colours

    @property
    def message(self) -> Message:
        return Message(
            "Without repeats, {pegs} pegs need at least {pegs} colours, not {colours}.",
            pegs=self.pegs,
            colours=self.colours,
        )


class NotationError(BadInputError):
    """Text that is not a code, marks or a row."""


class GameIdError(BadInputError):
    """Text that is not a game ID."""


class IllegalMoveError(BadInputError):
    """A move that the rules refuse. It costs no attempt."""


class GameOverError(IllegalMoveError):
    @property
    def message(self) -> Message:
        return Message("This game is over.")


class IncompleteRowError(IllegalMoveError):
    def __init__(self, empty: int) -> None:
        super().__init__(empty)
        self.empty = empty

    @property
    def message(self) -> Message:
        return Message("Fill every hole first: {empty} still empty.", empty=self.empty)


class RepeatedColourError(IllegalMoveError):
    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.code = code

    @property
    def message(self) -> Message:
        return Message("{code} repeats a colour, and this board allows no repeats.", code=self.code)


class ContradictionError(IllegalMoveError):
    """In a strict game, a guess that does not fit the row with this number."""

    def __init__(self, row: int, guess: str = "") -> None:
        super().__init__(row)
        self.row, self.guess = row, guess

    @property
    def message(self) -> Message:
        return Message(
            "That contradicts row {row}. In a strict game every guess must fit the marks.",
            row=self.row,
        )


class ImpossibleMarksError(IllegalMoveError):
    def __init__(self, black: int, white: int, pegs: int) -> None:
        super().__init__(black, white, pegs)
        self.black, self.white, self.pegs = black, white, pegs

    @property
    def message(self) -> Message:
        return Message(
            "{black} black and {white} white cannot occur with {pegs} pegs.",
            black=self.black,
            white=self.white,
            pegs=self.pegs,
        )


class LaterRowsError(IllegalMoveError):
    """A correction that would win the game at a row which is not the last."""

    def __init__(self, row: int) -> None:
        super().__init__(row)
        self.row = row

    @property
    def message(self) -> Message:
        return Message(
            "That would end the game at row {row}. If it was right, tell the secret.", row=self.row
        )


class ConflictError(NoAnswerError):
    """No code fits the rows with these numbers."""

    def __init__(self, rows: tuple[int, ...]) -> None:
        super().__init__(rows)
        self.rows = rows

    @property
    def message(self) -> Message:
        *others, last = self.rows
        if not others:
            return Message("No code fits row {row}: its guess cannot earn those marks.", row=last)
        return Message(
            "No code fits: rows {others} and {last} conflict.",
            others=", ".join(map(str, others)),
            last=last,
        )


class BoardTooLargeError(NoAnswerError):
    def __init__(self, job: Message | str, codes: int, limit: int) -> None:
        super().__init__(job, codes, limit)
        self.job, self.codes, self.limit = job, codes, limit

    @property
    def message(self) -> Message:
        return Message(
            "{job} needs a board of at most {limit:,} codes, "
            "and this one has {codes:,}. Try fewer pegs or colours.",
            job=self.job,
            limit=self.limit,
            codes=self.codes,
        )


class BoardTooSmallError(NoAnswerError):
    """A puzzle of this level needs a board of at least `limit` codes."""

    def __init__(self, level: str, codes: int, limit: int) -> None:
        super().__init__(level, codes, limit)
        self.level, self.codes, self.limit = level, codes, limit

    @property
    def message(self) -> Message:
        puzzles = {
            "easy": Message("Easy puzzles"),
            "medium": Message("Medium puzzles"),
            "hard": Message("Hard puzzles"),
        }
        return Message(
            "{puzzles} need a board of at least {limit:,} codes, "
            "and this one has {codes:,}. Try more pegs or colours.",
            puzzles=puzzles[self.level],
            limit=self.limit,
            codes=self.codes,
        )


class WorkerDiedError(NoAnswerError):
    @property
    def message(self) -> Message:
        return Message("The coach stopped before it had an answer. Ask again.")


class CoachNotLoadedError(WorkerDiedError):
    @property
    def message(self) -> Message:
        return Message("The coach could not be loaded. Check your connection, and ask again.")


class OutOfMemoryError(NoAnswerError):
    @property
    def message(self) -> Message:
        return Message(
            "This device has too little memory for the coach on this board. "
            "Try fewer pegs or colours."
        )
