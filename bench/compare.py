"""Runs us and the peers on the same work, interleaved, and prints medians, spread and ratios.

Usage: compare.py UNDERCROFT_BENCH [REPETITIONS]
"""

import json
import re
import statistics
import subprocess
import sys
from collections import defaultdict
from typing import NamedTuple


class Contest(NamedTuple):
    work: str
    ours: str
    peers: list[str]
    target: float  # How many times as fast as the fastest peer we are to be.


CONTESTS = [
    Contest("Dungeon at eye level", "versus/eye/undercroft",
            ["versus/eye/godot_GLES2", "versus/eye/godot_GLES3"], 5),
    Contest("Dungeon from above", "versus/above/undercroft", ["versus/above/godot_GLES2"], 1.5),
    Contest("10,000 cubes", "cubes/10000", ["cubes/10000/bare_loop"], 1 / 1.2),
    Contest("100,000 cubes", "cubes/100000", ["cubes/100000/bare_loop"], 1 / 1.2),
    Contest("Perlin noise", "perlin/undercroft",
            ["perlin/stb_perlin_fbm_noise3", "perlin/libtcod"], 10),
    Contest("Poisson disk", "poisson/undercroft", ["poisson/fast-2d-poisson-disk-sampling"], 5),
    Contest("Maze", "maze_dug/1001",
            ["rot-js/EllerMaze", "rot-js/IceyMaze", "rot-js/DividedMaze"], 5),
    Contest("Dungeon layout", "dungeon_laid_out/256/300", ["rot-js/Digger"], 100),
    Contest("Ten times the dungeon", "indoors/whole", ["indoors/a_tenth"], 1 / 1.2),
    Contest("Two threads", "threads/2", ["threads/1"], 1.7),
]


def measure(program: str, repetitions: int) -> dict[str, list[float]]:
    names = [name for it in CONTESTS for name in (it.ours, *it.peers)]
    output = subprocess.run(
        [program, f"--benchmark_filter=^({'|'.join(names)})/", "--benchmark_format=json",
         f"--benchmark_repetitions={repetitions}", "--benchmark_enable_random_interleaving=true"],
        check=True, stdout=subprocess.PIPE).stdout
    times = defaultdict(list)
    for run in json.loads(output)["benchmarks"]:
        if run.get("error_occurred"):
            sys.exit(f"{run['name']}: {run['error_message']}")
        if run["run_type"] == "iteration":
            name = re.sub(r"/(iterations:\d+|real_time|manual_time)", "", run["name"])
            times[name].append(run["real_time"])
            if "bare_loop" in run:
                times[name + "/bare_loop"].append(run["bare_loop"])
    return times


def main(program: str, repetitions: int) -> None:
    times = measure(program, repetitions)
    medians = {name: statistics.median(values) for name, values in times.items()}

    def figure(name: str) -> str:
        return f"{medians[name]:.4g} ({min(times[name]):.4g} to {max(times[name]):.4g})"

    print("| Work | Ours, ms | Against | Its ms | Times as fast | Target |\n" + "|---" * 6 + "|")
    for it in CONTESTS:
        peer = min(it.peers, key=medians.__getitem__)
        ratio = medians[peer] / medians[it.ours]
        print(f"| {it.work} | {figure(it.ours)} | {peer.split('/')[-1]} | {figure(peer)} "
              f"| {ratio:.3g} | {it.target:.3g}{'' if ratio >= it.target else ': missed'} |")


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]) if len(sys.argv) > 2 else 5)
