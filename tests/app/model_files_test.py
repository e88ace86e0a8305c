"""glTF files and textures, as exporters write them and as they get damaged."""

import base64
import json
import struct

from tests.support.models import glb, glb_document, plain_kit, png, write_kit
from tests.support.program import ProgramTest

CLEAR, SOLID = (200, 200, 200, 0), (200, 200, 200, 255)
POINTS = struct.pack("<12f", 0, 0, 0, 0, 0, 2, 2, 0, 2, 2, 0, 0)
DATA = POINTS + struct.pack("<6H", 0, 1, 2, 0, 2, 3) + struct.pack("<8f", 0, 0, 0, 1, 1, 1, 1, 0)


def square(**changes):
    """A floor of 2 x 2 that faces up."""
    return {
        "asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 2},
                                    "indices": 1}]}],
        "accessors": [
            {"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"},
            {"bufferView": 0, "byteOffset": 48, "componentType": 5123, "count": 6,
             "type": "SCALAR"},
            {"bufferView": 0, "byteOffset": 60, "componentType": 5126, "count": 4, "type": "VEC2"}],
        "bufferViews": [{"buffer": 0, "byteLength": len(DATA)}],
        "buffers": [{"byteLength": len(DATA)}], **changes}


def textured(uri, **material):
    document = square(images=[{"uri": uri}], textures=[{"source": 0}], materials=[
        {"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}, **material}])
    document["meshes"][0]["primitives"][0]["material"] = 0
    return document


def data_uri(data, kind="application/octet-stream"):
    return f"data:{kind};base64," + base64.b64encode(data).decode()


class ModelFiles(ProgramTest):
    def inspect(self, name, data, status=0):
        (self.folder / name).write_bytes(data)
        done = self.run_program("kit", "inspect", name, status=status)
        return json.loads(done.stdout) if status == 0 and not done.stderr else done.stderr

    def test_a_square_reads_the_same_however_it_is_stored(self):
        (self.folder / "My Data.bin").write_bytes(DATA)

        def text(uri):
            return json.dumps(square(buffers=[{"byteLength": len(DATA), "uri": uri}]))

        fan = square(meshes=[{"primitives": [{"attributes": {"POSITION": 0}, "mode": 6}]}])
        for name, data in (("a.glb", glb(square(), DATA)), ("fan.GLB", glb(fan, DATA)),
                           ("a.gltf", text(data_uri(DATA)).encode()),
                           ("b.gltf", text("my%20data.bin").encode("utf-8-sig")),
                           ("c.gltf", text("C:\\old\\My Data.bin").encode("utf-16"))):
            model = self.inspect(name, data)
            self.assertEqual([model[key] for key in ("triangles", "area", "min", "max")],
                             [2, 4, [0, 0, 0], [2, 0, 2]], name)

    def test_nodes_move_their_meshes_and_a_mirrored_floor_still_faces_up(self):
        nodes = [{"children": [1], "translation": [0, 1, 0], "scale": [-2, 1, 2]},
                 {"mesh": 0, "rotation": [0, 1, 0, 0]}]
        model = self.inspect("floor.glb", glb(square(nodes=nodes), DATA))
        self.assertEqual((model["min"], model["max"]), ([0, 1, -4], [4, 1, 0]))
        self.assertGreater(self.floor_cover(), 0.99)

    def test_damage_is_refused_with_the_file_and_the_cause(self):
        past_the_end, huge = square(), square()
        past_the_end["accessors"][0]["count"] = 40
        huge["accessors"][1]["count"] = 2_000_000_000
        for data, cause in (
            (glb(square(), DATA[:48] + b"\x09" + DATA[49:]), "uses vertex 9"),
            (glb(square(), b"\xff" * 4 + DATA[4:]), "not a number"),
            (glb(past_the_end, DATA), "past the end"),
            (glb(huge, DATA), "limit of 1000000 triangles"),
            (glb(square(nodes=[{"mesh": 5}]), DATA), "mesh 5"),
            (glb(square(nodes=[{"children": [0]}]), DATA), "its own ancestor"),
            (glb(square(nodes=[{}]), DATA), "no faces"),
            (glb(square(extensionsRequired=["KHR_draco_mesh_compression"]), DATA), "draco"),
            (glb(square(extras=json.loads("[" * 99 + "]" * 99)), DATA), "nested"),
            (glb(square(buffers=[{"byteLength": 9, "uri": "gone.bin"}]), DATA), "gone.bin"),
            (glb(square(), DATA)[:-40], "not valid glTF"),
            (b"", "Export it again"),
        ):
            self.assertRegex(self.inspect("bad.glb", data, status=2), f"bad.glb: .*{cause}")

    def test_a_missing_or_oversized_texture_is_a_warning(self):
        (self.folder / "vast.png").write_bytes(png([[SOLID]], size=(9000, 9000)))
        for uri, cause in (("gone.png", "cannot read it"), ("vast.png", "limit of 8192")):
            self.assertRegex(self.inspect("a.glb", glb(textured(uri), DATA)),
                             f"{uri}: .*{cause}.*magenta")

    def floor_cover(self):
        """The share of the middle of a bare room, from above, that its floor covers."""
        picture = self.shot("room", "--seed", 1, "--kit", ".", "--view", "top", "--size", "200x140",
                            "--set", "prop_density=0", "--set", "look.bedrock=false",
                            "--transparent", "--quality", "low")
        alphas = [alpha for row in list(picture.rows())[40:100] for alpha in row[3::4][50:150]]
        return sum(alphas) / len(alphas) / 255

    def test_alpha_cuts_out_where_a_gltf_material_says_so(self):
        uri = data_uri(png([[CLEAR, SOLID], [SOLID, CLEAR]]), "image/png")
        for mode, cover in (("OPAQUE", 1), ("MASK", 0.5), ("BLEND", 0.5)):
            (self.folder / "floor.glb").write_bytes(glb(textured(uri, alphaMode=mode), DATA))
            self.assertAlmostEqual(self.floor_cover(), cover, delta=0.1, msg=mode)

    def test_an_obj_is_cut_out_by_its_texture_or_its_mask_and_stays_so_when_exported(self):
        (self.folder / "floor.obj").write_text(
            "mtllib floor.mtl\nusemtl m\nv 0 0 0\nv 0 0 2\nv 2 0 2\nv 2 0 0\n"
            "vt 0 0\nvt 0 1\nvt 1 1\nvt 1 0\nf 1/1 2/2 3/3 4/4\n")
        black = (0, 0, 0, 255)
        (self.folder / "Textures").mkdir()
        (self.folder / "Textures/holes.png").write_bytes(png([[CLEAR, SOLID], [SOLID, CLEAR]]))
        (self.folder / "mask.png").write_bytes(png([[black, (255,) * 4], [(255,) * 4, black]]))
        for maps, cover in (("map_Kd mask.png", 1), ("map_Kd HOLES.png", 0.5),
                            ("map_d mask.png", 0.5)):
            (self.folder / "floor.mtl").write_text(f"newmtl m\n{maps}\n")
            self.assertAlmostEqual(self.floor_cover(), cover, delta=0.1, msg=maps)
        self.run_program("export", "room", "--kit", ".", "-o", "out.glb")
        (cut,) = (it for it in glb_document(self.folder / "out.glb")["materials"]
                  if it["name"] == "m")
        self.assertEqual((cut["alphaMode"], cut["doubleSided"]), ("MASK", True))

    def test_a_model_that_a_pack_holds_in_two_formats_is_used_once(self):
        write_kit(self.folder / "pack/OBJ format", plain_kit())
        (self.folder / "pack/GLB format").mkdir()
        (self.folder / "pack/GLB format/floor.glb").write_bytes(glb(square(), DATA))
        pieces = self.json_of("kit", "import", "pack")["pieces"]
        self.assertEqual([it["files"] for it in pieces if "floor" in it["name"]],
                         [["GLB format/floor.glb"]])
