"""Matches in Games and in Your games."""

from dataclasses import dataclass
from functools import partial

from codebreaker.core.match import Match
from codebreaker.session.features.match import scoreboard
from codebreaker.session.features.match.turns import open_match
from codebreaker.session.model import Model
from codebreaker.session.scenes import Scene
from codebreaker.session.screen import Block, Button, Buttons, Cell, Panel, Table, TableLine, Text
from codebreaker.session.ui import Ui
from codebreaker.store.games import Games

_FEW, _PAGE = 3, 30


def door_line(ui: Ui) -> str:
    if unfinished := ui.model.read(Games.match_history, 1, True):
        return scoreboard.standing(ui.say, unfinished[0])
    return ui.say("With a friend, or against the computer")


def history_blocks(ui: Ui, unfinished_only: bool, length: int = _FEW) -> tuple[Block, ...]:
    """Nothing, if there is no such match."""
    say, found = ui.say, ui.model.read(Games.match_history, length + 1, unfinished_only)
    if not found:
        return ()
    lines = tuple(_line(ui, number, match) for number, match in enumerate(found[:length], 1))
    blocks: list[Block] = [Table("match-list", say("Matches"), (), lines)]
    if ui.model.platform.takes_lines:
        blocks = [Buttons(tuple(Button(line.id, line.name) for line in lines))]
    if len(found) > length:
        more = partial(Model.push_dialog, dialog=Matches(unfinished_only, length + _PAGE))
        blocks.append(Buttons((ui.button("more-matches", say("More matches"), more, "link"),)))
    return (Text(say("Matches"), "small"), *blocks) if length == _FEW else tuple(blocks)


def _line(ui: Ui, number: int, match: Match) -> TableLine:
    say = ui.say
    texts = (
        say.day(match.started),
        scoreboard.standing(say, match),
        scoreboard.score_line(say, match),
    )
    return ui.line(f"match-{number}", tuple(map(Cell, texts)), partial(open_match, match=match))


@dataclass(frozen=True)
class Matches(Scene):
    unfinished_only: bool
    length: int

    def view(self, ui: Ui) -> Panel:
        blocks = history_blocks(ui, self.unfinished_only, self.length)
        return Panel("matches-dialog", ui.say("Matches"), blocks)
