"""The floor for a step: posts SIZE bytes STEPS + 1 times on one connection, running COMMAND in between if given."""

import http.client
import os
import subprocess
import sys
from urllib.parse import urlsplit


def main(steps: int, size: int, command: list[str]) -> None:
    url = urlsplit(os.environ["OPENAI_BASE_URL"])
    connection = http.client.HTTPConnection(url.netloc)
    body = b" " * size
    for _ in range(steps + 1):
        connection.request("POST", url.path + "/chat/completions", body)
        connection.getresponse().read()
        if command:
            subprocess.run(command, check=True, capture_output=True)


if __name__ == "__main__":
    main(int(sys.argv[1]), int(sys.argv[2]), sys.argv[3:])
