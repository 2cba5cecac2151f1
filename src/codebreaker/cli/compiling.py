"""Explains the engine's one long wait."""

from codebreaker.cli.output import tell


def announce_compiling() -> None:
    """Call this before asking the engine something that may need a search."""
    from codebreaker.engine.compiling import is_compiled

    if not is_compiled():
        tell("Compiling the engine for this computer. This happens once, and takes a few seconds.")
