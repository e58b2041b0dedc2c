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


def prove(provider: str, tests: list[str]) -> bool:
    script = Path(__file__).with_name("cluster_proof.py" if provider == "kubernetes" else "cloud_proof.py")
    isolated = ["bwrap", "--dev-bind", "/", "/", "--unshare-net", "--die-with-parent"]
    start = time.monotonic()
    with tempfile.TemporaryDirectory() as home:
        environment = {name: value for name, value in os.environ.items() if name.startswith("GATEHOUSE_TEST_")}
        environment |= {"PATH": os.environ["PATH"], "HOME": home, "LANG": "C.UTF-8", "GATEHOUSE_TEST_PROVIDER": provider}
        command = [*isolated, sys.executable, "-B", str(script), *tests]
        ran = subprocess.run(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    outcome = "passed" if ran.returncode == 0 else f"FAILED\n{ran.stdout}"
    print(f"{provider}, in {time.monotonic() - start:.0f} s: {outcome}", flush=True)
    return ran.returncode == 0


def main() -> None:
    """The arguments are names of providers, and options for unittest."""
    chosen = [word for word in sys.argv[1:] if word in PROVIDERS]
    tests = [word for word in sys.argv[1:] if word not in PROVIDERS]
    # They wait for much of their time.
    with ThreadPoolExecutor(len(PROVIDERS)) as pool:
        sys.exit(not all(list(pool.map(lambda provider: prove(provider, tests), chosen or PROVIDERS))))


if __name__ == "__main__":
    main()
