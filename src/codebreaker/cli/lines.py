"""A game of typed lines: from each line to commands, and from the Screen to what answers it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeAlias

from codebreaker.core.errors import GameError
from codebreaker.core.marks import Marks
from codebreaker.core.text import normalise, usage_error
from codebreaker.notation.codes import parse_code
from codebreaker.session.actions import ACTIONS, Action, enabled_actions
from codebreaker.session.commands import (
    LONGEST_LINE,
    Change,
    Command,
    Digit,
    PointAt,
    Press,
    TypedAction,
    TypedRow,
)
from codebreaker.session.screen import (
    Block,
    Button,
    Buttons,
    Calendar,
    Card,
    Cell,
    Choice,
    Doors,
    Field,
    Grid,
    Offer,
    Panel,
    Path,
    Share,
    Switch,
    Table,
    TableLine,
    Text,
)
from codebreaker.session.session import Session
from codebreaker.words import typed as words
from codebreaker.words.pegs import colour_name, colours_line, labels, marks_text
from codebreaker.words.wording import joined, sentences

Control: TypeAlias = Button | Choice | Field | Switch

_BY_NAME = {action.typed.split()[0]: action for action in ACTIONS.values() if action.typed}
_OTHER_NAMES = {
    "?": "help",
    "exit": "quit",
    "q": "quit",
    "statistics": "stats",
    "choose": "games",
    "today": "games",
}
# These are listed before they apply, since a game leads to them.
_ALWAYS_LISTED = ("review",)


class Response(NamedTuple):
    """What the terminal shows besides the board."""

    # What answers the last line, how the game stands, and what the player can type next.
    reply: tuple[Block, ...]
    situation: tuple[Block, ...]
    advice: tuple[Block, ...]
    # In place of all three, if the line was refused.
    refusal: str
    prompt: str
    # The trouble with saving, or that it is over.
    warning: str
    # After `share`: the text that opens this game elsewhere.
    challenge: str
    heading: str
    # The palette's names, each alone and all in a line.
    colour_names: tuple[str, ...]
    colours: str
    # For each row that was played, its marks in words and the whole row as a line.
    marks: tuple[str, ...]
    lines: tuple[str, ...]
    longest_marks: str


class Interpreter:
    """Call `take` with a line, let the coach answer, and then ask for the `response`."""

    def __init__(self, session: Session) -> None:
        self._session = session
        # The blocks last shown, whose controls can be used by name, and the scene that they had.
        self._in_sight: tuple[Block, ...] = ()
        self._scene = self._warning = ""
        self._forget_line()

    def _forget_line(self) -> None:
        self._reply: tuple[Block, ...] = ()
        self._refusal = self._challenge = ""
        self._shows_panel = self._shows_remarks = self._sets_task = False

    def take(self, line: str) -> None:
        self._forget_line()
        try:
            self._interpret(line)
        except GameError as error:
            self._refusal = self._session.model.say.message(error.message)

    def _interpret(self, line: str) -> None:
        name, _space, rest = normalise(line).partition(" ")
        name, model = _OTHER_NAMES.get(name, name), self._session.model
        controls = {control.id: control for control in _controls_in(self._in_sight)}
        if name == "help":
            self._close_dialogs()
            # Any command clears the answer to the last one.
            self._session.do(PointAt())
            self._reply = (self._help(),)
        elif action := _BY_NAME.get(name):
            self._run(action, rest)
            self._sets_task = self._session.model.activity != model.activity
        elif name in controls:
            is_field = isinstance(controls[name], Field)
            value = line.strip().partition(" ")[2].strip() if is_field else rest
            self._send(_use_of(controls[name], value))
            self._shows_panel = self._sets_task = True
        elif model.dialog and name and any(isinstance(x, Grid) for x in self._in_sight):
            for key in labels(model.say, parse_code(line, None, model.say.pegs)):
                self._send(Digit(key))
        elif name:
            self._close_dialogs()
            self._send(TypedRow(line))
        else:
            # A terminal has no cross, and what the player is doing may be waiting under a panel.
            is_covered = model.dialog or (model.panel and not model.activity.is_recorded)
            self._session.do(Press("close") if is_covered else PointAt())

    def _send(self, command: Command) -> None:
        self._session.do(command, self._scene)
        self._scene = ""

    def _close_dialogs(self) -> None:
        for _dialog in self._session.model.dialogs:
            self._session.do(Press("close"))
            self._scene = ""

    def _run(self, action: Action, rest: str) -> None:
        _name, _space, wanted = action.typed.partition(" ")
        if (rest and not wanted) or (wanted[:1] not in ("", "[") and not rest):
            raise usage_error(action.typed)
        self._close_dialogs()
        before = self._session.model
        self._send(TypedAction(action.id, rest))
        model = self._session.model
        self._shows_panel = model.panel is not None and model.panel is not before.panel
        self._shows_remarks = action.id in ("marks", "why-not") and not model.dialog
        is_shared = any(isinstance(effect, Share) for effect in self._session.screen.effects)
        if is_shared and (shared := model.activity.shareable(model)):
            self._reply, self._challenge = (Text(shared.text, "verbatim"),), shared.opener

    def _help(self) -> Table:
        model, say = self._session.model, self._session.model.say
        enabled = enabled_actions(model)
        entries = words.row_examples(say, gives_marks="correct" in enabled)
        listed = {*enabled, *_ALWAYS_LISTED} - {"ok" if model.activity.takes_replies else ""}
        for action in _BY_NAME.values():
            if action.help and action.id in listed:
                entries[action.typed] = say.message(action.help)
        lines = tuple(TableLine((Cell(typed), Cell(help))) for typed, help in entries.items())
        return Table("help", words.help_title(say), (), lines)

    def response(self) -> Response:
        screen, model = self._session.screen, self._session.model
        say, position = model.say, model.play.position
        remarks = tuple(row.remark for row in screen.board.rows if row.remark)
        reply, situation = self._answer(), (*remarks, *self._situation())
        # A program is told only the reply, and an exercise's next task is all that it has to say.
        is_task = self._sets_task and not (reply or model.activity.is_recorded)
        if self._shows_remarks or (is_task and model.platform.is_for_programs):
            reply, situation = situation, ()
        refusal = self._refusal or self._session_refusal()
        if not refusal:
            self._in_sight = reply if screen.dialog else reply + situation
        self._scene = screen.scene
        if screen.banner:
            self._warning = sentences(
                *(x.text for x in screen.banner.blocks if isinstance(x, Text))
            )
        elif self._warning:
            self._warning = words.saving_again(say)
        is_stuck = "conflict" in (screen.facts.more or ()) or screen.dialog
        has_no_row = position.is_over or is_stuck or screen.board.shape != "rows"
        advice = self._advice(bool(reply))
        return Response(
            reply=reply,
            situation=situation,
            advice=(Text(advice, "muted"),) if advice else (),
            refusal=refusal,
            prompt="> " if has_no_row else f"{words.row_count(say, position)}> ",
            warning=self._warning,
            challenge=self._challenge,
            heading=joined(screen.caption, words.game_name(say, screen.facts.id)),
            colour_names=tuple(colour_name(say, colour) for colour in position.rules.palette),
            colours=colours_line(say, position.rules.palette),
            marks=tuple(marks_text(say, row.marks) for row in position.rows),
            lines=tuple(words.row_line(say, *each) for each in enumerate(position.rows, 1)),
            longest_marks=marks_text(say, Marks(position.rules.pegs, 2)),
        )

    def _session_refusal(self) -> str:
        screen, notice = self._session.screen, self._session.model.notice
        if not (screen.refused and notice):
            return ""
        reasons = (row.remark for row in screen.board.rows if row.number in notice.lights.remarks)
        return sentences(screen.status.text, *(reason.text for reason in reasons if reason))

    def _answer(self) -> tuple[Block, ...]:
        screen, model = self._session.screen, self._session.model
        if dialog := screen.dialog:
            return Text(dialog.title, "heading"), *dialog.blocks, Buttons(dialog.buttons)
        if (panel := screen.panel) and model.panel and self._shows_panel:
            # The line `hint` does the work of its button.
            buttons = tuple(each for each in panel.buttons if each.id != "next-hint")
            return (*(_latest(panel) or panel.blocks), *[Buttons(buttons)] * bool(buttons))
        return self._reply or (model.notice.blocks if model.notice else ())

    def _situation(self) -> Iterator[Block]:
        screen, model = self._session.screen, self._session.model
        own = None if model.panel else screen.panel
        if own and not model.activity.is_recorded:
            yield from (Text(own.title, "heading"), *own.blocks, Buttons(own.buttons))
        elif own and own.latest:
            yield from _latest(own)
        else:
            if model.play.position.is_over:
                yield Text(own.title if own and own.closable else screen.headline, "strong")
            if screen.status.text:
                yield screen.status._replace(role="")
            yield from own.blocks if own and own.closable else ()

    def _advice(self, has_reply: bool) -> str:
        screen, model = self._session.screen, self._session.model
        if screen.dialog:
            return words.how_to_go_back(model.say) if any(_controls_in(self._in_sight)) else ""
        buttons = screen.panel.buttons if screen.panel and self._shows_panel else ()
        if any(button.id == "next-hint" for button in buttons):
            return words.hint_again(model.say)
        is_plain = has_reply and not (model.play.current_row and model.play.entry.draft.code)
        return "" if is_plain else model.activity.what_to_type(model, model.say)


def hides_a_code(line: str) -> bool:
    """Whether the next player must not see it."""
    return normalise(line[:LONGEST_LINE]).startswith("hide ")


def _latest(panel: Panel) -> tuple[Block, ...]:
    return tuple(b for b in panel.blocks if panel.latest and getattr(b, "id", "") == panel.latest)


def _controls_in(blocks: Iterable[Block]) -> Iterator[Control]:
    for block in blocks:
        if isinstance(block, Card):
            yield from _controls_in(block.blocks)
        elif isinstance(block, Buttons | Doors | Calendar):
            buttons = block.days if isinstance(block, Calendar) else block.buttons
            yield from (button for button in buttons if button and button.enabled)
        elif isinstance(block, Offer):
            yield block.button
        elif isinstance(block, Path):
            yield from (Button(stage.id, stage.name) for stage in block.stages)
        elif isinstance(block, Choice | Field | Switch):
            yield block


def _use_of(control: Control, value: str) -> Command:
    """Its id is typed, and then its new value if it takes one."""
    values = [option.value for option in control.options] if isinstance(control, Choice) else []
    match control:
        case Button() if not value:
            return Press(control.id)
        case Field():
            return Change(control.id, value)
        case Switch() if value in ("", "on", "off"):
            return Change(control.id, "on" if value == "on" or not (value or control.on) else "")
        case Choice() if value in values:
            return Change(control.id, value)
    options = "on|off" if isinstance(control, Switch) else "|".join(values)
    raise usage_error(f"{control.id} {options}".rstrip())
