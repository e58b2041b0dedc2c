"""Runs are killed at random moments, all on one store. GATEHOUSE_TEST_KILLS says how many."""

import collections
import json
import os
import random
import shutil
import time
from pathlib import Path

from headless import PROGRAM, TASK, HeadlessCase
from played_model import Reply, call, reply

KILLS = int(os.environ.get("GATEHOUSE_TEST_KILLS", "500"))
STEPS = 4


def version(number: int) -> str:
    return f"version {number}\n" + f"line of version {number}\n" * 8000


def script() -> list[Reply]:
    return [
        reply("", call("write_file", file_path="file.txt", content=version(n)), call("execute", command=f"echo {n} >> ran"))
        for n in range(1, STEPS + 1)
    ]


class KillTest(HeadlessCase):
    def project(self, name: str) -> Path:
        folder = self.folder(name)
        (folder / "file.txt").write_text(version(0))
        (folder / "ran").touch()
        return folder

    def test_a_killed_run_loses_and_repeats_nothing(self) -> None:
        started = time.monotonic()
        self.work(self.project("whole"), *script(), reply("Done."))
        span = time.monotonic() - started

        moments: collections.Counter[str] = collections.Counter()
        while moments.total() < KILLS:
            folder = self.project(f"run-{time.monotonic_ns()}")
            model = self.model(*script(), reply("Done."))
            process = self.start(folder, model, [PROGRAM, *TASK])
            time.sleep(random.uniform(0, span))
            process.kill()
            process.communicate()
            model.close()
            if process.returncode < 0:
                moments[self.check(folder)] += 1
            shutil.rmtree(folder)
        print(f"\nThe last event before each kill: {dict(moments.most_common())}")
        self.assertGreater(moments["action_started"], 0, "No kill struck an action, so this proved little.")

    def check(self, folder: Path) -> str:
        before = self.events_in(folder)
        if before:
            self.work(folder, reply("Done."), flags=["-r"])
        after = self.events_in(folder)
        self.assertEqual(after[: len(before)], before)

        calls = {each["id"]: json.loads(each["arguments"]) for event in after for each in event.get("calls", [])}
        results = [event for event in after if event["type"] == "tool_finished"]
        self.assertCountEqual([result["call_id"] for result in results], calls)
        approved = {(event["call_id"], event["digest"]) for event in after if event.get("approved")}
        starts = [(event["call_id"], event["digest"]) for event in after if event["type"] == "action_started"]
        self.assertLessEqual(set(starts), approved)
        self.assertEqual(len(starts), len(set(starts)))

        # What is on disk lies between what is stored as done and what is stored as begun.
        begun = [calls[id] for id, _ in starts]
        done = [calls[result["call_id"]] for result in results if result["status"] == "done"]
        ran = [f"echo {line} >> ran" for line in (folder / "ran").read_text().splitlines()]
        commands = [[each["command"] for each in some if "command" in each] for some in (done, begun)]
        self.assertIn(ran, commands)
        writes = [[version(0), *(each["content"] for each in some if "content" in each)][-1] for some in (done, begun)]
        self.assertTrue((folder / "file.txt").read_text() in writes, "The file is torn, or of another step.")
        # The new content has a name of its own for an instant, and by then it is whole.
        for stray in set(folder.iterdir()) - {folder / "file.txt", folder / "ran"}:
            self.assertTrue(stray.name.startswith(".gatehouse-") and stray.read_text() == writes[-1], stray)
            return "action_started, with a whole copy left"
        return str(before[-1]["type"]) if before else "none"
