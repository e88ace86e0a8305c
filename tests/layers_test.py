"""Each folder of code includes only itself and the layers above it, with no cycles."""

import re
import unittest
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from tests.support.program import ROOT

# From the top. Folders that share a line may not include each other.
LAYERS = """
    engine/core
    engine/platform
    engine/scene
    engine/models engine/collision
    engine/render
    generators/algorithms
    generators/kit
    generators/level
    generators/indoor generators/land generators/settlement
    generators/levels generators/play
    generators/recipe
    generators/api app/viewer
    app/export
    app/search
    app/commands
    app/studio
"""
DEPTHS = {folder: depth for depth, line in enumerate(LAYERS.split("\n")) for folder in line.split()}

# What generators do needs no OpenGL and no window.
GRAPHICS = re.compile(r"engine/(render/|platform/(window|input|headless_context)\.)")

# The engine takes data, and knows nothing of what a level is made of.
LEVEL_WORDS = re.compile(r"crypt|biome|dungeon|\btowns?\b|\bbush|\btrees\b|\bRole\b|\bKit\b")


def layer_of(path):
    return "/".join(Path(path).parts[:2])


def breaches(includes):
    for source, headers in includes.items():
        own = layer_of(source)
        for header in headers:
            other = layer_of(header)
            if other != own and DEPTHS[other] >= DEPTHS[own]:
                yield f"{source} includes {header}"
            elif source.startswith("generators") and GRAPHICS.match(header):
                yield f"{source} includes {header}"


def sources_in(*folders):
    return {it.relative_to(ROOT).as_posix(): it.read_text() for folder in folders
            for it in (ROOT / folder).glob("*/**/*") if it.suffix in (".h", ".cpp")}


def includes_of(sources):
    return {name: re.findall('#include "(.*/.*)"', text) for name, text in sources.items()}


class LayersTest(unittest.TestCase):
    def test_each_folder_uses_only_those_above_it(self):
        includes = includes_of(sources_in("engine", "generators", "app"))
        self.assertGreater(len(includes), 500)
        self.assertEqual(list(breaches(includes)), [])
        TopologicalSorter(includes).prepare()

    def test_the_engine_and_its_example_know_no_level(self):
        example = {"": (ROOT / "examples/instancing/instancing.cpp").read_text()}
        self.assertEqual({it.split("/")[0] for it in includes_of(example)[""]}, {"engine"})
        self.assertEqual([(name, word) for name, text in sources_in("engine").items()
                          for word in LEVEL_WORDS.findall(text)], [])

    def test_a_breach_would_be_found(self):
        for source, header in (("engine/scene/a.cpp", "generators/kit/kit.h"),
                               ("generators/land/a.cpp", "generators/indoor/b.h"),
                               ("generators/kit/a.cpp", "engine/render/frame.h")):
            self.assertEqual(len(list(breaches({source: [header]}))), 1, source)
        with self.assertRaises(KeyError):
            list(breaches({"engine/new_folder/a.cpp": ["engine/core/b.h"]}))
        with self.assertRaises(CycleError):
            TopologicalSorter({"a.h": ["b.h"], "b.h": ["a.h"]}).prepare()
