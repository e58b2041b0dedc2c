# shellcheck shell=bash
# Places and helpers that the jobs share. No job changes folder, so relative paths stay the caller's.

root=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")/../..")
build=${GATEHOUSE_BUILD_DIR:-$root/build}
[[ $build == /* ]] || build=$PWD/$build
cache=${XDG_CACHE_HOME:-$HOME/.cache}/gatehouse-development

say() {
    printf 'bootstrap: %s\n' "$*" >&2
}

fail() {
    say "$@"
    exit 1
}

has() {
    command -v "$1" >/dev/null
}

# Takes a job's name, and then what that job was given.
no_arguments() {
    (($# == 1)) || { say "The job $1 takes no arguments." && exit 2; }
}

# One job per core, if each can have the 1.5 GiB that compiling a folder may take.
parallel_jobs() {
    if [[ -n ${GATEHOUSE_JOBS-} ]]; then
        [[ $GATEHOUSE_JOBS =~ ^[1-9][0-9]*$ ]] || fail "GATEHOUSE_JOBS is '$GATEHOUSE_JOBS'. Set it to 1 or more."
        echo "$GATEHOUSE_JOBS"
        return
    fi
    local cores kib limit jobs
    cores=$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)
    kib=$(awk '/^MemAvailable:/ { print $2 }' /proc/meminfo 2>/dev/null || true)
    # A container sees the host's memory but may use only its own share.
    limit=$(cat /sys/fs/cgroup/memory.max 2>/dev/null || true)
    if [[ $limit =~ ^[0-9]+$ ]] && ((limit / 1024 < kib)); then
        kib=$((limit / 1024))
    fi
    jobs=$((kib ? kib / 1572864 : cores))
    echo $((jobs < 1 ? 1 : jobs < cores ? jobs : cores))
}

# Prints the folder of a Python environment that holds exactly what a requirements file pins, making it if need be.
python_environment() {
    local requirements=$1 folder
    folder=$cache/python-$({ python3 --version && cat "$requirements"; } | sha256sum | cut -c1-12)
    if [[ ! -f $folder/complete ]]; then
        say "Installing the tools of ${requirements#"$root/"} into $folder."
        python3 -m venv --clear "$folder" >&2 || return
        "$folder/bin/python" -m pip install --quiet --disable-pip-version-check -r "$requirements" >&2 || return
        touch "$folder/complete"
    fi
    echo "$folder"
}
