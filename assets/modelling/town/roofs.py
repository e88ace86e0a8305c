"""Quarters of roofs. The plot's middle is at (-1, -1), and y is from the top of its walls.

A roof is at its full height toward a neighbour that has a block, and at 0 toward one that has
none. So any two quarters that meet have the same heights along their seam.
"""

import math
from collections.abc import Callable, Sequence
from functools import partial

from ..model import WHITE, Model, Point, dimmed
from ..shapes import lathe
from .materials import BRASS, CREAM, PANE, PLASTER, STONE, TERRACOTTA, TILES, TRIM
from .parts import cuboid, mirrored, rectangle, upright

RIDGE_M = 2.0
EAVES = 1.26  # How far the roof reaches, where the wall is at 1.
THICKNESS_M = 0.1


def height_at(z: float) -> float:
    return RIDGE_M * (1 - z) / 2 + THICKNESS_M


def tiled(model: Model, corners: Sequence[Point]) -> None:
    """It falls toward +Z."""
    model.contact_height = 0
    model.face(TILES, corners, uvs=[((x + 1) / 2, (1 - z) / 2) for x, _, z in corners])


def pitch(model: Model, plan: Sequence[tuple[float, float]]) -> None:
    tiled(model, [(x, height_at(z), z) for x, z in plan])


def eaves(model: Model, right: float, edge: float = height_at(EAVES)) -> None:
    """The board along the edge, and the underside back to the wall."""
    low = edge - THICKNESS_M
    upright(model, TRIM, rectangle(-1, low, right, edge), EAVES, CREAM)
    model.face(TRIM, [(-1, low - 0.08, 0.99), (min(right, 1), low - 0.08, 0.99),
                      (right, low, EAVES),
                      (-1, low, EAVES)], dimmed(CREAM, 0.92))


def capping(model: Model, high: Point, low: Point, aside: tuple[float, float]) -> None:
    """Half of the row of tiles that covers a ridge or a hip."""
    def beside(point: Point) -> Point:
        return (point[0] + aside[0], point[1] - 0.1, point[2] + aside[1])

    def over(point: Point) -> Point:
        return (point[0], point[1] + 0.09, point[2])

    model.face(TILES, [beside(high), beside(low), over(low), over(high)],
               uvs=[(0.08, 0.86), (0.08, 0.86), (0.08, 0.87), (0.08, 0.87)])


def both_ways(build: Callable[[Model], None], model: Model) -> None:
    """Builds the half that faces +Z, and its reflection in the diagonal, which faces +X."""
    build(model)
    mirrored(model)
    model.faces = [face.turned() for face in model.faces]
    build(model)


def slope(model: Model, *, has_dormer: bool = False) -> None:
    pitch(model, [(-1, EAVES), (1, EAVES), (1, -1), (-1, -1)])
    eaves(model, 1)
    capping(model, (-1, height_at(-1), -1), (1, height_at(-1), -1), (0, 0.14))
    if has_dormer:
        dormer(model)


def dormer(model: Model) -> None:
    half, front, top, peak = 0.36, 0.8, 1.15, 1.55
    upright(model, TRIM, [(-half, 0.2), (half, 0.2), (half, top), (0, peak), (-half, top)], front,
            CREAM)
    upright(model, PANE, rectangle(-0.22, 0.5, 0.22, 1.08), front + 0.04)
    for side in (-1, 1):
        x = side * half
        model.face(TRIM, [(x, 0.2, front), (x, top, -0.2), (x, top, front)][::side], CREAM)
        corners = [(x * 1.3, top - 0.1, front + 0.1), (x * 1.3, top - 0.1, -0.1),
                   (0, peak + 0.03, -0.6),
                   (0, peak + 0.03, front + 0.1)][::side]
        model.face(TILES, corners, uvs=[(z / 2, y / 2.4) for _, y, z in corners])


def half_hip(model: Model) -> None:
    pitch(model, [(-1, EAVES), (EAVES, EAVES), (-1, -1)])
    eaves(model, EAVES)
    capping(model, (-1, height_at(-1), -1), (EAVES, height_at(EAVES), EAVES), (-0.1, 0.1))


def half_valley(model: Model) -> None:
    pitch(model, [(-1, -1), (1, 1), (1, -1)])
    capping(model, (-1, height_at(-1), -1), (1, height_at(-1), -1), (0, 0.14))


def half_peak(model: Model) -> None:
    """In the midst of a broad house, the roof climbs on, more gently, to the quad's middle."""
    ridge = height_at(-1)
    with model.at(yaw=180):
        tiled(model, [(1, ridge, 1), (-1, ridge + 1.1, -1), (-1, ridge, 1)])


def gable(model: Model, *, is_left: bool = False) -> None:
    upright(model, PLASTER, [(-1, 0), (1, 0), (-1, RIDGE_M)], 1)
    high, low = height_at(-1) + 0.1, height_at(EAVES) + 0.1
    board = [(-1, high - 0.3), (EAVES, low - 0.3), (EAVES, low), (-1, high)]
    upright(model, TRIM, board, 1.12, CREAM)
    model.face(TRIM, [(-1, high, 1.12), (EAVES, low, 1.12), (EAVES, low, 0.95), (-1, high, 0.95)],
               CREAM)
    if model.fine:
        model.face(TRIM, [(x, y, 0.95) for x, y in reversed(board)], CREAM)
        model.face(TRIM, [(-1, high - 0.3, 1), (EAVES, low - 0.3, 1), (EAVES, low - 0.3, 1.12),
                          (-1, high - 0.3, 1.12)], dimmed(CREAM, 0.92))
        for material, radius, z in ((TRIM, 0.32, 1.02), (PANE, 0.23, 1.03)):
            angles = [math.pi * step / 4 for step in range(5)]
            upright(model, material, [(-1 + radius * math.sin(a), 0.75 - radius * math.cos(a))
                                      for a in angles], z, CREAM)
    if is_left:
        mirrored(model)


def half_spire(model: Model) -> None:
    waist, knee, tip = 0.35, 1.1, 5.6
    tiled(model, [(-1, -0.1, EAVES), (EAVES, -0.1, EAVES), (waist, knee, waist), (-1, knee, waist)])
    model.face(TILES, [(-1, knee, waist), (waist, knee, waist), (-1, tip, -1)],
               uvs=[(0, 0), ((waist + 1) / 2, 0), (0, 2)])
    eaves(model, EAVES, -0.1)
    for low, high in (((0.09, tip - 0.3), (0.14, tip + 0.15)),
                      ((0.14, tip + 0.15), (0, tip + 0.9))):
        model.face(TRIM, [(-1, low[1], low[0] - 1), (low[0] - 1, low[1], low[0] - 1),
                          (high[0] - 1, high[1], high[0] - 1), (-1, high[1], high[0] - 1)], BRASS)


def chimney(model: Model) -> None:
    cuboid(model, (-0.65, 1.0, -0.6), (-0.1, 2.85, -0.15), WHITE, PLASTER)
    cuboid(model, (-0.7, 2.85, -0.65), (-0.05, 2.97, -0.1), STONE)
    for x in (-0.51, -0.24) if model.fine else ():
        with model.at(x, 2.97, -0.375):
            lathe(model, TRIM, [(0.1, 0), (0.075, 0.3)], 5, TERRACOTTA)


MODELS: dict[str, Callable[[Model], None]] = {
    "roof_slope": slope,
    "roof_dormer": partial(slope, has_dormer=True),
    "roof_hip": partial(both_ways, half_hip),
    "roof_valley": partial(both_ways, half_valley),
    "roof_peak": partial(both_ways, half_peak),
    "gable_right": gable,
    "gable_left": partial(gable, is_left=True),
    "spire": partial(both_ways, half_spire),
    "chimney": chimney,
}
