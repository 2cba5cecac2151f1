"""Where the compiled kernels are kept, and whether they are there yet. Does not load LLVM."""

import os
import platform
import shutil
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from importlib.util import find_spec
from itertools import takewhile
from pathlib import Path

from platformdirs import user_cache_dir

from codebreaker.engine.portable import source_digest

_CODE = "kernels.o"
_FOLDERS = "engine-" + "[0-9a-f]" * 16
# Several installs, or computers that share a home folder, may each be using one.
_MOST_CACHES = 4
# The first is set by Windows. The others ask for code for another processor.
_PROCESSOR_VARIABLES = ("PROCESSOR_IDENTIFIER", "NUMBA_CPU_NAME", "NUMBA_CPU_FEATURES")
_MAC_PROCESSOR = ("/usr/sbin/sysctl", "-n", "machdep.cpu.brand_string")
_LINUX_PROCESSOR = Path("/proc/cpuinfo")
_LINUX_KEYS = ("model", "flags", "Features", "CPU part")

_listeners: set[Callable[[], None]] = set()


def _processor() -> list[str | None]:
    """Kernels are compiled for one kind of processor. LLVM could name it, but is slow to load."""
    said = [platform.machine(), *map(os.environ.get, _PROCESSOR_VARIABLES)]
    with suppress(OSError):
        if sys.platform == "darwin":
            said.append(subprocess.run(_MAC_PROCESSOR, capture_output=True, text=True).stdout)
        elif sys.platform == "linux":
            with _LINUX_PROCESSOR.open() as lines:
                first = takewhile(str.strip, lines)
                said += [line for line in first if line.startswith(_LINUX_KEYS)]
    return said


@cache
def _fingerprint() -> str:
    llvm = find_spec("llvmlite")
    installed = Path(llvm.origin).stat().st_mtime if llvm and llvm.origin else None
    facts = (source_digest(), sys.platform, installed, _processor())
    return sha256(ascii(facts).encode()).hexdigest()[:16]


def cache_folder() -> Path:
    base = os.environ.get("NUMBA_CACHE_DIR") or user_cache_dir("codebreaker", appauthor=False)
    return Path(base, f"engine-{_fingerprint()}")


def writable_cache_folder() -> Path | None:
    try:
        folder = cache_folder()
        folder.mkdir(parents=True, exist_ok=True)
        # Not tempfile, which on Windows tries two billion names in a folder that it cannot write.
        trial = folder / f"trial-{os.getpid()}"
        trial.touch()
        trial.unlink(missing_ok=True)
    except (OSError, RuntimeError):
        return None
    return folder


def is_compiled() -> bool:
    """Whether the kernels can be loaded without a long wait."""
    try:
        return os.access(cache_folder() / _CODE, os.R_OK)
    except RuntimeError:  # There is no home folder.
        return False


def before_compiling(listener: Callable[[], None]) -> None:
    """Have this called if the process is about to compile."""
    _listeners.add(listener)


def cached_code(compile_: Callable[[], bytes]) -> bytes:
    """The file starts with a digest of the rest, so damaged code is never run."""
    with suppress(OSError, RuntimeError):
        kept = (cache_folder() / _CODE).read_bytes()
        code = kept[sha256().digest_size :]
        if kept.startswith(sha256(code).digest()):
            with suppress(OSError):
                os.utime(cache_folder())
            return code
    for listener in _listeners:
        listener()
    code = compile_()
    if folder := writable_cache_folder():
        with suppress(OSError):
            (folder / _CODE).write_bytes(sha256(code).digest() + code)
            _prune(folder.parent)
    return code


def _prune(base: Path) -> None:
    by_last_use = sorted(base.glob(_FOLDERS), key=lambda folder: folder.stat().st_mtime)
    for folder in by_last_use[:-_MOST_CACHES]:
        shutil.rmtree(folder, ignore_errors=True)
