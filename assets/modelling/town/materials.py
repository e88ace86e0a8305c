"""The town kit's materials. Few of them, with vertex colours, keep a town to few draw calls.

Only those named paint take a house's colour, and those named night glow only from dusk.
"""

from ..materials import Material
from ..model import Shade

PLASTER = Material("plaster_paint", 0xFFFFFF, "plaster.png")
TILES = Material("tile_paint", 0xFFFFFF, "tiles.png", gloss=0.06)
TRIM = Material("trim", 0xFFFFFF)
ASHLAR = Material("ashlar", 0xCDC2B0, "ashlar.png")
COBBLES = Material("cobbles", 0xC4BCB4, "cobbles.png", gloss=0.06)
FLAGS = Material("flags", 0xE4CFAE, "ashlar.png", gloss=0.06)
LAWN = Material("lawn", 0x84AA48, "plaster.png")
PANE = Material("night_window", 0x3C566C, glow=1.7, gloss=0.5, shininess=60, glow_srgb=0xFFB85C)
LANTERN = Material("night_lantern", 0xD8D4C0, glow=4, glow_srgb=0xFFB85C)

ALL = (PLASTER, TILES, TRIM, ASHLAR, COBBLES, FLAGS, LAWN, PANE, LANTERN)
PALETTES: dict[str, dict[Material, int]] = {}


def shade_of(srgb: int) -> Shade:
    return ((srgb >> 16) / 255, (srgb >> 8 & 255) / 255, (srgb & 255) / 255)


CREAM = shade_of(0xF2ECE0)
STONE = shade_of(0xCFC6B6)
IRON = shade_of(0x3C444C)
TIMBER = shade_of(0x8A6444)
TERRACOTTA = shade_of(0xBC6A48)
LEAVES = shade_of(0x5E9440)
BLOOM = shade_of(0xE85A6C)
GREEN = shade_of(0x4E8C74)
BLUE = shade_of(0x4A7CA8)
RED = shade_of(0xB44C44)
BRASS = shade_of(0xE0B450)
POOL = shade_of(0x58BCD0)
