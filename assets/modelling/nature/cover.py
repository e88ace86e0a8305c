"""Ground cover: grass, flowers, ferns, toadstools and pebbles."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from ..materials import Material
from ..model import WHITE, Model, Point, Shade
from ..shapes import lathe
from .lumps import lump
from .materials import (BERRY, BLUE_PETAL, BOULDER, FERN, GRASS, RED_PETAL, REED, WHITE_PETAL,
                        YELLOW_PETAL)

ROOTS_M = 0.2


def leaf(model: Model, material: Material, corners: Sequence[Point], shade: Shade = WHITE,
         factors: Sequence[float] = ()) -> None:
    """It is seen from both sides, and lit as level ground is, so that a meadow does not sparkle."""
    model.contact_height = 0
    model.face(material, corners, shade, factors=factors, normal=(0, 1, 0))
    model.face(material, corners[::-1], shade, factors=factors[::-1], normal=(0, 1, 0))


def spots(model: Model, count: int, radius: float) -> Iterator[None]:
    """Moves to each of some places that fill a disc evenly, facing outward, more or less."""
    for i in range(count):
        reach, angle = radius * math.sqrt((i + 0.5) / count), i * 2.4
        with model.at(reach * math.sin(angle), 0, reach * math.cos(angle),
                      yaw=math.degrees(angle) + model.chance.uniform(-50, 50)):
            yield


def blades(material: Material, count: int, radius: float, height: float, model: Model) -> None:
    """`count` tufts, each a fan of blades."""
    half = 0.05 if model.fine else 0.11
    for _ in spots(model, count if model.fine else count // 2, radius):
        for lean in (-0.5, 0, 0.5) if model.fine else (-0.3, 0.3):
            tall = height * model.chance.uniform(0.65, 1.15) * (1 - abs(lean) * 0.4)
            tip = (lean * (tall + ROOTS_M), tall, tall * model.chance.uniform(-0.2, 0.55))
            leaf(model, material, [(-half, -ROOTS_M, 0), (half, -ROOTS_M, 0), tip],
                 model.vary(1.04, 0.06), (0.82, 0.82, 1.04))


def flowers(petal: Material, heart: Material, count: int, size: float, model: Model) -> None:
    if model.fine:
        blades(GRASS, 4, 0.5, 0.35, model)
    for _ in spots(model, count if model.fine else count // 2, 0.55):
        tall = model.chance.uniform(0.3, 0.55)
        if model.fine:
            leaf(model, GRASS, [(-0.012, -ROOTS_M, 0), (0.012, -ROOTS_M, 0), (0, tall, 0.06)])
        with model.at(0, tall - 0.01, 0.06, pitch=model.chance.uniform(15, 45)):
            sides, reach = (5, size) if model.fine else (3, size * 1.7)
            leaf(model, petal, ring(sides, reach, 0), model.vary(1.04, 0.06))
            if model.fine:
                model.face(heart, ring(4, size * 0.36, 0.008))


def ring(sides: int, radius: float, y: float) -> list[Point]:
    return [(radius * math.sin(math.tau * i / sides), y, radius * math.cos(math.tau * i / sides))
            for i in range(sides)]


def lupins(model: Model) -> None:
    blades(GRASS, 4, 0.45, 0.45, model)
    for _ in spots(model, 5 if model.fine else 3, 0.42):
        tall = model.chance.uniform(0.55, 0.85)
        leaf(model, GRASS, [(-0.015, -ROOTS_M, 0), (0.015, -ROOTS_M, 0), (0, tall, 0)])
        for tier in range(4 if model.fine else 1):
            foot = tall - 0.28 + 0.065 * tier
            with model.at(yaw=60 * tier):
                hem = ring(3, 0.058 - 0.011 * tier if model.fine else 0.08, foot)
                tip = (0, foot + 0.11 if model.fine else tall, 0)
                for a, b in zip(hem, hem[1:] + hem[:1]):
                    model.face(BLUE_PETAL, [a, b, tip], factors=(1.04, 1.04, 0.85),
                               normal=(0, 1, 0))


def fern(model: Model) -> None:
    spine = [(-ROOTS_M, 0.0), (0.22, 0.12), (0.42, 0.3), (0.52, 0.5), (0.5, 0.7), (0.38, 0.9)]
    widths = (0.02, 0.15, 0.16, 0.12, 0.07)
    fronds = 7 if model.fine else 5
    for frond in range(fronds):
        with model.at(yaw=360 * frond / fronds + model.chance.uniform(-15, 15),
                      scale=model.chance.uniform(0.75, 1.1)):
            if not model.fine:
                leaf(model, FERN, [(0, -ROOTS_M, 0), (0.17, 0.5, 0.6), (-0.17, 0.5, 0.6)],
                     factors=(0.7, 0.95, 0.95))
                continue
            for i, half in enumerate(widths):
                (y, z), (next_y, next_z) = spine[i], spine[min(i + 2, len(spine) - 1)]
                light = 0.76 + 0.06 * i
                leaf(model, FERN, [(-half, y, z), (half, y, z), (0, next_y, next_z)],
                     factors=(light, light, light + 0.06))


def toadstools(model: Model) -> None:
    model.contact_height = 0
    for _ in spots(model, 3 if model.fine else 0, 0.22):
        with model.at(pitch=model.chance.uniform(0, 12), scale=model.chance.uniform(0.7, 1.2)):
            lathe(model, WHITE_PETAL, [(0.035, -0.3), (0.022, 0.15)], 4, top=False)
            lathe(model, BERRY, [(0.11, 0.13), (0.075, 0.19), (0.02, 0.215)], 6)


def pebbles(model: Model) -> None:
    model.contact_height = 0.1
    for _ in spots(model, 4 if model.fine else 1, 0.36):
        size = model.chance.uniform(0.09, 0.2)
        radii = (size, size * 0.75, size)
        for triangle in lump(model, 20 if model.fine else 8, (0, 0, 0), radii, 0.15):
            model.face(BOULDER, triangle, model.vary(1.04, 0.08))


MODELS: dict[str, Callable[[Model], None]] = {
    "grass": partial(blades, GRASS, 14, 0.85, 0.34),
    "tussock": partial(blades, GRASS, 9, 0.3, 0.7),
    "marram": partial(blades, REED, 6, 0.22, 0.8),
    "daisies": partial(flowers, WHITE_PETAL, YELLOW_PETAL, 8, 0.055),
    "buttercups": partial(flowers, YELLOW_PETAL, REED, 8, 0.05),
    "poppies": partial(flowers, RED_PETAL, BOULDER, 6, 0.07),
    "lupins": lupins,
    "fern": fern,
    "toadstools": toadstools,
    "pebbles": pebbles,
}
