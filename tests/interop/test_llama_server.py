"""The built product against a real llama-server and a real model, over both protocols.

The model is too small to choose a tool, so the prompt dictates each call and tool_choice demands one. The model still
generates every token; the server parses and streams the call, and judges the history that comes back.
"""

import json
import os
import shutil
import subprocess
import tempfile
import unittest
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from llama_server import CONTEXT_TOKENS, KEY, MODEL_NAME, LlamaServer

scratch: Path
server: LlamaServer


def setUpModule() -> None:
    global scratch, server
    scratch = Path(tempfile.mkdtemp()).resolve()
    unittest.addModuleCleanup(shutil.rmtree, scratch)
    server = LlamaServer(os.environ["GATEHOUSE_TEST_LLAMA_SERVER"], os.environ["GATEHOUSE_TEST_MODEL"], scratch)
    unittest.addModuleCleanup(server.stop)
    server.wait_until_ready()


@dataclass(frozen=True)
class Run:
    code: int
    events: list[dict[str, Any]]
    stderr: str

    @property
    def result(self) -> dict[str, Any]:
        return self.events[-1]

    def one(self, kind: str) -> dict[str, Any]:
        found = [event for event in self.events if event["type"] == kind]
        if len(found) != 1:
            raise AssertionError(f"Expected one {kind} event. {self}")
        return found[0]

    def __str__(self) -> str:
        lines = [json.dumps(event)[:600] for event in self.events if not event["type"].endswith("_delta")]
        return "\n".join([f"The run exited with {self.code} and printed:", *lines, self.stderr])


class ChatCompletions(unittest.TestCase):
    protocol = "openai"
    base_path = "/v1"
    force_a_call = 'tool_choice = "required"\nparallel_tool_calls = false'

    def setUp(self) -> None:
        # The same paths for every test keep the system prompt, and so the server's cache of it, the same.
        self.home, self.project = scratch / "home", scratch / "project"
        for folder in (self.home, self.project):
            folder.mkdir()
            self.addCleanup(shutil.rmtree, folder)

    def gatehouse(self, prompt: str, *flags: str, params: str = "", key: str = KEY) -> Run:
        config = self.home / ".config/gatehouse/config.toml"
        config.parent.mkdir(parents=True, exist_ok=True)
        # A prompt that has been shortened to fit would take the server minutes to read.
        config.write_text(
            "context.auto_compact = false\n"
            f"[models.providers.{self.protocol}.params]\ntemperature = 0\nmax_tokens = 80\n{params}\n"
        )
        environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(self.home),
            "LANG": "C.UTF-8",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            f"{self.protocol.upper()}_BASE_URL": server.url + self.base_path,
            f"{self.protocol.upper()}_API_KEY": key,
        }
        model = f"{self.protocol}:{MODEL_NAME}"
        command = [os.environ["GATEHOUSE_TEST_PROGRAM"], "--json", "--timeout", "300", "-M", model, "-n", prompt]
        done = subprocess.run(
            [*command, *flags], cwd=self.project, env=environment, input="", capture_output=True, encoding="utf-8"
        )
        return Run(done.returncode, [json.loads(line) for line in done.stdout.splitlines()], done.stderr)

    def call(self, tool: str, arguments: dict[str, str], *flags: str) -> Run:
        """Allows one reply, because a forced model never stops calling."""
        call = json.dumps({"name": tool, "arguments": arguments})
        prompt = f"Repeat this exactly:\n<tool_call>\n{call}\n</tool_call>"
        run = self.gatehouse(prompt, "--max-turns", "1", *flags, params=self.force_a_call)
        self.assertEqual((run.code, run.result["status"]), (124, "max_turns"), run)
        self.assertEqual([made["name"] for made in run.one("assistant_message")["calls"]], [tool], run)
        return run

    def test_an_answer_streams_in_pieces_with_its_usage(self) -> None:
        run = self.gatehouse("What is the capital of France?")
        self.assertEqual((run.code, run.result["status"]), (0, "completed"), run)
        self.assertIn("Paris", run.result["text"])
        pieces = [event["text"] for event in run.events if event["type"] == "text_delta"]
        self.assertGreater(len(pieces), 1)
        self.assertEqual("".join(pieces), run.result["text"])
        self.assertGreater(run.result["usage"]["input_tokens"], 100)
        self.assertGreater(run.result["usage"]["output_tokens"], 1)

    def test_a_call_passes_the_gate_and_changes_a_file(self) -> None:
        file = self.project / "hello.txt"
        file.write_bytes(b"hello world\r\n")
        run = self.call("edit_file", {"file_path": "hello.txt", "old_string": "world", "new_string": "moon"})
        self.assertTrue(run.one("action_decided")["approved"], run)
        self.assertEqual(run.one("action_started")["digest"], run.one("action_decided")["digest"])
        self.assertEqual(file.read_bytes(), b"hello moon\r\n", run)

    def test_the_server_accepts_a_history_with_a_call_and_its_result(self) -> None:
        first = self.call("write_file", {"file_path": "hello.txt", "content": "hello"})
        self.assertEqual((self.project / "hello.txt").read_bytes(), b"hello")
        second = self.gatehouse("What is the capital of France?", "--max-turns", "1", "-r", first.result["thread_id"])
        sent = [run.one("assistant_message")["usage"]["input_tokens"] for run in (first, second)]
        self.assertGreater(sent[1], sent[0] + first.result["usage"]["output_tokens"], second)

    def test_a_command_runs_only_if_allowed(self) -> None:
        refused = self.call("execute", {"command": "mkdir build"}, "-S", "ls")
        self.assertEqual(refused.one("tool_finished")["status"], "refused", refused)
        self.assertFalse((self.project / "build").exists())
        allowed = self.call("execute", {"command": "mkdir build"}, "-S", "mkdir")
        self.assertTrue((self.project / "build").is_dir(), allowed)

    def test_a_wrong_key_is_named_as_such(self) -> None:
        run = self.gatehouse("Hello", key="some-other-dummy-key")
        self.assertEqual((run.code, run.result["error"]["kind"]), (1, "auth"), run)

    def test_a_prompt_beyond_the_context_is_named_as_such(self) -> None:
        run = self.gatehouse("word " * CONTEXT_TOKENS)
        self.assertEqual((run.code, run.result["error"]["kind"]), (1, "overflow"), run)


class AnthropicMessages(ChatCompletions):
    protocol = "anthropic"
    base_path = ""
    force_a_call = 'tool_choice = { type = "any" }'


if __name__ == "__main__":
    unittest.main()
