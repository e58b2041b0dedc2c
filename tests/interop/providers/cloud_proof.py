"""One cloud provider: its official SDK against our fake, and then Gatehouse against that same fake."""

import base64
import importlib
import json
import os
import random
import signal
import subprocess
import tempfile
import unittest
from collections.abc import Callable
from pathlib import Path
from unittest import mock

from fake_machine import Ran
from fake_service import KEY, PAUSE, Box, Service
from played_model import call, reply
from proof_base import PROGRAMS, PROVIDER, Proof

CONTENT = random.Random(7).randbytes(100_000)
UNTIL_OUTPUT_IS_TAKEN = "until [ $(cat /var/tmp/.gatehouse/$GATEHOUSE_RUN/out.taken) -gt 0 ]; do sleep 0.1; done 2>&-"
LACKS = {
    "langsmith": {"image"},
    "agentcore": {"image", "cpus", "network", "switch", "extend", "snapshot", "starting", "stopping"},
    "daytona": set(),
    "modal": {"switch", "extend", "stopping"},
    "runloop": {"switch", "extend"},
    "vercel": set(),
    "e2b": {"starting"},
}[PROVIDER]


def only_on(*providers: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """For what only these do, or what all do by the same code and takes seconds to show."""
    return unittest.skipUnless(PROVIDER in providers, "Shown on another provider.")


class CloudProof(Proof):
    fake: Service
    official_routes: set[str]

    @classmethod
    def setUpClass(cls) -> None:
        folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.fake = importlib.import_module(f"fake_{PROVIDER}").Fake(folder)
        cls.addClassCleanup(cls.fake.close)
        cls.variables, cls.settings = cls.fake.environment(), cls.fake.settings.format(url=cls.fake.url)

        # Nothing below means anything unless the official SDK accepts the fake.
        os.environ.update(cls.variables)
        outcome = cls.fake.use_official_sdk(CONTENT)
        assert outcome == (Ran("é中".encode(), b"oops", 7), CONTENT), outcome[0]
        assert (cls.fake.unknown, cls.fake.living(), cls.fake.snapshots) == ([], [], {})
        cls.official_routes = {route for route, _ in cls.fake.calls}

    def tearDown(self) -> None:
        fake = self.fake
        unknown, unused, routes = fake.unknown, fake.faults, {route for route, _ in fake.calls}
        fake.unknown, fake.faults, fake.calls, fake.slow_polls, fake.shortens = [], [], [], 0, False
        fake.snapshots.clear()
        for box in fake.living():
            fake.end(box)
        self.assertEqual(unknown, [])
        self.assertEqual(unused, [], "These faults never struck.")
        self.assertEqual(routes - self.official_routes, set(), "The official SDK has not vouched for these routes.")

    def assert_nothing_is_left(self) -> None:
        self.assertEqual(self.fake.living(), [])

    def use_tls_for_grpc(self) -> None:
        """As the real service does. Without TLS, Qt takes a dropped HTTP/2 connection for a silent one."""
        if secure := vars(self.fake).get("secure_url"):
            self.enterContext(mock.patch.object(self.fake, "url", secure))
            self.environment |= {"MODAL_SERVER_URL": secure, "SSL_CERT_FILE": str(self.fake.folder / "certificate")}

    def only_box(self) -> Box:
        (box,) = self.fake.living()
        return box

    def test_conformance(self) -> None:
        self.check_conformance()
        self.assert_nothing_is_left()

    def test_verify_passes_and_leaves_nothing_of_its_own_among_pages_of_others(self) -> None:
        others = [self.fake.add(f"other-{number}", {}) for number in range(5)]
        for number in range(55):
            self.fake.snapshots[f"old-{number}"] = f"team/old-{number}:latest"
        self.check_verify(LACKS)
        self.assertEqual((self.fake.living(), len(self.fake.snapshots)), (others, 55))

    def test_what_is_asked_for_reaches_the_service_and_work_returns(self) -> None:
        flags = {"image": "python:3", "cpus": "4", "network": "example.com"}
        id = self.check_work_returns("--ttl", "10m", *(f"--{name}={value}" for name, value in flags.items() if name not in LACKS))
        network = "open" if "network" in LACKS else "example.com"
        wanted = {"ttl": 600, "cpus": None if "cpus" in LACKS else 4, "network": network, "label": id}
        self.assertEqual(self.fake.terms(self.only_box()), wanted)
        if "switch" not in LACKS:
            self.sandbox("allow", id, "example.org")
            self.assertEqual(self.fake.terms(self.only_box())["network"], "example.com,example.org")
            self.assert_refused(["allow", id, "example.org:22"], PROVIDER, "port")
        for lack, words in (("extend", ["extend", id, "1h"]), ("snapshot", ["snapshot", id, "base"])):
            if lack in LACKS:
                self.assert_refused(words, PROVIDER)
        self.assert_refused(["create", PROVIDER, "--processes", "9"], PROVIDER, "limit")
        self.sandbox("rm", id)
        self.assertEqual(self.fake.living(), [])

    def test_a_slow_start_shows_progress_and_the_network_is_off_unasked(self) -> None:
        self.fake.slow_polls = 5
        progress = self.gatehouse("sandbox", "create", PROVIDER).stderr.decode().lower()
        self.assertEqual(f"{PROVIDER} says: p" in progress, "starting" not in LACKS, progress)
        self.assertEqual(self.fake.terms(self.only_box())["network"], "open" if "network" in LACKS else "off")

    def test_a_foreign_sandbox_is_attached_woken_and_never_deleted(self) -> None:
        box = self.fake.add("foreign", {})
        box.state = "ready" if "stopping" in LACKS else "stopped"
        id = "foreign" if PROVIDER in ("langsmith", "vercel") else box.id
        # It attaches before it first asks the model, which is not there.
        self.environment |= {"OPENAI_BASE_URL": "http://127.0.0.1:9/v1", "OPENAI_API_KEY": "none"}
        words = ["--sandbox", PROVIDER, "--sandbox-id", id, "-M", "openai:none", "--max-retries", "0", "-n", "Hello"]
        self.gatehouse(*words, code=1)
        self.assertEqual(self.shell(id, "echo here"), "here\n")
        self.sandbox("rm", id)
        self.assertEqual(box.state, "ready")

    def test_a_create_whose_answer_is_lost_happens_once(self) -> None:
        self.use_tls_for_grpc()
        for fault in ("drop", "cut", "crash"):
            with self.subTest(fault):
                self.fake.faults = [("create", fault)]
                id = self.create()
                self.assertEqual((self.fake.faults, self.fake.terms(self.only_box())["label"]), ([], id))
                self.fake.end(self.only_box())

    def test_a_command_whose_answers_are_spoilt_runs_once_and_loses_nothing(self) -> None:
        self.use_tls_for_grpc()
        id = self.create()
        for fault in ("drop", "cut", "crash", *getattr(self.fake, "own_faults", ())):
            with self.subTest(fault):
                self.fake.faults = [("execute", fault)]
                script = f"printf 'é中'; echo >> '{fault}'; wc -l < '{fault}'"
                self.assertEqual((self.shell(id, script), self.fake.faults), ("é中1\n", []))

        self.fake.faults = [("execute", "drop"), ("execute", "reboot")]
        self.assertEqual(self.shell(id, "echo >> reboot; wc -l < reboot"), "1\n")

        # Now in mid-output, in mid-character, and from a service that cuts long replies short without a word.
        self.fake.faults = [("execute", ""), ("execute", "cut")]
        self.assertEqual(self.shell(id, rf"printf '\344'; {UNTIL_OUTPUT_IS_TAKEN}; printf '\270\255'"), "中")
        self.fake.shortens = True
        self.assertEqual(self.shell(id, "seq 50000"), "".join(f"{number + 1}\n" for number in range(50000)))

    def test_a_setup_script_stays_out_of_the_history_of_commands(self) -> None:
        secret = "a-secret-for-the-setup-script"
        self.environment["SETUP_TOKEN"] = secret
        self.configure(self.settings + "\n[sandboxes]\npass_env = ['SETUP_TOKEN']")
        self.create("--setup", str(self.write("setup.sh", "echo ${SETUP_TOKEN} > /tmp/token\n")))
        machine = self.only_box().machine
        self.assertEqual(machine.path("/tmp/token").read_text(), secret + "\n")
        # Base64 has three spellings of it, by where it starts.
        spellings = [secret, *(base64.b64encode(secret[start:][:24].encode()).decode() for start in range(3))]
        self.assertEqual([each for each in spellings if each in "".join(machine.history)], [])

    @only_on("vercel")
    def test_work_outlives_a_snapshot_that_is_broken_off(self) -> None:
        id = self.create()
        self.shell(id, "echo work > kept")
        for route, fault in (("snapshot", "crash"), ("update", "quota")):
            self.fake.faults = [(route, fault)]
            self.assert_refused(["snapshot", id, route], PROVIDER)
            self.assertEqual(self.only_box().state, "stopped")
            self.only_box().asked.pop("currentSnapshotId", None)
            self.assertEqual(self.shell(id, "cat kept"), "work\n")
            self.assertEqual(self.only_box().asked["currentSnapshotId"], list(self.fake.snapshots)[-1])

    @only_on("vercel")
    def test_verify_names_a_snapshot_that_it_could_not_delete(self) -> None:
        self.fake.faults = [("create", ""), ("create", "quota"), ("delete_snapshot", "quota")]
        ran = self.gatehouse("sandbox", "verify", PROVIDER, code=1)
        self.assertRegex(" ".join((ran.stdout + ran.stderr).decode().split()), r"snapshot verify-gh-\S+ may be left")

    @only_on("agentcore", "vercel")
    def test_other_settings_do_not_make_a_sandbox_count_as_gone(self) -> None:
        id = self.create()
        with mock.patch.dict(self.environment, AWS_REGION="eu-north-1", VERCEL_PROJECT_ID="prj_2"):
            self.assert_refused(["rm", id], "was made at", "Change them back")
        self.sandbox("rm", id)
        self.assert_nothing_is_left()

    @only_on("runloop")
    def test_a_sandbox_that_appears_late_is_swept(self) -> None:
        self.fake.faults = [("create", "crash")]
        with mock.patch.object(self.fake, "hides_new", True):
            self.assert_refused(["create", PROVIDER], "may be left running", "may still make it")
        self.fake.boxes[-1].state = "ready"
        self.sandbox("list")
        self.assert_nothing_is_left()
        self.assertEqual(self.data("list"), [])

    @only_on("runloop", "vercel")
    def test_one_that_has_failed_for_good_has_nothing_to_save(self) -> None:
        id = self.create()
        self.fake.end(self.only_box(), "failed")
        self.assertIn("gone already", self.sandbox("rm", id))

    @only_on("langsmith")
    def test_a_running_command_outlasts_an_outage(self) -> None:
        id = self.create()
        self.fake.faults = [("execute", ""), *[("execute", "crash")] * 5]
        # It ends only once the outage has begun.
        script = f"echo one; {UNTIL_OUTPUT_IS_TAKEN}; echo two"
        self.assertEqual(self.shell(id, script), "one\ntwo\n")

    @only_on("e2b")
    def test_a_stop_that_is_not_confirmed_says_so(self) -> None:
        words = [str(PROGRAMS / "gatehouse"), "sandbox", "exec", self.create(), "--", "sh", "-c", "echo begun; sleep 300"]
        with subprocess.Popen(words, env=self.environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as running:
            assert running.stdout and running.stdout.readline() == b"begun\n"
            self.fake.faults = [("execute", "busy")] * 100
            running.send_signal(signal.SIGINT)
            complaint = running.communicate(timeout=200)[1].decode()
        self.fake.faults = []
        self.assertIn("may still be running", complaint)

    def test_megabytes_go_there_and_back(self) -> None:
        content = random.Random(8).randbytes(4_300_000)
        ran = self.gatehouse("sandbox", "exec", "--stdin", self.create(), "--", "cat", given=content)
        self.assertTrue(ran.stdout == content)
        self.assertEqual(list(self.only_box().machine.folder.rglob(".gatehouse-*")), [])

    def test_it_waits_as_long_as_it_is_told(self) -> None:
        self.fake.faults = [("create", "busy")]
        self.create()
        first, second = [time for route, time in self.fake.calls if route == "create"]
        self.assertGreaterEqual(second - first, PAUSE - 0.01)

    def test_failures_name_the_provider_the_cause_and_the_remedy(self) -> None:
        self.use_tls_for_grpc()
        self.fake.faults = [("create", "quota")]
        self.assert_refused(["create", PROVIDER], PROVIDER, "quota exceeded", "raise the limit")
        self.assertEqual(self.data("list"), [])

        id = self.create()
        self.fake.faults = [("execute", "drop")] * 100
        self.assert_refused(["exec", id, "--", "true"], PROVIDER, "broke off", "check the network", "may still be running")
        self.fake.faults = []
        self.fake.end(self.only_box())
        self.assert_refused(["exec", id, "--", "true"], PROVIDER, "expired", "create another")
        self.assertEqual(self.data("rm", id)["deleted"], True)

        secret = next(name for name, value in self.variables.items() if value == KEY)
        self.environment[secret] = "a-wrong-key"
        self.assert_refused(["create", PROVIDER], PROVIDER, "refused the credentials", f"auth set sandbox-{PROVIDER}")
        self.assertEqual(self.data("list"), [])

    @only_on("modal", "daytona")
    def test_an_image_name_adds_no_line_to_a_dockerfile(self) -> None:
        for image in ("debian\nRUN id", "debian\rRUN id", "debian \\"):
            self.assert_refused(["create", PROVIDER, "--image", image], "is not the name of an image")
        self.assert_nothing_is_left()

    def test_saved_credentials_are_used_and_go_to_no_other_address(self) -> None:
        names = [name for name in self.variables if name.endswith(("_KEY", "_TOKEN", "_ID", "_SECRET"))]
        values = [self.environment.pop(name) for name in names]
        self.assert_refused(["create", PROVIDER], PROVIDER, "needs credentials")
        typed = {"vercel": [KEY, *values[:2]], "agentcore": [values[0], KEY]}.get(PROVIDER, values)
        self.gatehouse("auth", "set", f"sandbox-{PROVIDER}", given="\r\n".join(typed).encode())
        self.create()
        self.configure("params = { url = 'http://127.0.0.1:9' }")
        self.assert_refused(["create", PROVIDER], "needs credentials")

    def test_no_credential_reaches_the_output_the_model_or_a_file(self) -> None:
        secret = next(name for name, value in self.variables.items() if value == KEY)
        wrong = "a-wrong-key-that-the-service-repeats"
        self.environment |= {secret: wrong, "GATEHOUSE_LOG_LEVEL": "debug"}
        runs = [self.gatehouse("sandbox", "create", PROVIDER, code=1)]
        self.environment[secret] = KEY
        model = self.scripted_model()
        leak = self.write("leak", f"found={KEY}")
        for place in ([], ["--sandbox", PROVIDER]):
            model.play(reply("", call("execute", command="env; cat ../leak")), reply("Done."))
            runs.append(self.gatehouse(*place, "-M", "openai:scripted", "-S", "all", "--json", "-n", "Look"))
        here, there = [json.dumps(request) for request in model.requests[1::2]]
        leak.unlink()
        self.assertIn("found=[masked key]", here)
        for seen_by_command in (here, there):
            self.assertEqual(("HOME=" in seen_by_command, secret in seen_by_command), (True, False))
        seen = {"the output": b"".join(ran.stdout + ran.stderr for ran in runs), "the model": (here + there).encode()}
        seen |= {str(file): file.read_bytes() for file in self.home.rglob("*") if file.is_file()}
        self.assertEqual([place for place, text in seen.items() if KEY.encode() in text or wrong.encode() in text], [])


if __name__ == "__main__":
    unittest.main(defaultTest="CloudProof")
