"""Prints the frames a second of `depths` and `world` on three seeds: with no window, and in one."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time

TARGETS: dict[str, int] = {"depths": 30, "world": 15}
SETTLING_S = 5
SAMPLES = 10


def xdotool(*words: str) -> str:
    return subprocess.run(["xdotool", *words], check=True, capture_output=True, text=True).stdout


def walking(program: str, generator: str, seed: int) -> float:
    command = [program, "walk", generator, "--seed", str(seed), "--distance", "100",
               "--stride", "0.3", "--stats"]
    stats = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)
    return 1000 / float(stats["frame_ms_mean"])


def in_the_window(program: str, generator: str, seed: int) -> float:
    """It takes the world's tour. The depths have none, so there it looks round from the start."""
    command = [program, generator, "--seed", str(seed), "--view", "eye", "--stats"]
    with tempfile.TemporaryDirectory() as home, subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
            env={**os.environ, "XDG_CONFIG_HOME": home, "XDG_STATE_HOME": home}) as studio:
        try:
            window = xdotool("search", "--sync", "--onlyvisible", "--name", "Undercroft - ").strip()
            xdotool("windowmove", window, "0", "0", "windowfocus", "--sync", window)
            if generator == "world":
                xdotool("key", "t")
                time.sleep(SETTLING_S + SAMPLES)
            else:
                turn = ["mousemove_relative", "1", "0", "sleep", "0.02"]
                xdotool("mousemove", "400", "400", "mousedown", "3",
                        *turn * 50 * (SETTLING_S + SAMPLES), "mouseup", "3")
        finally:
            studio.kill()
        lines = studio.communicate()[0].splitlines()[-SAMPLES:]
    return 1000 / statistics.mean(float(json.loads(it)["frame_ms"]) for it in lines)


for how, measure in (("with no window", walking), ("in the window", in_the_window)):
    for name, target in TARGETS.items():
        rates = [measure(sys.argv[1], name, seed) for seed in (1, 2, 3)]
        print(f"{name}, {how}: {', '.join(f'{it:.1f}' for it in rates)} frames a second; "
              f"target {target}{'' if min(rates) >= target else ': missed'}", flush=True)
