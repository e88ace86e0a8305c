"""Tiling grey textures, which the materials' colours multiply."""

import random
import struct
import zlib
from collections.abc import Callable

SIDE = 256

Field = Callable[[float, float], float]


def value_noise(seed: int, columns: int, rows: int) -> Field:
    """Smooth noise from -1 to 1 that repeats over the unit square."""
    chance = random.Random(seed)
    lattice = [[chance.random() * 2 - 1 for _ in range(columns)] for _ in range(rows)]

    def blend(a: float, b: float, t: float) -> float:
        return a + (b - a) * t * t * (3 - 2 * t)

    def sample(u: float, v: float) -> float:
        column, x = divmod(u % 1 * columns, 1)
        row, y = divmod(v % 1 * rows, 1)
        left, right = int(column) % columns, int(column + 1) % columns
        above, below = lattice[int(row) % rows], lattice[int(row + 1) % rows]
        return blend(blend(above[left], above[right], x), blend(below[left], below[right], x), y)

    return sample


def to_png(field: Field) -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        checksum = struct.pack(">I", zlib.crc32(kind + data))
        return struct.pack(">I", len(data)) + kind + data + checksum

    rows = bytearray()
    for y in range(SIDE):
        rows.append(0)
        rows.extend(round(255 * min(max(field(x / SIDE, y / SIDE), 0), 1)) for x in range(SIDE))

    header = struct.pack(">IIBBBBB", SIDE, SIDE, 8, 0, 0, 0, 0)
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header)
            + chunk(b"IDAT", zlib.compress(rows, 9)) + chunk(b"IEND", b""))


def stone_texture() -> bytes:
    """Broad stains, flaked patches with crisp edges, and a fine grain."""
    octaves = [value_noise(seed, cells, cells) for seed, cells in enumerate((4, 9, 21, 47, 101))]

    def shade(u: float, v: float) -> float:
        broad, middle, small, fine, grain = (octave(u, v) for octave in octaves)
        flake = min(max((middle + 0.55 * small + 0.3 * fine - 0.35) * 9, 0), 1)
        pit = max(fine + 0.4 * grain - 0.95, 0)
        return 0.94 + 0.03 * broad + 0.014 * small + 0.014 * grain - 0.05 * flake - 0.3 * pit

    return to_png(shade)


def wood_texture() -> bytes:
    """Wavering streaks that run along u."""
    waver, bands, fibres = value_noise(10, 5, 6), value_noise(11, 2, 28), value_noise(12, 4, 110)

    def shade(u: float, v: float) -> float:
        v += 0.012 * waver(u, v)
        return 0.89 + 0.06 * bands(u, v) + 0.05 * fibres(u, v)

    return to_png(shade)
