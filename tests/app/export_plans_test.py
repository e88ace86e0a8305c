"""Printed maps and tabletop scenes."""

import base64
import json
import math
import re
import subprocess
from xml.etree import ElementTree

from tests.support.models import glb_document, plain_kit, write_kit
from tests.support.program import NO_DISPLAY, Picture, ProgramTest

SVG = "{http://www.w3.org/2000/svg}"
DUNGEON = ["dungeon", "--seed", 7, "--set", "locks=2"]


def runs_of(path):
    """A path's runs of points, in metres."""
    runs = []
    for run in path.get("d").split("M")[1:]:
        numbers = [int(it) / 100 for it in re.findall(r"-?\d+", run)]
        points = [tuple(numbers[:2])]
        for step in zip(numbers[2::2], numbers[3::2]):
            points.append((points[-1][0] + step[0], points[-1][1] + step[1]))
        runs.append([(round(x, 2), round(y, 2)) for x, y in points])
    return runs


def encloses(outline, x, y):
    edges = zip(outline, outline[1:] + outline[:1])
    return sum((a[1] > y) != (b[1] > y) and x < a[0] + (y - a[1]) * (b[0] - a[0]) / (b[1] - a[1])
               for a, b in edges) % 2 == 1


def touches(end, line):
    a, b = (complex(it["x"], it["y"]) for it in line)
    along = min(max(((complex(*end) - a) / (b - a)).real, 0), 1)
    return abs(a + (b - a) * along - complex(*end)) < 0.05


class ExportPlans(ProgramTest):
    def export(self, name, *words, **options):
        self.run_program("export", *words, "-o", name, **options)
        return self.folder / name

    def svg(self, *words):
        path = self.export("map.svg", *words)
        subprocess.run(["rsvg-convert", "-w", "200", path, "-o", self.folder / "rsvg.png"],
                       check=True)
        return ElementTree.parse(path).getroot()

    def texts(self, svg):
        return [text.text for text in svg.iter(SVG + "text")]

    def layout(self, *words):
        return json.loads(self.export("level.json", *words).read_text())

    def floor_test(self, svg):
        floor = runs_of(list(svg.iter(SVG + "clipPath"))[1][0])
        return lambda column, row: any(encloses(it, 4 * column + 2.01, 4 * row + 2.01)
                                       for it in floor)

    def test_every_generator_has_a_map_that_rsvg_reads(self):
        region = ["--region", "-64,-64,1,1"]
        for words in (["room"], ["maze"], ["town"], ["terrain"], ["depths", *region],
                      ["city", *region], ["world", *region], ["world", *region, "--floor", 1]):
            svg = self.svg(*words, "--seed", 1)
            self.assertIn(words[0].title(), self.texts(svg))
            self.assertGreater(sum(len(runs_of(it)) for it in svg.iter(SVG + "path")), 100, words)

    def test_the_map_shows_the_floor_numbers_each_room_and_keys_it(self):
        layout, svg = self.layout(*DUNGEON), self.svg(*DUNGEON)
        is_floor = self.floor_test(svg)
        round_rooms = [it["cells"] for it in layout["rooms"] if it["shape"] == "round"]
        for row, cells in enumerate(layout["floors"][0]["rows"]):
            for column, cell in enumerate(cells):
                if not any(math.dist(it, (column, row)) < 2 for room in round_rooms for it in room):
                    self.assertEqual(is_floor(column, row), cell != "#", (column, row))
        texts = self.texts(svg)
        for number in range(1, len(layout["rooms"]) + 1):
            self.assertEqual(texts.count(str(number)), 2)
        for words in ("The red key.", "needs the blue key.", "Secret door east.", "5 ft"):
            self.assertIn(words, " ".join(texts))

    def test_only_thin_rock_is_shaded_right_through(self):
        def shaded_cells(*words):
            return {(min(x for x, _ in run) // 4, min(y for _, y in run) // 4)
                    for it in self.svg(*words).iterfind(f".//{SVG}path[@fill='#d9d0bb']")
                    if not it.get("fill-opacity") for run in runs_of(it)}

        self.assertIn((2, 2), shaded_cells("maze", "--seed", 1), "where a maze's walls meet")
        rows = self.layout(*DUNGEON)["floors"][0]["rows"]
        shaded = shaded_cells(*DUNGEON)
        inner_corners = {(x, y) for y in range(1, len(rows) - 1) for x in range(1, len(rows[0]) - 1)
                         if [it[x - 1:x + 2].count("#") for it in rows[y - 1:y + 2]] == [0, 2, 2]}
        self.assertTrue(inner_corners)
        self.assertEqual(inner_corners & shaded, set())

    def test_rooms_keep_their_numbers_on_one_floor_in_a_crop_and_in_a_model(self):
        def key(*words):
            texts = self.texts(self.svg(*words))
            return {it for it in zip(texts, texts[1:]) if it[0].isdigit() and it[1].isalpha()}

        words = [*DUNGEON, "--set", "floors=2"]
        whole = key(*words)
        self.assertIn(("1", "Entrance"), whole)
        self.assertTrue(set() < key(*words, "--floor", 2) < whole)
        self.assertTrue(set() < key(*words, "--region", "64,64,65,65") < whole)
        self.assertLess(whole - {("1", "Entrance")}, {
            (node["name"][5:], node["extras"]["theme"].replace("plain", "chamber").title())
            for node in glb_document(self.export("a.glb", *words))["nodes"]
            if node["name"].startswith("room_")})

    def test_a_map_of_the_worlds_depths_names_the_way_up(self):
        words = ["world", "--seed", 7, "--region", "384,0,512,128"]
        (site,) = (it for it in self.layout(*words)["sites"] if it["kind"] == "entrance")
        self.assertIn("Stair up to " + site["name"],
                      " ".join(self.texts(self.svg(*words, "--floor", 1))))

    def test_players_see_wall_for_a_secret_door_and_nothing_behind_it(self):
        layout, svg = self.layout(*DUNGEON), self.svg(*DUNGEON, "--as", "player-map")
        (secret,) = (door for door in layout["doors"] if door["kind"] == "secret")
        (hoard,) = (room for room in layout["rooms"] if room["theme"] == "treasury")
        (_, column, row), (dx, dz) = secret["cell"], secret["facing"]
        is_floor = self.floor_test(svg)
        self.assertTrue(is_floor(column + dx, row + dz))
        self.assertFalse(any(is_floor(*cell) for cell in [(column, row), *hoard["cells"]]))

        # It is a stroke of the one path that all the walls are, and nothing is drawn behind it.
        x, z = 4 * column + 2 + 2 * dx, 4 * row + 2 + 2 * dz
        paths = [runs_of(it) for it in svg.find(SVG + "g").findall(SVG + "path")]
        walls = runs_of(svg.find(f".//{SVG}path[@stroke-width='84']"))
        self.assertIn({(x - 2 * dz, z - 2 * dx), (x + 2 * dz, z + 2 * dx)}, map(set, walls))
        behind = {(4 * c + 2, 4 * r + 2) for c, r in hoard["cells"]}
        self.assertFalse(any(math.dist(run[0], it) < 2
                             for runs in paths for run in runs for it in behind))
        self.assertFalse(re.search(r"(?i)secret|key|lock|seed|\bS\b", " ".join(self.texts(svg))))

    def test_only_the_game_masters_picture_opens_as_the_level_and_neither_needs_opengl(self):
        no_gl = {**NO_DISPLAY, "__EGL_VENDOR_LIBRARY_FILENAMES": "/nowhere"}
        words = [*DUNGEON, "--square-pixels", 4]
        self.assertEqual(Picture(self.export("a.png", *words, env=no_gl)).recipe["seed"], "7")
        players = Picture(self.export("b.png", *words, "--as", "player-map", env=no_gl))
        self.assertNotIn(b"iTXt", [kind for kind, _ in players.chunks])
        inked = sum(value < 110 for row in players.rows() for value in row[::3])
        self.assertGreater(inked, players.size[0] * players.size[1] / 50)

    def test_the_grid_is_optional_and_of_any_size(self):
        def pitch(*words):
            grid = self.svg(*DUNGEON, *words).find(f".//{SVG}path[@stroke-opacity='0.6'][@stroke]")
            return grid is not None and round(runs_of(grid)[10][0][0] - runs_of(grid)[0][0][0], 1)

        self.assertEqual([pitch(), pitch("--square", 1.524), pitch("--no-grid")], [20, 15.2, False])

    def test_contours_lie_at_their_heights(self):
        words = ["terrain", "--seed", 3, "--set", "size=129"]
        field, svg = self.layout(*words)["heightfield"], self.svg(*words)
        step = float(re.search(r"Contours are (\d+) m", " ".join(self.texts(svg)))[1])
        contours = svg.findall(f".//{SVG}path[@stroke='#8a5f34']")
        self.assertGreater(len(contours), 3)
        for number, path in enumerate(contours, 1):
            heights = [field["heights"][round(z / 2) * field["columns"] + round(x / 2)]
                       for run in runs_of(path) for x, z in run]
            self.assertAlmostEqual(sum(heights) / len(heights) - field["sea_level"], number * step,
                                   delta=step / 2)

    def test_names_stay_text(self):
        name = "<b>&é\"]]>\x01"
        write_kit(self.folder, plain_kit())
        (self.folder / "kit.json").write_text(json.dumps({
            "pieces": [{"name": name, "role": "prop", "files": ["crate.obj"]}],
            "prop_rules": [{"piece": name, "min": 1}]}))
        words = ["room", "--kit", "kit.json", "--seed", name]
        self.assertEqual(" ".join(self.texts(self.svg(*words))).count(name[:-1]), 2)
        self.export("map.png", *words, "--square-pixels", 8)

    def tabletop(self, *words):
        scene = json.loads(self.export("scene.dd2vtt", *words).read_text())
        (self.folder / "top.png").write_bytes(base64.b64decode(scene["image"], validate=True))
        picture, sizes = Picture(self.folder / "top.png"), scene["resolution"]
        self.assertEqual(picture.size, tuple(sizes["map_size"][axis] * sizes["pixels_per_grid"]
                                             for axis in "xy"))
        return scene, [row[3::4] for row in picture.rows()]

    def test_walls_doors_and_lights_lie_where_a_crop_shows_them(self):
        """The walls are 1 m thick, so the picture turns clear half a metre outside each line."""
        write_kit(self.folder, {**plain_kit(thickness=1), "wall": [(-2, 0, -0.5, 2, 4, 0.5)]})
        (self.folder / "kit.json").write_text(json.dumps({"without": "pillar", "pieces": [
            {"role": role, "files": [name + ".obj"]} for name, role in
            dict(wall="wall", wall_doorway="doorway", floor="floor", door="door").items()]}))
        words = ["depths", "--seed", 1, "--kit", "kit.json", "--region", "-128,-64,-64,0"]
        layout, (scene, alphas) = self.layout(*words), self.tabletop(*words, "--square-pixels", 16)
        rows = layout["floors"][0]["rows"]

        errors = []
        for line in scene["line_of_sight"]:
            (x0, y0), (x1, y1) = ((it["x"] * 16, it["y"] * 16) for it in line)
            x, y = round((x0 + x1) / 2), round((y0 + y1) / 2)
            if math.hypot(x1 - x0, y1 - y0) > 60 and 16 < min(x, y) and max(x, y) < 496 and (
                    x0 == x1 or y0 == y1):
                across = (alphas[y][x - 12:x + 12] if x0 == x1
                          else [row[x] for row in alphas[y - 12:y + 12]])
                if across[0] != across[-1]:  # Otherwise there is floor on both sides.
                    errors.append(abs(sum(across) / 255 - 16))
        self.assertGreater(len(errors), 15)
        self.assertLess(max(errors), 0.5)

        def on_table(it):
            return it["position"][0] / 2, it["position"][2] / 2

        def assert_among(places, entries):
            self.assertTrue(places)
            for place in places:
                self.assertLess(min(math.dist(place, (it["position"]["x"], it["position"]["y"]))
                                    for it in entries), 1 / 16, place)

        assert_among([on_table(it) for it in layout["instances"] if "opens" in it],
                     scene["portals"])
        assert_among([on_table(it) for it in layout["lights"]
                      if 0 < min(on_table(it)) and max(on_table(it)) < 32], scene["lights"])
        for row, cells in enumerate(rows[:16]):
            for column, cell in enumerate(cells[:16]):
                self.assertTrue(cell == "#" or alphas[32 * row + 16][32 * column + 16] == 255)

    def test_a_tabletop_keeps_its_secrets_from_players_and_tells_the_game_master(self):
        def colours(*words):
            """Of the picture at each key and lock, by how far they are from a sandy grey."""
            self.tabletop(*DUNGEON, "--square-pixels", 8, *words)
            rows = list(Picture(self.folder / "top.png").rows())
            pixels = [rows[round(y * 8)][4 * round(x * 8):][:3] for x, y in places]
            return [max(r - 2 * g, b - 1.5 * g) for r, g, b in pixels]

        layout = self.layout(*DUNGEON)
        theirs, _ = self.tabletop(*DUNGEON, "--square-pixels", 2, "--as", "map")
        said = self.run_program("export", *DUNGEON, "--square-pixels", 2, "-o", "a.dd2vtt").stderr
        scene = json.loads((self.folder / "a.dd2vtt").read_text())
        told = (self.folder / "a-secrets.txt").read_text().split("\n", 1)[1]
        self.assertIn(told, said)

        (hidden,) = [it for it in theirs["portals"] if it not in scene["portals"]]
        a, b = ((it["x"], it["y"]) for it in hidden["bounds"])
        self.assertIn("Secret door: from {:g}, {:g} to {:g}, {:g}.".format(*a, *b), told)
        (wall,) = [it for it in scene["line_of_sight"] if touches(a, it) and touches(b, it)]
        self.assertGreater(math.dist(*((it["x"], it["y"]) for it in wall)), 2 * math.dist(a, b))
        self.assertEqual(told.count("Locked door"),
                         sum(it["kind"] == "locked" for it in layout["doors"]))
        self.assertLess(len(scene["lights"]), len(theirs["lights"]))

        numbers = [[float(it) for it in re.findall(r"\d+(?:\.\d+)?", line)]
                   for line in told.splitlines() if "key" in line]
        places = [(sum(it[0::2]) / len(it[0::2]), sum(it[1::2]) / len(it[1::2])) for it in numbers]
        self.assertEqual(len(places), 4)
        for shown, plain in zip(colours("--as", "map"), colours()):
            self.assertGreater(shown, plain + 10)

    def test_what_players_see_is_the_same_with_a_spawn(self):
        layout = self.layout(*DUNGEON)
        spawns = json.dumps([{"kind": "add_spawn", "room": room["id"], "name": f"orc {i}",
                              "offset": [1, 1]} for i, room in enumerate(layout["rooms"])])
        self.assertNotEqual(self.layout(*DUNGEON, "--edits", spawns)["instances"],
                            layout["instances"])
        for name, *words in (("a.svg", "--as", "player-map"), ("a.dd2vtt", "--square-pixels", 2),
                             ("a.png", "--as", "player-map", "--square-pixels", 8)):
            self.assertTrue(self.export(name, *DUNGEON, *words).read_bytes()
                            == self.export(name, *DUNGEON, *words, "--edits", spawns).read_bytes())
        self.assertIn('Spawn "orc 0"', (self.folder / "a-secrets.txt").read_text())

    def test_squares_have_100_pixels_and_never_shrink_below_50(self):
        scene, _ = self.tabletop("room", "--set", "width=4", "--set", "depth=4")
        self.assertEqual(scene["resolution"]["pixels_per_grid"], 100)
        for words in (["terrain"], ["world", "--region", "0,0,2048,2048"]):
            said = self.run_program("export", *words, "-o", "a.dd2vtt", status=2).stderr
            self.assertRegex(said, r"50 pixels.*--region=\d+,\d+,\d+,\d+")

    def test_a_free_pillar_blocks_sight(self):
        layout, (scene, _) = self.layout(*DUNGEON), self.tabletop(*DUNGEON, "--square-pixels", 1)
        (hall,) = [it["cells"] for it in layout["rooms"] if it["shape"] == "pillared"]
        inner = [it for it in layout["instances"]
                 if layout["pieces"][it["piece"]]["role"] == "pillar"
                 and all([(it["position"][0] + x) // 4, (it["position"][2] + z) // 4] in hall
                         for x in (-1, 1) for z in (-1, 1))]
        sides = [line for line in scene["line_of_sight"]
                 if all(it[axis] % 1 for it in line for axis in "xy")
                 and math.dist(*((it["x"], it["y"]) for it in line)) < 1]
        self.assertTrue(inner)
        self.assertGreaterEqual(len(sides), 4 * len(inner))

    def test_a_floors_walls_and_doors_leave_no_gap(self):
        """Every end of a wall or a door meets another, but for the jambs of an open doorway."""
        words = [*DUNGEON, "--set", "floors=2"]
        layout = self.layout(*words)
        scene, _ = self.tabletop(*words, "--floor", 2, "--square-pixels", 2, "--as", "map")
        doors = [it for it in layout["doors"] if it["cell"][0] == 1]
        self.assertEqual(len(scene["portals"]), sum(it["kind"] != "open" for it in doors))
        lines = scene["line_of_sight"] + [it["bounds"] for it in scene["portals"]]
        ends = [(it["x"], it["y"]) for line in lines for it in line]

        loose = [end for end in ends if sum(touches(end, line) for line in lines) < 2]
        self.assertGreaterEqual(len(loose), 2 * sum(it["kind"] == "open" for it in doors))
        for end in loose:
            gap = min(math.dist(end, other) for other in loose if other != end)
            self.assertAlmostEqual(gap * 2, 2.1, delta=0.01)
