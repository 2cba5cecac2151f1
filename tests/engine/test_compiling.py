import os
import shutil
import subprocess
import sys
from pathlib import Path

import codebreaker as package
from codebreaker.engine.compiling import cache_folder
from codebreaker.engine.solver import warm_up

SMALL_JOB = ("strategy", "perfect", "--rules", "3x4", "--json")


def test_the_compile_is_announced_and_happens_once(codebreaker, tmp_path):
    env = {"NUMBA_CACHE_DIR": str(tmp_path)}
    first = codebreaker(*SMALL_JOB, env=env)
    written = {path: path.stat().st_mtime_ns for path in tmp_path.rglob("*.nb?")}
    second = codebreaker(*SMALL_JOB, env=env)
    assert "This happens once" in first.err
    assert second.err == ""
    assert first.json["total"] == second.json["total"] == 206
    assert written
    assert written == {path: path.stat().st_mtime_ns for path in tmp_path.rglob("*.nb?")}


def test_it_works_with_nowhere_to_keep_a_cache(codebreaker, tmp_path):
    (tmp_path / "file").touch()
    run = codebreaker(*SMALL_JOB, env={"NUMBA_CACHE_DIR": str(tmp_path / "file" / "cache")})
    assert run.json["total"] == 206
    assert "cannot be written" in run.err
    assert not list(Path(package.__file__).parent.rglob("*.nb?"))


def test_a_damaged_cache_is_thrown_away(codebreaker, tmp_path):
    warm_up()
    copy = shutil.copytree(cache_folder(), tmp_path / cache_folder().name)
    [damaged] = copy.rglob("*least_total*.nbc")
    damaged.write_bytes(damaged.read_bytes()[:100])
    assert codebreaker(*SMALL_JOB, env={"NUMBA_CACHE_DIR": str(tmp_path)}).json["total"] == 206
    assert not damaged.exists()


def test_ctrl_c_in_a_finaliser_is_not_lost():
    script = """
import signal, time
from codebreaker.engine.compiling import loading_kernels

class Finalised:
    def __del__(self):
        signal.raise_signal(signal.SIGINT)

try:
    with loading_kernels():
        Finalised()
        for _ in range(3000):
            time.sleep(0.01)
except KeyboardInterrupt:
    print("stopped")
"""
    output = subprocess.check_output([sys.executable, "-c", script], stderr=subprocess.STDOUT)
    assert output.split() == [b"stopped"]


def test_a_change_to_any_kernel_means_another_cache(tmp_path):
    copy = shutil.copytree(Path(package.__file__).parent, tmp_path / "codebreaker")

    def folder():
        script = "from codebreaker.engine.compiling import cache_folder; print(cache_folder())"
        return subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path)

    before = folder()
    assert folder() == before
    with (copy / "engine" / "kernels" / "bounds.py").open("a") as source:
        source.write("# Changed.\n")
    assert folder() != before


def test_a_cache_made_for_another_processor_does_not_count_as_compiled():
    warm_up()
    script = "from codebreaker.engine.compiling import is_compiled; print(is_compiled())"

    def answer(**variables):
        return subprocess.check_output([sys.executable, "-c", script], env=os.environ | variables)

    assert answer().split() == [b"True"]
    assert answer(NUMBA_CPU_NAME="generic").split() == [b"False"]
