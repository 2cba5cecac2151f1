"""The dialogs that only tell: Info, the rules and the keys."""

from dataclasses import dataclass

from codebreaker.core.marks import mark
from codebreaker.core.peg_sets import USUAL_PEGS, PegSet
from codebreaker.core.version import NAME, __version__
from codebreaker.session.board_input import FOR_THE_ROW
from codebreaker.session.model import Model
from codebreaker.session.scenes import Scene
from codebreaker.session.screen import Ask, Card, Cell, Panel, Pictures, Table, TableLine, Text
from codebreaker.session.ui import Ui, picture, text
from codebreaker.words.kinds import board_size
from codebreaker.words.pegs import marks_explained
from codebreaker.words.wording import sentences

_FOR_THE_ROW = FOR_THE_ROW | {"why-not"}


def show_info(model: Model) -> Model:
    return model.show_dialog(Info())


def show_rules(model: Model) -> Model:
    return model.show_dialog(HowToPlay())


def show_shortcuts(model: Model) -> Model:
    return model.show_dialog(Shortcuts())


@dataclass(frozen=True)
class Info(Scene):
    """It has the four fields that every RISC OS program had."""

    def view(self, ui: Ui) -> Panel:
        say = ui.say
        fields = {
            say("Name"): NAME,
            say("Purpose"): say("A game of logic: find the hidden code"),
            say("Author"): say("The Code Breaker developers"),
            say("Version"): __version__,
        }
        lines = tuple(TableLine((Cell(name), Cell(value))) for name, value in fields.items())
        credit = say(
            "An independent remake of Code Breaker by Mark Mahieu, which Archimedes World "
            "published for RISC OS in 1992."
        )
        title = say("About this program")
        blocks = Table("info-fields", title, (), lines), Text(credit, "muted")
        # A site holds copies of its libraries, which must come with their licences.
        licences = ui.starter("licences", say("Licences"), Ask("licences"), "link")
        return Panel("info-dialog", title, blocks, (licences,) * bool(ui.model.platform.address))


def how_to_place(model: Model) -> str:
    say = model.say
    if model.platform.takes_lines:
        return say("Type the pegs’ numbers, and press Enter.")
    placing = (
        say("Press a peg, and it goes into the ringed hole.")
        if model.is_one_click
        else say("Press a peg, then a hole in the current row. Or type the pegs’ numbers.")
    )
    return sentences(placing, say("When the row is full, press OK."))


@dataclass(frozen=True)
class HowToPlay(Scene):
    def pegs(self, model: Model) -> PegSet:
        """Its examples name the usual colours."""
        return USUAL_PEGS

    def view(self, ui: Ui) -> Panel:
        say = ui.say
        rules = ui.model.play.position.rules
        examples = {
            "1111": say("The secret has one red, so only one red is marked."),
            "2332": say("Both yellows are in the secret, but in other holes."),
            "2242": say(
                "One yellow is in place. A second yellow and the blue are not. "
                "The third yellow earns nothing."
            ),
        }
        secret, aim = (
            "1224",
            say(
                "The computer hides a row of coloured pegs, and a colour may appear more than "
                "once. "
                "Find it before your attempts run out."
            ),
        )
        if not rules.repeats:
            examples = {"1356": say("Red is in place. Green is in the secret, in another hole.")}
            secret, aim = (
                "1234",
                say(
                    "The computer hides a row of pegs, all different. "
                    "Find it before your attempts run out."
                ),
            )
        pictures = (
            picture(say, secret, caption=say("Suppose that this is the secret.")),
            *(picture(say, code, mark(secret, code), why) for code, why in examples.items()),
        )
        blocks = (
            Text(say("Find the hidden code"), "heading"),
            text(say, aim),
            Text(
                say("This board: {size}.", size=board_size(say, rules)),
                "muted",
            ),
            Text(say("Make a guess"), "heading"),
            text(say, how_to_place(ui.model)),
            Text(say("Read the marks"), "heading"),
            text(say, marks_explained(say)),
            Card((Pictures(pictures),)),
        )
        buttons = ui.action("guide", "primary"), ui.action("shortcuts")
        return Panel("how-to-play-dialog", say("How to Play"), blocks, buttons)


@dataclass(frozen=True)
class Shortcuts(Scene):
    def view(self, ui: Ui) -> Panel:
        say = ui.say
        keyed = {id: button for id, button in ui.actions.items() if button.key}
        of_actions = {id: _keys(each.label.rstrip("…"), each.key) for id, each in keyed.items()}
        in_row = [
            _gesture("1 … 9, 0", say("Place a Peg")),
            _keys(say("Send the Row"), "Return"),
            _gesture("← →", say("Move Along the Row")),
            _gesture("↑ ↓", say("Change the Colour")),
            _keys(say("Remove the Peg"), "Backspace", "Del"),
            *(of_actions[id] for id in keyed if id in _FOR_THE_ROW),
            _keys(say("Visit Earlier Rows"), "PgDown", "PgUp"),
            _keys(say("Pick, Place or Press"), "Space"),
        ]
        if ui.model.platform.free_keys is None:
            in_row.insert(-2, _keys(say("Cross Out That Colour"), "Ctrl+1", "Ctrl+2"))
        in_game = [line for id, line in of_actions.items() if id not in _FOR_THE_ROW]
        by_mouse = [
            _gesture(say("Double-click"), say("Add a Peg to the Row")),
            _gesture(say("Drag"), say("Place, Swap or Remove a Peg")),
            _gesture(say("Right-click"), say("Hold, Cross Out or Copy")),
        ]
        sections = {
            "row-keys": (say("In a row"), in_row),
            "game-keys": (say("In the game"), [*in_game, _keys(say("Close the Panel"), "Esc")]),
            "gestures": (say("With the mouse"), by_mouse),
        }
        blocks = tuple(
            block
            for id, (title, lines) in sections.items()
            for block in (Text(title, "heading"), Table(id, title, (), tuple(lines)))
        )
        return Panel("shortcuts-dialog", say("Shortcuts"), blocks)


def _keys(meaning: str, *keys: str) -> TableLine:
    return TableLine((Cell(", ".join(keys), keys=keys), Cell(meaning)))


def _gesture(gesture: str, meaning: str) -> TableLine:
    return TableLine((Cell(gesture), Cell(meaning)))
