"""Input past a limit is refused in little memory, and a save that is cut short loses nothing."""

import resource
import subprocess
import sys
import time
import zlib
from pathlib import Path

from tests.support.models import plain_kit, png, write_kit
from tests.support.program import PROGRAM, ProgramTest, chunk

MEMORY_CAP = 2 << 30


def cap_memory():
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))


def bytes_written(process, folder):
    """To the files that it has open in a folder, named or not."""
    try:
        return sum(it.stat().st_size for it in Path(f"/proc/{process}/fd").iterdir()
                   if it.readlink().parent == folder.resolve())
    except FileNotFoundError:
        return 0


class LimitsTest(ProgramTest):
    def refused(self, cause, *words):
        """The time is printed for docs/limits.md, and not judged."""
        with self.subTest(words):
            start = time.monotonic()
            done = self.run_program(*words, status=2, preexec_fn=cap_memory)
            seconds = time.monotonic() - start
            print(f"{seconds:5.2f} s: {done.stderr.splitlines()[-1]}", file=sys.stderr)
            self.assertIn(cause, done.stderr)

    def text(self, name, text):
        (self.folder / name).write_text(text)
        return name

    def hole(self, name, megabytes):
        with open(self.folder / name, "wb") as file:
            file.truncate(megabytes * 2**20 + 1)
        return name

    def test_levels_pictures_and_exports(self):
        out = ("--seed", 1, "-o")
        wide = ("--set", "width=1024", "--set", "depth=1024")
        self.refused("1024", "export", "dungeon", "--set", "width=1025", *out, "a.json")
        self.refused("2097152", "export", "dungeon", *wide, "--set", "floors=3", *out, "a.json")
        self.refused("1024", "export", "world", "--region", "-1e9,-1e9,1e9,1e9", *out, "a.glb")
        write_kit(self.folder / "tiny", {**plain_kit(), "floor": [(0, -0.1, 0, 0.25, 0, 0.25)]})
        kit = self.write("tiny/kit.json", {"pieces": [{"role": it, "files": [f"{it}.obj"]}
                                                      for it in ("wall", "floor")]})
        self.refused("2000000", "export", "maze", "--set", "width=301", "--set", "depth=301",
                     "--kit", kit, *out, "a.glb")
        self.refused("16384", "shot", "room", "--size", "16385x9", *out, "a.png")
        self.refused("16384", "export", "dungeon", "--square-pixels", 400, *out, "a.png")
        self.refused("10000000", "search", "maze", "--seeds", "1..99999999999")
        self.assertEqual(list(self.folder.glob("a.*")), [])

    def test_recipes_and_screenshots(self):
        opening = '{"generator": "town", "edits": '
        self.refused("512 MB", "recipe", self.hole("huge.json", 512))
        self.refused("32", "recipe", self.text("deep.json", opening + "[" * 5_000_000))
        self.refused("1000000", "recipe", self.text("long.json", opening + "[" + "0," * 9_000_000))
        block = {"kind": "remove_block", "plot": [0, 0], "storey": 1}
        self.refused("50000", "recipe",
                     self.write("edits.json", {"generator": "town", "edits": [block] * 50_001}))

        picture = png([[(0, 0, 0, 0)]])
        note = chunk(b"zTXt", b"undercroft-recipe\0\0" + zlib.compress(b" " * (200 << 20), 1))
        (self.folder / "packed.png").write_bytes(picture[:33] + note + picture[33:])
        self.refused("32 MB", "recipe", "packed.png")
        note = chunk(b"tEXt", b"undercroft-recipe\0" + b" " * (32 << 20))
        (self.folder / "plain.png").write_bytes(picture[:33] + note + picture[33:])
        self.refused("32 MB", "recipe", "plain.png")

    def test_kits(self):
        inspect = ("kit", "inspect")
        self.refused("128 MB", *inspect, self.hole("huge.obj", 128))
        corners = "v 0 0 0\nv 1 0 0\nv 0 1 0\n"
        self.refused("1000000", *inspect, self.text("dense.obj", corners + "f 1 2 3\n" * 3_000_000))
        self.refused("1024", *inspect, self.text("round.obj", corners + "f" + " 1 2 3" * 400))
        self.refused("4 MB", "recipe", "room", "--kit", self.hole("huge.json", 4))

        write_kit(self.folder, plain_kit())
        pieces = [{"role": "wall", "name": str(i), "files": ["wall.obj"]} for i in range(1025)]
        self.refused("1024", "recipe", "room", "--kit", self.write("kit.json", {"pieces": pieces}))

    def test_a_save_that_is_killed_half_way_leaves_the_earlier_file_and_nothing_else(self):
        self.text("it.json", "earlier")
        words = "export maze --seed 1 --set width=401 --set depth=401 -o it.json".split()
        with subprocess.Popen([PROGRAM, *words], cwd=self.folder) as program:
            while bytes_written(program.pid, self.folder) < 2**20:
                self.assertIsNone(program.poll())
                time.sleep(0.005)
            program.kill()
        self.assertEqual([it.read_text() for it in self.folder.iterdir()], ["earlier"])
