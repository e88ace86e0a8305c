"""A model under construction: coloured polygons, placed through a stack of transforms."""

import math
import random
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from .materials import Material

Point = tuple[float, float, float]
Shade = tuple[float, float, float]

WHITE: Shade = (1, 1, 1)


def dimmed(shade: Shade, factor: float) -> Shade:
    return (shade[0] * factor, shade[1] * factor, shade[2] * factor)


@dataclass(frozen=True)
class Face:
    material: Material
    corners: tuple[Point, ...]
    shades: tuple[Shade, ...]
    smooth: bool
    normal: Point | None
    uvs: tuple[tuple[float, float], ...]

    def mirrored(self) -> "Face":
        """In x = 0."""
        return replace(self, corners=tuple((-x, y, z) for x, y, z in reversed(self.corners)),
                       shades=self.shades[::-1], uvs=self.uvs[::-1])

    def turned(self) -> "Face":
        """From +Z to +X."""
        return replace(self, corners=tuple((z, y, -x) for x, y, z in self.corners))


@dataclass(frozen=True)
class Transform:
    """Roll about Z, then pitch about X, then yaw about Y, in degrees; then the offset."""

    offset: Point
    yaw: float
    pitch: float
    roll: float
    scale: float

    def apply(self, point: Point) -> Point:
        def rotate(a: float, b: float, degrees: float) -> tuple[float, float]:
            sine, cosine = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
            return a * cosine - b * sine, a * sine + b * cosine

        x, y, z = (value * self.scale for value in point)
        x, y = rotate(x, y, self.roll)
        y, z = rotate(y, z, self.pitch)
        z, x = rotate(z, x, self.yaw)
        return (x + self.offset[0], y + self.offset[1], z + self.offset[2])


class Model:
    """Metres, with Y up and the front toward +Z."""

    def __init__(self, seed: str, *, fine: bool) -> None:
        self.fine = fine  # Or else coarse, to be seen from far off.
        self.faces: list[Face] = []
        self.chance = random.Random(seed)

        # Corners darken over this height above the ground, even with no ambient occlusion.
        self.contact_height = 0.5

        self._transforms: list[Transform] = []

    def triangles(self) -> int:
        return sum(len(face.corners) - 2 for face in self.faces)

    @contextmanager
    def at(self, x: float = 0, y: float = 0, z: float = 0, *, yaw: float = 0, pitch: float = 0,
           roll: float = 0, scale: float = 1) -> Iterator[None]:
        self._transforms.append(Transform((x, y, z), yaw, pitch, roll, scale))
        yield
        self._transforms.pop()

    def vary(self, lightest: float = 1, spread: float = 0.14) -> Shade:
        """The shade of one stone or plank: a little darker, and a little warmer or cooler."""
        value = lightest - self.chance.random() * spread
        warmth = self.chance.uniform(-0.035, 0.035)
        return (value * (0.955 + warmth), value * 0.955, value * (0.955 - warmth))

    def face(self, material: Material, corners: Sequence[Point], shade: Shade = WHITE, *,
             factors: Sequence[float] = (), smooth: bool = False,
             normal: Point | None = None, uvs: Sequence[tuple[float, float]] = ()) -> None:
        """Corners go counter-clockwise from the front. `factors` dim them one by one.

        A `normal` is lit in place of the face's own, and no transform turns it. Without `uvs`,
        the texture is projected. With them, no two corners may be the same.
        """
        placed, shades = [], []
        for index, corner in enumerate(corners):
            for transform in reversed(self._transforms):
                corner = transform.apply(corner)
            if corner in placed:
                continue
            rise = min(max(corner[1] / self.contact_height, 0), 1) if self.contact_height else 1
            placed.append(corner)
            shades.append(dimmed(shade, (0.76 + 0.24 * rise) * (factors[index] if factors else 1)))
        if len(placed) >= 3:
            self.faces.append(
                Face(material, tuple(placed), tuple(shades), smooth, normal, tuple(uvs)))
