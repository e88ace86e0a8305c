"""Writes each built-in kit's models into a folder, by default assets/kits."""

import sys
from collections.abc import Callable
from pathlib import Path
from types import ModuleType

from . import (caves, ceilings, fittings, floors, furniture, garrison, lamps, materials, pillars,
               sacred, stores, walls)
from .materials import material_library
from .model import Model
from .nature import cover, thickets, trees
from .nature import materials as nature_materials
from .textures import stone_texture, wood_texture
from .town import facades, ornaments, roofs, waterfront
from .town import materials as town_materials
from .town.textures import TEXTURES as TOWN_TEXTURES
from .wavefront import to_obj

Builders = dict[str, Callable[[Model], None]]

DUNGEON = (walls, pillars, floors, ceilings, fittings, caves, stores, furniture, lamps, sacred,
           garrison)
NATURE = (trees, thickets, cover)
TOWN = (facades, roofs, waterfront, ornaments)

# A coarse model is written only if it has at most this share of the fine one's triangles.
WORTHWHILE = 0.75


def made(name: str, build: Callable[[Model], None], *, fine: bool) -> Model:
    # A coarse model shares its fine model's seed, so that their stones have the same shades.
    model = Model(seed=name, fine=fine)
    build(model)
    return model


def builders(modules: tuple[ModuleType, ...], table: str) -> Builders:
    return {name: build for module in modules for name, build in getattr(module, table, {}).items()}


def write_kit(folder: Path, modules: tuple[ModuleType, ...], paints: ModuleType) -> None:
    """Each module has MODELS, and may have DISTANT: stand-ins for a few pixels."""
    folder.mkdir(parents=True, exist_ok=True)
    library = f"{folder.name}.mtl"
    (folder / library).write_text(material_library({each: each.srgb for each in paints.ALL}))
    for palette, colours in paints.PALETTES.items():
        (folder / f"{palette}.mtl").write_text(material_library(colours))

    models = {f"{name}_distant": made(name, build, fine=False)
              for name, build in builders(modules, "DISTANT").items()}
    for name, build in builders(modules, "MODELS").items():
        models[name] = made(name, build, fine=True)
        coarse = made(name, build, fine=False)
        if 0 < coarse.triangles() <= WORTHWHILE * models[name].triangles():
            models[f"{name}_far"] = coarse
    for name, model in models.items():
        (folder / f"{name}.obj").write_text(to_obj(model, library))


def main() -> None:
    kits = Path(sys.argv[1] if len(sys.argv) > 1 else "assets/kits")
    write_kit(kits / "dungeon", DUNGEON, materials)
    (kits / "dungeon/stone.png").write_bytes(stone_texture())
    (kits / "dungeon/wood.png").write_bytes(wood_texture())
    write_kit(kits / "nature", NATURE, nature_materials)
    write_kit(kits / "town", TOWN, town_materials)
    for name, texture in TOWN_TEXTURES.items():
        (kits / f"town/{name}.png").write_bytes(texture())


main()
