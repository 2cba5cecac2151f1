import os
import shlex
import subprocess
import sys
from configparser import ConfigParser

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="The entry is for Linux desktops")


def test_the_entry_starts_the_game_and_can_be_removed(codebreaker, tmp_path):
    share = tmp_path / "my share"
    env = {"XDG_DATA_HOME": str(share)}
    theme = share / "icons" / "hicolor"
    (theme / "scalable" / "apps").mkdir(parents=True)
    os.utime(theme, (0, 0))
    assert codebreaker("launcher", "install", env=env).status == 0
    assert theme.stat().st_mtime > 0

    file = ConfigParser()
    file.read(share / "applications" / "codebreaker.desktop", encoding="utf-8")
    entry = file["Desktop Entry"]
    assert (share / "icons/hicolor/scalable/apps" / f"{entry['Icon']}.svg").is_file()
    # A desktop starts it in the home folder, where something else may have this name.
    (tmp_path / "codebreaker.py").write_text("print('something else')")
    command = [*shlex.split(entry["Exec"]), "score", "12", "21"]
    assert subprocess.check_output(command, cwd=tmp_path) == b"0b2w\n"

    assert codebreaker("launcher", "remove", env=env).out.count("Removed") == 2
    assert not [path for path in share.rglob("*") if path.is_file()]
    assert codebreaker("launcher", "remove", env=env).out == "There was no launcher entry.\n"


def test_a_folder_that_cannot_be_written_is_named(codebreaker, tmp_path):
    (tmp_path / "file").touch()
    run = codebreaker("launcher", "install", env={"XDG_DATA_HOME": str(tmp_path / "file")})
    assert run.status == 1
    assert "applications cannot be written" in run.err
