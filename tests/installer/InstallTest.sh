#!/usr/bin/env bash
# Installs the real build for a user with a scratch home, and removes it again. Usage: InstallTest.sh BUILD_FOLDER
# shellcheck source-path=SCRIPTDIR disable=SC2016 # The fakes' variables are expanded when they run.
source "$(dirname "$0")/common.sh"
installer=$(realpath "$(dirname "$0")/../../installer")
build=$1
cmake=$(command -v cmake)

# The build is done, so CMake is let do nothing but install from it. No package is missing.
set_up() {
    home="$PWD/a home"
    mkdir bin "$home"
    fake bin/cmake "[[ \$1 != --install ]] || exec ${cmake@Q} --install ${build@Q} \"\${@:3}\""
    fake bin/dpkg-query 'printf "installed %s\n" "${@:3}"'
    share=$home/.local/share
    entry=$share/applications/gatehouse.desktop
}

bootstrap() {
    env -i PATH="$PWD/bin:/usr/bin:/bin" HOME="$home" XDG_DATA_HOME="${data-}" GATEHOUSE_BUILD_DIR="$PWD/build" \
        "$installer/bootstrap" "$@" 2>&1
}

test_every_built_program_is_installed_with_a_manual_page() {
    expect_contains "$(bootstrap install)" "add $home/.local/bin to PATH"
    local program
    for program in "$build"/bin/gatehouse*; do
        [[ $program == *-tests || $program == *-fuzz ]] && continue
        test -x "$home/.local/bin/${program##*/}"
        test -s "$share/man/man1/${program##*/}.1"
    done
    expect_contains "$(env -i HOME="$home" LANG=C.UTF-8 "$home/.local/bin/gatehouse" --help)" --json
}

test_the_desktop_knows_the_entry_its_icon_and_its_description() {
    bootstrap install >/dev/null
    expect_equal "$(desktop-file-validate "$entry" 2>&1)" ""
    expect_contains "$(<"$share/applications/mimeinfo.cache")" "inode/directory=gatehouse.desktop;"
    expect_contains "$(<"$share/icons/hicolor/scalable/apps/$(sed -n 's/^Icon=//p' "$entry").svg")" "<svg"
    local report
    report=$(LC_ALL=C.UTF-8 appstreamcli validate --no-net --no-color "$share"/metainfo/*.xml || true)
    expect_contains "$report" Validation
    # The project has no home page to name, which newer versions remark on.
    expect_equal "$(grep '^[EWI]:' <<<"$report" | grep -v url-homepage-missing)" ""
}

test_the_entry_names_the_program_whatever_the_home_is_called() {
    home=$PWD/'a "$x" 100% \ &'
    bootstrap install >/dev/null
    entry=$home/.local/share/applications/gatehouse.desktop
    expect_equal "$(desktop-file-validate "$entry" 2>&1)" ""
    local program='"'$PWD'/a \\"\\$x\\" 100%% \\\\ &/.local/bin/gatehouse-desktop"'
    expect_equal "$(grep ^Exec= "$entry")" "Exec=$program %f"$'\n'"Exec=$program --new-thread"
}

test_uninstall_leaves_an_empty_home_empty() {
    bootstrap install >/dev/null
    bootstrap install >/dev/null
    bootstrap uninstall >/dev/null
    expect_equal "$(find "$home" -mindepth 1)" ""
    expect_contains "$(bootstrap uninstall || echo "status $?")" "is not installed for this user"
}

test_uninstall_keeps_what_is_not_its_own() {
    data=$home/data
    mkdir -p "$data/icons"
    bootstrap install >/dev/null
    test -f "$data/applications/gatehouse.desktop"
    mkdir "$data/gatehouse"
    touch "$data/gatehouse/threads.db" "$home/.local/bin/other"
    bootstrap uninstall >/dev/null
    expect_equal "$(find "$home" -mindepth 1 -printf '%P\n' | LC_ALL=C sort | xargs)" \
        ".local .local/bin .local/bin/other data data/gatehouse data/gatehouse/threads.db data/icons"
}

test_install_overwrites_nothing_of_the_users() {
    mkdir -p "$home/.local/bin"
    echo mine >"$home/.local/bin/gatehouse"
    expect_contains "$(bootstrap install || true)" "bin/gatehouse is in the way"
    expect_equal "$(find "$home" -type f -exec cat {} +)" mine
}

test_an_update_removes_the_files_of_the_version_before() {
    bootstrap install >/dev/null
    touch "$home/.local/bin/gatehouse-former"
    echo "$home/.local/bin/gatehouse-former" >>"$share/doc/gatehouse/installed-files"
    bootstrap install >/dev/null
    test ! -e "$home/.local/bin/gatehouse-former"
    test -x "$home/.local/bin/gatehouse"
}

run_tests
