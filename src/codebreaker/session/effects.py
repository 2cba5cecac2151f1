"""What an update asks to have done. `session.py` does it, or passes it on to the front end."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from codebreaker.coach.asking import Question
from codebreaker.session import screen
from codebreaker.store.games import Games

if TYPE_CHECKING:
    from codebreaker.session.model import Model

# A pure step from one model to the next. It may raise a GameError, which changes nothing.
Step: TypeAlias = Callable[["Model"], "Model"]
# The same, with what has come back or been chosen.
Then: TypeAlias = Callable[["Model", Any], "Model"]


class Store(NamedTuple):
    """It is done before the next Screen is shown."""

    job: Callable[[Games], Any]
    then: Then | None = None


class LongJob(NamedTuple):
    """As Store, but play goes on. The job calls its second argument with the part that is done."""

    job: Callable[[Games, Callable[[float], object]], Any]
    # It is given the result, or the GameError that was raised.
    then: Then


Effect: TypeAlias = Store | LongJob | screen.Effect


# The next two are declared rather than ordered: each holds for as long as some scene names it. So
# an answer that comes late finds nobody waiting, and a scene that is resumed asks again.


class Need(NamedTuple):
    """A question for the coach. Its answer is in `Model.answer` while it is needed."""

    question: Question[Any]
    then: Then | None = None
    # Play cannot go on without it.
    blocks: bool = False
    # It is asked only when nothing else is.
    when_idle: bool = False


class Timer(NamedTuple):
    name: str
    milliseconds: int
    then: Step | None = None
