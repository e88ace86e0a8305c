"""Towns from the command line: their layouts, edits, kits and overlays."""

import json
from collections import Counter

from tests.support.program import ROOT, ProgramTest

SMALL = ("town", "--seed", 2, "--set", "rings=4")
TOWER = [{"kind": "add_block", "plot": [0, 0], "storey": 9, "colour": "#3366ff"}]


class Towns(ProgramTest):
    def layout(self, *words):
        self.run_program("export", *words, "-o", "layout.json")
        return json.loads((self.folder / "layout.json").read_text())

    def test_the_exported_paving_is_the_quarters_of_the_exported_quads(self):
        far = ("city", "--seed", 2, "--region", "1000000000,-1000000000,1000000064,-999999936")
        for level in (SMALL, far):
            layout = self.layout(*level)
            grid = layout["quad_grid"]
            quarters = set()
            for quad in grid["quads"]:
                points = [complex(*grid["vertices"][vertex]) for vertex in quad]
                for i, point in enumerate(points):
                    quarters.add((point, (point + points[i - 3]) / 2, sum(points) / 4,
                                  (point + points[i - 1]) / 2))

            paving = [it for it in layout["instances"]
                      if layout["pieces"][it["piece"]]["role"] == "floor"]
            self.assertGreater(len(paving), 200)
            for it in paving:
                self.assertNotIn("yaw", it)
                middle = complex(it["position"][0], it["position"][2])
                corners = tuple(middle + complex(*each) for each in it["corners"])
                self.assertTrue(corners in quarters, it)

    def test_the_exported_grid_is_a_disc(self):
        grid = self.layout(*SMALL)["quad_grid"]
        edges = Counter(frozenset((quad[i], quad[i - 1]))
                        for quad in grid["quads"] for i in range(4))
        self.assertEqual(Counter(edges.values())[1], 12 * 4)
        self.assertEqual(set(edges.values()), {1, 2})
        self.assertEqual(len(grid["vertices"]) - len(edges) + len(grid["quads"]), 1)

    def test_edits_survive_a_layout_and_a_screenshot(self):
        self.write("mine.json", {"generator": "town", "seed": 2, "edits": TOWER})
        layout = self.layout("mine.json")
        middle = next(it for it in layout["quad_grid"]["plots"] if it["plot"] == [0, 0])
        self.assertIn(9, middle["storeys"])
        self.assertEqual(self.layout("layout.json", "--threads", 1), layout)

        first = self.shot("mine.json", "--size", "96x54")
        self.assertEqual(first.recipe["edits"], TOWER)
        self.assertEqual(self.shot("shot.png").chunks, first.chunks)
        self.assertNotEqual(self.shot("town", "--seed", 2, "--size", "96x54").filtered,
                            first.filtered)

    def test_edits_are_read_as_typed_and_refused_by_name(self):
        typed = {"KIND": "Add_Block", "plot": ["0", 0], "storey": "9", "colour": " 36F "}
        self.write("mine.json", {"generator": "town", "edits": typed})
        self.assertEqual(self.json_of("recipe", "mine.json")["edits"], TOWER)

        for change, cause in (({"colour": "bluish"}, "edits[0].colour"),
                              ({"storey": 16}, "0 to 15"), ({"kind": "add"}, "add_block"),
                              ({"storey": 0}, "above the quay"), ({"plot": [1, 1]}, "no grid"),
                              ({"kind": "remove_block"}, "only a block that is added"),
                              ({"plot": [1]}, "two whole"), ({"plot": [0.5, 0]}, "two whole")):
            self.write("bad.json", {"generator": "town", "edits": [{**TOWER[0], **change}]})
            self.assertIn(cause, self.run_program("recipe", "bad.json", status=2).stderr)
        self.write("bad.json", {"generator": "maze", "edits": TOWER})
        self.assertIn("a maze cannot take add_block",
                      self.run_program("recipe", "bad.json", status=2).stderr)

    def test_curves_and_colours_are_checked(self):
        recipe = self.json_of("recipe", "town", "--set", "cell_scale=1.2",
                              "--set", "look.grid_colour=F00")
        self.assertEqual((recipe["parameters"]["cell_scale"], recipe["look"]["grid_colour"]),
                         ([1.2], "#ff0000"))
        for setting, cause in (("cell_scale=[]", "at least one"),
                               ("cell_scale=[1,9]", "cell_scale[1]"),
                               ("look.grid_colour=#12345g", "not a colour"),
                               ("rings=21", "3 to 20")):
            self.assertIn(cause, self.run_program("recipe", "town", "--set", setting,
                                                  status=2).stderr)

    def test_each_overlay_is_drawn_in_the_chosen_colour(self):
        for overlay in ("", "vertices", "edges", "boundary"):
            switch = ("--set", f"look.grid_{overlay}=true") if overlay else ()
            picture = self.shot(*SMALL, "--size", "160x120", "--set", "look.grid_colour=f0f",
                                *switch)
            magenta = sum(r > 200 and g < 90 and b > 200 for row in picture.rows()
                          for r, g, b in zip(row[::3], row[1::3], row[2::3]))
            self.assertEqual(magenta > 5, bool(overlay), overlay)

    def test_a_kit_of_one_module_borrows_the_rest(self):
        self.write("kit.json", {"folder": str(ROOT / "assets/kits/town"), "pieces": [
            {"name": "mine", "module": "window", "role": "wall", "files": "belfry.obj"}]})
        layout = self.layout(*SMALL, "--kit", "kit.json")
        used = [layout["pieces"][it["piece"]] for it in layout["instances"]]
        self.assertEqual({it["name"] for it in used if it["module"] == "window"}, {"mine"})
        self.run_program("check", *SMALL, "--kit", "kit.json")

    def test_the_autopilot_walks_a_city_far_out(self):
        stats = self.json_of("walk", "city", "--seed", 1, "--view", "eye", "--camera",
                             "1000000000,1.65,0,90,0", "--distance", 300, "--stride", 50,
                             "--size", "32x18", "--stats")
        self.assertEqual((stats["distance_m"], stats["falls"]), (300, 0))
        self.assertAlmostEqual(stats["position"][1], 0, delta=0.4)
