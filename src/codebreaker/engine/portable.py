"""The kernels as LLVM's code, which suits any processor. Needs only the standard library."""

import os
import subprocess
import sys
from functools import cache
from hashlib import sha256
from pathlib import Path

_ENGINE = Path(__file__).parent
_KERNEL_BUILD = _ENGINE / "kernel_build"


@cache
def source_digest() -> str:
    sources = sorted([*_KERNEL_BUILD.glob("*.py"), *_ENGINE.glob("kernels/*.py")])
    return sha256(b"".join(map(Path.read_bytes, sources))).hexdigest()[:16]


def shipped_path() -> Path:
    """Where a wheel has the code."""
    return _KERNEL_BUILD / f"kernels-{source_digest()}.bc"


def write_shipped() -> Path:
    if not shipped_path().exists():
        code = output_of("optimising")
        for outdated in _KERNEL_BUILD.glob("*.bc"):
            outdated.unlink()
        shipped_path().write_bytes(code)
    return shipped_path()


def output_of(module: str) -> bytes:
    """Run one of the programs in `kernel_build/`."""
    paths = os.pathsep.join([str(_ENGINE.parent.parent), *filter(None, sys.path)])
    done = subprocess.run(
        [sys.executable, "-P", "-m", f"codebreaker.engine.kernel_build.{module}"],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        env=os.environ | {"PYTHONPATH": paths},
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
    if done.returncode:
        raise RuntimeError(f"The engine did not compile:\n{done.stderr.decode(errors='replace')}")
    return done.stdout
