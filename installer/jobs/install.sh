# shellcheck shell=bash disable=SC2154 # common.sh sets root and build.
# The jobs install and uninstall, which write only into the user's own folders.

# Sets bin_folder, data_folder, and record: the file that lists every file and folder that install made.
find_user_folders() {
    bin_folder=$HOME/.local/bin
    data_folder=${XDG_DATA_HOME-}
    [[ $data_folder == /* ]] || data_folder=$HOME/.local/share
    data_folder=${data_folder%/}
    record=$data_folder/doc/gatehouse/installed-files
    [[ $bin_folder$data_folder != *[[:cntrl:]]* ]] || fail "HOME or XDG_DATA_HOME holds a control character."
}

# Like mkdir -p, but adds each folder that it makes to the array made.
make_folder() {
    [[ ! -d $1 ]] || return 0
    make_folder "$(dirname "$1")"
    mkdir "$1" || fail "The folder $1 could not be made. 'installer/bootstrap uninstall' removes what is there so far."
    made+=("$1")
}

# A launcher's PATH may lack ~/.local/bin, so the entry names the program in full.
point_entry_at() {
    local entry=$1 folder=$2 line character
    for character in \\ \" \` \$; do
        folder=${folder//"$character"/"\\$character"}
    done
    # The file's own escapes come on top of those of the command.
    folder=${folder//\\/\\\\}
    folder=${folder//%/%%}
    while IFS= read -r line; do
        [[ ! $line =~ ^Exec=([^ ]+)(.*) ]] || line="Exec=\"$folder/${BASH_REMATCH[1]}\"${BASH_REMATCH[2]}"
        printf '%s\n' "$line"
    done <"$entry" >"$entry.new"
    mv "$entry.new" "$entry"
}

# "Open with" goes by a cache of the entries, and toolkits look for new icons when the theme's folder has changed.
tell_desktop() {
    local entries=$data_folder/applications
    [[ ! -d $data_folder/icons/hicolor ]] || touch "$data_folder/icons/hicolor"
    has update-desktop-database && [[ -d $entries ]] || return 0
    update-desktop-database --quiet "$entries" || say "The desktop's list of applications could not be refreshed."
    grep -qs = "$entries/mimeinfo.cache" || rm -f "$entries/mimeinfo.cache"
}

# Removes the recorded files, and then those of the recorded folders that are empty. Adds the others to made.
remove_recorded() {
    local path paths
    mapfile -t paths < <(LC_ALL=C sort --reverse --unique "$record")
    for path in "${paths[@]}"; do
        [[ -d $path ]] || rm -f -- "$path" || fail "$path could not be removed."
    done
    rm "$record"
    tell_desktop
    for path in "${paths[@]}"; do
        [[ ! -d $path ]] || rmdir -- "$path" 2>/dev/null || made+=("$path")
    done
}

# Prints each staged file, and where it is to go, ending each with a NUL.
files_to_install() {
    local stage=$1 file
    while IFS= read -r -d '' file; do
        if [[ $file == bin/* ]]; then
            printf '%s\0' "$stage/$file" "$bin_folder/${file#bin/}"
        else
            printf '%s\0' "$stage/$file" "$data_folder/${file#share/}"
        fi
    done < <(find "$stage" -type f -printf '%P\0')
}

job_install() {
    no_arguments install "$@"
    local stage=$build/staged file target made=()
    find_user_folders
    build_programs
    rm -rf "$stage"
    stage_component cli "$stage"
    stage_component desktop "$stage"
    point_entry_at "$stage/share/applications/gatehouse.desktop" "$bin_folder"

    while IFS= read -r -d '' file && IFS= read -r -d '' target; do
        [[ ! -e $target && ! -L $target ]] || grep -qsxF -- "$target" "$record" ||
            fail "$target is in the way, and no earlier install made it. Move it, and try again."
    done < <(files_to_install "$stage")

    # Removing first leaves no file of an older version behind, and does not disturb a program that is running.
    [[ ! -f $record ]] || remove_recorded
    make_folder "${record%/*}"
    while IFS= read -r -d '' file && IFS= read -r -d '' target; do
        make_folder "${target%/*}"
        printf '%s\n' "${made[@]}" "$target" >>"$record"
        made=()
        cp --remove-destination --preserve=mode "$file" "$target" ||
            fail "$target could not be written. 'installer/bootstrap uninstall' removes what is there so far."
    done < <(files_to_install "$stage")
    rm -rf "$stage"
    tell_desktop

    say "Gatehouse is in $bin_folder and in your desktop's menu. It no longer needs the checkout or its build."
    [[ :$PATH: == *:"$bin_folder":* ]] || say "To run gatehouse from a terminal, add $bin_folder to PATH."
}

job_uninstall() {
    no_arguments uninstall "$@"
    local made=()
    find_user_folders
    [[ -f $record ]] || fail "Gatehouse is not installed for this user: there is no $record."
    remove_recorded
    say "Gatehouse is removed. Your settings, keys and threads are still there; docs/installing.md says where."
}
