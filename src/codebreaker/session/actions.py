"""Each thing that a player can ask for, defined once for the menu, its key and its button."""

from collections.abc import Callable
from functools import partial

from codebreaker.core.errors import IllegalMoveError
from codebreaker.core.message import Message
from codebreaker.play.entry import Entry
from codebreaker.play.modes import Solving
from codebreaker.play.request import Request
from codebreaker.session.controls import Action, Controls, Run
from codebreaker.session.dialogs.about import HowToPlay, Info, Shortcuts
from codebreaker.session.dialogs.history import History
from codebreaker.session.dialogs.reveal import ConfirmReveal, TellSecret
from codebreaker.session.dialogs.settings import SettingsDialog
from codebreaker.session.dialogs.statistics import StatisticsDialog
from codebreaker.session.dialogs.today import OtherWays, Today
from codebreaker.session.explaining import explain_guess, explain_played_row, is_first_minute
from codebreaker.session.panels.ending import EndingPanel
from codebreaker.session.panels.guide import start_guide
from codebreaker.session.panels.hints import take_hint
from codebreaker.session.panels.keeper import add_mark
from codebreaker.session.panels.notes import NotesPanel, toggle_notes
from codebreaker.session.panels.review import is_reviewing, toggle_review
from codebreaker.session.platform import Kind
from codebreaker.session.screen import Ask, Button, Effect, Share
from codebreaker.session.sharing import game_text, share_game
from codebreaker.session.state import State, View
from codebreaker.words.language import _, pgettext

# The only keys with more than one letter that a browser does not keep for itself.
_FREE_IN_A_BROWSER = ("F1", *(f"Ctrl+{key}" for key in (*"BCIKZ,", "Backspace")))


def make_actions(state: State) -> dict[str, Action]:
    actions: dict[str, Action] = {}
    in_browser = state.platform.kind is Kind.BROWSER

    def add(
        id: str,
        label: str,
        key: str,
        run: Run,
        enabled: bool = True,
        checked: bool | None = None,
        starts: Effect | None = None,
    ) -> None:
        if in_browser and len(key) > 1 and key not in _FREE_IN_A_BROWSER:
            key = ""
        actions[id] = Action(Button(id, label, "", enabled, checked, key, starts=starts), run)

    def does(command: Callable[..., object], *arguments: object) -> Run:
        return partial(command, state, *arguments)

    table, draft, spot = state.table, state.table.entry.draft, state.pointed_at
    is_over, keeps = table.record.ended is not None, table.mode.player_gives_marks
    is_game = table.mode.is_game
    can_be_coached = table.hints is not None and not is_over
    is_noting = isinstance(state.panel, NotesPanel)
    add("info", _("Info"), "", does(_open, Info))
    add("reveal", _("Reveal"), "Ctrl+Shift+R", does(_reveal), is_game and (keeps or not is_over))
    add("new-game", _("New Game"), "Ctrl+N", does(new_game))
    add("choose", _("Choose a Game…"), "Ctrl+Shift+N", does(_open, OtherWays))
    add("today", _("Today"), "T", does(_open, Today))
    add("daily", _("Today’s Code"), "Ctrl+T", does(_daily))
    add("back", _("Back to the Last Game"), "Ctrl+B", does(go_back))

    add("hint", _("Hint"), "H", does(take_hint), can_be_coached)
    add("notes", _("Notes"), "N", does(toggle_notes), can_be_coached, is_noting)
    add("review", _("Review"), "R", does(toggle_review), is_over and not table.conflict)
    shares = Share(game_text(state)) if is_game else None
    add("share", _("Share"), "Ctrl+C", does(share_game), is_game, starts=shares)

    is_held = spot is not None and spot.place in draft.held
    is_crossed_out = state.colour_at(spot) in draft.crossed_out
    add("undo", _("Undo"), "Ctrl+Z", does(_undo))
    add("clear-row", _("Clear the Row"), "Ctrl+Backspace", partial(state.edit, Entry.clear_row))
    add("copy-row", _("Copy the Row"), "Ctrl+D", does(_copy_row))
    add("hold", _("Hold the Peg"), "K", does(_hold), checked=is_held)
    add("remove", _("Remove the Peg"), "", does(_remove))
    fill, cross_out = Entry.fill_empty_holes, Entry.toggle_crossed_out
    add("fill", _("Fill the Empty Holes with It"), "F", does(_with_colour, fill))
    label = _("Cross Out the Colour")
    add("cross-out", label, "X", does(_with_colour, cross_out), checked=is_crossed_out)
    add("why-not", _("Could This Row Be the Secret?"), "Y", does(_why_not), table.hints is not None)
    black, white = pgettext("key for a black mark", "B"), pgettext("key for a white mark", "W")
    add("add-black", _("Add a Black Mark"), black, does(add_mark, "black"), keeps)
    add("add-white", _("Add a White Mark"), white, does(add_mark, "white"), keeps)

    add("statistics", _("Statistics"), "Ctrl+I", does(_open, StatisticsDialog))
    add("history", _("History"), "Ctrl+H", does(_open, History))
    add("settings", _("Settings"), "Ctrl+,", does(_open, SettingsDialog))
    add("how-to-play", _("How to Play"), "F1", does(_open, HowToPlay))
    add("guide", _("Show me how"), "", does(start_guide))
    add("shortcuts", _("Shortcuts"), "Ctrl+K", does(_open, Shortcuts))
    if not in_browser:
        add("quit", _("Quit"), "Ctrl+Q", lambda: state.effects.append(Ask("quit")))
    return actions


# Where the actions are offered


def menu(state: State, ui: Controls) -> tuple[tuple[Button, ...], ...]:
    """As in 1992, it starts Info, Reveal, New Game."""
    groups = (
        ["info", "reveal", "new-game"],
        _for_piece(state),
        ["today", "choose", "back"],
        [id for id in ("hint", "notes", "review", "share") if ui.actions[id].button.enabled],
        ["statistics", "history", "settings"],
        [id for id in ("how-to-play", "shortcuts", "quit") if id in ui.actions],
    )
    return tuple(tuple(map(ui.action, group)) for group in groups if group)


def _for_piece(state: State) -> list[str]:
    """Those that apply to the piece pointed at, and then to the current row."""
    spot, entry, current = state.pointed_at, state.table.entry, state.current_row
    if not current or state.table.mode.plays_itself:
        return []
    has_peg = state.colour_at(spot) is not None
    is_open = spot is not None and has_peg and state.is_open_hole(spot)
    applies = {
        "hold": is_open,
        "remove": is_open,
        "fill": has_peg and not entry.draft.code,
        "cross-out": has_peg,
        "copy-row": spot is not None and 0 < spot.row < current,
        "why-not": bool(state.table.hints and _row_in_question(state) > 1),
        "clear-row": not entry.is_blank,
        "undo": entry.can_undo,
    }
    return [id for id in applies if applies[id]]


def tools(state: State, ui: Controls) -> tuple[Button, ...]:
    if state.table.record.ended:
        return () if isinstance(state.panel, EndingPanel) else (ui.action("share"),)
    hint: tuple[Button, ...] = (ui.action("hint"), ui.action("notes")) if state.table.hints else ()
    if state.table.mode.takes_any_rows:
        hint = (ui.action("share"),)
    # A phone has neither Backspace nor Ctrl+Z.
    if state.platform.kind is Kind.BROWSER and not state.table.mode.plays_itself:
        return (*hint, ui.action("undo"))
    return hint


def ways(ui: Controls) -> tuple[Button, ...]:
    return ui.action("new-game"), ui.action("today")


def offers(state: State, ui: Controls) -> tuple[Button, ...]:
    """The one button that the moment calls for."""
    if state.is_new_day:
        return (ui.action("daily", "primary"),)
    if ui.actions["review"].button.enabled:
        is_in_sight = is_reviewing(state) or isinstance(state.panel, EndingPanel)
        return () if is_in_sight else (ui.action("review", "primary"),)
    if state.just_left_a_game and not state.usual_panel:
        return (ui.action("back")._replace(label=_("Go back")),)
    return (ui.action("guide", "link"),) if is_first_minute(state) and not state.panel else ()


# What they do


def _open(state: State, dialog: type[View]) -> None:
    state.dialog = dialog(state)


def _reveal(state: State) -> None:
    if isinstance(mode := state.table.mode, Solving):
        mode.is_answer_shown = True
        if not mode.answer:
            raise IllegalMoveError(Message("There is no answer to show until just one code fits."))
    elif mode.player_gives_marks:
        _open(state, TellSecret)
    elif state.table.record.guesses:
        _open(state, ConfirmReveal)
    else:
        state.leave_game(state.table.reveal)


def new_game(state: State) -> None:
    state.start(Request.for_another(state.table.record))


def _daily(state: State) -> None:
    state.start(Request(daily=state.table.sources.now().date()))


def go_back(state: State) -> None:
    if not (previous := state.table.previous_game()):
        raise IllegalMoveError(Message("There is no game to go back to."))
    state.leave_game(lambda: state.table.open(previous))


def _undo(state: State) -> None:
    if state.just_left_a_game and not state.table.entry.can_undo:
        go_back(state)
    else:
        state.edit(Entry.undo)


def _copy_row(state: State) -> None:
    rows, spot = state.table.record.rows, state.pointed_at
    if rows:
        number = spot.row if spot and 0 < spot.row <= len(rows) else len(rows)
        state.edit(lambda entry: entry.fill(rows[number - 1].guess))


def _row_in_question(state: State) -> int:
    """The played row that is pointed at, or else the current row if it is full, or else 0."""
    spot, table = state.pointed_at, state.table
    if spot and 0 < spot.row <= len(table.record.rows):
        return spot.row
    return (state.current_row or 0) if table.entry.draft.code else 0


def _why_not(state: State) -> None:
    number, table = _row_in_question(state), state.table
    if number == state.current_row and table.entry.draft.code:
        explain_guess(state, table.entry.draft.code)
    else:
        explain_played_row(state, number or max(1, len(table.record.rows)))


def _hold(state: State) -> None:
    spot = state.pointed_at
    hole = spot.place if spot and state.is_open_hole(spot) and state.colour_at(spot) else None
    state.edit(lambda entry: entry.toggle_hold(entry.last_filled if hole is None else hole))


def _remove(state: State) -> None:
    if (spot := state.pointed_at) and state.is_open_hole(spot):
        state.edit(lambda entry: entry.clear(spot.place))


def _with_colour(state: State, change: Callable[[Entry, str], None]) -> None:
    """Use the colour pointed at, or else the one in hand, or else the one just placed."""
    entry = state.table.entry
    just_placed = entry.draft.pegs[entry.last_filled]
    colour = state.colour_at(state.pointed_at) or state.picked or just_placed
    if colour in entry.rules.palette:
        state.edit(lambda entry: change(entry, colour))
