"""The window under a real Wayland compositor, with no X display to fall back on."""

from desktop_session import session, stop, wait_for
from main_job import BUILD, MainJobTest


class WaylandTest(MainJobTest):
    def test_the_window_is_drawn_and_does_the_main_job(self) -> None:
        options = "--backend=headless-backend.so --shell=kiosk-shell.so --no-config --socket=wayland-test"
        self.addCleanup(stop, session().start("weston", *options.split(), "--width=1280", "--height=800"))
        wait_for("weston", (session().folder / "wayland-test").exists)
        del self.user.environment["DISPLAY"]
        self.user.environment |= {"XDG_SESSION_TYPE": "wayland", "WAYLAND_DISPLAY": "wayland-test", "WAYLAND_DEBUG": "1"}

        self.do_in_window(BUILD / "bin/gatehouse-desktop", self.user.project)
        # The app id is how a compositor finds the desktop entry, and so the icon.
        for request in (r'set_app_id\("gatehouse"\)', r'set_title\("[^"]*ledger', r"(?s)\.attach\(wl_buffer.*\.commit\("):
            self.assertRegex(self.user.log.read_text(), request)
