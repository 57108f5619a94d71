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

# Python has either name, and on Windows `python3` may be a stub that only opens the Store.
python=python3
"$python" -c '' 2>/dev/null || python=python
"$python" -c 'import sys; sys.exit(sys.version_info < (3, 9))' 2>/dev/null ||
    missing+=("python3: it gathers the licences; install Python 3.9 or later")

# write_licences FOLDER [ARGUMENT...]: the arguments choose a build, as for `cargo tree`.
write_licences() {
    "$python" packaging/licences.py "$@"
}
