"""What an output may replace, and what it may not."""

import json
import os
import signal
import subprocess

from tests.support.models import glb, plain_kit, png, write_kit
from tests.support.program import NO_DISPLAY, PROGRAM, Picture, ProgramTest, chunk

SMALL = ("--size", "32x18", "--quality", "low")
TINY_PLAN = ("--square-pixels", 2)
EDITS = [{"kind": "place_object", "id": "a", "piece": "barrel", "position": [1, 0, 1]}]
PHOTO = png([[(200, 10, 10, 255)] * 2] * 2)


class OutputFiles(ProgramTest):
    def contents(self):
        return {path: path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}

    def assert_refused(self, name, *words):
        """It changes nothing, and says how to insist, which then works."""
        before = self.contents()
        said = self.run_program(*words, status=2).stderr.splitlines()[-1]
        self.assertRegex(said, f"{name}: .*--force")
        self.assertEqual(self.contents(), before)
        self.run_program(*words, "--force")
        self.assertNotEqual((self.folder / name).read_bytes(), before[self.folder / name])

    def test_each_kind_of_output_replaces_an_earlier_one(self):
        land = ("terrain", "--set", "size=33")
        for name, *words in (
            ("a.json", "export", "room"), ("a.glb", "export", "room"), ("a.obj", "export", "room"),
            ("a.svg", "export", "room"), ("a.png", "export", "room", *TINY_PLAN),
            ("a.png", "export", "room", "--as", "player-map", "--square-pixels", 9),
            ("a.png", "export", *land, "--as", "heightmap"), ("a.r16", "export", *land),
            ("a.dd2vtt", "export", "dungeon", *TINY_PLAN), ("a.png", "shot", "room", *SMALL),
            ("a.png", "walk", "room", "--distance", 0, *SMALL),
        ):
            with self.subTest(words):
                written = []
                for seed in (1, 2):
                    self.run_program(*words, "--seed", seed, "-o", name)
                    written.append((self.folder / name).read_bytes())
                self.assertNotEqual(*written)
        for seeds in ("1..2", "3..4"):
            self.run_program("search", "maze", "--seeds", seeds, "--sheet", "a.png")

    def test_a_persons_own_work_is_never_replaced(self):
        self.write("crypt.json", {"generator": "room", "seed": 1, "edits": EDITS})
        self.write("plain.json", {"generator": "room"})
        self.write("kit.json", {"pieces": [{"role": "wall", "files": "wall.obj"}]})
        self.write("scene.dd2vtt", {"format": 0.3, "line_of_sight": []})
        write_kit(self.folder, {"statue": [(0, 0, 0, 1, 1, 1)]})
        (self.folder / "slip.json").write_text('{"generator": "room" "seed": 1}')
        (self.folder / "logo.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"/>')
        (self.folder / "model.glb").write_bytes(glb({"asset": {"generator": "Blender"}}, b""))
        (self.folder / "photo.png").write_bytes(PHOTO)
        (self.folder / "sculpted.r16").write_bytes(bytes(range(256)))
        for name, note in (("map.svg", "<!-- Ambush here -->"), ("layout.json", "// Mine")):
            self.run_program("export", "maze", "-o", name)
            (self.folder / name).write_text((self.folder / name).read_text() + note)
        (self.folder / "note.json").write_text("call Bob")
        self.run_program("shot", "crypt.json", *SMALL)
        for path in sorted(self.folder.iterdir()):
            with self.subTest(path.name):
                size = TINY_PLAN if path.suffix in (".png", ".dd2vtt") else ()
                level = "terrain" if path.suffix == ".r16" else "room"
                self.assert_refused(path.name, "export", level, *size, "-o", path.name)

        for words in (("shot", "room", *SMALL, "-o"),
                      ("walk", "maze", *SMALL, "--distance", 0, "-o"),
                      ("search", "maze", "--seeds", "1..2", "--sheet")):
            (self.folder / "photo.png").write_bytes(PHOTO)
            self.assert_refused("photo.png", *words, "photo.png")

    def test_a_picture_that_an_editor_has_saved_is_no_longer_ours(self):
        ours = self.shot("room", *SMALL)
        header, *rest = (chunk(*it) for it in ours.chunks)
        (self.folder / "shot.png").write_bytes(
            b"".join([ours.signature, header, chunk(b"pHYs", bytes(9)), *rest]))
        self.assert_refused("shot.png", "shot", "shot.png", "-o", "shot.png")

    def test_an_input_is_replaced_only_with_its_whole_recipe(self):
        self.write("mine.json", {"generator": "room", "seed": 1, "edits": EDITS})
        first = self.shot("mine.json", *SMALL)
        again = self.shot("shot.png", "--view", "top", "--set", "look.fog=0", *SMALL)
        self.assertEqual(again.recipe["edits"], first.recipe["edits"])
        self.run_program("export", "shot.png", *TINY_PLAN, "-o", "shot.png")
        self.assertEqual(Picture(self.folder / "shot.png").recipe, again.recipe)

        for command, *words in (("export", "--as", "player-map", *TINY_PLAN),
                                ("shot", "--edits", "[]", *SMALL), ("shot", "--seed", 2, *SMALL),
                                ("shot", "--set", "width=9", *SMALL)):
            self.shot("mine.json", *SMALL)
            self.assert_refused("shot.png", command, "./shot.png", *words, "-o", "shot.png")
        self.assert_refused("mine.json", "export", "mine.json", "-o", "mine.json")

    def test_a_kits_texture_is_not_replaced_even_if_it_was_a_screenshot(self):
        kit = write_kit(self.folder / "kit", plain_kit())
        (kit / "wall.obj").write_text("mtllib m.mtl\nusemtl m\n" + (kit / "wall.obj").read_text())
        (kit / "m.mtl").write_text("newmtl m\nmap_Kd stone.png\n")
        self.run_program("shot", "room", *SMALL, "-o", "kit/stone.png")
        (self.folder / "link.png").symlink_to("kit/stone.png")
        for name in ("kit/stone.png", "link.png"):
            self.assert_refused(name, "shot", "room", "--kit", "kit", *SMALL, "-o", name)

    def test_a_file_that_was_not_named_is_replaced_only_as_we_wrote_it(self):
        words = ("export", "room", "--seed", 1, "-o", "castle.obj")
        materials = self.folder / "castle.mtl"
        materials.write_text("newmtl mine\nKd 1 0 0\n")
        self.assert_refused("castle.mtl", *words)
        materials.write_text(materials.read_text().replace("Kd 0.", "Kd 1.", 1))
        self.assert_refused("castle.mtl", *words)
        texture = min(self.folder.glob("castle_*.png"))
        texture.write_bytes(PHOTO)
        self.assert_refused(texture.name, *words)

        self.run_program("export", "room", "-o", "my room.obj")
        self.assert_refused("my_room.mtl", "export", "maze", "-o", "my_room.obj")

        (self.folder / "a-secrets.txt").write_text("The butler did it.")
        self.assert_refused("a-secrets.txt", "export", "dungeon", *TINY_PLAN, "-o", "a.dd2vtt")

    def test_importing_again_keeps_comments_and_names_a_repeated_key(self):
        kit = write_kit(self.folder / "kit", plain_kit())
        manifest = kit / "kit.json"
        manifest.write_text('// Mine.\n{"pieces": [\n  // The best wall.\n'
                            '  {"role": "wall", "files": ["wall.obj"]}]} /* The end. */')
        self.run_program("kit", "import", "kit", "-o", manifest)
        self.assertRegex(manifest.read_text(),
                         r'(?s)^// Mine.\n.*// The best wall.\n *{"role": "wall".*floor.*The end')

        text = '{"scale": 1, "pieces": [{"role": "wall", "files": "wall.obj"}], "scale": 2}'
        manifest.write_text(text)
        said = self.run_program("kit", "import", "kit", "-o", manifest, status=2).stderr
        self.assertIn('"scale" is given twice', said)
        self.assertEqual(manifest.read_text(), text)

    def interrupted(self, sign, *words):
        """Waits for a line of progress that has `sign`, and then presses Ctrl+C."""
        def as_in_a_terminal():
            signal.signal(signal.SIGINT, signal.SIG_DFL)

        with subprocess.Popen([PROGRAM, *words], cwd=self.folder, env=NO_DISPLAY, text=True,
                              stderr=subprocess.PIPE, preexec_fn=as_in_a_terminal) as it:
            self.assertTrue(any(sign in line and "s so far" in line for line in it.stderr))
            it.send_signal(signal.SIGINT)
        self.assertEqual(it.returncode, -signal.SIGINT)

    def test_long_work_shows_progress_and_stopping_it_changes_nothing(self):
        self.shot("room", *SMALL)
        before = self.contents()
        self.interrupted("Drawing", "shot", "dungeon", "--size", "16384x16384", "--supersample",
                         "4", "-o", "shot.png")
        self.interrupted("Drawing", "export", "dungeon", "--square-pixels", "200", "-o", "a.dd2vtt")
        self.assertEqual(self.contents(), before)

    def test_even_a_step_that_cannot_count_shows_that_it_is_at_work(self):
        os.mkfifo(self.folder / "never.json")
        self.interrupted("Working", "recipe", "never.json")

    def test_an_export_says_what_check_finds_in_an_edited_level_or_a_users_kit(self):
        self.assertNotIn("check", self.run_program("export", "dungeon", "--seed", 1, "-o",
                                                   "a.json").stderr)
        layout = json.loads((self.folder / "a.json").read_text())
        lock = next(it for it in layout["instances"] if it.get("opens") == "locked")
        self.write("open.json", {"generator": "dungeon", "seed": 1, "edits": [
            {"kind": "remove_object", "target": {
                "id": lock["id"], "piece": layout["pieces"][lock["piece"]]["name"],
                "position": lock["position"]}},
            {"kind": "place_object", "id": "a", "piece": "throne", "position": lock["position"]}]})
        faults = json.loads(self.run_program("check", "open.json", status=1).stdout)["faults"]
        for name in ("a.glb", "a.svg"):
            self.assertIn(faults[0]["message"],
                          self.run_program("export", "open.json", "-o", name).stderr)

        write_kit(self.folder / "kit", plain_kit())
        self.assertIn("passes", self.run_program("export", "room", "--kit", "kit", "--seed", 1,
                                                 "-o", "a.glb").stderr)

        failed = json.loads(self.run_program("check", "open.json", "--seeds", "1..6",
                                             status=1).stdout)["failed"]
        found = self.json_of("search", "open.json", "--seeds", "1..6", "--where",
                             "Playable, rooms>1")["seeds"]
        self.assertTrue(found)
        self.assertCountEqual([it["seed"] for it in found] + failed, "123456")
