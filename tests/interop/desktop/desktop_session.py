"""A desktop of its own: an X display, a window manager, a session bus and an accessibility bus."""

import atexit
import contextlib
import functools
import os
import shutil
import signal
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")
PATIENCE_SECONDS = int(os.environ.get("GATEHOUSE_TEST_PATIENCE", "60"))
SYSTEM_PATH = "/usr/bin:/bin"

# It names no folder of services, so nothing of the machine's own desktop can be started through it.
BUS_CONFIG = """<busconfig>
  <type>session</type>
  <listen>{address}</listen>
  <policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>
</busconfig>"""


def wait_for(what: str, probe: Callable[[], T | None]) -> T:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := probe()):
        if time.monotonic() > deadline:
            raise AssertionError(f"Waited {PATIENCE_SECONDS} s for {what}.")
        time.sleep(0.05)
    return found


def stop(process: "subprocess.Popen[bytes]") -> None:
    """Ends a process that leads a group of its own, and what it has started."""
    with contextlib.suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGTERM)
    try:
        process.wait(PATIENCE_SECONDS)
    except subprocess.TimeoutExpired:
        os.killpg(process.pid, signal.SIGKILL)
        raise


class Session:
    def __init__(self) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="gatehouse-"))
        atexit.register(shutil.rmtree, self.folder, ignore_errors=True)
        bus = self.folder / "bus"
        self.environment = {
            "PATH": SYSTEM_PATH,
            "HOME": str(self.folder),
            "LANG": "C.UTF-8",
            "XDG_RUNTIME_DIR": str(self.folder),
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={bus}",
            "GSETTINGS_BACKEND": "memory",
            # The machine's own container engines are left alone.
            "DOCKER_HOST": "unix:///nonexistent",
            "CONTAINER_HOST": "unix:///nonexistent",
        }
        self.environment["DISPLAY"] = self.start_display()
        managed = self.folder / "managed"
        self.start("openbox", "--sm-disable", "--startup", f"touch {managed}")
        config = self.folder / "bus.conf"
        config.write_text(BUS_CONFIG.format(address=self.environment["DBUS_SESSION_BUS_ADDRESS"]))
        self.start("dbus-daemon", "--nofork", f"--config-file={config}")
        wait_for("the session bus", bus.exists)
        self.start("/usr/libexec/at-spi-bus-launcher", "--launch-immediately", "--a11y=1", "--screen-reader=1")
        address = wait_for("the accessibility bus", self.accessibility_bus)
        wait_for("the window manager", managed.exists)
        # libatspi reads this once, so a process can have only one session.
        os.environ["AT_SPI_BUS_ADDRESS"] = address

    def start(self, *command: str, **options: Any) -> "subprocess.Popen[bytes]":
        with (self.folder / f"{Path(command[0]).name}.log").open("wb") as log:
            process = subprocess.Popen(
                command, env=self.environment, stdout=log, stderr=log, start_new_session=True, **options
            )
        atexit.register(stop, process)
        return process

    def output_of(self, *command: str) -> str:
        done = subprocess.run(command, env=self.environment, capture_output=True, text=True, timeout=PATIENCE_SECONDS)
        return done.stdout.strip()

    def start_display(self) -> str:
        reader, writer = os.pipe()
        # -r: on a busy machine, a key would be down for long enough to repeat.
        options = f"-displayfd {writer} -screen 0 1600x1100x24 -dpi 96 -r -nocursor -noreset -nolisten tcp"
        self.start("Xvfb", *options.split(), pass_fds=[writer])
        os.close(writer)
        with open(reader, encoding="ascii") as pipe:
            number = pipe.readline().strip()
        if not number:
            raise RuntimeError(f"Xvfb did not start: {(self.folder / 'Xvfb.log').read_text()}")
        return f":{number}"

    def accessibility_bus(self) -> str:
        request = "--session --print-reply=literal --dest=org.a11y.Bus /org/a11y/bus org.a11y.Bus.GetAddress"
        return self.output_of("dbus-send", *request.split())


@functools.cache
def session() -> Session:
    return Session()
