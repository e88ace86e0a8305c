"""Walks `depths` and `world`, from the origin and from 10^9 m out, and judges falls and memory."""

import json
import os
import subprocess
import sys
from dataclasses import dataclass

MEMORY_TOLERANCE = 0.10
MEMORY_LIMIT_MB = 600
SAMPLE_M = 500
STARTS: dict[str, list[str]] = {
    "at the origin": [],
    "10^9 m out": ["--camera", "-1e9,1.65,1e9,30,0"],
}


@dataclass(frozen=True)
class Walk:
    generator: str
    distance_m: int
    settled_m: int  # Memory is judged against its level here.
    stride_m: int
    is_first_launch: bool = False  # Mesa has no shaders in its cache.


WALKS = (Walk("depths", 5000, 500, 1), Walk("world", 20000, 2000, 8),
         Walk("world", 20000, 2000, 8, is_first_launch=True))


def passes(program: str, walk: Walk, where: str) -> bool:
    command = [program, "walk", walk.generator, "--seed", "1", "--distance", str(walk.distance_m),
               "--stride", str(walk.stride_m), "--stats"]
    env = {**os.environ, "MESA_SHADER_CACHE_DISABLE": str(walk.is_first_launch).lower()}
    run = subprocess.run(command + STARTS[where], stdout=subprocess.PIPE, env=env)
    stats = json.loads(run.stdout)
    settled, *later = stats["rss_mb_every_500_m"][walk.settled_m // SAMPLE_M - 1:]
    drift = max((memory / settled - 1 for memory in later), key=abs)

    where += " with no shader cache" if walk.is_first_launch else ""
    print(f"{walk.generator} {where}: {stats['distance_m']} m, {stats['falls']} falls, "
          f"{stats['chunks_loaded']} chunks loaded, at most {stats['chunks_resident_max']} at once")
    print(f"    first frame after {stats['first_frame_ms']} ms")
    print(f"    memory {settled} MB at {walk.settled_m} m, and at worst {drift:+.1%} from that")
    print(f"    99th percentiles: streaming {stats['stream_ms_p99']} ms, "
          f"frame {stats['frame_ms_p99']} ms on {stats['renderer']}")
    return bool(stats["distance_m"] == walk.distance_m and not stats["falls"]
                and abs(drift) <= MEMORY_TOLERANCE and max(later) < MEMORY_LIMIT_MB)


if not all([passes(sys.argv[1], walk, where) for walk in WALKS for where in STARTS]):
    sys.exit("A walk missed its target.")
