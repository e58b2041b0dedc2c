"""The last commit as a stranger gets it: cloned, installed for one user, and then deleted with its build."""

import filecmp
import os
import shlex
import shutil
import subprocess
from pathlib import Path

from main_job import BUILD, CHECKOUT, FAULTY, WITHOUT_SOURCE, MainJobTest


def keep_times_of_unchanged_files(clone: Path) -> None:
    for name in subprocess.check_output(["git", "-C", clone, "ls-files", "-z"], text=True).split("\0"):
        if (CHECKOUT / name).is_file() and filecmp.cmp(CHECKOUT / name, clone / name, shallow=False):
            original = (CHECKOUT / name).stat()
            os.utime(clone / name, ns=(original.st_atime_ns, original.st_mtime_ns))


class CloneTest(MainJobTest):
    def install(self, clone: Path, build: Path) -> None:
        """The clone takes the checkout's place, with a copy of its build, so only what differs is compiled."""
        keep_times_of_unchanged_files(clone)
        subprocess.run(["cp", "--archive", "--reflink=auto", BUILD, build], check=True)
        mounts: list[str | Path] = ["--dev-bind", "/", "/", "--bind", clone, CHECKOUT, "--bind", build, BUILD]
        done = subprocess.run(
            ["bwrap", *mounts, CHECKOUT / "installer/bootstrap", "install"],
            env={"PATH": os.environ["PATH"], "HOME": str(self.user.home), "GATEHOUSE_BUILD_DIR": str(BUILD)},
            capture_output=True,
            text=True,
        )
        self.assertEqual(done.returncode, 0, done.stderr[-4000:])

    def test_a_clone_installs_and_does_the_main_job_once_it_is_gone(self) -> None:
        if not (CHECKOUT / ".git").exists():
            self.skipTest("this copy of the source is not a Git checkout")
        home = self.user.home
        clone, build = home / "gatehouse", home / "build"
        subprocess.run(["git", "clone", "--quiet", "--depth=1", CHECKOUT.as_uri(), clone], check=True)
        self.install(clone, build)
        shutil.rmtree(clone)
        shutil.rmtree(build)

        self.do_headless(*WITHOUT_SOURCE, home / ".local/bin/gatehouse")
        self.user.write({"add.sh": FAULTY})
        entry = (home / ".local/share/applications/gatehouse.desktop").read_text()
        command = shlex.split(entry.partition("\nExec=")[2].splitlines()[0])
        self.do_in_window(*WITHOUT_SOURCE, *[self.user.project if word == "%f" else word for word in command])
