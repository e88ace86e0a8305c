"""The panel, the cameras and screenshots, in the real window."""

import json
import math
import shutil
import subprocess

from tests.support.models import plain_kit, write_kit
from tests.support.program import PROGRAM, ROOT, Picture
from tests.support.window import WindowTest

# X key codes, which name places on the keyboard rather than letters.
KEY_4, KEY_W, KEY_R, KEY_Y, KEY_Z = "13", "25", "27", "29", "52"


class Window(WindowTest):
    def walk_forward(self):
        """Taps the key in W's place until the camera has gone a metre the way that it faces."""
        start = self.recipe()["camera"]
        yaw = math.radians(start["yaw"])

        def has_walked():
            self.xdotool("keydown", KEY_W, "keyup", KEY_W)
            now = self.recipe()["camera"]
            x, y, z = (b - a for a, b in zip(start["position"], now["position"]))
            self.assertAlmostEqual(y, 0, places=3)
            return x * math.sin(yaw) + z * math.cos(yaw) > 1

        self.wait_until(has_walked)

    def test_the_world_is_travelled_by_map_coordinates_and_tour(self):
        def moves_from(place, metres):
            def has_moved():
                now = self.recipe()["camera"]["position"]
                return math.dist(now, place) > metres and now
            return self.wait_until(has_moved)

        self.open_window("--seed", "2", "--set", "view_distance=384")
        start = self.recipe()["camera"]["position"]
        self.xdotool("key", "b")
        self.click("Tour")
        toured = moves_from(start, 2)

        # The map has 4 m to a pixel, and north is up.
        self.xdotool("key", "m")
        middle = self.place_of("picture")
        self.wait_for("Close map")
        self.click((middle[0], middle[1] - 200))
        x, _, z = moves_from(toured, 100)
        self.assertLess(math.dist((x, z), (toured[0], toured[2] - 800)), 200)

        self.click("text field")
        self.type_in("9000, -16, 500")
        self.assertLess(math.dist(moves_from(start, 5000), (9000, -14.35, 500)), 20)

        self.drag("Sea level", 40)
        self.wait_until(lambda: self.recipe()["parameters"]["sea_level"] > 2)
        (bookmark,) = self.recipe()["bookmarks"]
        self.assertLess(math.dist(bookmark["position"], start), 2)

    def test_drag_walk_screenshot_and_reopen(self):
        self.open_window("room", "--seed", "1")
        self.drag("Width", 25)
        self.wait_until(lambda: self.recipe()["parameters"]["width"] > 30)
        self.drag(self.place_of("Seed", 0.05), 60)
        self.wait_until(lambda: int(self.title().split()[-1]) > 10000)

        self.click("Depths")
        self.wait_until(lambda: "depths" in self.title())
        self.xdotool("key", KEY_4)
        self.walk_forward()

        first = self.new_file("F12", "*.png")
        taken = first.read_bytes()
        self.assertEqual(self.new_file("F12", "*.png").name, first.stem + "-2.png")
        self.assertEqual(first.read_bytes(), taken)
        picture = Picture(first)
        self.assertEqual(picture.recipe["camera"]["view"], "eye")

        # The headless path draws the very same pixels, so the panel is not among them.
        self.assertEqual(self.shot(first).chunks, picture.chunks)

        self.program.terminate()
        self.program.wait()
        shutil.rmtree(self.folder / "state")
        self.open_window(first.name)
        self.assertEqual(self.recipe(), picture.recipe)

    def test_typing_in_the_panel_never_moves_the_camera(self):
        self.open_window("room", "--seed", "1", "--view", "fly")
        before = self.recipe()["camera"]
        self.click("seed text field")
        self.type_in("wasd qe1rf")
        self.wait_until(lambda: self.title().endswith("room wasd qe1rf"))
        self.assertEqual(self.recipe()["camera"], before)

    def test_a_typed_value_is_checked_as_in_a_file(self):
        self.open_window("room", "--seed", "1")
        for typed in ("23.25", "2,500", "9999", "nan"):
            self.point_at("Width")
            self.xdotool("keydown", "ctrl", "click", 1, "keyup", "ctrl")
            self.type_in(typed)
            self.wait_for_no("typing")
            self.wait_until(lambda: self.recipe()["parameters"]["width"] == 23.25)
        for cause in ("with a point", "9999 is out of range", '"nan" is not a number'):
            self.assertIn(cause, self.messages())

    def test_a_folder_of_models_is_corrected_saved_exported_and_put_away(self):
        write_kit(self.folder / "mine", plain_kit())
        self.open_window("room", "--seed", "1", "--kit", "mine")
        self.resize(800, 720)
        self.assertEqual(self.recipe()["kit"], str(self.folder / "mine"))

        self.click("Kit tab", "180", "Save")
        self.wait_until(lambda: self.recipe()["kit"].endswith("kit.json"))
        wall = json.loads((self.folder / "mine/kit.json").read_text())["pieces"][0]
        self.assertEqual((wall["files"], wall["turn"]), (["wall.obj"], 180))

        self.click("Files tab", "Export")
        self.wait_until(lambda: (self.folder / "undercroft-room-1.glb").exists())
        self.click("Kit tab", "Built-in")
        self.wait_until(lambda: self.recipe()["kit"] == "dungeon")

    def test_a_floor_the_solution_and_the_timeline_are_chosen_in_the_panel(self):
        self.open_window("dungeon", "--seed", "1", "--set", "floors=2", "--set", "rooms=3")
        self.resize(800, 720)
        self.click(self.place_of("Show floor", 0.9), "Timeline slider", "Look tab", "Solution")
        look = self.recipe()["look"]
        self.assertEqual((look["floor"], look["solution"]), (2, True))
        self.assertAlmostEqual(look["timeline"], 0.5, delta=0.1)

        self.click("Level tab", "Play")
        self.wait_until(lambda: self.recipe()["look"]["timeline"] > 0.65)

    def test_terrain_takes_a_slider(self):
        self.open_window("terrain", "--preset", "classic")
        self.drag("Height", 70)
        self.wait_until(lambda: self.recipe()["parameters"]["height"] > 50)
        self.assertNotIn("OpenGL", self.messages())

    def test_clicks_build_on_a_town_and_drags_do_not(self):
        self.open_window("room", "--seed", "2")
        self.click("Town")
        self.wait_until(lambda: "town" in self.title())
        self.drag("picture", 30)
        before = self.recipe()
        self.assertEqual(before["edits"], [])

        self.click(self.place_of("picture", down=0.47))
        self.xdotool("click", 3)
        edited = self.recipe()
        added, removed = edited["edits"]
        self.assertEqual((added["kind"], removed["kind"]), ("add_block", "remove_block"))
        self.assertEqual((added["plot"], added["storey"]), (removed["plot"], removed["storey"]))
        self.assertEqual(edited["camera"], before["camera"])

        self.xdotool("key", "ctrl+z", "ctrl+z", "ctrl+y")
        self.assertEqual(self.recipe()["edits"], [added])

    def test_the_look_and_the_screenshot_are_set_in_the_panel(self):
        self.open_window("room", "--seed", "1")
        self.click("Look tab", "Obsidian", "Time of day", "Files tab")
        self.click(self.place_of("Transparent", 0.05))
        picture = Picture(self.new_file("F12", "*.png"))
        self.assertEqual((picture.channels, picture.recipe["look"]["palette"]), (4, "obsidian"))
        self.assertAlmostEqual(picture.recipe["look"]["time_of_day"], 12, delta=1)
        self.assertNotIn("OpenGL", self.messages())

    def test_a_shader_is_reloaded_when_it_is_saved(self):
        shutil.copytree(ROOT / "shaders", self.folder / "data/shaders")
        (self.folder / "data/assets").symlink_to(ROOT / "assets")
        self.open_window("room", "--seed", "1", program=shutil.copy(PROGRAM, self.folder))
        self.recipe()

        shader = self.folder / "data/shaders/sky.frag"
        good = shader.read_text()
        for text, expected in (("\nnot GLSL\n" + good, "sky.frag:2: "), (good + "\n", "reloaded")):
            shader.write_text(text)
            self.wait_until(lambda: expected in self.messages())

    def test_a_maze_slider_snaps_to_odd_sizes(self):
        self.open_window("maze", "--seed", "1", "--set", "depth=3")
        widths = set()
        for right in range(-60, -10, 10):
            self.drag("Width", right)
            self.wait_until(lambda: self.recipe()["parameters"]["width"] not in widths)
            widths.add(self.recipe()["parameters"]["width"])
        self.assertGreater(len(widths), 3)
        self.assertEqual({width % 2 for width in widths}, {1})
        self.assertNotIn("rounded", self.messages())

    def test_on_a_french_keyboard_movement_goes_by_place_and_shortcuts_by_letter(self):
        subprocess.run(["setxkbmap", "fr"], env=self.env, check=True)
        self.open_window("room", "--seed", "123")
        self.xdotool("key", KEY_4)
        self.walk_forward()

        self.click("seed text field")
        self.wait_for("typing")
        self.xdotool("key", "End", "ctrl+a", "x", "Return")
        self.wait_until(lambda: self.recipe()["seed"] == "x")
        self.xdotool("key", "ctrl+a", "ctrl+z")
        self.wait_until(lambda: self.recipe()["seed"] == "123")
        self.xdotool("key", "ctrl+q")
        self.assertEqual(self.program.wait(60), 0)

    def test_undo_is_on_the_z_of_a_german_keyboard_and_in_its_place_on_a_russian_one(self):
        for layout, undo, redo in (("de", KEY_Y, KEY_Z), ("ru", KEY_Z, KEY_Y)):
            subprocess.run(["setxkbmap", layout], env=self.env, check=True)
            self.open_window("room", "--seed", "mine")
            self.xdotool("key", KEY_R)
            self.wait_until(lambda: not self.title().endswith("mine"))
            self.xdotool("key", f"ctrl+{undo}")
            self.wait_until(lambda: self.title().endswith("mine"))
            self.xdotool("key", f"ctrl+{redo}")
            self.wait_until(lambda: not self.title().endswith("mine"))
            self.program.terminate()
            self.program.wait()
            shutil.rmtree(self.folder / "state")

    def test_cancelling_a_quit_leaves_the_window_maximised(self):
        def run(*words):
            return subprocess.run(words, env=self.env, text=True, capture_output=True).stdout

        def is_maximised():
            return "MAXIMIZED" in run("xprop", "-id", self.window, "_NET_WM_STATE")

        # GLFW looks for a window manager only as it starts.
        self.program = self.start("openbox", env=self.env, stderr=subprocess.DEVNULL)
        self.wait_until(lambda: "MAXIMIZED" in run("xprop", "-root", "_NET_SUPPORTED"))
        self.open_window("room", "--seed", "mine")
        self.xdotool("key", "r")
        self.wait_until(lambda: run("wmctrl", "-ir", self.window, "-b",
                                    "add,maximized_vert,maximized_horz") or is_maximised())
        self.wait_until(lambda: self.title().startswith("*"))
        run("wmctrl", "-ic", self.window)
        self.wait_for("dialog")
        self.xdotool("key", "Escape")
        self.wait_for_no("dialog")
        self.recipe()
        self.assertTrue(is_maximised())

    def test_a_long_screenshot_leaves_the_window_live_and_can_be_stopped(self):
        self.open_window("dungeon", "--seed", "1")
        self.click("Files tab")
        self.click(self.place_of("Size", 0.2))
        self.wait_for("typing")
        self.xdotool("key", "ctrl+a", *"16384", "Tab", "ctrl+a", *"16384", "Return")
        self.wait_for_no("typing")
        self.xdotool("key", "F12", "2")
        self.assertEqual(self.recipe()["camera"]["view"], "top")
        self.click("Stop")
        self.wait_until(lambda: "screenshot was stopped" in self.messages())
        self.assertEqual(list(self.folder.glob("*.png")), [])

    def test_dragging_the_level_orbits_and_the_picture_follows_the_window(self):
        self.open_window("room", "--seed", "1")
        before = self.recipe()["camera"]
        self.drag("picture", 100)
        self.assertAlmostEqual(self.recipe()["camera"]["yaw"], before["yaw"] - 30, places=2)
        turned = self.recipe()["camera"]
        self.xdotool("click", "--repeat", 2, 5)
        self.assertAlmostEqual(self.recipe()["camera"]["distance"] / turned["distance"], 1.15 ** 2,
                               places=3)

        self.xdotool("key", "F1")
        self.resize(500, 400)
        self.assertEqual(Picture(self.new_file("F12", "*.png")).size, (500, 400))

    def test_the_window_and_panel_grow_on_a_hidpi_screen(self):
        subprocess.run(["xrdb", "-nocpp", "-merge"], input=b"Xft.dpi: 192\n", env=self.env,
                       check=True)
        self.open_window("room", "--seed", "1")
        self.assertIn("1600x1200", self.xdotool("getwindowgeometry", self.window))
        self.assertGreater(self.wait_for("picture")[0], 600)
        self.click("Depths")
        self.wait_until(lambda: "depths" in self.title())
