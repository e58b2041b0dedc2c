"""Where a fake's sandbox really runs commands: a scratch folder, inside a bubblewrap of its own."""

import asyncio
import json
import os
import shutil
import socket
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

FOLDERS = ("tmp", "var/tmp", "root", "home/user", "home/daytona", "workspace", "vercel/sandbox", "opt/interpreter")

# Starts what it is sent, on the three streams that come with it, and writes the exit code to the fourth.
AGENT = """
import _thread, os, socket
def report(pid, end):
    code = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
    os.write(end, b"%d" % (code if code >= 0 else 128 - code))
    os.close(end)
line = socket.socket(fileno=0)
while (message := socket.recv_fds(line, 1 << 17, 4))[0]:
    *streams, end = message[1]
    for descriptor in message[1]:
        os.set_inheritable(descriptor, False)
    moves = [(os.POSIX_SPAWN_DUP2, stream, number) for number, stream in enumerate(streams)]
    words = [b"env", *message[0].split(b"\\0")]
    pid = os.posix_spawnp(words[0], words, os.environ, file_actions=moves, setsid=True, setsigdef=[13])
    for stream in streams:
        os.close(stream)
    _thread.start_new_thread(report, (pid, end))
"""


async def reader_of(descriptor: int) -> asyncio.StreamReader:
    reader = asyncio.StreamReader()
    protocol = asyncio.StreamReaderProtocol(reader)
    await asyncio.get_running_loop().connect_read_pipe(lambda: protocol, open(descriptor, "rb", buffering=0))
    return reader


@dataclass
class Ran:
    stdout: bytes
    stderr: bytes
    code: int


@dataclass
class Job:
    stdin: asyncio.WriteTransport
    stdout: asyncio.StreamReader
    stderr: asyncio.StreamReader
    end: asyncio.StreamReader

    async def code(self) -> int:
        return int(await self.end.read() or 137)

    async def outcome(self) -> Ran:
        return Ran(*await asyncio.gather(self.stdout.read(), self.stderr.read(), self.code()))


class Machine:
    """Its processes start with its first command. It has no network, unless it is to share this test's loopback."""

    def __init__(self, folder: Path, home: str, source: Path | None = None) -> None:
        self.folder, self.home = folder, home
        self.variables = {"PATH": "/usr/bin:/bin", "HOME": home, "LANG": "C.UTF-8"}
        self.shares_loopback = False
        self.history: list[str] = []
        self.agent: tuple[subprocess.Popen[bytes], socket.socket] | None = None
        if source:
            copy_files(source, folder)
        for name in FOLDERS:
            (folder / name).mkdir(parents=True, exist_ok=True)
        # As in a real image. It must never be taken for the user's work.
        (folder / "home/user/.profile").touch()
        for name in ("root", "home/daytona", "tmp"):
            (folder / name / ".bashrc").touch()

    def path(self, inside: str) -> Path:
        return self.folder / os.path.normpath(os.path.join(self.home, inside)).lstrip("/")

    def write(self, inside: str, content: bytes) -> None:
        self.path(inside).parent.mkdir(parents=True, exist_ok=True)
        self.path(inside).write_bytes(content)

    def boot(self) -> tuple[subprocess.Popen[bytes], socket.socket]:
        words = ["bwrap", "--unshare-all", "--die-with-parent", "--clearenv", "--proc", "/proc", "--dev", "/dev"]
        words += ["--share-net"] * self.shares_loopback
        for name in ("/usr", "/bin", "/lib", "/lib64", "/etc/alternatives"):
            words += ["--ro-bind-try", name, name]
        for name in {name.partition("/")[0] for name in FOLDERS}:
            words += ["--bind", str(self.folder / name), f"/{name}"]
        for name, value in self.variables.items():
            words += ["--setenv", name, value]
        ours, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with theirs:
            words += ["--chdir", self.home, "python3", "-ISc", AGENT]
            return subprocess.Popen(words, stdin=theirs.fileno()), ours

    async def start(self, words: list[str]) -> Job:
        self.agent = self.agent or self.boot()
        self.history.append(" ".join(words))
        (their_input, stdin), *outputs = [os.pipe() for _ in range(4)]
        theirs = [their_input, *(writer for _, writer in outputs)]
        socket.send_fds(self.agent[1], ["\0".join(words).encode()], theirs)
        for descriptor in theirs:
            os.close(descriptor)
        writer, _ = await asyncio.get_running_loop().connect_write_pipe(asyncio.Protocol, open(stdin, "wb", 0))
        return Job(writer, *[await reader_of(reader) for reader, _ in outputs])

    async def run(self, words: list[str]) -> Ran:
        job = await self.start(words)
        job.stdin.close()
        return await job.outcome()

    def spooled_commands(self) -> list[Path]:
        return [runner.parent for runner in self.folder.glob("var/tmp/.gatehouse/*/runner")]

    def reboot(self) -> None:
        """Once its commands have ended: the outcome of one that is cut short is rightly unknown."""
        deadline = time.monotonic() + 120
        while not all((run / "exit").is_file() and (run / "exit").stat().st_size for run in self.spooled_commands()):
            if time.monotonic() > deadline:
                raise TimeoutError("A command was still running when the sandbox was to restart.")
            time.sleep(0.02)
        self.halt()
        shutil.rmtree(self.folder / "tmp")
        (self.folder / "tmp").mkdir()

    def halt(self) -> None:
        if self.agent:
            process, line = self.agent
            self.agent = None
            line.close()
            process.kill()
            process.wait()


def copy_files(source: Path, target: Path) -> None:
    def pipes(folder: str, names: list[str]) -> list[str]:
        return [name for name in names if Path(folder, name).is_fifo()]

    shutil.copytree(source, target, symlinks=True, ignore=pipes)
