"""The built command line in a scratch home, with a fake model."""

import json
import os
import subprocess
import tempfile
import unittest
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from played_model import PlayedModel, Reply

PROGRAM = os.environ["GATEHOUSE_TEST_PROGRAM"]
TASK = ["-M", "openai:scripted", "-S", "all", "-n", "Follow the script."]


class QuietModel(PlayedModel):
    def handle_error(self, request: Any, client_address: Any) -> None:
        """Its clients are killed in mid-request."""


class HeadlessCase(unittest.TestCase):
    def setUp(self) -> None:
        self.scratch = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.data = self.scratch / "home/.local/share/gatehouse"
        self.data.mkdir(parents=True, mode=0o700)

    def folder(self, name: str) -> Path:
        (self.scratch / name).mkdir()
        return self.scratch / name

    def model(self, *replies: Reply) -> PlayedModel:
        model = QuietModel()
        model.play(*replies)
        return model

    def start(self, folder: Path, model: PlayedModel | None, words: Sequence[str | Path]) -> subprocess.Popen[str]:
        environment = {"PATH": os.environ["PATH"], "HOME": str(self.scratch / "home"), "LANG": "C.UTF-8"}
        if model:
            environment |= {"OPENAI_BASE_URL": model.url, "OPENAI_API_KEY": "none"}
        pipe = subprocess.PIPE
        return subprocess.Popen(
            words, cwd=folder, env=environment, stdin=subprocess.DEVNULL, stdout=pipe, stderr=pipe, text=True
        )

    def finish(self, process: subprocess.Popen[str], code: int = 0) -> tuple[str, str]:
        output, errors = process.communicate(timeout=120)
        self.assertEqual(process.returncode, code, output[-2000:] + errors[-2000:])
        return output, errors

    def work(self, folder: Path, *replies: Reply, before: Sequence[str | Path] = (), flags: Sequence[str] = (), code: int = 0) -> str:
        """One whole run. Gives what it said on standard error."""
        model = self.model(*replies)
        try:
            return self.finish(self.start(folder, model, [*before, PROGRAM, *flags, *TASK]), code)[1]
        finally:
            model.close()

    def ask(self, *words: str) -> Any:
        return json.loads(self.finish(self.start(self.scratch, None, [PROGRAM, *words, "--json"]))[0])["data"]

    def events_in(self, folder: Path) -> list[dict[str, Any]]:
        """Of the folder's one thread, if it has been stored."""
        threads = self.ask("threads", "list", "--cwd", str(folder))
        self.assertLessEqual(len(threads), 1)
        return list(self.ask("threads", "show", threads[0]["thread_id"])["events"]) if threads else []
