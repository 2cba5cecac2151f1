"""Write the Screen and the commands as TypeScript: python -m tools.site.screen_types"""

import json
from enum import Enum
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from codebreaker.session import commands, screen
from tools.site import WEB

TYPES = WEB / "src" / "generated" / "screen.ts"

_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}
_PUBLIC = {
    name: value
    for module in (commands, screen)
    for name, value in vars(module).items()
    if not name.startswith("_")
}
_ALIASES = {name: value for name, value in _PUBLIC.items() if get_origin(value)}


def _either(values: Any) -> str:
    return " | ".join(map(json.dumps, values))


def _named(hint: Any) -> str:
    return next((name for name, alias in _ALIASES.items() if alias == hint), None) or _spelt(hint)


def _spelt(hint: Any) -> str:
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Literal:
        return _either(parts)
    if origin in (Union, UnionType):
        return " | ".join(map(_named, parts))
    if origin is tuple and parts[-1] is ...:
        return f"ReadonlyArray<{_named(parts[0])}>"
    if origin is tuple:
        return f"readonly [{', '.join(map(_named, parts))}]"
    if origin is dict:
        return f"Record<{', '.join(map(_named, parts))}>"
    return "unknown" if hint is Any else _PLAIN.get(hint) or hint.__name__


def _interface(record: Any) -> str:
    # A command may leave out what has a default. A Screen comes with every field.
    optional = record._field_defaults if record in get_args(commands.Command) else ()
    fields = "".join(
        f"  readonly {name}{'?' * (name in optional)}: {_named(hint)};\n"
        for name, hint in get_type_hints(record).items()
    )
    name = record.__name__
    return f'export interface {name} {{\n  readonly kind: "{name}";\n{fields}}}'


def _declaration(name: str, value: Any) -> str | None:
    if name in _ALIASES:
        return f"export type {name} = {_spelt(value)};"
    if isinstance(value, type) and issubclass(value, Enum):
        return f"export type {name} = {_either(each.value for each in value)};"
    if isinstance(value, type) and issubclass(value, tuple):
        return _interface(value)
    if not name.isupper() or value is commands.FROM_THE_PLAYER:
        return None
    if isinstance(value, dict):
        return f"export const {name}: Readonly<Record<string, string>> = {json.dumps(value)};"
    if isinstance(value, frozenset):
        return f"export const {name}: ReadonlySet<string> = new Set({json.dumps(sorted(value))});"
    return f"export const {name} = {json.dumps(value)};"


def write_types() -> None:
    declarations = filter(None, map(_declaration, _PUBLIC, _PUBLIC.values()))
    origin = "// Made from session/screen.py and session/commands.py, which explain it."
    TYPES.parent.mkdir(exist_ok=True, parents=True)
    TYPES.write_text("\n\n".join([origin, *declarations]) + "\n", encoding="utf-8")


if __name__ == "__main__":
    write_types()
