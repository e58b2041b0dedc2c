# shellcheck shell=bash disable=SC2154 # common.sh sets root, build and cache.
# The job lint. Every linter runs, whatever the ones before it found.

# Prints a folder, named from the caller's folder or from the checkout's, relative to the checkout.
lint_folder() {
    local folder
    for folder in "$1" "$root/$1"; do
        if [[ -d $folder && $(realpath "$folder")/ == "$root"/* ]]; then
            realpath --relative-to="$root" "$folder"
            return
        fi
    done
    fail "'$1' is not a folder of this checkout."
}

# Runs a command in the checkout on those of lint_files that match a regular expression, and notes a failure.
lint_with() {
    local name=$1 pattern=$2 file files=()
    for file in "${lint_files[@]}"; do
        [[ $file =~ $pattern && -f $root/$file ]] && files+=("$file")
    done
    ((${#files[@]})) || return 0
    say "$name on ${#files[@]} of the files"
    env -C "$root" "${@:3}" "${files[@]}" || lint_failures+=("$name")
}

job_lint() {
    local argument folders=() tools jobs lint_files lint_failures=()
    for argument in "${@:-$root}"; do
        folders+=("$(lint_folder "$argument")")
    done
    jobs=$(parallel_jobs)
    need_packages python3-venv shellcheck
    tools=$(python_environment "$root/installer/lint/requirements.txt")/bin ||
        fail "The linters could not be installed from PyPI; the reason is above."
    configure

    mapfile -d '' lint_files < <(git -C "$root" ls-files -z --cached --others --exclude-standard -- "${folders[@]}")
    ((${#lint_files[@]})) || fail "Git lists no files in ${folders[*]}. Lint needs a Git checkout."

    lint_with clang-format '\.(cpp|h)$' "$tools/clang-format" --dry-run --Werror
    lint_with shellcheck '\.sh$|^installer/bootstrap$|^\.ci/run$' shellcheck --external-sources
    lint_with mypy '\.py$' "$tools/mypy" --config-file installer/lint/mypy.ini --cache-dir "$cache/mypy"
    lint_with clang-tidy '\.(cpp|h)$' "$tools/python" installer/lint/tidy.py \
        --clang-tidy "$tools/clang-tidy" --build "$build" --passed "$cache/tidy-passed" --jobs "$jobs"

    ((${#lint_failures[@]} == 0)) || fail "Lint failed: ${lint_failures[*]}."
    say "Lint passed."
}
