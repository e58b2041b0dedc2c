"""Runs clang-tidy once per folder, and not at all where nothing has changed since it last passed.

Parsing Qt's headers costs more than checking a file, so a folder's sources are joined into one unit. They are pasted
rather than included, because the static analyzer and several checks look only at the main file.
"""

import argparse
import functools
import hashlib
import json
import re
import shlex
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# A macro directive is what makes readability-duplicate-include forget the includes above it.
BETWEEN_FILES = "#undef GATEHOUSE_NEXT_FILE\n"


@dataclass(frozen=True)
class Settings:
    clang_tidy: Path
    build: Path
    passed: Path


@dataclass(frozen=True)
class Target:
    """How the build compiles a source."""

    name: str
    compiler: str
    flags: tuple[str, ...]


@dataclass
class Unit:
    """The files of one folder that one target compiles."""

    folder: Path
    target: Target
    files: list[Path] = field(default_factory=list)

    @property
    def name(self) -> str:
        return f"{self.folder.relative_to(ROOT)} ({self.target.name})"

    def join(self) -> tuple[str, list[tuple[int, Path]]]:
        """The unit's text, and the number of lines that come before each source in it."""
        text = ""
        offsets = []
        for source in (file for file in self.files if file.suffix == ".cpp"):
            offsets.append((text.count("\n"), source))
            text += source.read_text(encoding="utf-8").rstrip("\n") + "\n" + BETWEEN_FILES
        for header in (file for file in self.files if file.suffix == ".h"):
            text += f'#include "{header.relative_to(ROOT)}"\n' + BETWEEN_FILES
        return text, offsets


def target_of(command: str) -> Target:
    """Leaves out the output, and the precompiled header, which is GCC's and which Clang cannot read."""
    compiler, *words = shlex.split(command)
    name = re.findall(r"CMakeFiles/([^/]+)\.dir/", words[words.index("-o") + 1])[0]
    flags = []
    remaining = iter(words)
    for word in remaining:
        if word in ("-o", "-c", "-include"):
            next(remaining)
        elif word not in ("-Winvalid-pch", "-Werror", "-DNDEBUG") and not word.startswith(("-O", "-fmax-errors", "--param")):
            flags.append(word)
    return Target(name, compiler, tuple(flags))


def read_targets(build: Path) -> dict[Path, Target]:
    targets = {}
    for entry in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
        file = Path(entry["file"])
        sources = [file]
        if file.parent.name == "Unity":
            sources = [Path(name) for name in re.findall(r'#include "(.+)"', file.read_text(encoding="utf-8"))]
        targets.update({source.resolve(): target_of(entry["command"]) for source in sources})
    return targets


def target_for(file: Path, targets: dict[Path, Target]) -> Target:
    if file.suffix == ".cpp":
        if file not in targets:
            sys.exit(f"{file.relative_to(ROOT)} belongs to no target, so it can be neither built nor checked.")
        return targets[file]
    # A header goes with its source, or else with the nearest one.
    return targets.get(file.with_suffix(".cpp")) or next(
        target for folder in file.parents for source, target in targets.items() if folder in source.parents
    )


def group(files: list[Path], targets: dict[Path, Target]) -> list[Unit]:
    """Largest first, so that no core is left alone with a long unit at the end."""
    units: dict[tuple[Path, str], Unit] = {}
    for file in sorted(files):
        target = target_for(file, targets)
        units.setdefault((file.parent, target.name), Unit(file.parent, target)).files.append(file)
    return sorted(units.values(), key=lambda unit: -sum(file.stat().st_size for file in unit.files))


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, capture_output=True, encoding="utf-8", errors="replace").stdout


@functools.cache
def file_digest(path: Path) -> bytes:
    return hashlib.sha256(path.read_bytes()).digest()


def fingerprint(compiler: str, main: Path, flags: list[str], config: str, settings: Settings) -> str:
    """Covers every input, system headers included, but no path: a fresh clone profits from an older one's run."""
    rule = output_of(compiler, *flags, "-M", main).replace("\\\n", " ")
    inputs = [Path(name.replace("\\ ", " ")) for name in re.findall(r"(?:\\ |\S)+", rule)[1:]]
    options = " ".join(flags).replace(str(settings.build), "").replace(str(ROOT), "")
    digest = hashlib.sha256((output_of(settings.clang_tidy, "--version") + config + options).encode())
    for path in (Path(__file__), *inputs):
        digest.update(file_digest(path))
    return digest.hexdigest()


def relocate(report: str, main: Path, offsets: list[tuple[int, Path]]) -> str:
    """Turns places in the joined unit into places in the checkout."""

    def place(match: re.Match[str]) -> str:
        path, line = Path(match[1]).resolve(), int(match[2])
        if path == main and offsets:
            offset, path = max(entry for entry in offsets if entry[0] < line)
            line -= offset
        return f"{path.relative_to(ROOT) if ROOT in path.parents else path}:{line}:"

    report = re.sub(r"^ *\d+ \|", lambda match: "|".rjust(len(match[0])), report, flags=re.MULTILINE)
    report = re.sub(r"^(\d+ (warning|error).* generated\.|Error while processing .*)\n", "", report, flags=re.MULTILINE)
    return re.sub(r"^(/[^:\n]+):(\d+):", place, report, flags=re.MULTILINE)


def copy_configuration(folder: Path, mirror: Path) -> str:
    """Gives a joined unit the .clang-tidy files that lie above its sources, and returns their text."""
    text = ""
    for level in (folder, *folder.parents):
        original, copy = ROOT / level / ".clang-tidy", mirror / level / ".clang-tidy"
        if original.exists():
            text += Path(shutil.copy(original, copy)).read_text(encoding="utf-8")
    return text


def check(unit: Unit, settings: Settings) -> tuple[str, str]:
    """Returns the outcome in a few words, and the findings if there are any."""
    relative = unit.folder.relative_to(ROOT)
    mirror = settings.build / "lint" / "-".join((unit.target.name, *relative.parts))
    shutil.rmtree(mirror, ignore_errors=True)
    place = mirror / relative
    place.mkdir(parents=True)
    text, offsets = unit.join()
    main = place / "Joined.cpp"
    main.write_text(text, encoding="utf-8")
    # Empty stand-ins keep generated code out of the check, and let it run before anything is built.
    for name in re.findall(r'#include "(\w+\.moc)"', text):
        (place / name).touch()
    config = copy_configuration(relative, mirror)

    # With the checkout first, headers are found at their own paths and not through the build's links.
    flags = [f"-I{ROOT}", *unit.target.flags]
    stamp = settings.passed / fingerprint(unit.target.compiler, main, flags, config, settings)
    if stamp.exists():
        return "unchanged", ""

    start = time.monotonic()
    own_headers = f"--header-filter=/{relative}/[^/]+\\.h$"
    command = [str(settings.clang_tidy), "--quiet", own_headers, str(main)]
    # To Clang, unlike GCC, -Wconversion includes changes of sign.
    result = subprocess.run(
        [*command, "--", *flags, "-Wno-sign-conversion"], capture_output=True, encoding="utf-8", errors="replace"
    )
    seconds = f"{time.monotonic() - start:.0f} s"
    if result.returncode != 0:
        report = relocate(result.stdout + result.stderr, main, offsets)
        return f"FAILED in {seconds}", report or f"clang-tidy ended with status {result.returncode}.\n"
    stamp.touch()
    return f"passed in {seconds}", ""


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clang-tidy", type=Path, required=True)
    parser.add_argument("--build", type=Path, required=True, help="a configured build folder")
    parser.add_argument("--passed", type=Path, required=True, help="where to remember the units that passed")
    parser.add_argument("--jobs", type=int, required=True)
    parser.add_argument("files", type=Path, nargs="+")
    arguments = parser.parse_args()
    settings = Settings(arguments.clang_tidy, arguments.build.resolve(), arguments.passed)
    settings.passed.mkdir(parents=True, exist_ok=True)

    units = group([file.resolve() for file in arguments.files], read_targets(settings.build))
    failed = False
    with ThreadPoolExecutor(arguments.jobs) as pool:
        running = {pool.submit(check, unit, settings): unit for unit in units}
        try:
            for done in as_completed(running):
                try:
                    outcome, findings = done.result()
                except subprocess.CalledProcessError as error:
                    outcome, findings = "FAILED", f"{error.cmd[0]} failed:\n{error.stderr}"
                print(f"{findings}  {running[done].name}: {outcome}", flush=True)
                failed = failed or bool(findings)
        finally:
            pool.shutdown(cancel_futures=True)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
