"""Passing text on to other people. A game is shared as its marks, and never a peg."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from codebreaker.core.game_id import format_id
from codebreaker.core.marks import Marks
from codebreaker.core.position import Status
from codebreaker.core.record import Record
from codebreaker.core.rules import ORIGINAL
from codebreaker.core.setup import Level, Mode, day_number
from codebreaker.core.version import NAME
from codebreaker.play.game import Game
from codebreaker.session import registry
from codebreaker.session.commands import Shared
from codebreaker.session.links import challenge_of, link_to
from codebreaker.session.model import Model
from codebreaker.session.scenes import Scene, Shareable
from codebreaker.session.screen import Panel, Share, Text
from codebreaker.session.ui import Ui
from codebreaker.words.kinds import board_name
from codebreaker.words.wording import Wording, joined

if TYPE_CHECKING:
    from codebreaker.coach.review import Review


def share(model: Model, shareable: Shareable) -> Model:
    def hear(model: Model, answer: Shared) -> Model:
        if answer.how == "failed":
            return model.push_dialog(TextToCopy(shareable.text))
        return model.tell(shareable.if_copied) if answer.how == "copied" else model

    return model.request(Share(shareable.text), hear)


def share_activity(model: Model) -> Model:
    shareable = model.activity.shareable(model)
    return share(model, shareable) if shareable else model


@dataclass(frozen=True)
class TextToCopy(Scene):
    text: str

    def view(self, ui: Ui) -> Panel:
        say = ui.say
        request = Text(say("Copy this text, and paste it into a message."))
        return Panel("copy", say("Share"), (request, Text(self.text, "verbatim", "shared-text")))


def shareable_game(model: Model, game: Game) -> Shareable:
    say, address, record = model.say, model.platform.address, game.record
    game_id = format_id(record.setup)
    if challenge := challenge_of(record, model.settings.name):
        link = f"{address}#challenge={challenge}" if address else challenge
        way_in = say("Beat my game: {challenge}", challenge=link)
    elif game.computer_guesses or (record.daily and not address):
        way_in = ""
    else:
        way_in = address + link_to(record) if address else say("Game {id}", id=game_id)
    review = model.answer(game.review_question) if record.ended and game.can_retry else None
    text = "\n".join(filter(None, (result_text(say, record, review), way_in)))
    copied = say("Copied to the clipboard. It shows no colours.")
    return Shareable(text, copied, challenge or game_id)


def result_text(say: Wording, record: Record, review: "Review | None" = None) -> str:
    rules, day = record.rules, record.daily
    used = {Status.WON: str(record.guesses), Status.PLAYING: "?"}.get(record.position.status, "X")
    number = day and day_number(day)
    which = say("No. {number}", number=number) if number else str(day or "")
    par = registry.ending.par_to_share(say, review) if review else ""
    facts = joined(which, f"{used}/{rules.attempts - record.given}", par, *_facts(say, record))
    heading = f"{NAME} {facts}"
    lines = (_marks_line(row.marks, rules.pegs) for row in record.rows[record.given :])
    return "\n".join((heading, *lines))


def _facts(say: Wording, record: Record) -> tuple[str, ...]:
    """What kind of game it is, in a word or two for each fact."""
    setup, rules = record.setup, record.setup.rules
    modes = {Mode.ADVERSARY: say("adversary"), Mode.KEEPER: say("keeper")}
    levels = {
        Level.EASY: say("easy puzzle"),
        Level.MEDIUM: say("medium puzzle"),
        Level.HARD: say("hard puzzle"),
    }
    score = f"{'≈' if record.loss is None else ''}{record.score}"
    return (
        "" if record.score is None else say("score {score}", score=score),
        levels[setup.level] if setup.level else modes.get(setup.mode, ""),
        "" if rules == ORIGINAL else rules.name or board_name(say, rules, setup.mode),
        say("strict") if setup.strict else "",
        say("assisted") if record.assisted else "",
        say("not counted") if record.practice else "",
    )


def _marks_line(marks: Marks, pegs: int) -> str:
    """Green is a black mark and yellow a white, as people know them from word games."""
    return ("🟩" * marks.black + "🟨" * marks.white).ljust(pegs, "⬜")
