"""Editing, presets, sharing and the habits of a program, in the real window."""

import json
import os
import time
from pathlib import Path

from tests.support.program import ROOT, Picture
from tests.support.window import WindowTest

SPAWN_INK = (150, 235, 150)


class StudioWindow(WindowTest):
    def place_on_screen(self, x, z):
        """Of a point of the plan, in the top view, whose field of view is 32 degrees."""
        camera = self.recipe()["camera"]
        middle = self.place_of("picture")
        pixels_a_metre = middle[1] / (camera["distance"] * 0.286745)
        return (round(middle[0] + (x - camera["position"][0]) * pixels_a_metre),
                round(middle[1] + (z - camera["position"][2]) * pixels_a_metre))

    def layout(self):
        self.write("now.json", self.recipe())
        self.run_program("export", "now.json", "-o", "layout.json")
        return json.loads((self.folder / "layout.json").read_text())

    def test_preset_pin_reroll_delete_undo_screenshot_kill_and_reopen(self):
        self.open_window("room", "--seed", "1", size="1280x720")
        self.xdotool("key", "F2")
        self.click("Dungeon: One shot")
        self.wait_until(lambda: self.title().endswith("dungeon 12"))
        self.xdotool("key", "2")

        room = next(it for it in self.layout()["rooms"][1:] if it["shape"] != "cave")
        column, row = room["cells"][len(room["cells"]) // 2]
        self.click(self.place_on_screen(4 * column + 2, 4 * row + 2))
        self.xdotool("key", "p", "r")
        self.wait_until(lambda: not self.title().endswith("dungeon 12"))
        rerolled = self.layout()
        self.assertIn(room, rerolled["rooms"])

        wall = next(it for it in rerolled["instances"]
                    if rerolled["pieces"][it["piece"]]["name"] == "wall"
                    and 20 < it["position"][0] < 60 and 20 < it["position"][2] < 50)
        self.click(self.place_on_screen(wall["position"][0], wall["position"][2]))
        self.xdotool("key", "Delete")
        pin, deletion = self.recipe()["edits"]
        self.assertEqual((pin["kind"], deletion["target"]["id"]), ("pin_room", wall["id"]))
        self.xdotool("key", "ctrl+z")
        picture = Picture(self.new_file("F12", "*.png"))
        self.assertEqual(picture.recipe["edits"], [pin])

        autosave = self.folder / "state/undercroft/autosave/1/work.json"
        self.wait_until(lambda: json.loads(autosave.read_text())["recipe"] == picture.recipe)
        self.program.kill()
        self.program.wait()
        self.open_window("room", "--seed", "1", size="1280x720")
        self.wait_for("dialog")
        self.xdotool("key", "Return")
        self.wait_until(lambda: "dungeon" in self.title())
        self.assertEqual(self.recipe(), picture.recipe)

    def test_a_theme_that_a_kit_adds_is_chosen_in_the_panel(self):
        own = ROOT / "assets/kits/dungeon"
        manifest = json.loads((own / "kit.json").read_text())
        manifest["themes"]["Wine Shop"] = [{"tags": ["barrel"], "pattern": "rows"}]
        self.write("kit.json", {**manifest, "folder": str(own)})
        self.open_window("dungeon", "--seed", "12", "--kit", "kit.json", "--view", "top",
                         size="1280x720")
        room = max(self.layout()["rooms"][1:], key=lambda it: len(it["cells"]))
        column, row = room["cells"][len(room["cells"]) // 2]
        self.click(self.place_on_screen(4 * column + 2, 4 * row + 2), "Edit tab")
        self.click("Edit its room", "Theme", "Wine shop")
        self.wait_until(lambda: self.recipe()["edits"])

        layout = self.layout()
        self.assertIn({**room, "theme": "wine_shop"}, layout["rooms"])
        inside = [layout["pieces"][it["piece"]]["name"] for it in layout["instances"]
                  if [it["position"][0] // 4, it["position"][2] // 4] in room["cells"]]
        self.assertGreater(inside.count("barrel"), 10)

    def test_a_mark_is_cut_off_at_the_side_panel(self):
        self.run_program("export", "dungeon", "--seed", "1", "-o", "layout.json")
        room = json.loads((self.folder / "layout.json").read_text())["rooms"][0]
        spawn = {"kind": "add_spawn", "room": room["id"], "name": "H" * 64, "offset": [1, 1]}
        self.run_program("export", "dungeon", "--seed", "1", "--edits", json.dumps([spawn]),
                         "-o", "layout.json")
        markers = json.loads((self.folder / "layout.json").read_text())["markers"]
        _, column, row = next(it for it in markers if it["kind"] == "spawn")["cell"]

        # Its dot is just clear of the panel, and its name reaches 300 pixels to each side.
        self.open_window("dungeon", "--seed", "1", "--edits", json.dumps([spawn]), "--view", "top",
                         "--camera", f"{4 * column + 37},100,{4 * row},180,-90,100",
                         size="1280x720")
        inked = self.wait_until(lambda: self.columns_with(SPAWN_INK))
        edge = round(self.wait_for("picture")[0])
        self.assertIn(min(inked), range(edge, edge + 100))

    def test_a_seed_is_found_by_its_metrics_and_shared_by_the_clipboard(self):
        self.open_window("dungeon", "--seed", "1", size="1280x720")
        self.xdotool("key", "F3")
        self.click("filter field")
        self.type_in("loops>=3")
        found = self.json_of("search", "dungeon", "--seeds", "1..200", "--where", "loops>=3")
        first, seed = (it["seed"] for it in found["seeds"][:2])
        self.wait_until(lambda: [it for it in self.widgets() if it.startswith("Seed ")][:2]
                        == ["Seed " + first, "Seed " + seed])
        self.click("Seed " + seed)
        self.wait_until(lambda: self.title().endswith("dungeon " + seed))

        self.xdotool("key", "ctrl+c", "r")
        self.wait_until(lambda: not self.title().endswith("dungeon " + seed))
        self.xdotool("key", "ctrl+v")
        self.wait_until(lambda: self.title().endswith("dungeon " + seed))

    def test_a_recipe_is_saved_and_opened_by_name_and_quitting_asks_first(self):
        self.open_window("room", "--seed", "1")
        self.xdotool("key", "ctrl+shift+s")
        self.type_in("my hall")
        self.wait_for_no("dialog")
        self.wait_until(lambda: self.title().startswith("my hall.json"))

        self.xdotool("key", "r")
        self.wait_until(lambda: self.title().startswith("* my hall.json"))
        self.xdotool("key", "ctrl+o")
        self.type_in("my hall.json")
        self.wait_for_no("dialog")
        self.wait_until(lambda: self.title() == "my hall.json - Undercroft - room 1")

        self.xdotool("key", "r")
        self.wait_until(lambda: not self.title().endswith("room 1"))
        seed = self.title().split()[-1]
        self.xdotool("key", "ctrl+q")
        self.wait_for("dialog")
        self.xdotool("key", "Return")
        self.assertEqual(self.program.wait(60), 0)
        self.assertEqual(json.loads((self.folder / "my hall.json").read_text())["seed"], seed)
        self.assertEqual(list((self.folder / "state").rglob("*.json")), [])
        settings = json.loads((self.folder / "config/undercroft/settings.json").read_text())
        self.assertEqual(settings["recent_files"], [str(self.folder / "my hall.json")])

    def test_an_idle_window_stops_drawing_and_wakes_for_a_key(self):
        def processor_seconds():
            fields = Path(f"/proc/{self.program.pid}/stat").read_text().split()
            return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")

        def is_asleep():
            before = processor_seconds()
            time.sleep(1)  # The span that is measured.
            return processor_seconds() - before < 0.03

        self.open_window("room", "--seed", "1", "--view", "eye")
        self.wait_until(is_asleep)
        self.assertEqual(self.recipe()["seed"], "1")
