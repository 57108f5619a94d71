# shellcheck shell=bash
# What the scripts beside this file share. They source it from the project's root.

# shellcheck disable=SC2034  # The scripts read it.
target_dir=${CARGO_TARGET_DIR:-target}
missing=()

fail() {
    echo "error: $*" >&2
    exit 1
}

has() {
    command -v "$1" >/dev/null
}

# need TOOL ADVICE: notes a tool that is not on the PATH.
need() {
    has "$1" || missing+=("$1: $2")
}

# Names all that is missing at once, before a long build starts.
stop_if_missing() {
    ((${#missing[@]} == 0)) || fail "this script needs:$(printf '\n  %s' "${missing[@]}")"
}

# write_licences FOLDER [ARGUMENT...]: the arguments choose a build, as for `cargo tree`.
write_licences() {
    local folder=$1
    shift
    mkdir -p "$folder"
    cp LICENSE-MIT LICENSE-APACHE "$folder"
    cp assets/fonts/OFL.txt "$folder/FONTS-OFL.txt"
    {
        echo "Maze Rescue is under the MIT licence (LICENSE-MIT) or the Apache licence"
        echo "(LICENSE-APACHE), as you choose. Its fonts are under the SIL Open Font License"
        echo "(FONTS-OFL.txt). It is built with these crates, each with its licence and source:"
        echo
        cargo tree --locked --edges normal,no-proc-macro --prefix none --color never \
            --format '{p}: {l} {r}' "$@" | sed '1d; s/ (\*)$//' | LC_ALL=C sort -u
    } >"$folder/NOTICE.txt"
}
