"""The engine's example, in a real window."""

import re
import subprocess
from pathlib import Path

from tests.support.program import PROGRAM
from tests.support.window import WindowTest

EXAMPLE = Path(PROGRAM).with_name("instancing")


class Instancing(WindowTest):
    def figures(self):
        """Instances in view, instances in all, and draw calls."""
        found = self.wait_until(lambda: re.search(r"(\d+) of (\d+) .* (\d+) draw", self.title()))
        return [int(it) for it in found.groups()]

    def test_it_flies_over_a_hundred_thousand_instances_in_a_few_calls(self):
        self.program = self.start(EXAMPLE, env=self.env)
        self.window = self.xdotool("search", "--sync", "--onlyvisible", "--name", "Instancing")
        self.xdotool("windowfocus", "--sync", self.window)
        in_view, total, calls = self.figures()
        self.assertEqual(total, 100_000)
        self.assertGreater(in_view, 1000 * calls)

        self.xdotool("keydown", "w")
        self.wait_until(lambda: self.figures()[0] < in_view)
        self.xdotool("keyup", "w", "keydown", "space")
        self.wait_until(lambda: self.figures()[2] > self.figures()[0] / 2)
        self.xdotool("keyup", "space", "key", "Escape")
        self.assertEqual(self.program.wait(timeout=60), 0)

    def test_a_model_that_is_missing_is_named(self):
        done = subprocess.run([EXAMPLE, "gone.obj"], env=self.env, text=True, capture_output=True)
        self.assertEqual(done.returncode, 1)
        self.assertIn("gone.obj", done.stderr)
