"""The palette: warm stone and timber over a cool floor, with crimson and gold for accents."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Material:
    name: str
    srgb: int
    texture: str = ""
    glow: float = 0


STONE = Material("stone", 0xB9AC9B, "stone.png")
TRIM = Material("trim", 0xD8C6A5, "stone.png")
PAVING = Material("paving", 0x939AA6, "stone.png")
WOOD = Material("wood", 0xBC8050, "wood.png")
IRON = Material("iron", 0x565C6B)
GOLD = Material("gold", 0xF0BE52)
CLOTH = Material("cloth", 0xB03440)
CLAY = Material("clay", 0xCB7D55, "stone.png")
LINEN = Material("linen", 0xF0E2C2)
MOSS = Material("moss", 0x9AA585, "stone.png")
ROCK = Material("rock", 0x9A938F, "stone.png")
EARTH = Material("earth", 0x8C8074, "stone.png")
SILVER = Material("silver", 0xC8C8C8)
FUNGUS = Material("fungus", 0x48D8C8, glow=0.9)
FLAME = Material("flame", 0xFF7018, glow=3)
FLAME_CORE = Material("flame_core", 0xFFB040, glow=5)

ALL = (STONE, TRIM, PAVING, WOOD, IRON, GOLD, CLOTH, CLAY, LINEN, MOSS, ROCK, EARTH, SILVER,
       FUNGUS, FLAME, FLAME_CORE)


def linear(srgb: int, gain: float) -> str:
    channels = ((srgb >> shift & 255) / 255 for shift in (16, 8, 0))
    return " ".join(f"{channel ** 2.2 * gain:.4f}" for channel in channels)


def material_library() -> str:
    lines = []
    for material in ALL:
        lines.append(f"newmtl {material.name}")
        lines.append(f"Kd {linear(material.srgb, 0.05 if material.glow else 1)}")
        if material.glow:
            lines.append(f"Ke {linear(material.srgb, material.glow)}")
        if material.texture:
            lines.append(f"map_Kd {material.texture}")
    return "\n".join(lines) + "\n"
