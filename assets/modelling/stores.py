"""Containers and clutter."""

import math
from collections.abc import Callable

from .materials import CLAY, GOLD, IRON, LINEN, STONE, WOOD
from .model import Model
from .shapes import box, extrude, lathe, rock


def barrel(model: Model) -> None:
    profile = [(0.42, 0), (0.52, 0.36), (0.52, 0.8), (0.42, 1.16), (0.37, 1.16), (0.37, 1.09)]
    staves = 12
    if not model.fine:
        lathe(model, WOOD, [profile[0], (0.55, 0.58), profile[3]], staves, (0.86, 0.86, 0.86))
        return
    for stave in range(staves):
        shade = model.vary(1, 0.2)
        a, b = (math.tau * (stave + edge + 0.5) / staves for edge in (0, 1))
        for (low_r, low), (high_r, high) in zip(profile, profile[1:]):
            corners = ((low_r, low, a), (low_r, low, b), (high_r, high, b), (high_r, high, a))
            model.face(WOOD, [(r * math.sin(t), y, r * math.cos(t)) for r, y, t in corners], shade)
    lathe(model, WOOD, [(0.37, 1.09)], staves, (0.78, 0.76, 0.74))
    for hoop in ([(0.485, 0.15), (0.527, 0.3)], [(0.527, 0.86), (0.485, 1.01)]):
        lathe(model, IRON, [*hoop, (hoop[1][0] - 0.03, hoop[1][1])], staves, top=False)


def cask(model: Model) -> None:
    """A great barrel on its side in a cradle, with its tap at the front."""
    for z in (-0.4, 0.4):
        box(model, WOOD, (0, 0, z), (1.3, 0.36, 0.2), model.vary(0.7, 0.05), bevel=0.05)
    with model.at(0, 0.92, 0.81, pitch=-90, scale=1.4), model.at(0, 1.16, 0, roll=180):
        barrel(model)
        lathe(model, WOOD, [(0.42, 0.02)], 12, (0.7, 0.7, 0.7), top=False, bottom=True)
    box(model, GOLD, (0, 0.55, 0.78), (0.09, 0.14, 0.2), bevel=0.02)


def crate(model: Model) -> None:
    """A metre each way: dark boards in a pale frame, braced on every side."""
    if not model.fine:
        box(model, WOOD, (0, 0, 0), (1, 1, 1), (0.86, 0.86, 0.86))
        return
    box(model, WOOD, (0, 0, 0), (0.9, 0.93, 0.9), model.vary(0.7, 0.05))
    for x in (-0.24, 0, 0.24):
        box(model, WOOD, (x, 0.25, 0), (0.225, 0.71, 0.74), model.vary(0.88, 0.12))
    for yaw in (0, 90, 180, 270):
        with model.at(yaw=yaw):
            box(model, WOOD, (0.42, 0, 0.42), (0.17, 1.01, 0.17), model.vary(1, 0.08), bevel=0.03)
            for y in (0, 0.86):
                box(model, WOOD, (0, y, 0.43), (0.72, 0.135, 0.12), model.vary(0.97, 0.08))
            brace = [(-0.36, 0.13), (-0.24, 0.13), (0.36, 0.76), (0.36, 0.86), (0.24, 0.86),
                     (-0.36, 0.23)]
            model.face(WOOD, [(x, y, 0.475) for x, y in brace], model.vary(0.95, 0.08))


def crate_stack(model: Model) -> None:
    with model.at(-0.45, scale=1.05):
        crate(model)
    with model.at(0.56, 0, 0.04, yaw=-9, scale=0.78):
        crate(model)
    with model.at(-0.4, 1.04, -0.03, yaw=22, scale=0.72):
        crate(model)


def chest(model: Model) -> None:
    def side_view(grown: float) -> list[tuple[float, float]]:
        angles = (math.pi * i / 5 for i in range(6))
        lid = [((0.4 + grown) * math.cos(a), 0.55 + (0.32 + grown) * math.sin(a)) for a in angles]
        return [(-0.36 - grown, 0), (0.36 + grown, 0), *lid]

    with model.at(yaw=90):
        extrude(model, WOOD, side_view(0), -0.64, 0.64, (0.86, 0.78, 0.76))
        for middle in (-0.6, -0.24, 0.24, 0.6) if model.fine else (-0.6, 0.6):
            material = GOLD if abs(middle) > 0.5 else IRON
            extrude(model, material, side_view(0.025), middle - 0.055, middle + 0.055)
    box(model, IRON, (0, 0.51, 0), (1.3, 0.06, 0.83))
    box(model, GOLD, (0, 0.4, 0.42), (0.18, 0.24, 0.06), bevel=0.02)


def pot(model: Model) -> None:
    profile = [(0.17, 0), (0.33, 0.25), (0.35, 0.5), (0.16, 0.76), (0.21, 0.9)]
    shade = model.vary(1, 0.25)
    lathe(model, CLAY, profile, 10, shade, smooth=True, top=False)
    lathe(model, CLAY, [(0.21, 0.9), (0.16, 0.9)], 10, shade, top=False)
    lathe(model, CLAY, [(0.16, 0.9)], 10, (0.25, 0.25, 0.25))


def pots(model: Model) -> None:
    for x, z, scale in ((-0.2, -0.15, 1), (0.36, -0.06, 0.66), (0.02, 0.36, 0.48)):
        with model.at(x, 0, z, scale=scale):
            pot(model)


def sacks(model: Model) -> None:
    profile = [(0.28, 0), (0.38, 0.14), (0.35, 0.44), (0.2, 0.64), (0.08, 0.71), (0.16, 0.84)]
    for x, z, lean, scale in ((-0.3, -0.05, 4, 1), (0.32, 0.06, -8, 0.82)):
        with model.at(x, 0, z, roll=lean, scale=scale):
            lathe(model, LINEN, profile, 7, (0.8, 0.73, 0.63), smooth=True)
            lathe(model, LINEN, [(0.12, 0.68), (0.11, 0.74)], 7, (0.45, 0.36, 0.3), top=False)


def rubble(model: Model) -> None:
    model.contact_height = 0.2
    for x, z, radius in ((0, 0, 0.3), (0.42, 0.14, 0.19), (-0.36, 0.24, 0.16), (0.1, 0.44, 0.1),
                         (-0.3, -0.3, 0.12), (0.5, -0.28, 0.08)):
        with model.at(x, 0, z, yaw=model.chance.uniform(0, 360)):
            rock(model, STONE, radius, model.vary(0.95, 0.2))


MODELS: dict[str, Callable[[Model], None]] = {
    "barrel": barrel,
    "cask": cask,
    "crate": crate,
    "crate_stack": crate_stack,
    "chest": chest,
    "pots": pots,
    "sacks": sacks,
    "rubble": rubble,
}
