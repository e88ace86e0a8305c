"""Walks `depths` and `world` on three seeds, and prints their frames a second."""

import json
import subprocess
import sys

TARGETS: dict[str, int] = {"depths": 30, "world": 15}


def frame_rate(program: str, generator: str, seed: int) -> float:
    command = [program, "walk", generator, "--seed", str(seed), "--distance", "100",
               "--stride", "0.3", "--stats"]
    stats = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)
    return 1000 / float(stats["frame_ms_mean"])


for name, target in TARGETS.items():
    rates = [frame_rate(sys.argv[1], name, seed) for seed in (1, 2, 3)]
    print(f"Walking {name}: {', '.join(f'{it:.1f}' for it in rates)} frames a second; "
          f"target {target}{'' if min(rates) >= target else ': missed'}")
