"""Drives ReviewBench.cpp: a huge diff, a preview and a checkpoint."""

import subprocess
from pathlib import Path

TREE_FILES = 50_000


def make_tree(folder: Path, files: int) -> None:
    for number in range(files):
        file = folder / f"package-{number % 50}" / f"part-{number % 1000}" / f"module-{number}.py"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(f"value = {number}\n", encoding="utf-8")


class ReviewBench:
    def __init__(self, program: Path, project: Path, scratch: Path, environment: dict[str, str]) -> None:
        self.command, self.environment = [program, project, scratch / "tree"], environment
        make_tree(scratch / "tree", TREE_FILES)
        commit = "git init -q && git add . && git -c user.name=b -c user.email=b@localhost -c gc.auto=0 commit -qm all"
        subprocess.run(["sh", "-c", commit], cwd=scratch / "tree", env=environment, check=True)

    def measure(self) -> list[list[float]]:
        """For the preview, the diff and the checkpoint: the product's milliseconds, the floor's and the longest stall."""
        result = subprocess.run(self.command, env=self.environment, capture_output=True, text=True)
        if result.returncode != 0:
            raise RuntimeError(f"{self.command[0]} exited with {result.returncode}: {result.stderr}")
        return [[float(word) for word in line.split()] for line in result.stdout.splitlines()]
