"""Paving, quays and bridges. Nothing reaches below the sea's surface, which would not hide it."""

from collections.abc import Callable
from functools import partial

from ..materials import Material
from ..model import Model, dimmed
from .materials import ASHLAR, COBBLES, FLAGS, IRON, LAWN, STONE, TRIM
from .parts import SEA_LEVEL_M, arch_curve, cuboid, mirrored, rectangle, upright

WEED = (0.56, 0.66, 0.54)


def ground(material: Material, model: Model) -> None:
    model.contact_height = 0
    model.face(material, [(-1, 0, 1), (1, 0, 1), (1, 0, -1), (-1, 0, -1)],
               uvs=[(0, 0), (1, 0), (1, 1), (0, 1)])


def quay(model: Model) -> None:
    tide = SEA_LEVEL_M + 0.45
    upright(model, ASHLAR, rectangle(-1, tide, 1, 0), 1, factors=(0.88, 0.88, 1, 1))
    upright(model, ASHLAR, rectangle(-1, SEA_LEVEL_M, 1, tide), 1, WEED, (0.85, 0.85, 1.1, 1.1))


def bridge(model: Model, *, is_left: bool = False) -> None:
    curve = arch_curve((0.72, SEA_LEVEL_M), -0.42, 5 if model.fine else 3)
    band = [(-1 + (x + 1) * 1.12, SEA_LEVEL_M + (y - SEA_LEVEL_M) * 1.18) for x, y in curve]
    for i in range(len(curve) - 1):
        (ax, ay), (bx, by) = curve[i:i + 2]
        upright(model, ASHLAR, [(ax, ay), (bx, by), (bx, 0), (ax, 0)], 1)
        upright(model, TRIM, [curve[i], curve[i + 1], band[i + 1], band[i]], 1.04,
                dimmed(STONE, 1.06 - 0.07 * (i % 2)))
        model.face(ASHLAR, [(ax, ay, -1), (bx, by, -1), (bx, by, 1.04), (ax, ay, 1.04)],
                   (0.8, 0.82, 0.8))
    upright(model, ASHLAR, rectangle(0.72, SEA_LEVEL_M, 1, 0), 1)
    if is_left:
        mirrored(model)


def railing(model: Model) -> None:
    cuboid(model, (-1, -0.14, 0.76), (1.0, 0.1, 1.07), STONE)
    for height in (0.55, 0.95) if model.fine else (0.95,):
        rail = ((-1, height, 0.895), (1, height + 0.045, 0.935))
        cuboid(model, *rail, IRON)
    for x in (-0.97, 0, 0.97) if model.fine else (-0.96, 0):
        if model.fine:
            cuboid(model, (x - 0.03, 0.1, 0.885), (x + 0.03, 1.07, 0.945), IRON)
        else:
            upright(model, TRIM, rectangle(x - 0.04, 0.1, x + 0.04, 1), 0.93, IRON)


def parapet(model: Model) -> None:
    for z, outline in ((1, rectangle(-1, 0, 1, 0.75)), (0.8, rectangle(1, 0, -1, 0.75))):
        upright(model, ASHLAR, outline, z)
    for x in (-1, 1):
        model.face(ASHLAR, [(x, 0, 1), (x, 0, 0.8), (x, 0.75, 0.8), (x, 0.75, 1)][::x])
    cuboid(model, (-1.02, 0.75, 0.75), (1.02, 0.87, 1.05), STONE)


def steps(model: Model) -> None:
    count = 8
    for step in range(count):
        top = SEA_LEVEL_M * (step + 0.5) / count
        shade = dimmed(STONE, 0.98 - 0.02 * step) if step < count - 2 else (0.5, 0.55, 0.44)
        back, front = (-1 + 2 * edge / count for edge in (step, step + 1))
        cuboid(model, (-1, SEA_LEVEL_M, back), (1, top - 0.06, front - 0.04), dimmed(shade, 0.78))
        for left, right in ((-1, -0.3), (-0.28, 1)) if step % 2 else ((-1, 0.35), (0.37, 1)):
            cuboid(model, (left, top - 0.06, back - 0.04), (right, top, front),
                   dimmed(shade, model.chance.uniform(0.94, 1.04)))


MODELS: dict[str, Callable[[Model], None]] = {
    "cobbles": partial(ground, COBBLES),
    "flags": partial(ground, FLAGS),
    "lawn": partial(ground, LAWN),
    "quay": quay,
    "bridge_right": bridge,
    "bridge_left": partial(bridge, is_left=True),
    "railing": railing,
    "parapet": parapet,
    "steps": steps,
}
