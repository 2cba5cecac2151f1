"""Puts the kernels' portable code in the wheel, so that a player never waits for Numba."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class KernelsHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        portable = runpy.run_path(str(Path(self.root, "src/codebreaker/engine/portable.py")))
        shipped = portable["write_shipped"]()
        build_data["artifacts"].append(shipped.relative_to(self.root).as_posix())
