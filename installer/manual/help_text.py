"""Reads the commands and flags of a built gatehouse out of its help."""

import re
import subprocess
import tempfile
from dataclasses import dataclass, field

ENTRY = re.compile(r"(?P<indent> {2,})(?P<syntax>\S.*?) {2,}(?P<meaning>\S.*)")
FLAG = re.compile(r"(?P<spellings>-[\w-]+(?:, -[\w-]+)*) ?(?P<value>.*)")
RUN_FLAGS_HEADING = "Flags of a run"


@dataclass(frozen=True)
class Flag:
    spellings: tuple[str, ...]
    value: str  # As "FILE", as "[ID]" if it may be left out, or empty.
    meaning: str


@dataclass(frozen=True)
class Verb:
    name: str  # Empty for what the command does with no verb.
    operands: str
    meaning: str
    flags: list[Flag] = field(default_factory=list)


@dataclass(frozen=True)
class Command:
    name: str
    meaning: str
    verbs: list[Verb]
    flags: list[Flag]  # Those of every verb.


@dataclass(frozen=True)
class Program:
    version: str
    run_flags: dict[str, list[Flag]]  # By the heading that they stand under.
    commands: list[Command]
    exit_codes: str


def ask(program: str, *words: str) -> str:
    # An empty home, since the user's settings may choose another language.
    with tempfile.TemporaryDirectory() as home:
        environment = {"HOME": home, "LC_ALL": "C.UTF-8"}
        return subprocess.check_output([program, *words], env=environment, stdin=subprocess.DEVNULL, encoding="utf-8")


def sections(text: str) -> dict[str, list[re.Match[str]]]:
    """The lines that have two columns, under their headings."""
    found: dict[str, list[re.Match[str]]] = {}
    heading = ""
    for line in text.splitlines():
        if entry := ENTRY.fullmatch(line):
            found.setdefault(heading, []).append(entry)
        elif line.endswith(":"):
            heading = line.removesuffix(":")
    return found


def flags_in(entries: list[re.Match[str]]) -> list[Flag]:
    return [
        Flag(tuple(flag["spellings"].split(", ")), flag["value"], entry["meaning"])
        for entry in entries
        if (flag := FLAG.fullmatch(entry["syntax"]))
    ]


def verbs_in(command: str, entries: list[re.Match[str]]) -> list[Verb]:
    verbs: list[Verb] = []
    for entry in entries:
        if usage := re.fullmatch(rf"{command}(?: ([a-z][\w-]*))? ?(.*)", entry["syntax"]):
            verbs.append(Verb(usage[1] or "", usage[2], entry["meaning"]))
        elif verbs:
            verbs[-1].flags.extend(flags_in([entry]))
    return verbs


def read_program(program: str) -> Program:
    text = ask(program, "--help")
    main = sections(text)
    run_flags = {heading: flags for heading, entries in main.items() if (flags := flags_in(entries))}
    run_flags["Flags"].append(Flag(("-h", "--help"), "", "Print the help"))
    commands = []
    for entry in main["Commands"]:
        name = entry["syntax"]
        own = sections(ask(program, name, "--help"))
        verbs = verbs_in(name, own.pop("Usage", []))
        flags = []
        for heading, entries in own.items():
            if heading.startswith(RUN_FLAGS_HEADING):
                known = {flag for each in run_flags.values() for flag in each}
                run_flags[f"More on {name}"] = [flag for flag in flags_in(entries) if flag not in known]
            else:
                flags += flags_in(entries)
        commands.append(Command(name, entry["meaning"], verbs, flags))
    exit_codes = " ".join(text.partition("Exit codes:")[2].split())
    return Program(ask(program, "--version").split()[-1], run_flags, commands, exit_codes)
