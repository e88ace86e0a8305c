"""What stands in crypts and shrines."""

import math
from collections.abc import Callable

from .lamps import candle
from .materials import CLOTH, GOLD, IRON, LINEN, STONE, TRIM, WATER
from .model import Model, Point, Shade
from .shapes import box, extrude, lathe, loft, square_ring


def sarcophagus(model: Model) -> None:
    """With a knight carved on its lid, whose feet are at the front."""
    def ring(grown: float, y: float) -> list[tuple[float, float, float]]:
        right = [(0.4, 1.1), (0.6, -0.55), (0.42, -1.1)]
        outline = [*right, *((-x, z) for x, z in right[::-1])]
        return [(x * grown, y, z * (1 + (grown - 1) / 2)) for x, z in outline]

    loft(model, STONE, [ring(1.12, 0), ring(1.12, 0.16), ring(0.96, 0.22), ring(1, 0.74)],
         model.vary(0.9, 0.05), top=False)
    loft(model, TRIM, [ring(1, 0.74), ring(1.14, 0.76), ring(1.14, 0.88), ring(0.96, 0.98)],
         model.vary(1, 0.05))
    with model.at(0, 1.0, 0.9, pitch=-90):
        lathe(model, TRIM, [(0.14, 0), (0.2, 0.7), (0.3, 1.2), (0.1, 1.34), (0.17, 1.48),
                            (0.12, 1.68)], 6, bottom=True)
    box(model, GOLD, (0, 1.16, 0.25), (0.07, 0.09, 1.0))
    box(model, GOLD, (0, 1.2, -0.08), (0.36, 0.08, 0.07))


def altar(model: Model) -> None:
    box(model, STONE, (0, 0, 0), (3.0, 0.18, 1.6), model.vary(0.86, 0.04), bevel=0.04)
    profile = ((1.06, 0.18, 0.52), (1.06, 0.32, 0.52), (0.94, 0.4, 0.42), (0.94, 0.96, 0.42),
               (1.18, 1.06, 0.58), (1.18, 1.2, 0.58))
    loft(model, TRIM, [square_ring(x, y, z, 0.05) for x, y, z in profile])
    box(model, CLOTH, (0, 1.2, 0), (0.9, 0.012, 1.19))
    for material, outline, z in (
            (CLOTH, [(-0.45, 0.62), (0, 0.42), (0.45, 0.62), (0.45, 1.21), (-0.45, 1.21)], 0.595),
            (GOLD, [(0, 0.66), (0.15, 0.86), (0, 1.06), (-0.15, 0.86)], 0.6)):
        model.face(material, [(x, y, z) for x, y in outline])

    with model.at(0, 1.21, 0):
        lathe(model, GOLD, [(0.15, 0), (0.04, 0.1), (0.04, 0.24), (0.2, 0.38), (0.22, 0.52)], 8)
    for x, height in ((-0.9, 0.3), (-0.7, 0.46), (0.7, 0.46), (0.9, 0.3)):
        with model.at(x, 1.2, -0.15):
            candle(model, height)


def statue(model: Model) -> None:
    """A hooded guardian on a plinth, leaning on a sword."""
    profile = ((0.62, 0), (0.62, 0.2), (0.52, 0.28), (0.52, 0.66), (0.6, 0.74), (0.6, 0.84))
    loft(model, STONE, [square_ring(half, y, half, 0.06) for half, y in profile], (0.9, 0.9, 0.9))

    robe = ((0.46, 0.84, 0.36), (0.33, 1.75, 0.27), (0.48, 2.35, 0.3), (0.4, 2.52, 0.24),
            (0.15, 2.6, 0.15))
    loft(model, TRIM, [square_ring(x, y, z, z * 0.5) for x, y, z in robe])
    with model.at(0, 2.54, 0.02):
        lathe(model, TRIM, [(0.2, 0), (0.26, 0.22), (0.19, 0.44), (0, 0.6)], 6, top=False)
    face = [(-0.11, 2.66), (0.11, 2.66), (0.1, 2.84), (0, 2.92), (-0.1, 2.84)]
    extrude(model, IRON, face, 0.1, 0.255, (0.35, 0.35, 0.35))

    for side in (-1, 1):
        with model.at(side * 0.42, 2.36, 0.05, yaw=-side * 44, pitch=132):
            lathe(model, TRIM, [(0.14, 0), (0.15, 0.45), (0.08, 0.68)], 5, (0.94, 0.94, 0.94))
    extrude(model, GOLD, [(0, 0.84), (0.08, 1.0), (0.08, 1.66), (0.25, 1.66), (0.25, 1.74),
                          (0.035, 1.74), (0.035, 2.06), (-0.035, 2.06), (-0.035, 1.74),
                          (-0.25, 1.74), (-0.25, 1.66), (-0.08, 1.66), (-0.08, 1.0)], 0.42, 0.47)


def spill(model: Model) -> None:
    """Water that leaves a fountain's bowl toward +Z, and thins and breaks up as it falls."""
    def ring(time: float, half_width: float) -> list[Point]:
        y, z = 1.62 - 1.05 * time * time, 0.57 + 0.36 * time
        rise, run = (it * 0.45 * half_width / math.hypot(0.36, 2.1 * time)
                     for it in (0.36, 2.1 * time))
        return [(0, y + rise, z + run), (half_width, y, z), (0, y - rise, z - run),
                (-half_width, y, z)]

    stream = [(0.76, 0), (0.62, 0.028), (0.42, 0.05), (0.24, 0.07), (0.1, 0.075), (-0.14, 0.08),
              (-0.35, 0.1)]
    loft(model, WATER, [ring(*it) for it in stream], top=False, bands=(1, 0.8, 1, 0.85, 1, 1))
    for time in (0.8 + model.chance.uniform(0, 0.02), 0.9 + model.chance.uniform(0, 0.03)):
        loft(model, WATER, [ring(time + 0.02, 0), ring(time, 0.028), ring(time - 0.035, 0)],
             top=False)
    for yaw in range(0, 360, 72):
        with model.at(0, 0.55, 0.92, yaw=yaw, pitch=model.chance.uniform(25, 50)):
            lathe(model, WATER, [(0.03, 0), (0, model.chance.uniform(0.13, 0.19))], 3, top=False)


def fountain(model: Model) -> None:
    """A bowl on a stem, in an eight-sided basin."""
    basin = [(1.4, 0), (1.4, 0.16), (1.28, 0.24), (1.28, 0.5), (1.4, 0.58), (1.4, 0.7),
             (1.33, 0.77), (1.12, 0.77), (1.06, 0.5)]
    angles = [math.tau * (side + 0.5) / 8 for side in range(8)]
    ripples = [(radius, 0.56) for radius in (1.12, 0.98, 0.8, 0.7, 0.5, 0.2)]
    for material, profile, bands in (
            (TRIM, basin if model.fine else [basin[0], *basin[6:]], ()),
            (WATER, ripples, (1.05, 0.78, 0.95, 0.72, 1))):
        rings = [[(r * math.sin(a), y, r * math.cos(a)) for a in angles] for r, y in profile]
        loft(model, material, rings, (0.92, 0.92, 0.92), top=False, bands=bands)
    for yaw in range(0, 360, 90) if model.fine else ():
        with model.at(yaw=yaw):
            spill(model)

    stem = [(0.36, 0.5), (0.2, 0.8), (0.2, 1.2), (0.62, 1.45), (0.66, 1.6), (0.54, 1.6), (0.5, 1.5)]
    lathe(model, TRIM, stem, 8, top=False)
    lathe(model, WATER, [(0.54, 1.59)], 8)
    lathe(model, GOLD, [(0.16, 1.55), (0.08, 1.75), (0.18, 1.92), (0, 2.15)], 6, top=False)


def candles(model: Model) -> None:
    model.contact_height = 0.15
    for x, z, height in ((0, 0, 0.34), (0.13, 0.08, 0.2), (-0.12, 0.07, 0.25), (0.04, -0.14, 0.15)):
        with model.at(x * 1.5, 0, z * 1.5, scale=1.5):
            candle(model, height)


def candelabrum(model: Model) -> None:
    lathe(model, GOLD, [(0.3, 0), (0.08, 0.16), (0.035, 0.3), (0.07, 0.8), (0.035, 0.9),
                        (0.035, 1.5), (0.09, 1.55)], 6, (0.85, 0.85, 0.85))
    box(model, GOLD, (0, 1.28, 0), (0.68, 0.05, 0.05), (0.85, 0.85, 0.85))
    for x, y in ((-0.31, 1.33), (0, 1.55), (0.31, 1.33)):
        with model.at(x, y, 0):
            candle(model, 0.3)


def skull(model: Model, shade: Shade) -> None:
    profile = [(0.09, 0), (0.1, 0.08), (0.16, 0.15), (0.15, 0.26), (0.06, 0.32)]
    lathe(model, LINEN, profile, 6, shade)
    for x in (-0.045, 0.045):
        box(model, IRON, (x, 0.15, 0.12), (0.06, 0.06, 0.05), (0.15, 0.15, 0.15))


def bones(model: Model) -> None:
    model.contact_height = 0.08
    with model.at(-0.15, 0, -0.12, yaw=20):
        skull(model, model.vary(0.95, 0.05))
    for x, z, yaw, length in ((0.1, 0.18, 70, 0.7), (0.25, 0.0, -25, 0.55),
                              (-0.3, 0.25, 130, 0.42)):
        half = length / 2
        with model.at(x, 0.06, z, yaw=yaw, pitch=90):
            lathe(model, LINEN, [(0.06, -half), (0.03, 0.08 - half), (0.03, half - 0.08),
                                 (0.06, half)], 4, model.vary(0.9, 0.1), bottom=True)


MODELS: dict[str, Callable[[Model], None]] = {
    "sarcophagus": sarcophagus,
    "altar": altar,
    "statue": statue,
    "fountain": fountain,
    "candles": candles,
    "candelabrum": candelabrum,
    "bones": bones,
}
