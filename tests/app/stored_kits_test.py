"""Files that name a user's kit: they keep its path to themselves, and outlive its pieces."""

import json
import shlex
import shutil

from tests.support.models import glb_document, plain_kit, write_kit
from tests.support.program import NO_DISPLAY, Picture, ProgramTest

SMALL = ("--size", "32x18", "--quality", "low")
RULES = [{"piece": "crate", "min": 3, "max": 3}, {"piece": "barrel", "min": 2, "max": 2}]


class StoredKits(ProgramTest):
    def setUp(self):
        super().setUp()
        self.home = self.folder / "home/alice_q"
        self.kit = write_kit(self.home / "private_things/crypt",
                             {**plain_kit(), "barrel": [(-0.4, 0, -0.4, 0.4, 1.2, 0.4)]})
        self.hers = {**NO_DISPLAY, "HOME": str(self.home), "XDG_STATE_HOME": ""}
        self.another = {**NO_DISPLAY, "XDG_STATE_HOME": str(self.folder / "elsewhere")}

    def kit_of(self, *words, env=None):
        return json.loads(self.run_program("recipe", *words, env=env or self.hers).stdout)["kit"]

    def share(self, kit):
        """Every kind of file that holds a recipe, and then those that do not."""
        outputs = {"shot.png": ("shot", "room", *SMALL), "layout.json": ("export", "room"),
                   "walk.png": ("walk", "room", "--distance", 0, *SMALL),
                   "map.png": ("export", "room", "--square-pixels", 4),
                   "land.png": ("export", "terrain", "--set", "size=33", "--as", "heightmap"),
                   "a.glb": ("export", "room"), "a.obj": ("export", "room"),
                   "a.svg": ("export", "room"),
                   "a.dd2vtt": ("export", "room", "--square-pixels", 2)}
        for name, words in outputs.items():
            self.run_program(*words, "--seed", 1, "--kit", kit, "-o", name, env=self.hers)
        for path in self.folder.glob("*.*"):
            self.assertNotRegex(path.read_bytes(), b"alice_q|private_things", path.name)
        return list(outputs)[:5]

    def test_shared_files_hold_no_path_and_still_reopen_where_they_were_made(self):
        manifest = {"pieces": [{"role": role, "files": str(self.kit / f"{role}.obj")}
                               for role in ("wall", "floor")]}
        self.write(self.home / "kit.json", manifest)
        self.write(self.home / "mine.json", manifest)
        outside = self.folder / "outside/pack.json"
        outside.parent.mkdir()
        self.write(outside, {"include": str(self.home / "mine.json"), "pieces": [
            {"role": "prop", "files": "../home/alice_q/private_things/crypt/crate.obj"}]})
        for kit in (self.kit, self.home / "kit.json", self.home / "mine.json", outside):
            with self.subTest(kit):
                for name in self.share(kit):
                    self.assertEqual(self.kit_of(name), str(kit))
                extras = glb_document(self.folder / "a.glb")["asset"]["extras"]
                self.write("glb.json", extras["recipe"])
                self.assertEqual(self.kit_of("glb.json"), str(kit))

                line = self.run_program("recipe", "room", "--kit", kit, "--command",
                                        env=self.hers).stdout
                self.assertNotRegex(line, "alice_q|private_things")
                self.assertEqual(self.kit_of(*shlex.split(line)[1:]), str(kit))

    def test_elsewhere_a_file_says_which_kit_it_needs_and_finds_it_beside_itself(self):
        self.run_program("shot", "room", "--kit", self.kit, *SMALL, "-o", "a.png", env=self.hers)
        said = self.run_program("recipe", "a.png", env=self.another, status=2).stderr
        self.assertRegex(said, 'needs the kit "crypt".*--kit')

        shutil.copytree(self.kit, self.folder / "crypt")
        self.assertEqual(self.kit_of("a.png", env=self.another), str(self.folder / "crypt"))
        self.assertEqual(self.kit_of("a.png"), str(self.kit))

    def test_kits_of_one_name_are_told_apart_and_from_a_built_in_one(self):
        kits = [shutil.copytree(self.kit, self.home / place / "town") for place in "ab"]
        for kit in kits:
            self.run_program("shot", "room", "--kit", kit, *SMALL, "-o", f"{kit.parent.name}.png",
                             env=self.hers)
        self.assertEqual([self.kit_of(f"{it}.png") for it in "ab"], [str(it) for it in kits])
        self.assertEqual(Picture(self.folder / "a.png").recipe["kit"], "./town")

    def test_a_project_that_is_moved_whole_finds_its_kit(self):
        self.run_program("export", "room", "--kit", self.kit, "-o", self.home / "a.json")
        self.home.rename(self.folder / "moved")
        self.assertEqual(self.kit_of("moved/a.json", env=NO_DISPLAY),
                         str(self.folder / "moved/private_things/crypt"))

    def test_it_is_said_if_the_kits_place_cannot_be_remembered(self):
        self.assertIn("XDG_STATE_HOME", self.run_program(
            "export", "room", "--kit", self.kit, "-o", "a.json",
            env={**NO_DISPLAY, "XDG_STATE_HOME": str(self.kit / "wall.obj")}).stderr)

    def test_naming_a_recipes_own_kit_keeps_its_rules_here_and_elsewhere(self):
        self.run_program("export", "room", "--kit", self.kit, "--set",
                         "prop_rules=" + json.dumps(RULES), "-o", "a.json", env=self.hers)
        (self.kit / "barrel.obj").unlink()
        for env in (self.hers, self.another):
            opened = self.run_program("recipe", "a.json", "--kit", self.kit, env=env)
            self.assertIn("have changed", opened.stderr)
            self.assertEqual(len(json.loads(opened.stdout)["parameters"]["prop_rules"]), 2)

    def test_an_id_cannot_lead_out_of_the_registry(self):
        (self.folder / "bait").write_text(str(self.kit))
        self.write("a.json", {"generator": "room", "kit": "x", "kit_id": str(self.folder / "bait")})
        self.run_program("recipe", "a.json", status=2)

    def test_a_recipe_opens_whatever_has_become_of_its_pieces_and_loses_nothing(self):
        barrel = self.kit / "barrel.obj"
        mishaps = {"deleted": barrel.unlink, "spoilt": lambda: barrel.write_text("v 1,5"),
                   "no wall": lambda: [it.unlink() for it in self.kit.glob("[bw]a*")],
                   "nothing": lambda: [it.unlink() for it in self.kit.glob("*.obj")]}
        self.run_program("kit", "import", self.kit, "-o", "kit.json")
        models = {it: it.read_text() for it in self.kit.iterdir()}
        edits = [{"kind": "place_object", "id": "a", "piece": "barrel", "position": [1, 0, 1]}]

        def instances(name):
            self.run_program("export", name, "-o", "layout.json")
            return json.loads((self.folder / "layout.json").read_text())["instances"]

        for kit in (self.kit, "kit.json"):
            saved = self.json_of("recipe", "room", "--seed", 1, "--kit", kit, "--edits",
                                 json.dumps(edits), "--set", "prop_rules=" + json.dumps(RULES))
            whole = instances(self.write("saved.json", saved))
            for name, happen in mishaps.items():
                with self.subTest(kit=kit, mishap=name):
                    happen()
                    opened = self.run_program("recipe", "saved.json")
                    self.assertRegex(opened.stderr, "barrel|stands in")
                    again = json.loads(opened.stdout)
                    self.assertEqual({**again, "kit_fingerprint": saved["kit_fingerprint"]}, saved)
                    self.assertNotEqual(instances(self.write("again.json", again)), whole)
                    line = self.run_program("recipe", "again.json", "--command").stdout
                    self.assertEqual(self.json_of("recipe", *shlex.split(line)[1:]), again)

                    for path, text in models.items():
                        path.write_text(text)
                    self.assertEqual(instances("again.json"), whole)

    def test_a_prop_that_was_just_typed_must_be_there(self):
        said = self.run_program("recipe", "room", "--kit", self.kit, "--set",
                                'prop_rules=[{"piece": "barel"}]', status=2).stderr
        self.assertIn('no prop "barel"', said)

    def test_another_programs_file_is_said_not_to_be_ours(self):
        for document in ({"version": "1.2.7", "title": "Two Cellars", "rects": []},
                         {"version": 3, "layers": []}, {"format": 0.3, "portals": []},
                         {"version": "1.2", "generator": "theirs", "a": 1, "format": "theirs"},
                         {"width": 3, "height": 4}):
            for words in (["a.json"], ["room", "--kit", "a.json"]):
                self.write("a.json", document)
                self.assertIn("a.json: this is not an Undercroft",
                              self.run_program("recipe", *words, status=2).stderr)
        self.write("a.json", {"generater": "room", "seed": 1})
        self.assertIn('"generator"', self.run_program("recipe", "a.json", status=2).stderr)
