from typing import Annotated

from typer import Argument

from codebreaker.cli.options import (
    AttemptsOption,
    JsonOption,
    NoRepeatsOption,
    RulesOption,
    chosen_rules,
)
from codebreaker.cli.output import print_json
from codebreaker.library import score


def command(
    secret: Annotated[str, Argument(help="The hidden code, such as 1234.")],
    guess: Annotated[str, Argument(help="The code to mark.")],
    rules: RulesOption = None,
    attempts: AttemptsOption = None,
    no_repeats: NoRepeatsOption = False,
    as_json: JsonOption = False,
) -> None:
    """Mark one guess against a secret."""
    marks = score(secret, guess, chosen_rules(rules, attempts, no_repeats))
    if as_json:
        print_json(marks._asdict())
    else:
        print(marks)
