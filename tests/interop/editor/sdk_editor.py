"""An editor built on the official ACP SDK, which starts `gatehouse --acp` and notes all that it is told."""

import asyncio
import os
import sys
import tempfile
import unittest
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

import acp
from acp import schema

sys.path.append(str(Path(__file__).parent.parent / "desktop"))
from played_model import PlayedModel

PATIENCE = 120
SETTINGS = """
[models]
default = "openai:scripted"
[models.providers.openai]
models = ["scripted", "other"]
profile.max_input_tokens = 100000
"""


def difference(sent: Any, parsed: Any) -> Any:
    """What the SDK dropped or replaced. It forgives a bad field, so that parsing alone would prove little."""
    if isinstance(sent, dict) and isinstance(parsed, dict):
        return {key: lost for key, value in sent.items() if (lost := difference(value, parsed.get(key)))}
    if isinstance(sent, list) and isinstance(parsed, list) and len(sent) == len(parsed):
        return [lost for pair in zip(sent, parsed) if (lost := difference(*pair))]
    return None if sent == parsed else (sent, parsed)


class Editor:
    """Answers each permission request with the next of `choices`, which are kinds of option."""

    SHAPES = {
        "session/update": schema.SessionNotification,
        "session/request_permission": schema.RequestPermissionRequest,
        "initialize": schema.InitializeResponse,
        "session/new": schema.NewSessionResponse,
        "session/load": schema.LoadSessionResponse,
        "session/list": schema.ListSessionsResponse,
        "session/prompt": schema.PromptResponse,
        "session/close": schema.CloseSessionResponse,
        "session/set_config_option": schema.SetSessionConfigOptionResponse,
    }

    def __init__(self) -> None:
        self.agent: Any = None
        self.choices: asyncio.Queue[str] = asyncio.Queue()
        self.asked: asyncio.Queue[Any] = asyncio.Queue()
        self.messages: list[dict[str, Any]] = []
        self.methods: dict[Any, str] = {}

    def observe(self, event: Any) -> None:
        if event.direction.value == "incoming":
            self.messages.append(event.message)
        elif "id" in event.message and "method" in event.message:
            self.methods[event.message["id"]] = event.message["method"]

    def misfits(self) -> list[Any]:
        found = []
        for message in self.messages:
            if "error" not in message:
                shape = self.SHAPES[message.get("method") or self.methods[message["id"]]]
                body = message.get("params", message.get("result"))
                found.append(difference(body, shape.model_validate(body).model_dump(mode="json", by_alias=True)))
        return [misfit for misfit in found if misfit]

    async def session_update(self, **_: Any) -> None:
        pass

    async def request_permission(self, tool_call: Any, options: list[Any], **_: Any) -> Any:
        self.asked.put_nowait(tool_call)
        kind = await self.choices.get()
        if kind == "cancelled":
            return schema.RequestPermissionResponse(outcome=schema.DeniedOutcome(outcome="cancelled"))
        chosen = next(option.option_id for option in options if option.kind == kind)
        return schema.RequestPermissionResponse(outcome=schema.AllowedOutcome(outcome="selected", option_id=chosen))

    async def question(self) -> Any:
        return await asyncio.wait_for(self.asked.get(), PATIENCE)

    def will_choose(self, *kinds: str) -> None:
        for kind in kinds:
            self.choices.put_nowait(kind)

    def updates(self, kind: str) -> list[dict[str, Any]]:
        updates = [each["params"]["update"] for each in self.messages if each.get("method") == "session/update"]
        return [update for update in updates if update["sessionUpdate"] == kind]

    def said(self, kind: str = "agent_message_chunk") -> str:
        return "".join(update["content"].get("text", "") for update in self.updates(kind))

    def cards(self) -> list[dict[str, Any]]:
        """The tool calls as they stand after their updates."""
        cards = {update["toolCallId"]: dict(update) for update in self.updates("tool_call")}
        for update in self.updates("tool_call_update"):
            cards[update["toolCallId"]].update(update)
        return list(cards.values())

    async def say(self, session: str, text: str, *blocks: Any) -> Any:
        prompt = [schema.TextContentBlock(type="text", text=text), *blocks]
        return (await self.agent.prompt(session_id=session, prompt=prompt)).stop_reason


class EditorCase(unittest.IsolatedAsyncioTestCase):
    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.home = Path(scratch.name).resolve() / "home"
        self.project = self.home.with_name("my project")
        self.project.mkdir()
        (self.home / ".config/gatehouse").mkdir(parents=True)
        (self.home / ".config/gatehouse/config.toml").write_text(SETTINGS)
        self.model = PlayedModel()
        self.addCleanup(self.model.close)

    async def asyncSetUp(self) -> None:
        asyncio.get_running_loop().set_debug(False)

    @asynccontextmanager
    async def editor(self, *flags: str) -> AsyncIterator[Editor]:
        editor = Editor()
        environment = {"HOME": str(self.home), "OPENAI_BASE_URL": self.model.url, "OPENAI_API_KEY": "dummy-key"}
        async with acp.spawn_agent_process(
            editor,
            os.environ["GATEHOUSE_TEST_PROGRAM"],
            "--acp",
            *flags,
            env=environment,
            transport_kwargs={"stderr": None, "shutdown_timeout": PATIENCE},
            observers=[editor.observe],
        ) as (editor.agent, process):
            watchdog = asyncio.get_running_loop().call_later(PATIENCE, process.kill)
            greeting = await editor.agent.initialize(protocol_version=acp.PROTOCOL_VERSION)
            self.assertEqual(greeting.protocol_version, acp.PROTOCOL_VERSION)
            yield editor
        watchdog.cancel()
        self.assertEqual(process.returncode, 0)
        self.assertEqual(editor.misfits(), [])

    async def session(self, editor: Editor, *servers: Any) -> Any:
        return (await editor.agent.new_session(cwd=str(self.project), mcp_servers=list(servers))).session_id
