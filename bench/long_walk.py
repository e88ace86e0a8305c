"""Walks 5 km in `depths`, from the origin and from 10^9 m out, and judges falls and memory."""

import json
import subprocess
import sys

MEMORY_TOLERANCE = 0.10
STARTS: dict[str, list[str]] = {
    "at the origin": [],
    "10^9 m out": ["--camera", "-1e9,1.65,1e9,30,0"],
}


def walk(program: str, where: str) -> bool:
    command = [program, "walk", "depths", "--seed", "1", "--distance", "5000", "--stats"]
    stats = json.loads(subprocess.run(command + STARTS[where], stdout=subprocess.PIPE).stdout)
    first, *later = stats["rss_mb_every_500_m"]
    drift = max((memory / first - 1 for memory in later), key=abs)

    print(f"{where}: {stats['distance_m']} m, {stats['falls']} falls, "
          f"{stats['chunks_loaded']} chunks loaded, at most {stats['chunks_resident_max']} at once")
    print(f"    memory {first} MB at 500 m, and at worst {drift:+.1%} from that")
    print(f"    99th percentiles: streaming {stats['stream_ms_p99']} ms, "
          f"frame {stats['frame_ms_p99']} ms on {stats['renderer']}")
    return bool(stats["distance_m"] == 5000 and not stats["falls"]
                and abs(drift) <= MEMORY_TOLERANCE)


if not all([walk(sys.argv[1], where) for where in STARTS]):
    sys.exit("A walk missed its target.")
