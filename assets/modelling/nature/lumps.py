"""Rough, faceted balls, which leaves and stone are both made of."""

import itertools
import math
from collections.abc import Iterator

from ..materials import Material
from ..model import Model, Point, dimmed
from ..wavefront import cross, dot, minus, unit

Triangle = tuple[Point, Point, Point]


def hull(corners: list[Point]) -> list[Triangle]:
    """The faces of a regular solid: every three corners that are all nearest neighbours."""
    edge = min(math.dist(a, b) for a, b in itertools.combinations(corners, 2)) * 1.01
    faces = [(a, b, c) for a, b, c in itertools.combinations(corners, 3)
             if max(math.dist(a, b), math.dist(b, c), math.dist(a, c)) < edge]
    return [(a, b, c) if dot(normal_of((a, b, c)), a) > 0 else (a, c, b) for a, b, c in faces]


def normal_of(triangle: Triangle) -> Point:
    return unit(cross(minus(triangle[1], triangle[0]), minus(triangle[2], triangle[0])))


def quartered(faces: list[Triangle]) -> list[Triangle]:
    def between(a: Point, b: Point) -> Point:
        return unit((a[0] + b[0], a[1] + b[1], a[2] + b[2]))

    finer: list[Triangle] = []
    for a, b, c in faces:
        ab, bc, ca = between(a, b), between(b, c), between(c, a)
        finer += [(a, ab, ca), (b, bc, ab), (c, ca, bc), (ab, bc, ca)]
    return finer


GOLDEN = (1 + math.sqrt(5)) / 2
OCTAHEDRON = hull([(1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1)])
ICOSAHEDRON = hull([unit(corner) for a in (-1, 1) for b in (-GOLDEN, GOLDEN)
                    for corner in ((0, a, b), (a, b, 0), (b, 0, a))])

# By their number of faces, with how much each must swell to look as large as a sphere.
BALLS: dict[int, tuple[list[Triangle], float]] = {
    8: (OCTAHEDRON, 1.32), 20: (ICOSAHEDRON, 1.12), 32: (quartered(OCTAHEDRON), 1.08),
    80: (quartered(ICOSAHEDRON), 1.0)}


def lump(model: Model, faces: int, centre: Point, radii: Point, rough: float) -> Iterator[Triangle]:
    triangles, swell = BALLS[faces]
    turn = model.chance.uniform(0, math.tau)
    moved: dict[Point, Point] = {}
    for corner in (corner for triangle in triangles for corner in triangle):
        if corner not in moved:
            x, y, z = (swell * (value + model.chance.uniform(-rough, rough)) for value in corner)
            x, z = x * math.cos(turn) - z * math.sin(turn), x * math.sin(turn) + z * math.cos(turn)
            moved[corner] = (centre[0] + x * radii[0], centre[1] + y * radii[1],
                             centre[2] + z * radii[2])
    return ((moved[a], moved[b], moved[c]) for a, b, c in triangles)


def foliage(model: Model, material: Material, faces: int, clumps: list[tuple[Point, float]], *,
            squash: float = 0.8) -> None:
    """Clumps of leaves, each a centre and a radius, that are dark below and warm and pale on top.

    Faces that lie inside another clump are left out.
    """
    low = min(centre[1] - radius * squash for centre, radius in clumps)
    high = max(centre[1] + radius * squash for centre, radius in clumps)

    def is_inside(point: Point, centre: Point, radius: float) -> bool:
        x, y, z = minus(point, centre)
        return math.hypot(x, y / squash, z) < radius * 0.8

    for centre, radius in clumps:
        own = model.vary(1.04, 0.1)
        rough = 0.1 if faces == 80 else 0.13
        for triangle in lump(model, faces, centre, (radius, radius * squash, radius), rough):
            if any(all(is_inside(corner, *other) for corner in triangle)
                   for other in clumps if other[0] != centre):
                continue
            x, y, z = normal_of(triangle)
            shade = dimmed((own[0] * (0.95 + 0.07 * y), own[1], own[2] * (0.97 - 0.06 * y)),
                           model.chance.uniform(0.92, 1))
            rises = [0.84 + 0.2 * (corner[1] - low) / (high - low) for corner in triangle]

            # Light passes through leaves, which a normal that leans upward stands in for.
            model.face(material, triangle, shade, factors=rises, normal=unit((x, y + 0.45, z)))
