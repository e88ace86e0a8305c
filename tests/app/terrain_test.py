"""Terrain from the command line: presets, limits, checks, walks and height maps."""

import json
import struct
from collections import Counter

from tests.support.program import ROOT, Picture, ProgramTest

SMALL = ("terrain", "--seed", 4, "--set", "size=70", "--set", "frequency=0.04")


class Terrain(ProgramTest):
    def layout(self, *words):
        self.run_program("export", *words, "-o", "land.json")
        return json.loads((self.folder / "land.json").read_text())

    def test_trees_stand_on_the_heightfield_and_keep_their_spacing(self):
        layout = self.layout(*SMALL, "--set", "tree_spacing=6", "--set", "moisture=0.9",
                             "--set", "height=25")
        field = layout["heightfield"]
        self.assertEqual((field["corner"], field["spacing"], field["columns"]), ([0, 0], 2, 70))
        self.assertEqual(len(field["heights"]), 70 * 70)

        trees = [it["position"] for it in layout["instances"]
                 if layout["pieces"][it["piece"]]["role"] == "tree"]
        self.assertGreater(len(trees), 20)
        for i, (x, y, z) in enumerate(trees):
            corners = [field["heights"][(int(z // 2) + row) * 70 + int(x // 2) + column]
                       for row in (0, 1) for column in (0, 1)]
            self.assertTrue(min(corners) - 0.5 <= y <= max(corners))
            for other in trees[:i]:
                self.assertGreaterEqual((x - other[0]) ** 2 + (z - other[2]) ** 2, 36 - 1e-2)

        self.assertEqual(self.layout("land.json", "--threads", 1), layout)

    def test_both_height_maps_give_the_heights_back(self):
        heights = self.layout(*SMALL)["heightfield"]["heights"]
        facts = self.json_of("export", *SMALL, "-o", "land.R16")
        self.assertEqual((facts["min_height"], facts["max_height"]), (min(heights), max(heights)))

        raw = struct.unpack(f"<{70 * 70}H", (self.folder / "land.R16").read_bytes())
        self.assertEqual((min(raw), max(raw)), (0, 65535))
        step = (facts["max_height"] - facts["min_height"]) / 65535
        for value, height in zip(raw, heights):
            self.assertAlmostEqual(facts["min_height"] + value * step, height, delta=step * 0.51)

        self.run_program("export", *SMALL, "--as", "heightmap", "-o", "land.png")
        picture = Picture(self.folder / "land.png")
        self.assertEqual(picture.chunks[0][1][8:10], bytes([16, 0]), "16-bit grey")
        self.assertEqual(struct.unpack(f">{70 * 70}H", b"".join(picture.rows())), raw)
        self.assertEqual(json.loads(picture.text("undercroft-heightmap")), facts)
        self.assertEqual(self.json_of("recipe", "land.png"), self.json_of("recipe", *SMALL))

    def test_flat_land_and_a_region_have_height_maps(self):
        self.run_program("export", *SMALL, "--set", "height=0", "--set", "island=no", "-o", "a.r16")
        self.assertEqual((self.folder / "a.r16").read_bytes(), bytes(2 * 70 * 70))
        facts = self.json_of("export", *SMALL, "--region", "70,0,500,10", "-o", "b.r16")
        self.assertEqual((facts["corner"], facts["columns"], facts["rows"]), ([64, 0], 38, 33))

    def test_regions_with_one_range_of_heights_join(self):
        edges = []
        for region, column in (("0,0,64,64", 32), ("64,0,128,64", 0)):
            self.run_program("export", *SMALL, "--region", region, "--height-range", "-100,200",
                             "-o", "tile.r16")
            values = struct.unpack(f"<{33 * 33}H", (self.folder / "tile.r16").read_bytes())
            edges.append(values[column::33])
        self.assertEqual(*edges)
        self.assertGreater(len(set(edges[0])), 20)

    def test_what_cannot_be_done_is_refused_and_writes_nothing(self):
        for words, cause in (
                (("terrain", "--set", "size=2050", "-o", "a.r16"), "2049"),
                (("terrain", "--set", "size=1e12", "-o", "a.json"), "out of range"),
                (("terrain", "--preset", "clasic", "-o", "a.json"), "classic"),
                (("maze", "--preset", "classic", "-o", "a.json"), "catacombs"),
                (("terrain", "--as", "heightmap", "-o", "a.json"), ".r16"),
                (("terrain", "--region", "900,0,999,9", "-o", "a.r16"), "--region"),
                (("terrain", "--height-range", "0,10", "-o", "a.r16"), "does not fit"),
                (("maze", "-o", "a.r16"), "has no land"),
                (("maze", "--kit", "nature", "-o", "a.json"), "no walls or floors")):
            with self.subTest(words):
                self.assertIn(cause, self.run_program("export", *words, status=2).stderr)
                self.assertEqual(list(self.folder.iterdir()), [])

    def test_a_preset_comes_before_other_settings(self):
        parameters = self.json_of("recipe", "terrain", "--set", "height=20",
                                  "--preset", "classic")["parameters"]
        self.assertEqual([parameters[key] for key in ("size", "frequency", "height", "noise")],
                         [64, 0.1, 20, "perlin"])

    def test_every_preset_passes_check(self):
        terrain = next(it for it in self.json_of("list", "--json") if it["name"] == "terrain")
        self.assertEqual(len(terrain["presets"]), 3)
        for preset in terrain["presets"]:
            result = self.json_of("check", "terrain", "--preset", preset["name"], "--seeds", "1..3")
            self.assertTrue(result["ok"])
            self.assertGreater(result["metrics"]["dry_share"]["min"], 0.1)

    def write_kit(self, *pieces):
        (self.folder / "kit.json").write_text(json.dumps(
            {"folder": str(ROOT / "assets/kits/nature"), "pieces": pieces}))

    def test_a_kit_of_trees_alone_plants_them_all_alike_and_borrows_the_rest(self):
        names = ["a", "b", "c", "d", "e"]
        self.write_kit(*({"name": name, "role": "tree", "files": "oak.obj", "tags": ["round"]}
                         for name in names))
        level = ("terrain", "--seed", 2, "--set", "undergrowth=0.1", "--kit", "kit.json")
        self.assertIn("rock, bush, cover", self.run_program("check", *level).stderr)
        layout = self.layout(*level)
        used = Counter(layout["pieces"][it["piece"]]["name"] for it in layout["instances"])
        self.assertGreater(min(used[name] for name in names), 0.7 * max(used[n] for n in names))
        self.assertIn("built_in_grass", used)
        self.assertNotIn("built_in_oak", used)

    def test_the_largest_foot_that_is_allowed_passes_check(self):
        rock = {"role": "rock", "files": "tor.obj", "variety": 0.6, "spacing_factor": 3,
                "habitat": {"meadow": 1, "forest": 1, "crag": 1}}
        self.write_kit({**rock, "foot": 2.5})
        self.run_program("check", "terrain", "--seed", 2, "--kit", "kit.json")
        self.write_kit({**rock, "foot": 2.6})
        self.assertIn("foot", self.run_program("check", "terrain", "--kit", "kit.json",
                                               status=2).stderr)

    def test_a_tree_whose_foot_is_not_at_its_pivot_is_refused(self):
        (self.folder / "off.obj").write_text("v 6 0 0\nv 7 0 0\nv 0 9 0\nf 1 2 3\n")
        self.write_kit({"role": "tree", "files": str(self.folder / "off.obj")})
        self.assertIn("its foot is 6.0 m from its pivot",
                      self.run_program("check", *SMALL, "--kit", "kit.json", status=2).stderr)

    def test_the_autopilot_gives_up_where_cliffs_hem_it_in(self):
        done = self.run_program("walk", "terrain", "--seed", 2, "--camera", "352,116,452,200,0",
                                "--distance", 10, "--size", "16x9", status=1)
        self.assertIn("found no way on", done.stderr)

    def test_the_autopilot_roams_without_falling(self):
        stats = self.json_of("walk", *SMALL, "--distance", 300, "--stride", 20, "--size", "64x36",
                             "--stats")
        self.assertEqual((stats["distance_m"], stats["falls"]), (300, 0))

    def test_a_screenshot_reopens_as_the_same_file(self):
        for view in ("orbit", "eye"):
            first = self.shot(*SMALL, "--view", view, "--size", "96x54")
            self.assertEqual(self.shot("shot.png").chunks, first.chunks)
