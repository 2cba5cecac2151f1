"""Which games are counted together."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple, Self

from codebreaker.core.game_id import format_id
from codebreaker.core.record import Record
from codebreaker.core.rules import ORIGINAL, Rules
from codebreaker.core.setup import Level, Mode, Setup


class Standing(StrEnum):
    OWN = "own"
    ASSISTED = "assisted"
    PRACTICE = "practice"


class Scope(NamedTuple):
    rules: Rules = ORIGINAL
    mode: Mode = Mode.STANDARD
    strict: bool = False
    level: Level | None = None
    standing: Standing = Standing.OWN

    @classmethod
    def of(cls, record: Record) -> Self:
        unless_practice = Standing.ASSISTED if record.assisted else Standing.OWN
        return cls.like(record.setup, Standing.PRACTICE if record.practice else unless_practice)

    @classmethod
    def like(cls, setup: Setup, standing: Standing = Standing.OWN) -> Self:
        return cls(setup.rules, setup.mode, setup.strict, setup.level, standing)

    @property
    def kind(self) -> str:
        """All but the standing, as the database holds it: the game ID with a seed of 0."""
        return _kind(self)


@lru_cache
def _kind(scope: Scope) -> str:
    return format_id(Setup(scope.rules, 0, scope.mode, scope.strict, scope.level))
