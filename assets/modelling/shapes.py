"""The few solids that every piece is made of.

In a coarse model they lose their bevels and some of their sides, and the smallest are left out.
"""

import math
from collections.abc import Sequence

from .materials import Material
from .model import WHITE, Model, Point, Shade, dimmed

Outline = Sequence[tuple[float, float]]

# A coarse model leaves out a solid whose box has a shorter diagonal than this, unless it glows.
SMALLEST_FAR_M = 0.42

# An edge is worn paler than the face that it borders, as a painter would pick it out.
WORN = 1.09


def loft(model: Model, material: Material, rings: Sequence[Sequence[Point]], shade: Shade = WHITE,
         *, smooth: bool = False, top: bool = True, bottom: bool = False,
         bands: Sequence[float] = ()) -> None:
    """Skins rings of equally many points, each counter-clockwise when seen from the next.

    `bands` dims or lightens each band between two rings.
    """
    axes = list(zip(*(point for ring in rings for point in ring)))
    if not model.fine and not material.glow:
        if math.dist([min(axis) for axis in axes], [max(axis) for axis in axes]) < SMALLEST_FAR_M:
            return

    for band, (lower, upper) in enumerate(zip(rings, rings[1:])):
        for i in range(len(lower)):
            j = (i + 1) % len(lower)
            model.face(material, [lower[i], lower[j], upper[j], upper[i]],
                       dimmed(shade, bands[band] if bands else 1), smooth=smooth)
    if top:
        model.face(material, rings[-1], shade)
    if bottom and model.fine:
        model.face(material, rings[0][::-1], shade)


def square_ring(half_x: float, y: float, half_z: float, chamfer: float = 0) -> list[Point]:
    ring: list[Point] = []
    for sign_x, sign_z in ((1, 1), (1, -1), (-1, -1), (-1, 1)):
        pair = [(sign_x * (half_x - chamfer), y, sign_z * half_z),
                (sign_x * half_x, y, sign_z * (half_z - chamfer))]
        ring += pair[::sign_x * sign_z] if chamfer else pair[:1]
    return ring


def box(model: Model, material: Material, base: Point, size: Point, shade: Shade = WHITE, *,
        bevel: float = 0, chamfer: float = 0) -> None:
    """A box standing on `base`. `bevel` cuts its top edges, and `chamfer` its upright ones."""
    half_x, height, half_z = size[0] / 2, size[1], size[2] / 2
    bevel, chamfer = (bevel, chamfer) if model.fine else (0, 0)
    rings = [square_ring(half_x, y, half_z, chamfer) for y in (0, height - bevel)]
    if bevel:
        rings.append(square_ring(half_x - bevel, height, half_z - bevel, chamfer * 0.6))
    with model.at(*base):
        loft(model, material, rings, shade, bottom=base[1] > 0.3, bands=(1, WORN))


def lathe(model: Model, material: Material, profile: Outline, sides: int, shade: Shade = WHITE, *,
          smooth: bool = False, top: bool = True, bottom: bool = False) -> None:
    """Turns a profile of (radius, height), from the bottom up, about the Y axis."""
    if not model.fine:
        sides = max(3, math.ceil(sides * 0.6))
        profile = [profile[0], *profile[1:-1:2], profile[-1]] if len(profile) > 3 else profile
    angles = [math.tau * (side + 0.5) / sides for side in range(sides)]
    rings = [[(r * math.sin(a), y, r * math.cos(a)) for a in angles] for r, y in profile]
    loft(model, material, rings, shade, smooth=smooth, top=top, bottom=bottom)


def extrude(model: Model, material: Material, outline: Outline, back: float, front: float,
            shade: Shade = WHITE) -> None:
    """A counter-clockwise outline in x and y, drawn out along Z. Coarse and thin, it has no rim."""
    rings = [[(x, y, z) for x, y in outline] for z in (back, front)]
    if model.fine or front - back > 0.16:
        loft(model, material, rings, shade, top=False)
    model.face(material, rings[1], shade)
    model.face(material, rings[0][::-1], shade)


def inset(outline: Outline, distances: Sequence[float]) -> list[tuple[float, float]]:
    """Moves each corner of a convex outline inward from both of its edges."""
    moved = []
    for i, (x, y) in enumerate(outline):
        ways = [(px - x, py - y) for px, py in (outline[i - 1], outline[(i + 1) % len(outline)])]
        (ax, ay), (bx, by) = ((dx / math.hypot(dx, dy), dy / math.hypot(dx, dy)) for dx, dy in ways)
        reach = distances[i] / max(abs(ax * by - ay * bx), 0.7)
        moved.append((x + (ax + bx) * reach, y + (ay + by) * reach))
    return moved


def dressed_stone(model: Model, material: Material, outline: Outline, back: float, front: float,
                  shade: Shade, *, bevel: float = 0.07, joint: float = 0.68,
                  underside: bool = True) -> None:
    """A stone whose face stands out of its joints toward +Z, which are dimmed by `joint`.

    Coarse, it is the face alone. Without `underside`, it has no bevel along its first edge.
    """
    bevels = [bevel * model.chance.uniform(0.7, 1.5) for _ in outline]
    factors = [model.chance.uniform(0.92, 1) for _ in outline]
    if not model.fine:
        flat = inset(outline, [bevel * 0.45] * len(outline))
        model.face(material, [(x, y, front) for x, y in flat], shade, factors=factors)
        return

    foot = [(x, y, back) for x, y in outline]
    face = [(x, y, front) for x, y in inset(outline, bevels)]
    model.face(material, face, shade, factors=factors)
    for i in range(0 if underside else 1, len(outline)):
        j = (i + 1) % len(outline)
        model.face(material, [foot[i], foot[j], face[j], face[i]], shade,
                   factors=(joint, joint, WORN, WORN))


def rock(model: Model, material: Material, radius: float, shade: Shade) -> None:
    """A rough lump resting on the origin."""
    rings = []
    for width, height in ((0.85, 0), (1, 0.45), (0.55, 0.95)):
        ring = []
        for side in range(5):
            angle = math.tau * (side + height * 0.4) / 5
            reach = radius * width * model.chance.uniform(0.8, 1.1)
            ring.append((reach * math.sin(angle), radius * height, reach * math.cos(angle)))
        rings.append(ring)
    if model.fine or radius > 0.15:
        loft(model, material, rings if model.fine else rings[::2], shade)
