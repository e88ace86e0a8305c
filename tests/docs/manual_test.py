"""The README and the docs: their commands run, their tables are current and their links lead on."""

import re
import shlex

from scripts import parameter_tables
from tests.support.models import plain_kit, write_kit
from tests.support.links import broken_links
from tests.support.program import PROGRAM, ROOT, ProgramTest

PAGES = {it: it.read_text() for it in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))}
COMMAND = re.compile(r"^    (?:undercroft|scripts/run) +([^#\s].*)$", re.M)
SYNOPSIS = re.compile(r"LEVEL|FOLDER|MODEL|GENERATOR")
WITHOUT_WINDOW = {"shot", "export", "recipe", "search", "check", "walk", "list", "kit"}


class ManualTest(ProgramTest):
    def test_every_command_that_is_shown_runs(self):
        """A window's is run as a shot. Pictures are drawn small, and only 20 seeds are tried."""
        write_kit(self.folder / "packs/crypt", plain_kit())
        lines = [line for text in PAGES.values() for line in COMMAND.findall(text)
                 if not SYNOPSIS.search(line)]
        self.assertGreater(len(lines), 25)
        for line in lines:
            words = shlex.split(re.sub(r"1\.\.\d+", "1..20", line).replace("~/", ""))
            words = words if words[0] in WITHOUT_WINDOW else ["shot", *words]
            small = ["--size", "96x54", "--quality", "low"] if words[0] == "shot" else []
            self.run_program(*words, *small)

    def test_each_generator_has_a_current_table_of_its_parameters(self):
        tables = parameter_tables.tables(PROGRAM)
        shown = [it[1] for text in PAGES.values() for it in parameter_tables.TABLE.findall(text)]
        self.assertCountEqual(shown, tables)
        for page, text in PAGES.items():
            self.assertEqual(parameter_tables.renewed(text, tables), text,
                             f"{page.name}: run scripts/parameter_tables.py")

        stale = PAGES[ROOT / "docs/maze.md"].replace("`braid` | 0", "`braid` | 1")
        self.assertNotEqual(parameter_tables.renewed(stale, tables), stale)

    def test_every_link_leads_somewhere_and_the_readme_lists_every_page(self):
        for page, text in PAGES.items():
            self.assertEqual(broken_links(page, text), [], page.name)
            if page.name != "README.md":
                self.assertIn(f"](docs/{page.name})", PAGES[ROOT / "README.md"])
        self.assertEqual(broken_links(ROOT / "README.md", "[a](no.md) [b](#no) [c](#limits)"),
                         ["no.md#", "#no"])
