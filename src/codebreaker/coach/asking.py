"""What a question to the coach is. The questions themselves load with the first that is asked."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, ClassVar, Generic, TypeVar

from codebreaker.core.deferred import DeferredModule

if TYPE_CHECKING:
    from codebreaker.engine import solver
else:
    solver = DeferredModule("codebreaker.engine.solver")

Answer = TypeVar("Answer", covariant=True)


class Question(ABC, Generic[Answer]):
    # Whether the answer may need the solver, which has to be compiled once.
    needs_solver: ClassVar[bool] = False

    @abstractmethod
    def answer(self) -> Answer:
        """Work it out, in the calling process."""


class WarmUp(Question[None]):
    """Load the solver, compiling it if need be."""

    def answer(self) -> None:
        solver.warm_up()
