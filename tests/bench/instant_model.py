"""A fake model that parses no JSON and has every reply ready, so that it adds next to nothing."""

import json
import socket
import socketserver
import threading
import time
from dataclasses import dataclass
from typing import Any

FINAL_TEXT = "The script has ended."

# Enough for the newest result and whatever follows the messages. Keeping whole bodies would cost milliseconds a step.
TAIL_BYTES = 32 * 1024


@dataclass(frozen=True)
class Step:
    """One tool call, and bytes that the next request holds only if the call worked."""

    tool: str
    arguments: dict[str, str]
    proof: bytes


@dataclass(frozen=True)
class Request:
    arrived: float
    size: int
    tail: bytes


def stream(events: list[str]) -> bytes:
    body = "".join(f"data: {event}\n\n" for event in events)
    return f"HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()


def chat_reply(number: int, step: Step | None) -> bytes:
    delta: dict[str, Any] = {"role": "assistant", "content": FINAL_TEXT}
    if step:
        function = {"name": step.tool, "arguments": json.dumps(step.arguments)}
        call = {"index": 0, "id": f"call_{number}", "type": "function", "function": function}
        delta = {"role": "assistant", "tool_calls": [call]}
    chunks = [
        {"choices": [{"index": 0, "delta": delta}]},
        {"choices": [{"index": 0, "delta": {}, "finish_reason": "tool_calls" if step else "stop"}]},
        {"choices": [], "usage": {"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 110}},
    ]
    return stream([*map(json.dumps, chunks), "[DONE]"])


def responses_reply(number: int, step: Step | None) -> bytes:
    """The least of OpenAI Responses that Codex takes."""
    item: dict[str, Any] = {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": FINAL_TEXT}]}
    if step:
        item = {"type": "function_call", "call_id": f"call_{number}", "name": step.tool, "arguments": json.dumps(step.arguments)}
    usage = {"input_tokens": 100, "output_tokens": 10, "total_tokens": 110}
    events = [
        {"type": "response.output_item.done", "output_index": 0, "item": item},
        {"type": "response.completed", "response": {"id": f"resp_{number}", "usage": usage}},
    ]
    return stream(list(map(json.dumps, events)))


PROTOCOLS = {b"/v1/chat/completions": chat_reply, b"/v1/responses": responses_reply}


class Connection(socketserver.StreamRequestHandler):
    server: "InstantModel"

    def handle(self) -> None:
        self.connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        buffer = memoryview(bytearray())
        while first_line := self.rfile.readline():
            arrived = time.monotonic()
            length = 0
            while (line := self.rfile.readline().lower()).strip():
                if line.startswith(b"content-length:"):
                    length = int(line.partition(b":")[2])
            if length > len(buffer):
                buffer = memoryview(bytearray(2 * length))
            body = buffer[: self.rfile.readinto(buffer[:length])]
            method, path = first_line.split()[:2]
            if method == b"POST" and path in PROTOCOLS:
                tail = bytes(body[-self.server.tail_bytes :])
                self.wfile.write(self.server.answer(path, Request(arrived, len(body), tail)))
            else:
                self.wfile.write(b"HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n")


class InstantModel(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, tail_bytes: int = TAIL_BYTES) -> None:
        super().__init__(("127.0.0.1", 0), Connection)
        self.tail_bytes = tail_bytes
        self.url = f"http://127.0.0.1:{self.server_address[1]}/v1"
        self.script([])
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def script(self, steps: list[Step]) -> None:
        self.requests: list[Request] = []
        self.replies = {path: [reply(*each) for each in enumerate([*steps, None])] for path, reply in PROTOCOLS.items()}

    def answer(self, path: bytes, request: Request) -> bytes:
        self.requests.append(request)
        replies = self.replies[path]
        return replies[min(len(self.requests), len(replies)) - 1]
