"""The main job, for any copy of the programs: a fault is mended, and a check proves it."""

import json
import os
import unittest
from pathlib import Path

from desktop_user import User
from played_model import call, reply

CHECKOUT = Path(__file__).resolve().parents[3]
BUILD = Path(os.environ.get("GATEHOUSE_BUILD_DIR", CHECKOUT / "build")).resolve()
# Starts a command for which both are empty folders.
WITHOUT_SOURCE = ("bwrap", "--die-with-parent", "--dev-bind", "/", "/", "--tmpfs", str(BUILD), "--tmpfs", str(CHECKOUT))

FAULTY = "#!/bin/sh\n# Adds two numbers.\necho $(($1 - $2))\n"
MENDED = FAULTY.replace("-", "+")
CHECK = 'test "$(sh add.sh 2 3)" = 5'
MEND = call("edit_file", file_path="add.sh", old_string="$1 - $2", new_string="$1 + $2")


class MainJobTest(unittest.TestCase):
    def setUp(self) -> None:
        self.user = self.enterContext(User())
        self.user.write({"add.sh": FAULTY})

    def script(self) -> str:
        return (self.user.project / "add.sh").read_text()

    def do_headless(self, *program: str | Path) -> None:
        self.user.model.play(reply("", call("grep", pattern="echo")), reply("", MEND), reply("It adds now."))
        output = self.user.run(*program, "--json", "-n", "Mend add.sh", "--rubric", f"- It adds\n  check: {CHECK}")
        self.assertEqual(json.loads(output.splitlines()[-1])["status"], "satisfied")
        self.assertIn("add.sh", self.user.model.requests[1]["messages"][-1]["content"])
        self.assertEqual(self.script(), MENDED)

    def do_in_window(self, *command: str | Path) -> None:
        self.user.model.play(reply("", MEND), reply("It adds now."))
        window = self.user.open_window(*command)
        window.send("Mend add.sh")
        dialog = window.review()
        self.assertEqual(self.script(), FAULTY)
        window.approve(dialog)
        window.transcript("It adds now.")
        self.assertEqual(self.script(), MENDED)
