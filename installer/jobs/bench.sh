# shellcheck shell=bash disable=SC2154 # common.sh sets root and build; build.sh sets program_minutes.
# The job bench.

job_bench() {
    announce_build gatehouse-desktop "$program_minutes"
    need_packages python3 time xvfb openssh-server
    compile programs floor-request floor-window review-bench
    grep -q '^CMAKE_BUILD_TYPE:STRING=Release$' "$build/CMakeCache.txt" ||
        say "$build is not a Release build, so these figures say little."
    python3 "$root/tests/bench/bench.py" --programs "$build/bin" "$@"
}
