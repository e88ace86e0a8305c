"""What a software renderer forgives and a GPU or a browser would not."""

import re
import unittest
from pathlib import Path

from tests.support.program import ROOT

ES_HEADER = Path("/usr/include/GLES3/gl3.h")
GL_NAME = re.compile(r"\b(?:gl[A-Z]|GL_)\w+")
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


def desktop_only(text):
    """The OpenGL names in a source that OpenGL ES 3.0 lacks, or that WebGL 2 took out of it."""
    shared = set(GL_NAME.findall(ES_HEADER.read_text())) - {"glMapBufferRange", "glUnmapBuffer"}
    return set(GL_NAME.findall(re.sub("//.*", "", text))) - shared


class RendererText(unittest.TestCase):
    def test_it_calls_only_what_webgl_2_has(self):
        """But for timer queries and debug output, which are aids that no picture depends on."""
        self.assertEqual(desktop_only("glTexBuffer(GL_RGBA8); glMapBufferRange"),
                         {"glTexBuffer", "glMapBufferRange"})
        for path in (ROOT / "engine/render").rglob("*.*"):
            if path.stem not in ("pass_timer", "driver"):
                self.assertEqual(desktop_only(path.read_text()), set(), path.name)
