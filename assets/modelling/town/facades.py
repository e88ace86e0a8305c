"""Walls, with their windows and doors, and what carries a house that overhangs."""

from collections.abc import Callable
from functools import partial

from ..model import WHITE, Model, Shade, dimmed
from ..nature.lumps import lump
from .materials import (ASHLAR, BLOOM, BLUE, BRASS, CREAM, GREEN, IRON, LANTERN, LEAVES, PANE,
                        PLASTER, RED, STONE, TERRACOTTA, TIMBER, TRIM)
from .parts import STOREY_M, arch_curve, arched, cuboid, mirrored, rectangle, relief, upright


def wall(model: Model) -> None:
    upright(model, PLASTER, rectangle(-1, 0, 1, STOREY_M), 1, factors=(0.96, 0.96, 1, 1))


def pane(model: Model, outline: list[tuple[float, float]]) -> None:
    """It is brightest at the foot, where the lamp inside would be."""
    upright(model, PANE, outline, 1.056 if model.fine else 1.1,
            factors=[1 - 0.22 * (y - outline[0][1]) for _, y in outline])


def glazing(model: Model, half: float, bottom: float, top: float, *,
            is_arched: bool = False) -> None:
    """A frame and its panes. Coarse, they stand further out, to keep their order from afar."""
    def outline(margin: float) -> list[tuple[float, float]]:
        if is_arched:
            return arched(half + margin, bottom - margin, top + margin, 6 if model.fine else 3)
        return rectangle(-half - margin, bottom - margin, half + margin, top + margin)

    relief(model, outline(0.09), 1, 1.05, CREAM)
    pane(model, outline(0))
    if model.fine:
        transom = bottom + (top - bottom) * 0.62
        upright(model, TRIM, rectangle(-0.02, bottom, 0.02, top), 1.064, CREAM)
        upright(model, TRIM, rectangle(-half, transom, half, transom + 0.045), 1.064, CREAM)


def shutter(model: Model, left: float, shade: Shade) -> None:
    relief(model, rectangle(left, 0.96, left + 0.31, 2.3), 1, 1.04, shade)
    for foot in (1.04, 1.68) if model.fine else ():
        upright(model, TRIM, rectangle(left + 0.055, foot, left + 0.255, foot + 0.54), 1.046,
                dimmed(shade, 0.84))


def window(model: Model, *, shutters: Shade | None = None, is_arched: bool = False,
           has_flowers: bool = False) -> None:
    wall(model)
    glazing(model, 0.3, 1.0, 2.35 if is_arched else 2.25, is_arched=is_arched)
    if model.fine:
        relief(model, rectangle(-0.45, 0.85, 0.45, 0.93), 1, 1.13, CREAM)
    if shutters:
        shutter(model, -0.72, shutters)
        shutter(model, 0.41, shutters)
    if has_flowers and model.fine:
        relief(model, rectangle(-0.4, 0.66, 0.4, 0.86), 1, 1.24, TERRACOTTA)
        for i in range(5):
            for triangle in lump(model, 8, (0.16 * i - 0.32, 0.92 + 0.04 * (i % 2), 1.17),
                                 (0.1, 0.1, 0.09), 0.15):
                model.face(TRIM, triangle, BLOOM if i % 2 else LEAVES)


def balcony(model: Model) -> None:
    wall(model)
    glazing(model, 0.34, 0.55, 2.35)
    relief(model, rectangle(-0.56, 0.34, 0.56, 0.45), 1, 1.24, CREAM)
    if model.fine:
        cuboid(model, (-0.54, 1.2, 1), (0.54, 1.24, 1.23), IRON)
        for bar in range(7):
            x = -0.52 + 1.04 * bar / 6
            upright(model, TRIM, rectangle(x - 0.014, 0.45, x + 0.014, 1.2), 1.22, IRON)


def belfry(model: Model) -> None:
    wall(model)
    glazing(model, 0.36, 0.8, 2.4, is_arched=True)
    relief(model, rectangle(-1.06, 0, 1.06, 0.22), 0.95, 1.09, CREAM)


def beacon(model: Model) -> None:
    """A lighthouse's lantern, with a gallery round it."""
    wall(model)
    upright(model, LANTERN, rectangle(-0.94, 1.0, 0.94, 2.6), 1.03, factors=(0.9, 0.9, 0.7, 0.7))
    for x in (-1, -0.35, 0.29, 0.94):
        relief(model, rectangle(x, 1.0, x + 0.06, 2.6), 1, 1.07, IRON)
    cuboid(model, (-1.25, -0.1, 1), (1.25, 0.12, 1.35), IRON)
    cuboid(model, (-1.25, 0.85, 1.3), (1.25, 0.9, 1.35), IRON)
    for x in (-0.9, -0.3, 0.3, 0.9):
        cuboid(model, (x, 0.12, 1.3), (x + 0.04, 0.85, 1.34), IRON)


def door(leaf: Shade, model: Model, *, is_arched: bool = False) -> None:
    def outline(half: float, top: float) -> list[tuple[float, float]]:
        return arched(half, 0, top, 6 if model.fine else 3) if is_arched else \
            rectangle(-half, 0, half, top)

    wall(model)
    frame_top, leaf_top, frame = (2.42, 2.28, STONE) if is_arched else (2.56, 2.08, CREAM)
    relief(model, outline(0.56, frame_top), 1, 1.05, frame)
    upright(model, TRIM, outline(0.43, leaf_top), 1.056 if model.fine else 1.1, leaf)
    if not model.fine:
        return
    if not is_arched:
        upright(model, PANE, rectangle(-0.43, 2.16, 0.43, 2.45), 1.056)
    for left in (-0.34, 0.05):
        for foot, top in ((0.26, 0.9), (1.08, 1.86)):
            upright(model, TRIM, rectangle(left, foot, left + 0.29, top), 1.062, dimmed(leaf, 0.84))
    relief(model, rectangle(0.29, 0.95, 0.36, 1.02), 1.05, 1.1, BRASS)
    relief(model, rectangle(-0.6, 0, 0.6, 0.1), 1, 1.22, STONE)


def shop(stripe: Shade, model: Model) -> None:
    """A glazed door and a shop window, under an awning."""
    wall(model)
    relief(model, rectangle(-0.86, 0, 0.86, 2.35), 1, 1.05, dimmed(stripe, 0.85))
    for left, bottom, right in ((-0.76, 0.7, 0.02), (0.18, 0.9, 0.74)):
        pane(model, rectangle(left, bottom, right, 2.15))
        middle = (left + right) / 2
        for bar in ((middle - 0.015, bottom, middle + 0.015, 2.15), (left, 1.7, right, 1.74)):
            if model.fine:
                upright(model, TRIM, rectangle(*bar), 1.064, CREAM)
    count = 7 if model.fine else 3
    for i in range(count):
        left, right = (-0.9 + 1.8 * edge / count for edge in (i, i + 1))
        shade = CREAM if i % 2 else stripe
        canvas = [(left, 2.3, 1.65), (right, 2.3, 1.65), (right, 2.75, 1), (left, 2.75, 1)]
        model.face(TRIM, canvas, shade)
        if model.fine:
            model.face(TRIM, canvas[::-1], dimmed(shade, 0.9))
            for ends in ((left, right), (right, left)):
                upright(model, TRIM, rectangle(ends[0], 2.16, ends[1], 2.3), 1.65, shade)


def plinth(model: Model) -> None:
    """It runs on a little, to meet the next round a corner."""
    relief(model, rectangle(-1.035, 0, 1.035, 0.55), 1, 1.04, WHITE, ASHLAR)


def soffit(model: Model) -> None:
    model.contact_height = 0
    model.face(TRIM, [(-1, 0, -1), (1, 0, -1), (1, 0, 1), (-1, 0, 1)], dimmed(CREAM, 0.9))
    for z in (-0.6, 0.3) if model.fine else ():
        cuboid(model, (-1, -0.12, z), (0.9, 0, z + 0.14), TIMBER)


def arch(model: Model, *, is_left: bool = False) -> None:
    curve = arch_curve((0.7, 1.55), 2.72, 5 if model.fine else 3)
    band = [(-1 + (x + 1) * 1.09, 1.55 + (y - 1.55) * 1.14) for x, y in curve]
    for i in range(len(curve) - 1):
        (ax, ay), (bx, by) = curve[i:i + 2]
        spandrel = [(ax, ay), (bx, by), (bx, STOREY_M), (ax, STOREY_M)]
        upright(model, PLASTER, spandrel, 1)
        model.face(PLASTER, [(x, y, 0.7) for x, y in reversed(spandrel)])
        model.face(TRIM, [(ax, ay, 0.7), (bx, by, 0.7), (bx, by, 1.03), (ax, ay, 1.03)], CREAM)
        upright(model, TRIM, [curve[i], curve[i + 1], band[i + 1], band[i]], 1.03, CREAM)
    cuboid(model, (0.7, 1.55, 0.702), (0.998, STOREY_M, 0.998), (1, 1, 1), PLASTER)
    if model.fine:
        cuboid(model, (0.65, 1.43, 0.65), (1.03, 1.55, 1.04), CREAM)
    if is_left:
        mirrored(model)


def stilt(model: Model) -> None:
    cuboid(model, (0.705, 0, 0.705), (0.995, STOREY_M, 0.995), (1, 1, 1), PLASTER)
    if model.fine:
        cuboid(model, (0.66, 0, 0.66), (1.03, 0.3, 1.03), STONE)


MODELS: dict[str, Callable[[Model], None]] = {
    "wall": wall,
    "window_green": partial(window, shutters=GREEN),
    "window_blue": partial(window, shutters=BLUE, has_flowers=True),
    "window_arched": partial(window, is_arched=True),
    "window_flowers": partial(window, has_flowers=True),
    "balcony": balcony,
    "belfry": belfry,
    "beacon": beacon,
    "door_red": partial(door, RED),
    "door_blue": partial(door, BLUE),
    "door_arched": partial(door, TIMBER, is_arched=True),
    "shop_red": partial(shop, RED),
    "shop_green": partial(shop, GREEN),
    "plinth": plinth,
    "soffit": soffit,
    "arch_right": arch,
    "arch_left": partial(arch, is_left=True),
    "stilt": stilt,
}
