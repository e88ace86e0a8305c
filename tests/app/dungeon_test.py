"""Dungeons and mazes as a script sees them: their layouts, `check` and `walk`."""

import json
import shutil

from tests.support.program import ROOT, ProgramTest


def reach(layout, start, shut=()):
    """The cells that the format alone says can be walked to."""
    stairs = {tuple(s[a]): tuple(s[b]) for s in layout.get("stairs", [])
              for a, b in (("from", "to"), ("to", "from"))}
    found, stack = set(), [tuple(start)]
    while stack:
        floor, x, z = here = stack.pop()
        if here not in found and here not in shut and layout["floors"][floor]["rows"][z][x] != "#":
            found.add(here)
            stack += [(floor, x + 1, z), (floor, x - 1, z), (floor, x, z + 1), (floor, x, z - 1),
                      stairs.get(here, here)]
    return found


class Dungeons(ProgramTest):
    def export(self, *words):
        self.run_program("export", *words, "-o", "layout.json")
        return (self.folder / "layout.json").read_bytes()

    def test_a_layout_holds_what_a_game_needs(self):
        level = ("dungeon", "--seed", 2, "--set", "floors=3", "--set", "locks=4")
        text = self.export(*level, "--threads", 1)
        self.assertEqual(self.export(*level, "--threads", 4), text)
        self.assertEqual(self.export("layout.json"), text)

        layout = json.loads(text)
        self.assertEqual([floor["corner"][1] for floor in layout["floors"]], [0, -4, -8])
        markers = {(m["kind"], m.get("name")): tuple(m["cell"]) for m in layout["markers"]}
        start, goal = markers["start", None], markers["exit", None]
        self.assertEqual(len(reach(layout, start)), sum(
            cell != "#" for floor in layout["floors"] for row in floor["rows"] for cell in row))

        for name in ("red", "blue", "green", "yellow"):
            before = reach(layout, start, shut=[markers["lock", name]])
            self.assertIn(markers["key", name], before)
            self.assertNotIn(goal, before)
            roles = [layout["pieces"][i["piece"]]["role"] for i in layout["instances"]
                     if i.get("key") == name]
            self.assertEqual(sorted(roles), ["door", "key"])
        self.assertGreaterEqual(len(layout["links"]), len(layout["rooms"]) - 1)

    def test_an_even_maze_is_rounded_up_from_a_flag_or_a_file(self):
        (self.folder / "even.json").write_text('{"generator": "maze", "parameters": {"width": 10}}')
        for words in (("maze", "--set", "width=10"), ("even.json",)):
            done = self.run_program("recipe", *words, "--seed", 1)
            self.assertEqual(json.loads(done.stdout)["parameters"]["width"], 11)
            self.assertEqual(done.stderr.count("10 is rounded up to 11"), 1)

    def test_check_reports_metrics(self):
        one = self.json_of("check", "dungeon", "--seed", 1, "--set", "loops=0")
        self.assertEqual((one["ok"], one["faults"]), (True, []))
        self.assertEqual((one["metrics"]["rooms"], one["metrics"]["loops"]), (14, 0))

        many = self.json_of("check", "maze", "--seeds", "5..24", "--set", "width=9")
        self.assertEqual((many["checked"], many["failed"]), (20, []))
        self.assertEqual(many, self.json_of("check", "maze", "--seeds", "5..24", "--set", "width=9",
                                            "--threads", 1))
        self.assertTrue(self.json_of("check", "depths", "--region", "1e9,0,1000000001,1")["ok"])

    def test_check_names_each_seed_that_a_bad_kit_spoils(self):
        shutil.copytree(ROOT / "assets/kits/dungeon", self.folder / "kit")
        kit = json.loads((self.folder / "kit/kit.json").read_text())
        kit["pieces"].append({"name": "fat", "role": "pillar", "files": "pillar.obj", "scale": 2.9,
                              "weight": 0.05})
        (self.folder / "kit/kit.json").write_text(json.dumps(kit))

        level = ("check", "maze", "--kit", "kit", "--set", "width=7", "--set", "depth=7")
        done = self.run_program(*level, "--seeds", "1..30", status=1)
        failed = json.loads(done.stdout)["failed"]
        self.assertTrue(0 < len(failed) < 30, failed)
        for seed in failed:
            self.assertIn(f"Seed {seed} fails: ", done.stderr)
        alone = self.run_program(*level, "--seed", failed[0], status=1)
        self.assertTrue(json.loads(alone.stdout)["faults"])

    def test_walk_fetches_the_keys_and_comes_to_the_exit(self):
        level = ("walk", "dungeon", "--seed", 1, "--set", "floors=2", "--set", "rooms=6", "--stats",
                 "--stride", 10, "--size", "64x36")
        whole = self.json_of(*level)
        self.assertEqual((whole["reached_exit"], whole["keys"], whole["falls"]), (True, 2, 0))
        self.assertLess(whole["position"][1], -6)

        part = self.json_of(*level, "--distance", 30)
        self.assertEqual((part["reached_exit"], part["distance_m"]), (False, 30))

    def test_one_floor_and_the_timeline_show_less_and_a_screenshot_keeps_them(self):
        level = ("dungeon", "--seed", 1, "--set", "floors=3", "--size", "160x90",
                 "--quality", "low")

        def drawn(*words):
            return self.json_of("shot", *level, *words, "--stats", "-o", "a.png")["instances_drawn"]

        floors = [drawn("--set", f"look.floor={floor}") for floor in (1, 2, 3)]
        self.assertAlmostEqual(sum(floors), drawn(), delta=8)
        self.assertLess(max(floors), drawn() / 2)
        self.assertEqual(drawn("--set", "look.timeline=0.3"), 0)
        self.assertEqual(self.json_of("recipe", "a.png")["look"]["timeline"], 0.3)
