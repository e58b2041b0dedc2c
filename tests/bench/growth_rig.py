"""A scratch home and project in which growth.py runs the real program, and the fakes that it talks to."""

import json
import os
import sqlite3
import subprocess
import threading
from collections.abc import Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from instant_model import FINAL_TEXT, InstantModel, Step, chat_reply, stream

# Large enough that nothing is compacted.
SETTINGS = '[models]\ndefault = "openai:scripted"\nproviders.openai.profile.max_input_tokens = 100000000\n'


@dataclass(frozen=True)
class Cost:
    milliseconds: float
    mebibytes: float


def expect(holds: bool, what: str) -> None:
    if not holds:
        raise RuntimeError(f"A run does not count unless {what}.")


def reply_of(deltas: Iterable[dict[str, Any]], finish: str) -> bytes:
    choices: list[dict[str, Any]] = [*({"delta": delta} for delta in deltas), {"delta": {}, "finish_reason": finish}]
    return stream([*(json.dumps({"choices": [choice]}) for choice in choices), "[DONE]"])


def call_delta(index: int, tool: str, arguments: str) -> dict[str, Any]:
    return {"tool_calls": [{"index": index, "id": f"call_{index}", "function": {"name": tool, "arguments": arguments}}]}


class SiteRequest(BaseHTTPRequestHandler):
    server: "Site"

    def send(self, kind: str, body: str) -> None:
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body.encode())

    def do_GET(self) -> None:
        if self.path == "/page":
            self.send("text/html", self.server.page)
        else:
            self.send_error(405)

    def do_POST(self) -> None:
        message = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        hello = {"protocolVersion": "2025-06-18", "capabilities": {"tools": {}}, "serverInfo": {"name": "fake"}}
        result = {"initialize": hello, "tools/list": {"tools": self.server.tools}}.get(message["method"], self.server.result)
        self.send("application/json", json.dumps({"jsonrpc": "2.0", "id": message.get("id"), "result": result}))

    def log_message(self, format: str, *args: Any) -> None:
        pass


class Site(ThreadingHTTPServer):
    """A page at /page, and a fake MCP server whose tools all give the same result."""

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), SiteRequest)
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.page = ""
        self.tools: list[dict[str, Any]] = []
        self.result: dict[str, Any] = {}
        threading.Thread(target=self.serve_forever, daemon=True).start()


class Rig:
    """`cost` is that of the last run."""

    def __init__(self, program: Path, folder: Path, model: InstantModel, site: Site) -> None:
        self.program, self.folder, self.model, self.site = program, folder, model, site
        self.project = folder / "project"
        self.config = folder / "home/.config/gatehouse"
        self.project.mkdir()
        self.configure("")
        self.cost = Cost(0, 0)
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(folder / "home"),
            "XDG_RUNTIME_DIR": str(folder),
            "LANG": "C.UTF-8",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "OPENAI_BASE_URL": model.url,
            "OPENAI_API_KEY": "benchmark-dummy-key",
        }

    def write(self, path: str | Path, text: str) -> None:
        file = self.project / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")

    def read(self, path: str) -> str:
        return (self.project / path).read_text(encoding="utf-8")

    def configure(self, more: str) -> None:
        self.write(self.config / "config.toml", SETTINGS + more)

    def store(self, statement: str, rows: Iterable[Sequence[Any]]) -> None:
        """For what would take minutes to make through the program."""
        (file,) = (self.folder / "home/.local/share/gatehouse").glob("*.db")
        with closing(sqlite3.connect(file)) as database, database:
            database.executemany(statement, rows)

    def run(self, *words: str, piped: str = "") -> str:
        given, output, errors, peak = (self.folder / name for name in ("given", "output", "errors", "peak"))
        given.write_text(piped, encoding="utf-8")
        # A child of this process would start with this process's peak as its own. `time` counts only hundredths.
        command: list[str | Path] = ["time", "--format=%M", f"--output={peak}", self.program, *words]
        with given.open("rb") as stdin, output.open("wb") as stdout, errors.open("wb") as stderr:
            process = subprocess.Popen(command, cwd=self.project, env=self.environment, stdin=stdin, stdout=stdout, stderr=stderr)
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode != 0:
            raise RuntimeError(f"gatehouse exited with {process.returncode}: {errors.read_text(encoding='utf-8')[-2000:]}")
        self.cost = Cost(1000 * (usage.ru_utime + usage.ru_stime), int(peak.read_bytes()) / 1024)
        return output.read_text(encoding="utf-8")

    def converse(self, replies: list[bytes], *flags: str, piped: str = "") -> str:
        self.model.script([])
        self.model.replies = {b"/v1/chat/completions": replies}
        printed = self.run(*flags, "-n", "Follow the script.", piped=piped)
        expect(len(self.model.requests) == len(replies), "every reply is asked for")
        expect(FINAL_TEXT in printed, "the model's last reply is printed")
        return printed

    def turn(self, steps: list[Step], *flags: str, piped: str = "") -> str:
        """One reply with all the calls, if there are any, and then the last."""
        calls = [call_delta(index, step.tool, json.dumps(step.arguments)) for index, step in enumerate(steps)]
        printed = self.converse([reply_of(calls, "tool_calls")] * bool(calls) + [chat_reply(0, None)], *flags, piped=piped)
        messages = json.loads(self.model.requests[-1].tail)["messages"]
        for step, result in zip(steps, messages[len(messages) - len(steps) :], strict=True):
            expect(step.proof.decode() in result["content"], f"{step.tool} gives {step.proof!r}, not {result['content'][:300]!r}")
        return printed

    def expect_sent(self, text: str) -> None:
        expect(text.encode() in self.model.requests[-1].tail, f"{text!r} reaches the model")
