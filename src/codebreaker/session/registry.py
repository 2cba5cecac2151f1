"""The features, by name. A new one is one more name here.

`registry.hints.take` stands for that function, and loads its module when it is first called. So a
feature that is not on the screen costs nothing, and two features can lead to each other. A feature
that builds on another imports it as usual.
"""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from codebreaker.session.features import about as about
    from codebreaker.session.features import challenge as challenge
    from codebreaker.session.features import chooser as chooser
    from codebreaker.session.features import consent as consent
    from codebreaker.session.features import ending as ending
    from codebreaker.session.features import explaining as explaining
    from codebreaker.session.features import game as game
    from codebreaker.session.features import games as games
    from codebreaker.session.features import hints as hints
    from codebreaker.session.features import history as history
    from codebreaker.session.features import keeper as keeper
    from codebreaker.session.features import keeping as keeping
    from codebreaker.session.features import learn as learn
    from codebreaker.session.features import match as match
    from codebreaker.session.features import notes as notes
    from codebreaker.session.features import practice as practice
    from codebreaker.session.features import printing as printing
    from codebreaker.session.features import review as review
    from codebreaker.session.features import settings as settings
    from codebreaker.session.features import sharing as sharing
    from codebreaker.session.features import solver as solver
    from codebreaker.session.features import starting as starting
    from codebreaker.session.features import statistics as statistics
else:

    class _Feature:
        def __init__(self, name: str) -> None:
            self._module = f"{__package__}.features.{name}"

        def __getattr__(self, name: str) -> Callable[..., object]:
            def call(*arguments: object, **named: object) -> object:
                return getattr(import_module(self._module), name)(*arguments, **named)

            return call

    @cache
    def __getattr__(name: str) -> _Feature:
        if name.startswith("_"):
            raise AttributeError(name)
        return _Feature(name)
