"""The materials, and the three palettes that colour them.

Each palette is a few near hues for the masonry, a cap that stands out from it so that the plan
reads from above, and one accent for the cloth.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Material:
    name: str
    srgb: int
    texture: str = ""
    glow: float = 0
    gloss: float = 0
    shininess: int = 20
    glow_srgb: int = 0  # For what glows in another colour than it has when it does not.


STONE = Material("stone", 0xD4B48E, "stone.png", gloss=0.08)
TRIM = Material("trim", 0xE2CEA8, "stone.png", gloss=0.08)
CAP = Material("cap", 0x7C8498, "stone.png", gloss=0.1)
PAVING = Material("paving", 0x9C9EA6, "stone.png", gloss=0.3, shininess=24)
PLASTER = Material("plaster", 0xCFC2AC, "stone.png")
WOOD = Material("wood", 0xC98E58, "wood.png", gloss=0.12)
BEAM = Material("beam", 0x94704F, "wood.png")
IRON = Material("iron", 0x626979, gloss=0.7, shininess=30)
GOLD = Material("gold", 0xFFC845, gloss=0.8, shininess=24)
CLOTH = Material("cloth", 0xBC3A3C)
CLAY = Material("clay", 0xDB8658, "stone.png", gloss=0.2)
LINEN = Material("linen", 0xF0E2C2)
STRAW = Material("straw", 0xDDBA6A)
WAX = Material("wax", 0xFFDCA8, glow=0.3)
MOSS = Material("moss", 0xB0B070, "stone.png")
LEAF = Material("leaf", 0x76A03E)
ROCK = Material("rock", 0xA6968A, "stone.png", gloss=0.15)
EARTH = Material("earth", 0xA8906F, "stone.png")
SILVER = Material("silver", 0xD2D2D2, gloss=0.6)
WATER = Material("water", 0x3EB4CC, glow=0.55, gloss=0.6)
FUNGUS = Material("fungus", 0x48D8C8, glow=1.1)
GLASS = Material("glass", 0xFFB050, glow=2.6)
FLAME = Material("flame", 0xFF7018, glow=5)
FLAME_CORE = Material("flame_core", 0xFFB444, glow=9)

ALL = (STONE, TRIM, CAP, PAVING, PLASTER, WOOD, BEAM, IRON, GOLD, CLOTH, CLAY, LINEN, STRAW, WAX,
       MOSS, LEAF, ROCK, EARTH, SILVER, WATER, FUNGUS, GLASS, FLAME, FLAME_CORE)

# The colours above are sandstone's. These are what the other palettes change.
PALETTES: dict[str, dict[Material, int]] = {
    "mossy_crypt": {
        STONE: 0xA8B09E, TRIM: 0xC6CAB4, CAP: 0x9FB486, PAVING: 0x939E9E, PLASTER: 0xB0B6A8,
        WOOD: 0xB0875A, BEAM: 0x806E54, CLOTH: 0x7C4EA6, MOSS: 0x7EA850, LEAF: 0x66AC48,
        ROCK: 0x8E988E, EARTH: 0x7C8C5E, CLAY: 0x79B0A6,
    },
    "obsidian": {
        STONE: 0x666A7C, TRIM: 0x868A9A, CAP: 0x3E4254, PAVING: 0x767486, PLASTER: 0x6E6A78,
        WOOD: 0xB0704C, BEAM: 0x5E4846, CLOTH: 0xD8482A, MOSS: 0x8C5654, LEAF: 0xC44A34,
        ROCK: 0x646274, EARTH: 0x6E6064, CLAY: 0xC89A5A, WATER: 0xFF7A28, FUNGUS: 0xC860F0,
    },
}


def linear(srgb: int, gain: float) -> str:
    channels = ((srgb >> shift & 255) / 255 for shift in (16, 8, 0))
    return " ".join(f"{channel ** 2.2 * gain:.4f}" for channel in channels)


def material_library(colours: dict[Material, int]) -> str:
    lines = []
    for material, srgb in colours.items():
        lines.append(f"newmtl {material.name}")
        # The more that it glows, the less the light that falls on it matters.
        dimming = 1 if material.glow_srgb else 1 / (1 + 2 * material.glow) ** 1.3
        lines.append(f"Kd {linear(srgb, dimming)}")
        if material.glow:
            lines.append(f"Ke {linear(material.glow_srgb or srgb, material.glow)}")
        if material.gloss:
            lines += [f"Ks {linear(0xFFFFFF, material.gloss)}", f"Ns {material.shininess}"]
        if material.texture:
            lines.append(f"map_Kd {material.texture}")
    return "\n".join(lines) + "\n"
