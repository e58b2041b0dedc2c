"""Measures Gatehouse beside other agents, which take turns in each round. It needs a network that is only loopback."""

import argparse
import contextlib
import os
import re
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from bench import STEPS, describe_machine, figure, make_project, step_time
from instant_model import FINAL_TEXT, InstantModel, Request, Step

PROMPT = "Follow the script."

# Each with its unit, and Gatehouse's target as a share of the best peer's figure.
MEASURES = [
    ("Launch to first model request", "ms", "1/6"),
    ("Read step", "ms", "1/10"),
    ("Shell step", "ms", "1/4"),
    (f"Peak memory, {STEPS} reads", "MiB", "1/5"),
    ("First request", "kB", ""),
]

CODEX_SETTINGS = """
model = "scripted"
model_provider = "scripted"
check_for_update_on_startup = false
analytics.enabled = false
feedback.enabled = false
otel = {{ exporter = "none", trace_exporter = "none", metrics_exporter = "none" }}
features = {{ plugins = false, apps = false, daemon_updates = false, in_app_updates = false }}
model_providers.scripted = {{ name = "scripted", base_url = "{url}", env_key = "OPENAI_API_KEY", wire_api = "responses" }}
"""

Call = tuple[str, dict[str, str]]


@dataclass(frozen=True)
class Agent:
    name: str
    command: list[str | Path]
    files: dict[str, str] = field(default_factory=dict)
    variables: dict[str, str] = field(default_factory=dict)
    read: Callable[[Path], Call] = lambda file: ("read_file", {"file_path": str(file)})
    run: Callable[[str], Call] = lambda command: ("execute", {"command": command})


def agents(programs: Path, peers: Path, url: str) -> list[Agent]:
    task = ["-M", "openai:scripted", "-S", "echo", "-n", PROMPT]
    (codex,) = {file.resolve() for file in peers.glob("lib/python*/site-packages/codex_cli_bin/bin/codex")}
    return [
        Agent("Gatehouse", [programs / "gatehouse", *task]),
        Agent(
            "Codex",
            [codex, "exec", "--sandbox", "danger-full-access", PROMPT],
            files={".codex/config.toml": CODEX_SETTINGS.format(url=url)},
            read=lambda file: ("exec_command", {"cmd": f"cat {file.name}"}),
            run=lambda command: ("exec_command", {"cmd": command}),
        ),
        Agent(
            "dcode",
            [peers / "bin/dcode", *task, "--max-turns", "1000", "--model-params", '{"use_responses_api": false}'],
            variables={f"DEEPAGENTS_CODE_{name}": "1" for name in ("OFFLINE", "NO_UPDATE_CHECK")}
            | {"DEEPAGENTS_CODE_PRICES_AUTO_UPDATE": "0", "LANGSMITH_TRACING": "false"},
        ),
    ]


def resident_kibibytes(process: str) -> int:
    """With all of its descendants. Any of them may end meanwhile."""
    total = 0
    with contextlib.suppress(OSError):
        total += sum(map(int, re.findall(rb"VmRSS:\s*(\d+)", Path(f"/proc/{process}/status").read_bytes())))
        for children in Path(f"/proc/{process}/task").glob("*/children"):
            total += sum(resident_kibibytes(child) for child in children.read_text().split())
    return total


@dataclass(frozen=True)
class Run:
    started: float
    requests: list[Request]
    peak_kibibytes: int


class Contestant:
    """An agent with a home folder of its own, which it keeps, so that its caches are warm."""

    def __init__(self, agent: Agent, scratch: Path, model: InstantModel) -> None:
        self.agent, self.model, self.project, home = agent, model, scratch / "project", scratch / agent.name
        home.mkdir()
        for name, text in agent.files.items():
            (home / name).parent.mkdir(parents=True, exist_ok=True)
            (home / name).write_text(text, encoding="utf-8")
        self.environment = {"PATH": "/usr/bin:/bin", "HOME": str(home), "LANG": "C.UTF-8", "SHELL": "/bin/bash"}
        self.environment |= {"OPENAI_BASE_URL": model.url, "OPENAI_API_KEY": "benchmark-dummy-key", **agent.variables}

    def run(self, steps: list[Step], watches_memory: bool = False) -> Run:
        self.model.script(steps)
        peak = 0
        with tempfile.TemporaryFile() as output:
            started = time.monotonic()
            with subprocess.Popen(
                ["timeout", "600", *self.agent.command],
                cwd=self.project,
                env=self.environment,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
            ) as process:
                while watches_memory and process.poll() is None:
                    with contextlib.suppress(OSError):
                        below = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
                        peak = max(peak, sum(map(resident_kibibytes, below)))
                    time.sleep(0.005)
            output.seek(0)
            printed = output.read().decode(errors="replace")
        requests = self.model.requests
        worked = len(requests) > len(steps) and all(step.proof in sent.tail for step, sent in zip(steps, requests[1:]))
        if process.returncode != 0 or FINAL_TEXT not in printed or not worked:
            raise RuntimeError(f"{self.agent.name} did not do the work, in {len(requests)} requests:\n{printed[-2000:]}")
        return Run(started, requests[: len(steps) + 1], peak)

    def round(self) -> list[float]:
        """In the order of MEASURES."""
        numbers = range(STEPS)
        reads = [Step(*self.agent.read(self.project / f"small-{n}.txt"), f"small {n} ends".encode()) for n in numbers]
        echoes = [Step(*self.agent.run(f"echo step  {n}  done"), f"step {n} done".encode()) for n in numbers]
        self.run([])  # some machines empty their file cache while the others take their turns
        reading = self.run(reads)
        first = reading.requests[0]
        return [
            1000 * (first.arrived - reading.started),
            step_time(reading.requests),
            step_time(self.run(echoes).requests),
            self.run(reads, watches_memory=True).peak_kibibytes / 1024,
            first.size / 1000,
        ]


def main() -> None:
    parser = argparse.ArgumentParser(prog="installer/bootstrap bench peers", description=__doc__)
    parser.add_argument("--programs", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--peers", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--rounds", type=int, default=5, help="how many rounds follow the warm-up (default: 5)")
    arguments = parser.parse_args()
    if arguments.rounds < 1:
        parser.error("--rounds must be 1 or more")
    if [name for _, name in socket.if_nameindex()] != ["lo"]:
        raise RuntimeError("The peers must be able to reach nothing but loopback.")

    # A peer may send its tools and instructions after the messages.
    with tempfile.TemporaryDirectory() as scratch, InstantModel(tail_bytes=128 * 1024) as model:
        project = Path(scratch, "project")
        make_project(project)
        subprocess.run(["git", "init", "--quiet", project], check=True, env={"PATH": os.environ["PATH"]})
        entrants = agents(arguments.programs.resolve(), arguments.peers, model.url)
        contestants = [Contestant(agent, Path(scratch), model) for agent in entrants]
        _warm_up, *rounds = [[each.round() for each in contestants] for _ in range(arguments.rounds + 1)]

    print(f"| Measure | Unit | {' | '.join(agent.name for agent in entrants)} | Of the best peer | Target |")
    print("| --- | --- |" + " ---: |" * (len(entrants) + 2))
    for index, (name, unit, target) in enumerate(MEASURES):
        columns = [[figures[index] for figures in of_agent] for of_agent in zip(*rounds)]
        ours, *theirs = map(statistics.median, columns)
        print(f"| {name} | {unit} | {' | '.join(map(figure, columns))} | 1/{min(theirs) / ours:.1f} | {target} |")
    print(f"\n{describe_machine(arguments.rounds)}")


if __name__ == "__main__":
    try:
        main()
    except RuntimeError as error:
        sys.exit(f"The benchmark failed. {error}")
