"""Using a control from a typed line: its id, and then its new value if it takes one."""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

from codebreaker.core.errors import NotationError
from codebreaker.core.message import Message
from codebreaker.session.controls import Controls
from codebreaker.session.screen import Block, Button, Buttons, Calendar, Card, Choice, Field, Switch

Control: TypeAlias = Button | Choice | Field | Switch


def controls_in(blocks: Iterable[Block]) -> Iterator[Control]:
    for block in blocks:
        if isinstance(block, Card):
            yield from controls_in(block.blocks)
        elif isinstance(block, Buttons | Calendar):
            buttons = block.buttons if isinstance(block, Buttons) else block.days
            yield from (button for button in buttons if button and button.enabled)
        elif isinstance(block, Choice | Field | Switch):
            yield block


def use(control: Control, value: str, ui: Controls) -> None:
    match control:
        case Button() if not value:
            ui.presses[control.id]()
        case Field():
            ui.changes[control.id](value)
        case Switch() if value in ("", "on", "off"):
            is_on = value == "on" if value else not control.on
            ui.changes[control.id]("on" if is_on else "")
        case Choice() if value in _values(control):
            ui.changes[control.id](value)
        case _:
            raise usage_error(control.id, "|".join(_values(control)))


def usage_error(name: str, arguments: str) -> NotationError:
    usage = f"{name} {arguments}".rstrip()
    return NotationError(Message("Type it like this: {usage}", usage=usage))


def _values(control: Control) -> list[str]:
    if isinstance(control, Choice):
        return [option.value for option in control.options]
    return ["on", "off"] if isinstance(control, Switch) else []
