"""Each thing that a player can ask for, defined once: for the menu, a key, a button and a line."""

from collections.abc import Callable
from typing import NamedTuple

from codebreaker.core.message import Message
from codebreaker.session import board_input, registry
from codebreaker.session.model import Model
from codebreaker.session.screen import Ask, Button, Share
from codebreaker.words.wording import Wording


class Action(NamedTuple):
    id: str
    label: Message
    key: str = ""
    # It is given the model, and any words typed after its name. With None, it is the activity's.
    run: Callable[..., Model] | None = None
    # How it is typed, with the words that may be left out in brackets, and what that does.
    typed: str = ""
    help: Message | None = None


def _quit(model: Model) -> Model:
    return model.do(Ask("quit"))


def _undo(model: Model) -> Model:
    return model.activity.undo(model)


# In the order of the terminal's help.
_TABLE = (
    Action(
        "correct",
        Message("Correct"),
        typed="correct ROW MARKS",
        help=Message("Change a row’s marks"),
    ),
    Action(
        "secret",
        Message("Tell the secret…"),
        typed="secret CODE",
        help=Message("Find and mend wrong marks"),
    ),
    Action(
        "hide",
        Message("Hide it"),
        typed="hide CODE",
        help=Message("Hide a code for the other player"),
    ),
    Action(
        "hint",
        Message("Hint"),
        "H",
        typed="hint",
        help=Message("A little more each time; counts as assisted"),
    ),
    Action(
        "notes",
        Message("Notes"),
        "N",
        typed="notes [HOLE COLOUR]",
        help=Message("Show notes, or change one"),
    ),
    Action(
        "marks",
        Message("Marks"),
        "",
        registry.explaining.typed_marks,
        "marks [ROW]",
        Message("What a row’s marks mean"),
    ),
    Action(
        "why-not",
        Message("Could This Row Be the Secret?"),
        "Y",
        typed="why ROW|CODE",
        help=Message("Could this be the secret?"),
    ),
    Action(
        "guide",
        Message("Show me how"),
        "",
        registry.learn.begin,
        "guide",
        Message("Learn the rules, by doing"),
    ),
    Action(
        "learn",
        Message("Learn"),
        "",
        registry.learn.show,
        "learn",
        Message("The path, from marks to whole games"),
    ),
    Action("skip", Message("Skip"), typed="skip", help=Message("Pass this one")),
    Action(
        "ok", Message("OK"), "", board_input.send, "ok", Message("Send the row that is in place")
    ),
    Action("undo", Message("Undo"), "Ctrl+Z", _undo, "undo", Message("Take back the last change")),
    Action(
        "reveal",
        Message("Reveal"),
        "Ctrl+Shift+R",
        typed="reveal",
        help=Message("Show the answer. A game is then lost"),
    ),
    Action(
        "review",
        Message("Review"),
        "R",
        typed="review",
        help=Message("Measure a finished game against perfect play"),
    ),
    Action(
        "retry-from",
        Message("Try again"),
        typed="retry ROW",
        help=Message("Play on from before a row"),
    ),
    Action(
        "share",
        Message("Share"),
        "Ctrl+C",
        typed="share",
        help=Message("The marks, without spoilers"),
    ),
    Action(
        "new-game",
        Message("New Game"),
        "Ctrl+N",
        registry.starting.another,
        "new",
        Message("Another game of this kind. This one is kept"),
    ),
    Action(
        "daily",
        Message("Today’s Code"),
        "Ctrl+T",
        registry.starting.daily_code,
        "daily",
        Message("Today’s code"),
    ),
    Action(
        "games",
        Message("Games"),
        "G",
        registry.games.show,
        "games",
        Message("Daily games, and every way to play"),
    ),
    Action(
        "practice",
        Message("Practice"),
        "",
        registry.practice.start,
        "practice",
        Message("Five positions, from your costly rows"),
    ),
    Action(
        "back",
        Message("Back to the Last Game"),
        "Ctrl+B",
        registry.starting.go_back,
        "back",
        Message("Return to the game before"),
    ),
    Action(
        "history",
        Message("Your Games"),
        "Ctrl+H",
        registry.history.show,
        "history [NUMBER]",
        Message("Your latest games, or open one"),
    ),
    Action(
        "statistics",
        Message("Statistics"),
        "Ctrl+I",
        registry.statistics.show,
        "stats",
        Message("Statistics"),
    ),
    Action(
        "settings",
        Message("Settings"),
        "Ctrl+,",
        registry.settings.show,
        "settings",
        Message("The language, and the coach"),
    ),
    Action("info", Message("Info"), "", registry.about.show_info),
    Action("how-to-play", Message("How to Play"), "F1", registry.about.show_rules),
    Action("shortcuts", Message("Shortcuts"), "Ctrl+K", registry.about.show_shortcuts),
    Action(
        "quit",
        Message("Quit"),
        "Ctrl+Q",
        _quit,
        "quit",
        Message("Leave. The next start resumes here"),
    ),
    Action("clear-row", Message("Clear the Row"), "Ctrl+Backspace", board_input.clear_row),
    Action("copy-row", Message("Copy the Row"), "Ctrl+D", board_input.copy_row),
    Action("hold", Message("Hold the Peg"), "K", board_input.hold),
    Action("remove", Message("Remove the Peg"), "", board_input.remove),
    Action("fill", Message("Fill the Empty Holes with It"), "F", board_input.fill),
    Action("cross-out", Message("Cross Out the Colour"), "X", board_input.cross_out),
    Action("add-black", Message("Add a Black Mark"), "B"),
    Action("add-white", Message("Add a White Mark"), "W"),
)
ACTIONS = {action.id: action for action in _TABLE}
_FOR_ALL = {action.id: action.run for action in _TABLE if action.run}


def enabled_actions(model: Model) -> dict[str, Callable[..., Model]]:
    enabled = _FOR_ALL | dict(model.activity.actions(model))
    if not model.platform.can_quit:
        del enabled["quit"]
    if model.activity.shareable(model):
        enabled["share"] = registry.sharing.share_activity
    return enabled


def action_buttons(model: Model, say: Wording) -> dict[str, Button]:
    enabled, free = enabled_actions(model), model.platform.free_keys
    spot, draft, for_pegs = model.pointed_at, model.play.entry.draft, board_input.peg_keys(model)
    keys = {
        "add-black": say.in_context("key for a black mark", "B"),
        "add-white": say.in_context("key for a white mark", "W"),
    }
    checked = {
        "hold": spot is not None and spot.place in draft.held,
        "cross-out": board_input.colour_at(model, spot) in draft.crossed_out,
        "notes": model.panel is not None and model.panel.action == "notes",
    }

    def button(action: Action) -> Button:
        id, key = action.id, keys.get(action.id, action.key)
        is_free = key.casefold() not in for_pegs if len(key) == 1 else free is None or key in free
        label = say(action.label.template)
        return Button(id, label, "", id in enabled, checked.get(id), key if is_free else "")

    buttons = {action.id: button(action) for action in _TABLE}
    if shareable := model.activity.shareable(model):
        buttons["share"] = buttons["share"]._replace(starts=Share(shareable.text))
    return buttons


def menu(model: Model, buttons: dict[str, Button]) -> tuple[tuple[Button, ...], ...]:
    """As in 1992, it starts Info, Reveal, New Game."""
    others = (
        board_input.for_piece(model),
        ["skip", "share", "history"],
        ["settings", "how-to-play", "quit"],
    )
    groups = (tuple(buttons[id] for id in group if buttons[id].enabled) for group in others)
    return (buttons["info"], buttons["reveal"], buttons["new-game"]), *filter(None, groups)
