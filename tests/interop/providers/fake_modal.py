# mypy: disable-error-code="import-not-found"
"""Modal's two services, on a real gRPC server (grpclib) with the SDK's generated messages."""

import asyncio
import base64
import json
import socket
import ssl
import time
import uuid
from typing import Any

from fake_machine import Job, Ran
from fake_service import KEY, PAUSE, SCRIPT, SHORT_OUTPUT, Box, Json, Refusal, Service, page_of, serving_tls, wrong_credentials
from grpclib import GRPCError, Status
from grpclib.const import Cardinality, Handler
from grpclib.server import Server
from modal._utils.grpc_utils import custom_detail_codec
from modal_proto import api_pb2 as api
from modal_proto import task_command_router_pb2 as router

STATUSES = {400: Status.INVALID_ARGUMENT, 401: Status.UNAUTHENTICATED, 404: Status.NOT_FOUND}
STATUSES |= {409: Status.FAILED_PRECONDITION, 429: Status.RESOURCE_EXHAUSTED, 502: Status.UNAVAILABLE}
# The two that faults strike.
ROUTES = {"SandboxCreateV2": "create", "TaskExecStdioRead": "execute"}
FILE_TOOL = "/__modal/.bin/modal-sandbox-fs-tools"


class Fake(Service):
    """A method named as in the protocol serves it, and its V2 twin. It gives the reply's fields, or a list of such."""

    home = "/workspace"
    variables = {"MODAL_SERVER_URL": "{url}", "MODAL_TOKEN_ID": "ak-1", "MODAL_TOKEN_SECRET": "{key}"}
    quota_status = 429
    own_faults = ["expired token"]

    async def listen(self) -> str:
        self.executions: dict[str, tuple[Job, asyncio.Task[Ran]]] = {}
        self.written: dict[str, int] = {}
        self.renew_token()
        tls = serving_tls(self.folder)
        tls.set_alpn_protocols(["h2"])
        self.secure_url = f"https://127.0.0.1:{await self.open_port(tls)}"
        return f"http://127.0.0.1:{await self.open_port(None)}"

    async def open_port(self, tls: ssl.SSLContext | None) -> int:
        listener = socket.create_server(("127.0.0.1", 0))
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        await Server([self], status_details_codec=custom_detail_codec).start(sock=listener, ssl=tls)
        return int(listener.getsockname()[1])

    def renew_token(self) -> None:
        claims = json.dumps({"exp": time.time() + 3600, "jti": uuid.uuid4().hex}).encode()
        self.token = f"e30.{base64.urlsafe_b64encode(claims).decode().rstrip('=')}.signature"

    def __mapping__(self) -> dict[str, Any]:
        services = (api.DESCRIPTOR.services_by_name["ModalClient"], router.DESCRIPTOR.services_by_name["TaskCommandRouter"])
        return {
            f"/{service.full_name}/{method.name}": Handler(
                lambda stream, method=method: self.serve(method, stream),
                Cardinality((method.client_streaming, method.server_streaming)),
                method.input_type._concrete_class,
                method.output_type._concrete_class,
            )
            for service in services
            for method in service.methods
        }

    def check(self, method: Any, metadata: Any, request: Any) -> None:
        size = request.ByteSize()
        request.DiscardUnknownFields()
        if request.ByteSize() != size or not hasattr(self, method.name.removesuffix("V2")):
            self.unknown.append(method.name)
            raise Refusal(400, "Unknown method or field")
        if method.containing_service.name == "TaskCommandRouter":
            admitted = metadata.get("authorization") == f"Bearer {self.token}" and "x-modal-token-secret" not in metadata
        else:
            admitted = (metadata.get("x-modal-token-id"), metadata.get("x-modal-token-secret")) == ("ak-1", KEY)
            admitted &= "x-modal-auth-token" in metadata or not method.name.endswith("V2")
        if not admitted:
            raise wrong_credentials(metadata)
        id = getattr(request, "sandbox_id", "")
        if id and method.name != "SandboxGetCommandRouterAccess" and method.name.endswith("V2") == (len(id) == 25):
            raise Refusal(404, "That is a sandbox of the other generation")

    async def serve(self, method: Any, stream: Any) -> None:
        try:
            async for request in stream:
                self.check(method, stream.metadata, request)
                fault = self.next_fault(ROUTES.get(method.name, method.name))
                if fault == "expired token":
                    self.renew_token()
                    raise Refusal(401, "The token has expired")
                replies = await getattr(self, method.name.removesuffix("V2"))(request)
            if fault == "drop":
                stream._stream._transport.close()
                return
            replies = replies if isinstance(replies, list) else [replies]
            for fields in replies[: {"crash": 0, "cut": len(replies) // 2}.get(fault)]:
                await stream.send_message(method.output_type._concrete_class(**fields))
            if fault:
                raise Refusal(502, "The connection was reset")
        except Refusal as refusal:
            pause = float(refusal.headers.get("Retry-After", 0))
            details = [api.RPCRetryPolicy(retry_after_secs=pause)] if pause else None
            raise GRPCError(STATUSES[refusal.status], refusal.message, details) from refusal

    def new_id(self) -> str:
        # What others made is of the first generation.
        return "sb-" + uuid.uuid4().hex[: 26 if getattr(self, "is_creating", False) else 22]

    def terms(self, box: Box) -> Json:
        definition = box.asked["definition"]
        access = definition.network_access
        network = {1: "open", 2: "off", 3: ",".join(access.allowed_domains)}[access.network_access_type]
        label = {tag.tag_name: tag.tag_value for tag in box.asked["tags"]}["gatehouse-sandbox"]
        return {"ttl": box.ttl, "cpus": definition.resources.milli_cpu_max / 1000, "network": network, "label": label}

    async def AuthTokenGet(self, request: Any) -> Json:
        return {"token": self.token}

    async def AppGetOrCreate(self, request: Any) -> Json:
        return {"app_id": "ap-1"}

    async def EnvironmentGetOrCreate(self, request: Any) -> Json:
        return {"environment_id": "en-1", "metadata": {"name": "main", "settings": {"image_builder_version": "2025.06"}}}

    async def ImageGetOrCreate(self, request: Any) -> Json:
        if request.builder_version != "2025.06" or not request.image.dockerfile_commands[0].startswith("FROM "):
            raise Refusal(400, "No image can be built from that")
        return {"image_id": "im-base"}

    async def ImageJoinStreaming(self, request: Any) -> list[Json]:
        return [{"entry_id": "1"}, {"result": {"status": 1}, "eof": True}]

    async def SandboxCreate(self, request: Any) -> Json:
        definition, self.is_creating = request.definition, True
        snapshot = None if definition.image_id == "im-base" else definition.image_id
        box = self.add(definition.name, {"definition": definition, "tags": request.tags}, definition.timeout_secs, snapshot)
        self.is_creating = False
        return {"sandbox_id": box.id}

    async def SandboxWait(self, request: Any) -> Json:
        return {"result": {"status": 3}} if self.look_up(request.sandbox_id, even_gone=True).state == "gone" else {}

    async def SandboxTagsGet(self, request: Any) -> Json:
        return {"tags": self.look_up(request.sandbox_id, even_gone=True).asked.get("tags", [])}

    async def SandboxGetTaskId(self, request: Any) -> Json:
        box = self.find(request.sandbox_id)
        return {"task_id": f"ta-{box.id}"} if box.state == "ready" else {}

    async def SandboxGetCommandRouterAccess(self, request: Any) -> Json:
        return {"url": self.url, "jwt": self.token}

    TaskGetCommandRouterAccess = SandboxGetCommandRouterAccess

    async def SandboxListPage(self, request: Any) -> Json:
        boxes, cursor = page_of(self.living(), request.page_token)
        entries = [{"sandbox": {"id": box.id, "tags": box.asked.get("tags", [])}} for box in boxes]
        return {"sandboxes": entries, "next_page_token": cursor}

    async def SandboxTerminate(self, request: Any) -> Json:
        self.end(self.look_up(request.sandbox_id, even_gone=True))
        return {}

    async def TaskExecStart(self, request: Any) -> Json:
        box, words = self.ready(request.task_id.removeprefix("ta-")), list(request.command_args)
        if sum(len(word.encode()) for word in words) > 65_536 or request.stdout_config != 1:
            raise Refusal(400, "The arguments are too long, or the output is not piped")
        if words[0] == FILE_TOOL:
            ((verb, given),) = json.loads(words[1]).items()
            words = ["sh", "-c", 'cat >"$0"' if verb == "WriteFile" else 'cat "$0"', given["path"]]
        if request.exec_id not in self.executions:
            job = await box.machine.start(words)
            self.executions[request.exec_id] = job, asyncio.create_task(job.outcome())
        return {}

    async def TaskExecStdioRead(self, request: Any) -> list[Json]:
        ran = await asyncio.shield(self.executions[request.exec_id][1])
        data = (ran.stderr if request.file_descriptor else ran.stdout)[request.offset : SHORT_OUTPUT if self.shortens else None]
        return [{"data": piece} for piece in (data[: len(data) // 2], data[len(data) // 2 :]) if piece]

    async def TaskExecStdinWrite(self, request: Any) -> Json:
        stdin, written = self.executions[request.exec_id][0].stdin, self.written.get(request.exec_id, 0)
        if request.offset > written:
            raise Refusal(409, "There is a gap in the input")
        stdin.write(request.data[written - request.offset :])
        self.written[request.exec_id] = max(written, request.offset + len(request.data))
        if request.eof:
            stdin.close()
        return {}

    async def TaskExecStdinWriteStream(self, request: Any) -> Json:
        if request.HasField("start"):
            self.stdin = self.executions[request.start.exec_id][0].stdin
        self.stdin.write(request.data)
        if request.HasField("end"):
            self.stdin.close()
        return {}

    async def TaskExecWait(self, request: Any) -> Json:
        return {"code": (await asyncio.shield(self.executions[request.exec_id][1])).code}

    async def TaskSnapshotFilesystem(self, request: Any) -> Json:
        return {"image_id": self.save(self.ready(request.task_id.removeprefix("ta-")), "", f"im-{uuid.uuid4().hex}")}

    async def ImagePublish(self, request: Any) -> Json:
        await self.ImageNameDelete(request)
        self.snapshots[request.image_id] = request.tag
        return {"image_id": request.image_id}

    async def ImageListTags(self, request: Any) -> Json:
        items, cursor = page_of([{"image_id": id, "tag": tag} for id, tag in self.snapshots.items() if tag], request.page_token)
        return {"items": items, "next_page_token": cursor}

    async def ImageNameDelete(self, request: Any) -> Json:
        self.snapshots.update({id: "" for id, tag in self.snapshots.items() if tag == request.tag})
        return {}

    async def ImageDelete(self, request: Any) -> Json:
        self.drop(request.image_id)
        return {}

    def use_official_sdk(self, content: bytes) -> tuple[Ran, bytes]:
        import modal
        from modal.cli.entry_point import entrypoint_cli

        app = modal.App.lookup("official", create_if_missing=True)
        box = modal.Sandbox.create(app=app, image=modal.Image.from_registry("debian"), tags={"made": "officially"})
        assert modal.Sandbox.from_id(box.object_id).get_tags() == {"made": "officially"}
        assert box.poll() is None
        process = box.exec("sh", "-c", f"read -r line; {SCRIPT}", text=False)
        process.stdin.write(b"line\n")
        process.stdin.drain()
        ran = Ran(process.stdout.read(), process.stderr.read(), process.wait())
        box.filesystem.write_bytes(content, "/tmp/file")
        back = box.filesystem.read_bytes("/tmp/file")
        assert box.object_id in [each.object_id for each in modal.Sandbox.list(app_id=app.app_id)]
        image = box.snapshot_filesystem()
        image.publish("official")
        for words in ("list", "delete official:latest --yes"):
            entrypoint_cli(["image", "names", *words.split()], standalone_mode=False)
        modal.Image.objects.delete(image.object_id)
        box.terminate()

        old = modal.Sandbox.from_id(self.add("old", {}).id)
        assert old.poll() is None and old.get_tags() == {} and old.exec("true").wait() == 0
        old.terminate()
        return ran, back
