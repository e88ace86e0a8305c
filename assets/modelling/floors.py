"""Floors, centred on the origin and walked on at height 0. Tiles are 4 m square."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from .materials import PAVING, STONE, TRIM
from .model import Model
from .shapes import Outline, dressed_stone

HALF = 2.0
JOINT_DEPTH = 0.03

# Flagstone patterns: the corners of each stone, counter-clockwise, on a grid of 12 x 12.
Pattern = Sequence[Outline]
SLABS: Pattern = (
    ((0, 0), (7, 0), (7.2, 4), (0, 4)), ((7, 0), (12, 0), (12, 4), (7.2, 4)),
    ((0, 4), (4, 4), (3.8, 8), (0, 8)), ((4, 4), (12, 4), (12, 8), (3.8, 8)),
    ((0, 8), (6, 8), (6.3, 12), (0, 12)), ((6, 8), (12, 8), (12, 12), (6.3, 12)))
PINWHEEL: Pattern = (
    ((0, 0), (4.2, 0), (4, 4), (0, 4)), ((4.2, 0), (8, 0), (8, 4), (4, 4)),
    ((8, 0), (12, 0), (12, 8), (8, 8)), ((4, 8), (12, 8), (12, 12), (4, 12)),
    ((0, 4), (4, 4), (4, 7.6), (0, 8)), ((0, 8), (4, 7.6), (4, 12), (0, 12)),
    ((4, 4), (8, 4), (8, 8), (4, 8)))
BROKEN: Pattern = (
    ((0, 0), (5, 0), (5, 6), (0, 6)), ((0, 6), (7, 6), (7, 12), (0, 12)),
    ((7, 6), (12, 6), (12, 12), (7, 12)), ((5, 0), (9.5, 0), (7.6, 3), (5, 3.8)),
    ((5, 3.8), (7.6, 3), (9, 6), (5, 6)), ((9.5, 0), (12, 0), (12, 6), (9, 6), (7.6, 3)))


def square(model: Model, y: float, shade: float) -> None:
    corners = ((-HALF, HALF), (HALF, HALF), (HALF, -HALF), (-HALF, -HALF))
    model.face(PAVING, [(x, y, z) for x, z in corners], (shade, shade, shade))


def underside(model: Model) -> None:
    """An upper storey is seen from below when the ceilings are lifted off."""
    with model.at(pitch=180):
        square(model, JOINT_DEPTH + 0.01, 0.7)


def floor(model: Model, pattern: Pattern) -> None:
    """The stones' bevels meet in the joints, but flat stones need a bed to show between them."""
    model.contact_height = 0
    square(model, -JOINT_DEPTH - 0.005, 0.62)
    underside(model)
    with model.at(pitch=-90):
        for stone in pattern:
            outline = [(x * HALF / 6 - HALF, y * HALF / 6 - HALF) for x, y in stone]
            dressed_stone(model, PAVING, outline, -JOINT_DEPTH, 0, model.vary(0.96, 0.13),
                          bevel=0.06, joint=0.6)


def distant_floor(model: Model) -> None:
    model.contact_height = 0
    square(model, 0, 0.81)
    underside(model)


def round_floor(model: Model, radius: float) -> None:
    """Rings of flagstones round a pale boss, with every third ring paler."""
    model.contact_height = 0

    def at(reach: float, turns: float) -> tuple[float, float]:
        return (reach * math.cos(turns * math.tau), reach * math.sin(turns * math.tau))

    rings = round(radius / 1.5)
    width = radius / rings
    with model.at(pitch=-90):
        bed = [(*at(radius, side / 32), -JOINT_DEPTH - 0.005) for side in range(32)]
        for face in (bed, bed[::-1]):
            model.face(PAVING, face, (0.6, 0.6, 0.6))
        dressed_stone(model, TRIM, [at(width, side / 12) for side in range(12)], -JOINT_DEPTH, 0,
                      (0.85, 0.85, 0.85), bevel=0.05)
        for ring in range(1, rings):
            stones = 12 if ring < 3 else 24 if ring < 6 else 48
            for stone in range(stones):
                first, last = stone / stones, (stone + 1) / stones
                outline = [at(ring * width, first), at((ring + 1) * width, first),
                           at((ring + 1) * width, last), at(ring * width, last)]
                is_pale = ring % 3 == 2 or (ring == 1 and stone % 2 == 0)
                dressed_stone(model, STONE if is_pale else PAVING, outline, -JOINT_DEPTH, 0,
                              model.vary(0.95 if is_pale else 1, 0.13), bevel=0.05)


MODELS: dict[str, Callable[[Model], None]] = {
    "floor": partial(floor, pattern=SLABS),
    "floor_mixed": partial(floor, pattern=PINWHEEL),
    "floor_broken": partial(floor, pattern=BROKEN),
    "floor_round": partial(round_floor, radius=6),
    "floor_round_large": partial(round_floor, radius=12),
}
DISTANT = {"floor": distant_floor}
