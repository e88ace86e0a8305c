"""The commands, as a script uses them."""

import json
import resource
import shutil
import signal

from tests.support.program import NO_DISPLAY, ROOT, ProgramTest


class Commands(ProgramTest):
    def export(self, *words):
        self.run_program("export", *words, "-o", "layout.json")
        return (self.folder / "layout.json").read_bytes()

    def test_list_describes_what_recipe_prints(self):
        generators = self.json_of("list", "--json")
        self.assertEqual([(g["name"], g["endless"]) for g in generators],
                         [("world", True), ("room", False), ("dungeon", False), ("maze", False),
                          ("depths", True), ("terrain", False), ("town", False), ("city", True)])
        text = self.run_program("list").stdout
        for generator in generators:
            defaults = {p["key"]: p["default"] for p in generator["parameters"]}
            self.assertEqual(self.json_of("recipe", generator["name"])["parameters"], defaults)
            for parameter in generator["parameters"]:
                self.assertLessEqual({"type", "min", "max", "help"}, set(parameter))
                self.assertIn(parameter["help"], text)

    def test_a_generator_starts_from_its_newest_revision_and_a_file_from_its_own(self):
        for generator in self.json_of("list", "--json"):
            name, newest = generator["name"], generator["revision"]
            self.assertEqual(self.json_of("recipe", name)["revision"], newest)
            first = self.json_of("recipe", name, "--seed", 1, "--revision", 1)
            self.write("bare.json", {"generator": name, "seed": "1"})
            self.assertEqual(self.json_of("recipe", "bare.json"), first)
            refusal = self.run_program("recipe", name, "--revision", newest + 1, status=2).stderr
            self.assertRegex(refusal, f"--revision: .* up to revision {newest}")

    def test_a_random_seed_is_printed_and_a_given_one_is_kept(self):
        self.assertIn("--size", self.run_program("recipe", "--size", "64x48", status=2).stderr)
        done = self.run_program("recipe")
        self.assertEqual(done.stderr, f"Random seed: {json.loads(done.stdout)['seed']}\n")
        for seed in ("18446744073709551615", "-7", 'the "old" {mill} %s é\\'):
            self.assertEqual(self.json_of("recipe", "room", "--seed", seed)["seed"], seed)

    def test_a_recipe_reads_back_with_changes(self):
        text = self.run_program("recipe", "--set", "width=13.7", "room", "--seed", 5).stdout
        (self.folder / "é.json").write_text(text, encoding="utf-16")
        self.assertEqual(self.run_program("recipe", "é.json").stdout, text)

        changed = self.json_of("recipe", "é.json", "--set", "depth=9", "--set", "look.props=off",
                               "--set", 'prop_rules=[{"piece": "chest"}]')
        self.assertEqual([changed["parameters"][key] for key in ("width", "depth")], [13.7, 9])
        self.assertEqual(len(changed["parameters"]["prop_rules"]), 1)
        self.assertFalse(changed["look"]["props"])

    def test_a_recipe_finds_its_kit_after_both_have_moved(self):
        shutil.copytree(ROOT / "assets/kits/dungeon", self.folder / "old/my kit")
        text = self.run_program("recipe", "--seed", 1, "--kit", "old/my kit").stdout
        (self.folder / "old/level.json").write_text(text)
        (self.folder / "old").rename(self.folder / "new")
        self.assertEqual(self.json_of("recipe", "new/level.json")["kit"],
                         str(self.folder.resolve() / "new/my kit/kit.json"))

    def test_export_never_replaces_the_kit(self):
        shutil.copytree(ROOT / "assets/kits/dungeon", self.folder / "kit")
        self.run_program("export", "--kit", "kit", "-o", "kit/kit.json", status=2)
        self.assertIn("undercroft-kit", (self.folder / "kit/kit.json").read_text())

    def test_a_layout_places_its_pieces_and_opens_again(self):
        first = self.export("room", "--seed", 3, "--set", "width=13", "--set", "doorways=0")
        layout = json.loads(first)
        self.assertNotIn("floors", layout)
        south = [i for i in layout["instances"]
                 if layout["pieces"][i["piece"]]["role"] == "wall" and i["yaw"] == 180]
        self.assertEqual(sorted([round(x, 3) for x in i["position"]] for i in south),
                         [[-4.333, 0, 6], [0, 0, 6], [4.333, 0, 6]])
        self.assertEqual(self.export("layout.json"), first)

    def test_a_region_is_half_open_and_the_same_on_any_threads(self):
        level = ("depths", "--seed", 3, "--region", "-1000000000.5,-64,-999999936,0")
        first = self.export(*level, "--threads", 1)
        self.assertEqual(self.export(*level, "--threads", 4), first)

        layout = json.loads(first)
        rows = layout["floors"][0]["rows"]
        self.assertEqual(layout["origin"], [-1000000064, 0, -64])
        self.assertEqual((len(rows[0]), len(rows)), (32, 16))
        tiles = sorted((int(i["position"][0] // 4), int(i["position"][2] // 4))
                       for i in layout["instances"]
                       if layout["pieces"][i["piece"]]["role"] == "floor")
        in_round_rooms = {tuple(cell) for room in layout["rooms"] if room["shape"] == "round"
                          for cell in room["cells"]}
        self.assertEqual([tile for tile in tiles if tile not in in_round_rooms],
                         [(x, z) for x in range(32) for z in range(16)
                          if rows[z][x] != "#" and (x, z) not in in_round_rooms])
        for room in layout["rooms"]:
            self.assertEqual({rows[z][x] for x, z in room["cells"]}, {"."})

    def test_walk_streams_chunks_without_falling(self):
        for where in ((), ("--camera", "1e9,1.7,-1e9,200,0")):
            stats = self.json_of("walk", "depths", "--seed", 1, "--distance", 600, "--stride", 8,
                                 "--size", "32x18", "--stats", *where)
            self.assertEqual((stats["distance_m"], stats["falls"]), (600, 0))
            self.assertGreater(stats["chunks_loaded"], 15)
            self.assertLessEqual(stats["chunks_resident_max"], 25)
            self.assertGreater(stats["rss_mb"], 10)
        self.assertAlmostEqual(stats["position"][0], 1e9, delta=700)

    def test_walk_fails_where_there_is_no_room_to(self):
        done = self.run_program("walk", "room", "--seed", 1, "--set", "width=1", "--set", "depth=1",
                                "--distance", 10, "--size", "32x18", status=1)
        self.assertIn("found no way on", done.stderr)


class BadInput(ProgramTest):
    def test_each_mistake_gets_one_message_with_the_way_out(self):
        (self.folder / "broken.json").write_text('{"generator": "room",\n"seed" 1}')
        (self.folder / "kit.json").write_text('{"pieces": [{"role": "wall", "files": "w.obj"}]}')
        mistakes = {
            "recipe dephts": ['Did you mean "depths"', "room, dungeon, maze, depths"],
            "shto room": ['Did you mean "shot"'],
            "recipe room --set wdth=3": ['Did you mean "width"', "prop_density"],
            "recipe room --set width=501": ["width", "1 to 500"],
            "recipe room --set width=nan": ["not a number", "1 to 500"],
            "recipe room --set floor=lava": ["tiles, single"],
            "recipe room --set width": ["KEY=VALUE"],
            "recipe broken.json": ["broken.json", "line 2"],
            "recipe absent.json": ["absent.json", "No such file"],
            "recipe kit.json": ["--kit kit.json"],
            "recipe --kit kit.json": ["w.obj is missing"],
            "recipe --kit nowhere": ["nowhere", "dungeon"],
            "recipe --threads 0": ["1 to 256"],
            "recipe --frobnicate": ["--frobnicate", "--help"],
            "shot -o absent/a.png": ["absent/a.png", "writable"],
            "shot -o a.jpg": [".png"],
            "shot --size 20000x10": ["1 to 16384"],
            "shot --view side": ["orbit, top, iso, eye"],
            "shot --camera 1,2,3": ["X,Y,Z,YAW,PITCH"],
            "shot --camera 0,nan,0,0,0": ["--camera", "not a number"],
            "export depths -o a.json": ["--region"],
            "export depths -o a.json --region 0,0,1e9,1e9": ["limit is 1024"],
            "export depths -o a.json --region 5,0,5,9": ["empty"],
            "check depths": ["--region"],
            "check depths --seeds 1..9": ["--region"],
            "check maze --region 0,0,9,9": ["checked whole"],
            "check maze --seeds 9..1": ["9 comes after 1"],
            "check maze --seeds 1-9": ["1..1000"],
            "check maze --seeds 0..18446744073709551615": ["limit is 10000000"],
            "check maze --seeds 1..2 --seed 1": ["both"],
            "recipe maze --set width=1002": ["3 to 1001"],
            "recipe dungeon --set width=1024 --set depth=1024 --set floors=8": ["limit is 2097152"],
            "walk depths": ["--distance"],
            "walk depths --distance -1": ["--distance", "0 to"],
        }
        for command, expected in mistakes.items():
            with self.subTest(command):
                seed = [] if "--seeds" in command else ["--seed", 1]
                done = self.run_program(*command.split(), *seed, status=2)
                self.assertEqual((done.stdout, done.stderr.count("\n")), ("", 1), done.stderr)
                for words in expected:
                    self.assertIn(words, done.stderr)
        self.assertEqual(sorted(p.name for p in self.folder.iterdir()), ["broken.json", "kit.json"])

    def test_without_opengl_only_drawing_fails(self):
        env = {**NO_DISPLAY, "__EGL_VENDOR_LIBRARY_FILENAMES": str(self.folder / "none.json")}
        done = self.run_program("shot", "--seed", 1, "-o", "a.png", env=env, status=1)
        self.assertEqual(done.stderr.count("\n"), 1)
        self.assertIn("needs OpenGL 3.3", done.stderr)
        self.run_program("export", "room", "-o", "a.json", env=env)

    def test_without_a_display_the_window_points_to_shot(self):
        self.assertIn("undercroft shot", self.run_program("room", status=1).stderr)

    def test_a_failed_write_leaves_the_old_file(self):
        def allow_only_small_files():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))

        (self.folder / "a.json").write_text("old")
        done = self.run_program("export", "room", "-o", "a.json", status=1,
                                preexec_fn=allow_only_small_files)
        self.assertIn("a.json: writing failed", done.stderr)
        self.assertEqual([(p.name, p.read_text()) for p in self.folder.iterdir()],
                         [("a.json", "old")])
