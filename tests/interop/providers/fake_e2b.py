# mypy: disable-error-code="import-not-found"
"""E2B's API and the server in its sandboxes. Messages go through the SDK's generated models."""

import base64
import json
import struct
import time
from typing import Any

from aiohttp import web
from e2b import CommandExitException, Sandbox
from e2b.api.client import models
from e2b.envd.process import process_pb
from fake_machine import Ran
from fake_service import KEY, SCRIPT, Box, Call, Json, Refusal, Service, Stream, Unknown, iso, only, page_of


def check(model: Any, body: Json) -> None:
    parsed = model.from_dict(body)
    only((), parsed.additional_properties)
    only((), getattr(getattr(parsed, "network", None), "additional_properties", ()))


def envelope(text: str, flags: int = 0) -> bytes:
    return struct.pack(">BI", flags, len(text.encode())) + text.encode()


def paged(items: list[Json], call: Call) -> Any:
    only(("limit", "nextToken", "state", "metadata"), call.query)
    page, cursor = page_of(items, call.query.get("nextToken"))
    return web.json_response(page, headers={"x-next-token": cursor} if cursor else {})


class Fake(Service):
    home = "/home/user"
    variables = {"E2B_API_URL": "{url}", "E2B_SANDBOX_URL": "{url}/envd", "E2B_API_KEY": "{key}"}
    quota_status = 429
    own_faults = ["error in the last message"]

    def routes(self) -> dict[str, Any]:
        return {
            "POST /v2/sandboxes": self.create,
            "GET /v2/sandboxes": self.list_boxes,
            "GET /sandboxes/{box}": self.get,
            "DELETE /sandboxes/{box}": self.delete,
            "POST /v2/sandboxes/{box}/connect": self.start,
            "POST /sandboxes/{box}/timeout": self.extend,
            "PUT /sandboxes/{box}/network": self.set_network,
            "POST /sandboxes/{box}/snapshots": self.snapshot,
            "GET /snapshots": self.list_snapshots,
            "DELETE /templates/{id:.+}": self.delete_snapshot,
            "POST /envd/process.Process/Start": self.execute,
            "POST /envd/files": self.upload,
            "GET /envd/files": self.download,
        }

    def admits(self, call: Call) -> bool:
        headers = call.request.headers
        if call.request.path.startswith("/envd/"):
            return bool(headers.get("X-Access-Token") == "token-" + headers["E2b-Sandbox-Id"] and "X-API-KEY" not in headers)
        return bool(headers.get("X-API-KEY") == KEY)

    def error_body(self, refusal: Refusal) -> Json:
        return {"code": refusal.status, "message": refusal.message}

    def terms(self, box: Box) -> Json:
        rules, label = box.asked["network"], box.asked["metadata"]["gatehouse-sandbox"]
        network = ",".join(rules["allowOut"] or ["off"]) if rules.get("denyOut") == ["0.0.0.0/0"] else "open"
        return {"ttl": box.ttl, "cpus": box.asked.get("cpuCount"), "network": network, "label": label}

    def view(self, box: Box) -> Json:
        return {
            **{"sandboxID": box.id, "templateID": "base", "clientID": "client", "envdVersion": "0.5.0"},
            **{"cpuCount": 2, "memoryMB": 512, "diskSizeMB": 1024, "pausedRetentionSeconds": None, "expiresAt": None},
            **{"startedAt": iso(box.created), "endAt": iso(box.created + box.ttl), "envdAccessToken": "token-" + box.id},
            **{"metadata": box.asked.get("metadata", {}), "network": box.asked.get("network", {})},
            "state": "paused" if box.state == "stopped" else "running",
        }

    async def create(self, call: Call) -> Any:
        check(models.NewSandboxV2, call.body)
        template = call.body["templateID"]
        box = self.add("", call.body, call.body.get("timeout", 300), self.saved(template) if "/" in template else None)
        box.state = "ready"
        return web.json_response(self.view(box), status=201)

    async def list_boxes(self, call: Call) -> Any:
        return paged([self.view(box) for box in self.living()], call)

    async def get(self, call: Call) -> Json:
        return self.view(self.find(call["box"]))

    async def delete(self, call: Call) -> Any:
        self.end(self.find(call["box"]))
        return web.Response(status=204)

    async def start(self, call: Call) -> Json:
        check(models.ConnectSandboxV2, call.body)
        self.find(call["box"]).state = "ready"
        return await self.get(call)

    async def extend(self, call: Call) -> Any:
        check(models.SandboxTimeoutRequest, call.body)
        box = self.find(call["box"])
        box.ttl = time.time() - box.created + call.body["timeout"]
        return web.Response(status=204)

    async def set_network(self, call: Call) -> Any:
        check(models.SandboxNetworkUpdateConfig, call.body)
        self.find(call["box"]).asked["network"] = call.body
        return web.Response(status=204)

    def saved(self, template: str) -> str:
        return next((id for id, name in reversed(self.snapshots.items()) if name == template), "none")

    async def snapshot(self, call: Call) -> Any:
        check(models.SandboxSnapshotRequest, call.body)
        name = f"team/{call.body['name']}:default"
        self.snapshots.pop(self.saved(name), None)
        self.save(self.ready(call["box"]), name)
        return web.json_response({"snapshotID": name, "names": [name]}, status=201)

    async def list_snapshots(self, call: Call) -> Any:
        return paged([{"snapshotID": name, "names": [name]} for name in self.snapshots.values()], call)

    async def delete_snapshot(self, call: Call) -> Any:
        self.drop(self.saved(call["id"]))
        return web.Response(status=204)

    def behind_proxy(self, call: Call) -> Box:
        try:
            return self.ready(call.request.headers["E2b-Sandbox-Id"])
        except Refusal as refusal:
            raise Refusal(502, "The sandbox was not found") from refusal

    async def execute(self, call: Call) -> Stream:
        if call.body[:5] != struct.pack(">BI", 0, len(call.body) - 5):
            raise Unknown("envelope")
        try:
            process = process_pb.StartRequest.from_json(call.body[5:]).process
        except ValueError as error:
            raise Unknown(error) from error
        ran = await self.run(self.behind_proxy(call), [process.cmd, *process.args])
        streams = {"stdout": ran.stdout, "stderr": ran.stderr}
        told = [
            {"start": {"pid": 2}},
            *({"data": {name: base64.b64encode(data).decode()}} for name, data in streams.items()),
            {"end": {"exitCode": ran.code, "exited": True}},
        ]
        # The round trip leaves out an exit code of 0, as protobuf does.
        messages = [process_pb.StartResponse.from_json(json.dumps({"event": event})).to_json() for event in told]
        return Stream("application/connect+json", b"".join(map(envelope, messages)) + envelope("{}", 2))

    def spoil(self, fault: str, reply: Any) -> Any:
        if fault == "error in the last message":
            return Stream(reply.content_type, envelope('{"error":{"code":"unavailable","message":"Restarting"}}', 2))
        return reply

    async def upload(self, call: Call) -> list[Json]:
        only(("file",), call.body)
        self.behind_proxy(call).machine.write(call.query["path"], call.body["file"])
        return [{"name": "file", "type": "file", "path": call.query["path"]}]

    async def download(self, call: Call) -> Stream:
        return Stream("application/octet-stream", self.behind_proxy(call).machine.path(call.query["path"]).read_bytes())

    def use_official_sdk(self, content: bytes) -> tuple[Ran, bytes]:
        box = Sandbox.create()
        assert box.commands.run("true").exit_code == 0
        try:
            result = box.commands.run(SCRIPT)
        except CommandExitException as error:
            result = error
        box.files.write("/tmp/file", content)
        back = bytes(box.files.read("/tmp/file", format="bytes"))
        assert box.get_info().sandbox_id in [each.sandbox_id for each in Sandbox.list().next_items()]
        Sandbox.connect(box.sandbox_id).set_timeout(60)
        box.update_network({"deny_out": ["0.0.0.0/0"]})
        snapshot = box.create_snapshot(name="official").snapshot_id
        assert [each.snapshot_id for each in Sandbox.list_snapshots().next_items()] == [snapshot]
        assert Sandbox.delete_snapshot(snapshot) and box.kill()
        return Ran(result.stdout.encode(), result.stderr.encode(), result.exit_code), back
