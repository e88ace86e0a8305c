"""The nature kit's materials, and its colours in the other two palettes."""

from ..materials import Material

BARK = Material("bark", 0x76604C)
PALE_BARK = Material("pale_bark", 0xE4DED0)
OAK = Material("oak_leaf", 0x6C9A38)
BIRCH = Material("birch_leaf", 0x98B444)
MAPLE = Material("maple_leaf", 0xD8903A)
NEEDLE = Material("needle", 0x46805A)
PALM = Material("palm_leaf", 0x58A044)
PALM_BARK = Material("palm_bark", 0xA08868)
SHRUB = Material("shrub", 0x5E9240)
HEATHER = Material("heather", 0xC890C0)
BERRY = Material("berry", 0xD8483C)
BOULDER = Material("boulder", 0x948E8A, gloss=0.08)
LICHEN = Material("lichen", 0x7C9448)
GRASS = Material("grass", 0x88AC4A)
REED = Material("reed", 0xB8B468)
FERN = Material("fern", 0x649C48)
WHITE_PETAL = Material("white_petal", 0xF4F0E4)
YELLOW_PETAL = Material("yellow_petal", 0xF4CC3C)
RED_PETAL = Material("red_petal", 0xE04430)
BLUE_PETAL = Material("blue_petal", 0x8884E4)

ALL = (BARK, PALE_BARK, OAK, BIRCH, MAPLE, NEEDLE, SHRUB, HEATHER, BERRY, BOULDER, LICHEN, GRASS,
       REED, FERN, WHITE_PETAL, YELLOW_PETAL, RED_PETAL, BLUE_PETAL, PALM, PALM_BARK)

# Grass changes as the turf does in engine/scene/lighting/atmosphere.cpp.
PALETTES: dict[str, dict[Material, int]] = {
    "mossy_crypt": {
        BARK: 0x625C48, OAK: 0x4E8A50, BIRCH: 0x78A868, MAPLE: 0x9478B8, NEEDLE: 0x3A7064,
        SHRUB: 0x488450, BOULDER: 0x7C8682, LICHEN: 0x5C8C50, GRASS: 0x5E9350, REED: 0x8CA470,
        FERN: 0x4C9460, PALM: 0x448C68, PALM_BARK: 0x84806C,
    },
    "obsidian": {
        BARK: 0x4C4048, OAK: 0xB04434, BIRCH: 0xDC7C3C, MAPLE: 0xE8B448, NEEDLE: 0x584C6C,
        SHRUB: 0x944038, BOULDER: 0x585466, LICHEN: 0x8C5654, GRASS: 0x977342, REED: 0x9C7860,
        FERN: 0xA85C3C, PALM: 0xB85038, PALM_BARK: 0x685860,
    },
}
