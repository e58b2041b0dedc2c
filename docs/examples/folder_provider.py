#!/usr/bin/env python3
"""The smallest sandbox provider program: each sandbox is a folder on this computer. IT CONFINES NOTHING.

    [sandboxes.providers.folder]
    command = ["python3", "/path/to/folder_provider.py"]
    params = { root = "/tmp/folder-sandboxes" }

docs/sandbox-providers.md has the protocol.
"""

import base64
import contextlib
import json
import os
import shutil
import signal
import subprocess
import sys
import threading
from pathlib import Path
from typing import IO, Any

Params = dict[str, Any]
WRITING = threading.Lock()


class Refusal(Exception):
    def __init__(self, kind: str, message: str) -> None:
        super().__init__(message)
        self.kind = kind


def send(**message: Any) -> None:
    with WRITING:
        print(json.dumps({"jsonrpc": "2.0", **message}), flush=True)


def relay(source: IO[bytes], stream: str) -> None:
    while piece := os.read(source.fileno(), 1 << 16):
        send(method="output", params={"stream": stream, "data": base64.b64encode(piece).decode()})


def end_group(leader: int) -> None:
    with contextlib.suppress(ProcessLookupError):
        os.killpg(leader, signal.SIGKILL)


class FolderProvider:
    """A method named on_NAME answers the request NAME."""

    root: Path

    def folder_of(self, params: Params) -> Path:
        folder = self.root / Path(params["id"]).name
        if not folder.is_dir():
            raise Refusal("lost", f"There is no sandbox {params['id']}.")
        return folder

    def on_initialize(self, params: Params) -> Params:
        if "root" not in (params["params"] or {}):
            return {"protocol": 1, "problem": "Set params.root to the folder that is to hold the sandboxes."}
        self.root = Path(params["params"]["root"]).resolve()
        self.root.mkdir(parents=True, exist_ok=True)
        return {"protocol": 1, "summary": "A folder on this computer, unconfined.", "capabilities": ["attach"]}

    def on_create(self, params: Params) -> Params:
        (self.root / params["id"]).mkdir(exist_ok=True)
        return self.on_status(params)

    def on_status(self, params: Params) -> Params:
        folder = self.root / Path(params["id"]).name
        return {"id": params["id"], "state": "ready" if folder.is_dir() else "gone", "folder": str(folder)}

    def on_list(self, _: Params) -> list[Params]:
        return [self.on_status({"id": folder.name}) for folder in self.root.iterdir() if folder.is_dir()]

    def on_remove(self, params: Params) -> None:
        with contextlib.suppress(Refusal):
            shutil.rmtree(self.folder_of(params))

    def on_run(self, params: Params) -> Params:
        folder = self.folder_of(params) / params["folder"]
        if not folder.is_dir():
            raise Refusal("not_found", f"There is no folder {folder}.")
        environment = {"PATH": os.defpath, "HOME": str(self.folder_of(params)), **params["env"]}
        shell = subprocess.Popen(
            ["sh", "-c", params["script"]],
            cwd=folder,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            start_new_session=True,
        )

        def stop_at_end_of_input() -> None:
            os.read(sys.stdin.fileno(), 1)
            end_group(shell.pid)

        threading.Thread(target=stop_at_end_of_input, daemon=True).start()
        relays = [threading.Thread(target=relay, args=pair) for pair in ((shell.stdout, "stdout"), (shell.stderr, "stderr"))]
        for thread in relays:
            thread.start()
        code = shell.wait()
        end_group(shell.pid)
        for thread in relays:
            thread.join()
        return {"exit_code": code if code >= 0 else 128 - code}

    def on_upload(self, params: Params) -> None:
        self.folder_of(params)
        content = bytearray()
        while piece := base64.b64decode(json.loads(sys.stdin.readline())["params"]["data"]):
            content += piece
        path = Path(params["path"])
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)

    def on_download(self, params: Params) -> None:
        self.folder_of(params)
        if not Path(params["path"]).is_file():
            raise Refusal("not_found", f"There is no file {params['path']}.")
        with open(params["path"], "rb") as file:
            relay(file, "stdout")

    def serve(self) -> None:
        for line in sys.stdin:
            request = json.loads(line)
            if "id" not in request:
                continue
            answer = getattr(self, "on_" + request["method"], None)
            try:
                if answer is None:
                    send(id=request["id"], error={"code": -32601, "message": f"{request['method']} is not offered."})
                else:
                    send(id=request["id"], result=answer(request["params"]))
            except (Refusal, OSError) as error:
                kind = getattr(error, "kind", "io")
                send(id=request["id"], error={"code": 1, "message": str(error), "data": {"kind": kind}})


if __name__ == "__main__":
    FolderProvider().serve()
