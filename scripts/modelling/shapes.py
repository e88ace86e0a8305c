"""The few solids that every piece is made of."""

import math
from collections.abc import Sequence

from .materials import Material
from .model import WHITE, Model, Point, Shade

Outline = Sequence[tuple[float, float]]


def loft(model: Model, material: Material, rings: Sequence[Sequence[Point]], shade: Shade = WHITE,
         *, smooth: bool = False, top: bool = True, bottom: bool = False) -> None:
    """Skins rings of equally many points, each counter-clockwise when seen from the next."""
    for lower, upper in zip(rings, rings[1:]):
        for i in range(len(lower)):
            j = (i + 1) % len(lower)
            model.face(material, [lower[i], lower[j], upper[j], upper[i]], shade, smooth=smooth)
    if top:
        model.face(material, rings[-1], shade)
    if bottom:
        model.face(material, rings[0][::-1], shade)


def square_ring(half_x: float, y: float, half_z: float, chamfer: float = 0) -> list[Point]:
    ring: list[Point] = []
    for sign_x, sign_z in ((1, 1), (1, -1), (-1, -1), (-1, 1)):
        pair = [(sign_x * (half_x - chamfer), y, sign_z * half_z),
                (sign_x * half_x, y, sign_z * (half_z - chamfer))]
        ring += pair[::sign_x * sign_z] if chamfer else pair[:1]
    return ring


def box(model: Model, material: Material, base: Point, size: Point, shade: Shade = WHITE, *,
        bevel: float = 0) -> None:
    """A box standing on the point `base`, with its top edges bevelled."""
    half_x, height, half_z = size[0] / 2, size[1], size[2] / 2
    rings = [square_ring(half_x, 0, half_z), square_ring(half_x, height - bevel, half_z)]
    if bevel:
        rings.append(square_ring(half_x - bevel, height, half_z - bevel))
    with model.at(*base):
        loft(model, material, rings, shade, bottom=base[1] > 0.3)


def lathe(model: Model, material: Material, profile: Outline, sides: int, shade: Shade = WHITE, *,
          smooth: bool = False, top: bool = True, bottom: bool = False) -> None:
    """Turns a profile of (radius, height), from the bottom up, about the Y axis."""
    angles = [math.tau * (side + 0.5) / sides for side in range(sides)]
    rings = [[(r * math.sin(a), y, r * math.cos(a)) for a in angles] for r, y in profile]
    loft(model, material, rings, shade, smooth=smooth, top=top, bottom=bottom)


def extrude(model: Model, material: Material, outline: Outline, back: float, front: float,
            shade: Shade = WHITE) -> None:
    """A counter-clockwise outline in x and y, drawn out along Z."""
    rings = [[(x, y, z) for x, y in outline] for z in (back, front)]
    loft(model, material, rings, shade, bottom=True)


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
                  shade: Shade, *, fine: bool = True, bevel: float = 0.05) -> None:
    """A stone whose face stands out of its joints toward +Z. If not fine, it is the face alone."""
    bevels = [bevel * model.chance.uniform(0.75, 1.45) for _ in outline]
    factors = [model.chance.uniform(0.93, 1) for _ in outline]
    if not fine:
        flat = inset(outline, [bevel * 0.55] * len(outline))
        model.face(material, [(x, y, front) for x, y in flat], shade, factors=factors)
        return

    foot = [(x, y, back) for x, y in outline]
    face = [(x, y, front) for x, y in inset(outline, bevels)]
    model.face(material, face, shade, factors=factors)
    for i in range(len(outline)):
        j = (i + 1) % len(outline)
        model.face(material, [foot[i], foot[j], face[j], face[i]], shade, factors=(0.6, 0.6, 1, 1))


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
    loft(model, material, rings, shade)
