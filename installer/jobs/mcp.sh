# shellcheck shell=bash disable=SC2154 # common.sh sets root, build and cache.
# The part mcp of the job interop: the built product against the official MCP SDK's servers and mcp-server-git.

prove_mcp() {
    # shellcheck disable=SC2034 # skip_interop reads it.
    local subject="MCP servers" tools
    need_packages python3-venv git
    tools=$(python_environment "$root/tests/interop/mcp/requirements.txt")/bin ||
        skip_interop "the MCP SDK could not be installed from PyPI."
    compile gatehouse
    GATEHOUSE_TEST_PROGRAM=$build/bin/gatehouse "$tools/python" -B "$root/tests/interop/mcp/test_mcp.py" --verbose "$@"
}
