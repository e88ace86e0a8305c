"""The town's tiling grey textures. A module's square takes one whole repeat."""

import math
import random

from ..textures import to_png, value_noise


def ramp(value: float, low: float, high: float) -> float:
    return min(max((value - low) / (high - low), 0), 1)


def tones(seed: int, columns: int, rows: int) -> list[list[float]]:
    chance = random.Random(seed)
    return [[chance.random() for _ in range(columns)] for _ in range(rows)]


def in_courses(u: float, v: float, own: list[list[float]]) -> tuple[float, float, float]:
    """A point's place within its stone, from 0 to 1 each way, and that stone's tone."""
    row, y = divmod(v % 1 * len(own), 1)
    column, x = divmod((u * len(own[0]) + 0.5 * (row % 2)) % len(own[0]), 1)
    return x, y, own[int(row) % len(own)][int(column) % len(own[0])]


def plaster() -> bytes:
    broad, fine = value_noise(20, 4, 4), value_noise(21, 23, 23)
    return to_png(lambda u, v: 0.965 + 0.015 * broad(u, v) + 0.012 * fine(u, v), 128)


def tiles() -> bytes:
    """Round-ended tiles. The ridge is at the top, and each shades the one below."""
    own = tones(22, 6, 6)

    def shade(u: float, v: float) -> float:
        x, _, _ = in_courses(u, v, own)
        x, y, tone = in_courses(u, v + 0.16 * (x - 0.5) ** 2, own)
        gap = ramp(min(x, 1 - x), 0, 0.08)
        return (0.86 + 0.14 * tone) * (0.68 + 0.32 * ramp(y, 0, 0.4)) * (0.84 + 0.16 * gap)

    return to_png(shade, 256)


def ashlar() -> bytes:
    own, grain = tones(23, 2, 4), value_noise(24, 31, 31)

    def shade(u: float, v: float) -> float:
        x, y, tone = in_courses(u, v, own)
        joint = ramp(min(x * 2, 2 - x * 2, y, 1 - y) + 0.012 * grain(u, v), 0.015, 0.06)
        return (0.86 + 0.12 * tone + 0.015 * grain(u, v)) * (0.74 + 0.26 * joint)

    return to_png(shade, 256)


def cobbles() -> bytes:
    own, waver = tones(25, 5, 6), value_noise(26, 7, 7)

    def shade(u: float, v: float) -> float:
        x, y, tone = in_courses(u + 0.012 * waver(u, v), v + 0.01 * waver(v, u), own)
        out = math.sqrt(math.hypot((2 * x - 1) ** 2, (2 * y - 1) ** 2))
        return 0.68 + (0.14 + 0.17 * tone - 0.05 * out) * ramp(out, 0.98, 0.82)

    return to_png(shade, 256)


TEXTURES = {"plaster": plaster, "tiles": tiles, "ashlar": ashlar, "cobbles": cobbles}
