"""What GLSL leaves undefined, and a software renderer forgives."""

import re
import unittest

from tests.support.program import ROOT

EDGES = re.compile(r"\b(?:smoothstep|falling)\(\s*(-?[\d.]+)[^,()]*,\s*(-?[\d.]+)[^,()]*,")


def reversed_edges(text):
    """Of edges that begin with a number."""
    return [it[0] for it in EDGES.finditer(text) if float(it[1]) >= float(it[2])
            and not re.search(r"- \w+,.*\+ \w+,", it[0])]


class ShaderText(unittest.TestCase):
    def test_no_smoothstep_has_reversed_edges(self):
        self.assertEqual(len(reversed_edges("smoothstep(0.8, 0.7, y) smoothstep(0.1, 0.2, y) "
                                            "smoothstep(1.0, 0.95 - blur, x)")), 2)
        for path in (ROOT / "shaders").iterdir():
            self.assertEqual(reversed_edges(path.read_text()), [], path.name)
