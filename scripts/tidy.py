"""Runs clang-tidy on the named sources, much sooner than one by one.

Most of a run goes on the library headers, so sources are joined into lumps that share them. A lump
that draws any complaint is halved and tried again, so only a source on its own can fail.

Usage: tidy.py BUILD_FOLDER SOURCE...
"""

import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

LUMP_SOURCES = 20
CONFIG = Path(__file__).resolve().parent.parent / ".clang-tidy"
PRIVATE_PART = re.compile(r"^namespace \{$(.*?)^\}  // namespace$", re.M | re.S)
# Not macros, nor a namespace's alias, which may be repeated.
DECLARED_NAME = re.compile(
    r"^(?=\w)(?![A-Z_]+\(|namespace )[^=({;\n]*?(\w+)(?: final)? *(?:[=({;]|: )", re.M)
# The steps after which the analyser gives up on a function, which keeps a full run to minutes. Each
# assertion doubles the paths through a test, so every test would use up whatever it was allowed.
STEPS = 40000
STEPS_IN_TESTS = 5000


@dataclass
class Lump:
    flags: list[str]
    sources: list[Path] = field(default_factory=list)
    names: set[str] = field(default_factory=set)


def flags_of(source: Path, command: str) -> list[str]:
    # GCC's precompiled header is of no use to Clang, and would hide a missing include.
    words = shlex.split(re.sub(r'-Winvalid-pch|-include ("[^"]*|\S*)cmake_pch\.hxx"?', "", command))
    steps = STEPS_IN_TESTS if source.is_relative_to(CONFIG.parent / "tests") else STEPS
    # The build checks for shadowing. In a lump, one source's names would hide another's.
    return [*words[1:words.index("-o")], "-Wno-shadow",
            "-Xclang", "-analyzer-config", "-Xclang", f"max-nodes={steps}"]


def make_lumps(build: Path, sources: list[Path]) -> list[Lump]:
    """Those in a lump are compiled alike, and their anonymous namespaces share no name."""
    commands = {Path(it["file"]).resolve(): it["command"]
                for it in json.loads((build / "compile_commands.json").read_text())}
    lumps: list[Lump] = []
    for source in sources:
        flags = flags_of(source.resolve(), commands[source.resolve()])
        names = set(DECLARED_NAME.findall("".join(PRIVATE_PART.findall(source.read_text()))))
        lump = next((it for it in lumps if it.flags == flags and len(it.sources) < LUMP_SOURCES
                     and it.names.isdisjoint(names)), Lump(flags))
        if not lump.sources:
            lumps.append(lump)
        lump.sources.append(source)
        lump.names |= names
    return lumps


def passes(sources: list[Path], flags: list[str]) -> bool:
    with tempfile.NamedTemporaryFile("w", suffix=".cpp") as joined:
        joined.write("".join(source.read_text() for source in sources))
        joined.flush()
        target = joined.name if len(sources) > 1 else str(sources[0])
        done = subprocess.run(["clang-tidy", "--quiet", f"--config-file={CONFIG}", target, "--",
                               *flags], capture_output=True, text=True)
    if done.returncode == 0:
        return True
    if len(sources) == 1:
        print(done.stdout or done.stderr, flush=True)
        return False
    print(f"Halving a lump of {len(sources)}:", *re.findall("error: (.*)", done.stdout)[:1],
          flush=True)
    half = len(sources) // 2
    return all([passes(sources[:half], flags), passes(sources[half:], flags)])


def main(build: Path, sources: list[Path]) -> bool:
    # The largest go first, so that no core is left with one at the end.
    lumps = sorted(make_lumps(build, sources), key=lambda it: -len(it.sources))
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        return all(list(pool.map(lambda it: passes(it.sources, it.flags), lumps)))


if __name__ == "__main__":
    sys.exit(0 if main(Path(sys.argv[1]), [Path(it) for it in sys.argv[2:]]) else 1)
