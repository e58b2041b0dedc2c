# mypy: disable-error-code="import-not-found"
"""What the fakes of all cloud services share: sandboxes, snapshots, strictness and faults."""

import asyncio
import json
import ssl
import subprocess
import threading
import time
import typing
import uuid
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, TypeVar

from aiohttp import web
from fake_machine import Machine, Ran, copy_files

KEY = "e2b_" + "0123456789abcdef" * 2
PAGE = 2
PAUSE = 0.4
SHORT_OUTPUT = 200_000
CERTIFICATE = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -keyout key -out certificate"

T = TypeVar("T")
Json = dict[str, Any]


class Refusal(Exception):
    def __init__(self, status: int, message: str, headers: dict[str, str] | None = None) -> None:
        super().__init__(message)
        self.status, self.message, self.headers = status, message, headers or {}


class Unknown(Exception):
    """A route or a field that the official SDK does not know."""


@dataclass
class Box:
    id: str
    name: str
    asked: Json
    machine: Machine
    state: str = "ready"  # or starting, stopped, failed, gone
    ttl: float = 0
    created: float = field(default_factory=time.time)
    slow_polls: int = 0
    session: int = 1


@dataclass
class Call:
    request: Any
    body: Any
    query: dict[str, str]

    def __getitem__(self, name: str) -> str:
        return str(self.request.match_info[name])


@dataclass
class Stream:
    """A body that is sent in pieces which ignore the bounds of its messages."""

    content_type: str
    body: bytes


def wrong_credentials(headers: Mapping[str, str]) -> Refusal:
    """It repeats the key, as some services do."""
    keys = [value for name, value in headers.items() if name.lower().endswith(("authorization", "-key", "-secret"))]
    return Refusal(401, f"Invalid credentials: {' '.join(keys)}")


def serving_tls(folder: Path) -> ssl.SSLContext:
    """Makes the files `certificate` and `key` there, for this computer."""
    openssl = ["openssl", *CERTIFICATE.split(), "-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run(openssl, cwd=folder, check=True, capture_output=True)
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(folder / "certificate", folder / "key")
    return tls


def iso(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def events(items: Iterable[tuple[str, Json]]) -> Stream:
    text = "".join(f"event: {name}\ndata: {json.dumps(data)}\n\n" for name, data in items)
    return Stream("text/event-stream", text.encode())


def only(names: Iterable[str], given: Iterable[str]) -> None:
    if unknown := set(given) - set(names):
        raise Unknown(f"fields {sorted(unknown)}")


def check_typed(shape: Any, value: Any) -> None:
    """Against the TypedDicts of a generated SDK."""
    if typing.is_typeddict(shape) or hasattr(shape, "__required_keys__"):
        hints = {name.removeprefix("body_"): hint for name, hint in typing.get_type_hints(shape).items()}
        only(hints, value)
        for name, inner in value.items():
            check_typed(hints[name], inner)
    elif isinstance(value, dict):
        for option in typing.get_args(shape):
            if hasattr(option, "__required_keys__"):
                check_typed(option, value)


def page_of(items: list[T], cursor: str | None) -> tuple[list[T], str | None]:
    start = int(cursor or 0)
    return items[start : start + PAGE], str(start + PAGE) if start + PAGE < len(items) else None


class Service:
    """A subclass names its routes. Those named `create` and `execute` are where faults strike."""

    home = "/root"
    variables: dict[str, str] = {}
    settings = ""
    busy_headers = {"Retry-After": str(PAUSE)}
    quota_status = 402

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.boxes: list[Box] = []
        self.snapshots: dict[str, str] = {}
        self.faults: list[tuple[str, str]] = []
        self.calls: list[tuple[str, float]] = []
        self.unknown: list[str] = []
        self.slow_polls = 0
        self.shortens = False
        self.hides_new = False
        self.loop = asyncio.new_event_loop()
        threading.Thread(target=self.loop.run_forever, daemon=True).start()
        self.url = self.wait(self.listen())

    def wait(self, work: Coroutine[Any, Any, T]) -> T:
        return asyncio.run_coroutine_threadsafe(work, self.loop).result()

    def close(self) -> None:
        for box in self.boxes:
            box.machine.halt()

    # For subclasses.

    def routes(self) -> dict[str, Callable[[Call], Awaitable[Any]]]:
        raise NotImplementedError

    def admits(self, call: Call) -> bool:
        return bool(call.request.headers.get("Authorization") == f"Bearer {KEY}")

    def error_body(self, refusal: Refusal) -> Json:
        return {"message": refusal.message}

    def environment(self) -> dict[str, str]:
        return {name: value.format(url=self.url, key=KEY) for name, value in self.variables.items()}

    def use_official_sdk(self, content: bytes) -> tuple[Ran, bytes]:
        """Creates, runs SCRIPT, writes and reads `content`, lists, does what else Gatehouse does, and deletes."""
        raise NotImplementedError

    def terms(self, box: Box) -> Json:
        """What the request for it said, as `ttl`, `cpus`, `network` and `label`."""
        raise NotImplementedError

    def new_id(self) -> str:
        return uuid.uuid4().hex

    def add(self, name: str, asked: Json, ttl: float = 0, snapshot: str | None = None) -> Box:
        if snapshot and snapshot not in self.snapshots:
            raise Refusal(404, "No such snapshot")
        id = self.new_id()
        machine = Machine(self.folder / id, self.home, self.folder / snapshot if snapshot else None)
        # Even where the real service refuses a name twice, so that a second create always shows.
        self.boxes.append(Box(id, name or id, asked, machine, ttl=ttl, slow_polls=self.slow_polls))
        self.boxes[-1].state = "gone" if self.hides_new else "starting" if self.slow_polls else "ready"
        return self.boxes[-1]

    def living(self) -> list[Box]:
        return [box for box in self.boxes if box.state != "gone"]

    def look_up(self, key: str, even_gone: bool = False) -> Box:
        for box in self.boxes if even_gone else self.living():
            if key in (box.id, box.name):
                return box
        raise Refusal(404, f"Sandbox {key} not found")

    def find(self, key: str, even_gone: bool = False) -> Box:
        """Each time brings a slow start nearer to its end."""
        box = self.look_up(key, even_gone)
        box.slow_polls -= 1
        if box.state == "starting" and box.slow_polls < 0:
            box.state = "ready"
        return box

    def ready(self, key: str) -> Box:
        box = self.find(key)
        if box.state != "ready":
            raise Refusal(409, f"Sandbox is {box.state}")
        return box

    def end(self, box: Box, state: str = "gone") -> None:
        box.state = state
        box.machine.halt()

    def save(self, box: Box, name: str, id: str = "") -> str:
        id = id or f"snap_{uuid.uuid4().hex}"
        copy_files(box.machine.folder, self.folder / id)
        self.snapshots[id] = name
        return id

    def drop(self, id: str) -> None:
        if self.snapshots.pop(id, None) is None:
            raise Refusal(404, "No such snapshot")

    async def run(self, box: Box, words: list[str]) -> Ran:
        ran = await box.machine.run(words)
        return Ran(ran.stdout[:SHORT_OUTPUT], ran.stderr, ran.code) if self.shortens else ran

    def next_fault(self, route: str) -> str:
        """Notes the call, and raises the faults that come before the work."""
        self.calls.append((route, time.monotonic()))
        fault = self.faults.pop(0)[1] if self.faults and self.faults[0][0] == route else ""
        if fault == "reboot":
            self.living()[0].machine.reboot()
            raise Refusal(502, "The sandbox is restarting")
        if fault == "busy":
            raise Refusal(429, "Too many requests", self.busy_headers)
        if fault == "quota":
            raise Refusal(self.quota_status, "Sandbox quota exceeded", {"Retry-After": "3600"})
        return fault

    def spoil(self, fault: str, reply: Any) -> Any:
        """For the faults that only one protocol has."""
        return reply

    # HTTP.

    async def listen(self) -> str:
        application = web.Application(client_max_size=1 << 26)
        for route, handler in self.routes().items():
            application.router.add_route(*route.split(), self.serving(handler))
        application.router.add_route("*", "/{rest:.*}", self.serving(self.unknown_route))
        runner = web.AppRunner(application)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        return f"http://127.0.0.1:{runner.addresses[0][1]}"

    async def unknown_route(self, call: Call) -> None:
        raise Unknown("route")

    def serving(self, handler: Callable[[Call], Awaitable[Any]]) -> Any:
        async def serve(request: Any) -> Any:
            try:
                call = Call(request, await body_of(request), dict(request.query))
                if not self.admits(call):
                    raise wrong_credentials(request.headers)
                fault = self.next_fault(handler.__name__)
                return await respond(request, self.spoil(fault, await handler(call)), fault)
            except Unknown as error:
                self.unknown.append(f"{request.method} {request.path}: {error}")
                return web.json_response({"message": f"Unknown {error}"}, status=400)
            except Refusal as refusal:
                return web.json_response(self.error_body(refusal), status=refusal.status, headers=refusal.headers)

        return serve


async def body_of(request: Any) -> Any:
    if request.content_type == "multipart/form-data":
        form = await request.post()
        return {name: part if isinstance(part, str) else part.file.read() for name, part in form.items()}
    raw = await request.read()
    return json.loads(raw or "{}") if request.content_type == "application/json" else raw or {}


async def respond(request: Any, reply: Any, fault: str) -> Any:
    """The work has been done by now, whatever becomes of the reply."""
    if fault == "crash":
        raise Refusal(502, "Bad gateway")
    if isinstance(reply, web.Response) and not fault:
        return reply
    if isinstance(reply, web.Response):
        reply = Stream(reply.content_type, reply.body)
    elif not isinstance(reply, Stream):
        reply = Stream("application/json", json.dumps(reply).encode())
    response = web.StreamResponse(headers={"Content-Type": reply.content_type})
    try:
        if fault != "drop":
            await response.prepare(request)
            half = max(3, len(reply.body) // 2)
            for piece in (reply.body[:3], reply.body[3:half], reply.body[half:])[: 2 if fault == "cut" else 3]:
                await response.write(piece)
        if fault in ("drop", "cut") and request.transport:
            request.transport.close()
    except ConnectionError:
        pass  # the client has stopped waiting
    return response


SCRIPT = "printf 'é中'; printf oops >&2; exit 7"
