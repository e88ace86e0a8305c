"""Times the whole command that exports a maze as GLB, and takes its peak resident memory.

Usage: export_glb.py PROGRAM
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

RUNS = 7
MAZES: list[tuple[int, list[str]]] = [(55, []), (175, []), (501, []), (175, ["--instancing"])]


def measure(command: list[str]) -> tuple[float, float]:
    """Seconds and megabytes."""
    start = time.perf_counter()
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit("This failed: " + " ".join(command))
    return time.perf_counter() - start, usage.ru_maxrss * 1024 / 1e6


def count_instances(layout: Path) -> int:
    """Line by line, since a child's peak memory starts from its parent's."""
    with layout.open() as lines:
        return sum(line.count('"piece":') for line in lines)


def main(program: str, folder: Path) -> None:
    print("instances  options          seconds (least to most)  memory MB  file MB")
    for side, options in MAZES:
        export = [program, "export", "maze", "--seed=1", f"--set=width={side}",
                  f"--set=depth={side}", "-o"]
        measure([*export, str(folder / "level.json")])
        runs = [measure([*export, str(folder / "level.glb"), *options]) for _ in range(RUNS)]
        seconds, megabytes = zip(*runs)
        print(f"{count_instances(folder / 'level.json'):9}  {' '.join(options):16} "
              f"{statistics.median(seconds):7.2f} ({min(seconds):5.2f} to {max(seconds):5.2f}) "
              f"{max(megabytes):10.0f} {(folder / 'level.glb').stat().st_size / 1e6:8.1f}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(sys.argv[1], Path(scratch))
