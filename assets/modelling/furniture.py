"""Furniture and hangings."""

from collections.abc import Callable

from .lamps import candle
from .materials import CLAY, CLOTH, GOLD, IRON, LEAF, LINEN, WOOD, Material
from .model import Model, Shade
from .shapes import Outline, box, extrude, lathe

BINDINGS: tuple[Shade, ...] = ((0.72, 0.25, 0.3), (0.27, 0.48, 0.62), (0.38, 0.56, 0.42),
                               (0.85, 0.68, 0.38), (0.52, 0.38, 0.32))


def trestle(model: Model, length: float, height: float, planks: int) -> None:
    """Planks on two end boards: a table or a bench."""
    width = planks * 0.36
    boards = planks if model.fine else 1
    for board in range(boards):
        box(model, WOOD, (0, height - 0.15, width * ((board + 0.5) / boards - 0.5)),
            (length - model.chance.uniform(0, 0.05), 0.15, width / boards - 0.01),
            model.vary(0.98, 0.14), bevel=0.035)
    if model.fine:
        box(model, WOOD, (0, height * 0.3, 0), (length - 0.3, 0.1, 0.1), model.vary(0.76, 0.05))
    for end in (-1, 1):
        box(model, WOOD, (end * (length / 2 - 0.35), 0, 0), (0.2, height - 0.15, width * 0.78),
            model.vary(0.76, 0.05), chamfer=0.04)


def bench(model: Model) -> None:
    trestle(model, 2.2, 0.48, 1)


def table(model: Model) -> None:
    """Laid for a meal, between two benches."""
    long_table(model)
    for side in (-1, 1):
        with model.at(z=side * 0.9, yaw=side * 2):
            bench(model)


def long_table(model: Model) -> None:
    top = 0.86
    trestle(model, 2.8, top, 3)

    box(model, CLOTH, (0, top, 0), (2.4, 0.008, 0.4))
    for x, z, height in ((-0.06, 0.03, 0.3), (0.1, -0.05, 0.19)):
        with model.at(x, top, z):
            candle(model, height)
    for x, z in ((-0.8, 0.33), (0.75, -0.33)):
        with model.at(x, top + 0.008, z):
            lathe(model, LINEN, [(0.1, 0), (0.17, 0.035)], 8)
        with model.at(x + 0.36, top, z):
            lathe(model, GOLD, [(0.05, 0), (0.015, 0.06), (0.06, 0.12), (0.065, 0.2)], 6)
    with model.at(-0.5, top, -0.1):
        lathe(model, CLAY, [(0.07, 0), (0.13, 0.13), (0.05, 0.29), (0.07, 0.36)], 7, smooth=True)


def book(model: Model, width: float, height: float) -> None:
    box(model, LINEN, (0, 0, 0), (width, height, 0.42), model.chance.choice(BINDINGS))


def books(model: Model) -> None:
    """A leaning pile."""
    model.contact_height = 0.15
    for level in range(4):
        with model.at(model.chance.uniform(-0.03, 0.03), level * 0.09, 0,
                      yaw=model.chance.uniform(-25, 25)):
            book(model, 0.32, 0.085)


def desk(model: Model) -> None:
    """With a book open on it, for a reader at the front."""
    top = 0.86
    trestle(model, 2.0, top, 3)
    for side in (-1, 1):
        with model.at(side * 0.17, top + 0.02, 0.15, roll=side * 7):
            box(model, LINEN, (0, 0, 0), (0.33, 0.04, 0.44))
    with model.at(-0.68, top, -0.15):
        books(model)
    with model.at(0.65, top, -0.2):
        candle(model, 0.3)


def shelf_row(model: Model) -> None:
    """Two bookshelves back to back, to stand in the open."""
    for yaw in (0, 180):
        with model.at(yaw=yaw), model.at(z=0.25):
            bookshelf(model)


def shelved_book(model: Model, width: float, height: float) -> None:
    """Coarse, it is the spine alone."""
    binding = model.chance.choice(BINDINGS)
    if model.fine:
        box(model, LINEN, (0, 0, 0), (width, height, 0.3), binding)
    else:
        spine = ((-width / 2, 0), (width / 2, 0), (width / 2, height), (-width / 2, height))
        model.face(LINEN, [(x, y, 0.15) for x, y in spine], binding)


def bookshelf(model: Model) -> None:
    dark: Shade = (0.8, 0.76, 0.74)
    box(model, WOOD, (0, 0, -0.23), (1.9, 2.5, 0.04), (0.4, 0.38, 0.38))
    for side in (-1, 1):
        box(model, WOOD, (side * 0.95, 0, 0), (0.1, 2.5, 0.5), dark)
    box(model, WOOD, (0, 2.5, 0.02), (2.1, 0.12, 0.56), (0.9, 0.88, 0.86), bevel=0.04)

    for level in (0.14, 0.74, 1.34, 1.94):
        box(model, WOOD, (0, level - 0.1, 0), (1.8, 0.1, 0.48), dark)
        x = -0.88
        while x < 0.66:
            width, height = model.chance.uniform(0.12, 0.24), model.chance.uniform(0.3, 0.46)
            if model.chance.random() < 0.8:
                with model.at(x + width / 2, level, model.chance.uniform(0, 0.05)):
                    shelved_book(model, width - 0.012, height)
            x += width


def banner(model: Model) -> None:
    """A swallow-tailed cloth on a rod, with the wall at z = 0."""
    model.contact_height = 0
    folds = ((-0.55, 0.05, 0.0), (-0.28, 0.1, 0.2), (0, 0.06, 0.4), (0.28, 0.1, 0.2),
             (0.55, 0.05, 0.0))
    for (ax, az, a_low), (bx, bz, b_low) in zip(folds, folds[1:]):
        model.face(CLOTH, [(ax, a_low + 0.12, az), (bx, b_low + 0.12, bz), (bx, 2.1, bz),
                           (ax, 2.1, az)], factors=(0.8, 0.8, 1, 1))
        model.face(GOLD, [(ax, a_low, az), (bx, b_low, bz), (bx, b_low + 0.12, bz),
                          (ax, a_low + 0.12, az)])

    # The emblem is an arch over a keystone-shaped lozenge.
    arch: Outline = [(-0.3, 1.0), (-0.19, 1.0), (-0.19, 1.5), (0, 1.68), (0.19, 1.5), (0.19, 1.0),
                     (0.3, 1.0), (0.3, 1.55), (0, 1.83), (-0.3, 1.55)]
    for outline in (arch, [(0, 1.08), (0.1, 1.26), (0, 1.44), (-0.1, 1.26)]):
        model.face(GOLD, [(x, y, 0.103) for x, y in outline])

    with model.at(0, 2.12, 0.08, roll=90):
        lathe(model, IRON, [(0.04, -0.7), (0.04, 0.7)], 6, bottom=True)
    for x in (-0.6, 0.6):
        extrude(model, IRON, [(x - 0.03, 2.06), (x + 0.03, 2.06), (x + 0.03, 2.18),
                              (x - 0.03, 2.18)], -0.03, 0.13)


def ivy(model: Model) -> None:
    """Strands that hang down a wall, which is at z = 0."""
    model.contact_height = 0
    leaf: Outline = [(0, -1), (0.8, 0.15), (0.35, 0.7), (-0.35, 0.7), (-0.8, 0.15)]
    for x, leaves in ((-0.7, 3), (-0.42, 8), (-0.12, 5), (0.18, 10), (0.46, 4), (0.7, 6)):
        for i in range(leaves):
            size = 0.2 - 0.09 * i / leaves
            shade = model.vary(1, 0.3)
            with model.at(x + 0.07 * (-1) ** i, 1.95 - 0.2 * i, 0.035 + 0.02 * (i % 2),
                          roll=24 * (-1) ** i, pitch=-model.chance.uniform(5, 22)):
                corners = leaf if model.fine else [leaf[0], leaf[1], leaf[4]]
                model.face(LEAF, [(u * size, v * size, 0) for u, v in corners], shade)


def carpet(model: Model, material: Material, x: float, z: float, layer: int, value: float) -> None:
    """One layer of a pattern. Only the lowest has an edge to show."""
    y = 0.012 + 0.006 * layer
    if layer == 0 and model.fine:
        box(model, material, (0, 0, 0), (2 * x, y, 2 * z), (value,) * 3)
    else:
        model.face(material, [(-x, y, z), (x, y, z), (x, y, -z), (-x, y, -z)], (value,) * 3)


def rug(model: Model) -> None:
    model.contact_height = 0
    layers = ((CLOTH, 1.8, 1.2, 0.72), (GOLD, 1.64, 1.04, 0.85), (CLOTH, 1.56, 0.96, 0.92))
    for layer, (material, x, z, value) in enumerate(layers):
        carpet(model, material, x, z, layer, value)
    for layer, (material, x, z) in enumerate(((GOLD, 1, 0.66), (CLOTH, 0.86, 0.56),
                                              (GOLD, 0.36, 0.24))):
        y = 0.03 + 0.005 * layer
        model.face(material, [(x, y, 0), (0, y, -z), (-x, y, 0), (0, y, z)], (0.8, 0.8, 0.8))


def runner(model: Model) -> None:
    """A length of carpet along Z, to be laid end to end. It fills the gap left between props."""
    model.contact_height = 0
    for layer, (material, x, value) in enumerate(((CLOTH, 0.95, 0.72), (GOLD, 0.82, 0.85),
                                                  (CLOTH, 0.74, 0.92))):
        carpet(model, material, x, 1.005, layer, value)
    model.face(GOLD, [(0.26, 0.03, 0), (0, 0.03, -0.4), (-0.26, 0.03, 0), (0, 0.03, 0.4)],
               (0.8, 0.8, 0.8))


def weapon_rack(model: Model) -> None:
    for side in (-1, 1):
        box(model, WOOD, (side * 0.8, 0, -0.1), (0.12, 1.6, 0.12), model.vary(0.8), bevel=0.03)
    box(model, WOOD, (0, 0, 0), (1.76, 0.16, 0.46), model.vary(0.8), bevel=0.03)
    box(model, WOOD, (0, 1.25, -0.1), (1.5, 0.12, 0.07), model.vary(0.9))

    spear: Outline = [(0, 0), (0.075, 0.12), (0, 0.42), (-0.075, 0.12)]
    axe: Outline = [(-0.05, 0), (0.08, 0), (0.26, -0.14), (0.31, 0.07), (0.26, 0.28), (0.08, 0.14),
                    (-0.05, 0.14)]
    for x, length, head in ((-0.55, 1.85, spear), (-0.27, 1.75, spear), (0.02, 1.45, axe)):
        with model.at(x, 0.16, 0.1, pitch=-7):
            lathe(model, WOOD, [(0.028, 0), (0.028, length + 0.1)], 5)
            with model.at(y=length - 0.05):
                extrude(model, LINEN, head, -0.032, 0.032, (0.7, 0.77, 0.92))
    with model.at(0.42, 0.53, 0.1, pitch=78):
        lathe(model, IRON, [(0.39, 0), (0.39, 0.05)], 10, bottom=True)
        lathe(model, CLOTH, [(0.34, 0.05), (0.1, 0.09)], 10, top=False)
        lathe(model, GOLD, [(0.1, 0.09), (0.05, 0.14)], 10)


MODELS: dict[str, Callable[[Model], None]] = {
    "table": table,
    "long_table": long_table,
    "desk": desk,
    "books": books,
    "shelf_row": shelf_row,
    "runner": runner,
    "bench": bench,
    "bookshelf": bookshelf,
    "banner": banner,
    "ivy": ivy,
    "rug": rug,
    "weapon_rack": weapon_rack,
}
