"""Runs under Pyodide, whose own Python must compile what the browser will load.

Each folder in /folders becomes an archive in /archives. If /folders has imports.txt, the archive
`python` also gets the part of the standard library that those imports need.
"""

import ast
import marshal
import sys
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

FOLDERS, ARCHIVES = Path("/folders"), Path("/archives")
STANDARD = next(path for path in sys.path if path.endswith(".zip"))

# The standard library imports these inside functions that no game calls.
NEVER_CALLED = {
    *"_pyrepl argparse code doctest email getopt http multiprocessing optparse pdb".split(),
    *"importlib.metadata plistlib pydoc statistics tarfile tracemalloc".split(),
    *"unittest urllib.request xml".split(),
}


def compiled(name: str, source: bytes) -> bytes:
    # The header's flag says that there is no source to compare with.
    header = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
    return header + marshal.dumps(compile(source, name, "exec", dont_inherit=True, optimize=2))


def write_archive(name: str, files: dict[str, bytes]) -> None:
    with ZipFile(ARCHIVES / f"{name}.zip", "w") as archive:
        for path, content in sorted(files.items()):
            if path.endswith(".py"):
                path, content = f"{path}c", compiled(path, content)
            archive.writestr(ZipInfo(path), content, ZIP_DEFLATED, 9)


def loaded_sources() -> dict[str, bytes]:
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    # One that is built into the interpreter has no path for its origin.
    paths = {spec.origin or "" for spec in specs if spec}
    names = (path.removeprefix(f"{STANDARD}/") for path in paths if path.startswith(STANDARD))
    with ZipFile(STANDARD) as archive:
        return {name: archive.read(name) for name in names}


def imports_in_functions(source: bytes) -> set[str]:
    names = set()
    for function in ast.walk(ast.parse(source)):
        for node in ast.walk(function) if isinstance(function, ast.FunctionDef) else ():
            if isinstance(node, ast.Import):
                names |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                names.add(node.module)
    return names


def is_standard(name: str) -> bool:
    return name.partition(".")[0] in sys.stdlib_module_names


def try_import(name: str) -> None:
    """What is for another system is passed over."""
    with suppress(ImportError):
        import_module(name)


def standard_library(imports: list[str]) -> dict[str, bytes]:
    sys.path += map(str, FOLDERS.iterdir())
    for name in imports:
        # A library that cannot be imported must stop the build.
        (try_import if is_standard(name) else import_module)(name)
    late = set().union(*map(imports_in_functions, loaded_sources().values()))
    for name in sorted(late):
        if is_standard(name) and NEVER_CALLED.isdisjoint([name, name.partition(".")[0]]):
            try_import(name)
    return loaded_sources()


def main() -> None:
    imports = FOLDERS / "imports.txt"
    standard = standard_library(imports.read_text().split()) if imports.exists() else {}
    for folder in filter(Path.is_dir, FOLDERS.iterdir()):
        paths = filter(Path.is_file, folder.rglob("*"))
        files = {str(path.relative_to(folder)): path.read_bytes() for path in paths}
        write_archive(folder.name, files | standard if folder.name == "python" else files)


main()
