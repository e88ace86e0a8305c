"""What furnishes halls, armouries, prisons and treasuries."""

import math
from collections.abc import Callable

from .materials import CLOTH, GOLD, IRON, LINEN, SILVER, STONE, STRAW, WOOD
from .model import Model, Shade
from .sacred import bones
from .shapes import box, extrude, lathe, loft, square_ring

STEEL: Shade = (0.62, 0.69, 0.84)


def throne(model: Model) -> None:
    box(model, STONE, (0, 0, 0), (2.6, 0.2, 2.1), model.vary(0.86, 0.04), bevel=0.04)
    box(model, STONE, (0, 0.2, -0.2), (1.9, 0.2, 1.5), model.vary(0.95, 0.04), bevel=0.04)
    with model.at(0, 0.4, -0.25):
        box(model, WOOD, (0, 0, 0), (1.0, 0.45, 0.85), (0.7, 0.66, 0.64))
        box(model, CLOTH, (0, 0.45, 0.03), (0.9, 0.12, 0.8), bevel=0.04)
        for side in (-1, 1):
            box(model, GOLD, (side * 0.56, 0, 0), (0.16, 0.85, 0.9), bevel=0.05)
        back = [(-0.64, 0), (0.64, 0), (0.64, 2.1), (0.36, 1.92), (0, 2.45), (-0.36, 1.92),
                (-0.64, 2.1)]
        extrude(model, GOLD, back, -0.56, -0.42)
        panel = [(-0.42, 0.55), (0.42, 0.55), (0.42, 1.6), (0, 1.98), (-0.42, 1.6)]
        extrude(model, CLOTH, panel, -0.42, -0.36)


def armour(model: Model) -> None:
    """A suit of plate on a stand."""
    lathe(model, WOOD, [(0.42, 0), (0.42, 0.1), (0.36, 0.14)], 8, (0.75, 0.72, 0.7))
    for side in (-1, 1):
        with model.at(side * 0.14, 0.14):
            lathe(model, LINEN, [(0.11, 0), (0.08, 0.12), (0.11, 0.45), (0.13, 0.85)], 5, STEEL)
        with model.at(side * 0.37, 0.98):
            lathe(model, LINEN, [(0.06, 0), (0.09, 0.45), (0.16, 0.5), (0.1, 0.7)], 5, STEEL,
                  bottom=True)
    loft(model, CLOTH, [square_ring(0.31, 0.78, 0.21, 0.08), square_ring(0.21, 1.14, 0.15, 0.06)])
    chest = ((0.21, 1.14, 0.15), (0.3, 1.48, 0.21), (0.24, 1.66, 0.14))
    loft(model, LINEN, [square_ring(x, y, z, 0.08) for x, y, z in chest], STEEL)
    lathe(model, LINEN, [(0.15, 1.66), (0.17, 1.92), (0.04, 2.08)], 6, STEEL)
    box(model, IRON, (0, 1.83, 0.11), (0.2, 0.04, 0.09), (0.2, 0.2, 0.2))
    with model.at(yaw=90):
        extrude(model, CLOTH, [(-0.06, 2.04), (0.24, 1.96), (0.2, 2.2), (0, 2.26)], -0.03, 0.03)


def anvil(model: Model) -> None:
    lathe(model, WOOD, [(0.46, 0), (0.4, 0.12), (0.4, 0.45)], 8, (0.8, 0.76, 0.72))
    outline = [(-0.3, 0.45), (0.3, 0.45), (0.13, 0.62), (0.2, 0.74), (0.68, 0.94), (-0.46, 0.94),
               (-0.46, 0.8), (-0.16, 0.72), (-0.13, 0.62)]
    extrude(model, IRON, outline, -0.15, 0.15)


def shield(model: Model) -> None:
    """Over crossed swords, with the wall at z = 0."""
    model.contact_height = 0
    blade = [(-0.03, -0.75), (0.03, -0.75), (0.03, -0.55), (0.15, -0.55), (0.15, -0.5),
             (0.05, -0.5), (0.05, 0.65), (0, 0.8), (-0.05, 0.65), (-0.05, -0.5), (-0.15, -0.5),
             (-0.15, -0.55), (-0.03, -0.55)]
    for roll, z in ((42, 0), (-42, 0.02)):
        with model.at(0, 0.6, z, roll=roll):
            extrude(model, LINEN, blade, 0, 0.04, STEEL)
    heater = [(0, -0.5), (0.34, -0.15), (0.38, 0.36), (-0.38, 0.36), (-0.34, -0.15)]
    for material, scale, front in ((GOLD, 1, 0.11), (CLOTH, 0.8, 0.13)):
        extrude(model, material, [(x * scale, 0.62 + y * scale) for x, y in heater], 0.06, front)


def cage(model: Model) -> None:
    half, height = 0.95, 2.3
    box(model, WOOD, (0, 0, 0), (2.04, 0.12, 2.04), (0.62, 0.6, 0.58), bevel=0.03)
    for yaw in (0, 90, 180, 270):
        with model.at(yaw=yaw):
            box(model, IRON, (half, 0.12, half), (0.12, height, 0.12), bevel=0.03)
            for y in (1.1, height - 0.08):
                box(model, IRON, (0, y, half), (2 * half, 0.08, 0.07))
            for x in (-0.57, -0.19, 0.19, 0.57) if model.fine else (-0.32, 0.32):
                with model.at(x, 0.12, half):
                    lathe(model, IRON, [(0.05, 0), (0.05, height - 0.15)], 4, top=False)
    for x in (-0.57, -0.19, 0.19, 0.57):
        box(model, IRON, (x, height - 0.06, 0), (0.05, 0.05, 2 * half))
    box(model, GOLD, (0.38, 1.0, half + 0.03), (0.18, 0.22, 0.08), (0.7, 0.7, 0.7))
    with model.at(0, 0.12, 0, yaw=-30):
        bones(model)


def shackles(model: Model) -> None:
    """Two chains from staples, with the wall at z = 0."""
    model.contact_height = 0
    for x, links in ((-0.4, 6), (0.4, 4)):
        box(model, IRON, (x, 1.08, 0.03), (0.2, 0.2, 0.08), bevel=0.03)
        for link in range(links):
            size = (0.1, 0.17, 0.03) if link % 2 else (0.03, 0.17, 0.1)
            box(model, IRON, (x, 0.96 - link * 0.15, 0.07), size)
        with model.at(x, 1.0 - links * 0.15, 0.02, pitch=90):
            lathe(model, IRON, [(0.12, 0), (0.12, 0.1), (0.08, 0.1), (0.08, 0)], 6, top=False)


def straw(model: Model) -> None:
    """A low heap, with loose stalks over and round it."""
    model.contact_height = 0
    lathe(model, STRAW, [(0.56, 0), (0.4, 0.08), (0, 0.13)], 9, (0.72, 0.72, 0.72), smooth=True,
          top=False)
    for _ in range(44 if model.fine else 10):
        reach, bearing = 0.5 * math.sqrt(model.chance.random()), model.chance.uniform(0, 360)
        with model.at(yaw=bearing), model.at(0, 0.155 - 0.2 * reach, reach, pitch=30 * reach), \
                model.at(yaw=model.chance.uniform(-70, 70)):
            model.face(STRAW, [(-0.014, 0, -0.2), (0, 0, 0.24), (0.014, 0, -0.2)],
                       model.vary(1, 0.2))


def coin(model: Model) -> None:
    lathe(model, GOLD, [(0.075, 0), (0.075, 0.02)], 6, model.vary(1, 0.16))


def gold(model: Model) -> None:
    """Heaps of coins, with a goblet and some gems among them."""
    model.contact_height = 0.2
    for x, z, radius, height in ((-0.1, -0.05, 0.62, 0.44), (0.42, 0.3, 0.36, 0.24)):
        with model.at(x, 0, z):
            lathe(model, GOLD, [(radius, 0), (0, height)], 9, (0.7, 0.64, 0.56), top=False)
            slope = math.degrees(math.atan2(height, radius))
            count = round(130 * radius ** 2) * model.fine
            for i in range(count):
                out = math.sqrt((i + 0.5) / count)
                with model.at(yaw=i * 137.5), \
                        model.at(0, height * (1 - out) + 0.025, radius * out * 0.95,
                                 pitch=slope * model.chance.uniform(0.2, 1.2),
                                 roll=model.chance.uniform(-18, 18)):
                    lathe(model, GOLD, [(0.075, 0)], 6, model.vary(1, 0.2))
    for x, z, coins in ((-0.52, 0.52, 5), (-0.3, 0.62, 2), (0.62, -0.32, 3)):
        for level in range(coins):
            with model.at(x + 0.012 * (-1) ** level, level * 0.022, z, yaw=level * 25):
                coin(model)
    with model.at(0.3, 0.04, -0.4, roll=-14):
        lathe(model, SILVER, [(0.11, 0), (0.03, 0.08), (0.03, 0.2), (0.12, 0.3), (0.13, 0.44)], 6)
    gems: tuple[Shade, ...] = ((0.9, 0.2, 0.25), (0.25, 0.55, 1), (0.3, 0.85, 0.45))
    for (x, y, z), shade in zip(((-0.3, 0.28, 0.18), (0.2, 0.26, -0.2), (0.45, 0.2, 0.36)), gems):
        with model.at(x, y, z, roll=25):
            lathe(model, LINEN, [(0, 0), (0.075, 0.08), (0.04, 0.12)], 5, shade)


MODELS: dict[str, Callable[[Model], None]] = {
    "throne": throne,
    "armour": armour,
    "anvil": anvil,
    "shield": shield,
    "cage": cage,
    "shackles": shackles,
    "straw": straw,
    "gold": gold,
}
