"""Folders of models, as other people make them, imported with no JSON typed."""

import json
import shutil
import unittest

from tests.support.models import boxes_obj, plain_kit, write_kit
from tests.support.program import ROOT, ProgramTest

SHARED = ROOT.parent / "shared"


class KitImport(ProgramTest):
    def imported(self, models, **options):
        """The manifest, and its pieces by name."""
        shutil.rmtree(self.folder / "kit", ignore_errors=True)
        write_kit(self.folder / "kit", models, **options)
        manifest = self.json_of("kit", "import", "kit")
        return manifest, {piece["name"]: piece for piece in manifest["pieces"]}

    def assert_playable(self, kit="kit"):
        self.run_program("check", "room", "--kit", kit, "--seeds", "1..3")
        return self.run_program("check", "dungeon", "--kit", kit, "--seeds", "1..2", "--set",
                                "floors=2", "--set", "rooms=6", "--set", "locks=1").stderr

    def room(self, kit="kit"):
        """Each instance's piece, the middle of its bounds, its size and the way that it faces."""
        self.run_program("export", "room", "--seed", 1, "--kit", kit, "-o", "room.json")
        layout = json.loads((self.folder / "room.json").read_text())
        placed = []
        for it in layout["instances"]:
            piece = layout["pieces"][it["piece"]]
            if piece["role"] in ("wall", "doorway", "floor", "pillar"):
                x, y, z = ((a + b) / 2 * s for a, b, s in zip(piece["min"], piece["max"],
                                                              it["scale"]))
                x, z = {0: (x, z), 90: (z, -x), 180: (-x, -z), 270: (-z, x)}[it["yaw"] % 360]
                middle = [p + d for p, d in zip(it["position"], (x, y, z))]
                size = [(b - a) * s for a, b, s in zip(piece["min"], piece["max"], it["scale"])]
                placed.append((piece["role"], it["yaw"], [round(v * 64) for v in middle + size]))
        self.assertGreater(len(placed), 30)
        return placed

    def test_roles_come_from_names_and_shapes(self):
        manifest, pieces = self.imported(plain_kit())
        self.assertEqual({name: piece["role"] for name, piece in pieces.items()}, {
            "wall": "wall", "wall_doorway": "doorway", "door": "door", "floor": "floor",
            "pillar": "pillar", "stairs": "stairs", "crate": "prop"})
        self.assertEqual(manifest["scale"], 1)
        self.assertIn("2 x 3 m", pieces["wall_doorway"]["note"])
        self.assert_playable()

    def test_shapes_are_enough_where_names_say_nothing(self):
        models = {f"mesh{i}": boxes for i, boxes in enumerate(plain_kit().values())}
        _, pieces = self.imported(models)
        self.assertEqual([pieces[f"mesh{i}"]["role"] for i in (0, 1, 3, 4)],
                         ["wall", "doorway", "floor", "pillar"])
        self.assert_playable()

    def test_pivots_units_axes_and_doubled_faces_make_no_difference(self):
        self.imported(plain_kit())
        expected = self.room()
        for name, options in {
            "centre pivot": dict(move=lambda x, y, z: (x, y - 2, z)),
            "edge pivot": dict(move=lambda x, y, z: (x, y, z + 0.25)),
            "corner pivot": dict(move=lambda x, y, z: (x + 2, y, z + 0.25)),
            "far pivot": dict(move=lambda x, y, z: (x + 64, y - 8, z - 32)),
            "ten units": dict(move=lambda x, y, z: (x * 2.5, y * 2.5, z * 2.5)),
            "centimetres": dict(move=lambda x, y, z: (x * 100, y * 100, z * 100)),
            "along z": dict(move=lambda x, y, z: (z, y, -x)),
            "along z, the other way": dict(move=lambda x, y, z: (-z, y, x)),
            "backward": dict(move=lambda x, y, z: (-x, y, -z)),
            "z up": dict(move=lambda x, y, z: (x, -z, y)),
            "doubled": dict(doubled=True),
        }.items():
            with self.subTest(name):
                _, pieces = self.imported(plain_kit(), **options)
                self.assertEqual(self.room(), expected)
                self.assertEqual(pieces["stairs"].get("turn"), pieces["wall"].get("turn"))

    def test_walls_as_thick_as_a_cell_leave_room_to_walk(self):
        _, pieces = self.imported(plain_kit(thickness=4))
        self.assertEqual((pieces["wall"]["size"], pieces["wall_doorway"]["role"]),
                         ([4, 4, 1], "doorway"))
        self.assertNotIn("so large", self.assert_playable())

    def test_a_wall_that_is_one_face_looks_into_the_room_and_has_a_back(self):
        (self.folder / "kit").mkdir()
        (self.folder / "kit/wall.obj").write_text("v 0 0 0\nv 0 3 0\nv 3 3 0\nv 3 0 0\nf 1 2 3 4")
        (wall,) = self.json_of("kit", "import", "kit")["pieces"]
        self.assertEqual((wall["turn"], wall["two_sided"]), (180, True))
        self.assert_playable()

    def test_each_role_that_is_lacking_is_filled_in_with_a_notice(self):
        for name, role in (("floor", "floor"), ("wall", "wall"), ("wall_doorway", "doorway"),
                           ("pillar", "pillar")):
            with self.subTest(name):
                self.imported({key: it for key, it in plain_kit().items() if key != name})
                self.assertRegex(self.assert_playable(), f"from the built-in one: .*{role},")
                self.assertIn(role, [it[0] for it in self.room()])

    def test_what_has_no_use_is_left_out_with_its_reason(self):
        models = {**plain_kit(),
                  "wall_corner": [(-2, 0, -2, 2, 4, -1.5), (-2, 0, -1.5, -1.5, 4, 2)],
                  "wall_door_shut": [(-2, 0, -0.25, 2, 4, 0.25)],
                  "wall_window": [(-2, 0, -0.25, 2, 2, 0.25), (-2, 3, -0.25, 2, 4, 0.25)],
                  "crate_copy": plain_kit()["crate"],
                  "roof": [(0, 0, 0, 4, 1, 4)]}
        write_kit(self.folder / "kit", models)
        (self.folder / "kit/broken.obj").write_text("v 1,5 0 0\n")
        said = self.run_program("kit", "import", "kit", "-o", "kit.json").stderr
        for name, reason in (("wall_corner", "corner"), ("wall_door_shut", "shut door"),
                             ("wall_window", "hole"), ("crate_copy", "crate again"),
                             ("roof", "no place"), ("broken", "decimal comma")):
            self.assertRegex(said, f'left out "{name}" .*{reason}')
        self.assert_playable("kit.json")

    def test_subfolders_are_searched_and_a_manifest_moves_with_its_models(self):
        models = {f"Bâtiment {i % 2}/{name}": it
                  for i, (name, it) in enumerate(plain_kit().items())}
        write_kit(self.folder / "a/models", {**models, ".hidden/wall": [(0, 0, 0, 9, 9, 1)]})
        (self.folder / "a/kits").mkdir()
        self.run_program("kit", "import", "a/models", "-o", "a/kits/mine.json")
        expected = self.room("a/models")
        (self.folder / "a").rename(self.folder / "b")
        self.assertEqual(self.room("b/kits/mine.json"), expected)
        self.assertNotIn("hidden", (self.folder / "b/kits/mine.json").read_text())

    def test_a_printed_manifest_loads_wherever_it_is_put_whatever_its_models_are_called(self):
        manifest, _ = self.imported({**plain_kit(), "tonneau_\udce9": [(0, 0, 0, 1, 1.2, 1)]})
        (self.folder / "kit/kit.json").write_text(json.dumps(manifest))
        self.assert_playable()

    def test_levels_exported_into_the_folder_do_not_join_the_kit(self):
        before, _ = self.imported(plain_kit())
        for name in ("kit/level.glb", "kit/room.obj"):
            self.run_program("export", "room", "--kit", "kit", "-o", name)
        self.assertEqual(self.json_of("kit", "import", "kit"), before)

    def test_a_thousand_models_of_one_name_are_told_apart_and_more_are_refused(self):
        models = {f"{i}/crate": [(0, 0, 0, 1, 1 + i / 1000, 1)] for i in range(1024)}
        self.assertEqual(len(self.imported(models)[1]), 1024)
        write_kit(self.folder / "kit", plain_kit())
        self.assertIn("limit of 1024", self.run_program("kit", "import", "kit", status=2).stderr)

    def test_importing_again_keeps_corrections_and_follows_the_folder(self):
        manifest, pieces = self.imported(plain_kit())
        pieces["wall"]["weight"] = 7
        path = self.folder / "kit/kit.json"
        path.write_text(json.dumps(manifest))
        (self.folder / "kit/crate.obj").rename(self.folder / "kit/barrel.obj")
        self.run_program("kit", "import", "kit", "-o", path)
        manifest = json.loads(path.read_text())
        self.assertEqual([rule["piece"] for rule in manifest["prop_rules"]], ["barrel"])
        self.assertEqual((manifest["pieces"][0]["weight"], len(manifest["pieces"])), (7, 7))
        self.assert_playable()

    def test_a_piece_whose_model_is_away_comes_back_with_its_corrections(self):
        manifest, pieces = self.imported(plain_kit())
        pieces["crate"]["turn"], pieces["wall"]["weight"] = 90, 7
        manifest["prop_rules"][0]["max"] = 9
        path = self.folder / self.write("kit/kit.json", manifest)
        for here, there, left in (("kit", ".", 5), (".", "kit", 7)):
            for name in ("crate.obj", "wall.obj"):
                (self.folder / here / name).rename(self.folder / there / name)
            said = self.run_program("kit", "import", "kit", "-o", path).stderr
            now = json.loads(path.read_text())
            self.assertEqual((len(now["pieces"]), '"crate" is missing' in said), (left, left == 5))
            self.assert_playable()
        self.assertEqual({**now, "folder": None}, {**manifest, "folder": None})

    def test_importing_again_replaces_no_manifest_that_it_cannot_merge(self):
        manifest, _ = self.imported(plain_kit())
        self.write("kit/kit.json", {**manifest, "up": "zz"})
        said = self.run_program("kit", "import", "kit", "-o", "kit/kit.json").stderr
        self.assertIn("kit-2.json", said)
        self.assertIn('"zz"', (self.folder / "kit/kit.json").read_text())

    def test_colours_from_0_to_255_are_read_as_such(self):
        box = boxes_obj([(0, 0, 0, 1, 1, 1)])
        (self.folder / "m.obj").write_text(f"mtllib m.mtl\nusemtl a\n{box}usemtl b\n{box}")
        for first, second, expected in (("128 64 32", "2 2 2", [128, 64, 32, 2, 2, 2]),
                                        ("128 64 32", "1 1 1", [128, 64, 32, 255, 255, 255]),
                                        ("1.2 1 0", "0 0 0", [306, 255, 0, 0, 0, 0])):
            (self.folder / "m.mtl").write_text(f"newmtl a\nKd {first}\nnewmtl b\nKd {second}\n")
            materials = self.json_of("kit", "inspect", "m.obj")["materials"]
            self.assertEqual([round(it * 255) for each in materials for it in each["colour"]],
                             expected)

    def test_half_an_arch_is_no_doorway_whichever_way_it_faces(self):
        for side in (-1, 1):
            _, pieces = self.imported({**plain_kit(), "doorway_half": [
                (1, 0, -0.25, 2, 4, 0.25), (-2, 3, -0.25, 1, 4, 0.25),
                (1.2, 0, 0.6 * side - 0.35, 1.8, 2, 0.6 * side + 0.35)]})
            self.assertNotEqual(pieces["doorway_half"]["role"], "doorway")

    def test_caves_gates_effects_and_small_doorways_are_known(self):
        _, pieces = self.imported({
            **plain_kit(), "Cave_Floor": [(-2, -0.1, -2, 2, 0, 2)],
            "Cave_Wall": [(-2, 0, -0.2, 2, 4, 0.2)], "FX_Ray": [(0, 0, 0, 1, 4, 1)],
            "gate": [(x / 3, 0, 0, x / 3 + 0.05, 3, 0.1) for x in range(7)]
            + [(0, 2.8, 0, 2.05, 3, 0.1)],
            "wall_doorway": [(-2, 0, 0, -0.56, 4, 0.5), (0.56, 0, 0, 2, 4, 0.5),
                             (-0.56, 2, 0, 0.56, 4, 0.5)]})
        self.assertEqual([name for name, it in pieces.items() if it.get("tags") == ["cave"]],
                         ["Cave_Wall", "Cave_Floor"])
        self.assertEqual([pieces[name]["role"] for name in ("FX_Ray", "gate", "wall_doorway")],
                         ["unused", "door", "doorway"])
        self.assert_playable()

    def test_one_file_may_hold_a_whole_kit(self):
        self.imported(plain_kit())
        (self.folder / "all.obj").write_text("".join(
            f"o {name}\n" + boxes_obj(boxes, move=lambda x, y, z: (x + 8 * i, y, z))
            for i, (name, boxes) in enumerate(plain_kit().items())))
        self.assertEqual(self.room("all.obj"), self.room())

    def test_bad_requests_are_refused_and_replace_nothing(self):
        (self.folder / "packed").mkdir()
        (self.folder / "packed/wall.fbx").write_text("")
        self.imported(plain_kit())
        (self.folder / "recipe.json").write_text('{"generator": "room"}')
        for words, cause in ((["nowhere"], "no such folder"), (["packed"], ".fbx files"),
                             (["kit", "-o", "kit/wall.obj"], "a .json file"),
                             (["kit", "-o", "recipe.json"], "not replaced")):
            self.assertIn(cause, self.run_program("kit", "import", *words, status=2).stderr)
        self.assertEqual((self.folder / "recipe.json").read_text(), '{"generator": "room"}')

    @unittest.skipUnless((SHARED / "kits").is_dir(), "the sample kits are not beside the project")
    def test_published_kits_give_playable_levels_of_their_own_pieces(self):
        """Those that are made for dungeons, and have every building piece."""
        for name in ("kaykit-dungeon", "kenney-fantasy-town", "quaternius-dungeon"):
            kit = SHARED / "kits" / name
            with self.subTest(kit.name):
                roles = {piece["role"] for piece in self.json_of("kit", "import", kit)["pieces"]}
                self.assertLessEqual({"wall", "doorway", "floor", "pillar", "stairs"}, roles)
                self.assert_playable(kit)

    @unittest.skipUnless((SHARED / "obj").is_dir(), "the sample models are not beside the project")
    def test_sample_models_load_unless_they_have_no_faces(self):
        (table,) = (SHARED / "obj").rglob("features.tsv")
        rows = table.read_text().splitlines()[1:]
        for name, _, triangles, _ in (row.split("\t") for row in rows):
            with self.subTest(name):
                (path,) = (SHARED / "obj").rglob(name)
                if triangles == "0":
                    self.assertIn("no faces",
                                  self.run_program("kit", "inspect", path, status=2).stderr)
                else:
                    self.assertEqual(self.json_of("kit", "inspect", path)["triangles"],
                                     int(triangles))
