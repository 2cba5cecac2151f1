"""The task of marking a row, with the secret in sight."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from codebreaker.core.colours import Code
from codebreaker.core.draft import Draft
from codebreaker.core.marks import MarkStyle, mark
from codebreaker.notation.marks import parse_marks
from codebreaker.play.exercise import Exercise
from codebreaker.session.features.learn.tasks import Answer, Deal, Task, with_draft
from codebreaker.session.features.marking import count_on_row
from codebreaker.session.model import Model
from codebreaker.session.scenes import Lights, Notice
from codebreaker.session.screen import (
    Block,
    Pictures,
)
from codebreaker.session.ui import Ui, picture
from codebreaker.words.pegs import marks_in_short, peg
from codebreaker.words.wording import Wording


@dataclass(frozen=True, kw_only=True)
class Mark(Task):
    """The secret is in sight, and the player marks a row."""

    secret: Code
    guess: Code

    spare_rows = 2

    def deal(self, key: str, seed: int) -> Deal:
        deal = super().deal(key, seed)
        disguise = self.disguise(deal)
        play = replace(with_draft(deal, Draft(disguise.code(self.guess))), takes_rows=True)
        return Deal(play, seed, disguise.code(self.secret))

    def question(self, say: Wording, deal: Deal) -> str:
        return say("Give row 1 its marks.")

    def controls(self, ui: Ui, deal: Deal, wrong: str, answer: Answer) -> Iterator[Block]:
        say, draft = ui.say, deal.play.entry.draft
        count_on_row(ui, 1, draft.marks, MarkStyle.BLACK_WHITE)
        if ui.model.platform.takes_lines:
            shown = {say("The secret"): deal.secret, say("Row {number}", number=1): draft.pegs}
            yield Pictures(tuple(picture(say, code, caption=name) for name, code in shown.items()))

    def what_to_type(self, say: Wording) -> str:
        return say("Type the marks, such as 1b0w for one black and no white. Or skip.")

    def in_place(self, deal: Deal) -> str:
        return str(deal.play.entry.draft.marks)

    def typed(self, model: Model, line: str) -> Sequence[str]:
        return [str(parse_marks(line))]

    def slip(self, say: Wording, deal: Deal, answer: str) -> Notice | None:
        secret, guess = deal.secret, self.disguise(deal).code(self.guess)
        given, true = parse_marks(answer), mark(secret, guess)
        blacks, whites, spare = _earners(secret, guess)
        if given == true:
            return None
        if given.black != true.black:
            holes, reason = blacks, _about_blacks(say, guess, blacks)
        elif given.white > true.white and spare:
            holes = [hole for hole, colour in enumerate(guess, 1) if colour == spare]
            reason = say(
                "The secret has just one {colour}. So just one {colour} gets a mark.",
                colour=peg(spare),
            )
        else:
            holes, reason = whites, _about_whites(say, guess, whites)
        return Notice(reason, True, Lights(pegs=frozenset((1, hole) for hole in holes)))

    def after(self, deal: Deal, answer: str) -> tuple[Exercise, bool]:
        played = deal.play.played(deal.play.entry.code(), deal.secret)
        return replace(played, takes_rows=False), True

    def praise(self, say: Wording, deal: Deal, answer: str) -> Notice:
        said = say("Row {row} got {marks}.", row=1, marks=marks_in_short(say, parse_marks(answer)))
        return Notice(said, lights=Lights({1: "good"}))


def _earners(secret: Code, guess: Code) -> tuple[list[int], list[int], str]:
    """The holes that earn blacks and whites, and a colour that the row has too many of."""
    blacks = [hole for hole, colour in enumerate(guess, 1) if colour == secret[hole - 1]]
    left = [colour for hole, colour in enumerate(secret, 1) if hole not in blacks]
    whites = []
    for hole, colour in enumerate(guess, 1):
        if hole not in blacks and colour in left:
            whites.append(hole)
            left.remove(colour)
    return blacks, whites, next((x for x in guess if guess.count(x) > secret.count(x) == 1), "")


def _about_blacks(say: Wording, guess: Code, holes: Sequence[int]) -> str:
    if not holes:
        return say("No peg is in the same hole as in the secret. So there is no black.")
    return say.plural(
        "Only {pegs} is in the same hole as in the secret. That is one black.",
        "{pegs} are in the same holes as in the secret. That is {n} black.",
        len(holes),
        pegs=say.listed(peg(guess[hole - 1]) for hole in holes),
    )


def _about_whites(say: Wording, guess: Code, holes: Sequence[int]) -> str:
    if not holes:
        return say("A white is for a right colour in a wrong hole. This row has none.")
    return say.plural(
        "The secret has {pegs} too, but in another hole. That is one white.",
        "The secret has {pegs} too, but in other holes. That is {n} white.",
        len(holes),
        pegs=say.listed(peg(guess[hole - 1]) for hole in holes),
    )
