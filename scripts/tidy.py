"""Runs clang-tidy on everything that a build compiles, and remembers what has passed.

Most of a run goes on library headers, so it reads a unit of the unity build at a time. The sources
are joined end to end, because the analyser passes over code that is only included. A unit is not
read again until its text, a header that it includes, its flags or the checks have changed.

Usage: tidy.py BUILD_FOLDER
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CONFIG = ROOT / ".clang-tidy"
INCLUDE = re.compile(r'^#include "(.*)"', re.M)

# The steps after which the analyser gives up on a function, which keeps a full run to minutes. Each
# assertion doubles the paths through a test, so every test would use up whatever it was allowed.
STEPS = 40000
STEPS_IN_TESTS = 5000


@dataclass
class Unit:
    sources: list[Path]
    flags: list[str]

    @staticmethod
    def of(file: Path, command: str) -> "Unit":
        is_unity = file.suffix == ".cxx"
        sources = [Path(it) for it in INCLUDE.findall(file.read_text())] if is_unity else [file]
        steps = STEPS_IN_TESTS if sources[0].is_relative_to(ROOT / "tests") else STEPS
        words = shlex.split(command)
        return Unit(sources, [*words[1:words.index("-o")],
                              "-Xclang", "-analyzer-config", "-Xclang", f"max-nodes={steps}"])

    def content_hash(self, salt: str) -> str:
        """Of every file that it reads, comments included, since those can silence a check."""
        listing = subprocess.run(["c++", "-M", *self.flags[:-4], "-x", "c++", "-"], text=True,
                                 input=self.text(), capture_output=True, check=True).stdout
        digest = hashlib.sha256((salt + repr(self.flags) + self.text()).encode())
        for header in shlex.split(listing.replace("\\\n", ""))[1:]:
            digest.update(Path(header).read_bytes())
        return digest.hexdigest()

    def text(self) -> str:
        return "".join(it.read_text() for it in self.sources)

    def locate(self, line: int) -> str:
        """A line of the joined text, as FILE:LINE."""
        for source in self.sources:
            count = source.read_text().count("\n")
            if line <= count:
                break
            line -= count
        return f"{source}:{line}"

    def complaints(self) -> str:
        with tempfile.NamedTemporaryFile("w", suffix=".cpp") as joined:
            joined.write(self.text())
            joined.flush()
            done = subprocess.run(["clang-tidy", "--quiet", f"--config-file={CONFIG}", joined.name,
                                   "--", *self.flags], capture_output=True, text=True)
        if done.returncode == 0:
            return ""
        return re.sub(re.escape(joined.name) + r":(\d+)", lambda it: self.locate(int(it[1])),
                      done.stdout or done.stderr or "clang-tidy failed, and said nothing.")


def units_of(build: Path) -> list[Unit]:
    """The largest come first, so that no core is left with one at the end."""
    units: list[Unit] = []
    for entry in json.loads((build / "compile_commands.json").read_text()):
        if not entry["file"].endswith(".c"):
            units.append(Unit.of(Path(entry["file"]), entry["command"]))
    units.sort(key=lambda it: -len(it.text()))

    # A few sources are also built for the slow proofs.
    seen: set[Path] = set()
    wanted = []
    for unit in units:
        if not seen.issuperset(unit.sources):
            wanted.append(unit)
            seen.update(unit.sources)
    return wanted


def main(build: Path) -> bool:
    passed = build / "tidy-passed"
    passed.mkdir(exist_ok=True)
    salt = subprocess.check_output(["clang-tidy", "--version"], text=True) + CONFIG.read_text()

    def passes(unit: Unit) -> bool:
        record = passed / unit.content_hash(salt)
        if record.exists():
            return True
        if complaints := unit.complaints():
            print(complaints, flush=True)
            return False
        record.touch()
        return True

    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        return all(list(pool.map(passes, units_of(build))))


if __name__ == "__main__":
    sys.exit(0 if main(Path(sys.argv[1])) else 1)
