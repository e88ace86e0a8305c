"""What `cmake --install` gives, moved elsewhere; and the library, found and fetched."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from tests.support.links import broken_links
from tests.support.program import NO_DISPLAY, PROGRAM, ROOT, Picture, ProgramTest

BUILD = Path(PROGRAM).parent
NOBODY = {"user": 65534, "group": 65534, "extra_groups": []} if os.getuid() == 0 else {}


class PackagingTest(ProgramTest):
    def call(self, *words, status=0, **options):
        options = {"cwd": self.folder, "env": NO_DISPLAY, **options}
        done = subprocess.run([*map(str, words)], text=True, capture_output=True, **options)
        self.assertEqual(done.returncode, status, f"{words}: {done.stdout}{done.stderr}")
        return done.stdout + done.stderr

    def install(self):
        self.call("cmake", "--install", BUILD, "--prefix", self.folder / "first")
        return (self.folder / "first").rename(self.folder / "moved für now")

    def check_example(self, source, *options):
        """It must count what the program's layout of that dungeon has."""
        self.call("cmake", "-S", source, "-B", "example", "-G", "Ninja", *options)
        self.call("cmake", "--build", "example")
        self.run_program("export", "dungeon", "--seed", 7, "--set", "rooms=12", "-o", "it.json")
        counts = re.findall(r"^(\d+) \w+$", self.call(self.folder / "example/first_dungeon"), re.M)
        self.assertEqual(sum(map(int, counts)),
                         (self.folder / "it.json").read_text().count('"tint"'))
        self.assertNotRegex(self.call("ldd", "example/first_dungeon"), "libE?GL|glfw|X11")

    def test_it_runs_from_anywhere_for_an_ordinary_user_and_needs_only_its_own_files(self):
        prefix = self.install()
        self.folder.chmod(0o777)
        program = prefix / "bin/undercroft"
        (self.folder / "link").symlink_to(program)
        self.call("./link", "shot", "room", "--size", "64x48", "--quality", "low", "-o", "room.png",
                  env={"MESA_SHADER_CACHE_DISABLE": "true"}, **NOBODY)
        self.assertEqual(Picture(self.folder / "room.png").recipe["generator"], "room")
        self.assertRegex(self.call(program, "--version"), r"^undercroft \d+\.\d+\.\d+$")

        self.assertEqual({it.name for it in prefix.rglob("*.h")}, {"undercroft.h"})
        for page in prefix.rglob("*.md"):
            self.assertEqual(broken_links(page, page.read_text()), [], page.name)
        self.assertEqual([it for it in prefix.rglob("*")
                          if it.is_symlink() and not it.resolve().is_relative_to(prefix)], [])
        self.call("desktop-file-validate", prefix / "share/applications/undercroft.desktop")
        self.call("rsvg-convert", *prefix.glob("share/icons/*/*/apps/undercroft.svg"), "-o", "i")

        shutil.rmtree(prefix / "share/undercroft")
        self.assertIn("share/undercroft", self.call(program, "list", status=1))

    def test_the_example_builds_with_the_installed_library(self):
        prefix = self.install()
        self.check_example(prefix / "share/doc/undercroft/examples/first_dungeon",
                           f"-DCMAKE_PREFIX_PATH={prefix}")
        symbols = self.call("nm", "-DC", "--defined-only", next(prefix.rglob("libundercroft.so")))
        self.assertEqual([it for it in symbols.splitlines() if "undercroft::v1::" not in it], [])

    def test_the_example_builds_with_the_library_fetched_from_git(self):
        """From a repository of the files as they are now, committed or not."""
        if not (ROOT / ".git").exists():
            self.skipTest("These sources are not a git checkout.")
        git = ("git", "--git-dir=copy.git", "-c", "user.name=Test", "-c", "user.email=test@invalid")
        self.call("git", "init", "--bare", "--initial-branch=main", "copy.git")
        self.call(*git, f"--work-tree={ROOT}", "add", "--all")
        self.call(*git, f"--work-tree={ROOT}", "commit", "-m", "Copy")
        self.check_example(ROOT / "examples/first_dungeon", "-DCMAKE_DISABLE_FIND_PACKAGE_glfw3=ON",
                           f"-DUNDERCROFT_GIT={(self.folder / 'copy.git').as_uri()}")

    def completions(self, *words):
        script = ('source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _undercroft; '
                  'echo "${COMPREPLY[*]}"')
        return self.call("bash", "-c", script, ROOT / "packaging/completion.bash", PROGRAM,
                         *words).split()

    def test_the_manual_page_the_completion_and_the_run_script_know_every_command_and_flag(self):
        page = (ROOT / "packaging/undercroft.1").read_text().replace("\\-", "-")
        summaries = self.run_program("--help").stdout.split("own --help:")[1]
        commands = re.findall(r"^ *((?:kit )?[a-z]+) +[A-Z]", summaries, re.M)
        self.assertGreaterEqual(len(commands), 9)
        for command in commands:
            self.assertIn(f"\\fB{command}\\fR", page)
            self.assertIn(command.split()[0], self.completions(""))
            self.assertIn(f" {command.split()[0]} |", (ROOT / "scripts/run").read_text())
            flags = re.findall(r"--[a-z-]+", self.run_program(*command.split(), "--help").stdout)
            self.assertEqual(set(flags), set(self.completions(*command.split(), "--")))
            self.assertEqual([it for it in flags if f"\\fB{it}\\fR" not in page], [])

    def test_generators_presets_and_parameters_are_completed(self):
        self.assertEqual(self.completions("shot", "d"), ["depths", "dungeon"])
        self.assertEqual(self.completions("maze", "--set", "br"), ["braid="])
        self.assertEqual(self.completions("export", "terrain", "--preset", "cl"), ["classic"])
        self.assertEqual(self.completions("kit", "ins"), ["inspect"])
        self.assertEqual(self.completions("list", "m"), ["maze"])
        self.assertEqual(self.completions("shot", "maze", "-o", ""), [])
