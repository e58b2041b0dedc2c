# mypy: disable-error-code="import-not-found"
"""One server on loopback that plays all of the fake APIs, and keeps what it was asked."""

import json
import re
import threading
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

import pydantic
from fake_apis import APIS, Json, Turn
from strict_types import Refusal

KEY_HEADERS = ("authorization", "api-key", "x-api-key", "x-goog-api-key")


@dataclass(frozen=True)
class Request:
    path: str
    credentials: dict[str, str]
    body: Json


class FakeHost(ThreadingHTTPServer):
    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.script: list[Turn] = []
        self.pages: dict[str, Json] = {}
        self.overflows = False
        self.requests: list[Request] = []
        self.refusals: list[str] = []
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def answer(self, request: Request) -> tuple[int, Json | str]:
        api = next((api for api in APIS if re.search(api.path + r"(\?|$)", request.path)), None)
        if api is None:
            page = self.pages.get(request.path)
            return (404, {"error": "Not Found"}) if page is None else (200, page)
        self.requests.append(request)
        try:
            api.check(request.body)
        except (Refusal, pydantic.ValidationError) as refusal:
            self.refusals.append(str(refusal))
            return 400, {"error": {"message": "Refused."}}
        if self.overflows:
            return 400, api.overflow
        return 200, api.stream(self.script.pop(0), len(self.requests))


class Handler(BaseHTTPRequestHandler):
    server: FakeHost

    def do_POST(self) -> None:
        body = json.loads(self.rfile.read(int(self.headers.get("content-length", 0))) or "{}")
        credentials = {name: self.headers[name] for name in KEY_HEADERS if name in self.headers}
        status, answer = self.server.answer(Request(self.path, credentials, body))
        data = (answer if isinstance(answer, str) else json.dumps(answer)).encode()
        self.send_response(status)
        self.send_header("Content-Type", "text/event-stream" if isinstance(answer, str) else "application/json")
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    do_GET = do_POST

    def log_message(self, *_: Any) -> None:
        pass
