"""What a level is played with: stairs, doors and the key."""

import math
from collections.abc import Callable

from .materials import GOLD, IRON, SILVER, STONE, TRIM, WOOD
from .model import Model
from .shapes import box, extrude, lathe, loft

# The doorway's arch.
RADIUS = 1.05
SPRING = 1.95


def arch_height(x: float) -> float:
    return SPRING + math.sqrt(max(RADIUS ** 2 - x ** 2, 0))


def stairs(model: Model) -> None:
    """Half a storey in eight steps, which climb toward -Z."""
    model.contact_height = 0
    for step in range(8):
        z, y = 1.75 - step * 0.5, step * 0.25
        if not model.fine:
            box(model, TRIM, (0, 0, z), (4, y + 0.25, 0.5), model.vary(0.82, 0.08))
            continue
        box(model, STONE, (0, 0, z - 0.02), (4, y + 0.13, 0.46), (0.66, 0.66, 0.68))
        joint = 0.6 if step % 2 else -0.6
        for left, right in ((-2, joint), (joint, 2)):
            box(model, TRIM, ((left + right) / 2, y + 0.13, z), (right - left, 0.12, 0.5),
                model.vary(0.9, 0.12), bevel=0.04)


def door(model: Model) -> None:
    """Planks under iron straps, cut to the arch."""
    model.contact_height = 0.6
    planks = 7
    for plank in range(planks):
        left, right = (RADIUS * (2 * (plank + edge) / planks - 1) for edge in (0, 1))
        middle = (left + right) / 2
        outline = [(left, 0), (right, 0), *((x, arch_height(x)) for x in (right, middle, left))]
        depth = 0.06 + 0.012 * (plank % 2)
        extrude(model, WOOD, outline, -depth, depth, model.vary(0.9, 0.2))
    for y in (0.5, 1.9):
        box(model, IRON, (0, y, 0), (2.06, 0.16, 0.19), bevel=0.02)
    for yaw in (0, 180):
        with model.at(0.68, 1.25, 0, yaw=yaw), model.at(pitch=90):
            lathe(model, GOLD, [(0.13, 0.07), (0.13, 0.1), (0.08, 0.11)], 8)


def gate(model: Model) -> None:
    """Pale bars with a great lock, which take their key's colour."""
    model.contact_height = 0
    for bar in range(7):
        x = (bar - 3) * 0.3
        box(model, SILVER, (x, 0, 0), (0.09, min(arch_height(x), 3), 0.09), model.vary(0.8, 0.08))
    for y in (0.25, 1.2, 2.0):
        box(model, SILVER, (0, y, 0), (2.1, 0.13, 0.14), (0.68, 0.68, 0.68), bevel=0.02)

    plate = [(0, 0.8), (0.36, 1.0), (0.36, 1.62), (0, 1.74), (-0.36, 1.62), (-0.36, 1.0)]
    extrude(model, SILVER, plate, -0.1, 0.1)
    keyhole = [(-0.1, 1.04), (0.1, 1.04), (0.04, 1.28), (0.11, 1.36), (0.07, 1.48), (-0.07, 1.48),
               (-0.11, 1.36), (-0.04, 1.28)]
    extrude(model, IRON, keyhole, -0.11, 0.11, (0.1, 0.1, 0.1))


def key(model: Model) -> None:
    """Upright, with its bow at the top. It is pale, and takes a tint."""
    model.contact_height = 0
    sides = 8
    section = ((0.21, 0), (0.155, 0.05), (0.1, 0), (0.155, -0.05))
    angles = [math.tau * (side + 0.5) / sides for side in range(sides + 1)]
    rings = [[(r * math.sin(a), 0.7 + r * math.cos(a), z) for r, z in section] for a in angles]
    loft(model, SILVER, rings, top=False)
    lathe(model, SILVER, [(0.045, 0), (0.045, 0.4), (0.08, 0.44), (0.045, 0.53)], 6, bottom=True)
    for y in (0.02, 0.18):
        extrude(model, SILVER, [(0, y), (0.2, y), (0.2, y + 0.09), (0, y + 0.09)], -0.03, 0.03)


def sigil(model: Model) -> None:
    """The ring that a key floats over. It is pale, and takes the key's tint."""
    model.contact_height = 0
    lathe(model, STONE, [(0.8, 0), (0.8, 0.05), (0.74, 0.09)], 12, (0.5, 0.5, 0.55))
    lathe(model, SILVER, [(0.68, 0.09), (0.63, 0.12), (0.57, 0.09)], 12, top=False)
    for yaw in range(0, 360, 60):
        with model.at(yaw=yaw):
            model.face(SILVER, [(0, 0.105, 0.52), (0.1, 0.105, 0.22), (0, 0.105, 0.1),
                                (-0.1, 0.105, 0.22)])


MODELS: dict[str, Callable[[Model], None]] = {
    "stairs": stairs,
    "door": door,
    "gate": gate,
    "key": key,
    "sigil": sigil,
}
