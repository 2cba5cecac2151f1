"""The dialogs that only tell: Info, the rules and the keys."""

from codebreaker.core.marks import mark
from codebreaker.core.version import NAME, __version__
from codebreaker.session.controls import Controls, picture, text
from codebreaker.session.platform import Kind
from codebreaker.session.screen import Ask, Card, Cell, Panel, Pictures, Table, TableLine, Text
from codebreaker.session.state import State, View
from codebreaker.words.kinds import board_size
from codebreaker.words.language import _, sentences
from codebreaker.words.pegs import marks_explained

_EXAMPLE = "1224"
_FOR_THE_ROW = "undo clear-row copy-row hold fill cross-out why-not add-black add-white".split()


class Info(View):
    """It has the four fields that every RISC OS program had."""

    def make(self, ui: Controls) -> Panel:
        fields = {
            _("Name"): NAME,
            _("Purpose"): _("A game of logic: find the hidden code"),
            _("Author"): _("The Code Breaker developers"),
            _("Version"): __version__,
        }
        lines = tuple(TableLine((Cell(name), Cell(value))) for name, value in fields.items())
        credit = _(
            "An independent remake of Code Breaker by Mark Mahieu, which Archimedes World "
            "published for RISC OS in 1992."
        )
        title = _("About this program")
        blocks = Table("info-fields", title, (), lines), Text(credit, "muted")
        if self.state.platform.kind is not Kind.BROWSER:
            return Panel("info-dialog", title, blocks)
        # The site holds copies of its libraries, which must come with their licences.
        licences = ui.starter(
            "licences", _("Licences"), Ask("licences"), self.state.effects, "link"
        )
        return Panel("info-dialog", title, blocks, (licences,))


def how_to_place(state: State) -> str:
    if state.platform.kind is Kind.TERMINAL:
        return _("Type the pegs’ numbers, and press Enter.")
    placing = (
        _("Press a peg, and it goes into the ringed hole.")
        if state.is_one_click
        else _("Press a peg, then a hole in the current row. Or type the pegs’ numbers.")
    )
    return sentences(placing, _("When the row is full, press OK."))


class HowToPlay(View):
    def make(self, ui: Controls) -> Panel:
        setup = self.table.record.setup
        examples = {
            "1111": _("The secret has one red, so only one red is marked."),
            "2332": _("Both yellows are in the secret, but in other holes."),
            "2242": _(
                "One yellow is in place. A second yellow and the blue are not. "
                "The third yellow earns nothing."
            ),
        }
        pictures = (
            picture(_EXAMPLE, caption=_("Suppose that this is the secret.")),
            *(picture(code, mark(_EXAMPLE, code), why) for code, why in examples.items()),
        )
        aim = _(
            "The computer hides a row of coloured pegs, and a colour may appear more than once. "
            "Find it before your attempts run out."
        )
        blocks = (
            Text(_("Find the hidden code"), "heading"),
            text(aim),
            Text(_("This board: {size}.", size=board_size(setup.rules, setup.mode)), "muted"),
            Text(_("Make a guess"), "heading"),
            text(how_to_place(self.state)),
            Text(_("Read the marks"), "heading"),
            text(marks_explained()),
            Card((Pictures(pictures),)),
        )
        buttons = ui.action("guide", "primary"), ui.action("shortcuts")
        return Panel("how-to-play-dialog", _("How to Play"), blocks, buttons)


class Shortcuts(View):
    def make(self, ui: Controls) -> Panel:
        keyed = {id: each.button for id, each in ui.actions.items() if each.button.key}
        of_actions = {id: _keys(each.label.rstrip("…"), each.key) for id, each in keyed.items()}
        in_row = [
            _gesture("1 … 9, 0", _("Place a Peg")),
            _keys(_("Send the Row"), "Return"),
            _gesture("← →", _("Move Along the Row")),
            _gesture("↑ ↓", _("Change the Colour")),
            _keys(_("Remove the Peg"), "Backspace", "Del"),
            *(of_actions[id] for id in _FOR_THE_ROW if id in keyed),
            _keys(_("Visit Earlier Rows"), "PgDown", "PgUp"),
            _keys(_("Pick, Place or Press"), "Space"),
        ]
        if self.state.platform.kind is Kind.WINDOW:
            in_row.insert(-2, _keys(_("Cross Out That Colour"), "Ctrl+1", "Ctrl+2"))
        in_game = [line for id, line in of_actions.items() if id not in _FOR_THE_ROW]
        by_mouse = [
            _gesture(_("Double-click"), _("Add a Peg to the Row")),
            _gesture(_("Drag"), _("Place, Swap or Remove a Peg")),
            _gesture(_("Right-click"), _("Hold, Cross Out or Copy")),
        ]
        sections = {
            "row-keys": (_("In a row"), in_row),
            "game-keys": (_("In the game"), [*in_game, _keys(_("Close the Panel"), "Esc")]),
            "gestures": (_("With the mouse"), by_mouse),
        }
        blocks = tuple(
            block
            for id, (title, lines) in sections.items()
            for block in (Text(title, "heading"), Table(id, title, (), tuple(lines)))
        )
        return Panel("shortcuts-dialog", _("Shortcuts"), blocks)


def _keys(meaning: str, *keys: str) -> TableLine:
    return TableLine((Cell(", ".join(keys), keys=keys), Cell(meaning)))


def _gesture(gesture: str, meaning: str) -> TableLine:
    return TableLine((Cell(gesture), Cell(meaning)))
