"""The window under a real Wayland compositor, with no X display to fall back on."""

from desktop_session import session, stop, wait_for
from main_job import BUILD, FAULTY, MEND, MENDED, MainJobTest
from played_model import reply
from screen_reader import has_state


class WaylandTest(MainJobTest):
    def start_compositor(self) -> None:
        config = self.user.home / "weston.ini"
        config.write_text("[keyboard]\nrepeat-rate=0\n")
        # Weston's own headless backend has no keyboard, so it draws into Xvfb and takes its keys from there.
        options = "--backend=x11-backend.so --use-pixman --shell=kiosk-shell.so --socket=wayland-test"
        self.addCleanup(stop, session().start("weston", *options.split(), f"--config={config}", "--width=1280", "--height=800"))
        wait_for("weston", (session().folder / "wayland-test").exists)
        del self.user.environment["DISPLAY"]
        self.user.environment |= {"XDG_SESSION_TYPE": "wayland", "WAYLAND_DISPLAY": "wayland-test", "WAYLAND_DEBUG": "1"}

    def test_the_main_job_is_done_by_keyboard_alone(self) -> None:
        self.start_compositor()
        self.user.model.play(reply("", MEND), reply("It adds now."))
        window = self.user.open_window(BUILD / "bin/gatehouse-desktop", self.user.project)
        box = window.find("text", "Message")
        window.wait_for("the focus on the message", lambda: has_state(box, "focused"))
        window.type("Mend add.sh")
        window.keys("Return")
        dialog = window.find("dialog", "Review")
        window.find("push button", "Approve", dialog)
        window.wait_for("the dialog to have the keyboard", lambda: has_state(dialog, "active"))
        self.assertEqual(self.script(), FAULTY)
        window.keys("ctrl+Return")
        self.assertEqual(window.transcript("It adds now.")[0], "Mend add.sh")
        self.assertEqual(self.script(), MENDED)

        # The app id is how a compositor finds the desktop entry, and so the icon.
        for request in (r'set_app_id\("gatehouse"\)', r'set_title\("[^"]*ledger', r"(?s)\.attach\(wl_buffer.*\.commit\("):
            self.assertRegex(self.user.log.read_text(), request)
