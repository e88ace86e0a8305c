"""A square pier for corners, and a round column for the joints along a wall."""

from collections.abc import Callable

from .materials import TRIM
from .model import Model
from .shapes import lathe, loft, square_ring


def pier(model: Model) -> None:
    def stage(profile: list[tuple[float, float]], lightest: float, top: bool = False) -> None:
        rings = [square_ring(half, y, half, 0.07) for half, y in profile]
        loft(model, TRIM, rings, model.vary(lightest, 0.1), top=top)

    stage([(0.66, 0), (0.66, 0.55), (0.55, 0.7)], 0.86)
    for low, high in ((0.7, 1.6), (1.6, 2.5), (2.5, 3.3)):
        stage([(0.57, low), (0.57, high - 0.04), (0.54, high)], 0.93)
    stage([(0.55, 3.3), (0.66, 3.5), (0.66, 4.14), (0.52, 4.3)], 1, top=True)


def pier_far(model: Model) -> None:
    profile = ((0.6, 0), (0.56, 3.3), (0.66, 3.5), (0.62, 4.3))
    loft(model, TRIM, [square_ring(half, y, half) for half, y in profile], (0.92, 0.92, 0.92))


def column(model: Model) -> None:
    lathe(model, TRIM, [(0.52, 0), (0.52, 0.55), (0.43, 0.7)], 8, model.vary(0.86, 0.05), top=False)
    lathe(model, TRIM, [(0.43, 0.7), (0.43, 3.32)], 8, model.vary(0.9, 0.05), top=False)
    lathe(model, TRIM, [(0.43, 3.32), (0.52, 3.5), (0.52, 4.04), (0.42, 4.14)], 8,
          model.vary(1, 0.05))


def column_far(model: Model) -> None:
    lathe(model, TRIM, [(0.45, 0), (0.48, 4.14)], 8, (0.93, 0.93, 0.93))


MODELS: dict[str, Callable[[Model], None]] = {
    "pillar": pier,
    "pillar_far": pier_far,
    "column": column,
    "column_far": column_far,
}
