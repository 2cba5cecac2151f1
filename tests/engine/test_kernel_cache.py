import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from llvmlite import binding as llvm

import codebreaker as package
from codebreaker.core.rules import Rules
from codebreaker.core.setup import Strategy
from codebreaker.engine.kernel_build.vectors import look_up_module
from codebreaker.engine.kernel_cache import cache_folder, cached_code
from codebreaker.engine.loading import this_machine
from codebreaker.engine.solver import warm_up
from codebreaker.engine.study import Study

SMALL_JOB = ("strategy", "perfect", "--rules", "3x4", "--json")


def test_the_compile_is_announced_and_happens_once(codebreaker, tmp_path):
    env = {"NUMBA_CACHE_DIR": str(tmp_path)}
    first = codebreaker(*SMALL_JOB, env=env)
    written = {path: path.stat().st_mtime_ns for path in tmp_path.rglob("*.o")}
    second = codebreaker(*SMALL_JOB, env=env)
    assert "This happens once" in first.err
    assert second.err == ""
    assert first.json["total"] == second.json["total"] == 206
    assert written
    assert written == {path: path.stat().st_mtime_ns for path in tmp_path.rglob("*.o")}


def test_it_works_with_nowhere_to_keep_a_cache(codebreaker, tmp_path):
    (tmp_path / "file").touch()
    run = codebreaker(*SMALL_JOB, env={"NUMBA_CACHE_DIR": str(tmp_path / "file" / "cache")})
    assert run.json["total"] == 206
    assert "cannot be written" in run.err
    assert not list(Path(package.__file__).parent.rglob("*.o"))


def test_a_damaged_cache_is_made_again(codebreaker, tmp_path):
    warm_up()
    copy = shutil.copytree(cache_folder(), tmp_path / cache_folder().name)
    [damaged] = copy.iterdir()
    damaged.write_bytes(damaged.read_bytes()[:100])
    assert codebreaker(*SMALL_JOB, env={"NUMBA_CACHE_DIR": str(tmp_path)}).json["total"] == 206
    assert len(damaged.read_bytes()) > 100


def test_only_the_caches_that_were_used_last_are_kept(monkeypatch, tmp_path):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    old = [tmp_path / f"engine-{age:016x}" for age in range(6)]
    others = [tmp_path / "engine-notes", tmp_path / "theirs"]
    for age, folder in enumerate(old + others):
        folder.mkdir()
        os.utime(folder, (0, 10**9 - age))
    assert cached_code(lambda: b"new") == cached_code(lambda: b"newer") == b"new"
    assert set(tmp_path.iterdir()) == {cache_folder(), *old[:3], *others}


def test_a_processor_with_no_byte_shuffle_gets_the_same_answers(codebreaker, tmp_path):
    env = {"NUMBA_CACHE_DIR": str(tmp_path), "NUMBA_CPU_NAME": "generic"}
    run = codebreaker("strategy", "perfect", "--rules", "5x3", "--json", env=env)
    assert run.json["total"] == Study(Rules(5, 3), Strategy.PERFECT).run().total


def test_a_search_never_loads_numba():
    script = """
import sys
from codebreaker import Rules, hint
print(hint(Rules(), ["4683=0b1w", "7558=0b1w"]).exact, "numba" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", script]).split() == [b"True", b"False"]


def test_a_change_to_any_kernel_means_another_cache(tmp_path):
    copy = shutil.copytree(Path(package.__file__).parent, tmp_path / "codebreaker")

    def folder():
        script = "from codebreaker.engine.kernel_cache import cache_folder; print(cache_folder())"
        return subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path)

    before = folder()
    assert folder() == before
    with (copy / "engine" / "kernels" / "bounds.py").open("a") as source:
        source.write("# Changed.\n")
    assert folder() != before


def test_a_cache_made_for_another_processor_does_not_count_as_compiled():
    warm_up()
    script = "from codebreaker.engine.kernel_cache import is_compiled; print(is_compiled())"

    def answer(**variables):
        return subprocess.check_output([sys.executable, "-c", script], env=os.environ | variables)

    assert answer().split() == [b"True"]
    assert answer(NUMBA_CPU_NAME="generic").split() == [b"False"]


@pytest.mark.parametrize("triple", ["aarch64-pc-windows-msvc", "aarch64-unknown-linux-gnu"])
def test_arm_that_is_not_apples_gets_vector_code_without_naming_its_processor(monkeypatch, triple):
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    monkeypatch.setattr(llvm, "get_process_triple", lambda: triple)
    monkeypatch.setattr(llvm, "get_host_cpu_name", lambda: pytest.fail("LLVM may abort on it"))
    machine, features = this_machine()
    look_up = llvm.parse_assembly(str(look_up_module(16, features.split(","))))
    assert "tbl" in machine.emit_assembly(look_up)


def test_edited_kernels_without_numba_ask_for_a_new_install(tmp_path):
    source, translated = Path(package.__file__).parent, shutil.ignore_patterns("*.bc")
    shutil.copytree(source, tmp_path / "codebreaker", ignore=translated)
    script = "import sys; sys.modules['numba'] = None; import codebreaker.__main__ as m; m.main()"
    env = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)}
    command = [sys.executable, "-c", script, *SMALL_JOB]
    run = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
    assert run.returncode == 1
    assert "Install it again." in run.stdout + run.stderr
    assert "Traceback" not in run.stderr
