"""Runs the built program in a temporary folder, and reads what it writes."""

import atexit
import json
import os
import struct
import subprocess
import tempfile
import unittest
import zlib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("UNDERCROFT", str(ROOT / "build/release/undercroft"))
STATE = tempfile.TemporaryDirectory()
atexit.register(STATE.cleanup)

# The pictures that tests expect are llvmpipe's, so they draw with it even where there is a GPU.
NO_DISPLAY = {**{key: value for key, value in os.environ.items() if not key.endswith("DISPLAY")},
              "LIBGL_ALWAYS_SOFTWARE": "1", "__GLX_VENDOR_LIBRARY_NAME": "mesa",
              "XDG_STATE_HOME": STATE.name}


def chunk(kind, data):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


class Picture:
    """One of our PNG files, checked and read without any of our code."""

    def __init__(self, path):
        data = Path(path).read_bytes()
        self.signature, self.chunks = data[:8], []
        at = 8
        while at < len(data):
            (length,) = struct.unpack_from(">I", data, at)
            kind, body = data[at + 4:at + 8], data[at + 8:at + 8 + length]
            assert data[at:at + length + 12] == chunk(kind, body), "bad checksum"
            self.chunks.append((kind, body))
            at += length + 12
        self.size = struct.unpack_from(">II", self.chunks[0][1])
        self.channels = {0: 1, 2: 3, 6: 4}[self.chunks[0][1][9]]
        self.filtered = zlib.decompress(b"".join(b for kind, b in self.chunks if kind == b"IDAT"))

    def text(self, keyword):
        notes = [body.split(b"\0", 5) for kind, body in self.chunks if kind == b"iTXt"]
        return next(note[5] for note in notes if note[0] == keyword.encode())

    @property
    def note(self):
        return self.text("undercroft-recipe")

    @property
    def recipe(self):
        return json.loads(self.note)

    def rows(self):
        """Each row's bytes, from the top down."""
        step = self.channels * self.chunks[0][1][8] // 8
        length = step * self.size[0]
        above = bytes(length)
        for y in range(self.size[1]):
            start = y * (length + 1)
            assert self.filtered[start] in (0, 3), "only the average filter, or none, is expected"
            row = bytearray(self.filtered[start + 1:start + 1 + length])
            for i in range(length if self.filtered[start] else 0):
                row[i] = (row[i] + ((row[i - step] if i >= step else 0) + above[i]) // 2) % 256
            yield row
            above = row

    def with_note(self, *notes):
        kept = [chunk(*each) for each in self.chunks if each[0] != b"iTXt"]
        return self.signature + b"".join(kept[:-1] + list(notes) + kept[-1:])


class ProgramTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def run_program(self, *words, status=0, env=NO_DISPLAY, program=PROGRAM, **options):
        done = subprocess.run([program, *map(str, words)], cwd=self.folder, env=env, text=True,
                              capture_output=True, timeout=300, **options)
        self.assertEqual(done.returncode, status, f"{words}: {done.stderr}")
        return done

    def write(self, name, document):
        (self.folder / name).write_text(json.dumps(document))
        return name

    def json_of(self, *words):
        return json.loads(self.run_program(*words).stdout)

    def shot(self, *words):
        self.run_program("shot", *words, "-o", "shot.png")
        return Picture(self.folder / "shot.png")
