"""The main job as someone does it who cannot see the window."""

from desktop_user import Window
from main_job import BUILD, CHECK, FAULTY, MEND, MENDED, MainJobTest
from played_model import call, reply
from screen_reader import Element


class ScreenReaderTest(MainJobTest):
    def open_window(self) -> Window:
        return self.user.open_window(BUILD / "bin/gatehouse-desktop", self.user.project)

    def rows(self, window: Window, dialog: Element) -> list[Element]:
        diff = window.find("list", "The proposed text", dialog)
        return window.wait_for("the diff's rows", lambda: window.items(diff))

    def test_a_change_is_asked_for_heard_line_by_line_and_approved(self) -> None:
        self.user.write({"add.sh": FAULTY + "exit 1\n"})
        rewritten = "#!/bin/sh\nset -e\u202e\n# Adds two numbers.\necho $(($1 + $2))\n"
        self.user.model.play(
            reply("I will read it.", call("read_file", file_path="add.sh")),
            reply("The sign is wrong.", call("write_file", file_path="add.sh", content=rewritten)),
            reply("It **adds** now."),
        )
        window = self.open_window()
        window.find("frame", ".*ledger")
        self.assertEqual(window.find("push button", "Menu").get_description(), "Menu (F10)")
        window.send("Mend add.sh")

        dialog = window.review()
        rows = self.rows(window, dialog)
        lines = [
            "Line 1: #!/bin/sh",
            "Line 2 added: set -e<U+202E>",
            "Line 3: # Adds two numbers.",
            "Line 4 changed from: echo $(($1 - $2)), to: echo $(($1 + $2))",
            "Line 4 removed: exit 1",
        ]
        self.assertEqual([row.get_name() for row in rows], lines)
        window.wait_for("the first change to be spoken", lambda: lines[1] in window.spoken)
        for key, line in (("Down", 2), ("Down", 3), ("Down", 4), ("Up", 3)):
            window.hear_after(key, lines[line])
        self.assertEqual(self.script(), FAULTY + "exit 1\n")
        window.approve(dialog)

        entries = window.transcript("It adds now.")
        self.assertEqual(self.script(), rewritten)
        self.assertRegex(
            "\n".join(entries),
            r"Mend add.sh\nI will read it.\nRead.*add.sh.*\nThe sign is wrong.\n.*add.sh.*approved by you\nIt adds now.",
        )
        window.focus(window.items(window.find("list", "Conversation"))[0])
        window.hear_after("Down", "I will read it.")

    def test_a_goal_is_heard_with_its_checks_and_their_evidence(self) -> None:
        failing = "echo No manual yet; false"
        criteria = [{"text": "It adds", "check": CHECK}, {"text": "It has a manual", "check": failing}]
        self.user.model.play(
            reply("", call("propose_goal", objective="A calculator", criteria=criteria)),
            reply("", MEND),
            reply("It adds now."),
            reply("", call("update_goal", status="blocked", reason="Who is the manual for?")),
            reply("Tell me who will read it."),
        )
        window = self.open_window()
        window.send("/goal A calculator")

        def heard(*starts: str) -> list[str]:
            rows = window.items(window.find("list", "Criteria"))
            texts = [f"{row.get_name()}\n{row.get_description()}" for row in rows]
            return texts if len(texts) == len(starts) and all(map(str.startswith, texts, starts)) else []

        window.wait_for("the draft", lambda: heard(f"It adds\nnot graded\n{CHECK}", "It has a manual\nnot graded\necho"))
        window.press("Accept")
        window.approve(window.review())
        graded = window.wait_for("the grading", lambda: heard("It adds\nmet", "It has a manual\nunmet"))
        self.assertEqual(graded[0], f"It adds\nmet\n{CHECK}\npassed")
        self.assertEqual(graded[1], f"It has a manual\nunmet\n{failing}\nexit 1\nNo manual yet")
        self.assertEqual(self.script(), MENDED)
