"""What the town's modules share."""

import math
from collections.abc import Sequence

from ..materials import Material
from ..model import WHITE, Model, Point, Shade, dimmed
from .materials import TRIM

STOREY_M = 3
SEA_LEVEL_M = -1.8


def upright(model: Model, material: Material, outline: Sequence[tuple[float, float]], z: float,
            shade: Shade = WHITE, factors: Sequence[float] = ()) -> None:
    """A counter-clockwise outline in x and y that faces +Z."""
    model.contact_height = 0
    model.face(material, [(x, y, z) for x, y in outline], shade, factors=factors,
               uvs=[((x + 1) / 2, y / 1.8) for x, y in outline])


def rectangle(left: float, bottom: float, right: float, top: float) -> list[tuple[float, float]]:
    return [(left, bottom), (right, bottom), (right, top), (left, top)]


def arched(half: float, bottom: float, top: float, steps: int) -> list[tuple[float, float]]:
    angles = [math.pi * step / steps for step in range(steps + 1)]
    return [(-half, bottom), (half, bottom)] + [
        (half * math.cos(a), top - half + half * math.sin(a)) for a in angles]


def relief(model: Model, outline: Sequence[tuple[float, float]], back: float, front: float,
           shade: Shade, material: Material = TRIM) -> None:
    """Something that stands out of a wall. Coarse, it is its face alone."""
    upright(model, material, outline, front, shade)
    for (ax, ay), (bx, by) in zip(outline, [*outline[1:], outline[0]]) if model.fine else ():
        model.face(material, [(ax, ay, back), (bx, by, back), (bx, by, front), (ax, ay, front)],
                   dimmed(shade, 0.94))


def cuboid(model: Model, low: Point, high: Point, shade: Shade, material: Material = TRIM) -> None:
    model.contact_height = 0
    outline = rectangle(low[0], low[1], high[0], high[1])
    fine, model.fine = model.fine, True
    relief(model, outline, low[2], high[2], shade, material)
    model.fine = fine
    model.face(material, [(x, y, low[2]) for x, y in reversed(outline)], shade)


def mirrored(model: Model) -> None:
    """Turns a right-handed module into its left-handed twin."""
    model.faces = [face.mirrored() for face in model.faces]


def arch_curve(spring: tuple[float, float], crown: float, steps: int) -> list[tuple[float, float]]:
    """Half an elliptical arch, from its crown at x = -1 down to where it springs."""
    angles = [math.pi / 2 * step / steps for step in range(steps + 1)]
    return [(-1 + (spring[0] + 1) * math.sin(a), spring[1] + (crown - spring[1]) * math.cos(a))
            for a in angles]
