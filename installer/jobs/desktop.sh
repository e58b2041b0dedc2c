# shellcheck shell=bash disable=SC2154 # common.sh sets root and build.
# The job screenshots and the desktop's half of the job interop. Both drive the real window through AT-SPI.

driver_packages=(xvfb openbox xdotool dbus-daemon dbus-bin at-spi2-core python3-gi gir1.2-atspi-2.0)

interop_desktop() {
    build_programs "${driver_packages[@]}" weston qt6-wayland lintian desktop-file-utils
    GATEHOUSE_BUILD_DIR=$build "$root/tests/interop/desktop/run.py" "$@"
}

# Without arguments both halves run, whatever the other does. A failure of either outranks a skip.
interop_with_desktop() {
    local desktop others
    if [[ ${1-} == desktop ]]; then
        interop_desktop "${@:2}"
    elif (($#)); then
        job_interop "$@"
    else
        # Testing a subshell with || or if would switch off set -e inside it.
        set +e
        (set -e; interop_desktop)
        desktop=$?
        (set -e; job_interop)
        others=$?
        ((desktop == 0)) || fail "The tests of the packages and the desktop failed; the reason is further up."
        exit "$others"
    fi
}

job_screenshots() {
    build_programs "${driver_packages[@]}" imagemagick fonts-inter fonts-jetbrains-mono
    PYTHONPATH=$root/tests/interop/desktop "$root/tests/screenshots/take.py" "$build/bin" "$root/docs/images" "$@"
}
