"""A fake model on loopback that plays a list of replies over Chat Completions."""

import json
import threading
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any


@dataclass(frozen=True)
class Reply:
    text: str
    calls: tuple[tuple[str, dict[str, Any]], ...]
    reasoning: str = ""


def reply(text: str, *calls: tuple[str, dict[str, Any]]) -> Reply:
    return Reply(text, calls)


def call(tool: str, **arguments: Any) -> tuple[str, dict[str, Any]]:
    return tool, arguments


class Handler(BaseHTTPRequestHandler):
    server: "PlayedModel"

    def log_message(self, format: str, *args: Any) -> None:
        pass

    def answer(self, status: int, kind: str, body: str) -> None:
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.end_headers()
        self.wfile.write(body.encode())

    def do_GET(self) -> None:
        self.answer(200, "application/json", json.dumps({"data": [{"id": "scripted"}]}))

    def do_POST(self) -> None:
        request = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.requests.append(json.loads(request))
        if not self.server.replies:
            self.answer(400, "application/json", json.dumps({"error": {"message": "The script has ended."}}))
            return
        played = self.server.replies.pop(0)
        calls = [
            {
                "index": index,
                "id": f"call_{len(self.server.requests)}_{index}",
                "type": "function",
                "function": {"name": tool, "arguments": json.dumps(arguments)},
            }
            for index, (tool, arguments) in enumerate(played.calls)
        ]
        thought = {"reasoning_content": played.reasoning} if played.reasoning else {}
        choice = {
            "index": 0,
            "delta": {"role": "assistant", "content": played.text, "tool_calls": calls, **thought},
            "finish_reason": "tool_calls" if calls else "stop",
        }
        usage = {"prompt_tokens": len(request) // 4, "completion_tokens": len(json.dumps(choice)) // 4}
        chunk = json.dumps({"choices": [choice], "usage": usage})
        self.answer(200, "text/event-stream", f"data: {chunk}\n\ndata: [DONE]\n\n")


class PlayedModel(ThreadingHTTPServer):
    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.replies: list[Reply] = []
        self.requests: list[dict[str, Any]] = []
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def play(self, *replies: Reply) -> None:
        self.replies += replies

    def close(self) -> None:
        self.shutdown()
        self.server_close()
