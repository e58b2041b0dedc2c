"""The built `gatehouse`, headless, against the official SDK's servers and mcp-server-git. The model is scripted."""

import json
import os
import signal
import subprocess
import sys
import tempfile
import unittest
import urllib.request
from pathlib import Path
from typing import Any

sys.path.append(str(Path(__file__).parent.parent / "desktop"))

import sdk_server
from played_model import PlayedModel, Reply, call, reply
from sdk_server import Authority, Events, Host, make_server

PATIENCE = 120
LOOPBACK = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class Steps(list[Any]):
    """The model's calls, and between them functions to run before its next reply."""

    def __init__(self, steps: tuple[Any, ...]) -> None:
        super().__init__([*steps, reply("Done.")])

    def pop(self, index: Any = 0) -> Reply:
        step: Any = super().pop(index)
        while callable(step):
            step()
            step = super().pop(index)
        return step if isinstance(step, Reply) else reply("", step)


class McpTest(unittest.TestCase):
    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.home = Path(scratch.name).resolve()
        self.project = self.home / "project"
        self.project.mkdir()
        self.model = PlayedModel()
        self.addCleanup(self.model.close)
        self.environment = {
            "HOME": str(self.home),
            "PATH": f"{Path(sys.executable).parent}:/usr/bin:/bin",
            "LANG": "C.UTF-8",
            "OPENAI_BASE_URL": self.model.url,
            "OPENAI_API_KEY": "scripted-dummy-key",
            "TEAM": "blue",
        }
        self.write(".config/gatehouse/config.toml", f"mcp.start_timeout = {PATIENCE}")

    def write(self, name: str, text: str) -> None:
        (self.home / name).parent.mkdir(parents=True, exist_ok=True)
        (self.home / name).write_text(text)

    def define(self, **servers: Any) -> None:
        self.write(".deepagents/.mcp.json", json.dumps({"mcpServers": servers}))

    def serve(self, app: Any, path: str = "/mcp", host: Host | None = None, **keys: Any) -> None:
        host = host or Host()
        host.serve(app)
        self.define(sdk={"url": host.url + path, **keys})

    def start(self, *words: str) -> "subprocess.Popen[str]":
        process = subprocess.Popen(
            [os.environ["GATEHOUSE_TEST_PROGRAM"], *words],
            cwd=self.project,
            env=self.environment,
            text=True,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
        )
        self.addCleanup(process.kill)
        return process

    def finish(self, process: "subprocess.Popen[str]", code: int = 0) -> str:
        printed = "".join(process.communicate(timeout=PATIENCE))
        self.assertEqual(process.returncode, code, printed)
        return printed

    def begin(self, *steps: Any, allowed: str = "all") -> "subprocess.Popen[str]":
        self.model.replies = Steps(steps)
        return self.start("-n", "go", "-M", "openai:scripted", "--allow-mcp", allowed)

    def results(self, *steps: Any, allowed: str = "all") -> list[str]:
        self.finish(self.begin(*steps, allowed=allowed))
        return [message["content"] for message in self.model.requests[-1]["messages"] if message["role"] == "tool"]

    def check_the_basics(self, *more: Any) -> list[str]:
        results = self.results(
            call("sdk_add", a=2, b=3),
            call("sdk_add", a="two", b=3),
            call("sdk_draw"),
            call("sdk_list_resources"),
            call("sdk_read_resource", uri="note://tea"),
            *more,
        )
        self.assertEqual(results[0], "5")
        self.assertRegex(results[1], "(?s)^Error: .*valid integer")
        self.assertIn("data:image/png;base64," + sdk_server.PICTURE, json.dumps(self.model.requests[-1]))
        self.assertIn("note://{name}", results[3])
        self.assertIn("The note on tea", results[4])
        return results[5:]

    def check_that_the_list_is_followed(self) -> None:
        """The news comes on a stream of its own, so the agent keeps busy until it is offered the new tool."""
        steps = Steps((call("sdk_grow"),))

        def keep_busy() -> None:
            is_offered = "sdk_added" in json.dumps(self.model.requests[-1]["tools"])
            if len(self.model.requests) < 200:
                steps[:0] = [call("sdk_added", a=1, b=1)] if is_offered else [call("sdk_grow"), keep_busy]

        steps.insert(1, keep_busy)
        self.model.replies = steps
        self.finish(self.start("-n", "go", "-M", "openai:scripted", "--allow-mcp", "all"))
        self.assertEqual(self.model.requests[-1]["messages"][-1]["content"], "2")

    def check_that_a_stop_cancels(self) -> None:
        sdk_server.waiting.clear()
        sdk_server.cancelled.clear()
        process = self.begin(call("sdk_wait"))
        self.assertTrue(sdk_server.waiting.wait(PATIENCE))
        process.send_signal(signal.SIGINT)
        self.finish(process, 130)
        self.assertTrue(sdk_server.cancelled.wait(PATIENCE))

    def test_stdio(self) -> None:
        self.define(sdk={"command": "python", "args": [sdk_server.__file__, "stdio"]})
        self.assertEqual(self.check_the_basics(call("sdk_grow"), call("sdk_added", a=1, b=1)), ["grown", "2"])

    def test_http_with_events(self) -> None:
        app = make_server().streamable_http_app(event_store=Events(), retry_interval=50)
        self.serve(app, headers={"X-Team": "${TEAM}"})
        self.assertEqual(self.check_the_basics(call("sdk_whoami"), call("sdk_hang_up")), ["2025-11-25 blue None", "resumed"])
        self.check_that_the_list_is_followed()
        self.check_that_a_stop_cancels()

    def test_http_with_json_and_no_sessions_behind_a_redirect(self) -> None:
        self.serve(make_server().streamable_http_app(json_response=True, stateless_http=True), "/mcp/")
        self.check_the_basics()

    def test_a_forgotten_session_is_replaced_and_the_last_is_ended(self) -> None:
        server = make_server()
        self.serve(server.streamable_http_app())
        sessions = server.session_manager._server_instances
        self.assertEqual(self.results(call("sdk_add", a=1, b=1), sessions.clear, call("sdk_add", a=2, b=2)), ["2", "4"])
        self.assertTrue(all(session.is_terminated for session in list(sessions.values())))

    def test_a_session_that_is_forgotten_with_status_400_is_replaced_too(self) -> None:
        server = make_server()
        app = server.streamable_http_app()
        sessions = server.session_manager._server_instances

        async def as_the_examples_do(scope: Any, receive: Any, send: Any) -> None:
            session = dict(scope.get("headers", [])).get(b"mcp-session-id", b"").decode()
            if not session or session in sessions:
                await app(scope, receive, send)
                return
            await receive()
            error = {"code": -32000, "message": "Bad Request: No valid session ID provided"}
            await send({"type": "http.response.start", "status": 400})
            await send({"type": "http.response.body", "body": json.dumps({"error": error}).encode()})

        self.serve(as_the_examples_do)
        self.assertEqual(self.results(call("sdk_add", a=1, b=1), sessions.clear, call("sdk_add", a=2, b=2)), ["2", "4"])

    def test_a_server_that_has_no_handshake(self) -> None:
        self.serve(make_server(middleware=[sdk_server.refuse_handshakes]).streamable_http_app())
        self.assertEqual(self.check_the_basics(call("sdk_whoami")), ["2026-07-28 None None"])
        self.check_that_the_list_is_followed()
        self.check_that_a_stop_cancels()

    def test_the_older_sse_transport(self) -> None:
        self.serve(make_server().sse_app(), "/sse", type="sse")
        self.check_the_basics()

    def test_oauth(self) -> None:
        host, authority = Host(), Authority()
        self.serve(host.guarded_by(authority).streamable_http_app(), host=host, auth="oauth")
        self.assertIn("gatehouse mcp login sdk", self.finish(self.start("mcp", "tools"), 1))

        login = self.start("mcp", "login", "sdk")
        assert login.stderr is not None
        page = next(line for line in login.stderr if line.startswith("http"))
        with LOOPBACK.open(page.strip(), timeout=PATIENCE) as answer:
            self.assertIn(b"close this page", answer.read())
        self.assertIn("Signed in", self.finish(login))

        # The second call finds its token revoked, and the last finds that it cannot be renewed either.
        whoami, revoke = call("sdk_whoami"), authority.access.clear
        self.assertEqual(self.results(whoami, revoke, whoami), ["2025-11-25 None Bearer [masked key]"] * 2)
        results = self.results(revoke, whoami, revoke, authority.refresh.clear, whoami)
        self.assertIn("Bearer [masked key]", results[0])
        self.assertIn("gatehouse mcp login sdk", results[1])
        self.finish(self.start("mcp", "logout", "sdk"))
        self.assertNotIn("mcp:sdk", (self.home / ".local/share/gatehouse/keys.json").read_text())

    def test_mcp_server_git(self) -> None:
        def git(*words: str) -> str:
            return subprocess.check_output(["git", *words], cwd=self.project, env=self.environment, text=True)

        self.write(".gitconfig", "[user]\nname = Test\nemail = test@example.invalid\n[init]\ndefaultBranch = main")
        git("init")
        git("commit", "--allow-empty", "-m", "First")
        self.write("project/a.txt", "a")
        self.define(git={"command": "mcp-server-git", "args": ["--repository", "${workspaceFolder}"]})
        results = self.results(
            call("git_git_status", repo_path=str(self.project)),
            call("git_git_add", repo_path=str(self.project), files=["a.txt"]),
            call("git_git_reset", repo_path=str(self.project)),
            call("git_git_commit", repo_path=str(self.project), message="Add a"),
            allowed="git/git_status,git/git_add,git_git_commit",
        )
        self.assertIn("a.txt", results[0])
        self.assertIn("--allow-mcp git/git_reset", results[2])
        self.assertEqual(git("log", "-1", "--name-only", "--format=%s").split(), ["Add", "a", "a.txt"])


if __name__ == "__main__":
    unittest.main()
