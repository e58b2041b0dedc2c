# shellcheck shell=bash disable=SC2154 # common.sh sets root and build.
# The jobs build, run and test.

# What a first build costs on one core.
program_minutes=13
test_minutes=9

# Takes further options for CMake.
# shellcheck disable=SC2120 # Those callers are in other files.
configure() {
    local options=(-DGATEHOUSE_TESTS=ON "$@") settings=$build/CMakeCache.txt source
    [[ -z ${GATEHOUSE_WERROR-} ]] || options+=("-DGATEHOUSE_WERROR=$GATEHOUSE_WERROR")
    # CMake refuses the settings of a checkout that has since been moved or copied.
    source=$(sed -n 's/^CMAKE_HOME_DIRECTORY:INTERNAL=//p' "$settings" 2>/dev/null || true)
    [[ $source -ef $root ]] || rm -f "$settings"
    if [[ ! -f $settings ]] && has ninja; then
        options+=(-G Ninja)
    fi
    cmake -S "$root" -B "$build" "${options[@]}" >/dev/null ||
        fail "CMake could not set up the build; its reason is above. Gatehouse needs C++20 and Qt 6.4 or later."
}

# Says how long the wait will be if PRODUCT, a file in the build's bin folder, was never built.
announce_build() {
    local product=$1 minutes=$2 jobs
    jobs=$(parallel_jobs)
    [[ -e $build/bin/$product ]] ||
        say "The first build takes about $(((minutes + jobs - 1) / jobs)) min here. Later ones compile only what changed."
}

# Standard input and output are left to the program that is started next.
compile() {
    local jobs
    jobs=$(parallel_jobs)
    configure
    cmake --build "$build" --parallel "$jobs" --target "$@" </dev/null >&2 ||
        fail "The build failed; the reason is above."
}

# Builds what gets installed. Takes the further packages that the caller needs.
# shellcheck disable=SC2120 # Those callers are in other files.
build_programs() {
    announce_build gatehouse-desktop "$program_minutes"
    need_packages python3 "$@"
    compile programs
}

# Puts one component of the build, cli or desktop, into a folder, as if that were the prefix.
stage_component() {
    (umask 022 && DESTDIR='' cmake --install "$build" --component "$1" --prefix "$2" --strip >/dev/null) ||
        fail "The build's files could not be gathered in $2; the reason is above."
}

job_build() {
    no_arguments build "$@"
    build_programs
    say "The executables are in $build/bin."
}

job_run() {
    build_programs
    (($#)) || exec "$build/bin/gatehouse-desktop"
    exec "$build/bin/gatehouse" "$@"
}

job_test() {
    local minutes=$test_minutes packages=(appstream desktop-file-utils groff-base python3 shfmt zsh) jobs
    jobs=$(parallel_jobs)
    [[ -e $build/bin/gatehouse-desktop ]] || minutes=$((minutes + program_minutes))
    announce_build gatehouse-gui-tests "$minutes"
    # These services do not belong on every desktop, so the tests against them are skipped where they are missing.
    [[ -z ${CI-} ]] || packages+=(dbus-daemon dbus-bin gnome-keyring openssh-server podman runc busybox-static)
    need_packages "${packages[@]}"
    compile all
    # The tests wait for much of their time.
    ctest --test-dir "$build" --parallel "$((jobs * 2))" --output-on-failure --no-tests=error "$@"
}
