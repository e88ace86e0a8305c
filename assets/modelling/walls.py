"""Walls and the doorway: 4 m long, 4 m high and 0.8 m thick, centred on the origin's plan."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from .lamps import candle
from .materials import CAP, IRON, MOSS, STONE, TRIM
from .model import Model, Shade, dimmed
from .shapes import Outline, box, dressed_stone, extrude, loft, square_ring

HALF_LENGTH = 2.0
FACE = 0.4
JOINT = 0.31
COURSES = (0, 0.8, 1.48, 2.14, 2.8, 3.48)
HEIGHT = 4.0

# A wall reaches down into the floor's joints, or the grooves of the coping that it is stacked on,
# so that nothing shows through them.
FOOTING = 0.12
MORTAR: Shade = (0.56, 0.54, 0.56)


@dataclass(frozen=True)
class Arch:
    """A round-headed opening in the middle of a wall, with a ring of stones round it."""

    sill: float
    spring: float
    radius: float
    ring: float
    stones: int

    def curve(self, radius: float) -> list[tuple[float, float]]:
        """From the right springing point over to the left."""
        angles = (math.pi * i / self.stones for i in range(self.stones + 1))
        return [(radius * math.cos(a), self.spring + radius * math.sin(a)) for a in angles]

    def outline(self) -> list[tuple[float, float]]:
        return [(self.radius, self.sill), *self.curve(self.radius), (-self.radius, self.sill)]

    def clearance(self, y: float) -> float:
        """How far from the middle the coursed stones stop, at a height: under the ring."""
        radius = self.radius + self.ring * 0.6
        return math.sqrt(max(radius ** 2 - max(y - self.spring, 0) ** 2, 0))


def stone_outlines(model: Model, course: int, arch: Arch | None, *,
                   large: bool) -> list[Outline]:
    """One course in running bond, cut back round an arch."""
    low, high = COURSES[course], COURSES[course + 1]
    joints = (-0.62, 0.62) if course % 2 == 0 else (0,) if large else (-1.15, 0, 1.15)
    ends = [-HALF_LENGTH, *(x + model.chance.uniform(-0.2, 0.2) for x in joints), HALF_LENGTH]
    if arch is None or high <= arch.sill or arch.clearance(low) == 0:
        return [[(a, low), (b, low), (b, high), (a, high)] for a, b in zip(ends, ends[1:])]

    foot, head = arch.clearance(low), arch.clearance(high)
    if head == 0:  # The crown is in this course, so one stone goes over it.
        crown = max(arch.spring + arch.radius, low)
        over = [(-foot, crown), (foot, crown), (foot, high), (-foot, high)]
        return [over, *([(a, low), (b, low), (b, high), (a, high)]
                        for a, b in ((-HALF_LENGTH, -foot), (foot, HALF_LENGTH)))]

    cuts = [(foot, head), (HALF_LENGTH, HALF_LENGTH)]
    if HALF_LENGTH - foot > 1.1 and course % 2:
        cuts.insert(1, (1.45, 1.45))
    right = [[(a[0], low), (b[0], low), (b[1], high), (a[1], high)] for a, b in zip(cuts, cuts[1:])]
    return [*right, *([(-x, y) for x, y in outline[::-1]] for outline in right)]


def facing(model: Model, arch: Arch | None, *, decay: float = 0, outer: bool = False) -> None:
    """The +Z side. With `decay`, some stones have split or sunk, and the low ones are mossy.

    An `outer` side is seen only from above, so it has fewer stones, and they have no undersides.
    """
    backing = [(-HALF_LENGTH, 0.0), (HALF_LENGTH, 0.0), (HALF_LENGTH, COURSES[-1]),
               (-HALF_LENGTH, COURSES[-1])]
    halves = [backing]
    if arch:
        left = arch.outline()[len(arch.outline()) // 2:]
        top = (0.0, left[0][1])
        half = [backing[0], (0.0, 0.0), (0.0, arch.sill), *left[::-1], top, (0.0, COURSES[-1]),
                backing[3]]
        half = half if arch.sill else [half[0], *half[3:]]
        halves = [half, [(-x, y) for x, y in half[::-1]]]
    for half in halves:
        model.face(STONE, [(x, y, JOINT) for x, y in half], MORTAR)

    footing = ((-HALF_LENGTH, -FOOTING), (HALF_LENGTH, -FOOTING), *backing[1::-1])
    model.face(STONE, [(x, y, JOINT) for x, y in footing], MORTAR)

    for course in range(len(COURSES) - 1):
        for outline in stone_outlines(model, course, arch, large=outer):
            shade = model.vary(0.84 if course == 0 else 0.95, 0.16)
            is_sunk = model.chance.random() < decay * 0.4 and course > 0
            front = FACE - (0.06 if is_sunk else model.chance.uniform(0, 0.025))
            material = MOSS if model.chance.random() < decay * (1.2 - 0.6 * course) else STONE
            for part in split(model, outline) if model.chance.random() < decay else [outline]:
                dressed_stone(model, material, part, JOINT, front + 0.03 * (course == 0),
                              dimmed(shade, 0.85 if is_sunk else 1), bevel=0.075,
                              underside=not outer)


def split(model: Model, outline: Outline) -> list[Outline]:
    """A stone with a slanting crack through it."""
    (left, low), (right, _), (_, high), _ = outline
    foot = left + (right - left) * model.chance.uniform(0.3, 0.7)
    head = foot + (right - left) * (0.2 if foot < (left + right) / 2 else -0.2)
    return [[(left, low), (foot, low), (head, high), (left, high)],
            [(foot, low), (right, low), (right, high), (head, high)]]


def coping(model: Model) -> None:
    """The great stones along the top, which outline the plan from above."""
    ends = (-HALF_LENGTH, model.chance.uniform(-0.35, 0.35), HALF_LENGTH)
    for left, right in zip(ends, ends[1:]):
        box(model, CAP, ((left + right) / 2, COURSES[-1], 0),
            (right - left, HEIGHT - COURSES[-1], 2 * FACE + 0.08), model.vary(0.95, 0.12),
            bevel=0.11)
    if not model.fine:  # A coarse box has no bottom, and this one overhangs.
        ring = square_ring(HALF_LENGTH, COURSES[-1], FACE + 0.04)
        model.face(CAP, ring[::-1], (0.8, 0.8, 0.8))


def arch_ring(model: Model, arch: Arch) -> None:
    """The jambs and voussoirs on the +Z side. They stand a little proud of the wall."""
    inner, outer = arch.curve(arch.radius), arch.curve(arch.radius + arch.ring)
    outlines: list[Outline] = [
        [inner[i], outer[i], outer[i + 1], inner[i + 1]] for i in range(arch.stones)]

    blocks = round((arch.spring - arch.sill) / 0.62)
    for block in range(blocks):
        low, high = (arch.sill + (arch.spring - arch.sill) * (block + k) / blocks for k in (0, 1))
        near, far = arch.radius, arch.radius + arch.ring * (1.3 if block % 2 == 0 else 1)
        outlines.append([(near, low), (far, low), (far, high), (near, high)])
        outlines.append([(-far, low), (-near, low), (-near, high), (-far, high)])

    for outline in outlines:
        dressed_stone(model, TRIM, outline, JOINT, FACE + 0.06, model.vary(0.96, 0.12), bevel=0.05,
                      joint=0.75)


def reveal(model: Model, arch: Arch, back: float, shade: Shade) -> None:
    """The inside of an opening, from the joints back to `back`."""
    outline = arch.outline()
    for (ax, ay), (bx, by) in zip(outline, outline[1:]):
        model.face(TRIM, [(ax, ay, back), (ax, ay, JOINT), (bx, by, JOINT), (bx, by, back)],
                   dimmed(shade, model.chance.uniform(0.9, 1)))


def plain_wall(model: Model, *, decay: float = 0, arch: Arch | None = None) -> None:
    model.contact_height = 0.7
    facing(model, arch, decay=decay)
    with model.at(yaw=180):
        facing(model, None, outer=True)
    coping(model)


def ruined_wall(courses: Sequence[int], model: Model) -> None:
    """What is left when a wall falls. `courses` says how many stand at even steps along it."""
    model.contact_height = 0.7
    box(model, STONE, (0, -FOOTING, 0), (2 * HALF_LENGTH, FOOTING + 0.1, 2 * JOINT), MORTAR)
    for course in range(len(COURSES) - 1):
        for (left, low), (right, _), (_, high), _ in stone_outlines(model, course, None,
                                                                    large=False):
            step = int(((left + right) / 2 + HALF_LENGTH) / (2 * HALF_LENGTH) * len(courses))
            if course >= courses[step]:
                continue
            is_top = course + 1 == courses[step]
            shade = model.vary(0.84 if course == 0 else 0.95, 0.16)
            material = MOSS if model.chance.random() < (0.45 if is_top else 0.1) else STONE
            height = (high - low) * (model.chance.uniform(0.6, 1) if is_top else 1)
            with model.at((left + right) / 2, low, model.chance.uniform(-0.02, 0.02),
                          yaw=model.chance.uniform(-3, 3) * is_top):
                box(model, material, (0, 0, 0), (right - left, height, 2 * FACE - 0.06),
                    shade, bevel=0.07)
            if model.fine:  # Mortar, or the sky would show through the joints.
                box(model, STONE, ((left + right) / 2, low, 0),
                    (right - left, height * (0.8 if is_top else 1), JOINT), MORTAR)


def distant_wall(model: Model) -> None:
    model.contact_height = 0
    box(model, STONE, (0, -FOOTING, 0), (2 * HALF_LENGTH, COURSES[-1] + FOOTING, 2 * FACE),
        (0.8, 0.8, 0.8))
    box(model, CAP, (0, COURSES[-1], 0), (2 * HALF_LENGTH, HEIGHT - COURSES[-1], 2 * FACE),
        (0.88, 0.88, 0.88))


def recessed_wall(model: Model, arch: Arch, shade: Shade) -> None:
    back = -0.1
    plain_wall(model, arch=arch)
    arch_ring(model, arch)
    reveal(model, arch, back, dimmed(shade, 1.15))
    model.face(STONE, [(x, y, back) for x, y in arch.outline()], shade)
    box(model, TRIM, (0, arch.sill - 0.18, 0.19), (2 * (arch.radius + arch.ring) + 0.3, 0.2, 0.58),
        model.vary(), bevel=0.04)


def alcove_wall(model: Model) -> None:
    arch = Arch(sill=1.3, spring=2.3, radius=0.55, ring=0.3, stones=5)
    recessed_wall(model, arch, (0.66, 0.64, 0.62))
    for x, z, height in ((-0.24, 0.22, 0.26), (0, 0.14, 0.42), (0.22, 0.25, 0.18)):
        with model.at(x, arch.sill + 0.02, z):
            candle(model, height)


def barred_wall(model: Model) -> None:
    arch = Arch(sill=1.3, spring=2.15, radius=0.8, ring=0.3, stones=7)
    recessed_wall(model, arch, (0.13, 0.14, 0.19))
    for x in (-0.54, -0.27, 0, 0.27, 0.54):
        box(model, IRON, (x, arch.sill, 0.2), (0.08, 1.68, 0.08))
    box(model, IRON, (0, 2.1, 0.2), (1.64, 0.1, 0.12))


def doorway(model: Model) -> None:
    model.contact_height = 0.7
    arch = Arch(sill=0, spring=1.95, radius=1.05, ring=0.44, stones=9)
    for yaw in (0, 180):
        with model.at(yaw=yaw):
            facing(model, arch)
            arch_ring(model, arch)
    reveal(model, arch, -JOINT, (0.84, 0.83, 0.82))
    coping(model)

    extrude(model, TRIM, [(-0.15, 2.93), (0.15, 2.93), (0.24, 3.56), (-0.24, 3.56)], -0.48, 0.48)
    model.contact_height = 0
    threshold = [[(x, y, z * reach) for x, z in ((1.1, 1), (1.1, -1), (-1.1, -1), (-1.1, 1))]
                 for y, reach in ((0, 0.48), (0.025, 0.43))]
    loft(model, TRIM, threshold, (0.76, 0.76, 0.78))


MODELS: dict[str, Callable[[Model], None]] = {
    "wall": plain_wall,
    "wall_worn": partial(plain_wall, decay=0.1),
    "wall_cracked": partial(plain_wall, decay=0.32),
    "wall_alcove": alcove_wall,
    "wall_barred": barred_wall,
    "doorway": doorway,
    "wall_stump": partial(ruined_wall, (2, 1, 1, 3)),
    "wall_slumped": partial(ruined_wall, (5, 4, 2, 1)),
    "wall_breached": partial(ruined_wall, (3, 1, 2, 4)),
}
DISTANT = {"wall": distant_wall}
