# shellcheck shell=bash
# A scratch folder, assertions, and a runner for every function whose name starts with test_.

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Writes a program of one line.
fake() {
    printf '#!%s\n%s\n' "$BASH" "$2" >"$1"
    chmod +x "$1"
}

expect_equal() {
    [[ $1 == "$2" ]] || { printf 'Expected:\n%s\nFound:\n%s\n' "$2" "$1" && exit 1; }
}

expect_contains() {
    [[ $1 == *"$2"* ]] || { printf 'Expected to find:\n%s\nIn:\n%s\n' "$2" "$1" && exit 1; }
}

# Each test has a process and an empty folder of its own, and ends at its first failing command.
run_tests() {
    local name status result=0
    for name in $(compgen -A function test_); do
        mkdir "$scratch/$name"
        (
            set -eu
            cd "$scratch/$name"
            set_up
            "$name"
        )
        status=$?
        ((status == 0)) && echo "PASS $name" && continue
        echo "FAIL $name"
        result=1
    done
    return "$result"
}
