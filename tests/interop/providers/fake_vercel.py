# mypy: disable-error-code="import-not-found"
"""Vercel's named sandboxes. Fields are checked against the SDK's request models, and archives are read by tarfile."""

import io
import json
import tarfile
import time
from typing import Any

from fake_machine import Ran
from fake_service import SCRIPT, Box, Call, Json, Refusal, Service, Stream, only, page_of
from vercel.api import session
from vercel.sandbox import NetworkPolicy
from vercel.sandbox import sync as sdk
from vercel.sandbox._internal import api_client as models

STATES = {"starting": "pending", "ready": "running", "stopped": "stopped", "gone": "stopped", "failed": "failed"}


def check(model: Any, given: Json) -> None:
    only(["teamId", *(field.serialization_alias or name for name, field in model.model_fields.items())], given)


class Fake(Service):
    home = "/vercel/sandbox"
    variables = {"VERCEL_TEAM_ID": "team_1", "VERCEL_PROJECT_ID": "prj_1", "VERCEL_TOKEN": "{key}"}
    settings = "params = {{ url = '{url}' }}"
    own_faults = ["stream error", "session stopped"]

    def routes(self) -> dict[str, Any]:
        at = "/v2/sandboxes/sessions/{box}-{session}"
        return {
            "POST /v3/sandboxes": self.create,
            "GET /v2/sandboxes": self.list_boxes,
            "GET /v2/sandboxes/snapshots": self.list_snapshots,
            "DELETE /v2/sandboxes/snapshots/{id}": self.delete_snapshot,
            "GET /v2/sandboxes/{box}": self.get,
            "PATCH /v2/sandboxes/{box}": self.update,
            "DELETE /v2/sandboxes/{box}": self.delete,
            f"POST {at}/cmd": self.execute,
            f"POST {at}/fs/write": self.upload,
            f"POST {at}/fs/read": self.download,
            f"POST {at}/extend-timeout": self.extend,
            f"POST {at}/network-policy": self.set_network,
            f"POST {at}/snapshot": self.snapshot,
        }

    def admits(self, call: Call) -> bool:
        return super().admits(call) and call.query.get("teamId") == "team_1"

    def error_body(self, refusal: Refusal) -> Json:
        return {"error": {"code": "sandbox_stopped" if refusal.status == 410 else "refused", "message": refusal.message}}

    def terms(self, box: Box) -> Json:
        policy, label = box.asked["networkPolicy"], box.asked["tags"]["gatehouse-sandbox"]
        network = {"deny-all": "off", "allow-all": "open"}.get(policy.get("mode")) or ",".join(policy["allow"])
        return {"ttl": box.ttl, "cpus": box.asked.get("resources", {}).get("vcpus"), "network": network, "label": label}

    def view(self, box: Box) -> Json:
        policy = box.asked.get("networkPolicy", {"mode": "allow-all"})
        if "allow" in policy:
            policy = {"mode": "custom", "allowedDomains": list(policy["allow"])}
        id, status = f"{box.id}-{box.session}", STATES[box.state]
        tags, persistent = box.asked.get("tags"), box.asked.get("persistent", True)
        return {
            "sandbox": {"name": box.name, "currentSessionId": id, "status": status, "tags": tags, "persistent": persistent},
            "session": {"id": id, "status": status, "cwd": self.home, "networkPolicy": policy}
            | {"startedAt": int(box.created * 1000), "timeout": int(box.ttl * 1000)},
            "routes": [],
        }

    def session_of(self, call: Call) -> Box:
        box = self.find(call["box"], even_gone=True)
        if box.state != "ready" or call["session"] != str(box.session):
            raise Refusal(410, "Sandbox has stopped")
        return box

    async def create(self, call: Call) -> Json:
        check(models._CreateSandboxRequest, call.body)
        snapshot = call.body.get("source", {}).get("snapshotId")
        return self.view(self.add(call.body.get("name"), call.body, call.body.get("timeout", 300_000) / 1000, snapshot))

    async def list_boxes(self, call: Call) -> Json:
        check(models._QuerySandboxesRequest, call.query)
        boxes, cursor = page_of(self.living(), call.query.get("cursor"))
        return {"sandboxes": [self.view(box)["sandbox"] for box in boxes], "pagination": {"count": len(boxes), "next": cursor}}

    async def get(self, call: Call) -> Json:
        check(models._GetSandboxRequest, call.query)
        box = self.find(call["box"])
        if box.state == "stopped" and call.query.get("resume") == "true":
            if not box.asked.get("persistent", True) and "currentSnapshotId" not in box.asked:
                raise Refusal(410, "There is no snapshot to resume from")
            box.state, box.session, box.created = "ready", box.session + 1, time.time()
        return self.view(box)

    async def update(self, call: Call) -> Json:
        check(models._UpdateSandboxRequest, call.body)
        box = self.find(call["box"])
        box.asked.update({name: value for name, value in call.body.items() if name != "networkPolicy"})
        return self.view(box)

    async def delete(self, call: Call) -> Json:
        box = self.find(call["box"])
        self.end(box)
        return self.view(box)

    async def extend(self, call: Call) -> Json:
        check(models._ExtendTimeoutRequest, call.body)
        self.session_of(call).ttl += call.body["duration"] / 1000
        return self.view(self.session_of(call))

    async def set_network(self, call: Call) -> Json:
        only(("mode", "allow"), call.body)
        self.session_of(call).asked["networkPolicy"] = call.body
        return self.view(self.session_of(call))

    def snapshot_view(self, id: str) -> Json:
        return {"id": id, "sourceSessionId": self.snapshots.get(id, "session"), "region": "iad1", "status": "created"} | dict.fromkeys(
            ("sizeBytes", "createdAt", "updatedAt"), 1
        )

    async def snapshot(self, call: Call) -> Json:
        check(models._CreateSnapshotRequest, call.body)
        box = self.session_of(call)
        self.end(box, "stopped")
        return {"snapshot": self.snapshot_view(self.save(box, f"{box.id}-{box.session}")), "session": self.view(box)["session"]}

    async def list_snapshots(self, call: Call) -> Json:
        check(models._QuerySnapshotsRequest, call.query)
        ids, cursor = page_of(list(self.snapshots), call.query.get("cursor"))
        return {"snapshots": [self.snapshot_view(id) for id in ids], "pagination": {"count": len(ids), "next": cursor}}

    async def delete_snapshot(self, call: Call) -> Json:
        self.drop(call["id"])
        return {"snapshot": {**self.snapshot_view(call["id"]), "status": "deleted"}}

    async def execute(self, call: Call) -> Stream:
        check(models._RunCommandRequest, call.body)
        box, name, arguments = self.session_of(call), call.body["command"], call.body.get("args", [])
        ran = await self.run(box, [name, *arguments])
        command = {"id": "cmd", "name": name, "args": arguments, "cwd": self.home, "startedAt": 1}
        command["sessionId"] = f"{box.id}-{box.session}"
        lines = [
            {"command": command},
            {"stream": "stdout", "data": ran.stdout.decode(errors="replace")},
            {"stream": "stderr", "data": ran.stderr.decode(errors="replace")},
            {"command": {**command, "exitCode": ran.code}},
        ]
        return Stream("application/x-ndjson", "".join(json.dumps(line) + "\n" for line in lines).encode())

    def spoil(self, fault: str, reply: Any) -> Any:
        if fault == "session stopped":
            (box,) = self.living()
            box.state, box.asked["persistent"] = "stopped", True
            raise Refusal(410, "Sandbox has stopped")
        if fault == "stream error":
            return Stream(reply.content_type, b'{"stream":"error","data":{"code":"closed","message":"Stream closed"}}\n')
        return reply

    async def upload(self, call: Call) -> Json:
        with tarfile.open(fileobj=io.BytesIO(call.body), mode="r:gz") as archive:
            for member in archive:
                if file := archive.extractfile(member):
                    self.session_of(call).machine.write(call.request.headers["x-cwd"] + member.name, file.read())
        return {}

    async def download(self, call: Call) -> Stream:
        return Stream("application/octet-stream", self.session_of(call).machine.path(call.body["path"]).read_bytes())

    def use_official_sdk(self, content: bytes) -> tuple[Ran, bytes]:
        with session(service_options=[sdk.SandboxServiceOptions(base_url=self.url)]):
            box = sdk.create_sandbox(name="official")
            result = box.run_process("sh", ["-c", SCRIPT], capture_output=True)
            box.fs.write_bytes("/tmp/file", content)
            back = box.fs.read_bytes("/tmp/file")
            assert "official" in [each.name for each in sdk.query_sandboxes()]
            box.extend_execution_time_limit(60)
            box.update_network_policy(NetworkPolicy.deny_all())
            snapshot = box.snapshot()
            box.update(current_snapshot_id=snapshot.id)
            assert sdk.resume_sandbox(name="official").status == "running"
            assert [each.id for each in sdk.query_snapshots()] == [snapshot.id]
            snapshot.delete()
            box.destroy()
        return Ran(result.stdout.encode(), result.stderr.encode(), result.returncode), back
