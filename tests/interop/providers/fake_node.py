# mypy: disable-error-code="import-not-found"
"""A real Kubernetes API server and etcd on loopback, and a stand-in for the one part that is not run: a node.

The stand-in does what the scheduler and the kubelet would. It takes each pod, reports it as running, serves `exec` from
a Machine, and lets a deleted pod go. It pulls no image, and enforces neither limits nor a NetworkPolicy.
"""

import asyncio
import contextlib
import json
import socket
import ssl
import subprocess
import threading
import time
from collections.abc import Coroutine
from pathlib import Path
from typing import Any, TypeVar

import aiohttp
from aiohttp import web
from fake_machine import Machine
from fake_service import Json, iso, serving_tls

T = TypeVar("T")
NAMESPACES = ("work", "other", "strict", "full")
SERVER_OPTIONS = """
    --bind-address=127.0.0.1 --advertise-address=127.0.0.1 --endpoint-reconciler-type=none --cert-dir=.
    --tls-cert-file=certificate --tls-private-key-file=key --token-auth-file=tokens --authorization-mode=RBAC
    --service-account-issuer=https://test.invalid --service-account-key-file=certificate
    --service-account-signing-key-file=key
    --service-cluster-ip-range=10.0.0.0/24 --enable-priority-and-fairness=false
    --feature-gates=TranslateStreamCloseWebsocketRequests=false
"""
# All that the documentation says a user needs.
RIGHTS = [
    {"apiGroups": [""], "resources": ["pods"], "verbs": ["create", "get", "list", "watch", "delete"]},
    {"apiGroups": [""], "resources": ["pods/exec"], "verbs": ["create", "get"]},
    {"apiGroups": ["networking.k8s.io"], "resources": ["networkpolicies"]}
    | {"verbs": ["create", "get", "list", "update", "delete"]},
]


def free_ports(count: int) -> list[int]:
    with contextlib.ExitStack() as stack:
        return [stack.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1] for _ in range(count)]


class Cluster:
    def __init__(self, programs: Path, folder: Path) -> None:
        self.folder = folder
        self.machines: dict[str, Machine] = {}
        self.leaks = False
        self.port, store, peers = free_ports(3)
        self.url = f"https://127.0.0.1:{self.port}"
        self.node_tls = serving_tls(folder)
        (folder / "tokens").write_text("root-token,root,1,system:masters\nuser-token,user,2\nguest-token,guest,3\n")
        etcd = f"http://127.0.0.1:{store}"
        commands = {
            "etcd": f"--listen-client-urls={etcd} --advertise-client-urls={etcd} --unsafe-no-fsync "
            f"--listen-peer-urls=http://127.0.0.1:{peers}",
            "kube-apiserver": f"--etcd-servers={etcd} --secure-port={self.port} {SERVER_OPTIONS}",
        }
        with open(folder / "log", "wb") as log:
            self.processes = [
                subprocess.Popen([programs / name, *options.split()], cwd=folder, stdout=log, stderr=log)
                for name, options in commands.items()
            ]
        self.loop = asyncio.new_event_loop()
        threading.Thread(target=self.loop.run_forever, daemon=True).start()

    def wait(self, work: Coroutine[Any, Any, T]) -> T:
        return asyncio.run_coroutine_threadsafe(work, self.loop).result()

    def close(self) -> None:
        for machine in list(self.machines.values()):
            machine.halt()
        for process in self.processes:
            process.kill()
            process.wait()

    def kubeconfig(self, token: str = "user-token", current: str = "work") -> str:
        cluster = {"server": self.url, "certificate-authority": str(self.folder / "certificate")}
        contexts = [{"name": name, "context": {"cluster": "test", "user": "me", "namespace": name}} for name in NAMESPACES]
        return json.dumps(
            {"apiVersion": "v1", "kind": "Config", "current-context": current, "contexts": contexts}
            | {"clusters": [{"name": "test", "cluster": cluster}], "users": [{"name": "me", "user": {"token": token}}]}
        )

    async def ask(self, method: str, path: str, body: Json | None = None) -> Any:
        kind = "application/merge-patch+json" if method == "PATCH" else "application/json"
        async with self.session.request(method, self.url + path, json=body, headers={"Content-Type": kind}) as reply:
            # A pod may go while the node is busy with it.
            assert reply.ok or reply.status in (404, 409), await reply.text()
            return await reply.json()

    async def is_ready(self) -> bool:
        with contextlib.suppress(aiohttp.ClientError):
            async with self.session.get(f"{self.url}/readyz") as reply:
                return bool(reply.ok)
        return False

    async def start(self) -> None:
        tls = ssl.create_default_context(cafile=self.folder / "certificate")
        headers = {"Authorization": "Bearer root-token"}
        self.session = aiohttp.ClientSession(connector=aiohttp.TCPConnector(ssl=tls), headers=headers)
        deadline = time.monotonic() + 240
        while not await self.is_ready():
            is_alive = all(process.poll() is None for process in self.processes)
            assert is_alive and time.monotonic() < deadline, (self.folder / "log").read_text()[-3000:]
            await asyncio.sleep(0.2)

        access = "rbac.authorization.k8s.io"
        named = {"metadata": {"name": "gatehouse"}}
        await self.ask("POST", f"/apis/{access}/v1/clusterroles", named | {"rules": RIGHTS})
        binding = {"roleRef": {"apiGroup": access, "kind": "ClusterRole", "name": "gatehouse"}}
        subjects = {"subjects": [{"apiGroup": access, "kind": "User", "name": "user"}]}
        await self.ask("POST", f"/apis/{access}/v1/clusterrolebindings", {**named, **binding, **subjects})
        await self.ask("POST", "/apis/node.k8s.io/v1/runtimeclasses", {"metadata": {"name": "gvisor"}, "handler": "runsc"})
        for name in NAMESPACES:
            labels = {"pod-security.kubernetes.io/enforce": "restricted" if name == "strict" else "baseline"}
            await self.ask("POST", "/api/v1/namespaces", {"metadata": {"name": name, "labels": labels}})
            await self.ask("POST", f"/api/v1/namespaces/{name}/serviceaccounts", {"metadata": {"name": "default"}})
        quotas, none = "/api/v1/namespaces/full/resourcequotas", {"pods": "0"}
        await self.ask("POST", quotas, named | {"spec": {"hard": none}})
        await self.ask("PATCH", f"{quotas}/gatehouse/status", {"status": {"hard": none, "used": none}})
        await self.join()
        self.watching = asyncio.create_task(self.watch())
        # So that its failure is printed, where pods would only stay pending.
        self.watching.add_done_callback(asyncio.Task.result)

    # The node.

    async def join(self) -> None:
        application = web.Application()
        application.router.add_get("/exec/{namespace}/{pod}/{container}", self.execute)
        runner = web.AppRunner(application)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0, ssl_context=self.node_tls).start()
        status = {
            "addresses": [{"type": "InternalIP", "address": "127.0.0.1"}],
            "daemonEndpoints": {"kubeletEndpoint": {"Port": runner.addresses[0][1]}},
        }
        await self.ask("POST", "/api/v1/nodes", {"metadata": {"name": "stand-in"}, "status": status})

    async def watch(self) -> None:
        """The server ends a watch that falls behind. A new one begins with every pod as it is now."""
        while all(process.returncode is None for process in self.processes):
            with contextlib.suppress(aiohttp.ClientError):
                async with self.session.get(f"{self.url}/api/v1/pods?watch=true", timeout=aiohttp.ClientTimeout()) as reply:
                    async for line in reply.content:
                        if (event := json.loads(line))["type"] in ("ADDED", "MODIFIED"):
                            await self.tend(event["object"])
            await asyncio.sleep(0.2)

    async def tend(self, pod: Json) -> None:
        name, spec = pod["metadata"]["name"], pod["spec"]
        path = f"/api/v1/namespaces/{pod['metadata']['namespace']}/pods/{name}"
        if "deletionTimestamp" in pod["metadata"]:
            if name in self.machines:
                self.machines.pop(name).halt()
            await self.ask("DELETE", f"{path}?gracePeriodSeconds=0")
        elif "nodeName" not in spec:
            await self.ask("POST", f"{path}/binding", {"metadata": {"name": name}, "target": {"name": "stand-in"}})
        elif "startTime" not in pod["status"]:
            image = spec["containers"][0]["image"]
            waiting = {"waiting": {"reason": "ImagePullBackOff", "message": f"Back-off pulling image {image}"}}
            state = waiting if image == "missing" else {"running": {}}
            machine = self.machines[name] = Machine(self.folder / pod["metadata"]["uid"], "/workspace")
            machine.shares_loopback = self.leaks
            machine.variables |= {"KUBERNETES_SERVICE_HOST": "127.0.0.1", "KUBERNETES_SERVICE_PORT": str(self.port)}
            status = {"phase": "Pending" if image == "missing" else "Running", "startTime": iso(time.time())}
            container = {"name": spec["containers"][0]["name"], "image": image, "state": state}
            await self.ask("PATCH", f"{path}/status", {"status": {**status, "containerStatuses": [container]}})

    async def run_out_of_memory(self, name: str) -> None:
        self.machines.pop(name).halt()
        container = {"name": "sandbox", "state": {"terminated": {"reason": "OOMKilled", "exitCode": 137}}}
        status = {"phase": "Failed", "containerStatuses": [container]}
        await self.ask("PATCH", f"/api/v1/namespaces/work/pods/{name}/status", {"status": status})

    async def expire(self, name: str) -> None:
        self.machines.pop(name).halt()
        status = {"phase": "Failed", "reason": "DeadlineExceeded", "message": "Pod was active for too long"}
        await self.ask("PATCH", f"/api/v1/namespaces/work/pods/{name}/status", {"status": status})

    async def execute(self, request: Any) -> Any:
        """Each message begins with its channel: input, output, errors, the outcome, or 255 to close one."""
        line = web.WebSocketResponse(protocols=["v5.channel.k8s.io"])
        job = await self.machines[request.match_info["pod"]].start(request.query.getall("command"))
        await line.prepare(request)

        async def pass_on(channel: bytes, stream: asyncio.StreamReader) -> None:
            while piece := await stream.read(1 << 16):
                await line.send_bytes(channel + piece)

        async def report() -> None:
            with contextlib.suppress(ConnectionError):
                await asyncio.gather(pass_on(b"\1", job.stdout), pass_on(b"\2", job.stderr))
                code = await job.code()
                cause = {"reason": "NonZeroExitCode", "details": {"causes": [{"reason": "ExitCode", "message": str(code)}]}}
                await line.send_bytes(b"\3" + json.dumps({"status": "Failure", **cause} if code else {"status": "Success"}).encode())
                await line.close()

        reporting = asyncio.create_task(report())
        async for message in line:
            if message.data == b"\xff\0":
                job.stdin.close()
            elif message.type == aiohttp.WSMsgType.BINARY and message.data[0] == 0 and not job.stdin.is_closing():
                job.stdin.write(message.data[1:])
        job.stdin.close()
        await reporting
        return line
