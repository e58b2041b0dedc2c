"""A real llama-server on a free loopback port."""

import http.client
import os
import socket
import subprocess
import time
from pathlib import Path

KEY = "interop-dummy-key"
MODEL_NAME = "smollm2"
CONTEXT_TOKENS = 8192


class LlamaServer:
    def __init__(self, program: str, model: str, folder: Path) -> None:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port: int = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = folder / "llama-server.log"
        template = Path(__file__).with_name("tools.jinja")
        command = [program, "--model", model, "--chat-template-file", str(template)]
        command += f"--host 127.0.0.1 --port {self.port} --api-key {KEY} --alias {MODEL_NAME} --offline --no-ui".split()
        command += f"--parallel 1 --ctx-size {CONTEXT_TOKENS} --threads {min(4, len(os.sched_getaffinity(0)))}".split()
        with self.log.open("wb") as log:
            self.process = subprocess.Popen(
                command, env={"HOME": str(folder)}, stdin=subprocess.DEVNULL, stdout=log, stderr=log
            )

    def is_ready(self) -> bool:
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=5)
        try:
            connection.request("GET", "/health")
            return connection.getresponse().status == 200
        except OSError:
            return False
        finally:
            connection.close()

    def wait_until_ready(self) -> None:
        deadline = time.monotonic() + 120
        while not self.is_ready():
            if self.process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"llama-server did not start:\n{self.log.read_text(errors='replace')[-3000:]}")
            time.sleep(0.1)

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()
