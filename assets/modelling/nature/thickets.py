"""What is knee to head high: bushes and boulders."""

import math
from collections.abc import Callable
from functools import partial

from ..materials import Material
from ..model import Model, Point
from ..shapes import loft
from .lumps import foliage, lump, normal_of
from .materials import BERRY, BOULDER, HEATHER, LICHEN, SHRUB


def bush(leaf: Material, size: float, model: Model) -> None:
    clumps: list[tuple[Point, float]] = [((0, 0.4, 0), 0.8), ((0.65, 0.2, 0.25), 0.55),
                                         ((-0.4, 0.15, 0.55), 0.5), ((-0.3, 0.2, -0.6), 0.52)]
    with model.at(scale=size):
        foliage(model, leaf, 32 if model.fine else 8,
                clumps if model.fine else [((0, 0.3, 0), 0.85)])


def bramble(model: Model) -> None:
    bush(SHRUB, 0.9, model)
    for i in range(11 if model.fine else 0):
        angle, rise = i * 2.4, 0.25 + 0.09 * i
        centre = (0.76 * math.cos(rise) * math.sin(angle), 0.36 + 0.6 * math.sin(rise),
                  0.76 * math.cos(rise) * math.cos(angle))
        for triangle in lump(model, 8, centre, (0.05, 0.05, 0.05), 0):
            model.face(BERRY, triangle)


def heather(model: Model) -> None:
    """A low cushion, bristling with spikes of flowers."""
    bush(SHRUB, 0.45, model)
    for i in range(34 if model.fine else 7):
        lean = 70 * math.sqrt((i + 0.5) / (34 if model.fine else 7))
        with model.at(yaw=137.5 * i, pitch=lean, scale=model.chance.uniform(0.85, 1.15)):
            width = 0.055 if model.fine else 0.14
            rings = [[(r * math.sin(k * math.tau / 3), y, r * math.cos(k * math.tau / 3))
                      for k in range(3)] for r, y in ((width, 0.4), (0, 0.78))]
            loft(model, HEATHER, rings, model.vary(1.04, 0.14), top=False)


def stones(parts: list[tuple[Point, Point]], model: Model, *, mossy: bool = False) -> None:
    """Each part is a centre and radii. They are half buried, and worn flat on top."""
    for index, (centre, radii) in enumerate(parts if model.fine else parts[:1]):
        top = centre[1] + radii[1] * 0.82
        faces = (32 if index == 0 else 20) if model.fine else 8
        for a, b, c in lump(model, faces, centre, radii, 0.16):
            a, b, c = ((x, min(y, top + 0.08 * x), z) for x, y, z in (a, b, c))
            upward = normal_of((a, b, c))[1]
            if max(a[1], b[1], c[1]) > -0.45:
                model.face(LICHEN if mossy and upward > 0.75 else BOULDER, (a, b, c),
                           model.vary(0.98 + 0.06 * upward, 0.09))


MODELS: dict[str, Callable[[Model], None]] = {
    "bush": partial(bush, SHRUB, 1.15),
    "bramble": bramble,
    "heather": heather,
    "boulder": partial(stones, [((0, 0.35, 0), (1.25, 1.15, 1.1)),
                                ((1.0, 0, 0.6), (0.5, 0.45, 0.5))]),
    "mossy_boulder": partial(stones, [((0, 0.2, 0), (1.1, 0.95, 1.0)),
                                      ((-0.9, 0, 0.4), (0.45, 0.4, 0.5))], mossy=True),
    "tor": partial(stones, [((0, 1.0, 0), (1.3, 2.3, 1.2)), ((0.9, 0.3, 0.5), (0.9, 1.2, 0.9)),
                            ((-0.8, 0.1, -0.6), (0.8, 0.8, 0.8))]),
}
