"""What stands about in a town, unbent."""

from collections.abc import Callable
from functools import partial

from ..model import WHITE, Model, dimmed
from ..nature.lumps import lump
from ..shapes import box, lathe
from .materials import (BLOOM, BRASS, CREAM, IRON, LANTERN, LEAVES, PLASTER, POOL, RED, STONE,
                        TERRACOTTA, TIMBER, TRIM)
from .parts import cuboid


def lamp(model: Model) -> None:
    lathe(model, TRIM, [(0.13, 0), (0.11, 0.5), (0.05, 0.65), (0.04, 2.35), (0.11, 2.45)], 6, IRON)
    lathe(model, LANTERN, [(0.11, 2.45), (0.19, 2.85)], 4, top=False)
    lathe(model, TRIM, [(0.26, 2.85), (0.05, 3.05), (0, 3.2)], 4, IRON, top=False, bottom=True)


def fountain(model: Model) -> None:
    lathe(model, TRIM, [(1.3, 0), (1.3, 0.55), (1.12, 0.55), (1.12, 0.4)], 8, STONE, top=False)
    lathe(model, TRIM, [(1.13, 0.38), (1.13, 0.42)], 8, POOL)
    lathe(model, TRIM, [(0.3, 0.4), (0.14, 0.8), (0.16, 1.2), (0.62, 1.45), (0.62, 1.52)], 8, STONE)
    lathe(model, TRIM, [(0.52, 1.5), (0.52, 1.54), (0.06, 1.56), (0.12, 2.0), (0, 2.15)], 8, POOL)


def stall(model: Model) -> None:
    cuboid(model, (-0.95, 0, -0.45), (0.95, 0.8, 0.5), TIMBER)
    for x in (-0.95, 0.89):
        for z in (-0.5, 0.5):
            cuboid(model, (x, 0, z - 0.03), (x + 0.06, 2.15, z + 0.03), dimmed(TIMBER, 0.8))
    for i in range(7):
        left, right = (-1.1 + 2.2 * edge / 7 for edge in (i, i + 1))
        for side in (-1, 1):
            canvas = [(left, 2.0, side * 0.85), (right, 2.0, side * 0.85), (right, 2.5, 0),
                      (left, 2.5, 0)]
            for corners in (canvas, canvas[::-1]):
                model.face(TRIM if i % 2 else PLASTER, corners,
                           CREAM if i % 2 else (0.85, 0.85, 0.85))
    for i, shade in enumerate((RED, BRASS, LEAVES, TERRACOTTA) if model.fine else ()):
        for triangle in lump(model, 20, (0.44 * i - 0.66, 0.82, 0.05), (0.19, 0.14, 0.32), 0.1):
            model.face(TRIM, triangle, shade)


def cargo(model: Model) -> None:
    with model.at(-0.15, 0, 0.05):
        lathe(model, TRIM, [(0.25, 0), (0.31, 0.28), (0.31, 0.55), (0.25, 0.82)], 8, TIMBER)
        for y in (0.2, 0.58) if model.fine else ():
            lathe(model, TRIM, [(0.315, y), (0.315, y + 0.05)], 8, IRON, top=False)
    with model.at(0.3, 0, -0.1, yaw=20):
        box(model, TRIM, (0, 0, 0), (0.42, 0.42, 0.42), (0.76, 0.6, 0.42), bevel=0.03)


def planter(model: Model) -> None:
    lathe(model, TRIM, [(0.22, 0), (0.34, 0.45), (0.37, 0.52)], 7, TERRACOTTA)
    for triangle in lump(model, 32 if model.fine else 8, (0, 0.85, 0), (0.42, 0.42, 0.42), 0.12):
        model.face(TRIM, triangle, dimmed(BLOOM if model.chance.random() < 0.2 else LEAVES,
                                          model.chance.uniform(0.9, 1.1)))


def boat(model: Model, *, has_mast: bool = False) -> None:
    """Its pivot is on the waterline, and its bow at +Z."""
    model.contact_height = 0
    stations = [(-1.6, 0.45, 0.45), (-0.7, 0.68, 0.4), (0.4, 0.66, 0.42), (1.2, 0.4, 0.52),
                (1.8, 0, 0.68)]
    for (az, aw, ay), (bz, bw, by) in zip(stations, stations[1:]):
        for side in (-1, 1):
            low = [(side * bw * 0.75, 0, bz * 0.9), (side * aw * 0.75, 0, az * 0.9)]
            rim = [(side * aw, ay, az), (side * bw, by, bz)]
            inner = [(side * bw * 0.82, by, bz * 0.95), (side * aw * 0.82, ay, az * 0.95)]
            floor = [(side * bw * 0.6, 0.1, bz * 0.85), (side * aw * 0.6, 0.1, az * 0.85)]
            model.face(PLASTER, (low + rim)[::side], (0.85, 0.85, 0.85))
            model.face(TRIM, (rim[::-1] + inner[::-1])[::side], CREAM)
            model.face(TRIM, (inner + floor[::-1])[::side], TIMBER)
            model.face(TRIM, (floor + [(0, 0.1, az * 0.85), (0, 0.1, bz * 0.85)])[::side],
                       dimmed(TIMBER, 0.85))
    cuboid(model, (-0.42, 0, -1.6), (0.42, 0.45, -1.36), WHITE, PLASTER)
    for z in (-0.6, 0.4):
        cuboid(model, (-0.58, 0.28, z), (0.58, 0.34, z + 0.24), dimmed(TIMBER, 1.2))
    if has_mast:
        cuboid(model, (-0.04, 0, 0.46), (0.04, 4.1, 0.54), TIMBER)
        sail = [(0, 0.95, 0.44), (0.3, 1.0, -1.5), (0, 3.95, 0.44)]
        model.face(TRIM, sail, CREAM)
        model.face(TRIM, sail[::-1], CREAM)


MODELS: dict[str, Callable[[Model], None]] = {
    "lamp": lamp,
    "fountain": fountain,
    "stall": stall,
    "cargo": cargo,
    "planter": planter,
    "rowing_boat": boat,
    "sailing_boat": partial(boat, has_mast=True),
}
