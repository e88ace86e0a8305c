"""Runs `undercroft check` on many seeds at the defaults, and on random parameters with most props.

Usage: check_seeds.py PROGRAM [SEEDS [RANDOM [ARGUMENT...]]]
"""

import json
import math
import os
import random
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Any

# Larger levels only repeat what these hold, and would take hours.
LARGEST = {"width": 160, "depth": 160, "rooms": 150, "radius": 1, "size": 300}

# These are slower to check.
SHARE_OF_SEEDS = {"depths": 0.1, "terrain": 0.1, "town": 0.1, "city": 0.03, "world": 0.01}
REGION = ["--region", "-64,-64,64,64"]


def region_of(generator: dict[str, Any]) -> list[str]:
    if generator["name"] == "world":  # Its sites are far apart.
        return ["--region", "-256,-256,256,256"]
    return REGION if generator["endless"] else []


def random_value(parameter: dict[str, Any], chance: random.Random) -> object:
    """A quarter of the time, an end of the slider."""
    if parameter["type"] == "choice":
        return chance.choice(parameter["choices"])
    if parameter["type"] == "bool":
        return json.dumps(chance.random() < 0.75)
    low, high = parameter["min"], LARGEST.get(parameter["key"], parameter["max"])
    if parameter["type"] == "curve":
        return [random_value({**parameter, "type": "float"}, chance) for _ in range(3)]
    if chance.random() < 0.25:
        return chance.choice((low, high))
    if parameter["type"] == "float":
        return round(chance.uniform(low, high), 3)
    if high > 20 and low > 0:
        return round(math.exp(chance.uniform(math.log(low), math.log(high))))
    return chance.randint(low, high)


def random_arguments(generator: dict[str, Any], seed: int) -> list[str]:
    chance = random.Random(f"{generator['name']} {seed}")
    arguments = [generator["name"], "--seed", str(seed), *region_of(generator)]
    for parameter in generator["parameters"]:
        if parameter["type"] != "list":
            is_density = parameter["key"] == "prop_density"
            value = parameter["max"] if is_density else random_value(parameter, chance)
            arguments += ["--set", f"{parameter['key']}={value}"]
    return arguments


def main() -> None:
    program = sys.argv[1]
    seeds = int(sys.argv[2]) if len(sys.argv) > 2 else 10_000
    random_levels = int(sys.argv[3]) if len(sys.argv) > 3 else 1_000

    def passes(arguments: list[str]) -> bool:
        command = [program, "check", *arguments, *sys.argv[4:]]
        result = subprocess.run(command, capture_output=True, text=True, check=False)
        if result.returncode != 0:
            print(" ".join(command), result.stderr, sep="\n", flush=True)
        return result.returncode == 0

    all_pass = True
    for generator in json.loads(subprocess.check_output([program, "list", "--json"])):
        name = generator["name"]
        if name == "room":
            continue
        count = max(1, round(seeds * SHARE_OF_SEEDS.get(name, 1)))
        random_count = min(count, random_levels)
        start = time.monotonic()
        at_defaults = passes([name, "--seeds", f"1..{count}", *region_of(generator)])
        print(f"{name}: {count} seeds at the defaults {'pass' if at_defaults else 'FAIL'}, "
              f"in {time.monotonic() - start:.0f} s", flush=True)

        with ThreadPoolExecutor(os.cpu_count()) as pool:
            levels = [random_arguments(generator, seed) for seed in range(1, random_count + 1)]
            passed = sum(pool.map(passes, levels))
        print(f"{name}: {passed} of {random_count} with random parameters pass", flush=True)
        all_pass = all_pass and at_defaults and passed == random_count
    sys.exit(0 if all_pass else 1)


main()
