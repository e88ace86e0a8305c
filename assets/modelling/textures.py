"""Tiling grey textures, which the materials' colours multiply."""

import random
import struct
import zlib
from collections.abc import Callable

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


def to_png(field: Field, side: int) -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        checksum = struct.pack(">I", zlib.crc32(kind + data))
        return struct.pack(">I", len(data)) + kind + data + checksum

    rows = bytearray()
    for y in range(side):
        rows.append(0)
        rows.extend(round(255 * min(max(field(x / side, y / side), 0), 1)) for x in range(side))

    header = struct.pack(">IIBBBBB", side, side, 8, 0, 0, 0, 0)
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header)
            + chunk(b"IDAT", zlib.compress(rows, 9)) + chunk(b"IEND", b""))


def stone_texture() -> bytes:
    """Flat patches of tone with crisp edges, as if dabbed on, with hairline cracks and pits."""
    octaves = [value_noise(seed, cells, cells) for seed, cells in enumerate((3, 7, 16, 37, 83, 5))]

    def step(value: float, at: float, sharpness: float) -> float:
        return min(max((value - at) * sharpness, 0), 1)

    def shade(u: float, v: float) -> float:
        broad, middle, small, fine, grain, other = (octave(u, v) for octave in octaves)
        ragged = 0.45 * small + 0.2 * fine + 0.06 * grain
        dabs = 0.035 * step(broad + ragged, 0.2, 12) - 0.045 * step(middle + ragged, 0.3, 12)
        crack = (1 - step(abs(other + 0.3 * ragged), 0, 70)) * step(broad - middle, 0.55, 3)
        pit = step(fine + 0.35 * grain, 1.0, 9)
        return 0.95 + dabs + 0.012 * small + 0.008 * grain - 0.17 * crack - 0.13 * pit

    return to_png(shade, 512)


def wood_texture() -> bytes:
    """Wavering streaks that run along u."""
    waver, bands, fibres = value_noise(10, 5, 6), value_noise(11, 2, 28), value_noise(12, 4, 110)

    def shade(u: float, v: float) -> float:
        v += 0.012 * waver(u, v)
        return 0.9 + 0.07 * bands(u, v) + 0.05 * fibres(u, v)

    return to_png(shade, 256)
