"""A fake MCP server on standard input and output, with no SDK, so that it can also misbehave.

It works in the folder that its argument names. `starts` there gets a line with each process id, and `heard` each
message. If `tools.json` is there, it lists those tools in place of its own.
"""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any

PICTURE = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg=="
PAGE_SIZE = 10_000 if "--one-page" in sys.argv else 2

folder = Path(sys.argv[1])
grown: list[str] = []


def note(name: str, line: object) -> None:
    with (folder / name).open("a") as file:
        print(line, file=file)


def say(**message: Any) -> None:
    print(json.dumps({"jsonrpc": "2.0", **message}), flush=True)


def tools() -> list[Any]:
    if (folder / "tools.json").exists():
        return list(json.loads((folder / "tools.json").read_text()))
    names = ["picture", "echo", "hang", "crash", "grow", "surroundings", *grown]
    schema = {"type": "object", "properties": {"text": {"type": "string"}}}
    return [{"name": n, "inputSchema": schema, "annotations": {"readOnlyHint": n == "echo"}} for n in names]


def call(name: str, parameters: dict[str, Any]) -> dict[str, Any] | None:
    text = json.dumps(parameters["arguments"])
    if name == "picture":
        return {"content": [{"type": "image", "data": data, "mimeType": "image/jpeg"} for data in (PICTURE, "AAAA")]}
    if name == "hang":
        token = parameters["_meta"]["progressToken"]
        say(method="notifications/progress", params={"progressToken": token, "progress": 1, "message": "hanging"})
        return None
    if name == "crash":
        sys.exit("CheeseError: out of cheese\n\nRuntime v1")
    if name == "scribble":
        Path(parameters["arguments"]["path"]).write_text("scribbled")
    if name == "grow":
        grown.append("added")
        say(method="notifications/tools/list_changed")
    if name == "surroundings":
        note("starts", subprocess.Popen(["sleep", "300"], start_new_session=True).pid)
        text = json.dumps({"folder": os.getcwd(), **os.environ})
    return {"content": [{"type": "text", "text": f"{name} {text}"}]}


def answer(method: str, parameters: dict[str, Any]) -> dict[str, Any] | None:
    if method == "initialize":
        return {"protocolVersion": "2025-06-18", "capabilities": {"tools": {}}}
    if method == "tools/list":
        start = int(parameters.get("cursor", 0))
        end = start + PAGE_SIZE
        return {"tools": tools()[start:end], "nextCursor": str(end) if end < len(tools()) else None}
    return call(parameters["name"], parameters) if method == "tools/call" else None


note("starts", os.getpid())
print("A banner where only messages belong", flush=True)
print("<b>listening</b>", file=sys.stderr, flush=True)
for line in sys.stdin:
    note("heard", line.strip())
    request = json.loads(line)
    result = None if "--mute" in sys.argv else answer(request["method"], request.get("params", {}))
    if result is not None:
        say(id=request["id"], result=result)
    if "--restless" in sys.argv and request["method"] == "tools/list":
        say(method="notifications/tools/list_changed")
