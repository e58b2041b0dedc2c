# shellcheck shell=bash disable=SC2154 # common.sh sets root and build; build.sh sets program_minutes.
# The job soak.

job_soak() {
    announce_build gatehouse "$program_minutes"
    need_packages python3
    compile gatehouse
    GATEHOUSE_TEST_PROGRAM=$build/bin/gatehouse PYTHONPATH=$root/tests/interop/desktop \
        python3 -B -m unittest discover --start-directory "$root/tests/soak" --verbose "$@"
}
