"""Runs Gridsweep's two programs as a user would, and reads what they report."""

import json
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from worlds import WALL, Floats, World

# A child inherits its parent's peak memory, so a small Python stands between this large one and the program.
WATCHER = """
import json, resource, subprocess, sys, time
start = time.perf_counter()
report = json.loads(subprocess.check_output(sys.argv[1:]))
report["process_seconds"] = time.perf_counter() - start
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
report["megabytes"] = peak / 1e6 * (1 if sys.platform == "darwin" else 1024)
print(json.dumps(report))
"""


@dataclass(frozen=True)
class Solve:
    seconds: float
    process_seconds: float
    megabytes: float
    error_bound: float


@dataclass(frozen=True)
class Window:
    first_frame_ms: float
    ui_thread_ms: float
    first_picture_ms: float
    slider_to_solution_ms: list[float]
    slider_to_arrows_ms: list[float]
    megabytes: float


class Product:
    def __init__(self, programs: Path, scratch: Path) -> None:
        self.programs = programs.resolve()
        self.scratch = scratch
        self.world_file = scratch / "world.toml"
        self.values_file = scratch / "values.npy"

    def load(self, world: World) -> None:
        self.world_file.write_text(world.as_file(), encoding="utf-8")

    def solve(self, *flags: str) -> Solve:
        command = [str(self.programs / "gridsweep-cli"), "solve", str(self.world_file), *flags]
        report = self._watch([], [*command, "--format", "npy", "--output", str(self.values_file)])
        return Solve(report["seconds"], report["process_seconds"], report["megabytes"], float(report["error_bound"]))

    def values(self, world: World) -> Floats:
        """Those of the last solve, on the cells that are not walls."""
        values: Floats = np.load(self.values_file)[world.kinds != WALL]
        return values

    def window(self) -> Window | None:
        """None without the program or a display to open it on."""
        program = self.programs / "gridsweep"
        virtual = ["xvfb-run", "-a", "-s", "-screen 0 1600x900x24"] if shutil.which("xvfb-run") else []
        has_display = sys.platform == "darwin" or "DISPLAY" in os.environ or "WAYLAND_DISPLAY" in os.environ
        if not program.exists() or not (has_display or virtual):
            return None
        report = self._watch([] if has_display else virtual, [str(program), str(self.world_file), "--measure"])
        return Window(**{name: report[name] for name in Window.__annotations__})

    def tasks(self, side: int, seed: int) -> dict[str, float]:
        """Milliseconds by the name of the task."""
        command = [str(self.programs / "gridsweep-tasks"), str(side), str(seed), str(self.scratch)]
        lines = (line.split("\t") for line in subprocess.check_output(command, encoding="utf-8").splitlines())
        return {name: float(milliseconds) for milliseconds, name in lines}

    def _watch(self, launcher: list[str], command: list[str]) -> Any:
        # The window must neither read nor change the user's own settings.
        environment = os.environ | {"XDG_CONFIG_HOME": str(self.scratch), "XDG_DATA_HOME": str(self.scratch)}
        printed = subprocess.check_output([*launcher, sys.executable, "-S", "-c", WATCHER, *command], env=environment)
        return json.loads(printed)
