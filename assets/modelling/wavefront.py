"""Writes a model as OBJ text, with vertex colours and projected texture coordinates."""

import math
from collections.abc import Iterable

from .model import Face, Model, Point

TEXTURE_SIZE_M = 3.1


def minus(a: Point, b: Point) -> Point:
    return (a[0] - b[0], a[1] - b[1], a[2] - b[2])


def dot(a: Point, b: Point) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def cross(a: Point, b: Point) -> Point:
    return (a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0])


def unit(a: Point) -> Point:
    length = math.hypot(*a) or 1
    return (a[0] / length, a[1] / length, a[2] / length)


def texture_coordinates(face: Face) -> list[tuple[float, float]]:
    """Lays the texture on the face with u along its longest edge, which is how grain runs."""
    corners = face.corners
    edges = [minus(b, a) for a, b in zip(corners, corners[1:] + corners[:1])]
    along = unit(max(edges, key=lambda edge: round(dot(edge, edge), 6)))
    normal = max((cross(along, edge) for edge in edges), key=lambda area: round(dot(area, area), 9))
    across = unit(cross(normal, along))
    return [(dot(p, along) / TEXTURE_SIZE_M, dot(p, across) / TEXTURE_SIZE_M) for p in corners]


def numbers(values: Iterable[float]) -> str:
    return " ".join(f"{round(value, 3) + 0.0:g}" for value in values)


def to_obj(model: Model, library: str) -> str:
    positions: dict[str, int] = {}
    coordinates: dict[str, int] = {}
    normals: dict[str, int] = {}
    statements = []
    state = None

    for face in sorted(model.faces, key=lambda face: (face.material.name, face.smooth)):
        if state != (face.material, face.smooth):
            state = (face.material, face.smooth)
            statements += [f"usemtl {face.material.name}", "s 1" if face.smooth else "s off"]

        corners = []
        for corner, shade, uv in zip(face.corners, face.shades,
                                     face.uvs or texture_coordinates(face)):
            vertex = f"v {numbers(corner)} {numbers(min(value, 1) for value in shade)}"
            text = str(positions.setdefault(vertex, len(positions) + 1))
            if face.material.texture:
                text += f"/{coordinates.setdefault(f'vt {numbers(uv)}', len(coordinates) + 1)}"
            if face.normal:
                text += "/" if face.material.texture else "//"
                text += str(normals.setdefault(f"vn {numbers(face.normal)}", len(normals) + 1))
            corners.append(text)
        statements.append("f " + " ".join(corners))

    header = ["# Written by assets/modelling; change that, not this.", f"mtllib {library}"]
    return "\n".join([*header, *positions, *coordinates, *normals, *statements]) + "\n"
