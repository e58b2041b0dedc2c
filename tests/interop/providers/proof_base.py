"""What the proofs of all providers share: the built programs, in a scratch home that has only the fake's credentials."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

from played_model import PlayedModel, call, reply

PROVIDER = os.environ["GATEHOUSE_TEST_PROVIDER"]
PROGRAMS = Path(os.environ["GATEHOUSE_TEST_PROGRAMS"])
# Limits are the service's to enforce, and no fake's.
PROVIDER_TESTS = [
    "isMadeOnceListedAndRemoved",
    "keepsStreamsBytesAndExitCodesApart",
    "aStopEndsTheCommandInTheSandboxToo",
    "aSnapshotStartsAnotherOrIsRefused",
]


class Proof(unittest.TestCase):
    variables: dict[str, str]
    settings: str

    def setUp(self) -> None:
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.project = self.home / "project"
        self.write("project/kept.txt", "one\n")
        self.configure(self.settings)
        self.environment = {"PATH": os.environ["PATH"], "HOME": str(self.home), "LANG": "C.UTF-8", **self.variables}
        self.environment["DBUS_SESSION_BUS_ADDRESS"] = "disabled:"

    def write(self, name: str, text: str) -> Path:
        (self.home / name).parent.mkdir(parents=True, exist_ok=True)
        (self.home / name).write_bytes(text.encode())
        return self.home / name

    def configure(self, settings: str) -> None:
        self.write(".config/gatehouse/config.toml", f"[sandboxes.providers.{PROVIDER}]\n{settings}\n")

    def gatehouse(self, *words: str, code: int = 0, given: bytes = b"") -> subprocess.CompletedProcess[bytes]:
        command = [str(PROGRAMS / "gatehouse"), *words]
        ran = subprocess.run(command, cwd=self.project, env=self.environment, input=given, capture_output=True, timeout=200)
        self.assertEqual(ran.returncode, code, f"{words}: {ran.stdout[-2000:]!r} {ran.stderr[-2000:]!r}")
        return ran

    def sandbox(self, *words: str) -> str:
        return self.gatehouse("sandbox", *words).stdout.decode()

    def data(self, *words: str) -> Any:
        return json.loads(self.sandbox(*words, "--json"))["data"]

    def create(self, *flags: str) -> str:
        return self.sandbox("create", PROVIDER, *flags).strip()

    def shell(self, id: str, script: str) -> str:
        return self.sandbox("exec", id, "--", "sh", "-c", script)

    def assert_refused(self, words: list[str], *parts: str, code: int = 1) -> None:
        complaint = self.gatehouse("sandbox", *words, code=code).stderr.decode()
        for part in parts:
            self.assertIn(part.lower(), complaint.lower())

    def run_rigged(self, program: str, *words: str) -> str:
        """For a program that makes its own scratch home, and points the provider at the fake through SandboxRig."""
        environment = {
            **{name: os.environ[name] for name in ("PATH", "GATEHOUSE_TEST_PROVIDER")},
            "GATEHOUSE_TEST_VARIABLES": json.dumps(self.variables),
            "GATEHOUSE_TEST_SETTINGS": self.settings,
        }
        ran = subprocess.run([PROGRAMS / program, *words], env=environment, capture_output=True, text=True, timeout=900)
        self.assertEqual(ran.returncode, 0, ran.stdout + ran.stderr)
        return ran.stdout

    def check_conformance(self) -> None:
        for words in (["WorkspaceConformanceTest"], ["ProviderTest", *PROVIDER_TESTS]):
            printed = self.run_rigged("gatehouse-unit-tests", *words)
            self.assertIn(f"({PROVIDER})", printed)
            self.assertIn(" 0 failed, 0 skipped", printed)

    def check_verify(self, skipped: set[str]) -> None:
        steps = "create run files stop timeout list extend snapshot delete".split()
        outcomes = {step["step"]: step["outcome"] for step in self.data("verify", PROVIDER)}
        self.assertEqual(outcomes, {step: "skipped" if step in skipped else "passed" for step in steps})
        self.assertEqual(self.data("list"), [])

    def check_work_returns(self, *flags: str) -> str:
        """Only the work itself is in the patch, and none of the image's files or of Gatehouse's own."""
        setup = self.write("setup.sh", "echo set up > made.txt\n")
        id = self.create("--upload", "--setup", str(setup), *flags)
        self.shell(id, "echo two > kept.txt")
        patch = self.sandbox("diff", id).encode()
        subprocess.run(["git", "apply"], cwd=self.project, input=patch, env=self.environment, check=True)
        files = {file.name: file.read_text() for file in self.project.iterdir()}
        self.assertEqual(files, {"kept.txt": "two\n", "made.txt": "set up\n"})
        return id

    def scripted_model(self) -> PlayedModel:
        model = PlayedModel()
        self.addCleanup(model.close)
        self.environment |= {"OPENAI_BASE_URL": model.url, "OPENAI_API_KEY": "none"}
        return model

    def test_an_agent_works_there_and_its_goal_is_checked_there(self) -> None:
        model = self.scripted_model()
        model.play(reply("", call("execute", command="echo two > kept.txt")), reply("Done."))
        patch = self.home / "work.patch"
        rubric = "- It says two\n  check: grep -x two kept.txt"
        words = ["--sandbox", PROVIDER, "--sandbox-upload", "--sandbox-patch", str(patch), "--rubric", rubric]
        self.gatehouse(*words, "-M", "openai:scripted", "-S", "all", "-n", "Make it two")
        self.assertIn("-one\n+two\n", patch.read_text())
        self.assertEqual((self.project / "kept.txt").read_text(), "one\n")
        self.assertEqual(self.data("list"), [])
        self.assert_nothing_is_left()

    def assert_nothing_is_left(self) -> None:
        """By the word of the service, and not of Gatehouse."""
        raise NotImplementedError

    def measure_crowd(self) -> None:
        # A benchmark, which runs only when it is named.
        print(self.run_rigged("bench-crowd"))
        self.assert_nothing_is_left()
