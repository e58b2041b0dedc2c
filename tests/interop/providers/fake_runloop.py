# mypy: disable-error-code="import-not-found"
"""Runloop's devboxes. Fields are checked against the SDK's generated types, and the SDK validates strictly."""

import uuid
from typing import Any

from fake_machine import Ran
from fake_service import PAGE, PAUSE, SCRIPT, Box, Call, Json, Refusal, Service, Stream, Unknown, check_typed, events, only
from runloop_api_client import Runloop, types

STATES = {"starting": "provisioning", "ready": "running", "stopped": "suspended", "gone": "shutdown", "failed": "failure"}
INLINE = 100_000


def page_after(name: str, items: list[Json], query: dict[str, str]) -> Json:
    ids = [item["id"] for item in items]
    start = ids.index(query["starting_after"]) + 1 if "starting_after" in query else 0
    return {name: items[start : start + PAGE], "has_more": start + PAGE < len(items)}


class Fake(Service):
    home = "/home/user"
    variables = {"RUNLOOP_BASE_URL": "{url}", "RUNLOOP_API_KEY": "{key}"}
    busy_headers = {"retry-after-ms": str(int(PAUSE * 1000))}
    own_faults = ["long poll"]

    def routes(self) -> dict[str, Any]:
        self.executions: dict[str, Ran] = {}
        self.policies: list[Json] = []
        box, snapshots = "/v1/devboxes/{box}", "/v1/devboxes/disk_snapshots"
        return {
            "POST /v1/devboxes": self.create,
            "GET /v1/devboxes": self.list_boxes,
            f"GET {snapshots}": self.list_snapshots,
            f"GET {snapshots}/{{id}}/status": self.get_snapshot,
            f"POST {snapshots}/{{id}}/delete": self.delete_snapshot,
            f"GET {box}": self.get,
            f"POST {box}/shutdown": self.delete,
            f"POST {box}/resume": self.start,
            f"POST {box}/snapshot_disk_async": self.snapshot,
            f"POST {box}/execute": self.execute,
            f"POST {box}/executions/{{id}}/wait_for_status": self.await_execution,
            f"GET {box}/executions/{{id}}/stream_stdout_updates": self.stream_output,
            f"POST {box}/upload_file": self.upload,
            f"POST {box}/download_file": self.download,
            "GET /v1/network-policies": self.list_policies,
            "POST /v1/network-policies": self.create_policy,
        }

    def terms(self, box: Box) -> Json:
        launch, label = box.asked["launch_parameters"], box.asked["metadata"]["gatehouse-sandbox"]
        rules = [each["egress"] for each in self.policies if each["id"] == launch.get("network_policy_id")]
        network = ",".join(rules[0]["allowed_hostnames"] or ["off"]) if rules and not rules[0]["allow_all"] else "open"
        return {"ttl": box.ttl, "cpus": launch.get("custom_cpu_cores"), "network": network, "label": label}

    def view(self, box: Box) -> Json:
        return {
            **{"id": box.id, "name": box.name, "status": STATES[box.state], "create_time_ms": int(box.created * 1000)},
            **{"capabilities": [], "state_transitions": [], "metadata": box.asked.get("metadata", {})},
            "launch_parameters": box.asked.get("launch_parameters", {}),
        }

    async def create(self, call: Call) -> Json:
        check_typed(types.DevboxCreateParams, call.body)
        ttl = call.body.get("launch_parameters", {}).get("keep_alive_time_seconds", 3600)
        return self.view(self.add(call.body.get("name"), call.body, ttl, call.body.get("snapshot_id")))

    async def list_boxes(self, call: Call) -> Json:
        check_typed(types.DevboxListParams, call.query)
        ended = [box for box in self.boxes if box.state == "gone"][:1]
        return page_after("devboxes", [self.view(box) for box in ended + self.living()], call.query)

    async def get(self, call: Call) -> Json:
        return self.view(self.find(call["box"], even_gone=True))

    async def delete(self, call: Call) -> Json:
        self.end(self.find(call["box"], even_gone=True))
        return await self.get(call)

    async def start(self, call: Call) -> Json:
        self.find(call["box"]).state = "ready"
        return await self.get(call)

    def snapshot_view(self, id: str) -> Json:
        return {"id": id, "name": self.snapshots[id], "create_time_ms": 0, "metadata": {}, "source_devbox_id": "box"}

    async def snapshot(self, call: Call) -> Json:
        check_typed(types.DevboxSnapshotDiskAsyncParams, call.body)
        return self.snapshot_view(self.save(self.ready(call["box"]), call.body["name"]))

    async def list_snapshots(self, call: Call) -> Json:
        check_typed(types.devboxes.DiskSnapshotListParams, call.query)
        return page_after("snapshots", [self.snapshot_view(id) for id in self.snapshots], call.query)

    async def get_snapshot(self, call: Call) -> Json:
        return {"status": "complete", "snapshot": self.snapshot_view(call["id"])}

    async def delete_snapshot(self, call: Call) -> Json:
        self.drop(call["id"])
        return {}

    def execution_view(self, box: str, id: str) -> Json:
        ran = self.executions[id]
        return {
            **{"devbox_id": box, "execution_id": id, "status": "completed", "exit_status": ran.code},
            **{"stdout": ran.stdout[-INLINE:].decode(errors="replace"), "stdout_truncated": len(ran.stdout) > INLINE},
            "stderr": ran.stderr.decode(errors="replace"),
        }

    async def execute(self, call: Call) -> Json:
        check_typed(types.DevboxExecuteParams, call.body)
        id = call.body["command_id"]
        if uuid.UUID(id).version != 7:
            raise Unknown("kind of command_id")
        self.executions[id] = await self.run(self.ready(call["box"]), ["bash", "-c", call.body["command"]])
        return self.execution_view(call["box"], id)

    def spoil(self, fault: str, reply: Any) -> Any:
        if fault == "long poll":
            self.faults.insert(0, ("await_execution", "not yet"))
            return {"devbox_id": reply["devbox_id"], "execution_id": reply["execution_id"], "status": "running"}
        if fault == "not yet":
            raise Refusal(408, "Ask again")
        return reply

    async def await_execution(self, call: Call) -> Json:
        check_typed(types.DevboxWaitForCommandParams, call.body)
        return self.execution_view(call["box"], call["id"])

    async def stream_output(self, call: Call) -> Stream:
        text = self.executions[call["id"]].stdout.decode(errors="replace")
        return events(("message", {"output": text[at : at + INLINE], "offset": at}) for at in range(0, len(text), INLINE))

    async def upload(self, call: Call) -> Json:
        check_typed(types.DevboxUploadFileParams, call.body)
        self.ready(call["box"]).machine.write(call.body["path"], call.body["file"])
        return {}

    async def download(self, call: Call) -> Stream:
        return Stream("application/octet-stream", self.ready(call["box"]).machine.path(call.body["path"]).read_bytes())

    async def list_policies(self, call: Call) -> Json:
        check_typed(types.NetworkPolicyListParams, call.query)
        named = [policy for policy in self.policies if policy["name"] == call.query["name"]]
        return page_after("network_policies", named, call.query)

    async def create_policy(self, call: Call) -> Json:
        check_typed(types.NetworkPolicyCreateParams, call.body)
        name = call.body.pop("name")
        flags = ("agent_gateway", "all", "devbox_to_devbox", "mcp_gateway", "runloop_mirrors")
        egress = {**{f"allow_{flag}": False for flag in flags}, "allowed_cidrs": [], "allowed_hostnames": [], **call.body}
        self.policies.append({"id": self.new_id(), "name": name, "egress": egress, "create_time_ms": 0, "update_time_ms": 0})
        return self.policies[-1]

    def use_official_sdk(self, content: bytes) -> tuple[Ran, bytes]:
        client = Runloop(_strict_response_validation=True)
        boxes = client.devboxes
        policy = client.network_policies.create(name="official")
        assert [each.id for each in client.network_policies.list(name="official")] == [policy.id]
        id = boxes.create(name="official", launch_parameters={"network_policy_id": policy.id}).id
        assert boxes.retrieve(id).status == "running"
        begun = boxes.execute(id, command=SCRIPT)
        result = boxes.wait_for_command(begun.execution_id, devbox_id=id, statuses=["completed"])
        streamed = "".join(each.output for each in boxes.executions.stream_stdout_updates(begun.execution_id, devbox_id=id))
        assert streamed == result.stdout
        boxes.upload_file(id, path="/tmp/file", file=content)
        back = boxes.download_file(id, path="/tmp/file").read()
        assert id in [each.id for each in boxes.list()]
        boxes.resume(id)
        snapshot = boxes.snapshot_disk_async(id, name="official").id
        assert boxes.disk_snapshots.query_status(snapshot).status == "complete"
        assert [each.id for each in boxes.disk_snapshots.list()] == [snapshot]
        boxes.disk_snapshots.delete(snapshot)
        boxes.shutdown(id)
        return Ran(result.stdout.encode(), result.stderr.encode(), result.exit_status), back
