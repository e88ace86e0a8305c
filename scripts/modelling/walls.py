"""Walls and the doorway: 4 m long, 4 m high and 0.6 m thick, centred on the origin's plan."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from .lamps import candle
from .materials import IRON, MOSS, STONE, TRIM
from .model import Model, Shade, dimmed
from .shapes import Outline, box, dressed_stone, extrude, loft

HALF_LENGTH = 2.0
FACE = 0.3
JOINT = 0.255
COURSES = (0, 0.7, 1.3, 1.86, 2.46, 3.02, 3.62)
HEIGHT = 4.0
MORTAR: Shade = (0.42, 0.41, 0.44)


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


def stone_outlines(model: Model, course: int, arch: Arch | None) -> list[Outline]:
    """One course in running bond, cut back round an arch."""
    low, high = COURSES[course], COURSES[course + 1]
    joints = (-1.32, 0, 1.32) if course % 2 else (-0.67, 0.67)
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


def facing(model: Model, arch: Arch | None, *, fine: bool, decay: float = 0) -> None:
    """The +Z side. With `decay`, some stones have split or sunk, and the low ones are mossy."""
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

    for course in range(len(COURSES) - 1):
        for outline in stone_outlines(model, course, arch):
            shade = model.vary(0.86 if course == 0 else 1, 0.17)
            front = FACE - model.chance.uniform(0, 0.012)
            material = MOSS if model.chance.random() < decay * (0.9 - 0.4 * course) else STONE
            for part in split(model, outline) if model.chance.random() < decay else [outline]:
                dressed_stone(model, material, part, JOINT, front, shade, fine=fine)


def split(model: Model, outline: Outline) -> list[Outline]:
    """A stone with a slanting crack through it."""
    (left, low), (right, _), (_, high), _ = outline
    foot = left + (right - left) * model.chance.uniform(0.3, 0.7)
    head = foot + (right - left) * (0.2 if foot < (left + right) / 2 else -0.2)
    return [[(left, low), (foot, low), (head, high), (left, high)],
            [(foot, low), (right, low), (right, high), (head, high)]]


def coping(model: Model, *, fine: bool) -> None:
    """The pale stones along the top, which outline the plan from above."""
    for i in range(3):
        length = 2 * HALF_LENGTH / 3
        box(model, TRIM, ((i - 1) * length, COURSES[-1], 0),
            (length, HEIGHT - COURSES[-1], 2 * FACE), model.vary(1, 0.09), bevel=0.06 * fine)


def arch_ring(model: Model, arch: Arch, *, fine: bool) -> None:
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
        dressed_stone(model, TRIM, outline, FACE - 0.01, FACE + 0.05, model.vary(1, 0.12),
                      fine=fine, bevel=0.04)


def reveal(model: Model, arch: Arch, back: float, shade: Shade) -> None:
    """The inside of an opening, from the face back to `back`."""
    outline = arch.outline()
    for (ax, ay), (bx, by) in zip(outline, outline[1:]):
        model.face(TRIM, [(ax, ay, back), (ax, ay, FACE), (bx, by, FACE), (bx, by, back)],
                   dimmed(shade, model.chance.uniform(0.9, 1)))


def plain_wall(model: Model, *, fine: bool = True, decay: float = 0,
               arch: Arch | None = None) -> None:
    model.contact_height = 0.7
    facing(model, arch, fine=fine, decay=decay)
    with model.at(yaw=180):
        facing(model, None, fine=False)
    coping(model, fine=fine)


def distant_wall(model: Model) -> None:
    model.contact_height = 0
    box(model, STONE, (0, 0, 0), (2 * HALF_LENGTH, COURSES[-1], 2 * FACE), (0.84, 0.84, 0.84))
    box(model, TRIM, (0, COURSES[-1], 0), (2 * HALF_LENGTH, HEIGHT - COURSES[-1], 2 * FACE),
        (0.93, 0.93, 0.93))


def recessed_wall(model: Model, arch: Arch, shade: Shade, *, fine: bool) -> None:
    back = -0.2
    plain_wall(model, fine=fine, arch=arch)
    arch_ring(model, arch, fine=fine)
    reveal(model, arch, back, dimmed(shade, 1.15))
    model.face(STONE, [(x, y, back) for x, y in arch.outline()], shade)
    box(model, TRIM, (0, arch.sill - 0.16, 0.09), (2 * (arch.radius + arch.ring) + 0.3, 0.18, 0.58),
        model.vary(), bevel=0.03 * fine)


def alcove_wall(model: Model, *, fine: bool = True) -> None:
    arch = Arch(sill=1.3, spring=2.3, radius=0.55, ring=0.3, stones=5)
    recessed_wall(model, arch, (0.66, 0.64, 0.62), fine=fine)
    for x, z, height in ((-0.24, 0.12, 0.26), (0, 0.04, 0.42), (0.22, 0.15, 0.18)):
        with model.at(x, arch.sill + 0.02, z):
            candle(model, height)


def barred_wall(model: Model, *, fine: bool = True) -> None:
    arch = Arch(sill=1.3, spring=2.15, radius=0.8, ring=0.3, stones=7)
    recessed_wall(model, arch, (0.13, 0.14, 0.19), fine=fine)
    for x in (-0.54, -0.27, 0, 0.27, 0.54):
        box(model, IRON, (x, arch.sill, 0.12), (0.06, 1.68, 0.06))
    box(model, IRON, (0, 2.1, 0.12), (1.64, 0.08, 0.09))


def doorway(model: Model, *, fine: bool = True) -> None:
    model.contact_height = 0.7
    arch = Arch(sill=0, spring=1.95, radius=1.05, ring=0.44, stones=9)
    for yaw in (0, 180):
        with model.at(yaw=yaw):
            facing(model, arch, fine=fine)
            arch_ring(model, arch, fine=fine)
    reveal(model, arch, -FACE, (0.84, 0.83, 0.82))
    coping(model, fine=fine)

    extrude(model, TRIM, [(-0.15, 2.93), (0.15, 2.93), (0.24, 3.56), (-0.24, 3.56)], -0.38, 0.38)
    model.contact_height = 0
    threshold = [[(x, y, z * reach) for x, z in ((1.1, 1), (1.1, -1), (-1.1, -1), (-1.1, 1))]
                 for y, reach in ((0, 0.38), (0.025, 0.33))]
    loft(model, TRIM, threshold, (0.76, 0.76, 0.78))


MODELS: dict[str, Callable[[Model], None]] = {"wall_distant": distant_wall}
for suffix, is_fine in (("", True), ("_far", False)):
    MODELS |= {
        "wall" + suffix: partial(plain_wall, fine=is_fine),
        "wall_worn" + suffix: partial(plain_wall, fine=is_fine, decay=0.08),
        "wall_cracked" + suffix: partial(plain_wall, fine=is_fine, decay=0.4),
        "wall_alcove" + suffix: partial(alcove_wall, fine=is_fine),
        "wall_barred" + suffix: partial(barred_wall, fine=is_fine),
        "doorway" + suffix: partial(doorway, fine=is_fine),
    }
