"""Explains the engine's one long wait."""

from codebreaker.cli.output import tell
from codebreaker.engine.kernel_cache import before_compiling, writable_cache_folder


def announce_compiling() -> None:
    """Call this before asking the engine anything. It speaks only if a compile really starts."""
    before_compiling(_announce)


def _announce() -> None:
    if writable_cache_folder():
        tell("Compiling the engine for this computer. This happens once, and takes a few seconds.")
    else:
        tell(
            "Compiling the engine, which takes a few seconds. The cache folder cannot be written, "
            "so to do this only once, set NUMBA_CACHE_DIR to a folder that can."
        )
