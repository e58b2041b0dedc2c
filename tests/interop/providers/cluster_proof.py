"""Gatehouse and the real kubectl against a real API server, whose node is a stand-in."""

import json
import os
import tempfile
import unittest
from pathlib import Path
from typing import Any

from fake_node import Cluster
from proof_base import Proof


class ClusterProof(Proof):
    cluster: Cluster
    settings = ""

    @classmethod
    def setUpClass(cls) -> None:
        folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        programs = Path(os.environ["GATEHOUSE_TEST_KUBERNETES"])
        cls.cluster = Cluster(programs, folder)
        cls.addClassCleanup(cls.cluster.close)
        cls.cluster.wait(cls.cluster.start())
        (folder / "kubeconfig").write_text(cls.cluster.kubeconfig())
        cls.variables = {"PATH": f"{programs}:{os.environ['PATH']}", "KUBECONFIG": str(folder / "kubeconfig")}
        # The last two spare work in each of the hundreds of short runs of kubectl.
        cls.variables |= {"KUBECACHEDIR": str(folder / "cache"), "GOGC": "off", "GOMAXPROCS": "1"}

    def tearDown(self) -> None:
        self.cluster.leaks = False
        self.assert_nothing_is_left()

    def assert_nothing_is_left(self) -> None:
        self.assertEqual(self.objects(), ([], []), "Something was left in the cluster.")

    def objects(self) -> tuple[Any, Any]:
        paths = ("/api/v1/pods", "/apis/networking.k8s.io/v1/networkpolicies")
        pods, policies = [self.cluster.wait(self.cluster.ask("GET", path))["items"] for path in paths]
        return pods, policies

    def log_in(self, token: str = "user-token", context: str = "work") -> None:
        self.environment["KUBECONFIG"] = str(self.write("kubeconfig", self.cluster.kubeconfig(token, context)))

    def test_conformance(self) -> None:
        self.check_conformance()

    def test_verify(self) -> None:
        self.check_verify({"extend", "snapshot"})

    def test_the_pod_is_confined_as_asked_and_stays_in_its_context(self) -> None:
        self.configure("params = { runtime_class = 'gvisor', run_as_user = 1000 }")
        self.log_in(context="strict")
        id = self.check_work_returns("--ttl", "10m", "--cpus", "3", "--memory", "512", "--image", "python:3")
        (pod,), (policy,) = self.objects()
        spec, labels = pod["spec"], pod["metadata"]["labels"]
        self.assertEqual((pod["metadata"]["namespace"], labels["gatehouse-sandbox"]), ("strict", id))
        self.assertEqual((spec["activeDeadlineSeconds"], spec["runtimeClassName"]), (600, "gvisor"))
        self.assertEqual(spec["containers"][0]["resources"]["limits"], {"cpu": "3", "memory": "512Mi"})
        # The server would have added a volume for the token.
        self.assertEqual([volume["name"] for volume in spec["volumes"]], ["workspace"])
        selector = {"matchLabels": {"gatehouse-sandbox": id}}
        self.assertEqual(policy["spec"], {"podSelector": selector, "policyTypes": ["Ingress", "Egress"]})
        self.assert_refused(["extend", id, "1h"], "Kubernetes", "TTL")
        self.assert_refused(["allow", id, "example.com"], "host names")

        self.log_in(context="other")
        self.assertEqual(self.shell(id, "cat kept.txt"), "two\n")
        self.sandbox("rm", "--discard", id)

    def test_a_policy_that_nothing_enforces_is_found_out(self) -> None:
        self.cluster.leaks = True
        self.assert_refused(["create", "kubernetes"], "in spite of its NetworkPolicy", "has been deleted")

    def test_another_policy_that_lets_the_pod_out_is_found_out(self) -> None:
        path = "/apis/networking.k8s.io/v1/namespaces/work/networkpolicies"
        ours = {"matchExpressions": [{"key": "gatehouse-sandbox", "operator": "Exists"}]}
        for name, selector in (("for-others", {"matchLabels": {"app": "web"}}), ("lets-out", ours)):
            policy = {"metadata": {"name": name}, "spec": {"podSelector": selector, "egress": [{}]}}
            self.cluster.wait(self.cluster.ask("POST", path, policy))
        try:
            self.assert_refused(["create", "kubernetes"], "NetworkPolicy lets-out", "has been deleted")
        finally:
            self.cluster.wait(self.cluster.ask("DELETE", path))

    def test_a_pod_that_ran_out_of_memory_is_deleted(self) -> None:
        id = self.create("--network", "open")
        self.cluster.wait(self.cluster.run_out_of_memory(id))
        self.assertIn("gone already", self.sandbox("rm", id))

    def test_a_pod_that_another_server_lacks_does_not_count_as_gone(self) -> None:
        id = self.create("--network", "open")
        self.cluster.wait(self.cluster.ask("DELETE", f"/api/v1/namespaces/work/pods/{id}?gracePeriodSeconds=0"))
        # The same server stands in for another, under a second name.
        config = json.loads(self.cluster.kubeconfig())
        server = self.cluster.url.replace("127.0.0.1", "localhost")
        config["clusters"][0]["cluster"] |= {"server": server, "tls-server-name": "127.0.0.1"}
        self.environment["KUBECONFIG"] = str(self.write("kubeconfig", json.dumps(config)))
        self.assert_refused(["rm", id], "was made at", "Change them back")
        self.log_in()
        self.sandbox("rm", id)

    def test_failures_name_the_provider_the_cause_and_the_remedy(self) -> None:
        self.assert_refused(["create", "kubernetes", "--image", "missing"], "Kubernetes", "pulling image missing")
        id = self.create("--network", "open")
        self.cluster.wait(self.cluster.expire(id))
        self.assert_refused(["exec", id, "--", "true"], "Kubernetes", "no longer exists", "DeadlineExceeded")
        self.sandbox("rm", id)

        self.log_in(context="full")
        self.assert_refused(["create", "kubernetes"], "Kubernetes", "exceeded quota", "raise the limit")
        for token in ("wrong-token", "guest-token"):
            self.log_in(token)
            self.assert_refused(["create", "kubernetes"], "Kubernetes refused the credentials", "Log in")
        self.assertEqual(self.data("list"), [])


if __name__ == "__main__":
    unittest.main(defaultTest="ClusterProof")
