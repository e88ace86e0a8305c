"""Small models and pictures, made without any of our code."""

import json
import struct
import zlib

from tests.support.program import chunk

BOX_FACES = ((0, 1, 3, 2), (4, 6, 7, 5), (0, 4, 5, 1), (2, 3, 7, 6), (0, 2, 6, 4), (1, 5, 7, 3))


def boxes_obj(boxes, move=lambda x, y, z: (x, y, z), doubled=False):
    """Each box is (x0, y0, z0, x1, y1, z1)."""
    lines = []
    for box in boxes:
        lines += ["v {} {} {}".format(*move(x, y, z))
                  for x in box[0::3] for y in box[1::3] for z in box[2::3]]
        for face in BOX_FACES:
            for corners in (face[::-1], face) if doubled else (face,):
                lines.append("f " + " ".join(str(corner - 8) for corner in corners))
    return "\n".join(lines) + "\n"


def plain_kit(thickness=0.5):
    """In metres, facing +Z. The wall has a boss on its front, and the stairs climb toward -Z."""
    t = thickness / 2
    return {
        "wall": [(-2, 0, -t, 2, 4, t), (-0.5, 1, t, 0.5, 1.5, t + 0.125)],
        "wall_doorway": [(-2, 0, -t, -1, 4, t), (1, 0, -t, 2, 4, t), (-1, 3, -t, 1, 4, t)],
        "door": [(-1, 0, -0.125, 1, 3, 0.125)],
        "floor": [(-2, -0.25, -2, 2, 0, 2)],
        "pillar": [(-0.5, 0, -0.5, 0.5, 4, 0.5)],
        "stairs": [(-2, 0, 1.5 - i / 2, 2, (i + 1) / 4, 2 - i / 2) for i in range(8)],
        "crate": [(-0.5, 0, -0.5, 0.5, 1, 0.5)],
    }


def write_kit(folder, models, **options):
    for name, boxes in models.items():
        path = folder / f"{name}.obj"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(boxes_obj(boxes, **options))
    return folder


def png(rows, size=None):
    """`rows` are of (r, g, b, a). `size` is what the header claims."""
    header = struct.pack(">IIBBBBB", *(size or (len(rows[0]), len(rows))), 8, 6, 0, 0, 0)
    data = b"".join(b"\0" + bytes(sum(row, ())) for row in rows)
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(data))
            + chunk(b"IEND", b""))


def glb(document, data):
    text = json.dumps(document).encode()
    text += b" " * (-len(text) % 4)
    data += bytes(-len(data) % 4)
    return (struct.pack("<4sIII4s", b"glTF", 2, 28 + len(text) + len(data), len(text), b"JSON")
            + text + struct.pack("<I4s", len(data), b"BIN") + data)


def glb_document(path):
    data = path.read_bytes()
    return json.loads(data[20:20 + struct.unpack_from("<I", data, 12)[0]])
