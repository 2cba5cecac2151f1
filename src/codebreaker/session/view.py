"""From a model to a Screen. Drawing twice gives the same, and changes nothing."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from codebreaker.coach.asking import Question
from codebreaker.core.version import NAME
from codebreaker.session import actions, registry
from codebreaker.session.board import view_board
from codebreaker.session.effects import Step, Then
from codebreaker.session.model import Model
from codebreaker.session.screen import Feedback, Labels, Look, Names, Progress, Screen, TextRole
from codebreaker.session.ui import Ui, text
from codebreaker.words.pegs import plain
from codebreaker.words.wording import Wording


class Drawing(NamedTuple):
    screen: Screen
    # What its controls do, besides the actions and the board's pieces.
    presses: Mapping[str, Step]
    changes: Mapping[str, Then]
    # What it waits for, or shows the answer to.
    asked: tuple[Question[Any], ...]
    # What a screen reader should have heard, besides the rows.
    news: tuple[str, ...]


def view(model: Model, say: Wording) -> Drawing:
    activity, settings, notice = model.activity, model.settings, model.notice
    buttons = actions.action_buttons(model, say)
    ui = Ui(model, say, buttons)
    usual = activity.status(ui)
    if model.progress is not None:
        usual = usual._replace(text=say("Working…"))
    line, lights = notice if notice and notice.text else usual, usual.lights
    is_routine = not (notice or model.play.position.is_over or line.is_problem)
    ui.announce("" if is_routine else line.text)
    storage = model.storage
    is_at_risk = model.world.trouble or storage.state != "lasting" or storage.is_installed
    panel = (model.panel or activity).view(ui)
    # Nothing lands on a result, where it would take the room.
    is_result = panel and panel.is_result and not model.platform.takes_lines
    banner = registry.keeping.banner(ui) if is_at_risk and not is_result else None
    tools, offers = activity.tools(ui), activity.offers(ui)
    # Last, so that a control of the dialog hides any beneath it that has the same id.
    dialog = model.dialog.view(ui) if model.dialog else None
    if dialog and model.progress is not None:
        dialog = dialog._replace(blocks=(Progress(say("Working…"), model.progress), *dialog.blocks))
    if dialog and notice:
        # The dialog covers the status.
        told = text(say, line.text, "problem" if line.is_problem else "strong", "notice")
        dialog = dialog._replace(blocks=(told, *dialog.blocks), latest=told.id)
    lights = lights | ui.lights | model.explained | line.lights
    headline, caption = ui.titles or (activity.headline(ui), activity.caption(ui))
    # Beside a result a muted status is not drawn, so an answer to the player must be more.
    role: TextRole = "strong" if is_result and line is notice else "muted"
    # Letters and digits cannot be told by colour or shape.
    labels = Labels.NUMBERS if say.pegs.has_characters else settings.labels
    screen = Screen(
        scene=model.scene_name,
        headline=NAME if panel and panel.title == headline else headline,
        caption=caption,
        board=view_board(model, say, lights),
        status=text(say, line.text, "problem" if line.is_problem else role, "status"),
        refused=model.is_refused,
        tools=tools,
        ways=(buttons["games"],),
        offers=offers,
        menu=actions.menu(model, buttons),
        shortcuts=tuple(
            each for each in buttons.values() if each.key and (each.enabled or each.id != "quit")
        ),
        panel=panel,
        dialog=dialog,
        banner=banner,
        look=Look(settings.theme, labels, settings.animation, say.language, say.pegs.looks),
        feedback=Feedback(settings.sound, settings.vibration),
        window_size=settings.window_size,
        names=_names(say),
        facts=activity.facts(ui),
        waiting=model.is_waiting or any(each not in model.answers for each in ui.asked),
        effects=(),
    )
    first, *others = ui.news
    news = tuple(plain(say, each) for each in (first, *lights.remarks.values(), *others) if each)
    return Drawing(screen, ui.presses, ui.changes, tuple(ui.asked), news)


@lru_cache(4)
def _names(say: Wording) -> Names:
    return Names(
        board=say("Board"),
        rows=say("Rows"),
        pegs=say("Pegs"),
        secret=say("The secret"),
        menu=say("Menu"),
        close=say("Close"),
        loading=say("Starting…"),
        all_files=say("All files"),
        in_tray=say("{name} is still here, in the tray. Its menu has Quit.", name=NAME),
    )
