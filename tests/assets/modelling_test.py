"""The kit's files are what the modelling program writes."""

import subprocess
import sys

from tests.support.program import ROOT, Picture, ProgramTest


class Modelling(ProgramTest):
    def test_the_kit_is_up_to_date(self):
        subprocess.run([sys.executable, "-B", "-m", "scripts.modelling", self.folder], cwd=ROOT,
                       check=True)
        kit = ROOT / "assets/kits/dungeon"
        self.assertEqual({path.name for path in self.folder.iterdir()} | {"kit.json"},
                         {path.name for path in kit.iterdir()})

        for made in self.folder.iterdir():
            # Two versions of zlib may pack the same pixels differently.
            read = (lambda p: Picture(p).filtered) if made.suffix == ".png" else type(made).read_text
            self.assertTrue(read(made) == read(kit / made.name), made.name)
