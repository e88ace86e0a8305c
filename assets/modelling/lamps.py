"""Things that burn."""

from collections.abc import Callable

from .materials import FLAME, FLAME_CORE, IRON, WAX, WOOD
from .model import Model
from .shapes import box, extrude, lathe


def tongue(model: Model, height: float, *, core: bool = False) -> None:
    profile = [(0.14, 0), (0.29, 0.2), (0.24, 0.42), (0.09, 0.72), (0.0, 1)]
    with model.at(scale=height):
        lathe(model, FLAME_CORE if core else FLAME, profile, 5, top=False)


def fire(model: Model, height: float) -> None:
    """A bright tongue, with smaller and redder ones leaning out round it."""
    tongue(model, height, core=True)
    for yaw in (20, 140, 260) if model.fine else ():
        with model.at(yaw=yaw), model.at(z=height * 0.15, pitch=11):
            tongue(model, height * model.chance.uniform(0.6, 0.85))


def candle(model: Model, height: float) -> None:
    for low, high, value in ((0, 0.65, 0.85), (0.65, 1, 1)) if model.fine else ((0, 1, 0.8),):
        lathe(model, WAX, [(0.062 - 0.01 * at, height * at) for at in (low, high)], 6,
              (value, value * 0.95, value * 0.88), top=high == 1)
    with model.at(y=height + 0.01), model.at(scale=0.13):
        lathe(model, FLAME_CORE, [(0.0, 0), (0.27, 0.3), (0.0, 1)], 4, top=False)


def torch(model: Model) -> None:
    """In an iron bracket, whose plate is at z = 0."""
    model.contact_height = 0
    plate = [(0, 0), (0.12, 0.12), (0.12, 0.42), (0, 0.54), (-0.12, 0.42), (-0.12, 0.12)]
    extrude(model, IRON, plate, -0.03, 0.035)
    box(model, IRON, (0, 0.31, 0.12), (0.08, 0.08, 0.22))
    with model.at(0, 0.02, 0.12, pitch=18):
        lathe(model, WOOD, [(0.04, 0), (0.07, 0.55)], 5, top=False, bottom=True)
        lathe(model, IRON, [(0.07, 0.46), (0.14, 0.56), (0.155, 0.7)], 6)
    with model.at(0, 0.66, 0.33):
        fire(model, 0.42)


def brazier(model: Model) -> None:
    for yaw in (0, 120, 240):
        with model.at(yaw=yaw), model.at(0, 0.01, 0.42, pitch=-15):
            box(model, IRON, (0, 0, 0), (0.14, 0.85, 0.1))
    lathe(model, IRON, [(0.34, 0.3), (0.34, 0.37)], 9, bottom=True)
    bowl = [(0.16, 0.68), (0.42, 0.82), (0.52, 1.04), (0.46, 1.04), (0.42, 0.96)]
    lathe(model, IRON, bowl, 9, (0.9, 0.9, 0.9), bottom=True)
    lathe(model, FLAME, [(0.36, 0.965), (0.2, 1.03)], 7)
    with model.at(y=0.98):
        fire(model, 0.72)


MODELS: dict[str, Callable[[Model], None]] = {"torch": torch, "brazier": brazier}
