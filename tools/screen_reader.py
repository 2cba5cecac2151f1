"""A stand-in for a screen reader. It runs in Debian's Python, which has pyatspi.

Each line of input is a JSON request, and gets a line of JSON in reply.
"""

import json
import sys
import traceback
from collections.abc import Iterator
from typing import Any

import pyatspi
from gi.repository import Atspi, GLib

heard: list[str] = []


def walk(node: Any) -> Iterator[Any]:
    for child in filter(None, node):
        yield child
        yield from walk(child)


def everything() -> Iterator[Any]:
    for application in filter(None, pyatspi.Registry.getDesktop(0)):
        application.set_cache_mask(Atspi.Cache.NONE)
        yield from walk(application)


def identifier_of(node: Any) -> str:
    # A widget that has just gone has none.
    return (node.get_accessible_id() or "").rpartition(".")[2]


def describe(node: Any) -> dict[str, Any]:
    box, states = node.queryComponent().getExtents(pyatspi.DESKTOP_COORDS), node.getState()
    return {
        "id": identifier_of(node),
        "name": node.name,
        "description": node.description,
        "role": node.getRoleName(),
        "centre": [box.x + box.width // 2, box.y + box.height // 2],
        "box": [box.x, box.y, box.width, box.height],
        "visible": states.contains(pyatspi.STATE_VISIBLE),
        "focused": states.contains(pyatspi.STATE_FOCUSED),
    }


def answer(request: str, identifier: str = "") -> object:
    if request == "heard":
        return heard
    if request == "tree":
        return [describe(node) for node in everything()]
    for node in everything():
        if identifier_of(node) == identifier and describe(node)["visible"]:
            return describe(node) if request == "find" else node.queryAction().doAction(0)
    return None


def serve(*_: object) -> bool:
    line = sys.stdin.readline()
    if not line:
        sys.exit()
    try:
        reply = answer(*json.loads(line))
    except (GLib.Error, IndexError, NotImplementedError):
        # A widget went away while the tree was being walked.
        reply = None
    except Exception:
        # GLib would stop calling us, and whoever asked would wait for ever.
        sys.exit(traceback.format_exc())
    print(json.dumps(reply), flush=True)
    return True


def hear(event: Any) -> None:
    if event.type.startswith("object:announcement"):
        heard.append(event.any_data)
    elif event.detail1:
        heard.append(event.source.name or "")


pyatspi.Registry.registerEventListener(hear, "object:announcement", "object:state-changed:focused")
GLib.io_add_watch(sys.stdin.fileno(), GLib.IO_IN | GLib.IO_HUP, serve)
pyatspi.Registry.start()
