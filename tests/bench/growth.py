"""Runs each kind of work at a generous usual size and at ten times that, and prints how time and memory grow."""

import argparse
import json
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from bench import describe_machine
from growth_rig import Cost, Rig, Site, call_delta, expect, reply_of
from instant_model import FINAL_TEXT, InstantModel, Step, chat_reply
from reviews import make_tree

# Two runs of the same work differ by about this much, so a ratio to anything less would be noise.
NOISE = Cost(milliseconds=5, mebibytes=1)

Work = Callable[[Rig, int], None]


@dataclass(frozen=True)
class Kind:
    name: str
    usual: int
    work: Work


KINDS: list[Kind] = []


def kind(name: str, usual: int) -> Callable[[Work], Work]:
    """The work's last run is the one measured. It raises unless that run did what was asked."""

    def register(work: Work) -> Work:
        KINDS.append(Kind(name, usual, work))
        return work

    return register


def code(lines: int, name: str = "value") -> str:
    return "".join(f'const auto {name}{number} = QString("a line of the usual length");\n' for number in range(lines))


def edit(rig: Rig, text: str, old: str, new: str, **more: str) -> None:
    rig.write("file.txt", text)
    rig.turn([Step("edit_file", {"file_path": "file.txt", "old_string": old, "new_string": new, **more}, b"")])
    expect(rig.read("file.txt") == text.replace(old, new), "the file is edited")


@kind("Read the end of a file of {} lines", 50_000)
def read_lines(rig: Rig, size: int) -> None:
    rig.write("file.txt", code(size) + "the end\n")
    rig.turn([Step("read_file", {"file_path": "file.txt", "offset": str(size)}, b"the end")])


@kind("Read the end of a line of {} words", 500_000)
def read_long_line(rig: Rig, size: int) -> None:
    rig.write("file.txt", "word " * size + "the end")
    rig.turn([Step("read_file", {"file_path": "file.txt", "column": str(5 * size)}, b"the end")])


@kind("Edit one of {} lines", 20_000)
def edit_one_line(rig: Rig, size: int) -> None:
    edit(rig, code(size) + "the end\n", "the end", "the close")


@kind("Edit each of {} lines", 5_000)
def edit_every_line(rig: Rig, size: int) -> None:
    edit(rig, code(size), "usual", "common", replace_all="true")


@kind("Edit a line of {} words", 200_000)
def edit_long_line(rig: Rig, size: int) -> None:
    edit(rig, "word " * size + "the end", "the end", "the close")


@kind("Find a failed edit's near match in {} lines", 20_000)
def miss_an_edit(rig: Rig, size: int) -> None:
    rig.write("file.txt", code(size) + code(20, "last"))
    old = code(20, "last").replace("last7 =", "last7 :=")
    rig.turn([Step("edit_file", {"file_path": "file.txt", "old_string": old, "new_string": ""}, b"last7 =")])


@kind("Write a file of {} lines", 10_000)
def write_file(rig: Rig, size: int) -> None:
    rig.turn([Step("write_file", {"file_path": "file.txt", "content": code(size)}, b"")])
    expect(rig.read("file.txt") == code(size), "the file is written")


@kind("Write {} lines over the same in another order", 5_000)
def rewrite_file(rig: Rig, size: int) -> None:
    rig.write("file.txt", code(size))
    text = "".join(sorted(code(size).splitlines(keepends=True), key=lambda line: line[::-1])) + "the end\n"
    rig.turn([Step("write_file", {"file_path": "file.txt", "content": text}, b"")])
    expect(rig.read("file.txt") == text, "the file is written")


@kind("A command prints {} lines", 50_000)
def command_output(rig: Rig, size: int) -> None:
    rig.turn([Step("execute", {"command": f"seq {size}"}, f"{size}\n".encode())], "-S", "seq")


@kind("A line of {} commands passes the rules", 500)
def long_command(rig: Rig, size: int) -> None:
    command = " && ".join(f"echo step  {number}" for number in range(size))
    rig.turn([Step("execute", {"command": command}, f"step {size - 1}".encode())], "-S", "echo")


@kind("A Git command with {} paths passes the rules", 1_000)
def many_operands(rig: Rig, size: int) -> None:
    subprocess.run(["git", "init", "--quiet"], cwd=rig.project, env=rig.environment, check=True)
    command = "git diff -- " + " ".join(f"{number}.c" for number in range(size))
    rig.turn([Step("execute", {"command": command}, b"[Exit code 0]")], "-S", "git diff")


@kind("A reply streams in {} pieces", 20_000)
def streamed_reply(rig: Rig, size: int) -> None:
    pieces = [*("word\n" if number % 12 == 11 else "word " for number in range(size)), FINAL_TEXT]
    printed = rig.converse([reply_of(({"content": piece} for piece in pieces), "stop")])
    expect("".join(pieces) in printed, "the whole reply is printed")


@kind("A call's arguments stream in {} pieces", 20_000)
def streamed_arguments(rig: Rig, size: int) -> None:
    rest = [{"tool_calls": [{"index": 0, "function": {"arguments": piece}}]} for piece in ["word "] * size + ['"}']]
    first = call_delta(0, "write_file", '{"file_path": "file.txt", "content": "')
    rig.converse([reply_of([first, *rest], "tool_calls"), chat_reply(0, None)])
    expect(rig.read("file.txt") == "word " * size, "the file is written")


@kind("A reply has {} reads", 200)
def many_reads(rig: Rig, size: int) -> None:
    for number in range(size):
        rig.write(f"{number}.txt", f"{code(10)}file {number} ends\n")
    rig.turn([Step("read_file", {"file_path": f"{n}.txt"}, f"file {n} ends".encode()) for n in range(size)])


@kind("A reply has {} writes", 30)
def many_writes(rig: Rig, size: int) -> None:
    rig.turn([Step("write_file", {"file_path": f"{n}.txt", "content": code(10)}, b"") for n in range(size)])
    expect(len(list(rig.project.glob("*.txt"))) == size, "every file is written")


@kind("Pipe in {} lines", 15_000)
def piped_input(rig: Rig, size: int) -> None:
    rig.turn([], piped=code(size) + "the end of the pipe")
    rig.expect_sent("the end of the pipe")


@kind("Fetch a page of {} sections", 2_000)
def fetch_page(rig: Rig, size: int) -> None:
    section = "<h2>Part</h2><p>Some <b>words</b> and <a href=a>a link</a>.<ul><li>One<li>Two</ul><table><tr><td>A<td>B</table>"
    rig.site.page = section * size + "<p>the end"
    rig.turn([Step("fetch_url", {"url": f"{rig.site.url}/page"}, b"the end")], "--allow-web", "127.0.0.1")


@kind("`config.toml` describes {} providers", 150)
def large_config(rig: Rig, size: int) -> None:
    provider = '[models.providers.p{}]\nbase_url = "{}"\nmodels = ["a", "b"]\n'
    rig.configure("".join(provider.format(number, rig.site.url) for number in range(size)))
    expect(f"models.providers.p{size - 1}.base_url" in rig.run("config"), "the last provider is read")


@kind("`AGENTS.md` has {} lines", 20_000)
def large_memory(rig: Rig, size: int) -> None:
    rig.write("AGENTS.md", "- Keep to the rule. <!-- a note --> Use `make`.\n" * size)
    rig.turn([])
    rig.expect_sent("Keep to the rule.")


@kind("Grade a rubric of {} checks", 30)
def large_rubric(rig: Rig, size: int) -> None:
    rig.write("rubric.md", "".join(f"- Part {number} works\n  check: true {number}\n" for number in range(size)))
    result = json.loads(rig.run("grade", "--json", "--rubric", "@rubric.md").splitlines()[-1])
    expect([each["status"] for each in result["criteria"]] == ["met"] * size, "every criterion is met")


@kind("Load one of {} skills", 500)
def many_skills(rig: Rig, size: int) -> None:
    for number in range(size):
        text = f"---\ndescription: Use it for task {number}, and for others of that kind.\n---\nSkill {number} ends.\n"
        rig.write(rig.config / f"skills/skill-{number}/SKILL.md", text)
    rig.turn([Step("load_skill", {"name": f"skill-{size - 1}"}, f"Skill {size - 1} ends".encode())])


@kind("A command meets {} allow rules and as many deny rules", 500)
def many_rules(rig: Rig, size: int) -> None:
    rig.configure(f"[shell]\nallow_list = {json.dumps([f'echo {number}' for number in range(size)])}\n")
    rig.turn([])
    rule = "INSERT INTO rules VALUES (NULL, 'deny', 'command_prefix', ?, '', 'anywhere', '', '')"
    rig.store(rule, ([f"git verb{number}"] for number in range(size)))
    allowed = Step("execute", {"command": f"echo {size - 1}  ran"}, f"{size - 1} ran".encode())
    rig.turn([allowed, Step("execute", {"command": f"git verb{size - 1}"}, f"verb{size - 1}".encode())])


@kind("An MCP server has {} tools", 100)
def many_tools(rig: Rig, size: int) -> None:
    schema = {"type": "object", "properties": {name: {"type": "string", "description": "Some words."} for name in "abcde"}}
    rig.site.tools = [{"name": f"tool{n}", "description": "It does a thing. " * 20, "inputSchema": schema} for n in range(size)]
    rig.write(rig.config / ".mcp.json", json.dumps({"mcpServers": {"fake": {"url": f"{rig.site.url}/mcp"}}}))
    rig.turn([])
    rig.expect_sent(f"fake_tool{size - 1}")


@kind("An MCP tool gives {} records", 5_000)
def many_records(rig: Rig, size: int) -> None:
    rig.site.tools = [{"name": "list", "inputSchema": {"type": "object"}}]
    rig.site.result = {"content": [], "structuredContent": {"records": [{"name": f"record {n}"} for n in range(size)]}}
    rig.write(rig.config / ".mcp.json", json.dumps({"mcpServers": {"fake": {"url": f"{rig.site.url}/mcp"}}}))
    rig.turn([Step("fake_list", {}, f"record {size - 1}".encode())], "--allow-mcp", "all")


def make_thread(rig: Rig, reads: int) -> str:
    rig.write("file.txt", code(10) + "the end\n")
    calls = [call_delta(number, "read_file", '{"file_path": "file.txt"}') for number in range(reads)]
    replies = [reply_of(calls[start : start + 30], "tool_calls") for start in range(0, reads, 30)]
    printed = rig.converse([*replies, chat_reply(0, None)], "--json")
    return str(json.loads(printed.splitlines()[-1])["thread_id"])


@kind("Resume a thread of {} reads", 300)
def resume_thread(rig: Rig, size: int) -> None:
    rig.turn([], "-r", make_thread(rig, size))
    expect(rig.model.requests[0].tail.count(b"the end") == size, "the whole thread reaches the model")


@kind("Export a thread of {} reads", 300)
def export_thread(rig: Rig, size: int) -> None:
    expect(rig.run("threads", "export", make_thread(rig, size)).count("the end") == size, "every result is exported")


def make_threads(rig: Rig, count: int) -> None:
    rig.turn([])
    copy = """INSERT INTO threads (id, folder, title, created, updated, input_tokens, cached_input_tokens, output_tokens,
        awaits_person, goal_met, profile, agent) SELECT ?, folder, 'A copy', created, updated - ?, 0, 0, 0, 0, 0, profile, ?
        FROM threads LIMIT 1"""
    rig.store(copy, ([f"{number:08x}-copy", number + 1, f"agent{number}"] for number in range(count)))


@kind("List {} threads", 2_000)
def list_threads(rig: Rig, size: int) -> None:
    make_threads(rig, size)
    expect(rig.run("threads", "list", "-n", str(size + 1)).count("A copy") == size, "every thread is listed")


@kind("Find one agent's among {} threads", 2_000)
def search_threads(rig: Rig, size: int) -> None:
    make_threads(rig, size)
    expect(rig.run("threads", "list", "--agent", f"agent{size - 1}").count("A copy") == 1, "the thread is found")


@kind("Take the checkpoints of a turn among {} files", 1_000)
def checkpoint(rig: Rig, size: int) -> None:
    make_tree(rig.project, size)
    printed = rig.turn([Step("write_file", {"file_path": "new.txt", "content": "new\n"}, b"")], "--json")
    taken = [event for event in map(json.loads, printed.splitlines()) if event["type"] == "checkpoint"]
    expect(len(taken) == 2 and all(event["snapshot"] for event in taken), "both checkpoints are taken")


@kind("Upload {} files to a local sandbox", 500)
def upload(rig: Rig, size: int) -> None:
    make_tree(rig.project, size)
    count = Step("execute", {"command": "echo found $(find . -name '*.py' | wc -l)."}, f"found {size}.".encode())
    rig.turn([count], "--sandbox", "local", "--sandbox-upload", "-S", "all")


@kind("Get {} new files back from a local sandbox", 500)
def homecoming(rig: Rig, size: int) -> None:
    make = Step("execute", {"command": f"for n in $(seq {size}); do echo $n >$n.txt; done"}, b"")
    rig.turn([make], "--sandbox", "local", "--sandbox-upload", "--sandbox-patch", "changes.patch", "-S", "all")
    expect(rig.read("changes.patch").count("new file mode") == size, "every file is in the patch")


def cells(usual: float, tenfold: float, noise: float, digits: int) -> str:
    ratio = f"{tenfold / usual:.1f}×" if usual >= noise else "–"
    return f"{max(usual, 0):.{digits}f} | {max(tenfold, 0):.{digits}f} | {ratio}"


def row(each: Kind, measure: Callable[[Work, int], Cost], rounds: int) -> str:
    costs = [[measure(each.work, size) for size in (1, each.usual, 10 * each.usual)] for _ in range(rounds)]
    empty, usual, tenfold = (
        Cost(min(cost.milliseconds for cost in same), min(cost.mebibytes for cost in same)) for same in zip(*costs)
    )
    time = cells(usual.milliseconds - empty.milliseconds, tenfold.milliseconds - empty.milliseconds, NOISE.milliseconds, 0)
    memory = cells(usual.mebibytes - empty.mebibytes, tenfold.mebibytes - empty.mebibytes, NOISE.mebibytes, 1)
    return f"| {each.name.format(f'{each.usual:,}')} | {time} | {memory} |"


def main() -> None:
    parser = argparse.ArgumentParser(prog="installer/bootstrap bench growth", description=__doc__)
    parser.add_argument("--programs", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--rounds", type=int, default=2, help="how often each size runs; the least counts (default: 2)")
    parser.add_argument("--only", default="", metavar="WORDS", help="only the rows that hold these words")
    arguments = parser.parse_args()
    kinds = [each for each in KINDS if arguments.only in each.name]
    if arguments.rounds < 1:
        parser.error("--rounds must be 1 or more")
    if not kinds:
        parser.error(f"no row holds {arguments.only!r}")

    # Nothing is deleted until the end, since ext4 is slow to create files just after many were deleted.
    with tempfile.TemporaryDirectory() as scratch, InstantModel(tail_bytes=sys.maxsize) as model, Site() as site:

        def measure(work: Work, size: int) -> Cost:
            rig = Rig(arguments.programs.resolve() / "gatehouse", Path(tempfile.mkdtemp(dir=scratch)), model, site)
            work(rig, size)
            return rig.cost

        print("| Work at its usual size | Processor ms | At 10× | Ratio | Peak MiB | At 10× | Ratio |")
        print("| --- | ---: | ---: | ---: | ---: | ---: | ---: |")
        for each in kinds:
            print(row(each, measure, arguments.rounds), flush=True)
    print(f"\n{describe_machine(arguments.rounds).replace('Median (minimum)', 'Above a run at size 1, and the least')}")


if __name__ == "__main__":
    try:
        main()
    except RuntimeError as error:
        sys.exit(f"The benchmark failed. {error}")
