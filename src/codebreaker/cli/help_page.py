"""A command's --help, in plain text and without the Python types that Typer would show."""

from typing import Any

from typer.core import TyperArgument, TyperCommand, TyperOption


class HelpPage(TyperCommand):
    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        arguments = (param for param in self.params if isinstance(param, TyperArgument))
        return ["[OPTIONS]", *map(_usage, arguments)]

    def format_options(self, ctx: Any, formatter: Any) -> None:
        sections: dict[str, list[tuple[str, str]]] = {}
        for param in self.get_params(ctx):
            if isinstance(param, TyperArgument):
                entry = _name(param), _explanation(param)
                sections.setdefault("Arguments", []).append(entry)
            elif isinstance(param, TyperOption):
                value = "" if param.is_flag else f" {param.metavar or 'NAME'}"
                entry = ", ".join(sorted(param.opts, key=len)) + value, _explanation(param)
                sections.setdefault(param.rich_help_panel or "Options", []).append(entry)
        width = max(len(term) for entries in sections.values() for term, _ in entries)
        for title, entries in sections.items():
            with formatter.section(title):
                formatter.write_dl([(term.ljust(width), text) for term, text in entries])

    def get_short_help_str(self, limit: int = 45) -> str:
        """The whole first sentence, which the list of commands wraps."""
        return f"{(self.help or '').partition('.')[0]}."


def _name(argument: TyperArgument) -> str:
    return (argument.metavar or argument.name).upper()


def _usage(argument: TyperArgument) -> str:
    name = _name(argument) + ("" if argument.nargs == 1 else "...")
    return name if argument.required else f"[{name}]"


def _explanation(param: TyperArgument | TyperOption) -> str:
    sentences = [param.help or ""]
    if choices := param.type_descriptor.choices:
        *others, last = (
            f"{choice} (the default)" if choice == param.default else str(choice)
            for choice in choices
        )
        sentences.append(f"Choose {', '.join(others)} or {last}.")
    if param.min is not None and param.max is not None:
        sentences.append(f"From {param.min} to {param.max}.")
    return " ".join(sentences)
