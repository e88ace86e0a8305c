"""Writes the dungeon kit into a folder, by default assets/kits/dungeon."""

import sys
from collections.abc import Callable
from pathlib import Path

from . import caves, fittings, floors, furniture, garrison, lamps, pillars, sacred, stores, walls
from .materials import material_library
from .model import Model
from .textures import stone_texture, wood_texture
from .wavefront import to_obj

MODELS: dict[str, Callable[[Model], None]] = {
    **walls.MODELS,
    **pillars.MODELS,
    **floors.MODELS,
    **stores.MODELS,
    **furniture.MODELS,
    **lamps.MODELS,
    **fittings.MODELS,
    **caves.MODELS,
    **sacred.MODELS,
    **garrison.MODELS,
}


def main() -> None:
    folder = Path(sys.argv[1] if len(sys.argv) > 1 else "assets/kits/dungeon")
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "dungeon.mtl").write_text(material_library())
    (folder / "stone.png").write_bytes(stone_texture())
    (folder / "wood.png").write_bytes(wood_texture())

    for name, build in MODELS.items():
        # A coarse model shares its fine model's seed, so that their stones have the same shades.
        model = Model(seed=name.removesuffix("_far"))
        build(model)
        (folder / f"{name}.obj").write_text(to_obj(model, "dungeon.mtl"))


main()
