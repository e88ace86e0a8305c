"""A long while of random use in the real window: scripts/prove soak."""

import json
import os
import random
import time

from tests.support.window import WindowTest

GENERATORS = ["World", "Room", "Dungeon", "Maze", "Depths", "Terrain", "Town", "City"]
ROUND_S = 60


def growth(values):
    """From the most in the second quarter, when the caches have filled, to that in the last."""
    quarter = max(len(values) // 4, 1)
    return max(values[-quarter:]) / max(values[quarter:2 * quarter]) - 1


class Soak(WindowTest):
    def press(self, key):
        """And lets it have its effect. No two taps of a key share a frame, however slow."""
        self.xdotool("key", key, *["shift"] * 6)

    def do_something(self, chance):
        def in_picture():
            return chance.randint(380, 780), chance.randint(120, 500)

        def drag_slider():
            self.drag((chance.randint(135, 250), chance.randint(170, 430)), chance.randint(-70, 50))

        def change_look():
            self.click("Look tab")
            drag_slider()

        def jump():
            self.click(GENERATORS[0])
            self.press("m")
            self.xdotool("mousemove", *in_picture(), "click", "--repeat", 2, 1)

        def edit():
            self.press("1")
            self.click(in_picture())
            self.press(chance.choice(["Delete", "x", "p", "Left", "ctrl+d", "bracketright"]))

        def walk():
            self.xdotool("key", "4", "keydown", "w", "sleep", 1, "keyup", "w")

        def resize():
            self.xdotool("windowsize", self.window, chance.randint(800, 1300),
                         chance.randint(600, 900))

        self.press("Escape")
        self.click("Level tab")
        chance.choice([
            drag_slider, drag_slider, drag_slider, change_look, jump, edit, edit, walk, resize,
            lambda: self.click(chance.choice(GENERATORS)),
            lambda: self.click(chance.choice(GENERATORS)),
            lambda: self.drag(in_picture(), chance.randint(-90, 90), chance.randint(-40, 40)),
            lambda: self.press(chance.choice(["1", "2", "3", "5", "r", "t", "ctrl+z", "ctrl+y"])),
        ])()
        self.recipe()  # It waits until the window has caught up.

    def samples(self):
        return [json.loads(it) for it in (self.folder / "stats").read_text().split("\n")[:-1]]

    def sample_a_room(self):
        """Levels differ in size, so memory is compared in one kind."""
        self.press("Escape")
        self.xdotool("windowsize", self.window, 800, 600)
        self.click("Level tab", "Room")
        count = len(self.samples())
        self.wait_until(lambda: self.xdotool("key", "shift") or len(self.samples()) > count + 4
                        and self.samples()[-1]["generator"] == "room")
        return self.samples()[-1]

    def test_random_use_ends_with_no_crash_gl_error_or_growth(self):
        self.assertGreater(growth(list(range(100, 140, 2))), 0.1, "the measure sees a steady leak")
        self.env["UNDERCROFT_GL_DEBUG"] = "1"
        with open(self.folder / "stats", "w") as stats:
            self.open_window("dungeon", "--seed", "1", "--stats", stdout=stats)

        chance = random.Random(1)
        rooms = []
        deeds = 0
        for _ in range(int(os.environ.get("SOAK_MINUTES", 20))):
            end = time.monotonic() + ROUND_S
            while time.monotonic() < end:
                self.do_something(chance)
                deeds += 1
            rooms.append(self.sample_a_room())
            print(deeds, rooms[-1], flush=True)

        self.assertNotIn("OpenGL", self.messages())
        self.assertEqual(len({it["generator"] for it in self.samples()}), len(GENERATORS))
        for key in ("gl_objects", "rss_mb"):
            self.assertLess(growth([it[key] for it in rooms]), 0.1, key)
