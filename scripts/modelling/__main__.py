"""Writes the dungeon kit into a folder, by default assets/kits/dungeon."""

import sys
from collections.abc import Callable
from pathlib import Path

from . import (caves, ceilings, fittings, floors, furniture, garrison, lamps, pillars, sacred,
               stores, walls)
from .materials import ALL, PALETTES, material_library
from .model import Model
from .textures import stone_texture, wood_texture
from .wavefront import to_obj

Builders = dict[str, Callable[[Model], None]]

MODELS: Builders = {
    name: build
    for module in (walls, pillars, floors, ceilings, fittings, caves, stores, furniture, lamps,
                   sacred, garrison)
    for name, build in module.MODELS.items()
}

# Stand-ins for pieces that are only a few pixels across.
DISTANT: Builders = {**walls.DISTANT, **pillars.DISTANT, **floors.DISTANT}

# A coarse model is written only if it has at most this share of the fine one's triangles.
WORTHWHILE = 0.75


def made(name: str, build: Callable[[Model], None], *, fine: bool) -> Model:
    # A coarse model shares its fine model's seed, so that their stones have the same shades.
    model = Model(seed=name, fine=fine)
    build(model)
    return model


def main() -> None:
    folder = Path(sys.argv[1] if len(sys.argv) > 1 else "assets/kits/dungeon")
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "dungeon.mtl").write_text(material_library({each: each.srgb for each in ALL}))
    for palette, colours in PALETTES.items():
        (folder / f"{palette}.mtl").write_text(material_library(colours))
    (folder / "stone.png").write_bytes(stone_texture())
    (folder / "wood.png").write_bytes(wood_texture())

    models = {f"{name}_distant": made(name, build, fine=False) for name, build in DISTANT.items()}
    for name, build in MODELS.items():
        models[name] = made(name, build, fine=True)
        coarse = made(name, build, fine=False)
        if 0 < coarse.triangles() <= WORTHWHILE * models[name].triangles():
            models[f"{name}_far"] = coarse
    for name, model in models.items():
        (folder / f"{name}.obj").write_text(to_obj(model, "dungeon.mtl"))


main()
