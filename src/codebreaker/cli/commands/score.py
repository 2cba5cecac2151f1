from dataclasses import replace
from typing import Annotated

from typer import Argument

from codebreaker.cli.options import (
    AttemptsOption,
    JsonOption,
    MarksOption,
    NoRepeatsOption,
    RulesOption,
    SetOption,
    chosen_rules,
)
from codebreaker.cli.output import print_json
from codebreaker.core.marks import MarkStyle
from codebreaker.library import score
from codebreaker.notation.codes import parse_code
from codebreaker.notation.marks import write_marks
from codebreaker.notation.sets import parse_set


def command(
    secret: Annotated[str, Argument(help="The hidden code, such as 1234.")],
    guess: Annotated[str, Argument(help="The code to mark.")],
    rules: RulesOption = None,
    attempts: AttemptsOption = None,
    no_repeats: NoRepeatsOption = False,
    pegs: SetOption = None,
    marks: MarksOption = None,
    as_json: JsonOption = False,
) -> None:
    """Mark one guess against a secret."""
    board = chosen_rules(rules, attempts, no_repeats)
    if board and pegs and rules is None:
        board = replace(board, pegs=len(parse_code(secret, None, parse_set(pegs))))
    earned = score(secret, guess, board, peg_set=pegs)
    if as_json:
        white = None if marks is MarkStyle.IN_PLACE else earned.white
        print_json({"black": earned.black, "white": white})
    else:
        print(write_marks(earned, marks))
