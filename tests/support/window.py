"""The real window, on a private X server, driven by xdotool."""

import json
import os
import re
import struct
import subprocess
import time

from tests.support.program import NO_DISPLAY, PROGRAM, ProgramTest


class WindowTest(ProgramTest):
    def setUp(self):
        super().setUp()
        read_end, write_end = os.pipe()
        self.start("Xvfb", "-displayfd", str(write_end), "-screen", "0", "1800x1300x24", "-noreset",
                   "-nolisten", "tcp", "-fbdir", self.folder, pass_fds=[write_end],
                   stderr=subprocess.DEVNULL)
        os.close(write_end)
        with open(read_end) as pipe:
            self.env = {**NO_DISPLAY, "DISPLAY": ":" + pipe.readline().strip(),
                        "XDG_CONFIG_HOME": str(self.folder / "config"),
                        "XDG_STATE_HOME": str(self.folder / "state"),
                        "UNDERCROFT_WIDGET_MAP": str(self.folder / "widgets")}

    def start(self, *words, **options):
        process = subprocess.Popen(words, cwd=self.folder, **options)
        self.addCleanup(process.wait)
        self.addCleanup(process.terminate)
        return process

    def xdotool(self, *words):
        return subprocess.run(["xdotool", *map(str, words)], env=self.env, text=True, check=True,
                              capture_output=True, timeout=60).stdout.strip()

    def open_window(self, *words, program=PROGRAM, size="800x600", stdout=None):
        (self.folder / "widgets").unlink(missing_ok=True)
        with open(self.folder / "messages.txt", "w") as messages:
            self.program = self.start(program, *words, "--size", size, env=self.env,
                                      stdout=stdout, stderr=messages)
        self.window = self.xdotool("search", "--sync", "--onlyvisible", "--name", "Undercroft - ")
        self.xdotool("windowmove", self.window, 0, 0, "windowfocus", "--sync", self.window)
        self.wait_until((self.folder / "widgets").exists)

    def wait_until(self, condition):
        deadline = time.monotonic() + 60
        while not (result := condition()):
            self.assertIsNone(self.program.poll(), "the program has stopped")
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.05)
        return result

    def new_file(self, key, pattern):
        """The file that a key writes, whether or not it replaces one."""
        def files():
            return {(it, it.stat().st_ino, it.stat().st_mtime_ns)
                    for it in self.folder.glob(pattern) if it.stat().st_size}

        before = files()
        self.xdotool("key", key)
        return self.wait_until(lambda: files() - before).pop()[0]

    def recipe(self):
        """What is on screen. Keys are handled in order, so all earlier input has had its effect."""
        return json.loads(self.new_file("ctrl+s", "undercroft-*.json").read_text())

    def widgets(self):
        """Those on screen now, by name. app/studio/panels/widget_map.h describes them."""
        return json.loads((self.folder / "widgets").read_text())

    def wait_for(self, name):
        return self.wait_until(lambda: self.widgets().get(name))

    def wait_for_no(self, name):
        self.wait_until(lambda: name not in self.widgets())

    def place_of(self, name, across=0.5, down=0.5):
        """A point of a widget, by shares of its size, once the widget is there."""
        left, top, right, bottom = self.wait_for(name)
        return round(left + (right - left) * across), round(top + (bottom - top) * down)

    def type_in(self, text):
        """Into the field that is about to take the keyboard, and then presses Enter."""
        self.wait_for("typing")
        self.xdotool("type", text)
        self.xdotool("key", "Return")

    def resize(self, width, height):
        self.xdotool("windowsize", "--sync", self.window, width, height)
        self.wait_until(lambda: self.widgets()["picture"][2:] == [width, height])

    def messages(self):
        return (self.folder / "messages.txt").read_text()

    def columns_with(self, colour):
        """Those of the screen that have a pixel of exactly this red, green and blue."""
        dump = (self.folder / "Xvfb_screen0").read_bytes()
        header = struct.unpack(">25I", dump[:100])  # Of an X window dump.
        row_bytes, pixels = header[12], dump[header[0] + 12 * header[19]:]
        return {it.start() % row_bytes // 4
                for it in re.finditer(re.escape(bytes(colour[::-1])), pixels)
                if it.start() % 4 == 0}

    def title(self):
        return self.xdotool("getwindowname", self.window)

    def point_at(self, target):
        """A widget's name, or a point of the screen."""
        self.xdotool("mousemove", *(self.place_of(target) if isinstance(target, str) else target))

    def click(self, *targets):
        for target in targets:
            self.point_at(target)
            self.xdotool("click", 1)

    def drag(self, start, right, down=0):
        self.point_at(start)
        self.xdotool("mousedown", 1, "mousemove_relative", "--", right, down, "mouseup", 1)
