"""Compile the engine's kernels to WebAssembly: python -m tools.site.kernels FOLDER

LLVM compiles the same portable code as it does for the desktop, but for wasm32.
"""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from llvmlite import binding as llvm

from codebreaker.engine.kernel_build.machine_code import machine_code
from codebreaker.engine.kernel_build.optimising import optimised
from codebreaker.engine.kernels.calling import LIBRARY
from tools.set_up import LINKERS, first_installed

_TRIPLE = "wasm32-unknown-emscripten"
_FEATURES = "+simd128,+bulk-memory,+sign-ext,+nontrapping-fptoint,+mutable-globals"


def compile_object() -> bytes:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(_TRIPLE).create_target_machine(
        features=_FEATURES, opt=3, reloc="pic", codemodel="default"
    )
    return machine_code(optimised(machine), machine, _FEATURES)


def link(code: bytes, library: Path) -> None:
    linker = first_installed(LINKERS)
    if not linker:
        sys.exit("The site needs wasm-ld, which Debian has in the package lld-19.")
    flags = ["-shared", "--experimental-pic", "--unresolved-symbols=import-dynamic", "--strip-all"]
    with TemporaryDirectory() as folder:
        Path(folder, "kernels.o").write_bytes(code)
        files = [f"{folder}/kernels.o", "-o", str(library)]
        subprocess.run([linker, *flags, "--export-dynamic", *files], check=True)


if __name__ == "__main__":
    link(compile_object(), Path(sys.argv[1], LIBRARY.name))
