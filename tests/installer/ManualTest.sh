#!/usr/bin/env bash
# The generated manual page and completions, in the real groff, bash and zsh. Usage: ManualTest.sh BUILD_FOLDER
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"
here=$(realpath "$(dirname "$0")")
build=$1

set_up() {
    mkdir project
    touch rubric.md
}

help_of() {
    env -i HOME="$PWD" LANG=C.UTF-8 "$build/bin/gatehouse" "$@" --help
}

# What bash offers for the last of these words.
offered() {
    # shellcheck disable=SC1091 # It is generated.
    source "$build/manual/gatehouse.bash"
    COMP_WORDS=(gatehouse "$@") COMP_CWORD=$#
    _gatehouse gatehouse "${!#}" || true
    echo "${COMPREPLY[*]}"
}

test_the_page_is_well_formed() {
    expect_equal "$(groff -man -Tutf8 -ww -z "$build/manual/gatehouse.1" 2>&1)" ""
}

test_every_command_and_flag_of_the_help_is_in_all_three() {
    local command commands word file
    commands=$(help_of | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\).*/\1/p')
    expect_contains "$commands" doctor
    groff -man -Tascii -P-cbou "$build/manual/gatehouse.1" >page
    for command in "" $commands; do
        for word in $command $(help_of ${command:+"$command"} | grep -oP '^ +(-\w, )?\K--[\w-]+'); do
            for file in page "$build"/manual/gatehouse.{bash,zsh}; do
                grep -qwe "$word" "$file" || { echo "$word is not in $file" && exit 1; }
            done
        done
    done
}

test_bash_offers_what_fits_the_place() {
    expect_equal "$(offered thr)" threads
    expect_equal "$(offered proj)" project
    expect_equal "$(offered threads ex)" export
    expect_equal "$(offered threads list --li)" --limit
    expect_equal "$(offered threads show --li)" ""
    expect_equal "$(offered project --sandbox-up)" --sandbox-upload
    expect_equal "$(offered grade --rubric @ru)" @rubric.md
    expect_equal "$(offered --sandbox-setup = ru)" rubric.md
    expect_equal "$(offered -n thr)" ""
}

test_zsh_completes_what_fits_the_place() {
    mkdir functions
    cp "$build/manual/gatehouse.zsh" functions/_gatehouse
    local typed=(thr proj "threads ex" "threads list --li" "threads show --li" "project --sandbox-up" "grade --rubric @ru")
    expect_equal "$(env -i HOME="$PWD" PATH="$PATH" TERM=vt100 zsh -f "$here/complete.zsh" "${typed[@]}")" \
        "$(printf '%s\n' "threads " project/ "threads export " "threads list --limit=" "threads show --li" \
            "project --sandbox-upload " "grade --rubric @rubric.md ")"
}

run_tests
