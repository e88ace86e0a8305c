"""Floors and the ceiling, centred on the origin. Tiles are 4 m square. Floors are at height 0."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from .materials import PAVING, STONE, TRIM, WOOD
from .model import Model
from .shapes import Outline, box, dressed_stone

HALF = 2.0
JOINT_DEPTH = 0.035

# Flagstone patterns, as (left, near, right, far) on a grid of 6 x 6.
Pattern = Sequence[tuple[int, int, int, int]]
LARGE: Pattern = ((0, 0, 2, 2), (2, 0, 4, 1), (4, 0, 6, 2), (2, 1, 4, 3), (0, 2, 2, 3),
                  (4, 2, 6, 4), (0, 3, 1, 6), (1, 3, 4, 5), (1, 5, 4, 6), (4, 4, 6, 6))
MIXED: Pattern = ((0, 0, 3, 2), (3, 0, 4, 2), (4, 0, 6, 1), (4, 1, 6, 3), (0, 2, 2, 4),
                  (2, 2, 4, 4), (4, 3, 5, 4), (5, 3, 6, 6), (0, 4, 2, 6), (2, 4, 5, 6))


def broken(outline: Outline) -> list[Outline]:
    """A flagstone in three pieces."""
    a, b, c, d = outline

    def between(p: tuple[float, float], q: tuple[float, float], t: float) -> tuple[float, float]:
        return (p[0] + (q[0] - p[0]) * t, p[1] + (q[1] - p[1]) * t)

    near, far, side = between(a, b, 0.6), between(d, c, 0.3), between(b, c, 0.7)
    fork = between(near, far, 0.45)
    return [[a, near, far, d], [near, b, side, fork], [fork, side, c, far]]


def floor(model: Model, pattern: Pattern, *, fine: bool = True, decay: float = 0) -> None:
    model.contact_height = 0
    square = [(-HALF, -HALF), (HALF, -HALF), (HALF, HALF), (-HALF, HALF)]
    with model.at(pitch=-90):
        model.face(PAVING, [(x, y, -JOINT_DEPTH) for x, y in square], (0.48, 0.48, 0.5))
        for stone in pattern:
            left, near, right, far = (step * HALF / 3 - HALF for step in stone)
            outline = [(left, near), (right, near), (right, far), (left, far)]
            shade = model.vary(1, 0.15)
            parts = broken(outline) if model.chance.random() < decay else [outline]
            for part in parts:
                dressed_stone(model, PAVING, part, -JOINT_DEPTH, 0, shade, fine=fine, bevel=0.04)


def round_floor(model: Model, radius: float, *, fine: bool = True) -> None:
    """Rings of flagstones round a pale boss, with every third ring paler."""
    model.contact_height = 0

    def at(reach: float, turns: float) -> tuple[float, float]:
        return (reach * math.cos(turns * math.tau), reach * math.sin(turns * math.tau))

    rings = round(radius / 1.5)
    width = radius / rings
    with model.at(pitch=-90):
        model.face(PAVING, [(*at(radius, side / 32), -JOINT_DEPTH) for side in range(32)],
                   (0.48, 0.48, 0.5))
        dressed_stone(model, TRIM, [at(width, side / 12) for side in range(12)], -JOINT_DEPTH, 0,
                      (0.85, 0.85, 0.85), fine=fine, bevel=0.04)
        for ring in range(1, rings):
            stones = 12 if ring < 3 else 24 if ring < 6 else 48
            for stone in range(stones):
                first, last = stone / stones, (stone + 1) / stones
                outline = [at(ring * width, first), at((ring + 1) * width, first),
                           at((ring + 1) * width, last), at(ring * width, last)]
                is_pale = ring % 3 == 2 or (ring == 1 and stone % 2 == 0)
                dressed_stone(model, STONE if is_pale else PAVING, outline, -JOINT_DEPTH, 0,
                              model.vary(0.95 if is_pale else 1, 0.13), fine=fine, bevel=0.04)


def ceiling(model: Model) -> None:
    """Boards on joists on one beam, hanging from height 0. Only what shows from below is there."""
    model.contact_height = 0
    with model.at(pitch=180):
        for board in range(6):
            near, far = ((board + edge) * HALF / 3 - HALF for edge in (0, 1))
            model.face(WOOD, [(-HALF, 0.04, far), (HALF, 0.04, far), (HALF, 0.04, near),
                              (-HALF, 0.04, near)], model.vary(0.66, 0.14))
        for x in (-4 / 3, 0, 4 / 3):
            box(model, WOOD, (x, 0, 0), (0.18, 0.22, 2 * HALF), model.vary(0.62, 0.05))
        box(model, WOOD, (0, 0, 0), (2 * HALF, 0.38, 0.36), model.vary(0.58, 0.05))


MODELS: dict[str, Callable[[Model], None]] = {"ceiling": ceiling}
for suffix, is_fine in (("", True), ("_far", False)):
    MODELS |= {
        "floor" + suffix: partial(floor, pattern=LARGE, fine=is_fine),
        "floor_round" + suffix: partial(round_floor, radius=6, fine=is_fine),
        "floor_round_large" + suffix: partial(round_floor, radius=12, fine=is_fine),
        "floor_mixed" + suffix: partial(floor, pattern=MIXED, fine=is_fine),
        "floor_broken" + suffix: partial(floor, pattern=MIXED, fine=is_fine, decay=0.35),
    }
