"""A game against a fixed secret."""

from dataclasses import dataclass, field
from typing import Self

from codebreaker.core.colours import Code
from codebreaker.core.errors import IllegalMoveError
from codebreaker.core.marks import Marks, Row, mark
from codebreaker.core.notation import parse_code
from codebreaker.core.position import Position
from codebreaker.core.rules import PEGS, Rules


def score(secret: str, guess: str, rules: Rules | None = None) -> Marks:
    """Mark one guess. Without rules, any two codes of one length will do."""
    secret, guess = parse_code(secret, rules), parse_code(guess, rules)
    if len(secret) not in PEGS:
        raise IllegalMoveError(
            f"A code has {PEGS[0]} to {PEGS[-1]} pegs, and the secret has {len(secret)}."
        )
    if len(guess) != len(secret):
        raise IllegalMoveError(
            f"The secret has {len(secret)} pegs, and the guess has {len(guess)}."
        )
    return mark(secret, guess)


@dataclass(frozen=True, init=False)
class Game(Position):
    """A frozen value: every move returns a new game. With no secret given, it picks one."""

    secret: Code = field(default="", repr=False)

    def __init__(
        self,
        rules: Rules = Position.rules,
        secret: str | None = None,
        *,
        strict: bool = False,
        rows: tuple[Row, ...] = (),
        revealed: bool = False,
    ) -> None:
        super().__init__(rules, rows=rows, strict=strict, revealed=revealed)
        code = _random_code(rules) if secret is None else parse_code(secret, rules)
        object.__setattr__(self, "secret", code)

    def play(self, guess: str) -> Self:
        code = parse_code(guess, self.rules)
        return self.with_row(Row(code, mark(self.secret, code)))


def _random_code(rules: Rules) -> Code:
    from random import SystemRandom

    return rules.code_at(SystemRandom().randrange(rules.code_count))
