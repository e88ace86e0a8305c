"""No header, and no folder, includes its way back to itself."""

import re
import unittest
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from tests.support.program import ROOT


def check(includes):
    """A folder and those within it are parts of one thing, and may use each other."""
    folders = {}
    for source, headers in includes.items():
        own = source.parent
        folders.setdefault(own, set()).update(
            it.parent for it in headers
            if not own.is_relative_to(it.parent) and not it.parent.is_relative_to(own))
    for graph in (includes, folders):
        TopologicalSorter(graph).prepare()


class IncludeCyclesTest(unittest.TestCase):
    def test_there_are_none(self):
        sources = [it for folder in ("api", "app", "engine", "generators", "library")
                   for it in (ROOT / folder).rglob("*") if it.suffix in (".h", ".cpp")]
        self.assertGreater(len(sources), 500)
        check({it.relative_to(ROOT): [*map(Path, re.findall('#include "(.*)"', it.read_text()))]
               for it in sources})

    def test_one_between_folders_would_be_found(self):
        with self.assertRaises(CycleError):
            check({Path("a/one.cpp"): [Path("b/two.h")], Path("b/two.cpp"): [Path("a/one.h")]})
