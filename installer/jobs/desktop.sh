# shellcheck shell=bash disable=SC2154 # common.sh sets root and build.
# The job screenshots and the desktop's part of the job interop. Both drive the real window through AT-SPI.

driver_packages=(xvfb openbox xdotool dbus-daemon dbus-bin at-spi2-core python3-gi gir1.2-atspi-2.0)

prove_desktop() {
    # shellcheck disable=SC2034 # skip_interop reads it.
    local subject="the packages and the desktop"
    build_programs "${driver_packages[@]}" weston qt6-wayland lintian dpkg-dev
    bwrap --unshare-user --dev-bind / / true || skip_interop "bubblewrap can make no namespaces here."
    GATEHOUSE_BUILD_DIR=$build "$root/tests/interop/desktop/run.py" "$@"
}

job_screenshots() {
    build_programs "${driver_packages[@]}" imagemagick fonts-inter fonts-jetbrains-mono
    PYTHONPATH=$root/tests/interop/desktop "$root/tests/screenshots/take.py" "$build/bin" "$root/docs/images" "$@"
}
