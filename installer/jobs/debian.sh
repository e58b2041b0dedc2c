# shellcheck shell=bash disable=SC2154 # common.sh sets root and build.
# The job package. dpkg's tools work in build/packages/work, which they take for a source package.

# These are loaded as a program runs, so none names them. Which package holds one differs from release to release.
cli_plugins=(qt6/plugins/{sqldrivers/libqsqlite.so,tls/libqopensslbackend.so} libarchive.so.13)
desktop_plugins=(qt6/plugins/{platforms/libqxcb.so,imageformats/libqsvg.so,iconengines/libqsvgicon.so})

packages_of_plugins() {
    local plugin owners=() owner
    for plugin; do
        owner=$(dpkg-query --search "*/$plugin") || fail "No installed package holds $plugin."
        owners+=("${owner%%:*}")
    done
    (IFS=, && echo "${owners[*]}")
}

write_changelog() {
    local version maintainer
    version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$build/CMakeCache.txt")
    maintainer=$(sed -n 's/^Maintainer: //p' "$1/control")
    printf 'gatehouse (%s) unstable; urgency=medium\n\n  * Gatehouse %s.\n\n -- %s  %s\n' "$version" "$version" \
        "$maintainer" "$(date --utc --rfc-email --date "@${SOURCE_DATE_EPOCH:-$(date +%s)}")" >"$1/changelog"
}

# Where Debian's policy differs from a plain installation.
follow_debian_policy() {
    local name=$1 share=$2/usr/share debian=$3
    mkdir -p "$share/doc/$name"
    rm -f "$share/doc/$name/LICENSE"
    cp "$debian/copyright" "$debian/changelog" "$share/doc/$name"
    gzip --best --no-name "$share/doc/$name/changelog" "$share"/man/man1/*
    [[ ! -d $share/zsh ]] || mv "$share/zsh/site-functions" "$share/zsh/vendor-completions"
    strip --remove-section=.comment --remove-section=.note "$2"/usr/bin/*
    chmod -R u=rwX,go=rX "$2"
}

# Takes the package's name, its component of the build, and its plugins.
make_package() {
    local name=$1 work=$build/packages/work plugins
    local tree=$work/debian/$name
    plugins=$(packages_of_plugins "${@:3}")
    stage_component "$2" "$tree/usr"
    mkdir "$tree/DEBIAN"
    follow_debian_policy "$name" "$tree" "$work/debian"
    env -C "$work" dpkg-shlibdeps --warnings=0 "-Tdebian/$name.substvars" "$tree"/usr/bin/*
    env -C "$work" dpkg-gencontrol "-p$name" "-Pdebian/$name" "-Tdebian/$name.substvars" "-Vplugins:Depends=$plugins"
    env -C "$tree" find usr -type f -exec md5sum {} + | sort --key=2 >"$tree/DEBIAN/md5sums"
    chmod 644 "$tree"/DEBIAN/*
    dpkg-deb -Zxz -z1 --root-owner-group --build "$tree" "$build/packages" >/dev/null
}

job_package() {
    no_arguments package "$@"
    has dpkg-deb || fail "Packages are built on Debian or Ubuntu. Here, use 'installer/bootstrap install'."
    build_programs dpkg-dev
    rm -rf "$build/packages"
    mkdir -p "$build/packages/work"
    cp -r "$root/installer/debian" "$build/packages/work"
    if [[ -n ${DEBFULLNAME-} && -n ${DEBEMAIL-} ]]; then
        awk '/^Maintainer:/ { $0 = "Maintainer: " ENVIRON["DEBFULLNAME"] " <" ENVIRON["DEBEMAIL"] ">" } 1' \
            "$root/installer/debian/control" >"$build/packages/work/debian/control"
    fi
    write_changelog "$build/packages/work/debian"
    make_package gatehouse cli "${cli_plugins[@]}"
    make_package gatehouse-desktop desktop "${desktop_plugins[@]}"
    rm -rf "$build/packages/work"
    printf '%s\n' "$build"/packages/*.deb
}
