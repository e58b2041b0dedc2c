# shellcheck shell=bash disable=SC2154 # common.sh sets root, build and cache.
# The job interop: the built product against a real llama-server with a real model.

llama_version=9222

# Neither a pass nor a failure. The number is the one that Automake and Meson use.
skipped=77

skip_interop() {
    say "SKIPPED, so nothing was proved about llama-server: $*"
    exit "$skipped"
}

install_llama_server() {
    local folder=$1
    [[ ! -f $folder/complete ]] || return 0
    has micromamba || skip_interop "micromamba is not installed, and llama.cpp comes from conda-forge."
    say "Installing llama.cpp $llama_version into $folder (about 1 GB)."
    rm -rf "$folder"
    micromamba create --quiet --yes --prefix "$folder" --override-channels --channel conda-forge \
        "llama.cpp=$llama_version=cpu*" </dev/null >&2 || skip_interop "llama.cpp $llama_version could not be installed."
    touch "$folder/complete"
}

# Only a failed download is a skip: a fault in the conversion is ours.
prepare_model() {
    local model=$1 tools status=0
    [[ ! -f $model ]] || return 0
    tools=$(python_environment "$root/tests/interop/requirements.txt")/bin ||
        skip_interop "the model's converter could not be installed from PyPI."
    say "Fetching a small model and converting it into $model (about 300 MB)."
    "$tools/python" "$root/tests/interop/small_model.py" "$model" || status=$?
    ((status != skipped)) || skip_interop "the model could not be fetched."
    ((status == 0)) || fail "The model could not be converted; the reason is above."
}

job_interop() {
    local llama=$cache/llama-$llama_version model
    # The converter names the model and its revision.
    model=$cache/model-$(sha256sum <"$root/tests/interop/small_model.py" | cut -c1-12).gguf
    announce_build gatehouse "$program_minutes"
    need_packages python3-venv
    install_llama_server "$llama"
    prepare_model "$model"
    compile gatehouse
    GATEHOUSE_TEST_PROGRAM=$build/bin/gatehouse GATEHOUSE_TEST_LLAMA_SERVER=$llama/bin/llama-server \
        GATEHOUSE_TEST_MODEL=$model python3 "$root/tests/interop/test_llama_server.py" --verbose "$@"
}
