"""Sandboxes beside their floors: bubblewrap alone, and plain ssh to a real sshd on loopback."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

from screen import wait_until

LISTED = 10_000
UPLOADED = 5_000


class SandboxBench:
    """Each measure gives the product's milliseconds and the floor's."""

    def __init__(self, gatehouse: Path, scratch: Path, environment: dict[str, str]) -> None:
        self.gatehouse, self.folder = gatehouse, scratch / "sandboxes"
        self.project = self.folder / "project"
        for number in range(UPLOADED):
            file = self.project / f"package-{number % 100}" / f"module-{number}.py"
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(f"value = {number}  # a line of about the usual length\n" * 80, encoding="utf-8")
        self.sockets = Path(tempfile.mkdtemp(prefix="gh-", dir="/tmp"))
        self.environment = {**environment, "XDG_CONFIG_HOME": str(self.folder), "XDG_RUNTIME_DIR": str(self.sockets)}
        self.server = self.start_server()
        self.ssh = f"ssh -F {self.folder}/client -o ControlMaster=auto -o ControlPersist=60 -S {self.sockets}/floor box"

        self.remote = self.sandbox("create", "ssh").strip()
        self.sandbox("exec", self.remote, "--", "sh", "-c", f"mkdir many && cd many && seq {LISTED} | xargs touch")

    def start_server(self) -> subprocess.Popen[bytes]:
        folder = self.folder
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        self.run(["sh", "-c", f"cd {folder}; for key in host user; do ssh-keygen -q -t ed25519 -N '' -f $key; done"])
        files = {
            "known": "box " + (folder / "host.pub").read_text(encoding="utf-8"),
            "server": f"ListenAddress 127.0.0.1:{port}\nHostKey {folder}/host\nAuthorizedKeysFile {folder}/user.pub\n"
            f"UsePAM no\nStrictModes no\nPidFile none\nPasswordAuthentication no\nSetEnv HOME={folder}\n",
            "client": f"Host box\nHostName 127.0.0.1\nPort {port}\nIdentityFile {folder}/user\nIdentitiesOnly yes\n"
            f"UserKnownHostsFile {folder}/known\nHostKeyAlias box\n",
            "gatehouse/config.toml": f"[sandboxes.providers.ssh]\nworking_dir = '{folder}/work'\n"
            f"params = {{ host = 'box', config_file = '{folder}/client' }}\n",
        }
        (folder / "gatehouse").mkdir()
        for name, text in files.items():
            (folder / name).write_text(text, encoding="utf-8")
        if os.getuid() == 0:
            Path("/run/sshd").mkdir(exist_ok=True)
        server = subprocess.Popen(["/usr/sbin/sshd", "-D", "-E", folder / "log", "-f", folder / "server"])
        wait_until(lambda: (folder / "log").exists() and b"listening" in (folder / "log").read_bytes(), "sshd")
        return server

    def close(self) -> None:
        for path in self.sockets.rglob("*"):
            if path.is_socket():
                self.run(["ssh", "-F", "/dev/null", "-O", "exit", "-S", path, "box"])
        shutil.rmtree(self.sockets)
        self.server.terminate()
        self.server.wait()

    def run(self, command: Sequence[str | Path]) -> str:
        result = subprocess.run(
            command, cwd=self.project, env=self.environment, stdin=subprocess.DEVNULL, capture_output=True, text=True
        )
        if result.returncode != 0:
            raise RuntimeError(f"{command[0]} exited with {result.returncode}: {result.stderr}")
        return result.stdout

    def sandbox(self, *words: str) -> str:
        return self.run([self.gatehouse, "sandbox", *words])

    def timed(self, command: Sequence[str | Path], lines: int = 0) -> float:
        start = time.perf_counter()
        output = self.run(command)
        elapsed = 1000 * (time.perf_counter() - start)
        if output.count("\n") < lines:
            raise RuntimeError(f"{command[0]} printed fewer than {lines} lines.")
        return elapsed

    def first_command(self) -> tuple[float, float]:
        start = time.perf_counter()
        name = self.sandbox("create", "local").strip()
        self.sandbox("exec", name, "--", "true")
        elapsed = 1000 * (time.perf_counter() - start)
        self.sandbox("rm", name)
        return elapsed, self.timed(["bwrap", "--unshare-all", "--ro-bind", "/", "/", "true"])

    def listing(self) -> tuple[float, float]:
        floor = f"{self.ssh} ls -l {self.folder}/work/{self.remote}/many"
        return (
            self.timed([self.gatehouse, "sandbox", "ls", self.remote, "many"], LISTED),
            self.timed(["sh", "-c", floor], LISTED),
        )

    def upload(self, as_project: bool) -> tuple[float, float]:
        work = self.folder / "work"
        before = set(work.iterdir())
        words = ["create", "ssh", "--upload"] if as_project else ["push", self.remote, ".", f"{work}/pushed"]
        product = self.timed([self.gatehouse, "sandbox", *words])
        floor = self.timed(["sh", "-c", f"tar -cf - . | {self.ssh} 'mkdir {work}/floor && tar -C {work}/floor -xf -'"])
        for copy in set(work.iterdir()) - before:
            if sum(1 for _ in copy.rglob("*.py")) != UPLOADED:
                raise RuntimeError(f"{copy} lacks some of the files.")
            # Left in place, since ext4 is slow to create files just after many were deleted.
            copy.rename(tempfile.mkdtemp(dir=self.folder))
        return product, floor
