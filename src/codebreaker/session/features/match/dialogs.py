"""What a match asks: whether to give up, the players' names, and which game to review."""

from dataclasses import dataclass, replace
from functools import partial

from codebreaker.core.challenge import tidy_name
from codebreaker.play import match as moves
from codebreaker.session import registry
from codebreaker.session.features.match import scoreboard
from codebreaker.session.features.match.turns import InMatch
from codebreaker.session.model import Model
from codebreaker.session.scenes import Scene
from codebreaker.session.screen import (
    Block,
    Button,
    Buttons,
    Cell,
    Field,
    Panel,
    Table,
    Text,
)
from codebreaker.session.ui import Ui


def confirm_giving_up(model: Model) -> Model:
    return model.show_dialog(GivingUp(len(_in_match(model).match.moves)))


def ask_for_names(model: Model) -> Model:
    return model.show_dialog(Naming())


def show_games(model: Model) -> Model:
    return model.show_dialog(Legs())


def _in_match(model: Model) -> InMatch:
    assert isinstance(model.activity, InMatch)
    return model.activity


@dataclass(frozen=True)
class GivingUp(Scene):
    moves_made: int

    def applies(self, model: Model) -> bool:
        return len(_in_match(model).match.moves) == self.moves_made

    def view(self, ui: Ui) -> Panel:
        say, activity = ui.say, _in_match(ui.model)
        match = activity.match
        cost = say(
            "{name} then scores {points} points.",
            name=scoreboard.name(say, match, 1 - match.mover),
            points=match.rules.attempts + 1,
        )
        buttons = (
            ui.button("confirm-reveal", say("Reveal"), activity.give_up),
            ui.button("close", say("Keep playing"), Model.close, "primary"),
        )
        return Panel("reveal-dialog", say("Reveal the secret?"), (Text(cost),), buttons)


@dataclass(frozen=True)
class Naming(Scene):
    """Whoever joins by link has had no other chance."""

    own: str = ""
    other: str = ""

    def view(self, ui: Ui) -> Panel:
        say, match = ui.say, _in_match(ui.model).match
        fields = {
            match.seat: ("own", say("Your name")),
            1 - match.seat: ("other", say("Your friend’s name")),
        }
        blocks = tuple(
            ui.field(Field(f"{id}-name", label, "text", getattr(self, id)), self.setter(id))
            for seat, (id, label) in fields.items()
            if not match.names[seat]
        )
        done = ui.button("keep-names", say("OK"), self._keep, "primary")
        return Panel("names-dialog", say("Match"), blocks, (done,))

    def _keep(self, model: Model) -> Model:
        activity, own, other = _in_match(model), tidy_name(self.own), tidy_name(self.other)
        names = (other, own) if activity.match.seat else (own, other)
        model = model.choose(name=model.settings.name or own).close()
        return activity.move(model, partial(moves.named, names))


@dataclass(frozen=True)
class Legs(Scene):
    """The games of a match that is over, each of which opens its review."""

    def view(self, ui: Ui) -> Panel:
        say, match = ui.say, _in_match(ui.model).match
        lines = tuple(
            ui.line(
                f"game-{number + 1}",
                (
                    Cell(say("Round {round}", round=number // 2 + 1)),
                    Cell(scoreboard.attack(say, match, number)),
                ),
                partial(_review, number),
            )
            for number, leg in enumerate(match.legs)
            if leg.guesses
        )
        games: Block = Table("match-games", say("Games"), (), lines)
        if ui.model.platform.takes_lines:
            games = Buttons(tuple(Button(line.id, line.name) for line in lines))
        blocks = Text(say("Choose a game to review."), "muted"), games
        table = scoreboard.rounds_table(say, match)
        return Panel("match-games-dialog", say("Review"), (*blocks[: 2 * bool(lines)], table))


def _review(number: int, model: Model) -> Model:
    activity = _in_match(model)
    model = replace(model, dialogs=(), panel=None)
    return registry.review.show(
        activity.change(model, play=replace(activity.play, looking_at=number))
    )
