"""Ceilings: tiles of 4 m, hanging from height 0. Only what shows from below is there."""

import math
from collections.abc import Callable
from functools import partial

from .materials import BEAM, GLASS, IRON, PLASTER, STONE, TRIM
from .model import Model, Point
from .shapes import box, lathe

HALF = 2.0


def beamed(model: Model) -> None:
    """Plaster between joists, on one great beam."""
    model.contact_height = 0
    with model.at(pitch=180):
        model.face(PLASTER, [(-HALF, 0.04, HALF), (HALF, 0.04, HALF), (HALF, 0.04, -HALF),
                             (-HALF, 0.04, -HALF)], (0.9, 0.9, 0.9))
        for x in (-4 / 3, 0, 4 / 3):
            box(model, BEAM, (x, 0, 0), (0.22, 0.2, 2 * HALF), model.vary(0.92, 0.08))
        with model.at(yaw=90):
            section = ((-0.26, 0), (-0.26, 0.34), (-0.18, 0.42), (0.18, 0.42), (0.26, 0.34),
                       (0.26, 0))
            for (ax, ay), (bx, by) in zip(section, section[1:]):
                model.face(BEAM, [(ax, ay, -HALF), (ax, ay, HALF), (bx, by, HALF), (bx, by, -HALF)],
                           (0.88, 0.88, 0.88))


def groin_vault(model: Model, span: float, drop: float) -> None:
    """Two barrel vaults that cross, with ribs along their groins and a band at each edge.

    Each is `span` to either side of the middle, and springs from `drop` below the top.
    """
    model.contact_height = 0
    steps = 4  # When coarse too, or it would not meet a fine neighbour.
    crown = -0.06
    angles = [math.pi / 2 * step / steps for step in range(-steps, steps + 1)]
    arch = [(span * math.sin(a), -drop + (drop + crown) * math.cos(a)) for a in angles]

    for yaw in (0, 90, 180, 270):
        with model.at(yaw=yaw):
            for (ax, ay), (bx, by) in zip(arch, arch[1:]):
                model.face(STONE, [(ax, ay, abs(ax)), (bx, by, abs(bx)), (bx, by, span),
                                   (ax, ay, span)], model.vary(0.72, 0.1))
                band(model, (ax, ay), (bx, by), span)
            pendant(model, -drop)
            if model.fine:
                rib(model, [(x, y, x) for x, y in arch[steps:]])

    with model.at(y=crown, pitch=180):
        lathe(model, TRIM, [(0.3, 0), (0.26, 0.16), (0.1, 0.24)][::1 if model.fine else 2], 8)


def pendant(model: Model, spring: float) -> None:
    """A quarter of the stone that four bays spring from, where no pillar hides it."""
    def ring(radius: float, y: float) -> list[Point]:
        quarter = ((0, 1), (0.55, 1), (1, 0.55), (1, 0))
        return [(HALF - radius * x, spring + y, HALF - radius * z) for x, z in quarter]

    profile = ((0.5, 0.42), (0.5, 0.02), (0.3, -0.09), (0, -0.16))
    rings = [ring(*point) for point in (profile if model.fine else (*profile[:2], profile[3]))]
    for upper, lower in zip(rings, rings[1:]):
        for i in range(3):
            model.face(TRIM, [upper[i], lower[i], lower[i + 1], upper[i + 1]], (0.92, 0.92, 0.92))


def with_lantern(build: Callable[[Model], None], hook: float) -> Callable[[Model], None]:
    """It hangs from the height `hook` to no lower than a statue's head."""
    def build_both(model: Model) -> None:
        build(model)
        with model.at(y=-0.74):
            lathe(model, IRON, [(0.04, 0), (0.17, 0.05)], 6, bottom=True)
            lathe(model, GLASS, [(0.13, 0.05), (0.19, 0.25)], 6, top=False)
            lathe(model, IRON, [(0.23, 0.25), (0.05, 0.33), (0.03, 0.76 + hook)], 6, bottom=True)

    return build_both


def band(model: Model, a: tuple[float, float], b: tuple[float, float], span: float) -> None:
    """One stone of the arch between this bay and the next, which stands proud of the vault."""
    def proud(x: float, y: float) -> tuple[float, float]:
        reach = abs(x) / span
        return (x * (1 - 0.06 * (reach < 0.999)), y - 0.15 * math.sqrt(max(1 - reach ** 2, 0)))

    (ax, ay), (bx, by) = proud(*a), proud(*b)
    shade = model.vary(0.95, 0.08)
    model.face(TRIM, [(ax, ay, span), (bx, by, span), (bx, by, HALF), (ax, ay, HALF)], shade)
    model.face(TRIM, [(*a, span), (*b, span), (bx, by, span), (ax, ay, span)], shade)


def rib(model: Model, line: list[Point]) -> None:
    """A keel along a groin, which runs out from the middle toward (+x, +z)."""
    def across(point: Point, side: float) -> Point:
        return (point[0] + 0.1 * side, point[1] + 0.05, point[2] - 0.1 * side)

    keel = [(x, y - 0.14 * (i < len(line) - 1), z) for i, (x, y, z) in enumerate(line)]
    for i in range(len(line) - 1):
        shade = model.vary(1, 0.06)
        model.face(TRIM, [keel[i], across(line[i], 1), across(line[i + 1], 1), keel[i + 1]], shade)
        model.face(TRIM, [across(line[i], -1), keel[i], keel[i + 1], across(line[i + 1], -1)],
                   shade)


MODELS: dict[str, Callable[[Model], None]] = {
    "ceiling": beamed,
    "vault": partial(groin_vault, span=1.66, drop=1.1),
    "vault_shallow": partial(groin_vault, span=1.76, drop=0.58),
    "ceiling_lantern": with_lantern(beamed, -0.38),
    "vault_lantern": with_lantern(partial(groin_vault, span=1.76, drop=0.58), -0.26),
}
