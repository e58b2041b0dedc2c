# mypy: disable-error-code="import-not-found"
"""Daytona's 0.x API and toolbox. Fields are checked against the SDK's generated models."""

import inspect
import math
import time
from typing import Any

import daytona_api_client as api
import daytona_toolbox_api_client as toolbox
from daytona import Daytona
from fake_machine import Ran
from fake_service import PAGE, PAUSE, SCRIPT, Box, Call, Json, Refusal, Service, Stream, iso, only, page_of

STATES = {"starting": "pulling_snapshot", "ready": "started", "stopped": "stopped", "gone": "destroyed"}


def check(model: Any, body: Json) -> None:
    only((), model.from_dict(body).additional_properties)


class Fake(Service):
    home = "/home/daytona"
    variables = {"DAYTONA_API_URL": "{url}/api", "DAYTONA_API_KEY": "{key}", "DAYTONA_USE_DEPRECATED_POLLING": "true"}
    busy_headers = {"Retry-After-Sandbox-Create": str(PAUSE)}
    quota_status = 400
    merges_streams = True

    def routes(self) -> dict[str, Any]:
        return {
            "POST /api/sandbox": self.create,
            "GET /api/sandbox": self.list_boxes,
            "GET /api/sandbox/{box}": self.get,
            "DELETE /api/sandbox/{box}": self.delete,
            "POST /api/sandbox/{box}/start": self.start,
            "POST /api/sandbox/{box}/ttl/{minutes}": self.extend,
            "POST /api/sandbox/{box}/network-settings": self.set_network,
            "POST /api/sandbox/{box}/snapshot": self.snapshot,
            "GET /api/snapshots": self.list_snapshots,
            "GET /api/snapshots/{id}": self.get_snapshot,
            "DELETE /api/snapshots/{id}": self.delete_snapshot,
            "POST /toolbox/{box}/process/execute": self.execute,
            "POST /toolbox/{box}/files/bulk-upload": self.upload,
            "POST /toolbox/{box}/files/bulk-download": self.download,
        }

    def terms(self, box: Box) -> Json:
        network = "off" if box.asked.get("networkBlockAll") else box.asked.get("domainAllowList") or "open"
        label = box.asked["labels"]["gatehouse-sandbox"]
        return {"ttl": box.ttl, "cpus": box.asked.get("cpu"), "network": network, "label": label}

    def view(self, box: Box) -> Json:
        return {
            **{"id": box.id, "name": box.name, "state": STATES[box.state], "organizationId": "team", "target": "us"},
            **{"user": "daytona", "env": {}, "public": False, "kvm": False, "cpu": 1, "gpu": 0, "memory": 1, "disk": 3},
            "labels": box.asked.get("labels", {}),
            "networkBlockAll": box.asked.get("networkBlockAll", False),
            "domainAllowList": box.asked.get("domainAllowList"),
            "autoDestroyAt": iso(box.created + box.ttl) if box.ttl else None,
            "toolboxProxyUrl": f"{self.url}/toolbox",
        }

    async def create(self, call: Call) -> Json:
        check(api.CreateSandbox, call.body)
        if "cpu" in call.body and "buildInfo" not in call.body:
            raise Refusal(400, "Cannot specify resources when using a snapshot")
        ttl = 60 * call.body.get("ttlMinutes", 0)
        return self.view(self.add(call.body.get("name"), call.body, ttl, call.body.get("snapshot")))

    async def list_boxes(self, call: Call) -> Json:
        only(inspect.signature(api.SandboxApi.list_sandboxes).parameters, call.query)
        boxes, cursor = page_of(self.living(), call.query.get("cursor"))
        return {"items": [self.view(box) for box in boxes], "nextCursor": cursor}

    async def get(self, call: Call) -> Json:
        return self.view(self.find(call["box"]))

    async def delete(self, call: Call) -> Json:
        box = self.find(call["box"])
        self.end(box)
        return self.view(box)

    async def start(self, call: Call) -> Json:
        self.find(call["box"]).state = "ready"
        return await self.get(call)

    async def extend(self, call: Call) -> Json:
        box = self.find(call["box"])
        box.ttl = time.time() - box.created + 60 * int(call["minutes"])
        return self.view(box)

    async def set_network(self, call: Call) -> Json:
        check(api.UpdateSandboxNetworkSettings, call.body)
        self.find(call["box"]).asked.update(call.body)
        return await self.get(call)

    def snapshot_view(self, id: str) -> Json:
        now = iso(time.time())
        return {
            **{"id": id, "name": self.snapshots[id], "state": "active", "general": False, "size": 1, "entrypoint": []},
            **{"cpu": 1, "gpu": 0, "mem": 1, "disk": 3, "errorReason": None, "sourceSandboxId": None},
            **{"createdAt": now, "updatedAt": now, "lastUsedAt": None},
        }

    async def snapshot(self, call: Call) -> Json:
        check(api.CreateSandboxSnapshot, call.body)
        if call.body["name"] in self.snapshots.values():
            raise Refusal(409, "A snapshot of that name exists")
        self.save(self.ready(call["box"]), call.body["name"])
        return await self.get(call)

    async def list_snapshots(self, call: Call) -> Json:
        only(inspect.signature(api.SnapshotsApi.get_all_snapshots).parameters, call.query)
        number, total = int(call.query.get("page", 1)), len(self.snapshots)
        items = [self.snapshot_view(id) for id in page_of(list(self.snapshots), str((number - 1) * PAGE))[0]]
        return {"items": items, "total": total, "page": number, "totalPages": math.ceil(total / PAGE)}

    async def get_snapshot(self, call: Call) -> Json:
        return next(self.snapshot_view(id) for id, name in self.snapshots.items() if call["id"] in (id, name))

    async def delete_snapshot(self, call: Call) -> Json:
        self.drop(call["id"])
        return {}

    async def execute(self, call: Call) -> Json:
        check(toolbox.ExecuteRequest, call.body)
        ran = await self.run(self.ready(call["box"]), ["bash", "-c", call.body["command"]])
        return {"exitCode": ran.code, "result": (ran.stdout + ran.stderr).decode(errors="replace")}

    async def upload(self, call: Call) -> Json:
        only(("files[0].path", "files[0].file"), call.body)
        self.ready(call["box"]).machine.write(call.body["files[0].path"], call.body["files[0].file"])
        return {}

    async def download(self, call: Call) -> Stream:
        (path,) = call.body["paths"]
        head = f'--edge\r\nContent-Disposition: form-data; name="file"; filename="{path}"\r\n\r\n'.encode()
        content = self.ready(call["box"]).machine.path(path).read_bytes()
        return Stream("multipart/form-data; boundary=edge", head + content + b"\r\n--edge--\r\n")

    def use_official_sdk(self, content: bytes) -> tuple[Ran, bytes]:
        client = Daytona()
        box = client.create()
        result = box.process.exec(SCRIPT)
        box.fs.upload_file(content, "/tmp/file")
        back = box.fs.download_file("/tmp/file")
        assert box.id in [each.id for each in client.list()]
        client.get(box.id).start()
        box.set_ttl(5)
        box.update_network_settings(network_block_all=True)
        box.create_snapshot("official")
        assert [each.name for each in client.snapshot.list().items] == ["official"]
        client.snapshot.delete(client.snapshot.get("official"))
        box.delete()
        merged = result.result.encode()
        return Ran(merged[:-4], merged[-4:], result.exit_code), back
