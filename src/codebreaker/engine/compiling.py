"""Where the compiled kernels are kept, and whether they are there yet. Does not load Numba."""

import os
import platform
import subprocess
import sys
from _thread import interrupt_main
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from hashlib import sha256
from importlib.util import find_spec
from itertools import takewhile
from pathlib import Path
from threading import Timer

from platformdirs import user_cache_dir

_KERNELS = Path(__file__).with_name("kernels")
_FINISHED = "finished"
_RESEND_SECONDS = 0.05
# The first is set by Windows. The others tell Numba to compile for another processor.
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
    """Numba notices a change to a kernel's own file, but not to the kernels that it calls."""
    numba = find_spec("numba")
    installed = Path(numba.origin).stat().st_mtime if numba and numba.origin else None
    digest = sha256(ascii((sys.version, installed, str(_KERNELS), _processor())).encode())
    for source in sorted(_KERNELS.glob("*.py")):
        digest.update(source.read_bytes())
    return digest.hexdigest()[:16]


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
        return os.access(cache_folder() / _FINISHED, os.W_OK)
    except RuntimeError:  # There is no home folder.
        return False


def before_compiling(listener: Callable[[], None]) -> None:
    """Have this called if the process is about to compile."""
    _listeners.add(listener)


@contextmanager
def loading_kernels() -> Iterator[None]:
    compiling = not is_compiled()
    if compiling:
        for listener in _listeners:
            listener()
    with _ctrl_c_kept():
        yield
    if compiling:
        with suppress(OSError, RuntimeError):
            (cache_folder() / _FINISHED).touch()


@contextmanager
def _ctrl_c_kept() -> Iterator[None]:
    """Ctrl+C often lands in one of LLVM's finalisers, where Python drops it. Send it again."""
    usual_hook = sys.unraisablehook

    def hook(dropped: "sys.UnraisableHookArgs") -> None:
        if dropped.exc_type is KeyboardInterrupt:
            Timer(_RESEND_SECONDS, interrupt_main).start()
        else:
            usual_hook(dropped)

    sys.unraisablehook = hook
    try:
        yield
    finally:
        sys.unraisablehook = usual_hook
