"""GLB and OBJ files, as other programs read them."""

import json
import math
import resource
import signal
import struct
import subprocess

from tests.support.models import glb, glb_document, plain_kit, write_kit
from tests.support.program import NO_DISPLAY, ROOT, ProgramTest

ODD_NAME = 'a "b" <c> & é#\\\nv 9 9 9'


class ExportModels(ProgramTest):
    def export(self, name, *words):
        self.run_program("export", "--seed", 1, *words, "-o", name)
        return self.folder / name

    def complaints(self, path):
        done = subprocess.run(["node", ROOT / "tests/readers/validate_gltf.js", path], check=True,
                              env={**NO_DISPLAY, "NODE_PATH": ROOT / "build/readers/node_modules"},
                              capture_output=True)
        return [message["code"] for message in json.loads(done.stdout)]

    def read_by_assimp(self, path):
        """The count of triangles and their bounds, with every node in its place."""
        stl = self.folder / "assimp.stl"
        # Unless it flattens the scene first, assimp 5.2 aborts in copying a node with a light.
        subprocess.run(["assimp", "export", path, stl, "-fstlb", "-ptv"], check=True,
                       capture_output=True)
        triangles = list(struct.iter_unpack("<12x9f2x", stl.read_bytes()[84:]))
        axes = [[value for it in triangles for value in it[axis::3]] for axis in range(3)]
        return len(triangles), [min(it) for it in axes] + [max(it) for it in axes]

    def assert_alike(self, read, expected):
        self.assertEqual(read[0], expected[0])
        self.assertLess(math.dist(read[1], expected[1]), 0.002)

    def test_the_validator_has_no_complaint(self):
        for words in (["room"], ["dungeon", "--set", "locks=1", "--set", "floors=2", "--collision"],
                      ["maze", "--instancing"], ["town", "--set", "rings=3"],
                      ["terrain", "--set", "size=65", "--instancing", "--collision"],
                      ["world", "--region", "-64,-64,0,0"], ["city", "--region", "0,0,1,1"],
                      ["depths", "--region", "999999999,0,1000000000,1"]):
            self.assertEqual(self.complaints(self.export("level.glb", *words)), [], words)

    def test_the_validator_does_complain_of_a_broken_file(self):
        broken = self.folder / "broken.glb"
        broken.write_bytes(glb({"asset": {"version": "2.0"}, "nodes": [{"mesh": 3}]}, bytes(4)))
        self.assertIn("UNRESOLVED_REFERENCE", self.complaints(broken))

    def test_assimp_finds_the_triangles_and_bounds_that_the_layout_gives(self):
        models = plain_kit()
        write_kit(self.folder, models, move=lambda x, y, z: (x + 3, y - 1, z + 5))
        roles = dict(wall="wall", wall_doorway="doorway", floor="floor", pillar="pillar",
                     crate="prop")
        (self.folder / "kit.json").write_text(json.dumps({
            "without": ["ceiling", "torch"], "pieces": [
                {"role": role, "files": [name + ".obj"]} for name, role in roles.items()]}))
        words = ["room", "--kit", "kit.json", "--set", "width=21"]

        layout = json.loads(self.export("level.json", *words).read_text())
        triangles, corners = 0, []
        for it in layout["instances"]:
            piece = layout["pieces"][it["piece"]]
            triangles += 12 * len(models[piece["name"]])
            sine, cosine = math.sin(math.radians(it["yaw"])), math.cos(math.radians(it["yaw"]))
            xs, ys, zs = ((a * s, b * s)
                          for a, b, s in zip(piece["min"], piece["max"], it["scale"]))
            corners += [[p + d for p, d in zip(it["position"], (x * cosine + z * sine, y,
                                                                z * cosine - x * sine))]
                        for x in xs for y in ys for z in zs]
        expected = triangles, [end(axis) for end in (min, max) for axis in zip(*corners)]
        for name in ("level.glb", "my level.obj"):
            self.assert_alike(self.read_by_assimp(self.export(name, *words)), expected)

    def test_bent_pieces_and_land_are_alike_in_both_formats(self):
        words = ["town", "--set", "rings=3"]
        count, bounds = self.read_by_assimp(self.export("town.glb", *words))
        self.assert_alike(self.read_by_assimp(self.export("town.obj", *words)), (count, bounds))
        self.assertGreater(bounds[4], 6)
        named = [line.split()[1] for line in (self.folder / "town.mtl").read_text().splitlines()
                 if line.startswith("map_Kd")]
        self.assertEqual(set(named), {path.name for path in self.folder.glob("*.png")})

    def test_nodes_share_meshes_and_say_what_a_game_needs(self):
        words = ["dungeon", "--set", "locks=1"]
        layout = json.loads(self.export("level.json", *words).read_text())
        document = glb_document(self.export("level.glb", *words))
        nodes = {node["name"]: node for node in document["nodes"]}
        self.assertEqual(len(nodes), len(document["nodes"]))
        for it in layout["instances"]:
            node = nodes[f'{layout["pieces"][it["piece"]]["name"]}_{it["id"]}']
            self.assertLess(math.dist(node["translation"], it["position"]), 0.001)
            self.assertEqual(node.get("extras", {}).get("opens"), it.get("opens"))
        self.assertLess(len(document["meshes"]) * 10, len(layout["instances"]))
        self.assertEqual(len(nodes["lights"]["children"]), len(layout["lights"]))
        self.assertEqual(nodes["key_1"]["extras"]["key"], nodes["lock_1"]["extras"]["key"])
        self.assertLess(math.dist(nodes["start"]["translation"], layout["start"]["position"]), 0.01)
        self.assertEqual(document["asset"]["extras"]["recipe"], layout["recipe"])

        document = glb_document(self.export("level.glb", *words, "--instancing", "--collision"))
        solid = [node for node in document["nodes"] if node["name"].endswith("-colonly")]
        counts = [document["accessors"][node["extensions"]["EXT_mesh_gpu_instancing"]["attributes"]
                                        ["SCALE"]]["count"] if "extensions" in node else 1
                  for node in document["nodes"] if "mesh" in node and node not in solid]
        self.assertEqual(sum(counts), len(layout["instances"]))
        self.assertTrue(solid and len(counts) * 10 < sum(counts))

    def test_names_stay_text(self):
        write_kit(self.folder, plain_kit())
        (self.folder / "kit.json").write_text(json.dumps({
            "pieces": [{"name": ODD_NAME, "role": "wall", "files": ["wall.obj"]}]}))
        words = ["room", "--kit", "kit.json", "--seed", ODD_NAME]
        path = self.export("odd.glb", *words)
        self.assertEqual(self.complaints(path), [])
        self.assertIn(ODD_NAME, [mesh["name"] for mesh in glb_document(path)["meshes"]])
        self.assertNotIn(bytes(self.folder), path.read_bytes())
        self.assertNotIn("\nv 9 9 9", self.export("odd.obj", *words).read_text())

    def test_a_full_disk_leaves_every_old_file_as_it_was(self):
        def limit_files():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, 200_000))

        names = ["a.glb", "a.mtl", "a.obj", "a.png", "a.svg"]
        for name in names:
            (self.folder / name).write_text("old")
        for name in set(names) - {"a.mtl"}:
            said = self.run_program("export", "dungeon", "--force", "-o", name, status=1,
                                    preexec_fn=limit_files).stderr
            self.assertIn("unchanged", said)
        self.assertEqual({path.name: path.read_text() for path in self.folder.iterdir()},
                         dict.fromkeys(names, "old"))

    def test_no_root_hangs_through_the_vault_of_a_stair(self):
        """The soil over this one is at y = 11.96, and the vault 0.1 m under that."""
        words = ("world", "--seed", 22, "--region", "704,-1920,768,-1856")
        cover = self.export("a.obj", *words).read_text().split("\no cover\n")[1].split("\no ")[0]
        points = [[float(it) for it in line.split()[1:4]] for line in cover.splitlines()
                  if line.startswith("v ")]
        over_it = [y for x, y, z in points if 24 < x < 40 and 24 < z < 40]
        self.assertGreater(len(over_it), 100)
        self.assertGreater(min(over_it), 11.9)

    def test_bad_requests_are_refused_and_the_kit_is_never_written_over(self):
        write_kit(self.folder, plain_kit())
        (self.folder / "a.json").write_text(json.dumps({"pieces": [
            {"role": "wall", "files": "wall.obj"}, {"role": "unused", "files": "crate.obj"}]}))
        before = {path: path.read_bytes() for path in self.folder.iterdir()}
        for words, cause in (
            (["room", "--kit", ".", "-o", "wall.obj"], "a file of the level's kit"),
            (["world", "--region", "0,0,9999,9999", "-o", "a.glb"], "the limit is 1024"),
            (["room", "--kit", "a.json", "-o", "crate.obj"], "a file of the level's kit"),
            (["maze", "--set", "width=175", "--set", "depth=175", "-o", "a.obj"], "20000000"),
            (["depths", "-o", "a.obj"], "needs a region"),
            (["room", "--instancing", "-o", "a.obj"], "it is for a .glb file"),
            (["room", "--as", "map", "-o", "a.glb"], "a map is a .png or an .svg"),
            (["room", "--as", "heightmap", "-o", "a.svg"], "a height map is"),
            (["dungeon", "--floor", 3, "-o", "a.svg"], "no floor 3"),
            (["dungeon", "--square-pixels", 400, "-o", "a.dd2vtt"], "the limit is 16384"),
        ):
            self.assertIn(cause, self.run_program("export", *words, status=2).stderr)
        self.assertEqual({path: path.read_bytes() for path in self.folder.iterdir()}, before)
