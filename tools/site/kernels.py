"""Compile the engine's kernels to WebAssembly: python -m tools.site.kernels FOLDER

Numba turns them into LLVM's intermediate code as usual. That is taken before it is optimised for
this processor, and compiled for wasm32 instead. This leans on Numba's insides, and leaves the
kernels unable to run in this process, so it needs a process of its own.
"""

import ast
import pkgutil
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType
from typing import Any

from llvmlite import binding as llvm
from llvmlite import ir
from numba.core import codegen, config
from numba.core.dispatcher import Dispatcher

from codebreaker.engine import kernels
from codebreaker.engine.kernels import lanes, native, webassembly
from tools.set_up import LINKERS, first_installed

_TRIPLE = "wasm32-unknown-emscripten"
_FEATURES = "+simd128,+bulk-memory,+sign-ext,+nontrapping-fptoint,+mutable-globals"
_NUMBER = ir.IntType(64)


def collect_code() -> list[tuple[str, dict[str, ir.FunctionType]]]:
    """From now on, Numba's code goes into this list, and it compiles empty functions instead."""
    texts = []
    add = codegen.CPUCodeLibrary.add_ir_module

    def take(library: Any, module: ir.Module) -> None:
        texts.append((str(module), {each.name: each.ftype for each in module.functions}))
        for function in module.functions:
            if function.blocks:
                function.blocks.clear()
                ir.IRBuilder(function.append_basic_block()).unreachable()
        add(library, module)

    codegen.CPUCodeLibrary.add_ir_module = take
    return texts


def entry_points(entries: dict[str, str], types: dict[str, ir.FunctionType]) -> ir.Module:
    """Functions that unpack a list of numbers, as `kernels/webassembly.py` calls them."""
    module = ir.Module()
    for name, symbol in entries.items():
        target = ir.Function(module, types[symbol], symbol)
        signature = ir.FunctionType(target.ftype.return_type, [_NUMBER.as_pointer()])
        function = ir.Function(module, signature, name)
        builder, (numbers,) = ir.IRBuilder(function.append_basic_block()), function.args
        result, exception, *wanted = target.ftype.args
        arguments = [builder.bitcast(numbers, result), builder.alloca(exception.pointee)]
        for place, kind in enumerate(wanted):
            number = builder.load(builder.gep(numbers, [_NUMBER(place)]))
            convert = builder.inttoptr if kind.is_pointer else builder.trunc
            arguments.append(convert(number, kind))
        builder.ret(builder.call(target, arguments))
    return module


def compile_object(texts: list[str], exported: set[str]) -> bytes:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    target = llvm.Target.from_triple(_TRIPLE)
    machine = target.create_target_machine(
        features=_FEATURES, opt=3, reloc="pic", codemodel="default"
    )
    header = f'target triple = "{_TRIPLE}"\ntarget datalayout = "{machine.target_data}"\n'
    whole, *others = (
        llvm.parse_assembly(header + re.sub(r"(?m)^target .*", "", text)) for text in texts
    )
    for module in others:
        for function in module.functions:
            if not function.is_declaration and function.linkage.name != "internal":
                function.linkage = "weak_odr"
        whole.link_in(module)
    for value in (*whole.functions, *whole.global_variables):
        if not value.is_declaration and value.name not in exported:
            value.linkage = "internal"
    whole.verify()
    passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    passes.getModulePassManager().run(whole, passes)
    return bytes(machine.emit_object(whole))


def link(code: bytes, exported: set[str], library: Path) -> None:
    linker = first_installed(LINKERS)
    if not linker:
        sys.exit("The site needs wasm-ld, which Debian has in the package lld-19.")
    flags = ["-shared", "--experimental-pic", "--unresolved-symbols=import-dynamic", "--strip-all"]
    exports = [f"--export={name}" for name in sorted(exported)]
    with TemporaryDirectory() as folder:
        Path(folder, "kernels.o").write_bytes(code)
        subprocess.run([linker, *flags, *exports, f"{folder}/kernels.o", "-o", library], check=True)


def stand_in(module: ModuleType) -> str | None:
    """For a module that extends Numba: its constants, and its other names bound to nothing."""
    tree = ast.parse(Path(str(module.__file__)).read_text(encoding="utf-8"))
    sources = [str(node.module) for node in tree.body if isinstance(node, ast.ImportFrom)]
    if not any(source.startswith("numba") for source in sources):
        return None
    public = {name: value for name, value in vars(module).items() if not name.startswith("_")}
    return "".join(f"{name} = {v if isinstance(v, int) else None}\n" for name, v in public.items())


def main(folder: Path) -> None:
    """Write the files that the browser has in place of the kernels' own."""
    collected = collect_code()
    lanes.for_webassembly.set(True)
    native.writable_cache_folder = lambda: None
    config.OPT = config._OptLevel(0)
    found = pkgutil.iter_modules(kernels.__path__, f"{kernels.__name__}.")
    modules = [import_module(each.name) for each in found]
    entries = {
        name: value.overloads[value.signatures[0]].fndesc.mangled_name
        for module in modules
        for name, value in vars(module).items()
        if isinstance(value, Dispatcher)
    }
    types = {name: kind for _, functions in collected for name, kind in functions.items()}
    texts = [str(entry_points(entries, types)), *(text for text, _ in collected)]
    link(compile_object(texts, set(entries)), set(entries), folder / webassembly.LIBRARY.name)
    for module in modules:
        if source := stand_in(module):
            (folder / Path(str(module.__file__)).name).write_text(source, encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
