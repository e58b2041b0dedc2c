"""Runs the proof of each sandbox provider in a process of its own, which inherits nothing and reaches only loopback."""

import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

# The slowest first.
PROVIDERS = ["kubernetes", "e2b", "modal", "daytona", "langsmith", "agentcore", "runloop", "vercel"]


def prove(provider: str, options: list[str], is_crowd: bool = False) -> bool:
    kind = "cluster" if provider == "kubernetes" else "cloud"
    script = Path(__file__).with_name(f"{kind}_proof.py")
    tests = [f"{kind.title()}Proof.measure_crowd"] if is_crowd else options
    isolated = ["bwrap", "--dev-bind", "/", "/", "--unshare-net", "--die-with-parent"]
    start = time.monotonic()
    with tempfile.TemporaryDirectory() as home:
        environment = {name: value for name, value in os.environ.items() if name.startswith("GATEHOUSE_TEST_")}
        environment |= {"PATH": os.environ["PATH"], "HOME": home, "LANG": "C.UTF-8", "GATEHOUSE_TEST_PROVIDER": provider}
        environment["PYTHONPATH"] = str(script.resolve().parents[1] / "desktop")  # for the fake model
        command = [*isolated, sys.executable, "-B", str(script), *tests]
        ran = subprocess.run(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    outcome = "passed" if ran.returncode == 0 else "FAILED"
    print(f"{provider}, in {time.monotonic() - start:.0f} s: {outcome}", flush=True)
    if ran.returncode != 0 or is_crowd:
        print(ran.stdout, flush=True)
    return ran.returncode == 0


def main() -> None:
    """The arguments are names of providers, and either --crowd or options for unittest."""
    chosen = [word for word in sys.argv[1:] if word in PROVIDERS]
    options = [word for word in sys.argv[1:] if word not in PROVIDERS]
    is_crowd = "--crowd" in options
    # The proofs wait for much of their time. A benchmark needs the machine to itself.
    with ThreadPoolExecutor(1 if is_crowd else len(PROVIDERS)) as pool:
        sys.exit(not all(list(pool.map(lambda provider: prove(provider, options, is_crowd), chosen or PROVIDERS))))


if __name__ == "__main__":
    main()
