# shellcheck shell=bash
# The Debian and Ubuntu packages that the product needs, and their installation.

required_packages=(
    build-essential cmake ninja-build pkg-config ca-certificates git ripgrep bubblewrap socat openssh-client
    qt6-base-dev qt6-svg-dev qt6-qpa-plugins libqt6sql6-sqlite libgl-dev libqscintilla2-qt6-dev qtkeychain-qt6-dev
    nlohmann-json3-dev libspdlog-dev libexpected-dev libgit2-dev libcli11-dev libtomlplusplus-dev libuchardet-dev
    libmd4c-dev libarchive-dev libgumbo-dev libyaml-dev qt6-l10n-tools qt6-translations-l10n zlib1g-dev
    qt6-declarative-dev libseccomp-dev
)

# Without these the build is slower, GNOME's keyring is out of reach, "Open with" lacks Gatehouse, and the window falls
# back on X11 and on other fonts.
optional_packages=(
    ccache libsecret-1-0 desktop-file-utils qt6-wayland fonts-inter fonts-jetbrains-mono fonts-noto-cjk
)

missing_packages() {
    local installed package
    installed=$(dpkg-query --show --showformat='${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
    for package; do
        grep -qxF "installed $package" <<<"$installed" || echo "$package"
    done
}

apt_install() {
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
    if [[ $(id -u) -ne 0 ]]; then
        has sudo || { say "Installing packages takes root, and there is no sudo here." && return 1; }
        apt=(sudo "${apt[@]}")
    fi
    # One unreachable source fails the update, yet the others may have all that is needed.
    "${apt[@]}" update || true
    "${apt[@]}" install --yes --no-install-recommends -o Dpkg::Use-Pty=0 "$@"
}

# Makes sure of the product's packages and of those given.
need_packages() {
    local required=("${required_packages[@]}" "$@") missing
    if ! has dpkg-query || ! has apt-get; then
        say "This system has no apt. If the build fails, install its counterparts of these Debian packages:"
        say "  ${required[*]} (optional: ${optional_packages[*]})"
        return
    fi

    mapfile -t missing < <(missing_packages "${required[@]}" "${optional_packages[@]}")
    ((${#missing[@]})) || return 0
    say "Installing the missing packages: ${missing[*]}"
    apt_install "${missing[@]}" </dev/null >&2 && return

    say "The packages could not be installed. Check the network and your rights, or run this yourself:"
    say "  sudo apt-get install ${missing[*]}"
    [[ -z $(missing_packages "${required[@]}") ]] || exit 1
    say "All of them are optional, so the job goes on."
}
