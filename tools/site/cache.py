"""Keeps the result of each slow step under a hash of its inputs, for all clones to share."""

import os
import shutil
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import TypeAlias

from filelock import FileLock
from platformdirs import user_cache_path

Inputs: TypeAlias = list[Path | str]

_FOLDER = user_cache_path("codebreaker", appauthor=False) / "site"
_KEPT_FOR_EACH_STEP = 12


def files_in(source: Path) -> list[Path]:
    """All that are in a folder, or else the file itself."""
    found = source.rglob("*") if source.is_dir() else [source]
    return sorted(path for path in found if path.is_file() and "__pycache__" not in path.parts)


def fingerprint(*inputs: Path | str) -> str:
    """Of texts, files and folders, wherever those may lie."""
    digest = sha256()
    for each in inputs:
        if isinstance(each, str):
            digest.update(sha256(each.encode()).digest())
            continue
        for path in files_in(each):
            digest.update(os.fsencode(path.relative_to(each.parent)))
            digest.update(sha256(path.read_bytes()).digest())
    return digest.hexdigest()[:12]


def cached(step: str, inputs: Inputs, make: Callable[[Path], object]) -> Path:
    """The folder that `make` filled, now or earlier."""
    results = _FOLDER / step
    results.mkdir(parents=True, exist_ok=True)
    result = results / fingerprint(*inputs)
    with FileLock(_FOLDER / f"{step}.lock"):
        if not result.exists():
            unfinished = results / "unfinished"
            shutil.rmtree(unfinished, ignore_errors=True)
            unfinished.mkdir()
            make(unfinished)
            unfinished.rename(result)
        result.touch()
        by_age = sorted(results.iterdir(), key=lambda path: path.stat().st_mtime)
        for old in by_age[:-_KEPT_FOR_EACH_STEP]:
            shutil.rmtree(old)
    return result
