"""Trees. Each trunk reaches below its pivot, so that it stays rooted on a slope."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from ..materials import Material
from ..model import Model, Point, dimmed
from ..wavefront import unit
from .lumps import foliage, normal_of
from .materials import BARK, BIRCH, MAPLE, NEEDLE, OAK, PALE_BARK, PALM, PALM_BARK

ROOTS_M = 0.7

# A point on a limb's middle line, and its radius there.
Joint = tuple[float, float, float, float]


def limb(model: Model, material: Material, joints: Sequence[Joint], sides: int, *,
         buttressed: bool = False, scarred: bool = False) -> None:
    """It must rise. A coarse one has three or four sides, and only its ends and its middle."""
    if not model.fine:
        joints = [joints[0], joints[len(joints) // 2], joints[-1]] if sides > 5 else \
            [joints[0], joints[-1]]
        sides = 4 if sides > 5 else 3
    rings = []
    for x, y, z, radius in joints:
        flare = 0.22 if buttressed and model.fine and y < 0.2 else 0
        reaches = [radius * (1 + flare * (-1) ** side) for side in range(sides)]
        rings.append([(x + reach * math.sin(math.tau * side / sides), y,
                       z + reach * math.cos(math.tau * side / sides))
                      for side, reach in enumerate(reaches)])
    for lower, upper in zip(rings, rings[1:]):
        is_thin = upper[0][1] - lower[0][1] < 0.2
        for i in range(sides):
            j = (i + 1) % sides
            is_scar = scarred and is_thin and model.chance.random() < 0.55
            model.face(material, [lower[i], lower[j], upper[j], upper[i]],
                       dimmed(model.vary(1.04, 0.12), 0.36 if is_scar else 1))


def bough(model: Model, material: Material, start: Point, end: Point, radius: float) -> None:
    """It goes out, and then up."""
    elbow = (start[0] + (end[0] - start[0]) * 0.62, start[1] + (end[1] - start[1]) * 0.42,
             start[2] + (end[2] - start[2]) * 0.62)
    limb(model, material, [(*start, radius), (*elbow, radius * 0.62), (*end, radius * 0.25)], 5)


def broadleaf(leaf: Material, size: float, clumps: int, model: Model) -> None:
    crown: list[tuple[Point, float]] = [((0.2, 8.2, 0.1), 2.3)]
    for i in range(clumps):
        angle = math.tau * (i + model.chance.uniform(-0.2, 0.2)) / clumps
        reach = model.chance.uniform(2.1, 2.7)
        crown.append(((reach * math.sin(angle), 6.2 + 1.1 * (i % 2), reach * math.cos(angle)),
                      model.chance.uniform(1.45, 1.85)))
    with model.at(scale=size):
        limb(model, BARK, [(0, -ROOTS_M / size, 0, 0.72), (0, 0.05, 0, 0.62), (0, 0.7, 0, 0.44),
                           (0.1, 2.8, 0.05, 0.37), (0, 4.3, 0.1, 0.33), (0.2, 7.0, 0.1, 0.16)],
             8, buttressed=True)
        for i, (centre, _) in enumerate(crown[1:] if model.fine else []):
            bough(model, BARK, (0.05, 3.1 + 0.3 * i, 0.05), centre, 0.26)
        foliage(model, leaf, 80 if model.fine else 20, crown)


def birch(model: Model) -> None:
    joints: list[Joint] = [(0, -ROOTS_M, 0, 0.25)]
    for y in (0.5, 0.6, 1.3, 1.42, 2.1, 2.18, 2.9, 3.02, 3.8, 3.9, 7.0):
        joints.append((0.14 * math.sin(y * 0.7), y, 0.02 * y, 0.2 - 0.017 * y))
    limb(model, PALE_BARK, joints, 6, scarred=True)
    crown: list[tuple[Point, float]] = [((-0.1, 7.6, 0.1), 1.25), ((0.8, 5.9, 0.4), 1.25),
                                        ((-0.8, 5.4, 0.6), 1.15), ((-0.1, 5.6, -0.9), 1.2)]
    for centre, _ in crown[1:] if model.fine else []:
        bough(model, PALE_BARK, (0.08, centre[1] - 2.3, 0.06), centre, 0.08)
    foliage(model, BIRCH, 32 if model.fine else 20, crown, squash=1.25)


def skirt(model: Model, foot: float, top: float, radius: float, points: int, light: float) -> None:
    """One tier of a conifer. In a fine model its hem is cut into drooping points."""
    turn = model.chance.uniform(0, math.tau)
    count = points * 2 if model.fine else points
    hem: list[Point] = []
    for i in range(count):
        is_notch = model.fine and i % 2 == 1
        reach = radius * (0.72 if is_notch else 1) * model.chance.uniform(0.92, 1.08)
        angle = turn + math.tau * i / count
        hem.append((reach * math.sin(angle), foot + (0.2 * radius if is_notch else 0),
                    reach * math.cos(angle)))
    for a, b in zip(hem, hem[1:] + hem[:1]):
        x, y, z = normal_of((a, b, (0, top, 0)))
        model.face(NEEDLE, [a, b, (0, top, 0)], model.vary(light, 0.07), factors=(1, 1, 0.78),
                   normal=unit((x, y + 0.25, z)))
        if model.fine:
            model.face(NEEDLE, [b, a, (0, foot + 0.3 * (top - foot), 0)], (0.72, 0.76, 0.78))


def conifer(bare: float, height: float, radius: float, tiers: int, model: Model) -> None:
    limb(model, BARK, [(0, -ROOTS_M, 0, 0.46), (0, 0.05, 0, 0.38), (0, 0.7, 0, 0.27),
                       (0, bare + 2, 0, 0.19)], 6 if model.fine else 4, buttressed=True)
    tiers = tiers if model.fine else tiers - 2
    pitch = (height - bare) / (tiers + 0.8)
    for tier in range(tiers):
        foot = bare + pitch * tier
        skirt(model, foot, foot + pitch * 1.8, radius * (1 - 0.8 * tier / tiers),
              7 if model.fine else 6, 0.92 + 0.12 * tier / tiers)


def frond(model: Model, length: float, droop: float) -> None:
    """It arches out along +Z. Its halves hang from the rib, and are cut into leaflets if fine."""
    steps = 6 if model.fine else 2
    rib = [(0.0, length * (0.55 * t - droop * t * t), length * t)
           for t in (step / steps for step in range(steps + 1))]
    shade = model.vary(1.04, 0.14)
    for step, (near, far) in enumerate(zip(rib, rib[1:])):
        half = length * (0.24 * math.sin(math.pi * (step + 0.9) / (steps + 1)))
        for side in (-1, 1):
            tip = (side * half, (near[1] + far[1]) / 2 - half * 0.55, far[2] - length * 0.04)
            corners = [near, far, tip] if side > 0 else [far, near, tip]
            model.face(PALM, corners, shade, normal=(0, 1, 0))
            model.face(PALM, corners[::-1], dimmed(shade, 0.85), normal=(0, 1, 0))


def palm(model: Model, *, distant: bool = False) -> None:
    joints = [(0, -ROOTS_M, 0, 0.36)] + [
        (0.022 * y * y, y, 0.0, 0.27 - 0.016 * y + 0.025 * (y % 2)) for y in range(9)]
    limb(model, PALM_BARK, joints, 5 if distant else 6)
    count = 12 if model.fine else 5 if distant else 8
    for i in range(count):
        with model.at(1.4, 7.9, 0, yaw=360 * i / count + model.chance.uniform(-10, 10),
                      pitch=-32 * (i % 3 - 1)):
            frond(model, model.chance.uniform(3.2, 3.8), 0.7)


def snag(model: Model) -> None:
    """A dead tree."""
    limb(model, BARK, [(0, -ROOTS_M, 0, 0.5), (0, 0.05, 0, 0.42), (0.05, 0.7, 0, 0.29),
                       (0.2, 2.4, 0.1, 0.22), (0, 3.8, 0.2, 0.14), (0.3, 5.6, 0.1, 0.02)], 6,
         buttressed=True)
    for height, end in ((1.8, (1.9, 3.9, 0.4)), (2.4, (-1.5, 4.6, 0.9)), (3.0, (0.1, 4.7, -1.3))):
        bough(model, BARK, (0.15, height, 0.08), end, 0.15)


def far_broadleaf(leaf: Material, wood: Material, middle: float, radius: float, squash: float,
                  model: Model) -> None:
    limb(model, wood, [(0, -ROOTS_M, 0, radius * 0.16), (0, middle, 0, 0)], 3)
    foliage(model, leaf, 20 if radius > 2.5 else 8, [((0, middle, 0), radius)], squash=squash)


def far_conifer(bare: float, height: float, radius: float, model: Model) -> None:
    limb(model, BARK, [(0, -ROOTS_M, 0, 0.5), (0, height * 0.7, 0, 0)], 3)
    skirt(model, bare, bare + (height - bare) * 0.75, radius, 5, 0.93)
    skirt(model, bare + (height - bare) * 0.42, height, radius * 0.62, 4, 1.02)


MODELS: dict[str, Callable[[Model], None]] = {
    "oak": partial(broadleaf, OAK, 1.15, 5),
    "beech": partial(broadleaf, OAK, 0.85, 4),
    "maple": partial(broadleaf, MAPLE, 0.8, 4),
    "birch": birch,
    "spruce": partial(conifer, 2.0, 10.0, 2.6, 6),
    "pine": partial(conifer, 4.6, 13.0, 2.5, 5),
    "palm": palm,
    "snag": snag,
}

DISTANT: dict[str, Callable[[Model], None]] = {
    "oak": partial(far_broadleaf, OAK, BARK, 8.2, 3.9, 0.72),
    "beech": partial(far_broadleaf, OAK, BARK, 6.1, 2.9, 0.75),
    "maple": partial(far_broadleaf, MAPLE, BARK, 5.8, 2.7, 0.75),
    "birch": partial(far_broadleaf, BIRCH, PALE_BARK, 6.3, 1.7, 1.3),
    "palm": partial(palm, distant=True),
    "spruce": partial(far_conifer, 2.0, 10.0, 2.6),
    "pine": partial(far_conifer, 4.6, 13.0, 2.5),
}
