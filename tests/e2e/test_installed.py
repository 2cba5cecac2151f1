"""The built wheel, run from outside the checkout."""

import os
import subprocess
import sys
import zipfile
from importlib.metadata import distributions
from pathlib import Path

import pytest

from codebreaker.engine.portable import shipped_path
from tools.desktop import wait_for

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", folder, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    return next(folder.glob("*.whl"))


def test_the_wheel_has_every_file_of_the_package(wheel):
    sources = {
        path.relative_to(ROOT / "src").as_posix()
        for path in (ROOT / "src" / "codebreaker").rglob("*")
        if path.is_file() and path.suffix != ".pyc"
    }
    with zipfile.ZipFile(wheel) as archive:
        assert sources <= set(archive.namelist())
        assert shipped_path().relative_to(ROOT / "src").as_posix() in archive.namelist()


def install(wheel, folder):
    pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-index", wheel]
    subprocess.run([*pip, "--target", folder], check=True, capture_output=True)


def test_a_player_needs_no_numba(wheel, tmp_path):
    install(wheel, tmp_path)
    [installed] = distributions(path=[str(tmp_path)])
    assert not [each for each in installed.requires if "numba" in each and "extra" not in each]

    (tmp_path / "numba.py").write_text("raise ImportError")
    env = os.environ | {"PYTHONPATH": str(tmp_path), "NUMBA_CACHE_DIR": str(tmp_path / "cache")}
    hint = [sys.executable, "-m", "codebreaker", "hint", "4683=0b1w", "7558=0b1w", "1614=1b0w"]
    assert "2.53 more guesses" in subprocess.check_output(hint, env=env, cwd=tmp_path, text=True)
    assert list(tmp_path.glob("cache/*/kernels.o"))


def test_the_installed_command_plays_in_german(wheel, desktop, tmp_path):
    install(wheel, tmp_path)
    env = {"PYTHONPATH": str(tmp_path), "LANGUAGE": "de", "LANG": "de_DE.UTF-8"}
    where = [sys.executable, "-c", "import codebreaker; print(codebreaker.__file__)"]
    assert subprocess.check_output(where, env=os.environ | env, text=True).startswith(str(tmp_path))

    reader = desktop.start_screen_reader()
    desktop.start(tmp_path / "bin" / "codebreaker", "play", "--secret=1732", env=env, cwd=tmp_path)
    desktop.active_window()
    desktop.play("1732")
    assert wait_for(lambda: "gewonnen" in reader.name("status"))
