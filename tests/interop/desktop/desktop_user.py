"""A user with an empty home folder, a project and a scripted model, and the steps that they take in the window."""

import contextlib
import subprocess
import tempfile
from pathlib import Path

from desktop_session import PATIENCE_SECONDS, session, stop
from played_model import PlayedModel
from screen_reader import Element, ScreenReader, act, has_state


class User(contextlib.ExitStack):
    def __init__(self, project: str = "ledger") -> None:
        super().__init__()
        self.home = Path(self.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))).resolve()
        self.project = self.home / project
        self.project.mkdir()
        self.model = PlayedModel()
        self.callback(self.model.close)
        self.environment = session().environment | {
            "HOME": str(self.home),
            "GATEHOUSE_MODEL": "openai:scripted",
            "GATEHOUSE_LOCAL_SERVERS": "",
            "OPENAI_BASE_URL": self.model.url,
            "OPENAI_API_KEY": "scripted-dummy-key",
        }
        self.log = self.home / "window.log"

    def write(self, files: dict[str, str]) -> None:
        for name, text in files.items():
            (self.project / name).parent.mkdir(parents=True, exist_ok=True)
            (self.project / name).write_text(text)

    def run(self, *command: str | Path) -> str:
        """Runs a command in the project, with no display, and gives its output if it succeeds."""
        done = subprocess.run(
            command,
            cwd=self.project,
            env={name: value for name, value in self.environment.items() if name != "DISPLAY"},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=PATIENCE_SECONDS,
        )
        if done.returncode != 0:
            raise AssertionError(f"{command} exited with {done.returncode}:\n{done.stdout}\n{done.stderr}")
        return done.stdout

    def open_window(self, *command: str | Path) -> "Window":
        with self.log.open("wb") as log:
            process = subprocess.Popen(
                command,
                cwd=self.home,
                env=self.environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        self.callback(stop, process)
        window = Window(process.pid, lambda: f"Exit code: {process.poll()}\n{self.log.read_text()[-2000:]}")
        self.callback(window.close)
        return window


class Window(ScreenReader):
    def send(self, text: str) -> None:
        box = self.find("text", "Message")
        self.focus(box)
        box.set_text_contents(text)
        self.press("Send")

    def transcript(self, words: str) -> list[str]:
        """Its entries, once one of them holds these words."""
        entries = self.find("list", "Conversation")

        def read() -> list[str]:
            texts = [each.get_name() for each in self.items(entries)]
            return texts if any(words in text for text in texts) else []

        return self.wait_for(f"{words!r} in the transcript", read)

    def review(self) -> Element:
        """The review dialog, whether it opens by itself or has to be asked for."""

        def opened() -> Element:
            dialog = self.look("dialog", "Review")
            if dialog is None and (button := self.look("push button", "Review$")):
                act(button, "Press")
            return dialog

        dialog = self.wait_for("the review dialog", opened)
        # It ignores keys for as long as its buttons are disabled.
        self.find("push button", "Reject", dialog)
        self.wait_for("the review dialog to be active", lambda: has_state(dialog, "active"))
        return dialog

    def approve(self, dialog: Element) -> None:
        self.press("Approve(?! all)", dialog)
