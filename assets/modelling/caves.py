"""Living rock: a cave's wall, pillar, floor and roof, and what grows there."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from .floors import underside
from .materials import EARTH, FUNGUS, LINEN, ROCK, Material
from .model import Model, Point
from .shapes import lathe, rock

HALF = 2.0
HEIGHT = 4.0
FOOTING = 0.04  # Down into the floor's hollows.


def facets(model: Model, material: Material, rows: Sequence[Sequence[Point]], spread: float,
           lightest: float = 1) -> None:
    """Skins rows of points with triangles, each of its own shade. Rows run right, and go up."""
    for lower, upper in zip(rows, rows[1:]):
        for i in range(len(lower) - 1):
            quad = [lower[i], lower[i + 1], upper[i + 1], upper[i]]
            first = model.chance.randrange(2)
            for start in (first, first + 2):
                corners = [quad[(start + k) % 4] for k in range(3)]
                model.face(material, corners, model.vary(lightest, spread))


def cave_wall(model: Model) -> None:
    """A bank of rock, thick enough behind to hide the floor that a wandering wall leaves out."""
    model.contact_height = 1.0
    section = ((0, 0.38), (0.9, 0.3), (1.9, 0.14), (3.0, 0.24), (HEIGHT, 0.2), (3.85, -0.6),
               (3.0, -1.15), (1.4, -1.3), (0, -1.42))
    rows = []
    for y, z in section:
        row = []
        for x in (-2, -1.35, -0.6, 0.6, 1.35, 2):
            dx, dy, dz = (model.chance.uniform(-1, 1) for _ in range(3))
            rise = 0 if y in (0, HEIGHT) else min(dy * 0.3, HEIGHT - y)
            if abs(x) < 1 and z > 0 and y < HEIGHT:  # Things hang here, so it stands well forward.
                dz = (0.42 - z) / 0.2 + dz * 0.15
            row.append((x + (dx * 0.2 if abs(x) < HALF else 0), y + rise,
                        min(max(z + dz * 0.2, -1.45), 0.45)))
        rows.append(row)
    rows[0][1] = (rows[0][1][0], 0, 0.45)
    rows[-1][1] = (rows[-1][1][0], 0, -1.45)
    for foot in (0, -1):
        rows[foot] = [(x, -FOOTING, z) for x, _, z in rows[foot]]
    if not model.fine:
        rows = [[row[i] for i in (0, 2, 3, 5)] for row in (rows[k] for k in (0, 2, 4, 5, 6, 8))]
    facets(model, ROCK, rows, 0.12)

    for end, order in ((0, 1), (-1, -1)):
        rim = [row[end] for row in rows][::order]
        for a, b in zip(rim, rim[1:]):
            model.face(ROCK, [(a[0], -FOOTING, -0.5), a, b], model.vary(0.92, 0.1))


def crag(model: Model, profile: Sequence[tuple[float, float]], sides: int) -> None:
    """A rough column, from (radius, height) upward."""
    rows = []
    for radius, y in profile:
        ring = []
        for side in range(sides):
            angle = math.tau * (side + model.chance.uniform(-0.22, 0.22)) / sides
            reach = radius * model.chance.uniform(0.84, 1)
            ring.append((reach * math.sin(angle), y, reach * math.cos(angle)))
        rows.append([*ring, ring[0]])
    facets(model, ROCK, rows if model.fine else [*rows[:-1:2], rows[-1]], 0.12)


def cave_pillar(model: Model) -> None:
    model.contact_height = 1.0
    crag(model, ((0.86, 0), (0.8, 0.9), (0.66, 2.0), (0.74, 3.1), (0.84, 3.95), (0, 4.25)), 7)


def sheet(model: Model, height_of: Callable[[bool], float]) -> list[list[Point]]:
    """A jittered grid over a tile, facing up. Its rim is straight, so that tiles meet."""
    steps = (-2, -1, 0, 1, 2)
    rows = []
    for z in steps[::-1]:
        row: list[Point] = []
        for x in steps:
            dx, dz = (model.chance.uniform(-0.35, 0.35) * (abs(at) < HALF) for at in (x, z))
            row.append((x + dx, height_of(max(abs(x), abs(z)) < HALF), z + dz))
        rows.append(row)
    return rows if model.fine else [row[::2] for row in rows[::2]]


def cave_floor(model: Model) -> None:
    model.contact_height = 0
    rows = sheet(model, lambda inner: model.chance.uniform(-0.035, 0) if inner else -0.015)
    facets(model, EARTH, rows, 0.1)
    underside(model)


def cave_ceiling(model: Model, *, drips: bool = False) -> None:
    model.contact_height = 0
    with model.at(pitch=180):
        rows = sheet(model, lambda inner: model.chance.uniform(0.1, 0.55) if inner else 0.03)
        facets(model, ROCK, rows, 0.12, 0.85)
        for x, z, length in ((-0.9, 0.7, 1.2), (-0.45, 1.0, 0.75), (0.2, 0.3, 0.9)) * drips:
            with model.at(x, 0, z):
                crag(model, ((0.34, 0.05), (0.2, length * 0.6), (0, length)), 5)


def glowing_ceiling(model: Model) -> None:
    """With a cluster of crystals, which light the middle of a cavern."""
    cave_ceiling(model)
    for yaw, lean, length in ((0, 6, 0.85), (40, 38, 0.55), (160, 32, 0.65), (280, 42, 0.45)):
        with model.at(0, -0.2, 0, yaw=yaw, pitch=180 - lean):
            crystal = ((0.09, -0.1), (0.14, length * 0.72), (0, length))
            for band, value in enumerate((0.62, 0.95)):
                lathe(model, FUNGUS, crystal[band:band + 2], 5, model.vary(value, 0.15), top=False)


def stalagmites(model: Model) -> None:
    for x, z, radius, height in ((-0.15, -0.1, 0.48, 2.1), (0.42, 0.15, 0.3, 1.15),
                                 (-0.2, 0.45, 0.22, 0.65)):
        with model.at(x, 0, z):
            crag(model, ((radius, 0), (radius * 0.62, height * 0.4), (0.02, height)), 6)


def boulder(model: Model) -> None:
    for x, z, radius in ((-0.15, 0, 0.72), (0.6, 0.35, 0.34)):
        with model.at(x, 0, z):
            rock(model, ROCK, radius, model.vary(1, 0.1))


def mushrooms(model: Model) -> None:
    """They glow, and are a cave's own light."""
    model.contact_height = 0.25
    for x, z, lean, scale in ((-0.1, -0.08, 5, 1), (0.33, 0.1, -14, 0.62), (-0.12, 0.36, 12, 0.42)):
        with model.at(x, 0, z, roll=lean, scale=scale):
            lathe(model, LINEN, [(0.1, 0), (0.06, 0.62)], 5, (0.7, 0.85, 0.85), top=False)
            cap = ((0.06, 0.6), (0.36, 0.56), (0.3, 0.72), (0.16, 0.83), (0, 0.86))
            for band, value in enumerate((1, 0.82, 0.64, 0.52)):
                lathe(model, FUNGUS, cap[band:band + 2], 8, (value, value, value), top=False)
            for yaw in range(0, 360, 90) if model.fine else ():
                with model.at(yaw=yaw), model.at(0, 0.775, 0.215, pitch=38):
                    lathe(model, FUNGUS, [(0.055, 0.012)], 5)


MODELS: dict[str, Callable[[Model], None]] = {
    **{name: cave_wall for name in ("cave_wall", "cave_wall_2", "cave_wall_3")},
    "cave_pillar": cave_pillar,
    "cave_floor": cave_floor,
    "cave_ceiling": cave_ceiling,
    "cave_ceiling_drips": partial(cave_ceiling, drips=True),
    "cave_ceiling_crystals": glowing_ceiling,
    "stalagmites": stalagmites,
    "boulder": boulder,
    "mushrooms": mushrooms,
}
