# shellcheck shell=bash disable=SC2154 # common.sh sets root, build and cache; build.sh sets program_minutes.
# The job bench.

warn_unless_release() {
    grep -q '^CMAKE_BUILD_TYPE:STRING=Release$' "$build/CMakeCache.txt" ||
        say "$build is not a Release build, so these figures say little."
}

bench_floors() {
    announce_build gatehouse-desktop "$program_minutes"
    need_packages python3 time xvfb openssh-server
    compile programs floor-request floor-window review-bench bench-threads
    warn_unless_release
    python3 "$root/tests/bench/bench.py" --programs "$build/bin" "$@"
}

bench_peers() {
    # shellcheck disable=SC2034 # skip_interop names the subject.
    local subject="the peers" requirements=$root/tests/bench/requirements.txt peers
    peers=$cache/peers-$(sha256sum <"$requirements" | cut -c1-12)
    announce_build gatehouse "$program_minutes"
    need_packages python3
    install_from_conda_forge "$peers" "Python 3.12, which dcode needs," "200 MB" python=3.12 pip
    "$peers/bin/python" -m pip install --quiet --disable-pip-version-check -r "$requirements" >&2 ||
        skip_interop "they could not be installed from PyPI."
    compile gatehouse
    warn_unless_release
    bwrap --dev-bind / / --unshare-net --unshare-pid --proc /proc --die-with-parent \
        python3 -B "$root/tests/bench/peers.py" --programs "$build/bin" --peers "$peers" "$@"
}

bench_growth() {
    announce_build gatehouse "$program_minutes"
    need_packages python3 time
    compile gatehouse
    warn_unless_release
    python3 -B "$root/tests/bench/growth.py" --programs "$build/bin" "$@"
}

job_bench() {
    case ${1-} in
    floors | growth | peers) "bench_$1" "${@:2}" ;;
    *) bench_floors "$@" && bench_growth "$@" && bench_peers "$@" ;;
    esac
}
