"""Where the compiled kernels are kept, and whether they are there yet. Does not load Numba."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path

_KERNELS = Path(__file__).with_name("kernels")
_FINISHED = "finished"

_listeners: set[Callable[[], None]] = set()


@cache
def _fingerprint() -> str:
    """Numba notices a change to a kernel's own file, but not to the kernels that it calls."""
    numba = find_spec("numba")
    installed = Path(numba.origin).stat().st_mtime if numba and numba.origin else None
    digest = sha256(ascii((sys.version, installed, str(_KERNELS))).encode())
    for source in sorted(_KERNELS.glob("*.py")):
        digest.update(source.read_bytes())
    return digest.hexdigest()[:16]


def cache_folder() -> Path:
    from platformdirs import user_cache_dir

    base = os.environ.get("NUMBA_CACHE_DIR") or user_cache_dir("codebreaker", appauthor=False)
    return Path(base, f"engine-{_fingerprint()}")


def writable_cache_folder() -> Path | None:
    from tempfile import TemporaryFile

    try:
        folder = cache_folder()
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
    except (OSError, RuntimeError):
        return None
    return folder


def is_compiled() -> bool:
    """Whether the kernels can be loaded without a long wait."""
    try:
        return os.access(cache_folder() / _FINISHED, os.W_OK)
    except RuntimeError:  # There is no home folder.
        return False


def before_compiling(listener: Callable[[], None]) -> None:
    """Have this called if the process is about to compile."""
    _listeners.add(listener)


@contextmanager
def loading_kernels() -> Iterator[None]:
    if is_compiled():
        yield
        return
    for listener in _listeners:
        listener()
    yield
    with suppress(OSError, RuntimeError):
        (cache_folder() / _FINISHED).touch()
