"""Edits, presets, shared commands and seed search, from the command line."""

import json
import shlex
import struct

from tests.support.program import ROOT, Picture, ProgramTest


class EditsAndSearch(ProgramTest):
    def test_a_misspelt_theme_is_refused_and_one_of_another_kit_is_kept(self):
        self.run_program("export", "dungeon", "--seed", 7, "-o", "a.json")
        rooms = json.loads((self.folder / "a.json").read_text())["rooms"]

        def export(*themes, status):
            edits = [{"kind": "set_theme", "room": room["id"], "theme": theme}
                     for room, theme in zip(rooms, themes)]
            return self.run_program("export", "dungeon", "--seed", 7, "--edits", json.dumps(edits),
                                    "-o", "a.json", status=status).stderr

        self.assertIn('Did you mean "crypt"', export("cyrpt", status=2))
        self.assertIn('has no theme "forge" or "shop"', export("shop", "forge", status=0))
        self.assertIn('"shop"', (self.folder / "a.json").read_text())

    def layout_of(self, *words):
        self.run_program("export", *words, "-o", "layout.json")
        return json.loads((self.folder / "layout.json").read_text())

    def some_edits(self):
        """Written from a layout, as a script would."""
        layout = self.layout_of("dungeon", "--seed", "1")
        prop = next(it for it in layout["instances"]
                    if layout["pieces"][it["piece"]]["name"] == "barrel")
        target = {"id": prop["id"], "piece": "barrel", "position": prop["position"]}
        return prop["id"], [
            {"kind": "remove_object", "target": target},
            {"kind": "add_spawn", "room": layout["rooms"][0]["id"], "name": "<Orc> & 'co'",
             "offset": [1, 1]},
            {"kind": "place_object", "id": "abc", "piece": "throne", "position": [9, 0, 9]}]

    def test_edits_are_in_every_export_and_come_back_from_a_screenshot_and_a_command(self):
        removed, edits = self.some_edits()
        self.write("mine.json", {"generator": "dungeon", "seed": 1, "edits": edits})
        layout = self.layout_of("mine.json")
        ids = {it["id"] for it in layout["instances"]}
        self.assertEqual((removed in ids, "0000000000000abc" in ids), (False, True))
        self.assertIn("<Orc> & 'co'", [it.get("name") for it in layout["markers"]])

        self.run_program("export", "mine.json", "-o", "a.glb")
        glb = (self.folder / "a.glb").read_bytes()
        model = glb[20:20 + struct.unpack("<I", glb[12:16])[0]].decode()
        self.assertIn("<Orc> & 'co'", model)
        self.assertIn("0000000000000abc", model)
        for kind, is_shown in (("map", True), ("player-map", False)):
            self.run_program("export", "mine.json", "--as", kind, "-o", "a.svg")
            self.assertEqual("&#60;Orc&#62; &#38;" in (self.folder / "a.svg").read_text(), is_shown)

        self.run_program("shot", "mine.json", "--size", "64x36", "-o", "a.png")
        command = shlex.split(self.run_program("recipe", "a.png", "--command").stdout)
        for words in (["a.png"], command[1:command.index("--view")]):
            self.assertEqual(self.layout_of(*words)["instances"], layout["instances"])

    def test_an_edit_without_its_target_is_kept_and_named(self):
        _, edits = self.some_edits()
        done = self.run_program("recipe", "dungeon", "--seed", "2", "--edits", json.dumps(edits))
        self.assertIn('edits[0] does not apply, nor does 1 more. That "barrel"', done.stderr)
        self.assertEqual(len(json.loads(done.stdout)["edits"]), 3)

    def test_a_bad_edit_is_refused_by_name(self):
        room = {"kind": "add_room", "room": "1", "floor": 0, "corner": [3, 3], "size": [3, 3],
                "shape": "round", "theme": "crypt"}
        for edits, cause in (([{**room, "kind": "add_rom"}], "add_room"),
                             ([{**room, "size": [3, 900]}], "[0].size"),
                             ([{**room, "room": "hall"}], "not an id"),
                             ([room] * 1001, "1000")):
            self.write("bad.json", {"generator": "dungeon", "edits": edits})
            self.assertIn(cause, self.run_program("recipe", "bad.json", status=2).stderr)

    def test_search_agrees_with_check_on_any_number_of_threads(self):
        words = ("search", "dungeon", "--seeds", "1..300", "--where", "loops>=3",
                 "--where", "Dead Ends < 3 and at least 1 chest", "--sort", "main_path_m")
        result = self.json_of(*words, "--threads", "1")
        self.assertEqual(self.json_of(*words, "--threads", "3"), result)

        everything = self.json_of("search", "dungeon", "--seeds", "1..300")["seeds"]
        wanted = [it for it in everything if it["metrics"]["loops"] >= 3
                  and it["metrics"]["dead_ends"] < 3 and it["metrics"]["chests"] >= 1]
        wanted.sort(key=lambda it: -it["metrics"]["main_path_m"])
        self.assertEqual((result["seeds"], result["found"]), (wanted, len(wanted)))
        self.assertEqual(self.json_of("check", "dungeon", "--seed", wanted[0]["seed"])["metrics"],
                         wanted[0]["metrics"])
        self.assertEqual(self.json_of(*words, "--limit", "2")["seeds"], wanted[:2])

    def test_a_bad_search_says_what_is_allowed(self):
        for words, cause in ((("--where", "lops>=3"), "loops"), (("--where", "loops"), "in quotes"),
                             (("--sort", "size"), "main_path_m"), (("--sheet", "a.jpg"), ".png")):
            done = self.run_program("search", "maze", "--seeds", "1..3", *words, status=2)
            self.assertIn(cause, done.stderr)

    def test_every_generator_has_a_contact_sheet_and_presets_with_their_own_pictures(self):
        for generator in self.json_of("list", "--json"):
            name = generator["name"]
            self.run_program("search", name, "--seeds", "1..2", "--sheet", "sheet.png")
            self.assertEqual(Picture(self.folder / "sheet.png").size, (1040, 372))

            self.assertIn(len(generator["presets"]), (2, 3))
            for preset in generator["presets"]:
                done = self.run_program("recipe", name, "--preset", preset["name"])
                self.assertEqual(done.stderr, "", preset["name"])
                picture = ROOT / f"assets/presets/{name}-{preset['name']}.png"
                self.assertEqual({**self.json_of("recipe", picture), "camera": {}},
                                 {**json.loads(done.stdout), "camera": {}})
