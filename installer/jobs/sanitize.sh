# shellcheck shell=bash disable=SC2154 # common.sh sets root and build.
# The jobs sanitize and fuzz. They share one build, which lies beside the ordinary one.

clang_version=19

# The tests in which the agent's threads meet.
threaded_tests='^unit\.(Batch|GoalLife|Grading|Interleaving|Gate|Auto|Replacement|Resume|Subagent|Switching|Turn)Test$'

refuse_arguments() {
    say "$@"
    exit 2
}

# Takes address or thread, and then the targets to build.
compile_sanitized() {
    build=$build-$1
    [[ -d $build ]] || say "The first build takes about as long as that of the tests. It goes into $build."
    need_packages python3 "clang-$clang_version" "libclang-rt-$clang_version-dev"
    has llvm-symbolizer || need_packages "llvm-$clang_version"
    CXX=clang++-$clang_version configure -DCMAKE_BUILD_TYPE=Debug "-DGATEHOUSE_SANITIZE=$1"
    compile "${@:2}"
}

job_sanitize() {
    local kind=address targets=(all) selection=(--label-exclude 'installer|translations') jobs status=0 reports
    case ${1-} in
    address | thread) kind=$1 && shift ;;
    '' | -*) ;;
    *) refuse_arguments "There is no sanitizer named '$1'. There are address and thread." ;;
    esac
    [[ $kind == address ]] || { targets=(gatehouse-unit-tests) && selection=(--tests-regex "$threaded_tests"); }
    jobs=$(parallel_jobs)
    compile_sanitized "$kind" "${targets[@]}"

    rm -rf "$build/reports"
    mkdir "$build/reports"
    # The caller's options could send the reports elsewhere.
    env -u ASAN_OPTIONS -u LSAN_OPTIONS -u UBSAN_OPTIONS -u TSAN_OPTIONS \
        ctest --test-dir "$build" --parallel "$jobs" --output-on-failure --no-tests=error "${selection[@]}" "$@" ||
        status=$?
    mapfile -t reports < <(grep -rlE 'SUMMARY|ERROR|FATAL|runtime error' "$build/reports")
    if ((${#reports[@]})); then
        head -v -n 40 "${reports[@]}" | cut -c1-240 >&2
        fail "The sanitizers made reports on ${#reports[@]} processes. They are in $build/reports."
    fi
    ((status == 0)) || fail "Tests failed, though the sanitizers reported nothing."
    say "The tests passed, and the sanitizers reported nothing."
}

# Takes a target and a number of seconds. The corpus stays, so the next run goes on from it.
fuzz_target() {
    local folder=$build/fuzz/$1
    mkdir -p "$folder/corpus"
    if ASAN_OPTIONS=log_path=stderr UBSAN_OPTIONS=log_path=stderr:halt_on_error=1:print_stacktrace=1 \
        "$build/bin/gatehouse-fuzz" "$1" "$folder/corpus" -max_total_time="$2" -max_len=4096 -timeout=60 \
        -dict="$root/tests/fuzz/tokens.dict" -print_funcs=0 -artifact_prefix="$folder/" >"$folder/log" 2>&1; then
        say "$1: $(grep '^Done' "$folder/log")"
        return
    fi
    grep -vE '^(#[0-9]|INFO)' "$folder/log" >&2
    say "$1 FAILED. To see it again: $build/bin/gatehouse-fuzz $1 FILE, with the file named above."
    return 1
}

job_fuzz() {
    local seconds=60 targets=() target known failures=()
    while (($#)); do
        if [[ $1 == --seconds ]]; then
            [[ ${2-} =~ ^[1-9][0-9]*$ ]] || refuse_arguments "--seconds takes a number, 1 or more."
            seconds=$2
            shift
        else
            targets+=("$1")
        fi
        shift
    done
    compile_sanitized address gatehouse-fuzz

    known=$("$build/bin/gatehouse-fuzz" --list) || fail "gatehouse-fuzz does not start. See $build/reports."
    ((${#targets[@]})) || mapfile -t targets <<<"$known"
    for target in "${targets[@]}"; do
        grep -qxF -- "$target" <<<"$known" ||
            refuse_arguments "There is no fuzz target named '$target'. There are: ${known//$'\n'/ }"
    done
    for target in "${targets[@]}"; do
        fuzz_target "$target" "$seconds" || failures+=("$target")
    done
    ((${#failures[@]} == 0)) || fail "Fuzzing found faults: ${failures[*]}."
    say "Fuzzing found nothing."
}
