"""Pyodide's standard library, without what it loads at the start for features the game lacks."""

from pathlib import Path
from zipfile import ZipFile

from tools.site import PYODIDE

# These serve `await` and the installing of packages. Each has only what the start looks for,
# and the objects of JavaScript that a snapshot expects Python to hold.
_STAND_INS = {
    "asyncio/__init__.py": "",
    "pyodide/__init__.py": "from pyodide_js._api import scheduleCallback",
    "pyodide/_package_loader.py": """
from pathlib import Path
from pyodide_js import loadedPackages
SITE_PACKAGES = DSO_DIR = Path("/lib")
def init_loaded_packages(): pass
""",
}
# Python would inflate each module twice, the first time only to learn its file's name.
_SITE_CUSTOMIZE = """
import functools, zipimport
zipimport._get_module_code = functools.lru_cache(1)(zipimport._get_module_code)
"""


def write_cut_down(path: Path) -> None:
    with ZipFile(PYODIDE / "python_stdlib.zip") as stock, ZipFile(path, "w") as cut:
        cut.writestr("sitecustomize.py", _SITE_CUSTOMIZE)
        for name in stock.namelist():
            cut.writestr(name, _STAND_INS.get(name, stock.read(name)))
