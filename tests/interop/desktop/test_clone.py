"""The last commit as a stranger gets it: cloned, installed for one user, and then deleted with its build."""

import os
import shlex
import shutil
import subprocess

from main_job import CHECKOUT, FAULTY, MainJobTest


class CloneTest(MainJobTest):
    def test_a_clone_installs_and_does_the_main_job_once_it_is_gone(self) -> None:
        if not (CHECKOUT / ".git").exists():
            self.skipTest("this copy of the source is not a Git checkout")
        home = self.user.home
        clone = home / "gatehouse"
        subprocess.run(["git", "clone", "--quiet", "--depth=1", CHECKOUT.as_uri(), clone], check=True)

        # With the same flags and the same cache as the checkout's own build, nothing is compiled twice.
        kept = ("PATH", "CXX", "CXXFLAGS", "CMAKE_BUILD_TYPE", "GATEHOUSE_WERROR", "GATEHOUSE_JOBS")
        environment = {name: os.environ[name] for name in kept if name in os.environ} | {"HOME": str(home)}
        if shutil.which("ccache"):
            environment["CCACHE_DIR"] = subprocess.check_output(["ccache", "-k", "cache_dir"], text=True).strip()
        done = subprocess.run([clone / "installer/bootstrap", "install"], env=environment, capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stderr[-4000:])
        shutil.rmtree(clone)

        self.do_headless(home / ".local/bin/gatehouse")
        self.user.write({"add.sh": FAULTY})
        entry = (home / ".local/share/applications/gatehouse.desktop").read_text()
        command = shlex.split(entry.partition("\nExec=")[2].splitlines()[0])
        self.do_in_window(*[self.user.project if word == "%f" else word for word in command])
