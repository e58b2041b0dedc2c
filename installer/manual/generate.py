"""Writes the manual page and the completions for bash and zsh. Usage: generate.py PROGRAM FOLDER"""

import os
import re
import shlex
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from help_text import Command, Flag, Program, read_program


def roff(text: str) -> str:
    escaped = text.replace("\\", r"\e").replace("-", r"\-").replace('"', r"\(dq").replace("'", r"\(aq")
    return r"\&" + escaped if escaped.startswith(".") else escaped


def man_entry(names: list[str], value: str, meaning: str) -> str:
    syntax = ", ".join(rf"\fB{roff(name)}\fR" for name in names) + (rf" \fI{roff(value)}\fR" if value else "")
    return f".TP\n{syntax}\n{roff(meaning)}\n"


def man_flags(flags: list[Flag]) -> str:
    return "".join(man_entry(list(flag.spellings), flag.value, flag.meaning) for flag in flags)


def man_command(command: Command) -> str:
    text = f".SS {roff(command.name)}\n{roff(command.meaning)}.\n"
    for verb in command.verbs:
        text += man_entry([f"{command.name} {verb.name}".strip()], verb.operands, verb.meaning)
        text += f".RS\n{man_flags(verb.flags)}.RE\n" if verb.flags else ""
    return text + man_flags([flag for flag in command.flags if flag.spellings[-1] not in ("--help", "--json")])


def man_fields(program: Program) -> dict[str, str]:
    now = time.gmtime(int(os.environ.get("SOURCE_DATE_EPOCH", time.time())))
    groups = program.run_flags.items()
    return {
        "DATE": time.strftime("%Y-%m-%d", now),
        "VERSION": program.version,
        "OPTIONS": "".join(f".SS {roff(heading)}\n{man_flags(flags)}" for heading, flags in groups),
        "COMMANDS": "".join(man_command(command) for command in program.commands),
        "EXIT_CODES": roff(program.exit_codes),
    }


def contexts(program: Program) -> Iterator[tuple[str, dict[str, str], list[Flag], str]]:
    """For each start of a command line: the words that can follow, the flags, and the operands."""
    run_flags = [flag for flags in program.run_flags.values() for flag in flags]
    yield "", {command.name: command.meaning for command in program.commands}, run_flags, "DIR"
    for command in program.commands:
        named = {verb.name: verb.meaning for verb in command.verbs if verb.name}
        bare = [flag for verb in command.verbs if not verb.name for flag in verb.flags]
        yield command.name, named, bare + command.flags, ""
        for verb in command.verbs:
            if verb.name:
                yield f"{command.name} {verb.name}", {}, verb.flags + command.flags, verb.operands


def kind_of(value: str) -> str:
    """What the shell can offer for a value or for operands of this name."""
    names = set(re.findall(r"[@A-Z]+", value))
    if names & {"FILE", "LOCAL"}:
        return "file"
    if "@FILE" in names:
        return "at-file"
    return "folder" if "DIR" in names else "text"


def assignment(name: str, words: list[str]) -> str:
    return f"        {name}=({' '.join(shlex.quote(word) for word in words)})\n"


def bash_fields(program: Program) -> dict[str, str]:
    cases = ""
    for start, following, flags, operands in contexts(program):
        spellings = [(spelling, flag.value) for flag in flags for spelling in flag.spellings]
        values = " ".join(f"[{spelling}]={kind_of(value)}" for spelling, value in spellings if value)
        cases += f"    '{start}')\n{assignment('following', list(following))}"
        cases += assignment("flags", [spelling for spelling, _ in spellings])
        cases += f"        values=({values})\n        operands={kind_of(operands)}\n        ;;\n"
    return {"CASES": cases}


def zsh_specifications(flag: Flag) -> Iterator[str]:
    meaning = re.sub(r"[\[\]\\]", r"\\\g<0>", flag.meaning)
    colons = "::" if flag.value.startswith("[") else ":"
    name = flag.value.strip("[]").replace(":", r"\:")
    value = f"{colons}{name}:_gatehouse_value {kind_of(flag.value)}" if flag.value else ""
    for spelling in flag.spellings:
        joined = "=" if flag.value and spelling.startswith("--") else ""
        yield f"({' '.join(flag.spellings)}){spelling}{joined}[{meaning}]{value}"


def zsh_fields(program: Program) -> dict[str, str]:
    cases = ""
    for start, following, flags, operands in contexts(program):
        cases += f"    '{start}')\n{assignment('following', [':'.join(each) for each in following.items()])}"
        cases += assignment("flags", [each for flag in flags for each in zsh_specifications(flag)])
        cases += f"        operands={kind_of(operands)}\n        ;;\n"
    return {"CASES": cases}


def fill(name: str, fields: dict[str, str]) -> str:
    template = Path(__file__).with_name(f"{name}.in").read_text(encoding="utf-8")
    return re.sub(r"@([A-Z_]+)@", lambda field: fields[field[1]].rstrip("\n"), template)


def main() -> None:
    program, folder = read_program(sys.argv[1]), Path(sys.argv[2])
    for name, fields in {"gatehouse.1": man_fields, "gatehouse.bash": bash_fields, "gatehouse.zsh": zsh_fields}.items():
        (folder / name).write_text(fill(name, fields(program)), encoding="utf-8")


if __name__ == "__main__":
    main()
