#!/usr/bin/python3 -B
"""Takes the manual's pictures of the real window, with a scripted model. Usage: take.py PROGRAMS FOLDER [NAME...]"""

import subprocess
import sys
from pathlib import Path

import ledger
from desktop_session import session, wait_for
from desktop_user import User, Window
from played_model import call, reply
from screen_reader import has_state

PROGRAMS, FOLDER = Path(sys.argv[1]).resolve(), Path(sys.argv[2])
TESTS = "python3 -m unittest"

LOOK = "I will look at how statements are read, and run the tests first."
SEARCH = call("grep", pattern="parse_amount")
READ = call("read_file", file_path="ledger/importer.py")
CAUSES = """There are two causes:

1. The reader assumes commas, and these files use `;`
2. `parse_amount` reads `1.234,56` as **1.234** without complaint."""
DETECT = call("edit_file", file_path="ledger/dialects.py", old_string=ledger.ONE_DIALECT, new_string=ledger.TWO_DIALECTS)
PARSE = call("write_file", file_path="ledger/importer.py", content=ledger.MENDED_IMPORTER)
ADD_TEST = call("write_file", file_path="tests/test_amounts.py", content=ledger.NEW_TEST)


def active_window() -> str:
    return wait_for("an active window", lambda: session().output_of("xdotool", "getactivewindow"))


def resize(width: int, height: int) -> None:
    command = f"xdotool windowmove {active_window()} 0 0 windowsize {active_window()} {width} {height}"
    session().output_of(*command.split())
    size = f"Geometry: {width}x{height}"
    wait_for("the new size", lambda: size in session().output_of("xdotool", "getwindowgeometry", active_window()))


def save(name: str) -> None:
    """Saves the active window once it has stopped changing."""
    command = ["import", "-silent", "-window", active_window(), "-strip", "png24:-"]
    frames: list[bytes] = []

    def is_still() -> bool:
        frames.append(subprocess.check_output(command, env=session().environment))
        return frames[-3:] == frames[-1:] * 3

    wait_for("the window to come to rest", is_still)
    (FOLDER / f"{name}.png").write_bytes(frames[-1])
    print(FOLDER / f"{name}.png")


def await_message_box(window: Window) -> None:
    """Until no dialog is in front of it."""
    window.wait_for("the dialogs to close", lambda: window.look("text", "Message") and not window.look("dialog", ""))
    window.focus(window.find("text", "Message"))
    window.wait_for("the window to be active", lambda: has_state(window.find("frame", ""), "active"))


def begin(user: User, theme: str, *flags: str) -> Window:
    user.write(ledger.FILES)
    user.run("git", "init", "--quiet", "--initial-branch=main")
    user.environment["GATEHOUSE_THEME"] = theme
    for earlier in ("Fix rounding in totals", "Explain the tax rules"):
        user.model.play(reply("Done."))
        user.run(PROGRAMS / "gatehouse", "-n", earlier)
    window = user.open_window(PROGRAMS / "gatehouse-desktop", user.project, *flags)
    await_message_box(window)
    resize(1400, 860)
    return window


def approve_next(window: Window, then: str) -> None:
    window.approve(window.review())
    window.transcript(then)


def put_off_review(window: Window) -> None:
    window.press("Later", window.review())
    await_message_box(window)


def ask_for_import(user: User, theme: str) -> Window:
    next_step = "The separator is detected now. Amounts need the dialect's separators, and Decimal to keep cents exact."
    window = begin(user, theme)
    user.model.play(
        reply(LOOK, SEARCH, READ, call("execute", command=TESTS)),
        reply(CAUSES, DETECT),
        reply(next_step, PARSE, ADD_TEST, call("execute", command=TESTS)),
    )
    window.send("German bank statements fail to import. Mend that.")
    approve_next(window, "There are two causes")
    approve_next(window, next_step)
    return window


def take_window(user: User) -> None:
    put_off_review(ask_for_import(user, "dark"))
    save("window")


def take_review(user: User) -> None:
    window = ask_for_import(user, "light")
    dialog = window.review()
    resize(1400, 960)
    window.find("push button", "Approve(?! all)", dialog)
    save("review")


def take_goal(user: User) -> None:
    objective = "Import German statements"
    criteria = [
        {"text": "Files separated by semicolons are read", "check": f"{TESTS} -k semi"},
        {"text": "Existing imports still work", "check": f"{TESTS} -k english", "protect": ["tests/**"]},
        {"text": "1.234,56 is imported as 1234.56", "check": f"{TESTS} -k comma"},
        {"text": "The README lists the supported formats"},
    ]
    verdict = [{"id": 4, "passed": False, "evidence": "README.md has not changed, and names no format."}]
    formats = call("edit_file", file_path="README.md", old_string="statements.", new_string="statements in CSV.")
    window = begin(user, "dark")
    user.model.play(
        reply("", call("propose_goal", objective=objective, criteria=criteria)),
        reply(LOOK, SEARCH, READ, call("execute", command=f"{TESTS} -k semi")),
        reply(CAUSES, DETECT),
        reply("The separator is detected now."),
        reply("", call("submit_verdict", explanation="The README is as it was.", criteria=verdict)),
        reply("Amounts are next, and then the README.", PARSE, formats),
    )
    window.send(f"/goal {objective}")
    window.press("Accept")
    approve_next(window, "Amounts are next")
    put_off_review(window)
    save("goal")


def choose(window: Window, role: str, name: str) -> None:
    """Clicks a row, since selecting one does not open it."""
    row = window.find(role, name)
    box = row.get_extents(0)
    session().output_of(*f"xdotool mousemove {box.x + box.width // 2} {box.y + box.height // 2} click 1".split())


def take_sandboxes(user: User) -> None:
    window = begin(user, "dark", "--sandbox", "--sandbox-upload")
    user.model.play(reply("I will try this on the sandbox's copy.", PARSE), reply("Amounts are exact now."))
    window.send("Keep amounts exact")
    approve_next(window, "Amounts are exact now.")
    await_message_box(window)
    resize(1400, 860)
    window.press("Sandboxes")
    choose(window, "table cell", "ledger")
    choose(window, "table cell", "importer.py")
    window.find("check box", "Diff")
    save("sandboxes")


def take_providers(user: User) -> None:
    window = begin(user, "dark")
    window.press("Sandboxes")
    window.press("Providers")
    choose(window, "list item", "modal")
    save("providers")


def main() -> None:
    takes = (take_window, take_review, take_goal, take_sandboxes, take_providers)
    scenes = {take.__name__.removeprefix("take_"): take for take in takes}
    if unknown := [name for name in sys.argv[3:] if name not in scenes]:
        sys.exit(f"There is no picture named '{unknown[0]}'. There are: {', '.join(scenes)}.")
    for name in sys.argv[3:] or scenes:
        with User() as user:
            scenes[name](user)


if __name__ == "__main__":
    main()
