"""The Python that the browser loads, compiled and cut down to what the game imports.

python.zip    the standard library             before the first marks
game.zip      this package                     before the first marks
transfer.zip  what reads and writes exports    with the first export or import
numpy.zip     NumPy                            in the coach's worker
engine.zip    the kernels                      in the coach's worker
"""

import ast
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import partial
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from codebreaker.engine.portable import source_digest
from tools.site import PACKAGE, PYODIDE, ROOT, TOOLS, WEB
from tools.site.cache import Inputs, cached, files_in
from tools.site.standard_library import write_cut_down

_KERNELS = PACKAGE / "engine" / "kernels"
_DESKTOP_ONLY = [
    *(PACKAGE / name for name in "__main__.py cli desktop worker/client.py".split()),
    *(PACKAGE / "engine" / name for name in "kernel_build kernel_cache.py loading.py".split()),
    *(PACKAGE / name for name in "engine/portable.py worker/scheduler.py".split()),
]
_NOT_IN_A_BROWSER = ("codebreaker", "charset_normalizer", "llvmlite", "numba", "platformdirs")
# A library that is not named here is loaded before the first marks.
_ARCHIVE_OF = {"numpy": "numpy", "msgspec": "transfer", "ijson": "transfer"}
# No import statement of ours names these. A library that another needs belongs here.
_IMPORTED_BY_NAME = [
    *"_strptime importlib.readers importlib.resources._adapters".split(),
    *"concurrent.futures.thread ijson.backends.python numpy.ma numpy.random".split(),
    *"typing_extensions zipfile".split(),
    *(f"encodings.{name}" for name in "ascii cp1252 cp437 latin_1 unicode_escape".split()),
    *(f"encodings.utf_{name}" for name in "8_sig 16 16_be 16_le 32 32_be 32_le".split()),
]
_UNUSED_FOLDERS = {"_pyinstaller", "f2py", "fft", "polynomial", "testing", "tests"}
_COMPILER = [
    TOOLS / "in_pyodide.py",
    WEB / "tools" / "python.mjs",
    TOOLS / "standard_library.py",
    PYODIDE / "package.json",
]


def wheels() -> Path:
    return cached("wheels", [TOOLS / "wheels.txt"], _fetch_wheels)


def library_names() -> list[str]:
    imports = {*_outside_imports(), *_IMPORTED_BY_NAME}
    return sorted({name.partition(".")[0] for name in imports} - sys.stdlib_module_names)


def libraries() -> Path:
    imports = sorted({*_outside_imports(), *_IMPORTED_BY_NAME})
    folders = {name: _library_folder(name) for name in library_names()}

    def gather(into: Path) -> None:
        (into / "python").mkdir()
        (into / "imports.txt").write_text("\n".join(imports), encoding="utf-8")
        for name, folder in folders.items():
            for path in files_in(folder):
                if _is_run(path.relative_to(folder.parent)):
                    _copy(path, folder.parent, into / _ARCHIVE_OF.get(name, "python"))

    inputs: Inputs = [Path(__file__), *_COMPILER, *imports, *folders.values()]
    return cached("libraries", inputs, partial(_compile, gather))


def game() -> Path:
    paths = [path for path in _shipped() if not path.is_relative_to(_KERNELS)]

    def gather(into: Path) -> None:
        for path in paths:
            _copy(path, PACKAGE.parent, into / "game")

    return cached("game", [*_COMPILER, *_named(paths)], partial(_compile, gather))


def engine() -> Path:
    sources: Inputs = [TOOLS / "kernels.py", source_digest(), version("numba")]
    kernels = cached("kernels", sources, _compile_kernels)
    paths = [path for path in _shipped() if path.is_relative_to(_KERNELS)]

    def gather(into: Path) -> None:
        for path in paths:
            _copy(path, PACKAGE.parent, into / "engine")
        in_archive = into / "engine" / _KERNELS.relative_to(PACKAGE.parent)
        shutil.copytree(kernels, in_archive, dirs_exist_ok=True)

    return cached("engine", [*_COMPILER, kernels, *_named(paths)], partial(_compile, gather))


def _shipped() -> list[Path]:
    return [
        path
        for path in files_in(PACKAGE)
        if not any(map(path.is_relative_to, _DESKTOP_ONLY))
        and path.suffix not in (".po", ".pot", ".typed")
    ]


def _named(paths: list[Path]) -> Inputs:
    return [*paths, *(path.relative_to(PACKAGE).as_posix() for path in paths)]


def _imports(paths: list[Path]) -> Iterator[str]:
    """`from a import b` gives a.b, since b may be a module."""
    for path in paths:
        for node in ast.walk(ast.parse(path.read_bytes())) if path.suffix == ".py" else ():
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield str(node.module)
                yield from (f"{node.module}.{alias.name}" for alias in node.names)


def _outside_imports() -> set[str]:
    names = _imports(_shipped())
    outside = {name for name in names if name.partition(".")[0] not in _NOT_IN_A_BROWSER}
    return set(filter(_is_module, outside))


def _is_module(name: str) -> bool:
    try:
        return find_spec(name) is not None
    except ModuleNotFoundError:
        return False


def _library_folder(name: str) -> Path:
    """Or its file, if it is a single module."""
    from_wheel = wheels() / name
    if from_wheel.exists():
        return from_wheel
    spec = find_spec(name)
    assert spec
    source = Path(str(spec.origin))
    return source.parent if spec.submodule_search_locations else source


def _is_run(path: Path) -> bool:
    is_code = path.name.endswith((".py", "-emscripten.so")) and "_tests" not in path.name
    return is_code and _UNUSED_FOLDERS.isdisjoint(path.parts)


def _copy(path: Path, base: Path, folder: Path) -> None:
    target = folder / path.relative_to(base)
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(path, target)


def _fetch_wheels(result: Path) -> None:
    pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check", "download"]
    for_pyodide = ["--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14"]
    pinned = ["--no-deps", "--require-hashes", "--requirement", str(TOOLS / "wheels.txt")]
    with TemporaryDirectory() as folder:
        subprocess.run([*pip, *for_pyodide, *pinned, "--dest", folder], check=True)
        for path in Path(folder).iterdir():
            with ZipFile(path) as wheel:
                wheel.extractall(result)


def _compile_kernels(result: Path) -> None:
    subprocess.run([sys.executable, "-m", "tools.site.kernels", result], cwd=ROOT, check=True)


def _compile(gather: Callable[[Path], None], result: Path) -> None:
    script, runner, *_ = _COMPILER
    with TemporaryDirectory() as folder:
        gather(Path(folder))
        write_cut_down(standard := Path(folder, "standard.zip"))
        mounted = [f"folders={folder}", f"archives={result}"]
        subprocess.run(["node", runner, script, standard, *mounted], check=True)
