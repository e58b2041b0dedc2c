# mypy: disable-error-code="import-not-found"
"""LangSmith's sandboxes. Fields are checked against the SDK's generated types."""

import base64
import inspect
from typing import Any

from fake_machine import Ran
from fake_service import KEY, SCRIPT, Box, Call, Json, Refusal, Service, Stream, check_typed, events, iso, only, page_of
from langsmith import Client
from langsmith.sandbox import Sandboxes
from langsmith.sandbox._sse_execute import start_payload
from langsmith.types import sandboxes as types

BUFFER = 1 << 19


class Fake(Service):
    variables = {"LANGSMITH_ENDPOINT": "{url}", "LANGSMITH_API_KEY": "{key}"}
    quota_status = 429
    own_faults = ["reload"]

    def routes(self) -> dict[str, Any]:
        self.commands: dict[str, Ran] = {}
        at = "/api/v2/sandboxes"
        return {
            f"POST {at}/boxes": self.create,
            f"GET {at}/boxes": self.list_boxes,
            f"GET {at}/boxes/{{box}}": self.get,
            f"GET {at}/boxes/{{box}}/status": self.get,
            f"PATCH {at}/boxes/{{box}}": self.update,
            f"DELETE {at}/boxes/{{box}}": self.delete,
            f"POST {at}/boxes/{{box}}/start": self.start,
            f"POST {at}/boxes/{{box}}/snapshot": self.snapshot,
            f"GET {at}/snapshots": self.list_snapshots,
            f"GET {at}/snapshots/{{id}}": self.get_snapshot,
            f"DELETE {at}/snapshots/{{id}}": self.delete_snapshot,
            "POST /plane/{box}/execute/stream/start": self.execute,
            "POST /plane/{box}/execute/stream/resume": self.resume,
            "POST /plane/{box}/upload": self.upload,
            "GET /plane/{box}/download": self.download,
            "GET /info": self.info,
        }

    def admits(self, call: Call) -> bool:
        return bool(call.request.headers.get("X-Api-Key") == KEY)

    def error_body(self, refusal: Refusal) -> Json:
        return {"detail": {"error": "Refused", "message": refusal.message}}

    def terms(self, box: Box) -> Json:
        hosts = box.asked.get("proxy_config", {}).get("access_control", {}).get("allow_list")
        network = "off" if hosts == ["none.invalid"] else ",".join(hosts or ["open"])
        ttl, labels = box.asked["delete_after_stop_seconds"], box.asked["labels"]
        return {"ttl": ttl, "cpus": box.asked.get("vcpus"), "network": network, "label": labels["gatehouse-sandbox"]}

    def view(self, box: Box) -> Json:
        return {
            "id": box.id,
            "name": box.name,
            "status": "provisioning" if box.state == "starting" else box.state,
            "dataplane_url": f"{self.url}/plane/{box.id}",
            "created_at": iso(box.created),
            "labels": box.asked.get("labels"),
            "proxy_config": box.asked.get("proxy_config"),
        }

    async def info(self, call: Call) -> Json:
        return {}

    async def create(self, call: Call) -> Json:
        # The hand-written client adds these two.
        check_typed(types.BoxCreateParams, {k: v for k, v in call.body.items() if k not in ("wait_for_ready", "timeout")})
        if call.body.get("delete_after_stop_seconds", 0) % 60:
            raise Refusal(422, "Not a multiple of 60")
        return self.view(self.add(call.body.get("name"), call.body, snapshot=call.body.get("snapshot_id")))

    async def list_boxes(self, call: Call) -> Json:
        check_typed(types.BoxListParams, call.query)
        boxes, cursor = page_of(self.living(), call.query.get("cursor"))
        return {"items": [self.view(box) for box in boxes], "next_cursor": cursor}

    async def get(self, call: Call) -> Json:
        return self.view(self.find(call["box"]))

    async def update(self, call: Call) -> Json:
        check_typed(types.BoxUpdateParams, call.body)
        self.find(call["box"]).asked.update(call.body)
        return await self.get(call)

    async def delete(self, call: Call) -> Json:
        self.end(self.find(call["box"]))
        return {}

    async def start(self, call: Call) -> Json:
        self.find(call["box"]).state = "ready"
        return await self.get(call)

    def snapshot_view(self, id: str) -> Json:
        return {"id": id, "name": self.snapshots[id], "status": "ready"}

    async def snapshot(self, call: Call) -> Json:
        check_typed(types.BoxCreateSnapshotParams, call.body)
        return {**self.snapshot_view(self.save(self.ready(call["box"]), call.body["name"])), "status": "building"}

    async def list_snapshots(self, call: Call) -> Json:
        check_typed(types.SnapshotListParams, call.query)
        ids, cursor = page_of(list(self.snapshots), call.query.get("cursor"))
        return {"items": [self.snapshot_view(id) for id in ids], "next_cursor": cursor}

    async def get_snapshot(self, call: Call) -> Json:
        return self.snapshot_view(call["id"])

    async def delete_snapshot(self, call: Call) -> Json:
        self.drop(call["id"])
        return {}

    def output_from(self, id: str, offset: int) -> Stream:
        ran, end = self.commands[id], offset + BUFFER
        items: list[tuple[str, Json]] = [("started", {"command_id": id, "pid": 2})]
        items.append(("stdout", {"offset": offset, "data": base64.b64encode(ran.stdout[offset:end]).decode()}))
        if end < len(ran.stdout):
            return events([*items, ("ack_required", {"stdout_offset": end, "stderr_offset": 0})])
        items.append(("stderr", {"offset": 0, "data": base64.b64encode(ran.stderr).decode()}))
        return events([*items, ("exit", {"exit_code": ran.code})])

    async def execute(self, call: Call) -> Stream:
        needed = dict.fromkeys(list(inspect.signature(start_payload).parameters)[:6], "")
        only(start_payload(**needed), call.body)
        id, box = call.body["command_id"], self.ready(call["box"])
        if id not in self.commands:
            self.commands[id] = await self.run(box, [call.body["shell"], "-c", call.body["command"]])
        return self.output_from(id, 0)

    async def resume(self, call: Call) -> Stream:
        only(("command_id", "stdout_offset", "stderr_offset"), call.body)
        return self.output_from(call.body["command_id"], call.body["stdout_offset"])

    def spoil(self, fault: str, reply: Any) -> Any:
        if fault == "reload":
            return events([("error", {"error_type": "ServerShuttingDown", "error": "Reloading"})])
        return reply

    async def upload(self, call: Call) -> Json:
        only(("file",), call.body)
        self.ready(call["box"]).machine.write(call.query["path"], call.body["file"])
        return {}

    async def download(self, call: Call) -> Stream:
        return Stream("application/octet-stream", self.ready(call["box"]).machine.path(call.query["path"]).read_bytes())

    def use_official_sdk(self, content: bytes) -> tuple[Ran, bytes]:
        client = Sandboxes(client=Client(auto_batch_tracing=False))
        box = client.create_sandbox(name="official")
        result = box.run(SCRIPT)
        assert box.run(f"printf %{BUFFER + 5}s x").stdout == "x".rjust(BUFFER + 5)
        box.write("/tmp/file", content)
        back = box.read("/tmp/file")
        assert "official" in [each.name for each in client.boxes.list()]
        client.update_sandbox(box.name, proxy_config={"access_control": {"allow_list": ["example.com"]}})
        client.start_sandbox(box.name)
        snapshot = client.capture_snapshot(box.name, "official")
        assert [each.id for each in client.snapshots.list()] == [snapshot.id]
        client.delete_snapshot(snapshot.id)
        client.delete_sandbox(box.name)
        return Ran(result.stdout.encode(), result.stderr.encode(), result.exit_code), back
