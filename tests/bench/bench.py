"""Measures the built product beside its floors and prints a Markdown table. docs/performance.md has the method."""

import argparse
import itertools
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from instant_model import FINAL_TEXT, InstantModel, Request, Step
from reviews import TREE_FILES, ReviewBench, make_tree
from sandboxes import LISTED, UPLOADED, SandboxBench
from screen import Screen, wait_until

STEPS = 50
LARGE_FILES = 150
SEARCHED_FILES = 100_000
SETTLING_SECONDS = 35  # Qt ends its spare threads after 30
IDLE_SECONDS = 30
READS = [Step("read_file", {"file_path": f"small-{n}.txt"}, f"small {n} ends".encode()) for n in range(STEPS)]
ECHOES = [Step("execute", {"command": f"echo step  {n}  done"}, f"step {n} done".encode()) for n in range(STEPS)]
HISTORY = [Step("read_file", {"file_path": f"large-{n}.txt"}, f"large {n} ends".encode()) for n in range(LARGE_FILES)]

Command = Sequence[str | Path]


@dataclass(frozen=True)
class Sample:
    name: str
    unit: str
    target: str
    product: float
    floor: float | None = None


def make_project(folder: Path) -> None:
    folder.mkdir()
    for kind, count, lines in (("small", STEPS, 9), ("large", LARGE_FILES, 99)):
        for number in range(count):
            filler = 'const auto text = QString("a line of about the usual length");\n' * lines
            (folder / f"{kind}-{number}.txt").write_text(f"{filler}{kind} {number} ends\n", encoding="utf-8")


def run_quietly(command: Command, folder: Path, environment: dict[str, str]) -> str:
    result = subprocess.run(command, cwd=folder, env=environment, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    if result.returncode != 0:
        raise RuntimeError(f"{command[0]} exited with {result.returncode}: {result.stderr[-2000:]}")
    return result.stdout


def context_switches(pid: int) -> int:
    statuses = "".join(file.read_text(encoding="utf-8") for file in Path(f"/proc/{pid}/task").glob("*/status"))
    return sum(map(int, re.findall(r"voluntary_ctxt_switches:\s*(\d+)", statuses)))


def step_time(requests: list[Request]) -> float:
    return 1000 * statistics.median(b.arrived - a.arrived for a, b in itertools.pairwise(requests[-STEPS - 1 :]))


class Bench:
    def __init__(self, programs: Path, scratch: Path, model: InstantModel, screen: Screen) -> None:
        self.programs, self.scratch, self.model, self.screen = programs, scratch, model, screen
        self.project = scratch / "project"
        make_project(self.project)
        self.haystack = scratch / "haystack"
        make_tree(self.haystack, SEARCHED_FILES)
        home = scratch / "home"
        config = home / ".config/gatehouse/config.toml"
        config.parent.mkdir(parents=True)
        # The window is large enough for the long history to stay whole, with no compaction.
        settings = 'default = "openai:scripted"\nproviders.openai.profile.max_input_tokens = 2000000\n'
        config.write_text(f"[models]\n{settings}", encoding="utf-8")
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "XDG_RUNTIME_DIR": str(scratch),
            "LANG": "C.UTF-8",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "OPENAI_BASE_URL": model.url,
            "OPENAI_API_KEY": "benchmark-dummy-key",
        }
        subprocess.run(["git", "init", "--quiet", self.project], check=True, env=self.environment)
        self.headless: Command = [programs / "gatehouse", "-S", "echo", "-n", "Follow the script."]
        self.floor_request: Command = [programs / "floor-request"]

    def run(self, command: Command, steps: list[Step]) -> str:
        self.model.script(steps)
        result = subprocess.run(
            command,
            cwd=self.project,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=300,
        )
        if result.returncode != 0 or len(self.model.requests) != len(steps) + 1:
            raise RuntimeError(
                f"{command[0]} exited with {result.returncode} after {len(self.model.requests)} of "
                f"{len(steps) + 1} requests:\n{result.stderr[-2000:]}"
            )
        return result.stdout

    def run_product(self, steps: list[Step], wrapper: Command = ()) -> list[Request]:
        """A fast run counts only if it did the work."""
        if FINAL_TEXT not in self.run([*wrapper, *self.headless], steps):
            raise RuntimeError("The model's last reply was not printed.")
        for step, request in zip(steps, self.model.requests[1:]):
            if step.proof not in request.tail:
                raise RuntimeError(f"The result of {step.tool} {step.arguments} never reached the model.")
        return self.model.requests

    def launch(self) -> Iterator[Sample]:
        start = time.monotonic()
        self.run(self.floor_request, [])
        floor = self.model.requests[0].arrived - start
        start = time.monotonic()
        first = self.run_product([])[0]
        yield Sample("Launch to first model request", "ms", "25 ms", 1000 * (first.arrived - start), 1000 * floor)
        yield Sample("First request", "kB", "12 kB", first.size / 1000)

    def steps(self, name: str, target: str, steps: list[Step], floor_command: Command = ()) -> Iterator[Sample]:
        requests = self.run_product(steps)
        size = requests[-STEPS // 2].size
        self.run([*self.floor_request, str(STEPS + 1), str(size), *floor_command], steps[-STEPS:])
        yield Sample(f"{name}, {size / 1000:.0f} kB", "ms", target, step_time(requests), step_time(self.model.requests))

    def memory(self, name: str, target: str, steps: list[Step]) -> Iterator[Sample]:
        # A child of this process would start with this process's peak as its own.
        report = self.scratch / "peak"
        wrapper: Command = ["time", "--format=%M", f"--output={report}"]
        self.run([*wrapper, *self.floor_request], [])
        floor = int(report.read_bytes())
        self.run_product(steps, wrapper)
        yield Sample(name, "MiB", target, int(report.read_bytes()) / 1024, floor / 1024)

    def search(self) -> Iterator[Sample]:
        searches = [
            (Step("grep", {"pattern": "value = 77777"}, b"module-77777.py"), ["--files-with-matches", "-F", "value = 77777"]),
            (Step("glob", {"pattern": "**/module-77777.py"}, b"part-777/"), ["--files", "--glob", "**/module-77777.py"]),
        ]
        command: Command = [self.programs / "gatehouse", "--profile", "read-only", "-n", "Follow the script."]
        for step, options in searches:
            # The first search only warms the caches, as the second does for the floor.
            self.model.script([step, step])
            run_quietly(command, self.haystack, self.environment)
            before, after = self.model.requests[1:]
            if step.proof not in after.tail.rpartition(b'"tool_calls"')[2]:
                raise RuntimeError(f"{step.tool} did not find the file.")
            start = time.monotonic()
            run_quietly(["rg", *options, "."], self.haystack, self.environment)
            floor = 1000 * (time.monotonic() - start)
            name = f"`{step.tool}` on {SEARCHED_FILES:,} files"
            yield Sample(name, "ms", "1.2×", 1000 * (after.arrived - before.arrived), floor)

    def long_threads(self, *arguments: str) -> Iterator[Sample]:
        for line in run_quietly([self.programs / "bench-threads", *arguments], self.scratch, self.environment).splitlines():
            name, unit, target, value = line.split("\t")
            yield Sample(name, unit, target, float(value))

    def wakes_when_idle(self) -> Iterator[Sample]:
        self.model.script(READS[:1])
        command: Command = [self.programs / "gatehouse-desktop", self.project, "-m", "Follow the script."]
        with subprocess.Popen(command, env={**self.environment, "DISPLAY": self.screen.display}) as process:
            try:
                wait_until(lambda: len(self.model.requests) == 2, "the window's turn")
                time.sleep(SETTLING_SECONDS)
                before = context_switches(process.pid)
                time.sleep(IDLE_SECONDS)
                wakes = context_switches(process.pid) - before
            finally:
                process.kill()
        yield Sample(f"Wake-ups in {IDLE_SECONDS} idle seconds after a turn", "times", "0", wakes)

    def open_window(self, command: Command) -> tuple[float, float]:
        """Milliseconds to the first paint, and peak MiB a second later."""
        wait_until(lambda: not self.screen.is_painted(), "the last window to go")
        start = time.monotonic()
        environment = {**self.environment, "DISPLAY": self.screen.display}
        with subprocess.Popen(command, env=environment, stdin=subprocess.DEVNULL) as process:
            try:
                wait_until(lambda: self.screen.is_painted() or process.poll() is not None, f"{command[0]} to paint")
                painted = time.monotonic() - start
                time.sleep(1)
                if process.poll() is not None:
                    raise RuntimeError(f"{command[0]} exited with {process.returncode}.")
                status = Path(f"/proc/{process.pid}/status").read_text(encoding="utf-8")
            finally:
                process.kill()
        return 1000 * painted, int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) / 1024

    def window(self) -> Iterator[Sample]:
        floor_time, floor_memory = self.open_window([self.programs / "floor-window"])
        product_time, product_memory = self.open_window([self.programs / "gatehouse-desktop", self.project])
        yield Sample("Launch to first paint", "ms", "2×", product_time, floor_time)
        yield Sample("Peak memory, window", "MiB", "80 MiB", product_memory, floor_memory)

    def round(self) -> Iterator[Sample]:
        echo = ["bash", "-c", "echo step"]
        yield from self.launch()
        yield from self.steps("Read step", "2 ms", READS)
        yield from self.steps("Read step", "2 ms", HISTORY + READS)
        yield from self.steps("Read step 1,000", "", READS * (1000 // STEPS))
        yield from self.steps("Shell step", "", ECHOES, echo)
        yield from self.steps("Shell step", "", HISTORY + ECHOES, echo)
        yield from self.memory("Peak memory, one turn", "27 MiB", [])
        yield from self.memory(f"Peak memory, {STEPS} reads", "27 MiB", READS)
        yield from self.window()
        yield from self.search()
        yield from self.long_threads()


def sandbox_round(bench: SandboxBench) -> Iterator[Sample]:
    yield Sample("Local sandbox, create to first command", "ms", "100 ms", *bench.first_command())
    yield Sample(f"List {LISTED:,} entries over ssh", "ms", "500 ms", *bench.listing())
    yield Sample(f"Push {UPLOADED:,} files over ssh", "ms", "1.5×", *bench.upload(as_project=False))
    yield Sample(f"Create over ssh, with a project of {UPLOADED:,} files", "ms", "1.5×", *bench.upload(as_project=True))


def review_round(bench: ReviewBench) -> Iterator[Sample]:
    measures = [
        ("Preview, click to diff", "100 ms"),
        ("Diff of 100,000 lines on screen", "300 ms"),
        (f"Checkpoint of {TREE_FILES:,} files", "2×"),
    ]
    for (name, target), (product, floor, stall) in zip(measures, bench.measure(), strict=True):
        yield Sample(name, "ms", target, product, floor)
        yield Sample("The window's longest stall meanwhile", "ms", "", stall)


def figure(values: list[float]) -> str:
    return f"{statistics.median(values):.1f} ({min(values):.1f})"


def row(samples: tuple[Sample, ...]) -> str:
    first = samples[0]
    products = [sample.product for sample in samples]
    floors = [sample.floor for sample in samples if sample.floor is not None]
    floor = figure(floors) if floors else ""
    ratio = f"{statistics.median(products) / statistics.median(floors):.1f}×" if floors else ""
    return f"| {first.name} | {first.unit} | {figure(products)} | {floor} | {ratio} | {first.target} |"


def describe_machine(rounds: int) -> str:
    models = re.findall(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text(encoding="utf-8"))
    processor = models[0] if models else os.uname().machine
    return (
        f"Median (minimum) of {rounds} rounds on {len(os.sched_getaffinity(0))} cores of {processor}, "
        f"at a load average of {os.getloadavg()[0]:.1f}."
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="installer/bootstrap bench", description=__doc__)
    parser.add_argument("--programs", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--rounds", type=int, default=9, help="how many rounds follow the warm-up (default: 9)")
    arguments = parser.parse_args()
    if arguments.rounds < 1:
        parser.error("--rounds must be 1 or more")

    with tempfile.TemporaryDirectory() as scratch, InstantModel() as model, closing(Screen(Path(scratch))) as screen:
        bench = Bench(arguments.programs.resolve(), Path(scratch), model, screen)
        on_screen = {**bench.environment, "DISPLAY": screen.display}
        reviews = ReviewBench(bench.programs / "review-bench", bench.project, Path(scratch), on_screen)
        with closing(SandboxBench(bench.programs / "gatehouse", Path(scratch), bench.environment)) as sandboxes:
            _warm_up, *rounds = [
                [*bench.round(), *review_round(reviews), *sandbox_round(sandboxes)] for _ in range(arguments.rounds + 1)
            ]
        once = [*bench.wakes_when_idle(), *bench.long_threads("growth")]

    print("| Measure | Unit | Gatehouse | Floor | Ratio | Target |")
    print("| --- | --- | ---: | ---: | ---: | ---: |")
    for samples in zip(*rounds):
        print(row(samples))
    print(f"\n{describe_machine(arguments.rounds)}")
    print("\n| Measured once | Unit | Gatehouse |\n| --- | --- | ---: |")
    for sample in once:
        print(f"| {sample.name} | {sample.unit} | {sample.product:.0f} |")


if __name__ == "__main__":
    try:
        main()
    except RuntimeError as error:
        sys.exit(f"The benchmark failed. {error}")
