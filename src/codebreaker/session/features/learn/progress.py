"""How far the player has come: for each step that was passed, its best stars. A skip earns none."""

from collections.abc import Iterable, Mapping

from codebreaker.session.features.learn.path import NAMES, STAGES
from codebreaker.session.model import Model
from codebreaker.store.belongings import STARS
from codebreaker.store.games import Games


def earned(model: Model) -> Mapping[str, int]:
    return model.read(_stars)


def _stars(games: Games) -> dict[str, int]:
    return games.kept(STARS)


def passed(model: Model, name: str, stars: int) -> Model:
    return model.store(lambda games: games.keep(STARS, lambda old: STARS.join(old, {name: stars})))


def total(stars: Mapping[str, int], names: Iterable[str] = NAMES) -> int:
    return sum(stars.get(name, 0) for name in names)


def first_to_do(stars: Mapping[str, int], names: Iterable[str]) -> str:
    """The first that is not passed, or else the first with the fewest stars."""
    return min(names, key=lambda name: stars.get(name, -1))


def next_step(stars: Mapping[str, int]) -> str:
    """On from the furthest stage begun, so that a strong player is not sent back to the start."""
    begun = [stage for stage in STAGES if stars.keys() & stage.steps]
    unfinished = [name for stage in begun for name in stage.steps if name not in stars]
    furthest = max((place for place, name in enumerate(NAMES, 1) if name in stars), default=0)
    return first_to_do(stars, (*unfinished, *NAMES[furthest:], *NAMES))
