"""The two .deb files, as Debian's tools judge them and unpacked into a scratch root."""

import re
import subprocess
import tempfile
from pathlib import Path

from main_job import BUILD, CHECKOUT, WITHOUT_SOURCE, MainJobTest

DISPLAY_LIBRARY = re.compile(r"lib(qt6(gui|widgets)|x11|xcb|wayland|e?gl\d|glx|opengl|gtk)", re.I)


def output_of(*command: str | Path) -> str:
    return subprocess.check_output(command, text=True)


def named_in(relations: str) -> set[str]:
    """Of alternatives, the first: the one that apt installs."""
    return {re.split(r"[ :]", each.strip())[0] for each in relations.split(",") if each.strip()}


def with_all_that_they_need(names: set[str]) -> set[str]:
    listing = output_of("dpkg-query", "--show", "--showformat=${Package}\t${Depends},${Pre-Depends}\n")
    needs = dict(line.split("\t") for line in listing.splitlines())
    while more := {needed for name in names for needed in named_in(needs.get(name, ""))} - names:
        names = names | more
    return names


class PackagesTest(MainJobTest):
    cli: Path
    desktop: Path
    lintian: "subprocess.Popen[str]"

    @classmethod
    def setUpClass(cls) -> None:
        output_of(CHECKOUT / "installer/bootstrap", "package")
        (cls.cli,) = BUILD.glob("packages/gatehouse_*.deb")
        (cls.desktop,) = BUILD.glob("packages/gatehouse-desktop_*.deb")
        # It is slow, so it runs beside the other tests.
        command: list[str | Path] = ["lintian", "--no-cfg", "--allow-root", "--fail-on=error,warning"]
        cls.lintian = cls.enterClassContext(
            subprocess.Popen([*command, cls.cli, cls.desktop], stdout=subprocess.PIPE, text=True)
        )

    def unpack(self, *packages: Path) -> Path:
        root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for package in packages:
            output_of("dpkg-deb", "--extract", package, root)
        return root

    def relations(self, package: Path, field: str) -> set[str]:
        return named_in(output_of("dpkg-deb", "--field", package, field))

    def test_the_command_line_alone_does_the_main_job(self) -> None:
        self.do_headless(*WITHOUT_SOURCE, self.unpack(self.cli) / "usr/bin/gatehouse")

    def test_the_command_line_needs_no_display_library(self) -> None:
        needed = with_all_that_they_need(self.relations(self.cli, "Depends"))
        self.assertLessEqual({"libqt6core6", "libqt6sql6-sqlite", "ripgrep"}, {n.removesuffix("t64") for n in needed})
        self.assertEqual([name for name in needed if DISPLAY_LIBRARY.match(name)], [])
        for program in (self.unpack(self.cli) / "usr/bin").iterdir():
            self.assertNotRegex(output_of("ldd", program), DISPLAY_LIBRARY)

    def test_the_desktop_brings_the_command_line_and_its_displays(self) -> None:
        needed = self.relations(self.desktop, "Depends")
        self.assertLessEqual({"gatehouse", "qt6-translations-l10n"}, needed)
        self.assertTrue(any(map(DISPLAY_LIBRARY.match, needed)), needed)
        self.assertIn("qt6-wayland", self.relations(self.desktop, "Recommends"))

    def test_the_desktop_does_the_main_job(self) -> None:
        root = self.unpack(self.cli, self.desktop)
        self.do_in_window(*WITHOUT_SOURCE, root / "usr/bin/gatehouse", self.user.project)

    def test_they_are_clean_by_lintian(self) -> None:
        findings = self.lintian.communicate()[0]
        self.assertEqual((self.lintian.returncode, findings), (0, ""))
