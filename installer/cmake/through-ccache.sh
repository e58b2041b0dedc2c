#!/bin/sh
# Runs a compiler through ccache. Takes the checkout's folder, ccache, and the compiler's command.
set -eu

# Without these settings ccache passes over every file that uses a precompiled header.
export CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
export CCACHE_BASEDIR="$1" CCACHE_NOHASHDIR=1 CCACHE_PCH_EXTSUM=1
shift
"$@"

# ccache reads this sum in place of the header's 300 MB, which it would otherwise hash for every unit.
previous=
for word; do
    case $previous:$word in
    -o:*.gch | -o:*.pch) sha1sum <"$word" >"$word.sum" ;;
    esac
    previous=$word
done
