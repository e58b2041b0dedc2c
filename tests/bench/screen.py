"""A private X display whose pixels can be read, so that a first paint is timed from outside the program."""

import mmap
import os
import struct
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

WIDTH, HEIGHT = 1600, 1000


class Screen:
    def __init__(self, folder: Path) -> None:
        reader, writer = os.pipe()
        options = f"-displayfd {writer} -screen 0 {WIDTH}x{HEIGHT}x24 -br -nocursor -noreset -nolisten tcp"
        self.server = subprocess.Popen(["Xvfb", "-fbdir", str(folder), *options.split()], pass_fds=[writer])
        os.close(writer)
        with open(reader, encoding="ascii") as pipe:
            number = pipe.readline().strip()
        if not number:
            raise RuntimeError("Xvfb did not start.")
        self.display = f":{number}"
        with open(folder / "Xvfb_screen0", "rb") as file:
            self.pixels = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        # The file is in XWD format: a header, a table of 12-byte colours, and the rows.
        header = struct.unpack_from(">20I", self.pixels)
        header_size, row_size, colours = header[0], header[12], header[19]
        start = header_size + 12 * colours + row_size * (HEIGHT // 2)
        self.middle_row = slice(start, start + row_size)
        self.blank = self.pixels[self.middle_row]

    def close(self) -> None:
        self.server.terminate()
        self.server.wait()

    def is_painted(self) -> bool:
        return self.pixels[self.middle_row] != self.blank


def wait_until(condition: Callable[[], bool], what: str) -> None:
    deadline = time.monotonic() + 30
    while not condition():
        if time.monotonic() > deadline:
            raise RuntimeError(f"Waited 30 s for {what}.")
        time.sleep(0.0005)
