"""`world` from the command line."""

import json
import math

from tests.support.program import ROOT, ProgramTest

WORLD = ("world", "--seed", 2, "--set", "view_distance=384")


class World(ProgramTest):
    def export(self, name, *words):
        self.run_program("export", *words, "-o", name)
        return (self.folder / name).read_bytes()

    def test_no_grass_is_seen_through_the_vault_of_a_stair(self):
        def green_pixels(camera):
            rows = self.shot("world", "--seed", 22, "--set", "view_distance=384", "--camera",
                             camera, "--size", "320x180", "--quality", "low").rows()
            return sum(g > r + 10 and g > b + 10
                       for row in rows for r, g, b in zip(row[0::3], row[1::3], row[2::3]))

        self.assertEqual(green_pixels("742,9.7,-1884,170,15"), 0)
        self.assertGreater(green_pixels("742,14,-1884,170,-30"), 1000)

    def region_round_start(self):
        start = json.loads(self.export("a.json", *WORLD, "--region", "0,0,1,1"))["start"]
        x, _, z = start["position"]
        x += 110 * math.sin(math.radians(start["yaw"]))
        z += 110 * math.cos(math.radians(start["yaw"]))
        return f"--region={x - 64},{z - 64},{x + 64},{z + 64}"

    def test_it_is_what_opens_and_at_eye_level(self):
        recipe = self.json_of("recipe", "--seed", 1)
        self.assertEqual((recipe["generator"], recipe["camera"]["view"]), ("world", "eye"))
        self.assertGreaterEqual(recipe["parameters"]["view_distance"], 1000)

    def test_a_region_has_the_same_bytes_on_any_threads_and_reopens(self):
        region = self.region_round_start()
        one = self.export("one.json", *WORLD, region, "--threads", 1)
        self.assertTrue(one == self.export("four.json", *WORLD, region, "--threads", 4))
        self.assertTrue(one == self.export("again.json", "one.json", region))

        layout = json.loads(one)
        (town,) = layout["sites"]
        self.assertIn(town["kind"], ("town", "harbour"))
        road = next(it for it in layout["roads"] if town["id"] in (it["from"], it["to"]))
        end = road["points"][0 if road["from"] == town["id"] else -1]
        self.assertLess(math.dist(end, town["position"]), town["radius"])
        self.assertEqual(layout["floors"][0]["corner"][1], -16)
        self.assertEqual(len(layout["heightfield"]["heights"]), 97 * 97)
        self.assertEqual(len({it["id"] for it in layout["instances"]}), len(layout["instances"]))

        verdict = self.json_of("check", *WORLD, region)
        self.assertEqual((verdict["ok"], verdict["metrics"]["sites"]), (True, 1))

    def test_a_screenshot_taken_after_a_walk_reopens_as_the_same_pixels(self):
        stats = self.json_of("walk", *WORLD, "--distance", 300, "--stride", 20, "--size", "96x54",
                             "--stats", "-o", "walked.png")
        self.assertEqual((stats["distance_m"], stats["falls"]), (300, 0))
        self.shot("walked.png", "--quality", "low")
        self.assertTrue((self.folder / "shot.png").read_bytes()
                        == (self.folder / "walked.png").read_bytes())

    def test_bookmarks_are_kept_and_a_bad_one_is_named(self):
        def recipe_with(bookmark):
            (self.folder / "r.json").write_text(
                json.dumps({"generator": "world", "seed": 1, "bookmarks": [bookmark]}))
            return "recipe", "r.json"

        good = {"name": "<b>\u00e9</b>", "position": [1e9, -16, 0.25], "yaw": 90}
        self.assertEqual(self.json_of(*recipe_with(good))["bookmarks"], [good])
        for bad, cause in (({"name": "a"}, "position"), ({**good, "name": " "}, "name"),
                           ({**good, "position": [1e12, 0, 0]}, "out of range")):
            message = self.run_program(*recipe_with(bad), status=2).stderr
            self.assertRegex(message, rf"r.json: bookmarks\[0\].*{cause}")

    def test_a_kit_of_one_kind_borrows_the_rest(self):
        for kit, lent in (("nature", "all of the dungeon's"), ("dungeon", "tree")):
            done = self.run_program("check", *WORLD, "--kit", ROOT / "assets/kits" / kit,
                                    self.region_round_start())
            self.assertIn(lent, done.stderr)
