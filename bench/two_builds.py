"""Times two builds of the program in turn, on the same levels, and prints medians and ratios.

Usage: two_builds.py EARLIER LATER [REPETITIONS]
"""

import json
import statistics
import subprocess
import sys
import tempfile

GENERATORS = ("room", "dungeon", "maze", "depths", "terrain", "town", "city", "world")
WALKS = [(generator, quality) for generator in ("dungeon", "depths", "town", "world")
         for quality in ("low", "high")]


def compare(work: str, programs: list[str], words: list[str], key: str, repetitions: int) -> None:
    """Each repetition has a seed of its own, and the builds take turns to go first."""
    times: tuple[list[float], list[float]] = ([], [])
    with tempfile.TemporaryDirectory() as folder:
        for seed in range(repetitions + 1):
            for which in (seed % 2, 1 - seed % 2):
                done = subprocess.run([programs[which], *words, "--seed", str(seed), "--stats",
                                       "-o", f"{folder}/{which}.png"],
                                      capture_output=True, check=True)
                times[which].append(json.loads(done.stdout)[key])

    # The first round only fills the caches.
    earlier, later = times[0][1:], times[1][1:]
    ratios = [b / a for a, b in zip(earlier, later)]
    print(f"| {work} | {statistics.median(earlier):.3g} | {statistics.median(later):.3g} "
          f"| {statistics.median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f}) |",
          flush=True)


def main(programs: list[str], repetitions: int) -> None:
    print("| Work | Earlier, ms | Later, ms | Later over earlier |\n|---|---|---|---|")
    for generator in GENERATORS:
        compare(f"Generating `{generator}`", programs,
                ["shot", generator, "--size", "16x9", "--quality", "low"], "generate_ms",
                repetitions)
    for generator, quality in WALKS:
        distance_m = "40" if quality == "low" else "8"
        compare(f"A frame of a walk in `{generator}` at `{quality}`", programs,
                ["walk", generator, "--distance", distance_m, "--size", "640x360", "--quality",
                 quality], "frame_ms_mean", repetitions)


if __name__ == "__main__":
    main(sys.argv[1:3], int(sys.argv[3]) if len(sys.argv) > 3 else 7)
