"""A square pier for corners, and an eight-sided column for the joints along a wall."""

from collections.abc import Callable, Sequence
from functools import partial

from .materials import CAP, TRIM, Material
from .model import Model
from .shapes import WORN, loft, square_ring


def stage(model: Model, material: Material, profile: Sequence[tuple[float, float]], cut: float,
          lightest: float, *, top: bool = False) -> None:
    """One stone, from (half its width, height) upward. `cut` is the share taken off its corners."""
    profile = profile if model.fine else (profile[0], profile[-1])
    rings = [square_ring(half, y, half, half * cut) for half, y in profile]
    bands = [WORN if upper < lower else 1 for (lower, _), (upper, _) in zip(profile, profile[1:])]
    loft(model, material, rings, model.vary(lightest, 0.09), top=top, bands=bands)


def shaft(model: Model, half: float, cut: float, heights: Sequence[float]) -> None:
    """Drums with a groove between each and the next."""
    if not model.fine:
        stage(model, TRIM, [(half, heights[0]), (half, heights[-1])], cut, 0.9)
        return
    for low, high in zip(heights, heights[1:]):
        foot = [(half - 0.04, low), (half, low + 0.04)] if low > heights[0] else [(half, low)]
        head = [(half, high - 0.05), (half - 0.04, high)] if high < heights[-1] else [(half, high)]
        stage(model, TRIM, [*foot, *head], cut, 0.92)


def pier(model: Model) -> None:
    cut = 0.16
    stage(model, TRIM, [(0.78, 0), (0.78, 0.62), (0.66, 0.8)], cut, 0.82)
    shaft(model, 0.66, cut, (0.8, 1.6, 2.4, 3.2))
    stage(model, TRIM, [(0.66, 3.2), (0.78, 3.42), (0.78, 3.6)], cut, 0.95)
    stage(model, CAP, [(0.78, 3.6), (0.78, 4.22), (0.62, 4.4)], cut, 0.98, top=True)


def column(model: Model) -> None:
    cut = 0.45
    stage(model, TRIM, [(0.6, 0), (0.6, 0.62), (0.52, 0.8)], cut, 0.82)
    shaft(model, 0.52, cut, (0.8, 2.0, 3.2))
    stage(model, TRIM, [(0.52, 3.2), (0.6, 3.42), (0.6, 3.6)], cut, 0.95)
    stage(model, CAP, [(0.6, 3.6), (0.6, 4.06), (0.48, 4.2)], cut, 0.98, top=True)


def broken_pier(height: float, model: Model) -> None:
    cut = 0.16
    stage(model, TRIM, [(0.78, 0), (0.78, 0.62), (0.66, 0.8)], cut, 0.82)
    shaft(model, 0.66, cut, [0.8 * drum for drum in range(1, round(height / 0.8) + 1)])
    rim = square_ring(0.66, height, 0.66, 0.66 * cut)
    fracture = [(x * 0.8, y + 0.3 + 0.35 * x + model.chance.uniform(-0.08, 0.08), z * 0.8)
                for x, y, z in rim]
    loft(model, TRIM, [rim, fracture], model.vary(0.9, 0.09))


def distant(half: float, height: float) -> Callable[[Model], None]:
    def build(model: Model) -> None:
        model.contact_height = 0
        stage(model, TRIM, [(half, 0), (half, 3.6)], 0, 0.9)
        stage(model, CAP, [(half, 3.6), (half, height)], 0, 1, top=True)

    return build


MODELS: dict[str, Callable[[Model], None]] = {
    "pillar": pier,
    "column": column,
    "pillar_broken": partial(broken_pier, 2.4),
    "pillar_stump": partial(broken_pier, 1.6),
}
DISTANT = {"pillar": distant(0.68, 4.4), "column": distant(0.48, 4.2)}
