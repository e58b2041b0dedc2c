"""The store on a full disk, in a read-only folder, damaged, and shared. It needs bubblewrap."""

import random
from pathlib import Path

from headless import PROGRAM, TASK, HeadlessCase
from played_model import call, reply

TOUCH = reply("", call("execute", command="touch made"))


class StoreTest(HeadlessCase):
    def setUp(self) -> None:
        super().setUp()
        self.project = self.folder("project")
        self.work(self.project, reply("The first answer."))
        self.saved = self.events_in(self.project)
        (self.store,) = self.data.glob("*.db")

    def assert_nothing_ran_or_is_lost(self) -> None:
        self.assertFalse((self.project / "made").exists())
        self.assertEqual(self.events_in(self.project)[: len(self.saved)], self.saved)
        self.work(self.project, reply("It goes on."), flags=["-r"])

    def test_a_full_disk(self) -> None:
        # The store moves to a small disk for the run, and what becomes of it there moves back.
        there_and_back = 'cp -a /mnt/. "$0" && "$@"; code=$?; rm -rf /mnt/*; cp -a "$0"/. /mnt; exit $code'
        small: list[str | Path] = ["bwrap", "--dev-bind", "/", "/", "--bind", self.data, "/mnt"]
        small += ["--size", "1000000", "--tmpfs", self.data, "sh", "-c", there_and_back, self.data]
        said = self.work(self.project, reply("x" * 2_000_000, *TOUCH.calls), before=small, flags=["-q", "-r"], code=1)
        self.assertIn("full", said)
        self.assert_nothing_ran_or_is_lost()

    def test_a_read_only_folder(self) -> None:
        frozen: list[str | Path] = ["bwrap", "--dev-bind", "/", "/", "--ro-bind", self.data, self.data]
        said = self.work(self.project, TOUCH, before=frozen, flags=["-r"], code=1)
        self.assertIn(str(self.data), said)
        self.assertRegex(said, "(?i)read-?only|writable")
        self.assert_nothing_ran_or_is_lost()

    def test_a_damaged_file(self) -> None:
        whole = self.store.read_bytes()
        noise = random.Random(1).randbytes(len(whole))
        for name, damaged in ("noise", noise), ("cut", whole[:6000]), ("pages", whole[:4096] + noise[4096:]):
            with self.subTest(name):
                self.store.write_bytes(damaged)
                said = self.work(self.project, TOUCH, flags=["-r"], code=1)
                self.assertIn(str(self.store), said)
                self.assertIn("damaged", said)
                self.assertTrue(self.store.read_bytes() == damaged, "What a repair could save has been written over.")
        self.store.write_bytes(whole)
        self.assert_nothing_ran_or_is_lost()

    def test_many_processes_on_one_store(self) -> None:
        steps = [reply("", call("execute", command=f"echo {n} >> ran")) for n in range(20)]
        folders = [self.folder(f"run-{n}") for n in range(8)]
        models = [self.model(*steps, reply("Done.")) for _ in folders]
        for process in [self.start(folder, model, [PROGRAM, *TASK]) for folder, model in zip(folders, models)]:
            self.finish(process)
        for folder, model in zip(folders, models):
            model.close()
            self.assertEqual((folder / "ran").read_text().split(), [str(n) for n in range(20)])
            self.assertEqual([event["type"] for event in self.events_in(folder)].count("tool_finished"), 20)
        self.assert_nothing_ran_or_is_lost()
