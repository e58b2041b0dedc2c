#!/usr/bin/env python3
"""Poses as llama-server, in front of the test's scripted model. Files in HOME steer it and record how it was run."""

import http.server
import json
import os
import sys
import urllib.error
import urllib.request
from pathlib import Path

home = Path.home()
options = dict(zip(sys.argv[1:], sys.argv[2:]))
key = os.environ["LLAMA_API_KEY"]


class Handler(http.server.BaseHTTPRequestHandler):
    def answer(self, status: int, body: bytes, kind: str = "application/json") -> None:
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def do_GET(self) -> None:
        self.answer(503 if (home / "loading").exists() else 200, b"{}")

    def do_POST(self) -> None:
        body = self.rfile.read(int(self.headers["Content-Length"]))
        if self.headers["Authorization"] != f"Bearer {key}":
            self.answer(401, b"{}")
            return
        request = urllib.request.Request((home / "upstream").read_text() + "/chat/completions", body)
        try:
            with urllib.request.urlopen(request) as reply:
                self.answer(200, reply.read(), "text/event-stream")
        except urllib.error.HTTPError as error:
            self.answer(error.code, error.read())

    def log_message(self, format: str, *args: object) -> None:
        pass


run = {"pid": os.getpid(), "arguments": " ".join(sys.argv[1:]), "variables": " ".join(os.environ)}
with (home / "runs").open("a") as runs:
    print(json.dumps(run), file=runs)
if (home / "broken").exists():
    print("0.00.010.000 I srv main: loading model\n0.00.021.393 E unknown model architecture: 'future'")
    sys.exit(1)
print("0.00.020.293 I load_tensors: loading <b>tensors</b>", flush=True)
http.server.HTTPServer((options["--host"], int(options["--port"])), Handler).serve_forever()
