#!/usr/bin/env bash
# Installs the real build into a scratch prefix. Usage: InstallTest.sh BUILD_FOLDER
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"
build=$1

set_up() {
    # The list of a real installation, if there was one, is what its owner uninstalls by.
    local manifest=$build/install_manifest.txt
    [[ ! -f $manifest ]] || cp -p "$manifest" manifest
    prefix="$PWD/a prefix"
    DESTDIR='' cmake --install "$build" --prefix "$prefix" >/dev/null
    if [[ -f manifest ]]; then mv manifest "$manifest"; else rm "$manifest"; fi
    entry=$prefix/share/applications/gatehouse.desktop
}

test_every_built_program_is_installed() {
    local program
    for program in "$build"/bin/gatehouse*; do
        [[ $program == *-tests ]] || test -x "$prefix/bin/${program##*/}"
    done
}

test_the_installed_program_runs() {
    expect_contains "$(env -i HOME="$PWD" LANG=C.UTF-8 "$prefix/bin/gatehouse" --help)" --json
}

test_the_desktop_entry_is_valid() {
    expect_equal "$(desktop-file-validate "$entry" 2>&1)" ""
}

test_the_desktop_entry_names_an_installed_program_and_icon() {
    test -x "$prefix/bin/$(sed -n 's/^Exec=\([^ ]*\).*/\1/p' "$entry")"
    expect_contains "$(<"$prefix/share/icons/hicolor/scalable/apps/$(sed -n 's/^Icon=//p' "$entry").svg")" "<svg"
}

run_tests
