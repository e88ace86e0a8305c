"""Pictures from `undercroft shot`, and opening them again."""

import zlib

from tests.support.program import ROOT, Picture, ProgramTest, chunk

SMALL = ("--size", "192x108")
FEWER = {"terrain": "tree_spacing=32", "town": "density=0.5", "world": "site_density=0"}
KEYWORD = b"undercroft-recipe\0"


def difference(a, b):
    """The mean difference between two pictures' channels, out of 255."""
    total = sum(abs(x - y) for rows in zip(a.rows(), b.rows()) for x, y in zip(*rows))
    return total / (3 * a.size[0] * a.size[1])


class Screenshots(ProgramTest):
    def test_pictures_match_their_references(self):
        """A reference is its own recipe. Renew one with `undercroft shot FILE -o FILE`."""
        references = sorted((ROOT / "tests/app/references").glob("*.png"))
        self.assertEqual(len(references), 6)
        for path in references:
            with self.subTest(path.name):
                self.assertLess(difference(self.shot(path), Picture(path)), 1)
                fewer = FEWER.get(path.stem, "prop_density=0")
                self.assertGreater(difference(self.shot(path, "--set", fewer), Picture(path)), 2)

    def test_a_screenshot_reopens_as_the_same_file(self):
        for view in ("orbit", "top", "iso", "eye", "fly"):
            with self.subTest(view):
                first = self.shot("depths", "--seed", "mossy é", "--view", view, *SMALL)
                self.assertEqual(first.recipe["camera"]["view"], view)
                self.assertEqual(self.shot("shot.png").chunks, first.chunks)

    def test_a_screenshot_keeps_its_transparency_and_supersampling(self):
        first = self.shot("room", "--seed", 1, "--transparent", "--supersample", 2, *SMALL)
        self.assertEqual(self.shot("shot.png").chunks, first.chunks)
        plain = self.shot("shot.png", "--opaque", "--supersample", 1)
        self.assertEqual((first.channels, plain.channels), (4, 3))
        self.assertEqual([kind for kind, _ in plain.chunks].count(b"iTXt"), 1)

    def test_a_picture_wider_than_a_tile_has_no_seam(self):
        wall = ("room", "--seed", 1, "--set", "width=400", "--view", "top", "--quality", "low",
                "--set", "look.floors=off", "--set", "look.walls=off", "--set", "look.props=off",
                "--set", "look.pillars=off")
        picture = self.shot(*wall, "--size", "4500x5")
        self.assertEqual(picture.size, (4500, 5))
        for row in picture.rows():
            self.assertGreater(max(row[2::3]) - min(row[2::3]), 5)
            self.assertLessEqual(max(abs(a - b) for a, b in zip(row, row[3:])), 1)

        rows = list(self.shot(*wall, "--size", "1x2500").rows())
        self.assertLessEqual(max(abs(a[2] - b[2]) for a, b in zip(rows, rows[1:])), 1)

    def test_a_lit_picture_in_tiles_is_a_small_one_enlarged(self):
        """Supersampled, it is two tiles across, which meet before column 513."""
        level = ("room", "--seed", 1, "--view", "eye", "--size", "560x200")
        plain, tiled = self.shot(*level), self.shot(*level, "--supersample", 4)
        self.assertLess(difference(plain, tiled), 3)
        self.assertGreater(difference(plain, self.shot(*level, "--quality", "low")), 3)

        pairs = list(zip(plain.rows(), tiled.rows()))
        for column in range(510, 516):
            error = sum(b[3 * column] - a[3 * column] for a, b in pairs) / len(pairs)
            self.assertLess(abs(error), 4, column)

    def test_a_transparent_picture_has_alpha_and_reopens(self):
        level = ("room", "--seed", 1, "--view", "iso", "--set", "look.bedrock=off", *SMALL)
        picture = self.shot(*level, "--transparent", "--supersample", 2)
        rows = list(picture.rows())
        self.assertEqual((picture.channels, rows[0][3], rows[54][4 * 96 + 3]), (4, 0, 255))
        self.assertGreater(len({alpha for row in rows for alpha in row[3::4]}), 8)
        self.assertEqual(self.json_of("recipe", "shot.png"), picture.recipe)

    def test_a_low_camera_beside_the_level_is_out_of_doors(self):
        def sky(camera):
            picture = self.shot("dungeon", "--seed", 1, "--set", "look.time_of_day=12", *SMALL,
                                "--quality", "low", "--camera", camera)
            return next(picture.rows())[3 * 96 + 2]

        self.assertGreater(sky("-30,2,-30,45,0"), 160)
        self.assertLess(sky("14,2,18,90,0"), 120)

    def test_sizes_past_the_limits_are_refused_and_write_nothing(self):
        for flag, value, limit in (("--size", "16385x10", "16384"), ("--supersample", "5", "4")):
            done = self.run_program("shot", flag, value, "-o", "a.png", status=2)
            self.assertRegex(done.stderr, f"{flag}.*{limit}")
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_stats_are_of_this_picture(self):
        words = ("shot", "depths", "--seed", 1, "--view", "eye", "--stats", "-o", "a.png", *SMALL)
        near, far = self.json_of(*words), self.json_of(*words, "--set", "radius=3")
        self.assertGreater(far["instances_total"], 4 * near["instances_total"])
        self.assertLess(0, near["instances_drawn"])
        self.assertLess(near["instances_drawn"], near["instances_total"] / 4)
        self.assertEqual(far["draw_calls"], near["draw_calls"])
        self.assertGreater(min(near["frame_ms"], near["generate_ms"], near["triangles"]), 0)

    def test_without_a_name_nothing_is_overwritten(self):
        for _ in range(2):
            done = self.run_program("shot", "room", "--seed", "../a b", *SMALL)
        self.assertEqual(sorted(p.name for p in self.folder.iterdir()),
                         ["undercroft-room-___a_b-2.png", "undercroft-room-___a_b.png"])
        self.assertIn(str(self.folder.resolve() / "undercroft-room-___a_b-2.png"), done.stderr)

    def test_the_recipe_survives_being_saved_by_an_editor(self):
        picture = self.shot("--seed", 9, *SMALL)
        packed = zlib.compress(picture.note)
        for note in (chunk(b"tEXt", KEYWORD + picture.note),
                     chunk(b"zTXt", KEYWORD + b"\0" + packed),
                     chunk(b"iTXt", KEYWORD + b"\1\0en\0Recipe\0" + packed)):
            others = chunk(b"tEXt", b"a\0b") * 1200
            (self.folder / "edited").write_bytes(picture.with_note(others, note))
            self.assertEqual(self.json_of("recipe", "edited"), picture.recipe)

    def test_the_recipe_is_found_after_pixels_in_one_huge_chunk(self):
        picture = self.shot("--seed", 9, *SMALL)
        (self.folder / "edited").write_bytes(
            picture.signature + chunk(*picture.chunks[0]) + chunk(b"IDAT", bytes(40 << 20)) +
            chunk(b"tEXt", KEYWORD + picture.note) + chunk(b"IEND", b""))
        self.assertEqual(self.json_of("recipe", "edited"), picture.recipe)

    def test_a_stripped_or_damaged_picture_says_so(self):
        picture = self.shot("--seed", 9, *SMALL)
        whole = (self.folder / "shot.png").read_bytes()
        for data, expected in ((picture.with_note(), "no recipe"), (whole[:300], "damaged"),
                               (whole.replace(b'"9"', b'"8"'), "damaged")):
            (self.folder / "bad.png").write_bytes(data)
            self.assertIn(expected, self.run_program("recipe", "bad.png", status=2).stderr)
