"""A fake Chat Completions server that parses no JSON and has every reply ready, so that it adds next to nothing."""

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


def response(delta: dict[str, Any], finish: str) -> bytes:
    chunks = [
        {"choices": [{"index": 0, "delta": {"role": "assistant", **delta}}]},
        {"choices": [{"index": 0, "delta": {}, "finish_reason": finish}]},
        {"choices": [], "usage": {"prompt_tokens": 100, "completion_tokens": 10}},
    ]
    body = "".join(f"data: {json.dumps(chunk)}\n\n" for chunk in chunks) + "data: [DONE]\n\n"
    return f"HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()


def call_response(number: int, step: Step) -> bytes:
    function = {"name": step.tool, "arguments": json.dumps(step.arguments)}
    call = {"index": 0, "id": f"call_{number}", "type": "function", "function": function}
    return response({"tool_calls": [call]}, "tool_calls")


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
            if b"/chat/completions" in first_line:
                self.wfile.write(self.server.answer(Request(arrived, len(body), bytes(body[-TAIL_BYTES:]))))
            else:
                self.wfile.write(b"HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n")


class InstantModel(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), Connection)
        self.url = f"http://127.0.0.1:{self.server_address[1]}/v1"
        self.script([])
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def script(self, steps: list[Step]) -> None:
        self.requests: list[Request] = []
        self.responses = [call_response(number, step) for number, step in enumerate(steps)]
        self.responses.append(response({"content": FINAL_TEXT}, "stop"))

    def answer(self, request: Request) -> bytes:
        self.requests.append(request)
        return self.responses[min(len(self.requests), len(self.responses)) - 1]
