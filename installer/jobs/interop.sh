# shellcheck shell=bash disable=SC2154 # common.sh sets root, build and cache.
# The job interop: the built product against a real llama-server with a real model, the proofs of the providers, and
# those of desktop.sh.

llama_version=9222
kubernetes_version=1.34.3
etcd_version=3.4.16

# Neither a pass nor a failure. The number is the one that Automake and Meson use.
skipped=77

skip_interop() {
    say "SKIPPED, so nothing was proved about $subject: $*"
    exit "$skipped"
}

# Takes a folder, what to call its content, about how large that is, and the packages.
install_from_conda_forge() {
    local folder=$1 name=$2 size=$3
    [[ ! -f $folder/complete ]] || return 0
    has micromamba || skip_interop "micromamba is not installed, and $name comes from conda-forge."
    say "Installing $name into $folder (about $size)."
    rm -rf "$folder"
    micromamba create --quiet --yes --prefix "$folder" --override-channels --channel conda-forge "${@:4}" \
        </dev/null >&2 || skip_interop "$name could not be installed."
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

prove_llama_server() {
    local subject=llama-server llama=$cache/llama-$llama_version model
    # The converter names the model and its revision.
    model=$cache/model-$(sha256sum <"$root/tests/interop/small_model.py" | cut -c1-12).gguf
    announce_build gatehouse "$program_minutes"
    need_packages python3-venv
    install_from_conda_forge "$llama" "llama.cpp $llama_version" "1 GB" "llama.cpp=$llama_version=cpu*"
    prepare_model "$model"
    compile gatehouse
    GATEHOUSE_TEST_PROGRAM=$build/bin/gatehouse GATEHOUSE_TEST_LLAMA_SERVER=$llama/bin/llama-server \
        GATEHOUSE_TEST_MODEL=$model python3 "$root/tests/interop/test_llama_server.py" --verbose "$@"
}

prove_models() {
    local subject="the model protocols" tools
    need_packages python3-venv
    tools=$(python_environment "$root/tests/interop/models/requirements.txt")/bin ||
        skip_interop "their SDKs could not be installed from PyPI."
    compile gatehouse
    # The SDKs' own clients would take a key or a proxy from the environment.
    env -i PATH="$PATH" GATEHOUSE_TEST_PROGRAM="$build/bin/gatehouse" \
        "$tools/python" -B "$root/tests/interop/models/test_models.py" --verbose "$@"
}

prove_providers() {
    local subject="the sandbox providers" cluster=$cache/kubernetes-$kubernetes_version-$etcd_version tools
    local targets=(gatehouse gatehouse-unit-tests)
    [[ " $* " != *" --crowd "* ]] || targets+=(bench-crowd)
    need_packages python3-venv openssl
    install_from_conda_forge "$cluster" "Kubernetes $kubernetes_version" "700 MB" \
        "kubernetes-server=$kubernetes_version" "kubernetes-client=$kubernetes_version" "etcd=$etcd_version"
    bwrap --unshare-all --ro-bind / / true || skip_interop "bubblewrap can make no namespaces here."
    python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))' || skip_interop "the fakes need Python 3.11 or later."
    tools=$(python_environment "$root/tests/interop/providers/requirements.txt")/bin ||
        skip_interop "their SDKs could not be installed from PyPI."
    compile "${targets[@]}"
    GATEHOUSE_TEST_PROGRAMS=$build/bin GATEHOUSE_TEST_KUBERNETES=$cluster/bin \
        "$tools/python" "$root/tests/interop/providers/test_providers.py" "$@"
}

prove_acp() {
    local subject="the Agent Client Protocol" tools
    need_packages python3-venv
    tools=$(python_environment "$root/tests/interop/editor/requirements.txt")/bin ||
        skip_interop "its SDK could not be installed from PyPI."
    compile gatehouse
    GATEHOUSE_TEST_PROGRAM=$build/bin/gatehouse \
        "$tools/python" -B "$root/tests/interop/editor/test_editor.py" --verbose "$@"
}

job_interop() {
    case ${1-} in
    '') prove_all ;;
    llama) prove_llama_server "${@:2}" ;;
    models | providers | mcp | acp | desktop) "prove_$1" "${@:2}" ;;
    *) say "Interop has no part named '$1'. There are llama, models, providers, mcp, acp and desktop." && exit 2 ;;
    esac
}

# Each runs whatever becomes of the others. A failure outweighs a skip, and a skip a pass.
prove_all() {
    local part status outcome=0
    for part in prove_llama_server prove_models prove_providers prove_mcp prove_acp prove_desktop; do
        # Not "|| status=$?", under which the part would carry on after an error.
        set +e
        (set -e && "$part")
        status=$?
        set -e
        ((status == 0 || outcome == 1)) || outcome=$((status == skipped ? skipped : 1))
    done
    return "$outcome"
}
