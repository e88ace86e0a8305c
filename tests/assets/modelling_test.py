"""The kits' files are what the modelling program writes."""

import subprocess
import sys

from tests.support.program import ROOT, Picture, ProgramTest


def contents(path):
    """Two versions of zlib may pack the same pixels differently."""
    return Picture(path).filtered if path.suffix == ".png" else path.read_text()


class Modelling(ProgramTest):
    def test_the_kits_are_up_to_date(self):
        subprocess.run([sys.executable, "-B", "-m", "assets.modelling", self.folder], cwd=ROOT,
                       check=True)
        for name in ("dungeon", "nature", "town"):
            kit = ROOT / "assets/kits" / name
            self.assertEqual({path.name for path in (self.folder / name).iterdir()} | {"kit.json"},
                             {path.name for path in kit.iterdir()})
            for made in (self.folder / name).iterdir():
                self.assertTrue(contents(made) == contents(kit / made.name), made.name)
