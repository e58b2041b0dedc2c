# mypy: disable-error-code="import-not-found"
"""The built product against fakes of the model APIs that rest on the official SDKs. No hosted service is reached."""

import base64
import json
import os
import subprocess
import tempfile
import unittest
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import anthropic
import ollama
import openai
from fake_apis import CACHED, INPUT, OUTPUT, THOUGHT, Json, Turn
from fake_host import FakeHost, Request
from google import genai

KEY = "a-key-for-the-fakes"
VERSION = "2025-04-01-preview"
PICTURE = b"\x89PNG\r\n\x1a\n and so on"
HELLO: Any = [{"role": "user", "content": "Hello"}]


def through_gemini(url: str, model: str) -> object:
    with genai.Client(api_key=KEY, http_options={"base_url": url, "api_version": "v1beta"}) as client:
        return list(client.models.generate_content_stream(model=model, contents="Hello"))


def azure(url: str) -> Any:
    return openai.AzureOpenAI(azure_endpoint=url, api_key=KEY, api_version=VERSION)


def chat(client: Any, model: str) -> object:
    return list(client.chat.completions.create(model=model, messages=HELLO, stream=True))


def respond(client: Any, model: str) -> object:
    return list(client.responses.create(model=model, input=HELLO, stream=True, store=False))


@dataclass(frozen=True)
class Service:
    spec: str
    settings: str
    sdk: Callable[[str, str], object]  # The official client's own request to an address, for a model.
    sent: Json  # By path: where the effort "high" and a max_tokens of 5000 must be.
    returned: str = ""  # What must come back of its reasoning.


RESPONSES = {"reasoning.effort": "high", "max_output_tokens": 5000, "include": ["reasoning.encrypted_content"]}
CHAT = {"reasoning_effort": "high", "max_tokens": 5000}
SERVICES = {
    "chat": Service(
        "openai:gpt-5.5", "", lambda url, model: chat(openai.OpenAI(base_url=url + "/v1", api_key=KEY), model), CHAT
    ),
    "responses": Service(
        "openai:gpt-5.5",
        'protocol = "openai-responses"',
        lambda url, model: respond(openai.OpenAI(base_url=url + "/v1", api_key=KEY), model),
        RESPONSES,
        '"encrypted_content": "sealed rs_1"',
    ),
    "azure": Service(
        "azure_openai:mine", f'api_version = "{VERSION}"', lambda url, model: chat(azure(url), model), CHAT
    ),
    "azure responses": Service(
        "azure_openai:mine",
        f'params = {{ api_version = "{VERSION}", use_responses_api = true }}',
        lambda url, model: respond(azure(url), model),
        RESPONSES,
        '"phase": "commentary"',
    ),
    "anthropic": Service(
        "anthropic:claude-opus-5",
        "",
        lambda url, model: list(
            anthropic.Anthropic(base_url=url, api_key=KEY).messages.create(
                model=model,
                messages=[{"role": "user", "content": [{"type": "text", "text": "Hello"}]}],
                max_tokens=9,
                stream=True,
            )
        ),
        {"output_config.effort": "high", "thinking.type": "adaptive", "max_tokens": 5000},
        '"signature": "signed"',
    ),
    "gemini": Service(
        "google_genai:gemini-3.1-pro-preview",
        "",
        through_gemini,
        {"generationConfig.thinkingConfig.thinkingLevel": "HIGH", "generationConfig.maxOutputTokens": 5000},
        '"thoughtSignature": "c2lnbmVk"',
    ),
    "ollama": Service(
        "ollama:qwen3",
        "",
        lambda url, model: list(ollama.Client(url).chat(model, HELLO, stream=True)),
        {"think": "high", "options.num_predict": 5000, "truncate": False},
        f'"thinking": "{THOUGHT}"',
    ),
}


def member_at(body: Any, path: str) -> Any:
    for name in path.split("."):
        body = body.get(name, {})
    return body


class Models(unittest.TestCase):
    maxDiff = None

    def begin(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.home, self.project = Path(scratch.name, "home"), Path(scratch.name, "project")
        (self.home / ".config/gatehouse").mkdir(parents=True)
        self.project.mkdir()
        (self.project / "a.txt").write_text("first file\n")
        (self.project / "b.txt").write_text("second file\n")
        (self.project / "shot.png").write_bytes(PICTURE)
        self.host = FakeHost()
        self.addCleanup(self.host.server_close)
        self.addCleanup(self.host.shutdown)

    def gatehouse(self, service: Service, *arguments: str) -> list[Json]:
        settings = f'[models]\neffort = "high"\n[models.providers.{service.spec.split(":")[0]}]\n{service.settings}\n'
        (self.home / ".config/gatehouse/config.toml").write_text(settings)
        environment = {"PATH": os.environ["PATH"], "HOME": str(self.home), "LANG": "C.UTF-8"}
        environment |= {"DBUS_SESSION_BUS_ADDRESS": "disabled:", "DOCKER_HOST": "unix:///nonexistent"}
        for name in (
            "OPENAI_BASE_URL",
            "ANTHROPIC_BASE_URL",
            "GOOGLE_GEMINI_BASE_URL",
            "AZURE_OPENAI_ENDPOINT",
            "OLLAMA_HOST",
        ):
            environment[name] = self.host.url
        for name in ("OPENAI", "ANTHROPIC", "GEMINI", "AZURE_OPENAI"):
            environment[name + "_API_KEY"] = KEY
        run = subprocess.run(
            [os.environ["GATEHOUSE_TEST_PROGRAM"], *arguments, "--json", "-M", service.spec],
            cwd=self.project,
            env=environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=120,
        )
        self.assertEqual(self.host.refusals, [])
        self.assertTrue(run.stdout, run.stderr)
        return [json.loads(line) for line in run.stdout.splitlines()]

    def test_a_turn_with_a_picture_reasoning_and_two_calls(self) -> None:
        for name, service in SERVICES.items():
            with self.subTest(name):
                self.begin()
                self.host.script = [Turn("Looking.", ("a.txt", "b.txt")), Turn("Both are read."), Turn("For the SDK.")]
                events = self.gatehouse(service, "-n", "See @shot.png", "--model-params", '{"max_tokens": 5000}')
                self.assertEqual(
                    (events[-1]["status"], events[-1]["text"]), ("completed", "Both are read."), events[-1]
                )
                usage = events[-1]["usage"]
                self.assertEqual((usage["input_tokens"], usage["output_tokens"]), (2 * INPUT, 2 * OUTPUT))
                self.assertEqual(usage["cached_input_tokens"], 0 if name == "ollama" else 2 * CACHED)
                thoughts = [event["reasoning"]["text"] for event in events if event["type"] == "assistant_message"]
                self.assertEqual(thoughts, [THOUGHT if service.returned else ""] * 2)

                last = self.host.requests[-1]
                self.assertEqual({path: member_at(last.body, path) for path in service.sent}, service.sent)
                for part in (
                    "Looking.",
                    "first file",
                    "second file",
                    base64.b64encode(PICTURE).decode(),
                    service.returned,
                ):
                    self.assertIn(part, json.dumps(last.body))

                # The official client reads the fake's stream too, and asks at the same address in the same way.
                self.assertTrue(service.sdk(self.host.url, service.spec.split(":")[1]))
                theirs = self.host.requests[-1]
                self.assertEqual((last.path, last.credentials), (theirs.path, last.credentials | theirs.credentials))

                # And the fake can refuse.
                spoilt = json.loads(json.dumps(last.body).replace('"role": "user"', '"role": "user", "stray": 1'))
                self.assertEqual(self.host.answer(Request(last.path, {}, spoilt))[0], 400)

    def test_one_thread_goes_through_every_protocol_and_back(self) -> None:
        self.begin()
        order = ["chat", "responses", "gemini", "anthropic", "ollama", "chat", "gemini", "responses", "anthropic"]
        for step, name in enumerate(order):
            with self.subTest(name, step=step):
                self.host.script = [Turn("Looking.", ("a.txt", "b.txt")), Turn(f"Step {step}.")]
                result = self.gatehouse(SERVICES[name], *(["-r"] if step else []), "-n", "Go on")[-1]
                self.assertEqual(result["text"], f"Step {step}.", result)
                sent = json.dumps(self.host.requests[-1].body)
                self.assertEqual(sent.count("second file"), step + 1)
                for other, mark in {"responses": "sealed", "anthropic": '"signed"', "gemini": "c2lnbmVk"}.items():
                    self.assertEqual(mark in sent, other == name, other)

    def test_an_overflow_is_told_from_other_refusals(self) -> None:
        for name in ("chat", "responses", "anthropic", "gemini", "ollama"):
            with self.subTest(name):
                self.begin()
                self.host.overflows = True
                self.assertEqual(self.gatehouse(SERVICES[name], "-n", "Hello")[-1]["error"]["kind"], "overflow")

    def test_doctor_finds_the_model_in_the_list(self) -> None:
        listed = {"name": "models/gemini-3.1-pro-preview", "supportedGenerationMethods": ["generateContent"]}
        self.begin()
        self.host.pages["/v1beta/models?pageSize=1000"] = {"models": [listed]}
        self.host.pages["/openai/deployments?api-version=2022-12-01"] = {"data": [{"id": "mine"}]}
        for name in ("gemini", "azure"):
            with self.subTest(name):
                checks = self.gatehouse(SERVICES[name], "doctor")[-1]["data"]["checks"]
                self.assertEqual(
                    [each["status"] for each in checks if each["name"] in ("key", "server")], ["ok", "ok"], checks
                )


if __name__ == "__main__":
    unittest.main()
