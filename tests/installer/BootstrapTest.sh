#!/usr/bin/env bash
# Runs a copy of installer/bootstrap in which the package manager, CMake and the product are fakes that note their calls.
# shellcheck source-path=SCRIPTDIR disable=SC2016 # The fakes' variables are expanded when they run.
source "$(dirname "$0")/common.sh"
installer=$(realpath "$(dirname "$0")/../../installer")

set_up() {
    here=$PWD
    checkout="$here/my checkout"
    mkdir -p bin "$checkout/build/bin" "$checkout/tests/interop/desktop" elsewhere
    cp -r "$installer" "$checkout"
    touch calls absent
    # Nothing else is on the path, so the real package manager is out of reach.
    local tool
    for tool in awk bash cat cut dirname env grep head mkdir nproc readlink realpath rm sed sha256sum; do
        ln -s "$(command -v "$tool")" bin
    done
    fake bin/id 'echo 0'
    fake bin/bwrap true
    fake bin/dpkg-query 'for name in "${@:3}"; do grep -qxF -- "$name" "$HOME/absent" || echo "installed $name"; done'
    for tool in apt-get cmake ctest sudo; do
        fake "bin/$tool" 'echo "${0##*/} $*" >>"$HOME/calls"; echo "${0##*/} speaks"'
    done
    fake "$checkout/tests/interop/desktop/run.py" 'echo "desktop tests $*"'
    for tool in gatehouse gatehouse-desktop; do
        fake "$checkout/build/bin/$tool" 'printf "<%s>" "${0##*/}" "$PWD" "$@" "$(cat)"'
    done
}

# Sets status, out, err and calls.
bootstrap() {
    status=0
    out=$(env -i -C "$here/elsewhere" PATH="$here/bin" HOME="$here" GATEHOUSE_JOBS="${jobs-}" \
        "$checkout/installer/bootstrap" "$@" 2>"$here/err" <<<"${input-}") || status=$?
    err=$(<"$here/err")
    calls=$(<"$here/calls")
}

test_run_alone_opens_the_window_with_no_folder() {
    bootstrap run
    expect_equal "$status $out" "0 <gatehouse-desktop><$here/elsewhere><>"
}

test_run_hands_over_the_callers_folder_arguments_and_streams() {
    echo ripgrep >absent
    input=piped bootstrap run "../a b" -n "two words"
    expect_equal "$out" "<gatehouse><$here/elsewhere><../a b><-n><two words><piped>"
}

test_run_builds_no_tests_and_installs_nothing_needlessly() {
    jobs=3 bootstrap run
    expect_equal "$calls" "cmake -S $checkout -B $checkout/build -DGATEHOUSE_TESTS=ON
cmake --build $checkout/build --parallel 3 --target programs"
}

test_a_first_build_says_how_long_it_takes() {
    rm "$checkout"/build/bin/*
    bootstrap build
    expect_contains "$err" "The first build takes about"
}

test_a_failed_build_starts_nothing() {
    fake bin/cmake '[[ $1 != --build ]]'
    bootstrap run
    expect_equal "$status $out" "1 "
}

test_only_missing_packages_are_named_and_installed() {
    printf '%s\n' ripgrep libgit2-dev >absent
    bootstrap build
    expect_contains "$err" "Installing the missing packages: ripgrep libgit2-dev"$'\n'
    expect_contains "$calls" "Use-Pty=0 ripgrep libgit2-dev"$'\n'
    [[ $calls != *sudo* ]]
}

test_an_ordinary_user_installs_through_sudo() {
    echo ripgrep >absent
    fake bin/id 'echo 1000'
    bootstrap build
    expect_contains "$(grep install <<<"$calls")" "sudo env DEBIAN_FRONTEND=noninteractive apt-get"
}

test_offline_the_packages_are_listed_and_nothing_is_built() {
    echo ripgrep >absent
    fake bin/apt-get 'exit 100'
    bootstrap build
    expect_contains "$err" "sudo apt-get install ripgrep"
    expect_equal "$status $calls" "1 "
}

test_offline_an_optional_package_stops_nothing() {
    echo ccache >absent
    fake bin/apt-get 'exit 100'
    bootstrap build
    expect_contains "$status $calls" "0 cmake"
}

test_another_system_gets_the_list_and_a_try() {
    rm bin/apt-get bin/dpkg-query
    bootstrap build
    expect_contains "$err" qt6-base-dev
    expect_contains "$calls" "cmake --build"
}

test_the_tests_end_with_the_summary_and_status_of_ctest() {
    fake bin/ctest 'echo "1 test failed"; exit 8'
    bootstrap test
    expect_equal "$status $out" "8 1 test failed"
}

test_interop_without_micromamba_is_a_skip_and_not_a_pass() {
    mkdir -p "$checkout/tests/interop"
    touch "$checkout/tests/interop/small_model.py"
    bootstrap interop
    expect_equal "$status" 77
    expect_contains "$err" "SKIPPED, so nothing was proved about llama-server: micromamba is not installed"
}

test_a_failure_on_the_desktop_is_not_hidden_by_a_skip() {
    touch "$checkout/tests/interop/small_model.py"
    fake "$checkout/tests/interop/desktop/run.py" 'echo FAILED; exit 1'
    bootstrap interop
    expect_equal "$status $out" "1 FAILED"
    expect_contains "$err" "SKIPPED"
}

test_the_desktop_tests_can_run_alone() {
    bootstrap interop desktop test_wayland
    expect_equal "$status $out" "0 desktop tests test_wayland"
}

test_a_sanitizers_report_fails_the_job_though_every_test_passes() {
    mkdir "$checkout/build-address"
    fake bin/ctest 'echo "SUMMARY: a leak in a child" >"$2/reports/report.1"'
    bootstrap sanitize
    expect_equal "$status" 1
    expect_contains "$err" "SUMMARY: a leak in a child"
    fake bin/ctest true
    bootstrap sanitize address -L unit
    expect_equal "$status" 0
    fake bin/ctest false
    bootstrap sanitize
    expect_equal "$status" 1
}

test_fuzzing_goes_on_after_a_finding_and_then_fails() {
    mkdir -p "$checkout/build-address/bin"
    fake "$checkout/build-address/bin/gatehouse-fuzz" \
        'case $1 in --list) printf "bad\ngood\n" ;; bad) echo "a crash"; exit 1 ;; *) echo "Done $3" ;; esac'
    bootstrap fuzz --seconds 2
    expect_equal "$status" 1
    expect_contains "$err" "a crash"
    expect_contains "$err" "good: Done -max_total_time=2"
    bootstrap fuzz good
    expect_equal "$status" 0
    bootstrap fuzz god
    expect_equal "$status" 2
    expect_contains "$err" "There is no fuzz target named 'god'. There are: bad good"
}

test_bad_input_is_named() {
    bootstrap tset
    expect_contains "$status $err" "2 bootstrap: There is no job named 'tset'."
    bootstrap interop dektop
    expect_contains "$status $err" "2 bootstrap: Interop has no part named 'dektop'."
    bootstrap lint nowhere
    expect_equal "$status $err" "1 bootstrap: 'nowhere' is not a folder of this checkout."
    jobs=0 bootstrap build
    expect_equal "$status $err" "1 bootstrap: GATEHOUSE_JOBS is '0'. Set it to 1 or more."
    expect_equal "$calls" ""
}

run_tests
